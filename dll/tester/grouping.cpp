// Chooses replicas, going in step, and the sizes of work-groups.
#include "tester/grouping.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "tester/batch_buffers.hpp"

namespace sweepcl {
namespace {

// Whether interval tests can look ahead over ticks.
bool has_windows(const Grouping& grouping) {
  return grouping.program.variant.model != layout::MODEL_OPEN &&
         grouping.shortcuts.has(layout::SHORTCUT_INTERVAL_SKIPS);
}

// See kernels/shortcuts/replicas.cl. They fill one warp or two; more would slow the ticks that must run.
int replicas_for(const Grouping& grouping, int items, size_t bytes, bool has_interval_test) {
  const bool has_memos = grouping.program.needs.memos && grouping.shortcuts.has(layout::SHORTCUT_MEMOS);
  if (items == 0 || !(has_memos || (has_interval_test && has_windows(grouping)))) return 1;
  const DeviceLimits& limits = grouping.limits;
  const size_t fitting = std::min(static_cast<size_t>(limits.most_replicas), limits.pass_memory / 2 / bytes);
  const size_t room = std::min(fitting / static_cast<size_t>(items), limits.group);
  const int warp = grouping.device.warp_size;
  if (std::cmp_less(room, warp)) return 1;
  return std::cmp_less(room, 2 * warp) ? warp : 2 * warp;
}

}  // namespace

bool Grouping::is_quicker_unscouted(std::int64_t gang) const {
  const bool is_small = gang == 1 || (gang < device.warp_size && !program.polling_lines.empty());
  return device.kind != compute::DeviceKind::Cpu && is_small && program.needs.interval_test && has_windows(*this);
}

// Passes that wake only for their signals gain nothing by waiting for each other, and nor do those of different scouts.
void Grouping::choose(layout::Launch& launch, size_t pass_bytes, size_t scout_bytes) const {
  launch.pass_replicas = replicas_for(*this, launch.passes, pass_bytes, program.needs.interval_test);
  launch.scout_replicas = replicas_for(*this, scout_count(launch), scout_bytes, program.needs.scout_test);
  const bool polls_in_gangs = !program.polling_lines.empty() && launch.gang >= device.warp_size;
  launch.goes_in_step = launch.pass_replicas > 1 || launch.gang == 0 || polls_in_gangs ? 1 : 0;
}

// A group that goes in step fetches each instruction once for all its warps, but they also wait for each other. So it
// is no larger than a gang. Items that are few enough to be spaced out are spread over all the device's units.
LaunchShape shape_of(const layout::Launch& launch, const compute::Device& device, const DeviceLimits& limits) {
  if (device.warp_size == 1 || launch.stage == layout::STAGE_SCAN) return {1, limits.group};
  const int replicas = launch.stage == layout::STAGE_SCOUT ? launch.scout_replicas : launch.pass_replicas;
  if (replicas > 1) return {replicas, static_cast<size_t>(replicas)};

  const int spacing = compute::spacing_for(device, launch.end_item - launch.first_item);
  const auto warp = static_cast<size_t>(device.warp_size);
  if (spacing > 1) return {spacing, std::min(warp, limits.group)};
  if (launch.goes_in_step == 0 || launch.gang == 0) return {1, limits.group};
  return {1, std::min(std::max(std::bit_floor(static_cast<size_t>(launch.gang)), warp), limits.group)};
}

}  // namespace sweepcl
