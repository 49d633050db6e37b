// The reference terminal's charts and its clock.
#include "terminal.hpp"

#include <algorithm>
#include <cfloat>

namespace reference {

Terminal& terminal() {
  static Terminal instance;
  return instance;
}

const Bars& Terminal::closed_bars(long seconds) {
  Bars& joined = joined_[seconds];
  if (joined.empty()) joined = join(bars, seconds);
  return joined;
}

long Terminal::newest_bar(long seconds) {
  const Bars& all = closed_bars(seconds);
  return std::ranges::upper_bound(all, points[at].bar_time, {}, &MqlRates::time) - all.begin() - 1;
}

MqlRates Terminal::rates(long seconds, long index) {
  if (index < 0 || index > newest_bar(seconds)) return {};
  const MqlRates& whole = closed_bars(seconds)[static_cast<size_t>(index)];
  const bool is_over = !is_forming && (at + 1 == points.size() || points[at + 1].bar_time >= whole.time + seconds);
  if (index < newest_bar(seconds) || is_over) return whole;
  MqlRates bar{whole.time, whole.open, whole.open, whole.open, points[at].bid};
  for (size_t seen = at + 1; seen-- > 0 && points[seen].bar_time >= whole.time;) {
    bar.high = std::max(bar.high, points[seen].bid);
    bar.low = std::min(bar.low, points[seen].bid);
    bar.tick_volume += points[seen].forms_bar ? 1 : 0;
  }
  return bar;
}

int Terminal::add_indicator(long seconds, std::function<Lines(const Bars&)> compute, int shift) {
  Lines closed = compute(closed_bars(seconds));
  indicators.push_back({seconds, std::move(compute), shift, std::move(closed)});
  return kFirstHandle + static_cast<int>(indicators.size()) - 1;
}

// The newest bar's value is the whole indicator again, on the bars as they now stand.
Line Terminal::indicator_values(int handle, int buffer, int start, int count) {
  const Indicator& indicator = indicators.at(static_cast<size_t>(handle - kFirstHandle));
  const auto line = static_cast<size_t>(buffer);
  const long newest = newest_bar(indicator.period);
  Line values;
  for (long index = std::max(newest - start - count + 1, 0L); index <= newest - start; ++index) {
    const long source = index - indicator.shift;
    if (source == newest) {
      Bars seen(closed_bars(indicator.period).begin(), closed_bars(indicator.period).begin() + newest);
      seen.push_back(rates(indicator.period, newest));
      values.push_back(indicator.compute(seen).at(line).back());
    } else {
      values.push_back(source < 0 || source > newest ? DBL_MAX
                                                     : indicator.closed.at(line)[static_cast<size_t>(source)]);
    }
  }
  return values;
}

// The broker's clock goes back to the last price first, since the swap counts the days from there.
void Terminal::step() {
  broker.time = points[at].time;
  const Point& point = points[++at];
  broker.is_open = true;
  has_ended = !broker.visit(point.time, point.bid, point.ask, point.fills_at_market);
  is_tick_due = point.runs_on_tick;
  const bool closes_bar = at + 1 == points.size() || points[at + 1].bar_time / period != point.bar_time / period;
  if (closes_bar && !has_ended) closing_equities.push_back(broker.equity());
}

void Terminal::set_clock(long time) {
  const Point& point = points[at];
  broker.time = std::max(broker.time, time);
  broker.is_open = broker.time == point.time || broker.time < (point.bar_time + point.bar_seconds + 3600) * 1000;
}

void Terminal::sleep(long milliseconds) {
  if (milliseconds <= 0) return;
  const long wakes = broker.time + milliseconds;
  while (!has_ended && at + 1 < points.size() && points[at + 1].time <= wakes) {
    step();
    is_tick_due = false;
  }
  has_ended = has_ended || at + 1 == points.size();
  if (has_ended) throw Overslept();
  set_clock(wakes);
}

}  // namespace reference
