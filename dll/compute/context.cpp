// Buffers, programs and launches on one device.
#include "compute/context.hpp"

#include <deque>
#include <future>
#include <map>
#include <mutex>
#include <thread>

#include "compute/kernel_cache.hpp"
#include "compute/opencl.hpp"

namespace sweepcl::compute {

struct Context::Handles {
  explicit Handles(cl::Device chosen) : device(std::move(chosen)) {}

  // A wait or a read may succeed although an earlier command has failed, as with AMD's driver. Only the command's own
  // event tells, so each is kept until it is seen to have ended.
  void watch(cl::Event event) {
    const std::scoped_lock lock(watching);
    while (!unchecked.empty() && status_of(unchecked.front()) == CL_COMPLETE) unchecked.pop_front();
    unchecked.push_back(std::move(event));
  }

  void throw_if_any_failed() {
    const std::scoped_lock lock(watching);
    cl_int failure = CL_COMPLETE;
    std::erase_if(unchecked, [&](const cl::Event& event) {
      const cl_int status = status_of(event);
      if (failure == CL_COMPLETE && status < 0) failure = status;
      return status <= CL_COMPLETE;
    });
    if (failure != CL_COMPLETE) throw Error(ErrorKind::Device, "{}", error_from("launch", failure).what());
  }

  static cl_int status_of(const cl::Event& event) { return event.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>(); }

  cl::Device device;
  cl::Context context{device};
  cl::CommandQueue queue{context, device, CL_QUEUE_PROFILING_ENABLE};

  std::mutex launching, building, watching;
  std::deque<cl::Event> unchecked;
  Launch last_launch;
  std::map<std::string, Program> kept;
};

namespace {

// See REGISTER_LIMITED_KERNEL in kernels/runtime/prologue.cl.
std::string build_options(const Device& device) {
  return device.platform.starts_with("NVIDIA") ? "-cl-std=CL1.2 -w -cl-nv-maxrregcount=128" : "-cl-std=CL1.2 -w";
}

// Intel's CPU runtime reorders sums when it vectorises a loop, which changes their last bits. It would also spend most
// of a build on a vector form of each kernel, which work-groups of one never run.
constexpr std::string_view kIntelCpuPreamble =
    "#define IS_INTEL_CPU 1\n"
    "#define for _Pragma(\"clang loop vectorize(disable) interleave(disable)\") for\n"
    "#define KERNEL __kernel __attribute__((reqd_work_group_size(1, 1, 1), intel_vec_len_hint(1)))\n";

std::string with_preamble(const Device& device, const std::string& source) {
  const bool is_cpu = device.kind == DeviceKind::Cpu;
  const std::string kernel =
      is_cpu && device.platform.starts_with("Intel")
          ? std::string(kIntelCpuPreamble)
          : fmt::format("#define KERNEL __kernel __attribute__((reqd_work_group_size({}, 1, 1)))\n",
                        device.group_size());
  const char* warps = !is_cpu && device.warp_size == 1 ? "#define HAS_WARPS 0\n" : "";
  return fmt::format("{}#define IS_CPU {:d}\n{}{}", kernel, is_cpu, warps, source);
}

// Nothing if the driver will not take the binary.
std::optional<cl::Program> from_binary(const cl::Context& context, const cl::Device& device, const std::string& binary,
                                       const std::string& options) {
  try {
    cl::Program program(context, {device}, {{binary.begin(), binary.end()}});
    program.build({device}, options.c_str());
    return program;
  } catch (const cl::Error&) {
    return std::nullopt;
  }
}

Program from_source(const cl::Context& context, const cl::Device& device, const std::string& source,
                    const std::string& options) {
  return checked([&] {
    const cl::Program program(context, source + "\n");  // a driver takes an empty text for a missing one
    const cl_int code = clBuildProgram(program(), 1, &device(), options.c_str(), nullptr, nullptr);
    if (code != CL_SUCCESS && code != CL_BUILD_PROGRAM_FAILURE) throw error_from("clBuildProgram", code);
    return Program{code == CL_SUCCESS ? share<Program::Handle>(program) : nullptr, false,
                   program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device)};
  });
}

void require_within(const Buffer& buffer, size_t offset, size_t size) {
  if (offset > buffer.size || size > buffer.size - offset)
    throw Error(ErrorKind::Argument, "{} bytes at offset {} do not fit in a buffer of {}", size, offset, buffer.size);
}

void require_room(const Device& device, size_t size) {
  if (size <= device.largest_buffer) return;
  throw Error(ErrorKind::Device, "this run needs a buffer of {} MB, and {} allows {} MB", size >> 20, device.name,
              device.largest_buffer >> 20);
}

cl::NDRange to_opencl(const std::vector<size_t>& sizes) {
  if (sizes.empty()) return cl::NullRange;
  if (sizes.size() == 1) return {sizes[0]};
  return sizes.size() == 2 ? cl::NDRange(sizes[0], sizes[1]) : cl::NDRange(sizes[0], sizes[1], sizes[2]);
}

// OpenCL cannot stop a launch, and a handler on a CPU may run for as long as its loop limit lets it.
void wait_unless_cancelled(const Launch& launch, const Context::IsCancelled& is_cancelled) {
  constexpr std::chrono::milliseconds kLook{100};
  constexpr std::chrono::seconds kPatience{5};

  // Wine has no callbacks for events, and polling would take a core from the launch, so a thread does the waiting.
  std::packaged_task<void()> wait([launch] { launch.handle->wait(); });
  const std::future<void> end = wait.get_future();
  std::jthread waiter(std::move(wait));
  for (std::chrono::milliseconds overdue{0}; end.wait_for(kLook) == std::future_status::timeout;) {
    if (is_cancelled()) overdue += kLook;
    if (overdue < kPatience) continue;
    waiter.detach();
    throw Error(ErrorKind::Device, "a handler was still running {} s after the cancel; it may be an endless loop",
                kPatience.count());
  }
}

}  // namespace

