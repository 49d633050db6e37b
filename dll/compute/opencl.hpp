// The OpenCL bindings, for this folder's .cpp files alone.
#pragma once

#include "compute/late_binding.hpp"

#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_ENABLE_EXCEPTIONS
#include <CL/opencl.hpp>

#include "compute/device.hpp"
#include "compute/kernel.hpp"

namespace sweepcl::compute {

struct Buffer::Handle : cl::Buffer {};
struct Kernel::Handle : cl::Kernel {};
struct Program::Handle : cl::Program {};
struct Launch::Handle : cl::Event {};

template <typename Handle, typename Object>
std::shared_ptr<Handle> share(Object object) {
  return std::make_shared<Handle>(Handle{std::move(object)});
}

// Every device of every platform, in the order of `list_devices`.
std::vector<cl::Device> opencl_devices();

// The device, or as much of it as its `compute_units` says.
cl::Device opencl_device(const Device& device);

// Our error for what an OpenCL function returned.
Error error_from(std::string_view function, cl_int code);

// Runs `action`, turning OpenCL's exception into ours.
template <typename Action>
auto checked(const Action& action) {
  try {
    return action();
  } catch (const cl::Error& error) {
    throw error_from(error.what(), error.err());
  }
}

}  // namespace sweepcl::compute
