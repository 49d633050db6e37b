// What a sweep may ask of a device. A GPU needs very many passes at once; a CPU's memory is the user's.
#pragma once

#include <cstdint>

#include "compute/device.hpp"

namespace sweepcl {

constexpr int kMostPositions = 16384;

struct DeviceLimits {
  size_t group;                             // the largest work-group
  std::int64_t fewest_passes, most_passes;  // in a batch
  std::int64_t fewest_launched;             // the items that a launch needs to fill the device
  std::int64_t most_work_items;             // in a launch; on a CPU each takes many items
  std::int64_t most_replicas;               // of all the passes or scouts of a launch together
  double launches_per_batch;
  std::int64_t first_step_budget;  // before any launch has been timed
  int most_positions;              // limited because closing n positions takes n^2 steps, and cannot pause
  size_t pass_memory, event_memory, table_memory, tick_memory, sparse_table_memory;
  size_t first_memo_memory, memo_memory;
};

DeviceLimits limits_of(const compute::Device& device);

}  // namespace sweepcl
