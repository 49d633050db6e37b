// Launches a prepared batch, stage by stage, until all its passes have ended.
//
// The passes start, which runs OnInit. Then come rounds: in each, the scouts list events until their lists are full or
// their step budget is used, and the passes run until they have caught up. For example, a scout that finds 10,000
// events and can list 4,096 takes at least three rounds. Real ticks that do not fit the device add a round for each
// part. Every stage is cut into launches of about a tenth of a second.
#pragma once

#include <functional>
#include <optional>

#include "compute/context.hpp"
#include "compute/step_limit.hpp"
#include "kernels/launch.h"
#include "tester/device_limits.hpp"
#include "tester/device_market.hpp"
#include "tester/launch_sizer.hpp"
#include "tester/shortcuts.hpp"
#include "tester/sweep_arguments.hpp"

namespace sweepcl {

// How one try at a batch ended: with results, needing to start again, perhaps with fewer passes, or given up.
enum class Attempt { Done, Again, TooLarge, OutOfTime };

class Rounds {
 public:
  // What the rounds ask of their owner.
  struct Hooks {
    // Called before each launch, and may throw.
    std::function<void()> throw_if_cancelled;

    // Called after each stage, to provide what its passes lack. An answer ends the attempt.
    std::function<std::optional<Attempt>(const layout::Signals&)> meet_needs;

    // Called while a launch of passes runs, for work that the host can do meanwhile. Returns whether there was any.
    std::function<bool()> work_meanwhile;

    // Called after each round, with the share of the batch's ticks that have been run.
    std::function<void(double)> note_progress;
  };

  Rounds(compute::Context& context, compute::Program kernels, const DeviceLimits& limits, DeviceMarket& market,
         const SweepArguments& arguments, Hooks hooks);

  // Runs the batch that `launch` describes. `sizers` learn from its first round. No round starts after
  // `most_seconds`.
  Attempt run(const layout::Launch& launch, LaunchSizers& sizers, double most_seconds);

  // Only starts the passes, to learn what they ask for.
  layout::Signals start_passes(const layout::Launch& launch, LaunchSizer sizer);

  // The seconds of the last `run`, the scouts' part of them, and its shortcuts' counts.
  [[nodiscard]] double seconds() const { return seconds_; }
  [[nodiscard]] double scouts_seconds() const { return scouts_seconds_; }
  [[nodiscard]] const ShortcutCounts& counts() const { return counts_; }

  // A GPU's program has a kernel for scans only if its EA suits them, which the host learns when a scout asks for it.
  void add_scan_stage() { scan_kernel_ = kernels_.kernel("scan_ticks"); }
  [[nodiscard]] int scan_bitmap_words() const;

  [[nodiscard]] size_t largest_group() const { return context_.limits(kernel_).largest_group; }

  // Gives the passes' stage a kernel of its own, or takes it away.
  void run_passes_with(std::optional<compute::Kernel> kernel) { passes_kernel_ = std::move(kernel); }

  // A GPU's limit on a handler's steps. Raising it returns false if a launch could then take too long.
  bool raise_step_limit() { return step_limit_.raise(overlong_seconds_); }
  void reset_step_limit() { step_limit_.start_again(); }

 private:
  struct Launched {
    layout::Signals signals;
    double seconds;
  };

  layout::Signals run_stage(layout::SweepStage stage, int items, LaunchSizer& sizer);
  Launched launch_items(int first, int end);
  [[nodiscard]] size_t work_items(std::int64_t items) const;

  compute::Context& context_;
  const DeviceLimits& limits_;
  DeviceMarket& market_;
  SweepArguments arguments_;
  Hooks hooks_;
  compute::Program kernels_;
  compute::Kernel kernel_;
  std::optional<compute::Kernel> scan_kernel_, passes_kernel_;
  compute::StepLimit step_limit_;

  layout::Launch launch_{};
  ShortcutCounts counts_{};
  double seconds_ = 0, scouts_seconds_ = 0;
  double overlong_seconds_ = 0;  // the stage's longest launch in which a handler reached the step limit
};

}  // namespace sweepcl
