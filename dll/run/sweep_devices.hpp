// Decides which of this machine's devices a sweep runs on.
#pragma once

#include "run/device_worker.hpp"

namespace sweepcl {

// The devices of --device all: every one that has doubles, but only one driver for the CPU.
std::vector<compute::Device> all_sweep_devices();

// With `auto` or `all`, a CPU that must first build its kernels cannot yet show how long a sweep will take. If it might
// take long, this starts the builds of the CPU and the GPUs together, so that the first to be ready can begin.
void start_early_builds(Setup& setup, const Workload& workload, const DeviceOptions& options);

// The workers that --device asks for. Notes their devices.
Workers device_workers(const std::shared_ptr<const Setup>& setup, const DeviceOptions& options, Monitor& monitor);

}  // namespace sweepcl
