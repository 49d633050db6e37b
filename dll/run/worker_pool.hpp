// Shares work between workers, and gathers their tallies on the calling thread.
#pragma once

#include "run/worker.hpp"
#include "settings/monitor.hpp"
#include "sweep/work_queue.hpp"

namespace sweepcl {

// The passes that the pool is to share out, as assignments.
struct Task {
  Ranges ranges;  // places in the grid's schedule, or else in `list`
  const Tuples* list = nullptr;
  Detail detail = Detail::Result;
  const Selection* selection = nullptr;  // may tighten while the task runs; null to report every pass
  Scope scope{};
};

class WorkerPool {
 public:
  // Assignments keep each `gang` of neighbouring passes together, so that they can share a scout.
  WorkerPool(Workers workers, std::int64_t gang, Monitor& monitor);
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  ~WorkerPool();

  // `receive` gets each pass once, in no order. `on_poll` is called many times a second. A worker that fails is left
  // out with a warning, and if all have failed, the last one's error is thrown.
  void run(const Task& task, const std::function<void(const Tally&)>& receive, const std::function<void()>& on_poll);

  // The time since the first worker was ready.
  [[nodiscard]] double seconds() const;

  // The indicator that settles last, in all the passes that have been reported.
  [[nodiscard]] const Settling& latest_settling() const { return settling_; }

  // As Monitor::passes_underway.
  [[nodiscard]] double passes_underway() const;

  // Notes how many passes each worker has run, if there are several.
  void note_shares() const;

 private:
  struct WorkerSlot {
    std::unique_ptr<Worker> worker;
    std::string name{};
    std::uint64_t assignment = 0;  // the number of its present assignment, or 0; others' reports are dropped
    std::int64_t passes = 0;
    bool has_failed = false;
    std::vector<Tally> held{};  // what it has reported during a race
  };

  void call_reserves();
  void hand_out(const Task& task);
  void take(size_t index, WorkerReport report, const std::function<void(const Tally&)>& receive);
  static void stop(WorkerSlot& slot);

  std::vector<WorkerSlot> slots_;
  WorkQueue queue_;
  std::int64_t gang_;
  Monitor& monitor_;
  std::shared_ptr<Doorbell> doorbell_ = std::make_shared<Doorbell>();
  std::uint64_t assignments_ = 0;
  Settling settling_;
  std::chrono::steady_clock::time_point made_at_ = std::chrono::steady_clock::now();
  std::optional<std::chrono::steady_clock::time_point> ready_at_;
};

}  // namespace sweepcl
