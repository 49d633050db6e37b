// With --device auto a sweep starts on the CPU, which is ready soonest, and keeps the other devices in reserve. What an
// EA costs on each cannot be foreseen, so they are called up by the CPU's measured speed, and then earn their share.
// If the CPU must first build its kernels, a large sweep starts on whichever device has its own first.
#include "run/sweep_devices.hpp"

#include <algorithm>

#include "run/batch_runner.hpp"
#include "run/build_effort.hpp"
#include "run/side_builds.hpp"
#include "sweep/work_queue.hpp"

namespace sweepcl {
namespace {

// A GPU is called up if the others need longer than this. It is a little more than opening one takes, or about half of
// a build.
constexpr double kSecondsWorthOpening = 0.5, kSecondsWorthBuilding = 6;

// A GPU that has few passes at a time gains less, if anything, so it waits for so many times as much work.
constexpr double kDoubtOfIdleGpu = 4;

// On one core, for the slowest public EAs. Until the CPU has built its kernels, any EA may be one of those.
constexpr double kSlowTickSeconds = 1e-7;

bool is_cpu_device(const compute::Device& device) { return device.kind == compute::DeviceKind::Cpu; }

bool has_cpu_and_gpu(const std::vector<compute::Device>& devices) {
  return std::ranges::any_of(devices, is_cpu_device) && !std::ranges::all_of(devices, is_cpu_device);
}

// The CPU's seconds that count towards calling this GPU up. See `Backlog`.
double seconds_at_stake(const Backlog& backlog, const compute::Device& gpu, const DeviceOptions& options) {
  if (backlog.passes < gpu.compute_units) return 0;
  return backlog.seconds / (WorkQueue::is_mostly_idle(lanes_of(gpu, options), backlog.at_hand) ? kDoubtOfIdleGpu : 1);
}

Backlog slow_backlog(const Setup& setup, const Workload& workload, const compute::Device& cpu,
                     const DeviceOptions& options) {
  const std::int64_t passes = setup.search ? setup.search->passes : setup.grid.size();
  const double threads = within_threads(cpu, options).compute_units;
  return {.at_hand = setup.search && setup.search->is_genetic ? setup.search->population : passes,
          .passes = passes,
          .seconds = workload.lanes * workload.expected_steps() * kSlowTickSeconds / threads};
}

class ReserveWorker : public Worker {
 public:
  ReserveWorker(std::shared_ptr<const Setup> setup, DeviceOptions options, compute::Device device, Monitor& monitor)
      : setup_(std::move(setup)), options_(std::move(options)), device_(std::move(device)), monitor_(monitor) {}

  [[nodiscard]] bool is_in_reserve() const override { return !worker_; }

  void call_up_if_needed(const Backlog& backlog) override {
    const double seconds = seconds_at_stake(backlog, device_, options_);
    if (seconds < kSecondsWorthOpening || (seconds < kSecondsWorthBuilding && must_build())) return;
    monitor_.note(fmt::format("device: {} joins in, with {} passes to go", device_.description(), backlog.passes));
    worker_ = device_worker(setup_, options_, device_);
  }

  void give(Assignment assignment) override { worker_->give(std::move(assignment)); }
  void tighten(const Selection& selection) override { worker_->tighten(selection); }
  std::optional<WorkerReport> poll() override { return worker_ ? worker_->poll() : std::nullopt; }
  [[nodiscard]] double passes_underway() const override { return worker_ ? worker_->passes_underway() : 0; }

 private:
  bool must_build() {
    if (!must_build_) must_build_ = !compute::is_cached(device_, options_.cache, setup_->program.source);
    return *must_build_;
  }

