// Lists the OpenCL devices and chooses among them.
#include "compute/device.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <mutex>

#include "compute/opencl.hpp"
#include "support/text.hpp"

namespace sweepcl::compute {
namespace {

constexpr std::string_view kGpuAdvice =
    "For a GPU install its maker's driver (NVIDIA, AMD or Intel), which includes OpenCL.";
constexpr std::string_view kRestartAdvice =
    "A driver from its maker's own installer is found only once the terminal, or this program, has been restarted.";

std::string cpu_advice() {
  const std::string fault = private_runtime::fault();
  if (!fault.empty()) return fmt::format("Intel's CPU Runtime for OpenCL cannot be used: {}.", fault);
  return "For a CPU on Windows, `sweepcl install` or install.cmd gets Intel's CPU Runtime for OpenCL. On Linux install "
         "PoCL (apt install pocl-opencl-icd). In Python, install SweepCL with its extra [cpu].";
}

constexpr int kWarpSize = 32;

// Some drivers count the terminating zero as part of the text.
std::string tidy(const std::string& text) { return std::string(trimmed(text.substr(0, text.find('\0')))); }

Device describe(const cl::Device& device, int index) {
  const cl_device_type type = device.getInfo<CL_DEVICE_TYPE>();
  const DeviceKind gpu_or_other = (type & CL_DEVICE_TYPE_GPU) != 0 ? DeviceKind::Gpu : DeviceKind::Other;
  const bool is_cpu = (type & CL_DEVICE_TYPE_CPU) != 0;
  return {.index = index,
          .kind = is_cpu ? DeviceKind::Cpu : gpu_or_other,
          .name = tidy(device.getInfo<CL_DEVICE_NAME>()),
          .platform = tidy(cl::Platform(device.getInfo<CL_DEVICE_PLATFORM>()).getInfo<CL_PLATFORM_NAME>()),
          .driver = tidy(device.getInfo<CL_DRIVER_VERSION>()),
          .compute_units = static_cast<int>(device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>()),
          .memory = device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>(),
          .largest_buffer = device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(),
          .local_memory = device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>(),
          .has_fp64 = device.getInfo<CL_DEVICE_EXTENSIONS>().find("cl_khr_fp64") != std::string::npos,
          .warp_size = is_cpu ? 1 : kWarpSize};
}

// The GPUs that CPUs stand in for are numbered after the real devices.
cl::Device whole_device(const Device& device) {
  const std::vector<cl::Device> all = opencl_devices();
  return all.at(static_cast<size_t>(device.index) % std::max<size_t>(all.size(), 1));
}

void add_stand_in_gpus(std::vector<Device>& devices, bool keeps_cpus) {
  const std::vector<Device> real = devices;
  for (Device device : real) {
    if (device.kind != DeviceKind::Cpu) continue;
    device.index += static_cast<int>(real.size());
    device.kind = DeviceKind::Gpu;
    device.name += " as a GPU";

    // Small warps keep tests quick. PoCL has none, since it does not finish building a sweep's kernel that has
    // barriers.
    constexpr int kSmallWarp = 4;
    if (device.platform != "Portable Computing Language") device.warp_size = kSmallWarp;
    devices.push_back(device);
  }
  if (!keeps_cpus) std::erase_if(devices, [](const Device& device) { return device.kind == DeviceKind::Cpu; });
}

void add_devices_of(const cl::Platform& platform, std::vector<cl::Device>& all) {
  cl_uint count = 0;
  if (clGetDeviceIDs(platform(), CL_DEVICE_TYPE_ALL, 0, nullptr, &count) != CL_SUCCESS) return;
  std::vector<cl::Device> devices;
  platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
  all.insert(all.end(), devices.begin(), devices.end());
}

std::vector<cl::Device> system_devices() {
  cl_uint count = 0;
  if (platform::opencl_function("clGetPlatformIDs") == nullptr) return {};
  if (clGetPlatformIDs(0, nullptr, &count) != CL_SUCCESS || count == 0) return {};
  std::vector<cl::Platform> platforms;
  cl::Platform::get(&platforms);
  std::vector<cl::Device> all;
  for (const cl::Platform& platform : platforms) add_devices_of(platform, all);
  return all;
}

bool is_intels_cpu_runtime(const cl::Device& device) {
  return (device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_CPU) != 0 &&
         cl::Platform(device.getInfo<CL_DEVICE_PLATFORM>()).getInfo<CL_PLATFORM_NAME>().starts_with("Intel");
}

}  // namespace

// The private runtime comes last, so that its arrival changes no other device's index. It is left alone if the system
// has Intel's runtime too, since two copies in one process would take each other's libraries.
std::vector<cl::Device> opencl_devices() {
  // Drivers start up inside these calls, and not all of them do it safely from two threads.
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  std::vector<cl::Device> all = system_devices();
  if (std::ranges::any_of(all, is_intels_cpu_runtime)) return all;
  if (void* const platform = private_runtime::load())
    add_devices_of(cl::Platform(static_cast<cl_platform_id>(platform)), all);
  return all;
}

cl::Device opencl_device(const Device& device) {
  cl::Device whole = whole_device(device);
  if (device.compute_units >= static_cast<int>(whole.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>())) return whole;

  // Parts are kept for good: PoCL goes on using one after it has been released.
  static std::mutex mutex;
  static auto& parts = *new std::map<std::pair<int, int>, cl::Device>;
  const std::scoped_lock lock(mutex);
  cl::Device& part = parts[{device.index, device.compute_units}];
  if (part() != nullptr) return part;
  const std::array<cl_device_partition_property, 4> counts = {CL_DEVICE_PARTITION_BY_COUNTS, device.compute_units,
                                                              CL_DEVICE_PARTITION_BY_COUNTS_LIST_END, 0};
  cl_device_id made = nullptr;
  if (clCreateSubDevices(whole(), counts.data(), 1, &made, nullptr) != CL_SUCCESS)
    throw Error(ErrorKind::Device, "the driver of {} cannot limit it to {} threads", device.name, device.compute_units);
  return part = cl::Device(made);
}

std::string Device::kind_name() const {
  return kind == DeviceKind::Cpu ? "cpu" : kind == DeviceKind::Gpu ? "gpu" : "other";
}

std::string Device::description() const { return fmt::format("{} {} ({}, {})", index, name, kind_name(), platform); }

int spacing_for(const Device& device, std::int64_t tasks) {
  constexpr std::int64_t kItemsInUnit = 256;
  const std::int64_t spare = kItemsInUnit * device.compute_units / std::max<std::int64_t>(tasks, 1);
  return static_cast<int>(std::bit_floor(static_cast<unsigned>(std::clamp<std::int64_t>(spare, 1, device.warp_size))));
}

std::vector<Device> list_devices() {
  return checked([] {
    std::vector<Device> devices;
    for (const cl::Device& device : opencl_devices())
      devices.push_back(describe(device, static_cast<int>(devices.size())));
    if (const auto mode = platform::environment("SWEEPCL_TEST_GPU")) add_stand_in_gpus(devices, *mode != "only");
    return devices;
  });
}

Device find_device(const std::vector<Device>& devices, std::string_view wanted) {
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
    throw Error(ErrorKind::Device, "no OpenCL device answers to --device {}; this machine has {}.\n{}\n{}", wanted,
                present.empty() ? "none" : joined(present, " and "),
                wanted == "cpu"   ? cpu_advice()
                : wanted == "gpu" ? std::string(kGpuAdvice)
                                  : fmt::format("{}\n{}", cpu_advice(), kGpuAdvice),
                kRestartAdvice);
  }
  return *std::ranges::max_element(matches, {}, [](const Device& device) {
    return std::tuple(device.has_fp64, device.kind == DeviceKind::Gpu, device.compute_units);
  });
}

