// Computes batches of indicators, in parts that fit the device.
#include "indicators/chart.hpp"

#include <algorithm>
#include <cmath>

#include "compute/launch_size.hpp"
#include "indicators/catalogue.hpp"
#include "support/error.hpp"

namespace sweepcl {
namespace {

constexpr size_t kAppliedPrices = layout::PRICE_TRUE_RANGE;

size_t table_memory_of(const compute::Device& device) {
  // A CPU needs only a few series for each core, and reads them back soonest while they are in its caches.
  const size_t wanted =
      device.kind == compute::DeviceKind::Cpu ? static_cast<size_t>(device.compute_units) << 25 : device.memory / 4;
  return std::min<size_t>(wanted, device.largest_buffer);
}

// Whether a price is a whole number of points, to within the rounding of a few operations. The tolerance is relative,
// so a tiny price does not pass for 0 points.
bool is_multiple(double price, double points_per_unit) {
  const double points = price * points_per_unit;
  return std::abs(points - std::floor(points + 0.5)) <= points * 8 * DBL_EPSILON;
}

}  // namespace

int chart_digits(const Rates& rates) {
  constexpr double kPointsThatFit = 1 << 30;
  const double highest = std::ranges::max(rates.bars, {}, &Rate::high).high;
  const auto most = static_cast<int>(std::floor(std::log10(kPointsThatFit - 1) - std::log10(highest)));
  int digits = std::min(rates.written_digits <= most ? rates.written_digits : 0, most);
  double scale = std::pow(10.0, digits);
  for (const Rate& rate : rates.bars) {
    for (const double price : {rate.open, rate.high, rate.low, rate.close}) {
      for (; !is_multiple(price, scale); scale = std::pow(10.0, digits)) {
        if (++digits > most) {
          throw Error(ErrorKind::Input,
                      "the price {} at {} has too many digits; beside a high of {}, round prices to {}", price,
                      format_time(rate.time), highest, std::pow(10.0, -most));
        }
      }
    }
  }
  return digits;
}

Chart::Chart(compute::Context& context, std::function<void()> throw_if_cancelled, std::optional<size_t> memory)
    : context_(context),
      memory_(memory.value_or(table_memory_of(context.device()))),
      store_(context, {}, 0, std::move(throw_if_cancelled), SeriesStore::Values::Closed) {}

void Chart::set_bars(const History& history, int digits) {
  store_.clear();
  store_.set_market({});  // lets go of buffers that are outgrown
  market_.frames.clear();
  context_.write(market_.bars, std::span(history.bars));
  context_.write(market_.volumes, std::span(history.volumes));
  market_.points_per_unit = std::pow(10.0, digits);
  market_.frames = {{0, history.size()}};
  store_.set_market(market_);
}

void Chart::set_rates(const Rates& rates, std::optional<int> digits) {
  const HistoryOptions options{
      .period = timeframes().front(), .digits = digits ? *digits : chart_digits(rates), .from = 0};
  Notes about_trading;
  set_bars(build_history(rates, options, about_trading), options.digits);
}

// Computes as many of the keys as fit together, and says how many those are.
size_t Chart::add_part(std::span<const layout::SeriesKey> keys) {
  const size_t plane = store_.bytes_of({});
  size_t bytes = 0;
  size_t count = 0;
  for (; count < std::min<size_t>(keys.size(), compute::kSmallGrid); ++count) {
    const size_t more = store_.bytes_of(keys[count]) + (count < kAppliedPrices ? plane : 0);
    if (count > 0 && bytes + more > memory_) break;
    bytes += more;
  }

  store_with(bytes, [&] { return store_.add(keys.first(count)); });
  return count;
}

// Series of earlier calls stay while there is room, so that asking for another buffer costs only its reading.
void Chart::store_with(size_t bytes, const std::function<bool()>& add) {
  while (!add()) store_.reserve(std::max(bytes, std::min(2 * bytes, memory_)));
}

// Whether the values can go straight to the caller's memory: they must be whole, unshifted series that lanes can
// compute.
bool Chart::can_stream(std::span<const layout::SeriesKey> keys, const Window& window) const {
  return window.first_bar == 0 && window.bars == market_.frames.front().bar_count &&
         std::ranges::all_of(keys, [&](const layout::SeriesKey& key) {
           const IndicatorBuffer& line = indicator_of(key.kind).buffers.front();
           return store_.has_lane(key) && key.source < layout::FIRST_HANDLE &&
                  (line.shift == nullptr || line.shift(key) == 0);
         });
}

// Computes as many of the keys as one buffer holds, and says how many those are.
size_t Chart::stream_part(std::span<const layout::SeriesKey> keys, std::span<double> values) {
  const size_t plane = store_.bytes_of({});
  const size_t bars = plane / sizeof(double);
  keys = keys.first(std::clamp<size_t>(context_.device().largest_buffer / plane, 1, keys.size()));
  values = values.first(keys.size() * bars);
  {
    const compute::Buffer out = context_.borrow(std::as_writable_bytes(values));
    store_with(std::min(keys.size(), kAppliedPrices) * plane, [&] { return store_.stream(keys, out); });
    context_.read(out, values);  // which copies nothing where the driver has used them in place
  }
  for (const layout::SeriesKey& key : keys) {
    const auto warm_up = static_cast<size_t>(indicator_of(key.kind).buffers.front().warm_up(key));
    std::ranges::fill(values.first(std::min(warm_up, bars)), kNoValue);
    values = values.subspan(bars);
  }
  return keys.size();
}

void Chart::read_line(const layout::Series& series, int buffer, std::int64_t first_bar, std::span<double> line) {
  const std::int64_t warm_up =
      indicator_of(series.key.kind).buffers.at(static_cast<size_t>(buffer)).warm_up(series.key);
  const std::int64_t first_stored = first_bar - series.shifts[buffer];
  const auto place = [&](std::int64_t stored) {
    return line.begin() + std::clamp<std::int64_t>(stored - first_stored, 0, std::ssize(line));
  };
  const auto end = place(series.bar_count);
  const auto begin = std::min(place(series.source_begin + warm_up), end);
  std::fill(line.begin(), begin, kNoValue);
  std::fill(end, line.end(), kNoValue);
  const std::int64_t from =
      series.offset + std::int64_t{buffer} * series.bar_count + first_stored + (begin - line.begin());
  context_.read(store_.tables(), std::span(begin, end), static_cast<size_t>(from));
}

void Chart::compute(std::span<const layout::SeriesKey> keys, const Window& window, std::span<double> values,
                    const std::function<void(size_t)>& report) {
  if (market_.frames.empty()) throw Error(ErrorKind::Argument, "the chart has no bars yet");
  const auto bars = static_cast<size_t>(window.bars);
  size_t done = 0;
  if (can_stream(keys, window)) {
    while (done < keys.size()) report(done += stream_part(keys.subspan(done), values.subspan(done * bars)));
  }
  while (done < keys.size()) {
    const size_t count = add_part(keys.subspan(done));
    for (const layout::SeriesKey& key : keys.subspan(done, count)) {
      const layout::Series& series = store_.series()[static_cast<size_t>(store_.row_of(key))];
      for (int i = 0; i < window.buffers; ++i) {
        read_line(series, window.first_buffer + i, window.first_bar, values.first(bars));
        values = values.subspan(bars);
      }
    }
    report(done += count);
  }
}

}  // namespace sweepcl
