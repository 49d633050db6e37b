// Puts a test's prices on a device.
#include "tester/device_market.hpp"

#include <algorithm>
#include <cmath>

#include "market/days.hpp"
#include "market/path_tables.hpp"
#include "tester/swing.hpp"

namespace sweepcl {
namespace {

constexpr size_t kMostTableRows = 10;
constexpr size_t kFewestTicks = 64;
constexpr double kSecondsPerYear = 365.25 * kSecondsPerDay;

// Appends values to a buffer, and returns how many it held before.
template <typename Value>
int extend(compute::Context& context, compute::Buffer& buffer, const std::vector<Value>& values) {
  const size_t held = buffer.handle ? buffer.size : 0;
  const compute::Buffer larger = context.allocate(held + values.size() * sizeof(Value));
  if (held > 0) context.copy(larger, 0, buffer, 0, held);
  context.write_bytes(larger, std::as_bytes(std::span(values)), held);
  buffer = larger;
  return static_cast<int>(held / sizeof(Value));
}

}  // namespace

DeviceMarket::DeviceMarket(compute::Context& context, const Market& market, size_t tick_memory,
                           size_t sparse_table_memory, Time series_end, Time day_start)
    : rollovers(context.upload(market.rollovers)),
      rates(context.upload(market.rates)),
      listings(context.upload(market.listings)),
      context_(context),
      market_(market),
      path_(market.path),
      symbols_(market.symbols),
      series_end_(series_end),
      day_start_(day_start),
      frames_(layout::FRAME_SLOTS),
      most_points_(path_.points()) {
  set_dates(std::nullopt);
  shape_.rollovers = static_cast<int>(market.rollovers.size() / std::max<size_t>(symbols_.size(), 1));
  const size_t point_bytes = sizeof(layout::Tick) + symbols_.size() * (sizeof(layout::Tick) + sizeof(std::int32_t));
  if (path_.has_real_ticks())
    most_points_ = static_cast<int>(std::min(std::max(tick_memory / point_bytes, kFewestTicks), path_.ticks.size()));
  const size_t row = span_count(path_, 0, most_points_ - 1) * sizeof(Extremes);
  shape_.table_rows =
      sparse_table_memory == 0 ? 0 : static_cast<int>(std::clamp<size_t>(sparse_table_memory / row, 1, kMostTableRows));

  for (layout::Frame& frame : frames_) frame.state = layout::FRAME_IMPOSSIBLE;
  for (const Timeframe& timeframe : timeframes()) {
    if (timeframe.can_be_built_from(path_.finest))
      frames_.at(static_cast<size_t>(layout::frame_slot(timeframe.code))).state = layout::FRAME_ABSENT;
  }
  frames_[0] = {layout::FRAME_READY, 0, path_.chart_bars().size(), 0, 1, 0};
  series_bars_[0] = path_.chart_bars().bars_before(series_end_);
  frames = context.upload(frames_);
  append(path_.chart_bars());
  if (path_.is_on_chart_bars()) {
    extend(context, links, std::vector<layout::Link>(1));
  } else {
    extend(context, links, path_.chart.links);
    shape_.first_bar = path_.chart_bars().size();
    append(path_.bars);
  }
  add_symbols(market);
  add_paces();
}

// Each symbol starts with the chart's timeframe, and can later have any other that the path can.
void DeviceMarket::add_symbols(const Market& market) {
  shape_.symbols = static_cast<int>(symbols_.size());
  std::vector<std::int32_t> places;
  for (size_t frame = frames_.size(); frame < symbols_.size() * layout::FRAME_SLOTS; ++frame)
    frames_.push_back(frames_[frame % layout::FRAME_SLOTS]);
  for (const MarketSymbol& symbol : symbols_) {
    const size_t number = listed_symbols_.size();
    add_frame(static_cast<int>(number) * layout::FRAME_SLOTS);
    listed_symbols_.push_back({.terms = with_swing(symbol.specification.terms, market, number),
                               .first_bar = append(symbol.path.bars),
                               .first_rate = symbol.first_rate,
                               .places = static_cast<int>(places.size()),
                               .bars = symbol.path.bars.size(),
                               .ticks = static_cast<int>(symbol.path.ticks.size()),
                               .first_tick = 0,
                               .oldest_tick = 0,
                               .unused = 0});
    if (!path_.has_real_ticks()) places.insert(places.end(), symbol.places.begin(), symbol.places.end());
  }
  symbols = context_.upload(listed_symbols_);
  if (!places.empty()) extend(context_, symbols, places);
}

// A bar's pace has the same row as the bar. Only the bars that are walked have one.
void DeviceMarket::add_paces() {
  std::vector<layout::Pace> rows;
  const auto add = [&](const Path& path, int first_row) {
    if (path.paces.empty()) return;
    rows.resize(static_cast<size_t>(first_row));
    rows.insert(rows.end(), path.paces.begin(), path.paces.end());
  };
  add(path_, shape_.first_bar);
  for (size_t i = 0; i < symbols_.size(); ++i) add(symbols_[i].path, listed_symbols_[i].first_bar);
  paces = context_.upload(rows);
  const BarIndex index = index_bars(path_);
  bar_index = context_.upload(index.bars);
  shape_.index_shift = index.shift;
}

void DeviceMarket::set_dates(const std::optional<Dates>& dates) {
  if (shape_.points > 0 && dates == dates_) return;
  const int first = dates ? path_.point_from(dates->from) : path_.first_point;
  const int end = dates ? path_.point_from(dates->to) : path_.points();
  closes = context_.upload(closing_points(path_, first, end));
  shape_.start_time = dates ? dates->from : market_.start_time;
  const std::vector<layout::DayStart> days = sweepcl::day_starts(path_, first, end, day_start_);
  day_starts = context_.upload(days);
  shape_.days = static_cast<int>(days.size()) - 1;
  shape_.years = static_cast<double>(path_.time_at(end - 1) + 1 - shape_.start_time) / kSecondsPerYear;
  shape_.cut_time = dates && end < path_.points() ? dates->to : INT64_MAX;
  shape_.first_point = first;
  shape_.points = end;
  shape_.loaded_first = -1;
  dates_ = dates;
}

// Returns where the bars start.
int DeviceMarket::append(const History& history) {
  extend(context_, times, history.times);
  extend(context_, volumes, history.volumes);
  return extend(context_, bars, history.bars);
}

void DeviceMarket::add_frame(int frame) {
  const auto [path, timeframe] = market_.frame_of(frame);
  const LinkedBars linked = path.linked_bars(timeframe);
  series_bars_[static_cast<size_t>(frame)] = linked.history.bars_before(series_end_);
  const Time chart = market_.frame_of(0).second.seconds;
  const bool opens_with_chart =
      frame < layout::FRAME_SLOTS && kSecondsPerDay % chart == 0 && timeframe.seconds % chart == 0;
  frames_.at(static_cast<size_t>(frame)) = {layout::FRAME_READY,      append(linked.history),
                                            linked.history.size(),    extend(context_, links, linked.links),
                                            opens_with_chart ? 1 : 0, 0};
  context_.write(frames, std::span<const layout::Frame>(frames_));
}

SeriesMarket DeviceMarket::for_series(double points_per_unit) const {
  SeriesMarket market{bars, volumes, points_per_unit};
  for (const layout::Frame& frame : frames_) {
    const size_t symbol = market.frames.size() / layout::FRAME_SLOTS;
    const auto count = series_bars_.find(market.frames.size());
    market.frames.push_back({frame.first, count != series_bars_.end() ? count->second : 0,
                             symbol == 0 ? 0 : symbols_[symbol].specification.terms.points_per_unit});
  }
  return market;
}

void DeviceMarket::rewind() { load_from(most_points_ == path_.points() ? 0 : shape_.first_point - 1); }
void DeviceMarket::move_on() { load_from(shape_.horizon); }

// The first eighth of a part lies in the past, for CopyTicks, and the last quarter beyond its horizon, for Sleep.
void DeviceMarket::load_from(int point) {
  const int first = std::max(point - most_points_ / 8, 0) / 4 * 4;
  if (first == shape_.loaded_first) return;
  const int count = std::min(most_points_, shape_.points - first);
  shape_.loaded_first = -1;
  load_ticks(first, count);
  const std::vector<Extremes> table = build_sparse_table(path_, first, first + count - 1, shape_.table_rows);
  context_.write(sparse_table, std::span(table));
  shape_.loaded_first = first;
  shape_.loaded_last = first + count - 1;
  shape_.horizon = first + count == shape_.points ? shape_.loaded_last : shape_.loaded_last - count / 4;
  shape_.spans = static_cast<int>(span_count(path_, first, shape_.loaded_last));
}

// After the path's ticks come each symbol's own for the same time, with one more, which shows whether a bar has closed.
void DeviceMarket::load_ticks(int first, int count) {
  const auto part = path_.has_real_ticks() ? std::span(path_.ticks.begin() + first, static_cast<size_t>(count))
                                           : std::span<const layout::Tick>();
  if (part.empty() || symbols_.empty()) return context_.write(ticks, part);
  std::vector<layout::Tick> all(part.begin(), part.end());
  std::vector<std::int32_t> places;
  for (size_t i = 0; i < symbols_.size(); ++i) {
    const MarketSymbol& symbol = symbols_[i];
    layout::Symbol& listed = listed_symbols_[i];
    listed.first_tick = static_cast<int>(all.size());
    listed.oldest_tick = first == 0 ? 0 : symbol.point_at(path_, first);
    listed.places = static_cast<int>(places.size());
    const int end = std::min(symbol.point_at(path_, first + count - 1) + 2, listed.ticks);
    all.insert(all.end(), symbol.path.ticks.begin() + listed.oldest_tick, symbol.path.ticks.begin() + end);
    places.insert(places.end(), symbol.places.begin() + first, symbol.places.begin() + first + count);
  }
  context_.write(ticks, std::span<const layout::Tick>(all));
  symbols = context_.upload(listed_symbols_);
  extend(context_, symbols, places);
}

}  // namespace sweepcl
