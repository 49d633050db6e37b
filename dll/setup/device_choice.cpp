// Chooses and opens a job's device.
#include "setup/device_choice.hpp"

#include <algorithm>

#include "compute/kernel_cache.hpp"
#include "support/text.hpp"

namespace sweepcl {
namespace {

// Devices are not measured for a job that the CPU is expected to finish within this time, since measuring takes longer
// than a better choice would save.
constexpr double kSmallJobSeconds = 2;

// The time to build the kernels, for each kind of work. It is much the same with any driver, so it decides the choice
// only when some devices have the kernels in the cache and others do not.
constexpr std::array<double, Workload::kKinds> kBuildSeconds = {5, 2, 1.5, 2};

struct Candidate {
  compute::Device device;
  double share = 1;  // the part of the device's compute units that the job may use
  std::optional<DeviceCosts> measured{};
  bool must_build = false;

  [[nodiscard]] DeviceCosts costs() const { return measured.value_or(typical_costs(device)); }
  [[nodiscard]] double running(const Workload& workload) const { return costs().seconds_for(workload, share); }
  [[nodiscard]] double starting(const Workload& workload) const {
    return costs().opening + (must_build ? kBuildSeconds.at(workload.kind) : 0);
  }
};

// Measures the devices that have no stored costs. One that cannot be opened is dropped, unless no other is left.
void measure_the_rest(std::vector<Candidate>& candidates, const std::filesystem::path& folder, Monitor& monitor) {
  for (size_t i = candidates.size(); i-- > 0;) {
    Candidate& candidate = candidates[i];
    if (candidate.measured) continue;
    monitor.throw_if_cancelled();
    try {
      store_costs(candidate.device, candidate.measured.emplace(measure_costs(candidate.device, folder)), folder);
    } catch (const std::exception& error) {
      monitor.note(fmt::format("warning: measuring device {}: {}", candidate.device.index, error.what()));
      if (!candidate.measured && candidates.size() > 1) candidates.erase(candidates.begin() + static_cast<int>(i));
    }
  }
}

}  // namespace

compute::Device within_threads(const compute::Device& device, const DeviceOptions& options) {
  return options.threads ? compute::with_threads(device, *options.threads) : device;
}

compute::Device fastest_device(const std::vector<compute::Device>& devices, const DeviceOptions& options,
                               const Workload& workload, Monitor& monitor) {
  if (std::ranges::count(devices, true, &compute::Device::has_fp64) < 2) {
    compute::Device only = compute::choose_device(devices, "auto");
    monitor.note(fmt::format("device: {}, the only one with double precision", only.description()));
    return only;
  }

  const std::filesystem::path& folder = options.cache;
  std::vector<Candidate> candidates;
  for (const compute::Device& device : devices) {
    if (!device.has_fp64) continue;
    const double units = within_threads(device, options).compute_units;
    candidates.push_back(
        {device, units / device.compute_units, load_costs(device, folder),
         !workload.source.empty() && !compute::is_cached(device, folder, std::string(workload.source))});
  }
  const bool is_small = std::ranges::any_of(candidates, [&](const Candidate& each) {
    return each.device.kind == compute::DeviceKind::Cpu && each.running(workload) < kSmallJobSeconds;
  });
  if (!is_small) measure_the_rest(candidates, folder, monitor);

  std::ranges::stable_sort(candidates, {},
                           [&](const Candidate& each) { return each.starting(workload) + each.running(workload); });
  std::vector<std::string> reasons;
  reasons.reserve(candidates.size());
  for (const Candidate& each : candidates) {
    reasons.push_back(fmt::format("{} {} needs about {:.2f} s to {} and {:.2f} s to run, by {} figures",
                                  each.device.kind_name(), each.device.index, each.starting(workload),
                                  each.must_build ? "build" : "start", each.running(workload),
                                  each.measured ? "measured" : "typical"));
  }
  monitor.note(fmt::format("device: {}, the fastest for this job: {}", candidates[0].device.description(),
                           joined(reasons, "; ")));
  return candidates[0].device;
}

compute::Device choose_job_device(const DeviceOptions& options, const Workload& workload, Monitor& monitor) {
  const std::string& wanted = options.wanted;
  if (options.wants_all())
    throw Error(ErrorKind::Argument, "this command runs on one device, so --device cannot be all");
  if (wanted == "auto") return fastest_device(compute::list_devices(), options, workload, monitor);
  compute::Device device = compute::choose_device(compute::list_devices(), wanted);
  monitor.note("device: " + device.description());
  return device;
}

compute::Device choose_side_device(DeviceOptions options, const Workload& workload) {
  if (options.wants_all()) options.wanted = "auto";
  std::vector<compute::Device> cpus = compute::list_devices();
  std::erase_if(cpus,
                [](const compute::Device& each) { return each.kind != compute::DeviceKind::Cpu || !each.has_fp64; });
  Monitor unheard;
  if (options.wanted == "auto" && !cpus.empty()) return fastest_device(cpus, options, workload, unheard);
  return choose_job_device(options, workload, unheard);
}

std::unique_ptr<compute::Context> open_context(const compute::Device& device, const DeviceOptions& options,
                                               Monitor& monitor) {
  compute::Device limited = within_threads(device, options);
  limited.longest_launch = options.longest_launch;
  return std::make_unique<compute::Context>(
      std::move(limited), options.cache, [&monitor](const std::string& line) { monitor.note(line); },
      [&monitor] { return monitor.is_cancelled || monitor.is_abandoned; });
}

}  // namespace sweepcl
