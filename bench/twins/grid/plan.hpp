// The inputs of Grid's twin, which needs no table.
#pragma once

#include "handwritten.hpp"
#include "pass.h"

namespace handwritten {

// OpenCL has no empty buffers.
inline Values table_of(const std::vector<Bar>& /*bars*/, const Axes& /*axes*/) { return {0}; }

inline Inputs inputs_at(const Axes& axes, const Place& at) {
  const auto times = [&](size_t axis, int scale) {
    return static_cast<int>(std::lround(axes[axis][at[axis]] * scale));
  };
  return {times(0, 1), times(1, 1), times(2, 100), times(3, 100)};
}

}  // namespace handwritten
