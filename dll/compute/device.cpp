// Lists the OpenCL devices and chooses among them.
#include "compute/device.hpp"

#include <algorithm>
#include <mutex>

#include "compute/opencl.hpp"
#include "support/text.hpp"

namespace sweepcl::compute {
namespace {

constexpr std::string_view kCpuAdvice =
    "For a CPU install PoCL (Debian and Ubuntu: apt install pocl-opencl-icd) or Intel's CPU Runtime for OpenCL.";
constexpr std::string_view kGpuAdvice =
    "For a GPU install its maker's driver (NVIDIA, AMD or Intel), which includes OpenCL.";

// Some drivers count the terminating zero as part of the text.
std::string tidy(const std::string& text) { return std::string(trimmed(text.substr(0, text.find('\0')))); }

Device describe(const cl::Device& device, int index) {
  const cl_device_type type = device.getInfo<CL_DEVICE_TYPE>();
  const DeviceKind gpu_or_other = (type & CL_DEVICE_TYPE_GPU) != 0 ? DeviceKind::Gpu : DeviceKind::Other;
  return {.index = index,
          .kind = (type & CL_DEVICE_TYPE_CPU) != 0 ? DeviceKind::Cpu : gpu_or_other,
          .name = tidy(device.getInfo<CL_DEVICE_NAME>()),
          .platform = tidy(cl::Platform(device.getInfo<CL_DEVICE_PLATFORM>()).getInfo<CL_PLATFORM_NAME>()),
          .driver = tidy(device.getInfo<CL_DRIVER_VERSION>()),
          .compute_units = static_cast<int>(device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>()),
          .memory = device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>(),
          .largest_buffer = device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(),
          .has_fp64 = device.getInfo<CL_DEVICE_EXTENSIONS>().find("cl_khr_fp64") != std::string::npos};
}

}  // namespace

std::vector<cl::Device> opencl_devices() {
  // Drivers start up inside these calls, and not all of them do it safely from two threads.
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  cl_uint count = 0;
  if (clGetPlatformIDs(0, nullptr, &count) != CL_SUCCESS || count == 0) return {};
  std::vector<cl::Platform> platforms;
  cl::Platform::get(&platforms);
  std::vector<cl::Device> all;
  for (const cl::Platform& platform : platforms) {
    if (clGetDeviceIDs(platform(), CL_DEVICE_TYPE_ALL, 0, nullptr, &count) != CL_SUCCESS) continue;
    std::vector<cl::Device> devices;
    platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
    all.insert(all.end(), devices.begin(), devices.end());
  }
  return all;
}

std::string Device::kind_name() const {
  return kind == DeviceKind::Cpu ? "cpu" : kind == DeviceKind::Gpu ? "gpu" : "other";
}

std::string Device::description() const { return fmt::format("{} {} ({}, {})", index, name, kind_name(), platform); }

std::vector<Device> list_devices() {
  return checked([] {
    std::vector<Device> devices;
    for (const cl::Device& device : opencl_devices())
      devices.push_back(describe(device, static_cast<int>(devices.size())));
    return devices;
  });
}

Device choose_device(const std::vector<Device>& devices, std::string_view wanted) {
  const std::optional<int> index = parse_number<int>(wanted);
  if (!index && wanted != "cpu" && wanted != "gpu" && wanted != "auto") {
    throw Error(ErrorKind::Argument, "--device is cpu, gpu, auto or an index from `sweepcl devices`, not '{}'", wanted);
  }
  std::vector<Device> matches;
  std::vector<std::string> present;
  for (const Device& device : devices) {
    if (wanted == "auto" || wanted == device.kind_name() || index == device.index) matches.push_back(device);
    present.push_back(device.description());
  }
  if (matches.empty()) {
    throw Error(ErrorKind::Device, "no OpenCL device answers to --device {}; this machine has {}.\n{}", wanted,
                present.empty() ? "none" : joined(present, " and "),
                wanted == "cpu"   ? std::string(kCpuAdvice)
                : wanted == "gpu" ? std::string(kGpuAdvice)
                                  : fmt::format("{}\n{}", kCpuAdvice, kGpuAdvice));
  }
  const Device& best = *std::ranges::max_element(matches, {}, [](const Device& device) {
    return std::tuple(device.has_fp64, device.kind == DeviceKind::Gpu, device.compute_units);
  });
  if (!best.has_fp64) {
    throw Error(ErrorKind::Device, "device {} has no double precision (fp64), which backtests need.\n{}",
                best.description(), kCpuAdvice);
  }
  return best;
}

}  // namespace sweepcl::compute
