// Sizes batches by their times, and tries whether scouts pay.
#include "tester/tuner.hpp"

#include <cmath>

#include "compute/launch_size.hpp"

namespace sweepcl {
namespace {

// An allowance for the host to look one pass up among the finished ones.
constexpr double kLookUpSeconds = 4e-7;

// Beside a long pass the look-up is nothing, so any sign of leeway will do. Short ones must repay it with duplicates.
bool is_worth_tracking(const Cost& cost, bool is_hopeful) {
  constexpr double kShortPass = 5 * kLookUpSeconds;
  if (cost.passes == 0) return cost.duplicates > 0;
  const double pass_seconds = cost.seconds / static_cast<double>(cost.passes);
  if (pass_seconds >= kShortPass) return cost.duplicates > 0 || is_hopeful;
  const double saved = pass_seconds * static_cast<double>(cost.duplicates);
  return saved > kLookUpSeconds * static_cast<double>(cost.passes + cost.duplicates);
}

}  // namespace

void Tuner::begin(const Work& work, Detail detail, int points) {
  const std::pair kind(detail, work.tuples.empty());
  if (std::exchange(kind_of_work_, kind) == kind) return;
  timed_passes_ = fixed_size_.value_or(limits_.fewest_passes);
  most_passes_ = limits_.most_passes;
  copies_ = 1;
  const std::int64_t items = fixed_size_ ? INT32_MAX : limits_.fewest_launched;
  const std::int64_t step_budget = fixed_size_.value_or(limits_.first_step_budget);
  LaunchSizer sizer{items, items, step_budget, fixed_size_.has_value()};
  if (device_.kind != compute::DeviceKind::Cpu) sizer.longest_launch = device_.longest_launch;
  sizers_ = {sizer, sizer, sizer, sizer};

  // A scout's scan cannot pause, and covers all its ticks in one launch. So a long history starts with few scouts.
  constexpr std::int64_t kFirstScannedTicks = 1 << 19, kScoutsInUnit = 8;
  const std::int64_t units = device_.compute_units, ticks = points / 4 + 1;
  sizers_.scan.fewest_items = sizers_.scan.items =
      std::clamp<std::int64_t>(kFirstScannedTicks * units / ticks, 1, kScoutsInUnit * units);
}

// A batch that expects duplicates may meet none, and then takes up to `kMostCopies` times as long as it should.
void Tuner::learn(std::int64_t passes, const Cost& cost) {
  constexpr std::int64_t kMostCopies = 32;
  if (fixed_size_) return;
  copies_ = std::min(passes / std::max<std::int64_t>(cost.passes, 1), kMostCopies);
  if (cost.passes == 0) return;
  timed_passes_ =
      std::max(compute::sized_for_time(cost.passes, cost.seconds / limits_.launches_per_batch), limits_.fewest_passes);
  seconds_ += cost.seconds;
  is_look_up_slower_ = cost.seconds < kLookUpSeconds * static_cast<double>(cost.passes);
}

void Tuner::note_leeway(const Cost& cost, bool is_hopeful) {
  constexpr int kLongestPause = 15;
  if (fixed_size_) return;
  untracked_batches_ = last_pause_ =
      is_worth_tracking(cost, is_hopeful) ? 0 : std::min(2 * last_pause_ + 1, kLongestPause);
}

void Tuner::review_scouts(const Work& batch, const Cost& cost, std::int64_t gang, const Trial& run_trial) {
  constexpr double kLeastSeconds = 0.01, kDoubtedShare = 0.3, kClearGain = 0.85;
  constexpr double kShortestTrial = 0.02, kTrialShare = 0.01, kShortestWait = 1, kWaitGrowth = 4;
  if (fixed_size_ || device_.kind != compute::DeviceKind::Cpu || gang == 0 || seconds_ < next_review_) return;
  if (cost.duplicates > cost.passes) return;  // a trial runs every pass, and would take too long
  const bool had_scouts = wants_scouts(gang);
  if (cost.seconds < kLeastSeconds || (had_scouts && cost.scouts_seconds < kDoubtedShare * cost.seconds)) return;
  const double pass_seconds = cost.seconds / static_cast<double>(cost.passes);
  const auto timed = static_cast<std::int64_t>(std::max(kShortestTrial, kTrialShare * seconds_) / pass_seconds);
  const std::int64_t round = gang * device_.compute_units, size = std::min((timed / round + 1) * round, batch.count);
  if (size < round) return;
  next_review_ = kWaitGrowth * seconds_ + kShortestWait;

  const LaunchSizers sizers = sizers_;
  const auto trial_seconds = [&](bool has_scouts, double most_seconds) {
    largest_unscouted_gang_ = has_scouts ? 0 : gang;
    const double seconds = run_trial(batch.part(0, size), most_seconds).value_or(HUGE_VAL);
    sizers_ = sizers;
    return seconds;
  };
  // Passes that are much quicker than the rest, such as rejected ones, say nothing.
  const double usual = pass_seconds * static_cast<double>(size), as_before = trial_seconds(had_scouts, HUGE_VAL);
  if (as_before < usual / 2) return;

  // Where a bar has hundreds of ticks, passes without a scout may take as many times longer, so this trial is cut
  // short. Scouts are the safer way, and come back unless they lose.
  const double to_beat = std::min(as_before, usual) * (had_scouts ? kClearGain : 1);
  const bool changes = trial_seconds(!had_scouts, to_beat) < to_beat;
  largest_unscouted_gang_ = had_scouts == changes ? gang : 0;
  if (had_scouts && changes) next_review_ = 0;
}

}  // namespace sweepcl
