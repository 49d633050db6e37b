// A worker that runs its assignments on one of this machine's devices.
#pragma once

#include "run/worker.hpp"
#include "setup/device_choice.hpp"
#include "setup/setup.hpp"

namespace sweepcl {

// The fewest passes that keep the device busy.
std::int64_t lanes_of(const compute::Device& device, const DeviceOptions& options);

// It opens the device, builds the EA and runs it on a thread of its own.
std::unique_ptr<Worker> device_worker(std::shared_ptr<const Setup> setup, const DeviceOptions& options,
                                      const compute::Device& device);

}  // namespace sweepcl
