// Decides which of this machine's devices a sweep runs on.
#pragma once

#include "run/device_worker.hpp"

namespace sweepcl {

// The devices of --device all: every one that has doubles, but only one driver for the CPU.
std::vector<compute::Device> all_sweep_devices();

// The workers that --device asks for. Notes their devices.
Workers device_workers(const std::shared_ptr<const Setup>& setup, const DeviceOptions& options, Monitor& monitor);

}  // namespace sweepcl
