// Runs assignments on one device, on a thread of its own.
#include "run/device_worker.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <utility>

#include "run/single_pass.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"

namespace sweepcl {
namespace {

// Carries assignments to a worker's thread, and reports back. It outlives the worker if the thread does.
class Mailbox {
 public:
  // The thread's notes, and the flags that stop it. A new assignment recalls it from the one that is running.
  Monitor monitor;

  // ---- The worker's side

  void give(Assignment assignment) {
    const std::scoped_lock lock(mutex_);
    selection_ = assignment.selection;
    doorbell_ = assignment.doorbell;
    monitor.is_recalled = is_busy_;
    monitor.is_cancelled = is_busy_ && assignment.follows_cancel;
    assignment_ = std::move(assignment);
    changed_.notify_all();
  }

  void tighten(const Selection& selection) {
    const std::scoped_lock lock(mutex_);
    selection_ = selection;
  }

  std::optional<WorkerReport> poll() {
    const std::scoped_lock lock(mutex_);
    std::optional<WorkerReport> report;
    if (reports_.empty()) {
      report.swap(failure_);
    } else {
      report = std::move(reports_.front());
      reports_.pop_front();
      changed_.notify_all();
    }
    if (report) report->notes = monitor.notes().substr(notes_told_);
    notes_told_ += report ? report->notes.size() : 0;
    return report;
  }

  // Tells the thread to end, and waits briefly. There is no wait for one that has yet to finish a batch: it may be in
  // the driver's compiler, which takes seconds and cannot be stopped.
  void dismiss() {
    constexpr std::chrono::milliseconds kTimeToLeave{250};
    std::unique_lock lock(mutex_);
    monitor.is_abandoned = true;
    changed_.notify_all();
    if (!changed_.wait_for(lock, has_run_ ? kTimeToLeave : std::chrono::milliseconds(), [&] { return has_ended_; }))
      platform::abandon_thread();
  }

  // ---- The thread's side

  // Waits for an assignment. Returns nothing once the worker has been dismissed.
  std::optional<Assignment> next_assignment() {
    std::unique_lock lock(mutex_);
    is_busy_ = false;
    changed_.wait(lock, [&] { return assignment_ || monitor.is_abandoned; });
    is_busy_ = true;
    monitor.is_recalled = false;
    monitor.is_cancelled = false;
    monitor.passes_underway = 0;
    return monitor.is_abandoned ? std::nullopt : std::exchange(assignment_, std::nullopt);
  }

  Selection selection() {
    const std::scoped_lock lock(mutex_);
    return selection_;
  }

  // Waits if reports are piling up, so that little finished work is ever unsaved.
  void post(WorkerReport report) {
    constexpr size_t kMostWaiting = 2;
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return reports_.size() < kMostWaiting || monitor.is_abandoned; });
    has_run_ = has_run_ || report.kind == WorkerReport::Progress;
    reports_.push_back(std::move(report));
    if (doorbell_) doorbell_->ring();
  }

