// The OpenCL bindings, for this folder's .cpp files alone.
#pragma once

#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_ENABLE_EXCEPTIONS
#include <CL/opencl.hpp>

#include "support/error.hpp"

namespace sweepcl::compute {

// Every device of every platform, in the order of `list_devices`.
std::vector<cl::Device> opencl_devices();

// Runs `action`, turning OpenCL's exception into ours.
template <typename Action>
auto checked(const Action& action) {
  try {
    return action();
  } catch (const cl::Error& error) {
    const cl_int code = error.err();
    const bool is_memory =
        code == CL_MEM_OBJECT_ALLOCATION_FAILURE || code == CL_OUT_OF_HOST_MEMORY || code == CL_INVALID_BUFFER_SIZE;
    throw Error(ErrorKind::Device, "OpenCL's {} failed with code {}{}", error.what(), code,
                is_memory ? ": the device is out of memory" : "");
  }
}

}  // namespace sweepcl::compute
