// MetaTrader's indicators over whole arrays.
#include "indicators.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace reference {
namespace {

enum Method { kSimple, kExponential, kSmoothed, kWeighted };

double sum_ending_at(const Line& values, size_t last, size_t count) {
  double sum = 0;
  for (size_t i = last + 1 - count; i <= last; ++i) sum += values[i];
  return sum;
}

Line true_ranges(const Bars& bars) {
  Line ranges(bars.size());
  for (size_t i = 1; i < bars.size(); ++i)
    ranges[i] = std::max(bars[i].high, bars[i - 1].close) - std::min(bars[i].low, bars[i - 1].close);
  return ranges;
}

}  // namespace

Line applied_price(const Bars& bars, int price) {
  Line values;
  for (const MqlRates& b : bars) {
    const std::array prices = {b.close,
                               b.open,
                               b.high,
                               b.low,
                               (b.high + b.low) / 2,
                               (b.high + b.low + b.close) / 3,
                               (b.high + b.low + b.close + b.close) / 4};
    values.push_back(prices.at(static_cast<size_t>(price - 1)));
  }
  return values;
}

Line moving_average(const Line& values, size_t period, int method, size_t begin) {
  const auto n = static_cast<double>(period);
  const size_t first = method == kExponential ? begin : begin + period - 1;
  Line out(values.size());
  for (size_t i = first; i < values.size(); ++i) {
    if (method == kWeighted) {
      for (size_t weight = 1; weight <= period; ++weight)
        out[i] += static_cast<double>(weight) * values[i - period + weight];
      out[i] /= n * (n + 1) / 2;
    } else if (method == kExponential) {
      out[i] = i == first ? values[i] : values[i] * (2 / (n + 1)) + out[i - 1] * (1 - 2 / (n + 1));
    } else if (i == first) {
      out[i] = sum_ending_at(values, i, period) / n;
    } else {
      out[i] = method == kSmoothed ? (out[i - 1] * (n - 1) + values[i]) / n
                                   : out[i - 1] + (values[i] - values[i - period]) / n;
    }
  }
  return out;
}

Line rsi(const Line& prices, size_t period) {
  Line rises(prices.size());
  Line falls(prices.size());
  for (size_t i = 1; i < prices.size(); ++i)
    (prices[i] > prices[i - 1] ? rises : falls)[i] = std::abs(prices[i] - prices[i - 1]);
  rises = moving_average(rises, period, kSmoothed, 1);
  falls = moving_average(falls, period, kSmoothed, 1);
  Line out(prices.size());
  for (size_t i = period; i < prices.size(); ++i)
    out[i] = falls[i] > 0 ? 100 - 100 / (1 + rises[i] / falls[i]) : rises[i] > 0 ? 100 : 50;
  return out;
}

Line atr(const Bars& bars, size_t period) { return moving_average(true_ranges(bars), period, kSimple, 1); }

Lines bands(const Line& prices, size_t period, double deviations) {
  Lines out(3, Line(prices.size()));
  for (size_t i = period - 1; i < prices.size(); ++i) {
    const double mean = sum_ending_at(prices, i, period) / static_cast<double>(period);
    double squares = 0;
    for (size_t j = i + 1 - period; j <= i; ++j) squares += (prices[j] - mean) * (prices[j] - mean);
    const double width = deviations * std::sqrt(squares / static_cast<double>(period));
    out[0][i] = mean;
    out[1][i] = mean + width;
    out[2][i] = mean - width;
  }
  return out;
}

Lines adx(const Bars& bars, size_t period) {
  const Line ranges = true_ranges(bars);
  Line plus(bars.size());
  Line minus(bars.size());
  for (size_t i = 1; i < bars.size(); ++i) {
    const double up = bars[i].high - bars[i - 1].high;
    const double down = bars[i - 1].low - bars[i].low;
    if (ranges[i] > 0 && up != down) (up > down ? plus : minus)[i] = 100 * std::max({up, down, 0.0}) / ranges[i];
  }
  plus = moving_average(plus, period, kExponential);
  minus = moving_average(minus, period, kExponential);
  Line strength(bars.size());
  for (size_t i = 0; i < bars.size(); ++i) {
    if (plus[i] + minus[i] != 0) strength[i] = 100 * std::abs((plus[i] - minus[i]) / (plus[i] + minus[i]));
  }
  return {moving_average(strength, period, kExponential), plus, minus};
}

Lines macd(const Line& prices, size_t fast, size_t slow, size_t signal) {
  Line main = moving_average(prices, fast, kExponential);
  std::ranges::transform(main, moving_average(prices, slow, kExponential), main.begin(), std::minus());
  return {main, moving_average(main, signal, kSimple)};
}

Lines stochastic(const Bars& bars, size_t k, size_t d, size_t slowing, int method, bool closes) {
  Line above(bars.size());
  Line range(bars.size());
  Line main(bars.size());
  for (size_t i = k - 1; i < bars.size(); ++i) {
    double lowest = HUGE_VAL;
    double highest = 0;
    for (size_t j = i + 1 - k; j <= i; ++j) {
      lowest = std::min(lowest, closes ? bars[j].close : bars[j].low);
      highest = std::max(highest, closes ? bars[j].close : bars[j].high);
    }
    above[i] = bars[i].close - lowest;
    range[i] = highest - lowest;
    if (i < k + slowing - 2) continue;
    const double ranges = sum_ending_at(range, i, slowing);
    main[i] = ranges == 0 ? 100 : sum_ending_at(above, i, slowing) / ranges * 100;
  }
  return {main, moving_average(main, d, method)};
}

}  // namespace reference
