// What a WorkerPool needs of whatever runs its passes: a device of this machine, or an MPI rank.
#pragma once

#include <memory>

#include "run/doorbell.hpp"
#include "support/error.hpp"
#include "sweep/tally.hpp"

namespace sweepcl {

// A range of passes that a worker is to run.
struct Assignment {
  std::uint64_t number = 0;            // tells this assignment's reports from those of one that it replaced
  Range range{};                       // places in the grid's schedule, or in a list of passes
  std::vector<std::int64_t> tuples{};  // with a list, the inputs of the passes in `range`, one pass after another
  Detail detail = Detail::Result;      // Deals asks for a review of one pass, which yields only notes
  Selection selection{};               // which passes are good enough to report
  Scope scope{};
  bool follows_cancel = false;           // the user has cancelled, so a launch that is still running may be given up
  std::shared_ptr<Doorbell> doorbell{};  // rung at each report, if the worker is in this process
};

// A worker says that it is ready, and then reports its progress a batch at a time. After Failed it does nothing more.
struct WorkerReport {
  enum Kind : std::uint8_t { Ready, Progress, Failed };

  Kind kind = Ready;
  std::string notes{};
  std::string text{};  // Ready: the device's description. Failed: the error's message

  std::int64_t lanes = 0;  // Ready: the fewest passes that keep the device busy

  std::uint64_t assignment = 0;  // Progress: the number of the assignment
  Tally tally{};                 // Progress: the next stretch of its range
  Settling settling{};           // Progress: the indicator that settles last, in all this worker's passes so far

  ErrorKind error = ErrorKind::Device;  // Failed
};

// What is left of a job, and how long the present workers would need for it. Only `at_hand` can be run now; the other
// passes are of later generations or windows. Until a worker has shown its speed, `seconds` is the wait so far.
struct Backlog {
  std::int64_t at_hand, passes;
  double seconds;
};

// No call waits for passes to run.
class Worker {
 public:
  virtual ~Worker() = default;

  // Replaces the worker's present assignment, if it has one. An empty assignment only stops it.
  virtual void give(Assignment assignment) = 0;

  // A hint that spares the worker from reporting passes that are no longer good enough to be kept.
  virtual void tighten(const Selection& /*selection*/) {}

  virtual std::optional<WorkerReport> poll() = 0;

  // As Monitor::passes_underway, for what it has yet to report.
  [[nodiscard]] virtual double passes_underway() const { return 0; }

  // A worker in reserve has not opened its device. It is told again and again how much is left for the others, and
  // starts once that is worth its while.
  [[nodiscard]] virtual bool is_in_reserve() const { return false; }
  virtual void call_up_if_needed(const Backlog& /*backlog*/) {}
};

using Workers = std::vector<std::unique_ptr<Worker>>;

}  // namespace sweepcl
