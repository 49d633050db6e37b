// The machine's OpenCL devices, and choosing one.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sweepcl::compute {

enum class DeviceKind { Cpu, Gpu, Other };

struct Device {
  int index = 0;
  DeviceKind kind = DeviceKind::Other;
  std::string name{}, platform{}, driver{};
  int compute_units = 0;
  std::uint64_t memory = 0, largest_buffer = 0, local_memory = 0;
  bool has_fp64 = false;
  int warp_size = 1;            // how many work-items are taken to run each instruction together
  double longest_launch = 0.5;  // seconds that our launches may take on a GPU, which Windows resets after two

  [[nodiscard]] std::string kind_name() const;
  [[nodiscard]] std::string description() const;

  // For our own kernels. A CPU runs a group's work-items one after another, so larger groups gain it nothing.
  [[nodiscard]] size_t group_size() const { return kind == DeviceKind::Cpu ? 1 : 64; }
};

// The work-items of a GPU's warp serialise when they diverge. So while the GPU has warps to spare, a launch of this
// many long tasks gives a task to only every nth work-item. Returns n.
int spacing_for(const Device& device, std::int64_t tasks);

// For tests, SWEEPCL_TEST_GPU=also lists each CPU a second time as a GPU, and SWEEPCL_TEST_GPU=only lists it just so.
// Kernels are then built and scheduled as for a GPU.
std::vector<Device> list_devices();

// `wanted` is cpu, gpu, auto or an index. A kind that is absent is an error, never a fall-back.
// Among several it prefers double precision, then a GPU, then more compute units.
Device find_device(const std::vector<Device>& devices, std::string_view wanted);

void require_fp64(const Device& device);

// Finds a device, which must have double precision.
Device choose_device(const std::vector<Device>& devices, std::string_view wanted);

// A context on the result uses at most that many of a CPU's threads. Any other device is returned as it is.
Device with_threads(Device device, int threads);

// The driver's own bytes for one of OpenCL's CL_DEVICE_ or CL_PLATFORM_ numbers.
std::string device_information(const Device& device, std::uint32_t property);

}  // namespace sweepcl::compute
