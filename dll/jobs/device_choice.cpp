// Chooses and opens a job's device.
#include "jobs/device_choice.hpp"

#include "compute/kernel_cache.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace sweepcl {

SettingGroup device_settings() {
  static constexpr auto kSettings = std::to_array<SettingInfo>({
      {"device", "cpu|gpu|auto|all|N", false,
       "Where to run; all shares a sweep among the devices; default: auto, the fastest for this job"},
      {"threads", "N", false, "The most threads that a CPU device may use; default: one for each core"},
      {"cache", "DIR", false, "Where built kernels are kept; default: $SWEEPCL_CACHE or the user's cache folder"},
  });
  return {"Device", kSettings};
}

compute::Device choose_job_device(const Settings& settings, const Workload& /*workload*/, Monitor& monitor) {
  compute::Device device =
      compute::choose_device(compute::list_devices(), lower_case(settings.text("device").value_or("auto")));
  monitor.note("device: " + device.description());
  return device;
}

std::unique_ptr<compute::Context> open_context(const compute::Device& device, const Settings& settings,
                                               Monitor& monitor) {
  const auto cache = settings.text("cache");
  return std::make_unique<compute::Context>(device, cache ? path_of(*cache) : compute::default_cache_folder(),
                                            [&monitor](const std::string& line) { monitor.note(line); });
}

}  // namespace sweepcl
