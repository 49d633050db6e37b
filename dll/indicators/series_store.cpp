// Places indicator series in a device's tables and computes them.
#include "indicators/series_store.hpp"

#include <array>
#include <bit>
#include <utility>

#include "compute/launch_size.hpp"
#include "indicators/catalogue.hpp"
#include "indicators/lanes.hpp"
#include "support/error.hpp"

namespace sweepcl {
namespace {

using layout::Series;
using layout::SeriesKey;

constexpr size_t kFewestSlots = 64;
constexpr std::int32_t kNoJobs = 0;
constexpr std::int32_t kOneShare = 1;

// Most EAs use no other kinds, and so share one program in the kernel cache.
constexpr IndicatorKinds kCommonKinds = kind_bit(layout::INDICATOR_PRICE) | kind_bit(layout::INDICATOR_ADX) |
                                        kind_bit(layout::INDICATOR_ATR) | kind_bit(layout::INDICATOR_BANDS) |
                                        kind_bit(layout::INDICATOR_MA) | kind_bit(layout::INDICATOR_MACD) |
                                        kind_bit(layout::INDICATOR_RSI) | kind_bit(layout::INDICATOR_STOCHASTIC);

auto bits_of(const SeriesKey& key) { return std::bit_cast<std::array<std::int32_t, sizeof key / 4>>(key); }

bool has_own_table(const SeriesKey& key) { return bits_of(without_shifts(key)) == bits_of(key); }

SeriesKey price_key(int frame, int price) { return {{}, layout::INDICATOR_PRICE, frame, 0, {price}}; }

}  // namespace

SeriesStore::SeriesStore(compute::Context& context, SeriesMarket market, size_t budget,
                         std::function<void()> throw_if_cancelled, Values values)
    : context_(context),
      market_(std::move(market)),
      tables_(context.allocate(0)),
      budget_(budget),
      throw_if_cancelled_(std::move(throw_if_cancelled)),
      values_(values) {
  clear();
}

void SeriesStore::clear() {
  ++epoch_;
  series_.clear();
  used_ = 0;
  index_series();
  publish();
}

bool SeriesStore::reopen_for(std::span<const SeriesKey> keys) {
  const auto is_drawn_early = [](const SeriesKey& key) {
    return std::ranges::any_of(indicator_of(key.kind).buffers, [&](const IndicatorBuffer& buffer) {
      return buffer.shift != nullptr && buffer.shift(key) < 0;
    });
  };
  if (values_ == Values::ClosedAndOpening || std::ranges::none_of(keys, is_drawn_early)) return false;
  values_ = Values::ClosedAndOpening;
  clear();
  return true;
}

void SeriesStore::reserve(size_t budget) {
  clear();
  budget_ = std::max(budget_, budget);
  context_.ensure(tables_, budget_);
}

size_t SeriesStore::bytes_of(const SeriesKey& key) const {
  const Indicator& indicator = indicator_of(key.kind);
  const size_t planes =
      static_cast<size_t>(indicator.planes()) + (values_ == Values::Closed ? 0 : indicator.buffers.size());
  return planes * static_cast<size_t>(market_.frames.at(static_cast<size_t>(key.frame)).bar_count) * sizeof(double);
}

const Series* SeriesStore::series_of_handle(std::int64_t handle) const {
  const std::int64_t row = handle - layout::FIRST_HANDLE;
  return row >= 0 && row < std::ssize(series_) ? &series_[static_cast<size_t>(row)] : nullptr;
}

// The slot of the hash table that holds the key, or where it would go.
size_t SeriesStore::slot_of(const SeriesKey& key) const {
  auto slot = static_cast<size_t>(
      layout::series_hash(key, std::bit_cast<std::int64_t>(key.real[0]), std::bit_cast<std::int64_t>(key.real[1])));
  for (;; ++slot) {
    const std::int32_t row = slots_[slot %= slots_.size()];
    if (row < 0 || bits_of(series_[static_cast<size_t>(row)].key) == bits_of(key)) return slot;
  }
}

void SeriesStore::index_series() {
  slots_.assign(std::max(kFewestSlots, std::bit_ceil(series_.size() * 4)), -1);
  for (size_t row = 0; row < series_.size(); ++row) slots_[slot_of(series_[row].key)] = static_cast<std::int32_t>(row);
}

void SeriesStore::publish() {
  std::vector<Series> listed = series_;
  listed.emplace_back();
  context_.write(series_buffer_, std::span<const Series>(listed));
  context_.write(slots_buffer_, std::span<const std::int32_t>(slots_));
}

bool SeriesStore::has_lane(const SeriesKey& key) const { return context_.is_cpu() && recurrence_of(key); }

int SeriesStore::source_of(const SeriesKey& key) const {
  return key.kind == layout::INDICATOR_ATR && has_lane(key) ? layout::PRICE_TRUE_RANGE : key.source;
}

// The series with no tables yet, once its source has a row.
Series SeriesStore::on_source(const SeriesKey& key) {
  Series series{};
  series.key = key;
  series.source_row = -1;
  if (const int number = source_of(key); number != 0) {
    const size_t row = number < layout::FIRST_HANDLE ? place(price_key(key.frame, number))
                                                     : static_cast<size_t>(number - layout::FIRST_HANDLE);
    const Series& source = series_.at(row);
    if (key.source != 0) series.source_row = static_cast<int>(row);
    if (source.key.frame != key.frame) {
      throw Error(ErrorKind::Unsupported, "not supported: {} applied to the handle of an {} of another timeframe",
                  indicator_of(key.kind).name, indicator_of(source.key.kind).name);
    }
    series.source_offset = source.offset;
    series.source_opening = source.opening;
    series.source_begin = source.begin;
  }
  const Indicator& indicator = indicator_of(key.kind);
  const Frame& frame = market_.frames.at(static_cast<size_t>(key.frame));
  series.points_per_unit = frame.points_per_unit != 0 ? frame.points_per_unit : market_.points_per_unit;
  series.first_bar = frame.first_bar;
  series.bar_count = frame.bar_count;
  series.buffers = static_cast<std::int32_t>(indicator.buffers.size());
  series.planes = indicator.planes();
  series.begin = static_cast<std::int32_t>(
      std::min<std::int64_t>(series.source_begin + indicator.buffers.front().warm_up(key), frame.bar_count));
  return series;
}

Series SeriesStore::allot(const SeriesKey& key) {
  Series series = on_source(key);
  series.offset = used_;
  // Without planes of their own, opening values are never used, but a pass may still load one.
  series.opening = used_ + (values_ == Values::Closed ? 0 : std::int64_t{series.planes} * series.bar_count);
  used_ += static_cast<std::int64_t>(bytes_of(key) / sizeof(double));
  return series;
}

// Gives the series a row, after those that it is made from. A shifted series shares the unshifted one's table.
size_t SeriesStore::place(const SeriesKey& key) {
  if (const int row = row_of(key); row >= 0) return static_cast<size_t>(row);
  Series series = has_own_table(key) ? allot(key) : series_[place(without_shifts(key))];
  series.key = key;
  std::ranges::transform(indicator_of(key.kind).buffers, series.shifts, [&](const IndicatorBuffer& buffer) {
    return buffer.shift != nullptr ? static_cast<std::int32_t>(buffer.shift(key)) : 0;
  });

  list(series);
  return series_.size() - 1;
}

void SeriesStore::list(const Series& series) {
  slots_[slot_of(series.key)] = static_cast<std::int32_t>(series_.size());
  series_.push_back(series);
  if (series_.size() * 2 > slots_.size()) index_series();
}

bool SeriesStore::add(std::span<const RecordedSeries> recorded) {
  size_t bytes = 0;
  for (const RecordedSeries& each : recorded) bytes += std::span(each.recording).size_bytes();
  if (bytes > bytes_left()) return false;

  context_.ensure(tables_, budget_);
  for (const auto& [key, recording, has_every_tick] : recorded) {
    if (key.kind == layout::RECORDED_TICKS) {
      series_.at(static_cast<size_t>(key.source - layout::FIRST_HANDLE)).opening = used_;
    } else {
      Series series{};
      series.key = key;
      series.offset = used_;
      series.opening = has_every_tick ? used_ : -1;
      series.buffers = series.is_recorded = recording.empty() ? 0 : 1;
      list(series);
    }
    context_.write_bytes(tables_, std::as_bytes(std::span(recording)), static_cast<size_t>(used_) * sizeof(double));
    used_ += std::ssize(recording);
  }
  publish();
  return true;
}

// A store is used again after a cancel, so it must keep no row whose table is unfinished.
bool SeriesStore::add(std::span<const SeriesKey> keys) {
  const size_t first_new = series_.size();
  const auto take_back = [&, used_before = used_, published_slots = slots_] {
    series_.resize(first_new);
    used_ = used_before;
    slots_ = published_slots;
  };
  try {
    for (const SeriesKey& key : keys) place(key);
    if (static_cast<size_t>(used_) * sizeof(double) > budget_) {
      take_back();
      return false;
    }
    if (series_.size() == first_new) return true;
    fill_new(std::span(series_).subspan(first_new));
    publish();
    return true;
  } catch (...) {
    take_back();
    throw;
  }
}

std::string SeriesStore::first_source(IndicatorKinds kinds) { return table_source(kinds | kCommonKinds); }

// A store that meets new kinds a second time takes them all, and so never builds a third program.
void SeriesStore::prepare(IndicatorKinds kinds) {
  kinds |= kCommonKinds | expected_;
  if ((kinds & ~built_) == 0) return;
  if (built_ != 0) kinds = kAllIndicatorKinds;
  kernel_ = context_.build(table_source(kinds)).kernel("fill_tables");
  built_ = kinds;

  // A launch with no jobs, since PoCL finishes its build at the first.
  const compute::Argument none = compute::by_value(kNoJobs);
  context_.launch(kernel_, 1,
                  {tables_, none, compute::by_value(kOneShare), none, tables_, tables_, tables_, tables_, none, none});
}

void SeriesStore::fill_new(std::span<const Series> wanted) {
  IndicatorKinds kinds = 0;
  for (const Series& series : wanted) kinds |= kind_bit(series.key.kind);
  prepare(kinds);
  context_.ensure(tables_, budget_);

  // Any other source was complete before a pass could name it, so only the prices must go first.
  std::vector<Series> prices;
  std::vector<Series> others;
  std::vector<Series> in_lanes;
  for (const Series& series : wanted) {
    if (!has_own_table(series.key)) continue;
    (series.key.kind == layout::INDICATOR_PRICE ? prices : has_lane(series.key) ? in_lanes : others).push_back(series);
  }
  for (const std::span<const Series> jobs : {std::span(prices), std::span(others)}) {
    if (jobs.empty()) continue;
    context_.write(jobs_, jobs);
    fill(jobs, jobs.front().key.kind == layout::INDICATOR_PRICE ? layout::TABLES_OF_PRICES : layout::TABLES_CHAINED);
    if (values_ == Values::ClosedAndOpening) fill(jobs, layout::TABLES_OPENING);
  }
  fill_lanes(std::move(in_lanes), tables_);
}

bool SeriesStore::stream(std::span<const SeriesKey> keys, const compute::Buffer& out) {
  std::vector<SeriesKey> sources;
  sources.reserve(keys.size());
  for (const SeriesKey& key : keys) sources.push_back(price_key(key.frame, source_of(key)));
  if (!add(sources)) return false;

  std::vector<Series> lines;
  for (std::int64_t offset = 0; const SeriesKey& key : keys) {
    Series& line = lines.emplace_back(on_source(key));
    line.planes = 1;
    line.offset = std::exchange(offset, offset + line.bar_count);
  }
  fill_lanes(std::move(lines), out);
  return true;
}

void SeriesStore::fill_lanes(std::vector<Series> series, const compute::Buffer& out) {
  constexpr std::int64_t kBarsInLaunch = 1 << 22;  // for each core
  const std::vector<layout::LaneJob> jobs = lane_jobs(std::move(series), values_ == Values::ClosedAndOpening);
  if (jobs.empty()) return;
  context_.write(jobs_, std::span(jobs));
  const std::int32_t bar_count = std::ranges::max(jobs, {}, &layout::LaneJob::bar_count).bar_count;
  const std::int64_t most =
      std::min((kBarsInLaunch / std::max(bar_count, 1) + 1) * context_.device().compute_units, compute::kSmallGrid);
  for (std::int32_t from = 0; from < std::ssize(jobs);) {
    throw_if_cancelled_();
    const auto count = static_cast<std::int32_t>(std::min(most, std::ssize(jobs) - from));
    launch(layout::TABLES_IN_LANES, count, 1, out, from, from + count);
    from += count;
  }
}

double SeriesStore::launch(std::int32_t stage, std::int32_t jobs, std::int32_t shares, const compute::Buffer& out,
                           std::int32_t from, std::int32_t to) {
  using compute::by_value;
  return context_.launch(kernel_, static_cast<size_t>(jobs) * static_cast<size_t>(shares),
                         {jobs_, by_value(jobs), by_value(shares), by_value(stage), market_.bars, market_.volumes,
                          tables_, out, by_value(from), by_value(to)});
}

void SeriesStore::fill(std::span<const Series> jobs, layout::TableStage stage) {
  constexpr std::int64_t kGpuItems = 1 << 20;
  constexpr int kFirstSteps = 1 << 20;
  const auto job_count = static_cast<std::int32_t>(jobs.size());
  const std::int32_t bar_count = std::ranges::max(jobs, {}, &Series::bar_count).bar_count;

  // A bar may cost as many steps as an indicator's period, but not before it has its first value. Earlier bars
  // therefore say nothing of how many would fit a launch.
  const std::int32_t warm_up = std::ranges::max(jobs, {}, &Series::begin).begin;
  const bool are_prices = jobs.front().key.kind == layout::INDICATOR_PRICE;
  std::int64_t stride = are_prices ? kFirstSteps : std::clamp(kFirstSteps / std::max(warm_up, 1), 1, 1024);
  for (std::int32_t from = 0; from < bar_count;) {
    throw_if_cancelled_();
    const auto to = static_cast<std::int32_t>(std::min<std::int64_t>(from + stride, bar_count));
    const std::int64_t wanted = context_.is_cpu() ? std::int64_t{16} * context_.device().compute_units : kGpuItems;
    const std::int32_t shares =
        stage == layout::TABLES_CHAINED
            ? compute::spacing_for(context_.device(), job_count)
            : static_cast<std::int32_t>(std::clamp<std::int64_t>(wanted / job_count, 1, to - from));
    const std::int64_t next = compute::sized_for_time(stride, launch(stage, job_count, shares, tables_, from, to));
    stride = from >= warm_up ? next : std::min(stride, next);
    from = to;
  }
}

}  // namespace sweepcl