  std::shared_ptr<const Setup> setup_;
  DeviceOptions options_;
  compute::Device device_;
  Monitor& monitor_;
  std::optional<bool> must_build_;
  std::unique_ptr<Worker> worker_;
};

Workers cpu_and_reserves(const std::shared_ptr<const Setup>& setup, const DeviceOptions& options, Monitor& monitor) {
  const compute::Device cpu = choose_side_device(options, workload_of(*setup));
  monitor.note("device: " + cpu.description());
  Workers workers;
  workers.push_back(device_worker(setup, options, cpu));
  for (const compute::Device& device : all_sweep_devices()) {
    if (is_cpu_device(device)) continue;
    if (setup->early_builds->has_any_for(device)) {
      monitor.note("device: " + device.description());
      workers.push_back(device_worker(setup, options, device));
    } else {
      workers.push_back(std::make_unique<ReserveWorker>(setup, options, device, monitor));
    }
  }
  return workers;
}

Workers every_device(const std::shared_ptr<const Setup>& setup, const DeviceOptions& options, Monitor& monitor) {
  Workers workers;
  const std::vector<compute::Device> devices = all_sweep_devices();
  const auto others = std::ssize(devices) - std::ranges::count_if(devices, is_cpu_device);
  for (const compute::Device& device : devices) {
    // The CPU leaves a core for each GPU's thread and one for the pool. A GPU is idle while its thread waits for a
    // core, which loses more passes than that core would run.
    DeviceOptions own = options;
    if (is_cpu_device(device) && others > 0 && !options.threads)
      own.threads = static_cast<int>(std::max<std::ptrdiff_t>(device.compute_units - others - 1, 1));
    monitor.note("device: " + device.description());
    workers.push_back(device_worker(setup, own, device));
  }
  return workers;
}

}  // namespace

std::vector<compute::Device> all_sweep_devices() {
  std::vector<compute::Device> devices = compute::list_devices();
  compute::choose_device(devices, "auto");  // throws if no device will do, and says what to install
  std::erase_if(devices, [](const compute::Device& device) { return !device.has_fp64; });

  // Two CPU drivers would compete for the same cores, so only the first is used.
  const auto cpu = std::ranges::find_if(devices, is_cpu_device);
  const std::string platform = cpu != devices.end() ? cpu->platform : "";
  std::erase_if(devices,
                [&](const compute::Device& device) { return is_cpu_device(device) && device.platform != platform; });
  return devices;
}

void start_early_builds(Setup& setup, const Workload& workload, const DeviceOptions& options) try {
  if (options.cache.empty() || (options.wanted != "auto" && !options.wants_all())) return;
  std::vector<compute::Device> devices = all_sweep_devices();
  if (!has_cpu_and_gpu(devices)) return;
  const compute::Device cpu = choose_side_device(options, workload);
  const Backlog backlog = slow_backlog(setup, workload, cpu, options);
  std::erase_if(devices, [&](const compute::Device& device) {
    return is_cpu_device(device) || seconds_at_stake(backlog, device, options) < kSecondsWorthBuilding;
  });
  const auto effort_on = [&](const compute::Device& device) {
    return build_effort_for(setup, workload, device, options.cache);
  };
  if (devices.empty() || compute::is_cached(cpu, options.cache, main_source(setup.program, effort_on(cpu)))) return;

  devices.insert(devices.begin(), cpu);
  const auto builds = std::make_shared<EarlyBuilds>();
  for (const compute::Device& device : devices) {
    const BuildEffort effort = effort_on(device);
    std::vector<std::string> sides;
    for (const SourceMaker& make_source : side_sources(setup.program, effort)) sides.push_back(make_source());
    builds->start(device, options.cache, main_source(setup.program, effort), std::move(sides));
  }
  setup.early_builds = builds;
} catch (const Error&) {
  return;  // it is met again when a device is needed, and a finished checkpoint needs none
}

Workers device_workers(const std::shared_ptr<const Setup>& setup, const DeviceOptions& options, Monitor& monitor) {
  if (options.wants_all()) return every_device(setup, options, monitor);
  if (options.wanted == "auto" && has_cpu_and_gpu(all_sweep_devices()))
    return cpu_and_reserves(setup, options, monitor);
  Workers workers;
  workers.push_back(device_worker(setup, options, choose_job_device(options, workload_of(*setup), monitor)));
  return workers;
}

}  // namespace sweepcl
