// Sizes the next launch by the time that the last one took.
#include "tester/launch_sizer.hpp"

#include <algorithm>

namespace sweepcl {

void LaunchSizer::learn(std::int64_t launched, double seconds, std::int64_t paused) {
  constexpr std::int64_t kLeastUsualStepBudget = 64;
  constexpr double kMostCrowding = 4, kOverrun = 1.5;
  if (is_fixed) return;

  // If only a few items used up their step budget, the same budget will take longer once a GPU is full of such items.
  double seconds_if_full = seconds;
  if (longest_launch && paused > 0) {
    seconds_if_full *= std::clamp(static_cast<double>(fewest_items) / static_cast<double>(paused), 1.0, kMostCrowding);
    most_steps = static_cast<double>(launched) * static_cast<double>(step_budget) * *longest_launch / seconds_if_full;
  }

  const bool is_slow = seconds > compute::kLaunchSeconds;
  if (is_slow ? launched > fewest_items : launched == items && paused == 0) {
    items = std::max(compute::sized_for_time(launched, seconds), fewest_items);
  } else if (longest_launch && seconds > kOverrun * *longest_launch) {
    // Avoiding a reset of the GPU matters more than keeping it full.
    if (paused == 0 || step_budget <= kLeastUsualStepBudget)
      fewest_items = items = compute::sized_for_time(launched, seconds);
    step_budget = compute::sized_for_time(step_budget, seconds);
  } else if (paused > 0 || seconds > 2 * compute::kLaunchSeconds) {
    const std::int64_t least = std::min(step_budget, kLeastUsualStepBudget);
    step_budget = std::max(compute::sized_for_time(step_budget, seconds_if_full), least);
  }

  // Quick items, such as rejected passes, must not lead to so many that slow ones would overrun.
  if (const double most_items = most_steps / static_cast<double>(step_budget); static_cast<double>(items) > most_items)
    items = std::max(static_cast<std::int64_t>(most_items), fewest_items);
}

}  // namespace sweepcl
