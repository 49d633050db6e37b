// The work of check, test and optimize, done on the calling thread.
#pragma once

#include "jobs/monitor.hpp"
#include "jobs/results.hpp"

namespace sweepcl {

Command command_named(std::string_view name);

Results run_command(Command command, const Settings& settings, std::optional<Rates> rates, Monitor& monitor);

}  // namespace sweepcl
