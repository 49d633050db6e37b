// With --device auto a sweep starts on the CPU, which is ready soonest, and keeps the other devices in reserve. What an
// EA costs on each cannot be foreseen, so they are called up by the CPU's measured speed, and then earn their share.
#include "run/sweep_devices.hpp"

#include <algorithm>

#include "run/batch_runner.hpp"
#include "sweep/work_queue.hpp"

namespace sweepcl {
namespace {

// A GPU is called up if the others need longer than this. It is a little more than opening one takes, or about half of
// a build.
constexpr double kSecondsWorthOpening = 0.5, kSecondsWorthBuilding = 6;

// A GPU that has few passes at a time gains less, if anything, so it waits for so many times as much work.
constexpr double kDoubtOfIdleGpu = 4;

// On one core, for the median public EA.
constexpr double kUsualTickSeconds = 2e-9;

bool is_cpu_device(const compute::Device& device) { return device.kind == compute::DeviceKind::Cpu; }

class ReserveWorker : public Worker {
 public:
  ReserveWorker(std::shared_ptr<const Setup> setup, DeviceOptions options, compute::Device device,
                double usual_pass_seconds, Monitor& monitor)
      : setup_(std::move(setup)),
        options_(std::move(options)),
        device_(std::move(device)),
        usual_pass_seconds_(usual_pass_seconds),
        monitor_(monitor) {}

  [[nodiscard]] bool is_in_reserve() const override { return !worker_; }

  void call_up_if_needed(const Backlog& backlog) override {
    const bool is_mostly_idle = WorkQueue::is_mostly_idle(lanes_of(device_, options_), backlog.at_hand);
    const double seconds = seconds_for(backlog) / (is_mostly_idle ? kDoubtOfIdleGpu : 1);
    if (seconds < kSecondsWorthOpening || backlog.passes < device_.compute_units) return;
    if (!is_built_) is_built_ = compute::is_cached(device_, options_.cache, setup_->program.source);
    if (!*is_built_ && seconds < kSecondsWorthBuilding) return;
    monitor_.note(fmt::format("device: {} joins in, with {} passes to go", device_.description(), backlog.passes));
    worker_ = device_worker(setup_, options_, device_);
  }

  void give(Assignment assignment) override { worker_->give(std::move(assignment)); }
  void tighten(const Selection& selection) override { worker_->tighten(selection); }
  std::optional<WorkerReport> poll() override { return worker_ ? worker_->poll() : std::nullopt; }
  [[nodiscard]] double passes_underway() const override { return worker_ ? worker_->passes_underway() : 0; }

 private:
  // A CPU that is slow to show its speed is building its kernels. A GPU's build for a long job need not wait for that.
  [[nodiscard]] double seconds_for(const Backlog& backlog) const {
    if (backlog.is_timed || backlog.seconds < kSecondsWorthOpening) return backlog.seconds;
    return std::max(backlog.seconds, usual_pass_seconds_ * static_cast<double>(backlog.passes));
  }

  std::shared_ptr<const Setup> setup_;
  DeviceOptions options_;
  compute::Device device_;
  double usual_pass_seconds_;  // on the CPU
  Monitor& monitor_;
  std::optional<bool> is_built_;
  std::unique_ptr<Worker> worker_;
};

Workers cpu_and_reserves(const std::shared_ptr<const Setup>& setup, const DeviceOptions& options, Monitor& monitor) {
  const Workload workload = workload_of(*setup);
  const compute::Device cpu = choose_side_device(options, workload);
  const double pass_seconds = workload.steps * kUsualTickSeconds / cpu.compute_units;
  monitor.note("device: " + cpu.description());
  Workers workers;
  workers.push_back(device_worker(setup, options, cpu));
  for (const compute::Device& device : all_sweep_devices()) {
    if (!is_cpu_device(device))
      workers.push_back(std::make_unique<ReserveWorker>(setup, options, device, pass_seconds, monitor));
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

Workers device_workers(const std::shared_ptr<const Setup>& setup, const DeviceOptions& options, Monitor& monitor) {
  if (options.wants_all()) return every_device(setup, options, monitor);
  if (options.wanted == "auto") {
    const std::vector<compute::Device> devices = all_sweep_devices();
    if (std::ranges::any_of(devices, is_cpu_device) && !std::ranges::all_of(devices, is_cpu_device))
      return cpu_and_reserves(setup, options, monitor);
  }
  Workers workers;
  workers.push_back(device_worker(setup, options, choose_job_device(options, workload_of(*setup), monitor)));
  return workers;
}

}  // namespace sweepcl
