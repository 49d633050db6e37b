// What every export does at the C boundary: check arguments, and turn exceptions into statuses.
#pragma once

#include <span>
#include <string_view>

#include "support/error.hpp"
#include "sweepcl.h"

namespace sweepcl::abi {

constexpr int64_t kLongestArray = int64_t{1} << 48;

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

// A count or an offset, which must not be negative.
size_t checked_size(int64_t size, std::string_view name);

// A caller's array, which may be null only if it is empty.
template <typename Value>
std::span<Value> array_of(Value* values, int64_t count, std::string_view name) {
  if (count < 0 || count > kLongestArray) throw Error(ErrorKind::Argument, "{} is not a length for '{}'", count, name);
  return {count == 0 ? values : required(values, name), static_cast<size_t>(count)};
}

size_t checked_index(int64_t index, size_t size, std::string_view what);
void give_text(std::string_view value, char* text, int64_t capacity, int64_t* length);
Error unknown_property(std::string_view name);

}  // namespace sweepcl::abi
