// What every export does at the C boundary: check arguments, and turn exceptions into statuses.
#pragma once

#include <string_view>

#include "support/error.hpp"
#include "sweepcl.h"

namespace sweepcl::abi {

// Records the exception in flight as this thread's last error.
scl_status status_of_exception() noexcept;

template <typename Action>
scl_status guarded(const Action& action) noexcept {
  try {
    action();
    return SCL_OK;
  } catch (...) {
    return status_of_exception();
  }
}

template <typename Value>
Value* required(Value* pointer, std::string_view name) {
  if (pointer == nullptr) throw Error(ErrorKind::Argument, "the argument '{}' is null", name);
  return pointer;
}

size_t checked_index(int64_t index, size_t size, std::string_view what);
void give_text(std::string_view value, char* text, int64_t capacity, int64_t* length);
Error unknown_property(std::string_view name);

}  // namespace sweepcl::abi
