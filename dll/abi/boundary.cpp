// The C boundary's shared parts, and the exports for errors and the version.
#include "abi/boundary.hpp"

#include <algorithm>
#include <array>

namespace sweepcl::abi {
namespace {

// A plain array: recording an error must not fail, and must leave no destructor for the thread to run.
thread_local std::array<char, 16384> last_error{};

scl_status record(scl_status status, std::string_view prefix, std::string_view message) noexcept {
  char* end = std::ranges::copy(prefix, last_error.data()).out;
  *std::ranges::copy(message.substr(0, last_error.size() - prefix.size() - 1), end).out = '\0';
  return status;
}

static_assert(static_cast<int>(ErrorKind::Argument) + 1 == SCL_ERROR_ARGUMENT &&
              static_cast<int>(ErrorKind::Memory) + 1 == SCL_ERROR_MEMORY);

}  // namespace

scl_status status_of_exception() noexcept {
  try {
    throw;
  } catch (const Error& error) {
    return record(static_cast<scl_status>(error.kind()) + 1, "", error.what());
  } catch (const std::bad_alloc&) {
    return record(SCL_ERROR_MEMORY, "", "the computer is out of memory");
  } catch (const std::exception& error) {
    return record(SCL_ERROR_INTERNAL, "a fault in SweepCL: ", error.what());
  } catch (...) {
    return record(SCL_ERROR_INTERNAL, "", "a fault in SweepCL or the OpenCL driver");
  }
}

size_t checked_size(int64_t size, std::string_view name) {
  if (size < 0) throw Error(ErrorKind::Argument, "the argument '{}' is negative: {}", name, size);
  return static_cast<size_t>(size);
}

size_t checked_index(int64_t index, size_t size, std::string_view what) {
  if (index < 0 || static_cast<size_t>(index) >= size)
    throw Error(ErrorKind::Argument, "there is no {} {}; there are {}", what, index, size);
  return static_cast<size_t>(index);
}

void give_text(std::string_view value, char* text, int64_t capacity, int64_t* length) {
  if (length != nullptr) *length = std::ssize(value);
  if (capacity == 0) return;
  if (capacity > 0) *required(text, "text") = '\0';
  if (capacity <= std::ssize(value))
    throw Error(ErrorKind::Argument, "the text needs {} bytes, and the buffer has {}", value.size() + 1, capacity);
  *std::ranges::copy(value, text).out = '\0';
}

Error unknown_property(std::string_view name) { return {ErrorKind::Argument, "there is no property '{}'", name}; }

}  // namespace sweepcl::abi

using namespace sweepcl::abi;

scl_status scl_version(char* text, int64_t capacity, int64_t* length) {
  return guarded([&] { give_text(SCL_VERSION_TEXT, text, capacity, length); });
}

scl_status scl_last_error(char* text, int64_t capacity, int64_t* length) {
  const auto message = last_error;
  const scl_status status = guarded([&] { give_text(message.data(), text, capacity, length); });
  last_error = message;  // a caller whose buffer was too small can ask again
  return status;
}
