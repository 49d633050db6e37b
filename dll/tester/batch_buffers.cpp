// Prepares a batch's buffers, and reads its results from them.
#include "tester/batch_buffers.hpp"

#include <algorithm>

#include "tester/failures.hpp"

namespace sweepcl {
namespace {

size_t bytes_for(std::int64_t count, size_t each) { return static_cast<size_t>(count) * each; }
size_t arena_bytes(const layout::Capacities& capacities) { return static_cast<size_t>(layout::arena_size(capacities)); }

}  // namespace

BatchBuffers::BatchBuffers(compute::Context& context, const compiler::Program& program, const Grid& grid,
                           const TesterOptions& options)
    : context_(context),
      program_(program),
      grid_(grid),
      options_(options),
      literals_(context.upload(grid.strings().packed())),
      signals_(context.allocate(sizeof(layout::Signals))),
      leeways_(context.allocate(sizeof(layout::Leeway))) {}

SweepArguments BatchBuffers::arguments(const DeviceMarket& market, const SeriesStore& series,
                                       const compute::Buffer& requests, const compute::Buffer& memos) const {
  return {.bars = market.bars,
          .times = market.times,
          .volumes = market.volumes,
          .paces = market.paces,
          .bar_index = market.bar_index,
          .frames = market.frames,
          .links = market.links,
          .closes = market.closes,
          .ticks = market.ticks,
          .rollovers = market.rollovers,
          .day_starts = market.day_starts,
          .rates = market.rates,
          .sparse_table = market.sparse_table,
          .symbols = market.symbols,
          .listings = market.listings,
          .series = series.series_buffer(),
          .series_slots = series.slots_buffer(),
          .tables = series.tables(),
          .requests = requests,
          .memos = memos,
          .axes = axes_,
          .members = members_,
          .literals = literals_,
          .records = records_,
          .arenas = arenas_,
          .heaps = heaps_,
          .scouts = scouts_,
          .events = events_,
          .scan_bitmaps = scan_bitmaps_,
          .leeways = leeways_,
          .outcomes = outcomes_,
          .statistics = statistics_,
          .signals = signals_};
}

// The sizes are those of PassRecord, ScoutRecord and Event in kernels/expert/handlers.cl.
size_t BatchBuffers::record_bytes() const {
  return sizeof(layout::PassState) + sizeof(layout::Curve) + program_.variables_size;
}

size_t BatchBuffers::scout_bytes() const { return sizeof(layout::ScoutState) + 2 * program_.variables_size; }
size_t BatchBuffers::event_bytes() const { return sizeof(layout::EventHead) + program_.carried_size; }

size_t BatchBuffers::pass_bytes(const layout::Capacities& capacities, int heap_words) const {
  return record_bytes() + bytes_for(heap_words, sizeof(std::int64_t)) + arena_bytes(capacities);
}

void BatchBuffers::prepare(const Work& work, const layout::Launch& launch, const Withheld& withheld) {
  const auto make_zeroed = [&](compute::Buffer& buffer, size_t size) {
    context_.ensure(buffer, size);
    context_.zero(buffer, size);
  };
  const std::int64_t passes = work.count * launch.pass_replicas, gangs = scout_count(launch);
  const std::int64_t scouts = gangs * launch.scout_replicas;
  write_inputs(work);
  context_.ensure(records_, bytes_for(passes, record_bytes()));
  context_.ensure(arenas_, bytes_for(passes, arena_bytes(launch.capacities)));
  context_.ensure(heaps_, bytes_for((passes + scouts) * launch.heap_words, sizeof(std::int64_t)));
  context_.ensure(events_, bytes_for(gangs * launch.event_slots, event_bytes()));
  context_.ensure(statistics_, bytes_for(launch.keeps_statistics != 0 ? passes : 0, sizeof(layout::Statistics)));
  make_zeroed(scouts_, bytes_for(scouts, scout_bytes()));
  make_zeroed(scan_bitmaps_, bytes_for(gangs * launch.scan_bitmap_words, sizeof(std::uint32_t)));
  make_zeroed(outcomes_, bytes_for(passes, sizeof(layout::Outcome)));
  if (launch.capacities.equity_samples > 0) context_.zero(arenas_, bytes_for(passes, arena_bytes(launch.capacities)));
  withhold(withheld.empty() ? constrained(work) : withheld, launch.pass_replicas);
}

void BatchBuffers::write_leeways(const layout::Launch& launch, const layout::Leeway& leeway) {
  const std::vector<layout::Leeway> leeways(static_cast<size_t>(launch.passes + scout_count(launch)), leeway);
  context_.write(leeways_, std::span(leeways));
}

std::vector<layout::Leeway> BatchBuffers::read_leeways(const layout::Launch& launch) {
  std::vector<layout::Leeway> leeways(static_cast<size_t>(launch.passes + scout_count(launch)));
  context_.read(leeways_, std::span(leeways));
  return leeways;
}

void BatchBuffers::write_inputs(const Work& work) {
  const bool is_scheduled = work.tuples.empty();
  if (is_scheduled && holds_schedule_) return;
  holds_schedule_ = false;  // in case a write fails
  const Grid::Tables tables = is_scheduled ? grid_.tables() : grid_.tables(work.tuples);
  context_.write(axes_, std::span(tables.axes));
  context_.write(members_, std::span(tables.members));
  holds_schedule_ = is_scheduled;
}

// The passes that break a constraint. A search lists none of those.
Withheld BatchBuffers::constrained(const Work& work) const {
  Withheld withheld(work.tuples.empty() && !options_.constraints.is_empty() ? static_cast<size_t>(work.count) : 0);
  Tuple tuple;
  for (size_t i = 0; i < withheld.size(); ++i) {
    work.find_tuple(grid_, static_cast<std::int64_t>(i), tuple);
    withheld[i] = !options_.constraints.allow(tuple);
  }
  return withheld;
}

// Gives those passes an outcome beforehand. The kernels start only passes that have none.
void BatchBuffers::withhold(const Withheld& withheld, int replicas) {
  if (withheld.empty()) return;
  std::vector<layout::Outcome> outcomes;
  outcomes.reserve(withheld.size() * static_cast<size_t>(replicas));
  for (int replica = 0; replica < replicas; ++replica) {
    for (const bool is_withheld : withheld) outcomes.push_back(is_withheld ? kBreaksConstraint : layout::Outcome{});
  }
  context_.write(outcomes_, std::span<const layout::Outcome>(outcomes));
  context_.zero(records_, outcomes.size() * record_bytes());
}

void BatchBuffers::read(const Work& work, Detail detail, const layout::Launch& launch, Batch& batch) {
  batch.work = work;
  batch.outcomes.resize(static_cast<size_t>(launch.passes));
  context_.read(outcomes_, std::span(batch.outcomes));
  read_statistics(launch, batch);
  if (detail == Detail::Result) batch.statistics.clear();  // they were kept only for the goals
  read_equity_samples(launch, batch);
  batch.deals.clear();
  if (detail == Detail::Deals) read_deals(launch, batch);
}

void BatchBuffers::read_statistics(const layout::Launch& launch, Batch& batch) {
  batch.statistics.resize(launch.keeps_statistics != 0 ? batch.outcomes.size() : 0);
  context_.read(statistics_, std::span(batch.statistics));
  const Goals& goals = options_.goals;
  batch.merits.clear();
  for (size_t i = 0; i < batch.statistics.size(); ++i) {
    layout::Outcome& outcome = batch.outcomes[i];
    if (!has_ended(outcome)) {
      batch.statistics[i] = {};
    } else if (batch.work.scope.is_filtered && !goals.allow(batch.statistics[i])) {
      outcome = kMissesFilter;
    } else if (const std::optional<Goal>& criterion = goals.criterion()) {
      outcome = criterion->outcome_for(outcome, batch.statistics[i]);
    }
    for (const Goal& goal : goals.front()) batch.merits.push_back(goal.merit(batch.statistics[i]));
  }
}

// Equity samples are stored at the end of each pass's arena. A sample of 0 means that the equity has not changed.
void BatchBuffers::read_equity_samples(const layout::Launch& launch, Batch& batch) {
  const auto count = static_cast<size_t>(launch.capacities.equity_samples);
  batch.equity_samples.resize(bytes_for(launch.passes, count));
  for (size_t pass = 0; pass * count < batch.equity_samples.size(); ++pass) {
    const std::span samples = std::span(batch.equity_samples).subspan(pass * count, count);
    context_.read_bytes(arenas_, std::as_writable_bytes(samples),
                        (pass + 1) * arena_bytes(launch.capacities) - samples.size_bytes());
    std::int64_t equity = options_.terms.deposit;
    for (std::int64_t& sample : samples) equity = sample = sample != 0 ? sample : equity;
  }
}

// The batch has a single pass, whose arena starts with its details, its floatings, its days and its deals.
void BatchBuffers::read_deals(const layout::Launch& launch, Batch& batch) {
  batch.deals.resize(static_cast<size_t>(std::min(batch.statistics[0].deals + 1, launch.capacities.deals)));
  batch.heap.resize(program_.needs.log ? static_cast<size_t>(launch.heap_words) : 0);
  context_.read(heaps_, std::span(batch.heap));
  context_.read(arenas_, std::span(&batch.details, 1));
  size_t offset = sizeof batch.details;
  const auto read_list = [&](auto& list, int capacity) {
    context_.read_bytes(arenas_, std::as_writable_bytes(std::span(list)), offset);
    offset += bytes_for(capacity, sizeof list.front());
  };
  batch.floatings.resize(std::min(batch.deals.size(), static_cast<size_t>(launch.capacities.floatings)));
  batch.days.resize(static_cast<size_t>(std::min(batch.details.days.ended, launch.capacities.days)));
  read_list(batch.floatings, launch.capacities.floatings);
  read_list(batch.days, launch.capacities.days);
  read_list(batch.deals, launch.capacities.deals);
}

}  // namespace sweepcl