Range in_groups(size_t items, size_t group) {
  return {.items = {(items + group - 1) / group * group}, .group = {group}};
}

bool is_cached(const Device& device, const std::filesystem::path& cache_folder, const std::string& source) {
  return !cache_folder.empty() &&
         CacheEntry(cache_folder, device, with_preamble(device, source), build_options(device)).load();
}

void add_to_cache(const Device& device, const std::filesystem::path& cache_folder, const std::string& source) {
  if (!is_cached(device, cache_folder, source)) Context(device, cache_folder, [](const std::string&) {}).build(source);
}

Context::Context(Device device, std::filesystem::path cache_folder, Warn warn, IsCancelled is_cancelled)
    : device_(std::move(device)),
      cache_folder_(std::move(cache_folder)),
      warn_(std::move(warn)),
      is_cancelled_(std::move(is_cancelled)),
      handles_(checked([&] { return std::make_unique<Handles>(opencl_device(device_)); })) {}

Context::~Context() = default;

Program Context::build(const std::string& source, const std::string& options) {
  const std::string all_options = build_options(device_) + (options.empty() ? "" : " " + options);
  const std::string whole = with_preamble(device_, source);
  const CacheEntry entry(cache_folder_, device_, whole, all_options);
  if (const auto binary = cache_folder_.empty() ? std::nullopt : entry.load()) {
    if (auto program = from_binary(handles_->context, handles_->device, *binary, all_options))
      return {share<Program::Handle>(std::move(*program)), true};
  }
  Program program = from_source(handles_->context, handles_->device, whole, all_options);
  if (!program.handle) throw Error(ErrorKind::Device, "the driver could not build SweepCL's kernels:\n{}", program.log);
  try {
    if (!cache_folder_.empty()) {
      const auto binary = checked([&] { return program.handle->getInfo<CL_PROGRAM_BINARIES>().at(0); });
      entry.store(std::string(binary.begin(), binary.end()));
    }
  } catch (const Error& error) {
    warn_(fmt::format("warning: the kernels are not cached: {}", error.what()));
  }
  return program;
}

Program Context::build_once(const std::string& source) {
  const std::scoped_lock lock(handles_->building);
  Program& program = handles_->kept[source];
  if (!program.handle) program = build(source);
  return program;
}

Program Context::compile(const std::string& source, const std::string& options) {
  return from_source(handles_->context, handles_->device, source, "-cl-kernel-arg-info " + options);
}

KernelLimits Context::limits(const Kernel& kernel) const {
  return checked([&] {
    return KernelLimits{kernel.handle->getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(handles_->device),
                        kernel.handle->getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(handles_->device),
                        kernel.handle->getWorkGroupInfo<CL_KERNEL_PRIVATE_MEM_SIZE>(handles_->device)};
  });
}

Buffer Context::allocate(size_t size) {
  size = std::max<size_t>(size, 8);
  require_room(device_, size);
  return checked([&] {
    return Buffer{share<Buffer::Handle>(cl::Buffer(handles_->context, CL_MEM_READ_WRITE, size)), size};
  });
}

