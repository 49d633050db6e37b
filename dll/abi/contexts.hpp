// The handles of contexts and buffers, for every export that takes one.
#pragma once

#include "abi/handles.hpp"
#include "compute/context.hpp"

namespace sweepcl::abi {

// A caller's buffer, which keeps its context alive.
struct ContextBuffer {
  std::shared_ptr<compute::Context> context;
  compute::Buffer buffer;
};

constexpr Handles<compute::Context> kContexts("context");
constexpr Handles<ContextBuffer> kBuffers("buffer");

// Throws unless the buffer belongs to that context.
std::shared_ptr<ContextBuffer> buffer_in(const compute::Context& context, std::int64_t handle);

}  // namespace sweepcl::abi
