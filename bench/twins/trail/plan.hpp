// The table and the inputs of RsiTrail's twin.
#pragma once

#include <algorithm>

#include "handwritten.hpp"
#include "pass.h"

namespace handwritten {

inline void add_rsi(const std::vector<Bar>& bars, size_t period, Values& table) {
  const auto length = static_cast<double>(period);
  double rise = 0, fall = 0;
  table.push_back(0);
  for (size_t i = 1; i < bars.size(); ++i) {
    const double change = bars[i].close / kPointsPerUnit - bars[i - 1].close / kPointsPerUnit;
    const double kept = i > period ? length - 1 : 1, among = i < period ? 1 : length;
    rise = (rise * kept + std::max(change, 0.0)) / among;
    fall = (fall * kept + std::max(-change, 0.0)) / among;
    table.push_back(i < period ? 0 : fall > 0 ? 100 - 100 / (1 + rise / fall) : rise > 0 ? 100 : 50);
  }
}

inline void add_atr(const std::vector<Bar>& bars, size_t period, Values& table) {
  const auto true_range = [&](size_t i) {
    const auto [low, high] = std::minmax({bars[i].earlier_extreme, bars[i].later_extreme, bars[i - 1].close});
    return high / kPointsPerUnit - low / kPointsPerUnit;
  };
  const auto length = static_cast<double>(period);
  double sum = 0;
  table.push_back(0);
  for (size_t i = 1; i < bars.size(); ++i) {
    if (i > period) {
      table.push_back(table.back() + (true_range(i) - true_range(i - period)) / length);
    } else {
      sum += true_range(i);
      table.push_back(i == period ? sum / length : 0);
    }
  }
}

inline Values table_of(const std::vector<Bar>& bars, const Axes& axes) {
  Values table;
  for (const double period : axes[0]) add_rsi(bars, static_cast<size_t>(period), table);
  for (const double period : axes[2]) add_atr(bars, static_cast<size_t>(period), table);
  return table;
}

inline Inputs inputs_at(const Axes& axes, const Place& at) {
  return {axes[1][at[1]], axes[3][at[3]], static_cast<int>(at[0]), static_cast<int>(axes[0].size() + at[2])};
}

}  // namespace handwritten
