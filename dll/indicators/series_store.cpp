// Places indicator series in a device's tables and computes them.
#include "indicators/series_store.hpp"

#include <bit>

#include "compute/pace.hpp"
#include "indicators/catalogue.hpp"
#include "support/embedded.hpp"

namespace sweepcl {
namespace {

using layout::Series;
using layout::SeriesKey;

constexpr size_t kFewestSlots = 64;

auto bits_of(const SeriesKey& key) { return std::bit_cast<std::array<std::int32_t, sizeof key / 4>>(key); }

}  // namespace

std::string indicator_source() {
  return kernel_source({"runtime/prologue.cl", "layout.h", "indicators/series.h", "indicators/step.cl",
                        "indicators/averages.cl", "indicators/oscillators.cl", "indicators/ranges.cl",
                        "indicators/tables.cl"});
}

SeriesStore::SeriesStore(compute::Context& context, compute::Buffer bars, int bar_count, double points_per_unit,
                         size_t budget, std::function<void()> checkpoint)
    : context_(context),
      bars_(std::move(bars)),
      tables_(context.allocate(0)),
      bar_count_(bar_count),
      points_per_unit_(points_per_unit),
      budget_(budget),
      checkpoint_(std::move(checkpoint)) {
  clear();
}

void SeriesStore::clear() {
  series_.clear();
  used_ = 0;
  index_series();
  publish();
}

void SeriesStore::enlarge() {
  clear();
  budget_ *= 2;
  context_.ensure(tables_, budget_);
}

// Where the key is, or would go.
size_t SeriesStore::slot_of(const SeriesKey& key) const {
  auto slot = static_cast<size_t>(layout::series_hash(key, std::bit_cast<std::int64_t>(key.real)));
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

// Gives the series a row, after those that it is made from. A shifted series shares the unshifted one's table.
size_t SeriesStore::place(const SeriesKey& key) {
  if (const std::int32_t row = slots_[slot_of(key)]; row >= 0) return static_cast<size_t>(row);
  Series series{};
  if (key.shift != 0) {
    SeriesKey unshifted = key;
    unshifted.shift = 0;
    series = series_[place(unshifted)];
  } else {
    if (key.source != 0) {
      const SeriesKey price{0, layout::INDICATOR_PRICE, 0, 0, {key.source}};
      const size_t row =
          key.source < layout::FIRST_HANDLE ? place(price) : static_cast<size_t>(key.source - layout::FIRST_HANDLE);
      series.source_offset = series_.at(row).offset;
      series.source_opening = series_[row].opening;
      series.source_begin = series_[row].begin;
    }
    const IndicatorShape& shape = shape_of(key);
    series.buffers = shape.buffers;
    series.planes = shape.planes;
    series.begin =
        static_cast<std::int32_t>(std::min<std::int64_t>(series.source_begin + shape.warm_up(key), bar_count_));
    series.offset = used_;
    series.opening = used_ + std::int64_t{shape.planes} * bar_count_;
    used_ = series.opening + std::int64_t{shape.buffers} * bar_count_;
  }
  series.key = key;

  slots_[slot_of(key)] = static_cast<std::int32_t>(series_.size());
  series_.push_back(series);
  if (series_.size() * 2 > slots_.size()) index_series();
  return series_.size() - 1;
}

bool SeriesStore::add(std::span<const SeriesKey> keys) {
  const size_t first_new = series_.size();
  const std::int64_t used_before = used_;
  for (const SeriesKey& key : keys) place(key);
  if (static_cast<size_t>(used_) * sizeof(double) > budget_) {
    series_.resize(first_new);
    used_ = used_before;
    index_series();
    return false;
  }

  if (!kernel_.handle) kernel_ = context_.build(indicator_source()).kernel("fill_tables");
  context_.ensure(tables_, budget_);

  // Any other source was complete before a pass could name it, so only the prices must go first.
  for (const bool prices : {true, false}) {
    std::vector<Series> jobs;
    for (const Series& series : std::span(series_).subspan(first_new)) {
      if (series.key.shift == 0 && (series.key.kind == layout::INDICATOR_PRICE) == prices) jobs.push_back(series);
    }
    if (jobs.empty()) continue;
    context_.write(jobs_, std::span<const Series>(jobs));
    fill(static_cast<int>(jobs.size()), Moment::Closed);
    fill(static_cast<int>(jobs.size()), Moment::Opening);
  }
  publish();
  return true;
}

void SeriesStore::fill(int jobs, Moment moment) {
  constexpr std::int64_t kGpuItems = 1 << 20;
  const std::int32_t opening = moment == Moment::Opening ? 1 : 0;
  std::int64_t stride = 1024;
  for (std::int32_t from = 0; from < bar_count_;) {
    checkpoint_();
    const auto to = static_cast<std::int32_t>(std::min<std::int64_t>(from + stride, bar_count_));

    // A closed value follows from the one before, so only opening values can be shared out among work-items.
    const std::int64_t wanted = context_.is_cpu() ? std::int64_t{16} * context_.device().compute_units : kGpuItems;
    const auto shares =
        static_cast<std::int32_t>(opening != 0 ? std::clamp<std::int64_t>(wanted / jobs, 1, to - from) : 1);
    using compute::by_value;
    const double seconds =
        context_.launch(kernel_, static_cast<size_t>(jobs) * static_cast<size_t>(shares),
                        {jobs_, by_value(jobs), by_value(shares), by_value(opening), bars_, by_value(bar_count_),
                         by_value(points_per_unit_), tables_, by_value(from), by_value(to)});
    stride = compute::paced(stride, seconds);
    from = to;
  }
}

}  // namespace sweepcl
