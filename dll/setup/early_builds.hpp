// Builds kernels for a device before any work needs them. They are passed on through the kernel cache.
#pragma once

#include <future>
#include <map>

#include "compute/device.hpp"

namespace sweepcl {

class EarlyBuilds {
 public:
  EarlyBuilds() = default;
  EarlyBuilds(const EarlyBuilds&) = delete;
  EarlyBuilds& operator=(const EarlyBuilds&) = delete;

  // Waits for nothing, since a driver's compiler takes seconds and cannot be stopped.
  ~EarlyBuilds();

  // Each build has a thread of its own. An error is dropped, and met again if the program is ever needed.
  void start(const compute::Device& device, const std::filesystem::path& cache_folder, std::string source);

  [[nodiscard]] bool has_any_for(const compute::Device& device) const { return ends_.contains(device.index); }
  void wait_for(const compute::Device& device) const;

 private:
  std::multimap<int, std::shared_future<void>> ends_;  // by the device's index
};

}  // namespace sweepcl
