// Kernels' arguments, and waiting for launches.
#include "compute/kernel.hpp"

#include <thread>

#include "compute/opencl.hpp"

namespace sweepcl::compute {

void Kernel::set(unsigned position, const Argument& argument) const {
  checked([&] {
    if (const auto* buffer = std::get_if<Buffer>(&argument))
      return handle->setArg<cl::Buffer>(position, *buffer->handle);
    if (const auto* local = std::get_if<LocalMemory>(&argument)) return handle->setArg(position, local->size, nullptr);
    const auto bytes = std::get<std::span<const std::byte>>(argument);
    return handle->setArg(position, bytes.size(), bytes.data());
  });
}

std::vector<Parameter> Kernel::parameters() const {
  return checked([&] {
    std::vector<Parameter> kinds(handle->getInfo<CL_KERNEL_NUM_ARGS>(), Parameter::Buffer);
    for (cl_uint position = 0; position < kinds.size(); ++position) {
      const std::string type = handle->getArgInfo<CL_KERNEL_ARG_TYPE_NAME>(position);
      if (type == "sampler_t" || (type.starts_with("image") && type.ends_with("_t")))
        throw Error(ErrorKind::Unsupported, "argument {} is a {}; images and samplers are unsupported", position, type);
      const auto space = handle->getArgInfo<CL_KERNEL_ARG_ADDRESS_QUALIFIER>(position);
      if (space == CL_KERNEL_ARG_ADDRESS_PRIVATE) kinds[position] = Parameter::Value;
      if (space == CL_KERNEL_ARG_ADDRESS_LOCAL) kinds[position] = Parameter::LocalMemory;
    }
    return kinds;
  });
}

Kernel Program::kernel(const char* name) const {
  return checked([&] { return Kernel{share<Kernel::Handle>(cl::Kernel(*handle, name))}; });
}

// OpenCL has no wait with a time limit. A sleep can last 15 ms on Windows, so short launches are spun for.
Launch::State Launch::wait_for(std::chrono::milliseconds patience) const {
  constexpr std::chrono::milliseconds kSpin{2};
  if (!handle) return Complete;
  for (const auto start = std::chrono::steady_clock::now();;) {
    const cl_int state = checked([&] { return handle->getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>(); });
    if (state < 0) throw error_from("launch", state);
    const auto waited = std::chrono::steady_clock::now() - start;
    if (state == CL_COMPLETE || waited >= patience) return static_cast<State>(state);
    if (waited < kSpin) {
      std::this_thread::yield();
    } else {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }
}

double Launch::seconds() const {
  if (!handle) return 0;
  return checked([&] {
    handle->wait();
    return 1e-9 * static_cast<double>(handle->getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                                      handle->getProfilingInfo<CL_PROFILING_COMMAND_START>());
  });
}

}  // namespace sweepcl::compute
