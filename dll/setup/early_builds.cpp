// Starts a detached thread for each device.
#include "setup/early_builds.hpp"

#include <algorithm>
#include <thread>

#include "compute/context.hpp"
#include "support/platform.hpp"

namespace sweepcl {
namespace {

// Drivers take programs through their first stage in turn. The main source needs longest after that stage, so it gets a
// head start: its context is open while the others have yet to open theirs.
bool build_all(const compute::Device& device, const std::filesystem::path& cache_folder, const std::string& main_source,
               const std::vector<std::string>& side_sources) try {
  std::optional<compute::Context> context;
  if (!compute::is_cached(device, cache_folder, main_source))
    context.emplace(device, cache_folder, [](const std::string&) {});
  std::vector<std::future<void>> side_builds;
  side_builds.reserve(side_sources.size());
  for (const std::string& source : side_sources)
    side_builds.push_back(std::async(std::launch::async, compute::add_to_cache, device, cache_folder, source));
  if (context) context->build(main_source);
  return true;
} catch (const std::exception&) {
  return false;
}

}  // namespace

bool EarlyBuilds::Build::is_running() const {
  return has_succeeded.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

EarlyBuilds::~EarlyBuilds() {
  if (std::ranges::any_of(builds_, &Build::is_running)) platform::abandon_thread();
}

void EarlyBuilds::start(const compute::Device& device, const std::filesystem::path& cache_folder,
                        std::string main_source, std::vector<std::string> side_sources) {
  const auto build = std::make_shared<std::packaged_task<bool()>>(
      std::bind_front(build_all, device, cache_folder, std::move(main_source), std::move(side_sources)));
  std::shared_future<bool> has_succeeded = build->get_future();
  platform::start_thread([build] { (*build)(); });
  builds_.push_back({device, std::move(has_succeeded)});
}

bool EarlyBuilds::has_any_for(const compute::Device& device) const {
  return std::ranges::any_of(builds_, [&](const Build& build) { return build.device.index == device.index; });
}

void EarlyBuilds::wait_for(const compute::Device& device) const {
  for (const Build& build : builds_) {
    if (build.device.index == device.index) build.has_succeeded.wait();
  }
}

std::optional<compute::Device> EarlyBuilds::first_built(const Monitor& monitor) const {
  constexpr std::chrono::milliseconds kLook{10};
  while (true) {
    const bool have_all_ended = std::ranges::none_of(builds_, &Build::is_running);
    for (const Build& build : builds_) {
      if (!build.is_running() && build.has_succeeded.get()) return build.device;
    }
    if (have_all_ended) return std::nullopt;
    monitor.throw_if_cancelled();
    std::this_thread::sleep_for(kLook);
  }
}

}  // namespace sweepcl
