// Builds an EA for a device.
#include "jobs/engine.hpp"

namespace sweepcl {
namespace {

compute::Program build_expert(compute::Context& context, const Setup& setup, Monitor& monitor) {
  if (monitor.stage == Stage::Finishing) return context.build(setup.program.source);
  monitor.stage = Stage::Building;
  monitor.checkpoint();
  compute::Program kernels = context.build(setup.program.source);
  monitor.stage = Stage::Running;
  return kernels;
}

}  // namespace

Workload workload_of(const Setup& setup) {
  const Path& path = setup.market->path;
  return {path.model == layout::MODEL_MATH ? Workload::Math : Workload::Sweep,
          static_cast<double>(setup.search ? setup.search->passes : setup.grid.size()),
          static_cast<double>(path.tick_count()), setup.program.source};
}

Engine::Engine(std::shared_ptr<const Setup> setup, const Settings& settings, const compute::Device& device,
               Monitor& monitor)
    : setup_(std::move(setup)),
      context_(open_context(device, settings, monitor)),
      tester_(*context_, build_expert(*context_, *setup_, monitor), setup_->program, *setup_->market, setup_->grid,
              setup_->options, [&monitor] { monitor.checkpoint(); }) {}

}  // namespace sweepcl