Buffer Context::borrow(std::span<std::byte> bytes) {
  require_room(device_, bytes.size());
  return checked([&] {
    const auto release = [queue = handles_->queue](const Buffer::Handle* handle) {
      clFinish(queue());
      delete handle;
    };
    cl::Buffer made(handles_->context, CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, bytes.size(), bytes.data());
    return Buffer{{new Buffer::Handle{std::move(made)}, release}, bytes.size()};
  });
}

void Context::ensure(Buffer& buffer, size_t size) {
  if (buffer.handle && buffer.size >= size) return;
  buffer = {};
  buffer = allocate(size);
}

void Context::zero(const Buffer& buffer, size_t size) {
  require_within(buffer, 0, size);

  // NVIDIA's driver counts a fill's offset, in copies of its pattern, in 31 bits, and goes astray beyond them. So the
  // pattern is wide, and what is too short or too far for it is written.
  constexpr size_t kLargestPart = size_t{64} << 20, kFurthestFill = sizeof(cl_ulong2) << 31;
  for (size_t from = 0; from < size;) {
    const size_t part = std::min(size - from, kLargestPart), whole = part - part % sizeof(cl_ulong2);
    if (whole > 0 && from + whole < kFurthestFill) {
      checked([&] {
        cl::Event event;
        handles_->queue.enqueueFillBuffer(*buffer.handle, cl_ulong2{}, from, whole, nullptr, &event);
        handles_->watch(std::move(event));
      });
      from += whole;
    } else {
      write_bytes(buffer, std::vector<std::byte>(part), from);
      from += part;
    }
  }
}

void Context::write_bytes(const Buffer& buffer, std::span<const std::byte> bytes, size_t offset) {
  require_within(buffer, offset, bytes.size());
  if (bytes.empty()) return;
  checked(
      [&] { return handles_->queue.enqueueWriteBuffer(*buffer.handle, CL_TRUE, offset, bytes.size(), bytes.data()); });
}

void Context::read_bytes(const Buffer& buffer, std::span<std::byte> bytes, size_t offset) {
  require_within(buffer, offset, bytes.size());
  if (bytes.empty()) return;
  checked([&] {
    handles_->queue.enqueueReadBuffer(*buffer.handle, CL_TRUE, offset, bytes.size(), bytes.data());
    handles_->throw_if_any_failed();
  });
}

void Context::copy(const Buffer& to, size_t to_offset, const Buffer& from, size_t from_offset, size_t size) {
  require_within(to, to_offset, size);
  require_within(from, from_offset, size);
  if (size == 0) return;
  checked([&] {
    cl::Event event;
    handles_->queue.enqueueCopyBuffer(*from.handle, *to.handle, from_offset, to_offset, size, nullptr, &event);
    handles_->watch(std::move(event));
  });
}

Launch Context::start(const Kernel& kernel, const Range& range, std::initializer_list<Argument> arguments) {
  if (std::ranges::count(range.items, 0U) + std::ranges::count(range.group, 0U) > 0)
    throw Error(ErrorKind::Argument, "a launch and its work-groups need a work-item or more in each dimension");
  for (unsigned position = 0; const Argument& argument : arguments) kernel.set(position++, argument);
  return checked([&] {
    const std::scoped_lock lock(handles_->launching);
    cl::Event event;
    handles_->queue.enqueueNDRangeKernel(*kernel.handle, to_opencl(range.offsets), to_opencl(range.items),
                                         to_opencl(range.group), nullptr, &event);
    handles_->queue.flush();
    handles_->watch(event);
    return handles_->last_launch = {share<Launch::Handle>(std::move(event))};
  });
}

Launch Context::start(const Kernel& kernel, size_t items, std::initializer_list<Argument> arguments) {
  return items == 0 ? Launch{} : start(kernel, in_groups(items, group_size()), arguments);
}

double Context::launch(const Kernel& kernel, const Range& range, std::initializer_list<Argument> arguments) {
  const auto begun = std::chrono::steady_clock::now();
  start(kernel, range, arguments);
  finish();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - begun).count();
}

double Context::launch(const Kernel& kernel, size_t items, std::initializer_list<Argument> arguments) {
  return items == 0 ? 0 : launch(kernel, in_groups(items, group_size()), arguments);
}

Launch Context::last_launch() const {
  const std::scoped_lock lock(handles_->launching);
  return handles_->last_launch;
}

void Context::finish() {
  if (const Launch last = last_launch(); is_cancelled_ && is_cpu() && last.handle)
    wait_unless_cancelled(last, is_cancelled_);
  checked([&] {
    handles_->queue.finish();
    handles_->throw_if_any_failed();
  });
}

}  // namespace sweepcl::compute
