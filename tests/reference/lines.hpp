// The operations on whole lines that the plain indicators are made of.
#pragma once

#include <algorithm>
#include <array>

#include "indicators.hpp"

namespace reference {

enum Method { kSimple, kExponential, kSmoothed, kWeighted };
enum Price { kClose = 1, kOpen, kHigh, kLow, kMedian, kTypical };

inline double sum_ending_at(const Line& values, size_t last, size_t count) {
  double sum = 0;
  for (size_t i = last + 1 - count; i <= last; ++i) sum += values[i];
  return sum;
}

inline Line true_ranges(const Bars& bars) {
  Line ranges(bars.size());
  for (size_t i = 1; i < bars.size(); ++i)
    ranges[i] = std::max(bars[i].high, bars[i - 1].close) - std::min(bars[i].low, bars[i - 1].close);
  return ranges;
}

// Zero before `first`.
template <typename Formula>
Line tabulate(size_t size, size_t first, const Formula& formula) {
  Line out(size);
  for (size_t i = first; i < size; ++i) out[i] = formula(i);
  return out;
}

inline double ratio(double a, double b) { return b != 0 ? a / b : 0; }
inline double ema_weight(size_t period) { return 2 / (static_cast<double>(period) + 1); }
inline size_t first_average(size_t period, int method) { return method == kExponential ? 0 : period - 1; }

// Of `count` bars, or as many as there are.
inline std::pair<double, double> low_and_high(const Bars& bars, size_t last, size_t count) {
  std::pair<double, double> range = {bars[last].low, bars[last].high};
  for (size_t i = last + 1 - std::min(count, last + 1); i < last; ++i)
    range = {std::min(range.first, bars[i].low), std::max(range.second, bars[i].high)};
  return range;
}

// Each step up, or with a `sign` of -1 each step down.
inline Line moves(const Line& values, double sign) {
  return tabulate(values.size(), 1, [&](size_t i) { return std::max(sign * (values[i] - values[i - 1]), 0.0); });
}

inline std::array<Line, 3> three_emas(const Line& prices, size_t period) {
  const Line once = moving_average(prices, period, kExponential);
  const Line twice = moving_average(once, period, kExponential, period - 1);
  return {once, twice, moving_average(twice, period, kExponential, 2 * period - 2)};
}

// The prices up to `first`, and then an average that gives each the weight for its bar.
inline Line adaptive_average(Line prices, size_t first, const Line& weights) {
  for (size_t i = first; i < prices.size(); ++i) prices[i] = prices[i - 1] + weights[i] * (prices[i] - prices[i - 1]);
  return prices;
}

inline Line wilder_from_zero(const Line& values, size_t period) {
  const auto n = static_cast<double>(period);
  Line out(values.size());
  for (size_t i = period; i < values.size(); ++i) out[i] = (out[i - 1] * (n - 1) + values[i]) / n;
  return out;
}

inline Line symmetric_average(const Line& v, size_t first) {
  return tabulate(v.size(), first, [&](size_t i) { return (v[i - 3] + 2 * v[i - 2] + 2 * v[i - 1] + v[i]) / 6; });
}

}  // namespace reference
