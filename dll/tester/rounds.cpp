// Runs a batch's stages in turn, each in as many launches as it takes.
#include "tester/rounds.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <utility>

#include "support/error.hpp"
#include "tester/batch_buffers.hpp"
#include "tester/grouping.hpp"

namespace sweepcl {
namespace {

// Gathers what the launches of one stage say that the next step depends on.
void merge_signals(layout::Signals& all, const layout::Signals& more) {
  all.paused += more.paused;
  all.parts_left += more.parts_left;
  all.scouts_behind |= more.scouts_behind;
  all.waiting |= more.waiting;
  all.are_memos_full |= more.are_memos_full;
  all.at_horizon |= more.at_horizon;
  all.wants_scan_bitmap |= more.wants_scan_bitmap;
  all.wanted_frame = std::max(all.wanted_frame, more.wanted_frame);
  std::ranges::transform(all.stopped_by, more.stopped_by, all.stopped_by, std::bit_or());
}

std::int64_t plus_split_count(std::int64_t sum, layout::SplitCount count) {
  return sum + (std::int64_t{count.high} << 32) + static_cast<std::uint32_t>(count.low);
}

Error stall_error(int loop) {
  // In the order of layout::GuardedLoop.
  constexpr auto kLoops = std::to_array<std::string_view>(
      {"", "the loop over ticks", "the walk along the prices", "the search for a bar's close",
       "the search for a stop or a target", "a pass's wait for its scout"});
  return {ErrorKind::Run,
          "{} made no progress. That is a fault of SweepCL's, not of the EA; please report it. --shortcuts none may "
          "avoid it",
          kLoops.at(static_cast<size_t>(loop))};
}

}  // namespace

Rounds::Rounds(compute::Context& context, compute::Program kernels, const DeviceLimits& limits, DeviceMarket& market,
               const SweepArguments& arguments, Hooks hooks)
    : context_(context),
      limits_(limits),
      market_(market),
      arguments_(arguments),
      hooks_(std::move(hooks)),
      kernels_(std::move(kernels)),
      kernel_(kernels_.kernel("sweep")),
      step_limit_(context.device()) {}

// A bit for each tick. Scans are only for the open model, where a tick is four points.
int Rounds::scan_bitmap_words() const { return scan_kernel_ ? market_.shape().points / 4 / 32 + 1 : 0; }

layout::Signals Rounds::start_passes(const layout::Launch& launch, LaunchSizer sizer) {
  launch_ = launch;
  return run_stage(layout::STAGE_START, launch_.passes, sizer);
}

// Later rounds may run only a few stragglers, so what they teach the sizers is not kept for the next batch.
Attempt Rounds::run(const layout::Launch& launch, LaunchSizers& sizers, double most_seconds) {
  launch_ = launch;
  seconds_ = scouts_seconds_ = 0;
  counts_ = {};
  const int stride = static_cast<int>(std::bit_ceil(static_cast<unsigned>(launch_.passes / layout::SAMPLED_PASSES)));
  const int sampled_parts = layout::PARTS_OF_PATH * ((launch_.passes - 1) / stride + 1);
  launch_.unsampled_bits = stride - 1;
  LaunchSizers current = sizers;
  for (bool is_first = true, paused = true; paused; is_first = false) {
    const layout::Signals signals = run_stage(layout::STAGE_START, launch_.passes, current.start);
    if (const auto restart = hooks_.meet_needs(signals)) return *restart;
    if (is_first) sizers.start = current.start;
    paused = signals.paused != 0;
  }

  const int scouts = scout_count(launch_);
  if (launch_.scan_bitmap_words > 0) run_stage(layout::STAGE_SCAN, scouts, current.scan);
  bool needs_scouts = scouts > 0, are_scouts_behind = false;
  for (bool is_first = true;; is_first = false) {
    if (seconds_ > most_seconds) return Attempt::OutOfTime;
    if (needs_scouts) {
      const layout::Signals signals = run_stage(layout::STAGE_SCOUT, scouts, current.scout);
      if (const auto restart = hooks_.meet_needs(signals)) return *restart;
      are_scouts_behind = signals.scouts_behind != 0;
    }
    const layout::Signals signals = run_stage(layout::STAGE_RUN, launch_.passes, current.run);
    if (const auto restart = hooks_.meet_needs(signals)) return *restart;
    hooks_.note_progress(1 - static_cast<double>(signals.parts_left) / sampled_parts);
    if (is_first) sizers = {sizers.start, current.scan, current.scout, current.run};
    if (signals.paused == 0 && signals.waiting == 0) {
      if (signals.at_horizon == 0) return Attempt::Done;

      // A scout whose gang has ended, or has slept past it, may still be reading this part of the ticks, although no
      // pass waits for it.
      if (!are_scouts_behind) market_.move_on();
    }

    // A scout's next events overwrite its list, so it goes on only once no pass has paused within that list.
    needs_scouts = scouts > 0 && signals.paused == 0;
  }
}

// Runs every item, which is a pass or a scout, once.
layout::Signals Rounds::run_stage(layout::SweepStage stage, int items, LaunchSizer& sizer) {
  launch_.path = market_.shape();
  launch_.stage = stage;
  launch_.step_limit = step_limit_.steps();
  overlong_seconds_ = 0;
  layout::Signals all{};
  for (int first = 0; first < items;) {
    const auto end = static_cast<int>(std::min<std::int64_t>(first + sizer.items, items));
    launch_.step_budget = sizer.step_budget;
    const auto [signals, seconds] = launch_items(first, end);
    sizer.learn(end - first, seconds, stage == layout::STAGE_SCOUT ? signals.scouts_paused : signals.paused);
    merge_signals(all, signals);
    std::ranges::transform(counts_, signals.counts, counts_.begin(), plus_split_count);

    // Until scouts fill a GPU they take as long however many they are, so their time says nothing of a batch's size.
    if (stage != layout::STAGE_SCOUT || context_.is_cpu() || items > sizer.fewest_items) seconds_ += seconds;
    if (stage == layout::STAGE_SCOUT) scouts_seconds_ += seconds;
    first = end;
  }
  return all;
}

size_t Rounds::work_items(std::int64_t items) const {
  if (launch_.stage != layout::STAGE_SCAN)
    return static_cast<size_t>(std::min(items * launch_.spacing, limits_.most_work_items));
  const int stretches = (launch_.path.points - launch_.path.first_point) / 4 / layout::SCANNED_STRETCH + 1;
  return static_cast<size_t>(items * stretches * layout::SCAN_LANES);
}

Rounds::Launched Rounds::launch_items(int first, int end) {
  hooks_.throw_if_cancelled();
  launch_.first_item = first;
  launch_.end_item = end;
  const LaunchShape shape = shape_of(launch_, context_.device(), limits_);
  launch_.spacing = shape.spacing;
  context_.zero(arguments_.signals, sizeof(layout::Signals));
  const compute::Kernel& kernel = launch_.stage == layout::STAGE_SCAN && scan_kernel_    ? *scan_kernel_
                                  : launch_.stage == layout::STAGE_RUN && passes_kernel_ ? *passes_kernel_
                                                                                         : kernel_;
  const auto begun = std::chrono::steady_clock::now();
  const compute::Launch running =
      arguments_.start(context_, kernel, compute::in_groups(work_items(end - first), shape.group), launch_);
  const bool has_overlapped = launch_.stage == layout::STAGE_RUN && hooks_.work_meanwhile();
  context_.finish();
  const std::chrono::duration<double> waited = std::chrono::steady_clock::now() - begun;

  layout::Signals signals{};
  context_.read(arguments_.signals, std::span(&signals, 1));
  if (signals.stalled_loop != layout::NO_LOOP) throw stall_error(signals.stalled_loop);
  if (signals.stopped_by[layout::PASS_TOO_LONG] != 0)
    overlong_seconds_ = std::max(overlong_seconds_, running.seconds());
  return {signals, has_overlapped ? running.seconds() : waited.count()};
}

}  // namespace sweepcl
