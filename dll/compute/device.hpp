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
  std::uint64_t memory = 0, largest_buffer = 0;
  bool has_fp64 = false;

  [[nodiscard]] std::string kind_name() const;
  [[nodiscard]] std::string description() const;
};

std::vector<Device> list_devices();

// `wanted` is cpu, gpu, auto or an index. A kind that is absent is an error, never a fall-back.
Device choose_device(const std::vector<Device>& devices, std::string_view wanted);

}  // namespace sweepcl::compute
