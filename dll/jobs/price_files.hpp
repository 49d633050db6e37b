// The price history that a job is given, in files or from memory.
#pragma once

#include "jobs/commands.hpp"

namespace sweepcl {

SettingGroup price_settings();

// Takes the request's own rates, or reads its files. Throws if it has neither.
Rates take_rates(Request& request, Monitor& monitor);

}  // namespace sweepcl
