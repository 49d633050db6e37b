// Buffers, programs and launches on one device.
#include "compute/context.hpp"

#include <chrono>

#include "compute/kernel_cache.hpp"
#include "compute/opencl.hpp"

namespace sweepcl::compute {

struct Buffer::Handle : cl::Buffer {};
struct Kernel::Handle : cl::Kernel {};
struct Program::Handle : cl::Program {};

struct Context::Handles {
  explicit Handles(cl::Device chosen) : device(std::move(chosen)) {}

  cl::Device device;
  cl::Context context{device};
  cl::CommandQueue queue{context, device};
};

namespace {

constexpr const char* kBuildOptions = "-cl-std=CL1.2 -w";

// Nothing if the driver will not take the binary.
std::optional<cl::Program> from_binary(const cl::Context& context, const cl::Device& device,
                                       const std::string& binary) {
  try {
    cl::Program program(context, {device}, {{binary.begin(), binary.end()}});
    program.build({device}, kBuildOptions);
    return program;
  } catch (const cl::Error&) {
    return std::nullopt;
  }
}

cl::Program from_source(const cl::Context& context, const cl::Device& device, const std::string& source) {
  cl::Program program(context, source);
  try {
    program.build({device}, kBuildOptions);
  } catch (const cl::BuildError&) {
    throw Error(ErrorKind::Device, "the driver could not build SweepCL's kernels:\n{}",
                program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device));
  }
  return program;
}

template <typename Handle, typename Object>
std::shared_ptr<Handle> share(Object object) {
  return std::make_shared<Handle>(Handle{std::move(object)});
}

}  // namespace

Kernel Program::kernel(const char* name) const {
  return checked([&] { return Kernel{share<Kernel::Handle>(cl::Kernel(*handle, name))}; });
}

Context::Context(Device device, std::filesystem::path cache_folder, Warn warn)
    : device_(std::move(device)), cache_folder_(std::move(cache_folder)), warn_(std::move(warn)), handles_(checked([&] {
        return std::make_unique<Handles>(opencl_devices().at(static_cast<size_t>(device_.index)));
      })) {}

Context::~Context() = default;

Program Context::build(const std::string& source) {
  const std::string whole =
      fmt::format("#define KERNEL __kernel __attribute__((reqd_work_group_size({}, 1, 1)))\n#define IS_CPU {:d}\n{}",
                  group_size(), is_cpu(), source);
  const CacheEntry entry(cache_folder_, device_, whole, kBuildOptions);
  if (const auto binary = cache_folder_.empty() ? std::nullopt : entry.load()) {
    if (auto program = from_binary(handles_->context, handles_->device, *binary))
      return {share<Program::Handle>(std::move(*program)), true};
  }
  const cl::Program program = checked([&] { return from_source(handles_->context, handles_->device, whole); });
  try {
    if (!cache_folder_.empty()) {
      const auto binary = checked([&] { return program.getInfo<CL_PROGRAM_BINARIES>().at(0); });
      entry.store(std::string(binary.begin(), binary.end()));
    }
  } catch (const Error& error) {
    warn_(fmt::format("warning: the kernels are not cached: {}", error.what()));
  }
  return {share<Program::Handle>(program), false};
}

Buffer Context::allocate(size_t size) {
  size = std::max<size_t>(size, 8);
  if (size > device_.largest_buffer) {
    throw Error(ErrorKind::Device, "this run needs a buffer of {} MB, and {} allows {} MB", size >> 20, device_.name,
                device_.largest_buffer >> 20);
  }
  return checked([&] {
    return Buffer{share<Buffer::Handle>(cl::Buffer(handles_->context, CL_MEM_READ_WRITE, size)), size};
  });
}

void Context::ensure(Buffer& buffer, size_t size) {
  if (buffer.handle && buffer.size >= size) return;
  buffer = {};
  buffer = allocate(size);
}

void Context::zero(const Buffer& buffer, size_t size) {
  if (size > 0) checked([&] { return handles_->queue.enqueueFillBuffer(*buffer.handle, cl_ulong{0}, 0, size); });
}

void Context::write_bytes(const Buffer& buffer, std::span<const std::byte> bytes) {
  if (!bytes.empty())
    checked([&] { return handles_->queue.enqueueWriteBuffer(*buffer.handle, CL_TRUE, 0, bytes.size(), bytes.data()); });
}

void Context::read_bytes(const Buffer& buffer, std::span<std::byte> bytes, size_t offset) {
  if (!bytes.empty())
    checked(
        [&] { return handles_->queue.enqueueReadBuffer(*buffer.handle, CL_TRUE, offset, bytes.size(), bytes.data()); });
}

double Context::launch(const Kernel& kernel, size_t items, std::initializer_list<Argument> arguments) {
  return checked([&] {
    cl_uint position = 0;
    for (const Argument& argument : arguments) {
      if (const auto* bytes = std::get_if<std::span<const std::byte>>(&argument)) {
        kernel.handle->setArg(position++, bytes->size(), bytes->data());
      } else {
        kernel.handle->setArg<cl::Buffer>(position++, *std::get<Buffer>(argument).handle);
      }
    }
    const size_t group = group_size();
    const auto start = std::chrono::steady_clock::now();
    handles_->queue.enqueueNDRangeKernel(*kernel.handle, cl::NullRange, (items + group - 1) / group * group, group);
    handles_->queue.finish();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  });
}

}  // namespace sweepcl::compute
