// Chooses the device that a job runs on, and opens it.
#pragma once

#include <filesystem>

#include "settings/monitor.hpp"
#include "setup/device_costs.hpp"

namespace sweepcl {

struct DeviceOptions {
  std::string wanted;  // in lower case: cpu, gpu, auto, all, or a device's index
  std::optional<int> threads{};
  double longest_launch = 0;      // in seconds, on a GPU
  std::filesystem::path cache{};  // the folder of built kernels and measured costs; empty for none

  [[nodiscard]] bool wants_all() const { return wanted == "all"; }
};

// As much of the device as --threads allows.
compute::Device within_threads(const compute::Device& device, const DeviceOptions& options);

// The device that would end the job first, start-up included. Notes which it took, and why.
compute::Device fastest_device(const std::vector<compute::Device>& devices, const DeviceOptions& options,
                               const Workload& workload, Monitor& monitor);

// The one device that the options ask for. Notes which it took, and refuses `all`.
compute::Device choose_job_device(const DeviceOptions& options, const Workload& workload, Monitor& monitor);

// The device for the few passes that a job runs before or after its sweep. For `all` and `auto` that is a CPU,
// if there is one. Nothing is noted.
compute::Device choose_side_device(DeviceOptions options, const Workload& workload);

// Opens the device, limited by --threads and --longest-launch.
std::unique_ptr<compute::Context> open_context(const compute::Device& device, const DeviceOptions& options,
                                               Monitor& monitor);

}  // namespace sweepcl
