// Learns from timed batches how best to run one EA on one device: how many passes make a batch, how its launches are
// sized, and whether scouts pay. None of this changes a result.
//
// For example, a CPU starts with a batch of 16 passes for each core. If that takes 0.01 s the next batch is eight times
// as large, and so on until one takes about 0.2 s.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "compute/device.hpp"
#include "tester/device_limits.hpp"
#include "tester/launch_sizer.hpp"
#include "tester/work.hpp"

namespace sweepcl {

class Tuner {
 public:
  // A `fixed_size` is the passes of every batch and the step budget of every launch, and nothing is then learnt.
  Tuner(const compute::Device& device, const DeviceLimits& limits, std::optional<std::int64_t> fixed_size)
      : device_(device), limits_(limits), fixed_size_(fixed_size) {}

  // Forgets the sizes if this work is of another kind than the last, and so has other costs.
  void begin(const Work& work, Detail detail, int points);

  // The most passes that the next batch should have.
  [[nodiscard]] std::int64_t batch_passes() const { return std::min(timed_passes_ * copies_, most_passes_); }
  [[nodiscard]] std::int64_t timed_passes() const { return timed_passes_; }

  // Caps later batches, as when the series of one did not fit the device.
  void limit_batches(std::int64_t passes) { most_passes_ = passes; }

  void learn(std::int64_t passes, const Cost& cost);

  // Whether the next batch is to track its leeway. That costs up to a tenth of the time, so after a batch that has
  // found little, some go without. So do all passes that are quicker to run than to look up.
  [[nodiscard]] bool wants_leeway() const {
    return device_.kind == compute::DeviceKind::Cpu && !is_look_up_slower_ && untracked_batches_ == 0;
  }

  // After a batch that has tracked its leeway. `is_hopeful` says that many of its passes had some.
  void note_leeway(const Cost& cost, bool is_hopeful);
  void note_untracked() { untracked_batches_ = std::max(untracked_batches_ - 1, 0); }

  [[nodiscard]] LaunchSizers& sizers() { return sizers_; }

  // Whether gangs of this size are to have scouts.
  [[nodiscard]] bool wants_scouts(std::int64_t gang) const { return gang > largest_unscouted_gang_; }

  // Runs passes, drops their results, and returns the seconds that they took, or nothing if they could not be run or
  // were given up after `most_seconds`.
  using Trial = std::function<std::optional<double>(const Work&, double most_seconds)>;

  // A scout that few passes share may cost more than it saves, as when it must work out at every tick what they would
  // at only some. So if scouts take much of the time, a CPU runs a few passes of a finished batch again, with scouts
  // and without, and keeps to the quicker way. A short trial can err, so it is repeated after the first batch without
  // scouts, and then ever more rarely and at greater length. `gang` is 0 if the batch could have had no scouts.
  void review_scouts(const Work& batch, const Cost& cost, std::int64_t gang, const Trial& run_trial);

 private:
  const compute::Device& device_;
  const DeviceLimits& limits_;
  std::optional<std::int64_t> fixed_size_;
  std::optional<std::pair<Detail, bool>> kind_of_work_;  // the detail, and whether the passes come from the schedule
  std::int64_t timed_passes_ = 0, most_passes_ = 0, largest_unscouted_gang_ = 0;
  std::int64_t copies_ = 1;                     // how many passes the last batch had for each that ran
  int untracked_batches_ = 0, last_pause_ = 0;  // how many are yet to go without, and how many last did
  double seconds_ = 0, next_review_ = 0;        // of all the batches so far, and when scouts may next be reviewed
  LaunchSizers sizers_{};
  bool is_look_up_slower_ = false;  // than running a pass of the last batch
};

}  // namespace sweepcl
