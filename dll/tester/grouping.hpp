// Decides how a batch's passes and scouts are laid out in work-groups. None of this changes a result.
//
// For example, a GPU of 132 units gives each of a generation's 250 passes a group of 64 replicas. It runs 100,000
// passes with one work-item each, in groups of 256 that go in step.
#pragma once

#include "compiler/program.hpp"
#include "compute/device.hpp"
#include "kernels/launch.h"
#include "tester/device_limits.hpp"
#include "tester/shortcuts.hpp"

namespace sweepcl {

struct Grouping {
  const compute::Device& device;
  const DeviceLimits& limits;
  const compiler::Program& program;
  Shortcuts shortcuts;  // those that the batch may take

  // On a GPU, passes that can skip intervals do better in step, or as replicas, than with scouts that few of them
  // share. A CPU's tuner tries both ways, but on a GPU a trial would take as long as the work.
  [[nodiscard]] bool is_quicker_unscouted(std::int64_t gang) const;

  // Sets the launch's replicas, and whether it goes in step. The bytes are those of one pass and one scout.
  void choose(layout::Launch& launch, size_t pass_bytes, size_t scout_bytes) const;
};

// How many work-items each of a launch's items has to itself, and the size of its work-groups.
struct LaunchShape {
  int spacing;
  size_t group;
};

LaunchShape shape_of(const layout::Launch& launch, const compute::Device& device, const DeviceLimits& limits);

}  // namespace sweepcl
