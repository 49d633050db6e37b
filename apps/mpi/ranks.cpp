// Sends a job to the ranks, and carries assignments and reports between them.
#include "apps/mpi/ranks.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "apps/mpi/messages.hpp"
#include "commands/run_options.hpp"
#include "run/batch_runner.hpp"
#include "run/set_up.hpp"
#include "run/sweep_devices.hpp"
#include "run/sweep_plan.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace sweepcl::mpi {
namespace {

class RemoteWorker : public Worker {
 public:
  explicit RemoteWorker(Channel& channel) : channel_(channel) {}

  void give(Assignment assignment) override { channel_.send(pack(assignment)); }

  std::optional<WorkerReport> poll() override {
    const auto bytes = channel_.receive();
    return bytes ? std::optional(unpack_report(*bytes)) : std::nullopt;
  }

 private:
  Channel& channel_;
};

// Wraps a rank's own worker, and adds the rank's name to its reports. If the worker cannot be started, that failure is
// the only report.
class RankWorker : public Worker {
 public:
  RankWorker(const Place& place, const std::function<std::unique_ptr<Worker>(std::string& notes)>& start)
      : name_(fmt::format("rank {} on {}", place.rank, place.host)) {
    try {
      worker_ = start(notes_);
    } catch (const Error& error) {
      failure_ = {.kind = WorkerReport::Failed, .text = error.what(), .error = error.kind()};
    } catch (const std::bad_alloc&) {
      failure_ = {.kind = WorkerReport::Failed, .text = "out of memory", .error = ErrorKind::Memory};
    }
  }

  void give(Assignment assignment) override {
    if (worker_) worker_->give(std::move(assignment));
  }

  void tighten(const Selection& selection) override {
    if (worker_) worker_->tighten(selection);
  }

  std::optional<WorkerReport> poll() override {
    std::optional<WorkerReport> report = worker_ ? worker_->poll() : std::exchange(failure_, std::nullopt);
    if (!report || report->kind == WorkerReport::Progress) return report;
    report->text = name_ + (report->kind == WorkerReport::Ready ? ", device " : ": ") + report->text;
    report->notes += std::exchange(notes_, {});
    return report;
  }

 private:
  std::string name_, notes_;
  std::unique_ptr<Worker> worker_;
  std::optional<WorkerReport> failure_;
};

// A rank has one device. The ranks of a machine take its devices in turn, and share its cores.
std::unique_ptr<Worker> own_device(const Place& place, const std::shared_ptr<const Setup>& setup, DeviceOptions options,
                                   std::string& notes) {
  const auto is_cpu = [](const compute::Device& device) { return device.kind == compute::DeviceKind::Cpu; };
  const std::string& wanted = options.wanted;
  Monitor unheard;
  std::vector<compute::Device> devices =
      options.wants_all() ? all_sweep_devices() : std::vector{choose_job_device(options, workload_of(*setup), unheard)};
  if ((wanted == "gpu" || wanted == "auto") && !is_cpu(devices[0])) {
    devices = all_sweep_devices();
    std::erase_if(devices, is_cpu);
  }
  std::stable_partition(devices.begin(), devices.end(), std::not_fn(is_cpu));
  const compute::Device& device = devices.at(static_cast<size_t>(place.rank_on_host) % devices.size());
  if (!is_cpu(device)) return device_worker(setup, options, device);

  const int threads = options.threads.value_or(std::max(device.compute_units / place.ranks_on_host, 1));
  options.threads = threads;
  if (const unsigned cores = std::thread::hardware_concurrency();
      std::cmp_less(cores, std::min(threads, device.compute_units))) {
    notes = fmt::format("warning: rank {} has {} threads but is bound to {} of the cores; give mpirun --bind-to none\n",
                        place.rank, threads, cores);
  }
  return device_worker(setup, options, device);
}

}  // namespace

std::unique_ptr<Worker> remote_worker(Channel& channel) { return std::make_unique<RemoteWorker>(channel); }

// No report is sent until the one before it has been taken, so that reports cannot pile up at the first rank.
void relay(Channel& channel, Worker& worker) {
  while (!channel.peer_has_closed()) {
    const auto assignment = channel.receive();
    if (assignment) worker.give(unpack_assignment(*assignment));
    const auto report = channel.is_flushed() ? worker.poll() : std::nullopt;
    if (report) channel.send(pack(*report));
    if (!assignment && !report) rest_briefly();
  }
  worker.give({});
  channel.close();
}

OtherRanks::OtherRanks(Place place) : place_(std::move(place)) {
  for (int rank = kFirstRank + 1; rank < place_.ranks; ++rank) channels_.emplace_back(rank);
}

Workers OtherRanks::make_workers(const std::shared_ptr<const Setup>& setup, const Settings& settings) {
  broadcast(pack(JobMessage{digest(setup->program.source), settings, setup->grid.order(), setup->start_time}));
  has_sent_job_ = true;
  Workers workers;
  workers.push_back(std::make_unique<RankWorker>(
      place_, [&](std::string& notes) { return own_device(place_, setup, read_device_options(settings), notes); }));
  for (Channel& channel : channels_) workers.push_back(remote_worker(channel));
  return workers;
}

void OtherRanks::dismiss() {
  if (has_sent_job_) {
    std::ranges::for_each(channels_, &Channel::close);
  } else {
    broadcast("");
  }
}

void serve_first_rank(const Place& place) {
  std::string bytes = broadcast("");
  if (bytes.empty()) return;
  RankWorker worker(place, [&](std::string& notes) {
    const JobMessage job = unpack_job(std::exchange(bytes, {}));
    RunOptions options = read_run_options(job.settings, RunKind::Sweep);
    options.chosen_start = job.start;
    Monitor unheard;  // the first rank has shown the same notes already
    const auto setup = in_order(set_up(options, {}, unheard), job.order);
    job.settings.files()->replay({});
    if (digest(setup->program.source) != job.code_digest)
      throw Error(ErrorKind::Run, "it has another release of sweepcl-mpi than the first rank");
    return own_device(place, setup, options.devices, notes);
  });
  Channel channel(kFirstRank);
  relay(channel, worker);
}

}  // namespace sweepcl::mpi
