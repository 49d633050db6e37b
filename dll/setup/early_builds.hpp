// Builds kernels for several devices at once, before any work needs them. They are passed on through the kernel cache.
#pragma once

#include <future>
#include <optional>
#include <vector>

#include "compute/device.hpp"
#include "settings/monitor.hpp"

namespace sweepcl {

class EarlyBuilds {
 public:
  EarlyBuilds() = default;
  EarlyBuilds(const EarlyBuilds&) = delete;
  EarlyBuilds& operator=(const EarlyBuilds&) = delete;

  // Waits for nothing, since a driver's compiler takes seconds and cannot be stopped.
  ~EarlyBuilds();

  // Each source has a thread of its own. An error is dropped, and met again if the program is ever needed.
  void start(const compute::Device& device, const std::filesystem::path& cache_folder, std::string main_source,
             std::vector<std::string> side_sources);

  [[nodiscard]] bool has_any_for(const compute::Device& device) const;
  void wait_for(const compute::Device& device) const;

  // Waits until some device has its kernels. Returns nothing if none will.
  [[nodiscard]] std::optional<compute::Device> first_built(const Monitor& monitor) const;

 private:
  struct Build {
    compute::Device device;
    std::shared_future<bool> has_succeeded;

    [[nodiscard]] bool is_running() const;
  };

  std::vector<Build> builds_;
};

}  // namespace sweepcl
