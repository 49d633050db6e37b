// The commands that compute indicators.
#include "jobs/commands.hpp"

namespace sweepcl {

std::vector<Command> indicator_commands() { return {}; }

}  // namespace sweepcl
