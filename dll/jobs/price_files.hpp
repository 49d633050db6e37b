// The price history that a job is given, in files or from memory.
#pragma once

#include "jobs/commands.hpp"

namespace sweepcl {

SettingGroup price_settings();

// Where there are both, the bars are history from before the ticks.
struct Prices {
  std::optional<Rates> rates{};
  std::optional<Ticks> ticks{};
};

bool has_prices(const Request& request);

// Takes the request's own arrays, and reads its files, each as what it holds. Throws if there is nothing.
Prices take_prices(Request& request, Monitor& monitor);

// The same as bars alone. Ticks become M1 bars.
Rates take_rates(Request& request, Monitor& monitor);

Rates read_bar_file(const std::string& path, const Settings& settings, Monitor& monitor);

}  // namespace sweepcl
