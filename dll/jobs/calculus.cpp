// The commands that differentiate and minimise.
#include "jobs/commands.hpp"

namespace sweepcl {

std::vector<Command> calculus_commands() { return {}; }

}  // namespace sweepcl
