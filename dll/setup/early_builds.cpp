// Starts a detached thread for each build.
#include "setup/early_builds.hpp"

#include <algorithm>

#include "compute/context.hpp"
#include "support/platform.hpp"

namespace sweepcl {

EarlyBuilds::~EarlyBuilds() {
  const auto is_running = [](const auto& end) {
    return end.second.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
  };
  if (std::ranges::any_of(ends_, is_running)) platform::abandon_thread();
}

void EarlyBuilds::start(const compute::Device& device, const std::filesystem::path& cache_folder, std::string source) {
  const auto build = std::make_shared<std::packaged_task<void()>>(
      [device, cache_folder, source = std::move(source)] { compute::add_to_cache(device, cache_folder, source); });
  std::shared_future<void> end = build->get_future();
  platform::start_thread([build] { (*build)(); });
  ends_.emplace(device.index, std::move(end));
}

void EarlyBuilds::wait_for(const compute::Device& device) const {
  for (const auto& [index, end] : ends_) {
    if (index == device.index) end.wait();
  }
}

}  // namespace sweepcl
