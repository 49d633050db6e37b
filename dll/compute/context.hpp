// One device at work: its buffers, programs and launches. Every call waits until it is done.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <variant>

#include "compute/device.hpp"

namespace sweepcl::compute {

// Copies of these refer to the same object on the device.
struct Buffer {
  struct Handle;
  std::shared_ptr<Handle> handle;
  size_t size = 0;
};

struct Kernel {
  struct Handle;
  std::shared_ptr<Handle> handle;
};

struct Program {
  struct Handle;
  std::shared_ptr<Handle> handle;
  bool was_cached = false;

  [[nodiscard]] Kernel kernel(const char* name) const;
};

// A buffer, or the bytes of a value.
using Argument = std::variant<Buffer, std::span<const std::byte>>;

template <typename Value>
Argument by_value(const Value& value) {
  return std::as_bytes(std::span<const Value>(&value, 1));
}

class Context {
 public:
  using Warn = std::function<void(std::string)>;

  // An empty `cache_folder` turns the cache off.
  Context(Device device, std::filesystem::path cache_folder, Warn warn);
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context();

  [[nodiscard]] const Device& device() const { return device_; }
  [[nodiscard]] bool is_cpu() const { return device_.kind == DeviceKind::Cpu; }

  // The source marks its kernels KERNEL, which fixes their work-group size, and may test IS_CPU.
  Program build(const std::string& source);

  Buffer allocate(size_t size);

  // Replaces the buffer with a larger one if need be, losing its contents.
  void ensure(Buffer& buffer, size_t size);
  void zero(const Buffer& buffer, size_t size);

  template <typename Value>
  void write(Buffer& buffer, std::span<const Value> values) {
    ensure(buffer, values.size_bytes());
    write_bytes(buffer, std::as_bytes(values));
  }

  template <typename Value>
  Buffer upload(const std::vector<Value>& values) {
    Buffer buffer;
    write(buffer, std::span(values));
    return buffer;
  }

  template <typename Value>
  void read(const Buffer& buffer, std::span<Value> values, size_t first = 0) {
    read_bytes(buffer, std::as_writable_bytes(values), first * sizeof(Value));
  }

  // Runs at least `items` work-items, and returns the seconds that they took.
  double launch(const Kernel& kernel, size_t items, std::initializer_list<Argument> arguments);

 private:
  struct Handles;

  void write_bytes(const Buffer& buffer, std::span<const std::byte> bytes);
  void read_bytes(const Buffer& buffer, std::span<std::byte> bytes, size_t offset);

  // A CPU runs a group's work-items one after another on one stack, so larger groups gain it nothing.
  [[nodiscard]] size_t group_size() const { return is_cpu() ? 1 : 64; }

  Device device_;
  std::filesystem::path cache_folder_;
  Warn warn_;
  std::unique_ptr<Handles> handles_;
};

}  // namespace sweepcl::compute
