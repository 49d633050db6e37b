// The table and the inputs of Channel's twin.
#pragma once

#include <algorithm>

#include "handwritten.hpp"
#include "pass.h"

namespace handwritten {

// For each length and each bar, the high and the low of the bars before it.
inline Values table_of(const std::vector<Bar>& bars, const Axes& axes) {
  Values table;
  for (const double length : axes[0]) {
    for (size_t now = 0; now < bars.size(); ++now) {
      int high = INT32_MIN, low = INT32_MAX;
      for (size_t i = now - std::min(now, static_cast<size_t>(length)); i < now; ++i) {
        high = std::max({high, bars[i].earlier_extreme, bars[i].later_extreme});
        low = std::min({low, bars[i].earlier_extreme, bars[i].later_extreme});
      }
      table.insert(table.end(), {static_cast<double>(high), static_cast<double>(low)});
    }
  }
  return table;
}

inline Inputs inputs_at(const Axes& axes, const Place& at) {
  const auto points = [&](size_t axis) { return static_cast<int>(axes[axis][at[axis]]); };
  return {static_cast<int>(at[0]), points(1), points(2), points(3)};
}

}  // namespace handwritten
