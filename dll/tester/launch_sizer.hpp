// Sizes the launches of one stage of a sweep, so that each takes about a tenth of a second.
//
// A launch runs some items (passes or scouts), each for at most the step budget. Launching fewer items is free until
// the device is no longer full. A smaller budget is not, since each pass that pauses must be stored and fetched again.
// So after a launch of 0.4 s, the next has a quarter of the items if those still fill the device, and otherwise a
// quarter of the budget.
#pragma once

#include <cstdint>
#include <optional>

#include "compute/launch_size.hpp"

namespace sweepcl {

struct LaunchSizer {
  std::int64_t fewest_items = 0, items = 0;  // how many fill the device, and how many the next launch has
  std::int64_t step_budget = 0;
  bool is_fixed = false;
  std::optional<double> longest_launch{};  // a GPU's limit, in seconds
  double most_steps = 1e30;                // how many steps of all the items together fit that limit

  // Learns from a launch of `launched` items, of which `paused` used up their step budget.
  void learn(std::int64_t launched, double seconds, std::int64_t paused);
};

// One for each layout::SweepStage.
struct LaunchSizers {
  LaunchSizer start, scan, scout, run;
};

}  // namespace sweepcl
