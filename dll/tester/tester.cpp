// Cuts work into batches, and gives their passes what they turn out to need.
#include "tester/tester.hpp"

#include <algorithm>
#include <utility>

#include "support/error.hpp"
#include "tester/gathered.hpp"
#include "tester/swing.hpp"

namespace sweepcl {
namespace {

constexpr int kMostRestarts = 2000, kMostPrefetches = 8;

// With a series of conversion rates, a profit depends on the time too, and a stretch's extremes no longer bound it.
size_t sparse_table_memory(const TesterOptions& options, const Market& market, const DeviceLimits& limits) {
  return options.shortcuts.need_sparse_table() && market.rates.empty() ? limits.sparse_table_memory : 0;
}

DeviceLimits shared_limits(const compute::Device& device, size_t sharers) {
  DeviceLimits limits = limits_of(device);
  for (size_t* memory : {&limits.pass_memory, &limits.event_memory, &limits.table_memory, &limits.tick_memory,
                         &limits.memo_memory, &limits.sparse_table_memory})
    *memory /= sharers;
  return limits;
}

}  // namespace

Tester::Tester(compute::Context& context, const compute::Program& kernels, const compiler::Program& program,
               const Market& market, const Grid& grid, const TesterOptions& options, Services services)
    : context_(context),
      program_(program),
      grid_(grid),
      options_(options),
      services_(std::move(services)),
      limits_(shared_limits(context.device(), options.sharers)),
      market_(context, market, options.tick_memory.value_or(limits_.tick_memory),
              sparse_table_memory(options, market, limits_), options.series_end, options.day_start),
      series_(context, market_.for_series(options.terms.points_per_unit),
              options.table_memory.value_or(limits_.table_memory), services_.throw_if_cancelled,
              program.needs.forming_values ? SeriesStore::Values::ClosedAndOpening : SeriesStore::Values::Closed),
      provider_({context, program, market, grid.strings(), options_, services_}),
      memos_(context, program.needs.memos && options.shortcuts.has(layout::SHORTCUT_MEMOS), limits_.first_memo_memory,
             limits_.memo_memory),
      capacities_(program.needs, limits_.most_positions, options.heap_memory),
      buffers_(context, program, grid, options_),
      rounds_(context, kernels, limits_, market_,
              buffers_.arguments(market_, series_, provider_.requests.buffer(), memos_.buffer()),
              {.throw_if_cancelled = services_.throw_if_cancelled,
               .meet_needs = [this](const layout::Signals& signals) { return meet_needs(signals); },
               .work_meanwhile = [this] { return hand_over_during_launch(); },
               .note_progress =
                   [this](double share) {
                     if (shows_progress_) services_.note_progress(launch_.passes, share);
                   }}),
      tuner_(context.device(), limits_, options.launch_size),
      duplicates_(grid, options_, 2 * std::int64_t{context.device().compute_units}) {
  limits_.pass_memory = options.heap_memory.value_or(limits_.pass_memory);
  limits_.group = std::min(limits_.group, rounds_.largest_group());
  series_.expect(program.needs.indicators);
  launch_.terms = with_swing(options.terms, market, 0);
  launch_.loop_limit = options.loop_limit;
  launch_.request_slots = SeriesRequests::kSlots;
  launch_.most_runaways = 4 * context.device().compute_units;
  launch_.criterion = options.criterion;
}

void Tester::run(const Work& work, Detail detail, const Receiver& receive) {
  market_.set_dates(work.scope.dates);
  tuner_.begin(work, detail, market_.shape().points);
  provider_.set_dates(work.scope.dates, series_);
  capacities_.set_equity_samples(work.scope.equity_samples);
  prefetch_series(work);
  try {
    run_batches(work, detail, receive);
  } catch (...) {
    hand_over();
    throw;
  }
  hand_over();
}

// A GPU takes as long to fill one series as a thousand. So it starts a sample of passes from all over the work, and
// fills what they ask for together, if that fits. A custom indicator costs too much to record before it is needed.
void Tester::prefetch_series(const Work& work) {
  if (context_.is_cpu() || !work.tuples.empty() || work.count <= tuner_.timed_passes()) return;
  if (program_.needs.indicators == 0 || program_.custom.library || !options_.constraints.is_empty()) return;
  const Work sample = work.part(0, batch_size(work));
  for (int round = 0; round < kMostPrefetches; ++round) {
    prepare(sample, Detail::Result);
    launch_.stride = work.count / sample.count;
    const layout::Signals signals = rounds_.start_passes(launch_, tuner_.sizers().start);
    if (signals.wanted_frame != 0) {
      meet_needs(signals);
    } else if (signals.stopped_by[layout::PASS_NEEDS_SERIES] == 0 || !provider_.supply(series_)) {
      return;
    }
  }
}

// A GPU's batch is handed over while the next one runs. The exception is a batch that records a custom indicator,
// whose receiver must read messages that the next batch would overwrite.
void Tester::run_batches(const Work& work, Detail detail, const Receiver& receive) {
  const auto run_trial = [&](const Work& trial, double most_seconds) {
    return run_batch(trial, detail, {.most_seconds = most_seconds}) ? std::optional(rounds_.seconds()) : std::nullopt;
  };
  for (std::int64_t done = 0; done < work.count;) {
    const Work rest = work.part(done, work.count - done);
    const Work part = rest.part(0, batch_size(rest));
    const std::optional<Cost> cost =
        seeks_duplicates(part, detail) ? run_distinct(part, detail) : run_whole(part, detail);
    if (!cost) continue;
    awaiting_batch_ = &receive;
    if (context_.is_cpu() || program_.custom.is_recorder) hand_over();
    done += part.count;
    tuner_.learn(part.count, *cost);

    // Listed passes are a search's generation, and more of those will follow.
    const bool has_more = done < work.count || !work.tuples.empty();
    if (has_more) tuner_.review_scouts(part, *cost, possible_gang(part), run_trial);
  }
}

bool Tester::seeks_duplicates(const Work& work, Detail detail) const {
  return program_.tracks_leeway && options_.shortcuts.has(layout::SHORTCUT_DUPLICATES) && tuner_.wants_leeway() &&
         duplicates_.loose_inputs() != 0 && detail != Detail::Deals && work.scope.equity_samples == 0;
}

// This and the next leave the results in `batch_`, or return nothing if the batch must be planned again.
std::optional<Cost> Tester::run_whole(const Work& work, Detail detail) {
  if (!run_batch(work, detail, {})) return std::nullopt;
  tuner_.note_untracked();
  if (options_.shortcut_counter) options_.shortcut_counter->add(rounds_.counts());
  return Cost{work.count, rounds_.seconds(), rounds_.scouts_seconds()};
}

std::optional<Cost> Tester::run_distinct(const Work& work, Detail detail) {
  ShortcutCounter counter;
  const auto run_wave = [&](const Withheld& withheld, bool is_last) -> std::optional<Duplicates::Wave> {
    if (!run_batch(work, detail, {.withheld = &withheld, .shows_progress = is_last})) return std::nullopt;
    counter.add(rounds_.counts());
    return Duplicates::Wave{batch_, buffers_.read_leeways(launch_), launch_.gang, rounds_.seconds(),
                            rounds_.scouts_seconds()};
  };
  const std::optional<Cost> cost = duplicates_.run(work, detail, run_wave, merged_);
  std::swap(batch_, merged_);
  if (cost) tuner_.note_leeway(*cost, duplicates_.is_hopeful());
  if (cost && options_.shortcut_counter) {
    ShortcutCounts counts = counter.totals();
    counts[layout::SHORTCUT_DUPLICATES] = cost->duplicates;
    options_.shortcut_counter->add(counts);
  }
  return cost;
}

// Returns false if the batch must be planned again, smaller, or if it was given up after `most_seconds`.
bool Tester::run_batch(const Work& work, Detail detail, const Extent& extent) {
  series_are_fresh_ = series_.series().empty();
  shows_progress_ = extent.shows_progress && !program_.custom.is_recorder;
  for (int restarts = 0; restarts < kMostRestarts; ++restarts) {
    if (batch_size(work) < work.count) return false;
    prepare(work, detail, extent.withheld);
    choose_kernel(work, detail);
    const Attempt result = rounds_.run(launch_, tuner_.sizers(), extent.most_seconds);
    if (result == Attempt::OutOfTime) return false;
    if (result == Attempt::TooLarge && work.count == 1) series_.enlarge();
    if (result == Attempt::TooLarge && work.count > 1) tuner_.limit_batches(work.count / 2);
    if (result != Attempt::Done) continue;

    buffers_.read(work, detail, launch_, batch_);
    capacities_.blame_device_limit(batch_.outcomes);
    if (detail != Detail::Deals || batch_.statistics[0].deals < launch_.capacities.deals) return true;
    launch_.capacities.deals = batch_.statistics[0].deals + 1;
  }
  throw Error(ErrorKind::Run,
              "the EA has asked for new indicators at more than {} different ticks; create them in OnInit",
              kMostRestarts);
}

// Gives the last batch to its receiver. Returns false if that had been done already.
bool Tester::hand_over() {
  const Receiver* receive = std::exchange(awaiting_batch_, nullptr);
  if (receive != nullptr) (*receive)(batch_);
  return receive != nullptr;
}

bool Tester::hand_over_during_launch() {
  if (!hand_over()) return false;
  batch_.outcomes.resize(static_cast<size_t>(launch_.passes));  // fresh memory is slow to touch, so do that now too
  return true;
}

// How many consecutive passes could share a scout, or 0 if they can have none. Listed passes have one each.
std::int64_t Tester::possible_gang(const Work& work) const {
  const std::int64_t gang = work.tuples.empty() ? grid_.gang() : 1;
  const bool may_scout = program_.needs.scout && options_.shortcuts.has(layout::SHORTCUT_EVENTS);
  const bool does_without = !options_.shortcut_counter && grouping().is_quicker_unscouted(gang);
  return may_scout && !does_without ? gang : 0;
}

std::int64_t Tester::gang_of(const Work& work) const {
  const std::int64_t gang = possible_gang(work);
  return tuner_.wants_scouts(gang) ? gang : 0;
}

Grouping Tester::grouping() const { return {context_.device(), limits_, program_, usable_shortcuts()}; }

// A batch holds whole gangs, or else lies within one.
std::int64_t Tester::batch_size(const Work& rest) const {
  const std::int64_t gang = std::max<std::int64_t>(gang_of(rest), 1);
  const size_t bitmap_bytes = static_cast<size_t>(rounds_.scan_bitmap_words()) * sizeof(std::uint32_t);
  const size_t each = buffers_.pass_bytes(capacities_.arena(), capacities_.heap_words()) + buffers_.scout_bytes() +
                      bitmap_bytes / static_cast<size_t>(gang);
  const auto fitting = static_cast<std::int64_t>(limits_.pass_memory / each);
  const std::int64_t size = std::max<std::int64_t>(std::min({tuner_.batch_passes(), fitting, rest.count}), 1);
  if (size < gang || rest.first % gang != 0) return std::min(size, gang - rest.first % gang);
  return size / gang * gang;
}

// Describes the batch in `launch_`, and puts the device in the state in which it starts.
void Tester::prepare(const Work& work, Detail detail, const Withheld* withheld) {
  const bool is_scheduled = work.tuples.empty();
  launch_.optimising = options_.optimising && !work.scope.is_test ? 1 : 0;
  launch_.first_place = is_scheduled ? work.first : 0;
  launch_.stride = 1;
  launch_.passes = static_cast<int>(work.count);
  launch_.gang = static_cast<int>(std::min(gang_of(work), work.count));
  launch_.row = static_cast<int>(is_scheduled ? std::min(grid_.row(), work.count) : 1);
  choose_statistics(work, detail);
  launch_.shortcuts = usable_shortcuts().bits();
  launch_.loose_inputs = withheld != nullptr ? duplicates_.loose_inputs() : 0;
  launch_.narrows_leeway = duplicates_.narrows_leeway(work) ? 1 : 0;
  launch_.event_slots = event_slots();
  launch_.scan_bitmap_words = rounds_.scan_bitmap_words();
  launch_.series = static_cast<int>(series_.series().size());
  launch_.series_slots = series_.slot_count();

  // A list of all the deals keeps the size that `run_batch` last found it to need.
  constexpr int kFirstDealSlots = 65536;
  const int listed_deals = detail == Detail::Deals ? std::max(launch_.capacities.deals, kFirstDealSlots) : 0;
  launch_.capacities = capacities_.arena();
  launch_.capacities.deals = std::max(launch_.capacities.deals, listed_deals);
  if (is_tracked(work.scope, detail)) {
    launch_.capacities.floatings = launch_.capacities.deals;
    launch_.capacities.days = market_.shape().days;
  }
  launch_.heap_words = capacities_.heap_words();
  grouping().choose(launch_, buffers_.pass_bytes(launch_.capacities, launch_.heap_words),
                    buffers_.scout_bytes() + static_cast<size_t>(launch_.heap_words) * sizeof(std::int64_t));

  market_.rewind();
  memos_.begin_batch({series_.epoch(), launch_.optimising != 0});
  buffers_.prepare(work, launch_, withheld != nullptr ? *withheld : Withheld{});
  if (withheld != nullptr) buffers_.write_leeways(launch_, duplicates_.whole_leeway());
  provider_.requests.clear();
}

void Tester::choose_statistics(const Work& work, Detail detail) {
  const Gathered gathered = gathered_for(options_, program_.needs, detail, work.scope);
  launch_.keeps_statistics = detail != Detail::Result || !options_.goals.is_empty() ? 1 : 0;
  launch_.wants_sharpe = gathered.sharpe ? 1 : 0;
  launch_.wants_relative_drawdown = gathered.relative_drawdown ? 1 : 0;
  launch_.wants_details = gathered.details ? 1 : 0;
  launch_.wants_days = gathered.days ? 1 : 0;
}

// See kernels/sweep/lean.cl.
void Tester::choose_kernel(const Work& work, Detail detail) {
  const bool is_lean = options_.build == BuildEffort::Lean && launch_.capacities.later_positions == 0 &&
                       launch_.capacities.equity_samples == 0 && launch_.loose_inputs == 0 &&
                       gathered_for(options_, program_.needs, detail, work.scope).is_plain();
  if (is_lean && !lean_kernel_)
    lean_kernel_ = context_.build_once(compiler::for_lean_build(program_.source)).kernel("sweep");
  rounds_.run_passes_with(is_lean ? lean_kernel_ : std::nullopt);
}

// A single-position leap gathers neither the Sharpe ratio nor the details of the equity, and a tight loop does not stop
// at a day's end.
Shortcuts Tester::usable_shortcuts() const {
  Shortcuts usable = options_.shortcuts;
  if (market_.shape().table_rows == 0) usable = usable.without_sparse_table();
  if (launch_.wants_sharpe != 0 || launch_.wants_details != 0)
    usable = usable.without(layout::SHORTCUT_SINGLE_POSITION_LEAPS);
  return launch_.wants_days != 0 ? usable.without(layout::SHORTCUT_TIGHT_LOOPS) : usable;
}

// How many events each scout can list in a round.
int Tester::event_slots() const {
  constexpr size_t kFewestEvents = 64, kMostEvents = 4096;
  const auto scouts = static_cast<size_t>(std::max(scout_count(launch_), 1));
  const size_t slots = std::clamp(limits_.event_memory / (scouts * buffers_.event_bytes()), kFewestEvents, kMostEvents);
  return static_cast<int>(std::min(static_cast<std::int64_t>(slots), options_.launch_size.value_or(INT32_MAX)));
}

// Provides one thing that a stage's passes lack, after which the batch starts again. If there is nothing that can be
// provided, the batch goes on, and any pass that needs more than the limits allow has failed.
std::optional<Attempt> Tester::meet_needs(const layout::Signals& signals) {
  if (signals.are_memos_full != 0) memos_.note_full();
  if (signals.wanted_frame != 0) {
    market_.add_frame(signals.wanted_frame);
    series_.set_market(market_.for_series(options_.terms.points_per_unit));
    return Attempt::Again;
  }
  if (signals.wants_scan_bitmap != 0) {
    rounds_.add_scan_stage();
    return Attempt::Again;
  }
  if (signals.stopped_by[layout::PASS_NEEDS_SERIES] != 0) return add_requested_series();
  if (capacities_.grow(signals)) {
    rounds_.reset_step_limit();
    return Attempt::Again;
  }
  if (signals.stopped_by[layout::PASS_TOO_LONG] != 0 && rounds_.raise_step_limit()) return Attempt::Again;
  return std::nullopt;
}

// A full store is cleared of the series of earlier batches. If this batch's alone do not fit, it is too large.
Attempt Tester::add_requested_series() {
  if (provider_.supply(series_)) return Attempt::Again;
  if (std::exchange(series_are_fresh_, true)) return Attempt::TooLarge;
  series_.clear();
  return Attempt::Again;
}

}  // namespace sweepcl
