// MetaTrader's indicators over whole arrays.
#include "indicators.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>

#include "lines.hpp"

namespace reference {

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

Line dema(const Line& prices, size_t period) {
  const auto e = three_emas(prices, period);
  return tabulate(prices.size(), period - 1, [&](size_t i) { return 2 * e[0][i] - e[1][i]; });
}

Line tema(const Line& prices, size_t period) {
  const auto e = three_emas(prices, period);
  return tabulate(prices.size(), 2 * period - 2, [&](size_t i) { return 3 * (e[0][i] - e[1][i]) + e[2][i]; });
}

Line ama(const Line& prices, size_t period, size_t fast, size_t slow) {
  const Line up = moves(prices, 1);
  const Line down = moves(prices, -1);
  const Line out = adaptive_average(
      prices, period, tabulate(prices.size(), period, [&](size_t i) {
        const double noise = sum_ending_at(up, i, period) + sum_ending_at(down, i, period);
        return std::pow(
            std::lerp(ema_weight(slow), ema_weight(fast), ratio(std::abs(prices[i] - prices[i - period]), noise)), 2);
      }));
  return tabulate(out.size(), period - 1, [&](size_t i) { return out[i]; });
}

Line vidya(const Line& prices, size_t momentum, size_t period) {
  const Line up = moves(prices, 1);
  const Line down = moves(prices, -1);
  const Line weights = tabulate(prices.size(), momentum, [&](size_t i) {
    const double rises = sum_ending_at(up, i, momentum);
    const double falls = sum_ending_at(down, i, momentum);
    return ema_weight(period) * std::abs(ratio(rises - falls, rises + falls));
  });
  return adaptive_average(prices, momentum + period - 1, weights);
}

Line frama(const Bars& bars, const Line& prices, size_t period) {
  const auto slope = [&](size_t last, size_t count) {
    const auto [low, high] = low_and_high(bars, last, count);
    return (high - low) / static_cast<double>(count);
  };
  const Line weights = tabulate(bars.size(), 2 * period - 1, [&](size_t i) {
    const double halves = slope(i, period) + slope(i - period, period);
    return halves == 0 ? 1 : std::exp(-4.6 * (std::log2(halves / slope(i, 2 * period)) - 1));
  });
  return adaptive_average(prices, 2 * period - 1, weights);
}

Line standard_deviation(const Line& prices, size_t period, int method) {
  const Line average = moving_average(prices, period, method);
  return tabulate(prices.size(), period - 1, [&](size_t i) {
    double squares = 0;
    for (size_t j = 0; j < period; ++j) squares += std::pow(prices[i - j] - average[i], 2);
    return std::sqrt(squares / static_cast<double>(period));
  });
}

Lines envelopes(const Line& prices, size_t period, int method, double percent) {
  Lines out(2, moving_average(prices, period, method));
  for (double& value : out[0]) value += value * percent / 100;
  for (double& value : out[1]) value -= value * percent / 100;
  return out;
}

Lines adx_wilder(const Bars& bars, size_t period) {
  const Line up = moves(applied_price(bars, kHigh), 1);
  const Line down = moves(applied_price(bars, kLow), -1);
  const Line range = wilder_from_zero(true_ranges(bars), period);
  const auto index = [&](const Line& own, const Line& other) {
    const Line movement =
        wilder_from_zero(tabulate(own.size(), 0, [&](size_t i) { return own[i] > other[i] ? own[i] : 0; }), period);
    return tabulate(own.size(), 0, [&](size_t i) { return 100 * ratio(movement[i], range[i]); });
  };
  const Line plus = index(up, down);
  const Line minus = index(down, up);
  const Line strength =
      tabulate(bars.size(), 0, [&](size_t i) { return 100 * ratio(std::abs(plus[i] - minus[i]), plus[i] + minus[i]); });
  return {wilder_from_zero(strength, period), plus, minus};
}

Line sar(const Bars& bars, double step, double maximum) {
  Line out = {bars[0].high};
  if (bars.size() == 1) return out;
  bool is_long = false;
  size_t reversal = 0;
  double stop = std::max(bars[0].high, bars[1].high);
  double extreme = bars[1].low;
  double factor = step;
  for (size_t i = 1; i < bars.size(); ++i) {
    if (is_long ? bars[i].low < stop : bars[i].high > stop) {
      const auto [low, high] = low_and_high(bars, i, i + 1 - reversal);
      is_long = !is_long;
      stop = is_long ? low : high;
      extreme = is_long ? bars[i].high : bars[i].low;
      factor = step;
      reversal = i;
    } else if (is_long ? bars[i].high > extreme : bars[i].low < extreme) {
      extreme = is_long ? bars[i].high : bars[i].low;
      factor = std::min(factor + step, maximum);
    }
    out.push_back(stop);
    stop += factor * (extreme - stop);
    stop = is_long ? std::min({stop, bars[i].low, bars[i - 1].low}) : std::max({stop, bars[i].high, bars[i - 1].high});
  }
  return out;
}

Lines ichimoku(const Bars& bars, size_t tenkan, size_t kijun, size_t senkou) {
  const auto middle = [&](size_t period) {
    return tabulate(bars.size(), 0, [&](size_t i) {
      const auto [low, high] = low_and_high(bars, i, period);
      return (low + high) / 2;
    });
  };
  const Line fast = middle(tenkan);
  const Line slow = middle(kijun);
  return {fast, slow, tabulate(bars.size(), 0, [&](size_t i) { return (fast[i] + slow[i]) / 2; }), middle(senkou),
          applied_price(bars, kClose)};
}

Line osma(const Line& prices, size_t fast, size_t slow, size_t signal) {
  const Lines lines = macd(prices, fast, slow, signal);
  return tabulate(prices.size(), signal - 1, [&](size_t i) { return lines[0][i] - lines[1][i]; });
}

Line cci(const Line& prices, size_t period) {
  const auto n = static_cast<double>(period);
  return tabulate(prices.size(), period - 1, [&](size_t i) {
    const double mean = sum_ending_at(prices, i, period) / n;
    double deviation = 0;
    for (size_t j = 0; j < period; ++j) deviation += std::abs(prices[i - j] - mean) / n;
    return ratio(prices[i] - mean, 0.015 * deviation);
  });
}

Line momentum(const Line& prices, size_t period) {
  return tabulate(prices.size(), period, [&](size_t i) { return 100 * ratio(prices[i], prices[i - period]); });
}

Line trix(const Line& prices, size_t period) {
  const Line e = three_emas(prices, period)[2];
  return tabulate(e.size(), std::max<size_t>(3 * period - 3, 1),
                  [&](size_t i) { return ratio(e[i] - e[i - 1], e[i - 1]); });
}

Line wpr(const Bars& bars, size_t period) {
  double value = 0;
  return tabulate(bars.size(), period - 1, [&](size_t i) {
    const auto [low, high] = low_and_high(bars, i, period);
    if (high > low) value = -100 * (high - bars[i].close) / (high - low);
    return value;
  });
}

Line demarker(const Bars& bars, size_t period) {
  const Line up = moves(applied_price(bars, kHigh), 1);
  const Line down = moves(applied_price(bars, kLow), -1);
  return tabulate(bars.size(), period, [&](size_t i) {
    return ratio(sum_ending_at(up, i, period), sum_ending_at(up, i, period) + sum_ending_at(down, i, period));
  });
}

Line power(const Bars& bars, size_t period, int price) {
  const Line extremes = applied_price(bars, price);
  const Line average = moving_average(applied_price(bars, kClose), period, kExponential);
  return tabulate(bars.size(), period, [&](size_t i) { return extremes[i] - average[i]; });
}

Lines rvi(const Bars& bars, size_t period) {
  const Line bodies =
      symmetric_average(tabulate(bars.size(), 0, [&](size_t i) { return bars[i].close - bars[i].open; }), 3);
  const Line ranges =
      symmetric_average(tabulate(bars.size(), 0, [&](size_t i) { return bars[i].high - bars[i].low; }), 3);
  const Line main = tabulate(bars.size(), period + 2, [&](size_t i) {
    return ratio(sum_ending_at(bodies, i, period), sum_ending_at(ranges, i, period));
  });
  return {main, symmetric_average(main, period + 5)};
}

Line applied_volume(const Bars& bars, int volume) {
  return tabulate(bars.size(), 0, [&](size_t i) {
    return static_cast<double>(volume == 0 ? bars[i].tick_volume : bars[i].real_volume);
  });
}

Lines coloured_volumes(const Line& volumes) {
  return {volumes, tabulate(volumes.size(), 1, [&](size_t i) { return volumes[i] <= volumes[i - 1]; })};
}

Line obv(const Bars& bars, const Line& volumes) {
  Line out = volumes;
  for (size_t i = 1; i < bars.size(); ++i)
    out[i] = out[i - 1] + volumes[i] * ((bars[i].close > bars[i - 1].close) - (bars[i].close < bars[i - 1].close));
  return out;
}

Line accumulation(const Bars& bars, const Line& volumes) {
  double total = 0;
  return tabulate(bars.size(), 0, [&](size_t i) {
    const MqlRates& b = bars[i];
    return total += volumes[i] * ratio((b.close - b.low) - (b.high - b.close), b.high - b.low);
  });
}

Line chaikin(const Bars& bars, const Line& volumes, size_t fast, size_t slow, int method) {
  const Line a = moving_average(accumulation(bars, volumes), fast, method);
  const Line b = moving_average(accumulation(bars, volumes), slow, method);
  return tabulate(a.size(), first_average(std::max(fast, slow), method), [&](size_t i) { return a[i] - b[i]; });
}

Line force(const Bars& bars, const Line& volumes, size_t period, int method) {
  const Line average = moving_average(applied_price(bars, kClose), period, method);
  return tabulate(bars.size(), period, [&](size_t i) { return volumes[i] * (average[i] - average[i - 1]); });
}

Line mfi(const Bars& bars, const Line& volumes, size_t period) {
  const Line prices = applied_price(bars, kTypical);
  return tabulate(bars.size(), period, [&](size_t i) {
    double in = 0;
    double out = 0;
    for (size_t j = i; j > i - period; --j) {
      if (prices[j] != prices[j - 1]) (prices[j] > prices[j - 1] ? in : out) += prices[j] * volumes[j];
    }
    return out == 0 ? 100 : 100 * in / (in + out);
  });
}

Lines awesome(const Bars& bars) {
  const Line fast = moving_average(applied_price(bars, kMedian), 5, kSimple);
  const Line slow = moving_average(applied_price(bars, kMedian), 34, kSimple);
  const Line main = tabulate(bars.size(), 33, [&](size_t i) { return fast[i] - slow[i]; });
  return {main, tabulate(bars.size(), 33, [&](size_t i) { return main[i] <= main[i - 1]; })};
}

Lines accelerator(const Bars& bars) {
  const Line ao = awesome(bars)[0];
  const Line main = tabulate(bars.size(), 37, [&](size_t i) { return ao[i] - sum_ending_at(ao, i, 5) / 5; });
  return {main, tabulate(bars.size(), 37, [&](size_t i) { return main[i] < main[i - 1]; })};
}

Lines fractals(const Bars& bars) {
  Lines out(2, Line(bars.size(), DBL_MAX));
  const Lines prices = {applied_price(bars, kHigh), applied_price(bars, kLow)};
  for (size_t side = 0; side < 2; ++side) {
    for (size_t i = 2; i + 2 < bars.size(); ++i) {
      const auto lead = [&](size_t other) { return (side == 0 ? 1 : -1) * (prices[side][i] - prices[side][other]); };
      if (lead(i - 2) >= 0 && lead(i - 1) >= 0 && lead(i + 1) > 0 && lead(i + 2) > 0) out[side][i] = prices[side][i];
    }
  }
  return out;
}

Lines facilitation(const Bars& bars, const Line& volumes, double points_per_unit) {
  Lines out(2, Line(bars.size()));
  Line& index = out[0];
  bool index_rose = true;
  bool volume_rose = true;
  for (size_t i = 0; i < bars.size(); ++i) {
    index[i] = ratio((bars[i].high - bars[i].low) * points_per_unit, volumes[i]);
    if (i == 0) continue;
    if (volumes[i] == 0) index[i] = index[i - 1];
    if (index[i] != index[i - 1]) index_rose = index[i] > index[i - 1];
    if (volumes[i] != volumes[i - 1]) volume_rose = volumes[i] > volumes[i - 1];
    out[1][i] = (index_rose == volume_rose ? 0 : 2) + (index_rose ? 0 : 1);
  }
  return out;
}

Lines gator(const Line& prices, int method, size_t slow, size_t slow_lag, size_t fast, size_t fast_lag) {
  const Line a = moving_average(prices, slow, method);
  const Line b = moving_average(prices, fast, method);
  const size_t first = std::max(first_average(slow, method) + slow_lag, first_average(fast, method) + fast_lag);
  const Line gap = tabulate(a.size(), first, [&](size_t i) { return std::abs(a[i - slow_lag] - b[i - fast_lag]); });
  Line colour(gap.size());
  for (size_t i = 1; i < gap.size(); ++i) colour[i] = gap[i] == gap[i - 1] ? colour[i - 1] : gap[i] < gap[i - 1];
  return {gap, colour};
}

}  // namespace reference
