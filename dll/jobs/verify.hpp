// The command that runs the pass of a real tester report, and says how far the two agree.
#pragma once

#include "jobs/commands.hpp"

namespace sweepcl {

Command verify_command();

}  // namespace sweepcl
