// One device at work: its buffers, programs and launches. It does its work in the order given, for any thread.
#pragma once

#include <filesystem>
#include <functional>

#include "compute/device.hpp"
#include "compute/kernel.hpp"

namespace sweepcl::compute {

// Whether `Context::build` would find the source's binary.
bool is_cached(const Device& device, const std::filesystem::path& cache_folder, const std::string& source);

// Builds the source in a context of its own, unless it is in the cache already.
void add_to_cache(const Device& device, const std::filesystem::path& cache_folder, const std::string& source);

// At least so many work-items, in whole groups.
Range in_groups(size_t items, size_t group);

class Context {
 public:
  using Warn = std::function<void(std::string)>;
  using IsCancelled = std::function<bool()>;

  // An empty `cache_folder` turns the cache off.
  Context(Device device, std::filesystem::path cache_folder, Warn warn, IsCancelled is_cancelled = {});
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context();

  [[nodiscard]] const Device& device() const { return device_; }
  [[nodiscard]] bool is_cpu() const { return device_.kind == DeviceKind::Cpu; }

  // One of our own programs, through the cache. The source may test IS_CPU, and marks with KERNEL the kernels that are
  // for `launch`, which fixes their work-group size.
  Program build(const std::string& source, const std::string& options = "");

  // The same, but kept for the context's life, so that asking again costs nothing.
  Program build_once(const std::string& source);

  // A caller's program, exactly as written and never cached, since it may include files. If it does not compile, the
  // result has a log and no handle.
  Program compile(const std::string& source, const std::string& options);

  [[nodiscard]] KernelLimits limits(const Kernel& kernel) const;

  Buffer allocate(size_t size);

  // A buffer over host memory, which a CPU uses in place. Destroying its last copy waits for the context's work.
  Buffer borrow(std::span<std::byte> bytes);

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

  // Offsets and sizes are in bytes, and are checked. Reads and writes wait; `zero` and `copy` do not.
  void write_bytes(const Buffer& buffer, std::span<const std::byte> bytes, size_t offset = 0);
  void read_bytes(const Buffer& buffer, std::span<std::byte> bytes, size_t offset = 0);
  void copy(const Buffer& to, size_t to_offset, const Buffer& from, size_t from_offset, size_t size);

  // Queues a launch, and does not wait. Arguments that are not given stay as they were.
  Launch start(const Kernel& kernel, const Range& range, std::initializer_list<Argument> arguments);

  // The same for a KERNEL, with at least `items` work-items.
  Launch start(const Kernel& kernel, size_t items, std::initializer_list<Argument> arguments);

  // Runs a KERNEL to its end, and returns the seconds that the host waited.
  double launch(const Kernel& kernel, const Range& range, std::initializer_list<Argument> arguments);
  double launch(const Kernel& kernel, size_t items, std::initializer_list<Argument> arguments);

  [[nodiscard]] Launch last_launch() const;

  // Waits for all the work so far. Like a read, it throws if any of that has failed. It also throws if a CPU's launch
  // goes on for seconds after a cancel; the context is then of no more use.
  void finish();

  [[nodiscard]] size_t group_size() const { return device_.group_size(); }

 private:
  struct Handles;

  Device device_;
  std::filesystem::path cache_folder_;
  Warn warn_;
  IsCancelled is_cancelled_;
  std::unique_ptr<Handles> handles_;
};

}  // namespace sweepcl::compute
