// What work costs on a device: typical figures, a quick measurement, and the file that keeps measured ones.
#pragma once

#include <array>
#include <optional>

#include "compute/context.hpp"

namespace sweepcl {

// The file of measured costs, which is in the kernel cache's folder.
constexpr std::string_view kCostsFile = "costs.txt";

// How much work a job is: `lanes` independent pieces of `steps` each, such as passes and their ticks.
// The length of a pass in the math model cannot be known in advance, so a fixed number of steps is assumed for it.
struct Workload {
  enum Kind { Sweep, Indicators, Derivatives, Math, kKinds } kind;
  double lanes, steps;
  std::string_view source{};  // the kernels' source if it is known, to look for them in the cache

  [[nodiscard]] double expected_steps() const;
};

struct DeviceCosts {
  // The seconds that one step of one lane costs: when that lane runs alone, and when lanes fill the device.
  struct Step {
    double alone, in_a_crowd;
  };

  double opening = 0;  // the seconds that it takes to open the device
  std::array<Step, Workload::kKinds> steps{};

  // The time to run the work, without start-up. `share` is the part of the device that may be used, from 0 to 1.
  [[nodiscard]] double seconds_for(const Workload& workload, double share) const;
};

// An estimate from the device's kind and its number of compute units.
DeviceCosts typical_costs(const compute::Device& device);

// Measuring takes some milliseconds on a CPU. Any other device must be opened, and must build a tiny kernel.
DeviceCosts measure_costs(const compute::Device& device, const std::filesystem::path& cache_folder);

// Returns nothing if the folder has no usable figures for this device and driver.
std::optional<DeviceCosts> load_costs(const compute::Device& device, const std::filesystem::path& cache_folder);
void store_costs(const compute::Device& device, const DeviceCosts& costs, const std::filesystem::path& cache_folder);

}  // namespace sweepcl
