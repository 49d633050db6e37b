// The sizes of a sweep's batches, launches and buffers, for each kind of device.
#include "tester/device_limits.hpp"

#include <algorithm>
#include <cmath>

#include "compute/launch_size.hpp"

namespace sweepcl {

DeviceLimits limits_of(const compute::Device& device) {
  constexpr size_t kMegabyte = size_t{1} << 20;
  const std::int64_t units = device.compute_units;
  if (device.kind == compute::DeviceKind::Cpu) {
    return {.group = 1,
            .fewest_passes = 16 * units,
            .most_passes = std::min(8192 * units, compute::kSmallGrid),
            .fewest_launched = INT32_MAX,
            .most_work_items = 16 * units,
            .most_replicas = 0,
            .launches_per_batch = 2,
            .first_step_budget = 2048,
            .most_positions = kMostPositions,
            .pass_memory = std::max(64 * kMegabyte, static_cast<size_t>(units) * 8 * kMegabyte),
            .event_memory = 32 * kMegabyte,
            .table_memory = std::min<size_t>(device.largest_buffer, 256 * kMegabyte),
            .tick_memory = std::min<size_t>(device.largest_buffer, 512 * kMegabyte),
            .sparse_table_memory = 96 * kMegabyte,
            .first_memo_memory = 2 * kMegabyte,
            .memo_memory = std::min<size_t>(device.largest_buffer, 128 * kMegabyte)};
  }
  const size_t share = std::min<size_t>(device.memory / 8, device.largest_buffer);
  return {
      .group = 8 * static_cast<size_t>(device.warp_size),
      .fewest_passes = 1024 * units,
      .most_passes = 32768 * units,
      .fewest_launched = 1024 * units,
      .most_work_items = INT32_MAX,
      .most_replicas = device.warp_size > 1 ? 16 * units * device.warp_size : 0,
      .launches_per_batch = 5,
      .first_step_budget = 256,
      .most_positions = static_cast<int>(std::min<double>(1024 * std::sqrt(2 * device.longest_launch), kMostPositions)),
      .pass_memory = std::min(share, 4096 * kMegabyte),
      .event_memory = std::min(share, 512 * kMegabyte),
      .table_memory = std::min(share, 2048 * kMegabyte),
      .tick_memory = share,
      .sparse_table_memory = std::min(share, 512 * kMegabyte),
      .first_memo_memory = 64 * kMegabyte,
      .memo_memory = std::min(share, 1024 * kMegabyte)};
}

}  // namespace sweepcl