  // The thread's last act. `failure` is reported after all that it has posted.
  void close(WorkerReport failure) {
    const std::scoped_lock lock(mutex_);
    failure_ = std::move(failure);
    has_ended_ = true;
    changed_.notify_all();
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::optional<Assignment> assignment_;
  Selection selection_;
  std::shared_ptr<Doorbell> doorbell_;
  std::deque<WorkerReport> reports_;
  std::optional<WorkerReport> failure_;
  size_t notes_told_ = 0;
  bool is_busy_ = false, has_run_ = false, has_ended_ = false;
};

// Runs the best pass for its deals, and notes what they warn of. A failure is only a warning, since the sweep's results
// are complete without this review.
void review_pass(const Assignment& assignment, const std::shared_ptr<const Setup>& setup, BatchRunner& runner,
                 Mailbox& mailbox) {
  Scope scope = assignment.scope;
  scope.is_review = true;
  try {
    if (setup->markets.empty())
      SinglePass(setup, runner, assignment.tuples, scope).note_warnings(mailbox.monitor, "in the best pass, ");
    for (size_t market = 0; market < setup->markets.size(); ++market) {
      const std::shared_ptr<const Setup>& own = setup->markets[market];
      scope.market = market;
      SinglePass(own, runner, assignment.tuples, scope)
          .note_warnings(mailbox.monitor, fmt::format("in the best pass on {}, ", own->market_name()));
    }
  } catch (const Error& error) {
    if (error.kind() == ErrorKind::Cancelled) throw;
    mailbox.monitor.note(fmt::format("warning: the best pass's deals could not be looked at: {}", error.what()));
  }
  mailbox.post({.kind = WorkerReport::Progress, .assignment = assignment.number, .tally = {Ranges(assignment.range)}});
}

void serve_assignments(const std::shared_ptr<const Setup>& setup, const DeviceOptions& options,
                       const compute::Device& device, Mailbox& mailbox) {
  BatchRunner runner(setup, options, device, mailbox.monitor);
  mailbox.post({.kind = WorkerReport::Ready, .text = device.description(), .lanes = lanes_of(device, options)});
  while (const auto next = mailbox.next_assignment()) {
    const Assignment& assignment = *next;
    const auto report = [&](const Batch& batch) {
      mailbox.monitor.passes_underway = 0;
      mailbox.post({.kind = WorkerReport::Progress,
                    .assignment = assignment.number,
                    .tally = tally_of(batch, mailbox.selection(), setup->options.goals, setup->program, setup->grid),
                    .settling = runner.latest_settling()});
    };
    try {
      if (assignment.detail == Detail::Deals) {
        review_pass(assignment, setup, runner, mailbox);
      } else {
        runner.run({assignment.range.first, assignment.range.size(), assignment.tuples, assignment.scope},
                   assignment.detail, report);
      }
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::Cancelled) throw;
    }
  }
}

// The body of a worker's thread.
void run_worker(const std::shared_ptr<const Setup>& setup, const DeviceOptions& options, const compute::Device& device,
                Mailbox& mailbox) noexcept {
  WorkerReport failure{WorkerReport::Failed};
  try {
    serve_assignments(setup, options, device, mailbox);
  } catch (const Error& error) {
    failure.error = error.kind();
    failure.text = error.what();
  } catch (const std::bad_alloc&) {
    failure.error = ErrorKind::Memory;
    failure.text = "out of memory";  // short enough for a string to hold without allocating
  } catch (const std::exception& error) {
    failure.text = error.what();
  }
  mailbox.close(std::move(failure));
}

class DeviceWorker : public Worker {
 public:
  DeviceWorker(std::shared_ptr<const Setup> setup, const DeviceOptions& options, const compute::Device& device) {
    platform::start_thread([mailbox = mailbox_, setup = std::move(setup), options, device] {
      run_worker(setup, options, device, *mailbox);
    });
  }
  DeviceWorker(const DeviceWorker&) = delete;
  DeviceWorker& operator=(const DeviceWorker&) = delete;
  ~DeviceWorker() override { mailbox_->dismiss(); }

  void give(Assignment assignment) override { mailbox_->give(std::move(assignment)); }
  void tighten(const Selection& selection) override { mailbox_->tighten(selection); }
  std::optional<WorkerReport> poll() override { return mailbox_->poll(); }
  [[nodiscard]] double passes_underway() const override { return mailbox_->monitor.passes_underway; }

 private:
  std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
};

}  // namespace

std::int64_t lanes_of(const compute::Device& device, const DeviceOptions& options) {
  const std::int64_t units = device.compute_units;
  return device.kind == compute::DeviceKind::Cpu
             ? 16 * std::min<std::int64_t>(units, options.threads.value_or(INT32_MAX))
             : 512 * units;
}

std::unique_ptr<Worker> device_worker(std::shared_ptr<const Setup> setup, const DeviceOptions& options,
                                      const compute::Device& device) {
  return std::make_unique<DeviceWorker>(std::move(setup), options, device);
}

}  // namespace sweepcl
