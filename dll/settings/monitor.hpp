// A running job's progress, notes and requests to stop, shared with whoever watches it. Any thread may call anything.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <string>
#include <utility>

#include "support/error.hpp"
#include "support/text.hpp"

namespace sweepcl {

// Numbered as in sweepcl.h.
enum class Stage { New, Preparing, Building, Running, Finishing, Done, Cancelled, Failed, Partial };

class Monitor {
 public:
  std::atomic<Stage> stage = Stage::New;
  std::atomic<std::int64_t> passes_done = 0, passes_total = 0, passes_failed = 0;
  std::atomic<double> passes_underway = 0;  // the ticks that unfinished passes have run, counted in whole passes
  std::atomic<double> seconds = 0;          // spent on the passes that are done
  std::atomic<bool> is_cancelled = false;   // stop, and keep the best so far
  std::atomic<bool> is_abandoned = false;   // stop at once: nobody wants the results
  std::atomic<bool> is_recalled = false;    // a worker has other work: stop, but let any launch end first
  std::atomic<bool> is_judging = false;     // the results are complete, and only their verdict is left to do

  // Throws if the work should stop. A cancelled job still works out its best passes' figures, since it would otherwise
  // have no results.
  void throw_if_cancelled() const {
    if (is_abandoned || is_recalled || (is_cancelled && (stage != Stage::Finishing || is_judging)))
      throw Error(ErrorKind::Cancelled, "cancelled before any pass had ended");
  }

  [[nodiscard]] bool has_passes() const { return passes_done != passes_failed; }

  // From 0 to 1. It falls back if a batch has to start again.
  [[nodiscard]] double share_done() const {
    const auto total = static_cast<double>(passes_total);
    return total > 0 ? std::min((static_cast<double>(passes_done) + passes_underway) / total, 1.0) : 0;
  }

  void note(const std::string& line) {
    const std::scoped_lock lock(mutex_);
    notes_.append(line).append("\n");
  }

  [[nodiscard]] std::string notes() const {
    const std::scoped_lock lock(mutex_);
    return notes_;
  }

  // Says that the results will lack some of the work that was asked for. The first cause is kept, on one line.
  void mark_partial(std::string_view cause) {
    const std::scoped_lock lock(mutex_);
    if (partial_.empty()) partial_ = take_line(cause);
  }

  // Empty while nothing is missing.
  [[nodiscard]] std::string partial() const {
    const std::scoped_lock lock(mutex_);
    return partial_;
  }

 private:
  mutable std::mutex mutex_;
  std::string notes_, partial_;
};

}  // namespace sweepcl