void require_fp64(const Device& device) {
  if (device.has_fp64) return;
  throw Error(ErrorKind::Device, "device {} has no double precision (fp64), which SweepCL's kernels need.\n{}\n{}",
              device.description(), cpu_advice(), kRestartAdvice);
}

Device choose_device(const std::vector<Device>& devices, std::string_view wanted) {
  Device device = find_device(devices, wanted);
  require_fp64(device);
  return device;
}

Device with_threads(Device device, int threads) {
  if (threads < 1) throw Error(ErrorKind::Argument, "{} is not a number of threads", threads);
  if (device.kind == DeviceKind::Cpu) device.compute_units = std::min(device.compute_units, threads);
  return device;
}

std::string device_information(const Device& device, std::uint32_t property) {
  return checked([&] {
    const cl::Device whole = whole_device(device);
    const auto ask = [&](size_t size, void* bytes, size_t* needed) {
      const cl_int code = property < CL_DEVICE_TYPE
                              ? clGetPlatformInfo(whole.getInfo<CL_DEVICE_PLATFORM>(), property, size, bytes, needed)
                              : clGetDeviceInfo(whole(), property, size, bytes, needed);
      if (code != CL_SUCCESS) throw Error(ErrorKind::Argument, "{} has no property {:#x}", device.name, property);
    };
    size_t size = 0;
    ask(0, nullptr, &size);
    std::string bytes(size, '\0');
    if (size > 0) ask(size, bytes.data(), nullptr);
    return bytes;
  });
}

}  // namespace sweepcl::compute
