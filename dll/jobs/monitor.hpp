// What a running job and its watchers share. Any thread may call anything.
#pragma once

#include <atomic>
#include <chrono>
#include <mutex>
#include <string>
#include <utility>

#include "support/error.hpp"

namespace sweepcl {

// Numbered as in sweepcl.h.
enum class Stage { New, Preparing, Building, Running, Finishing, Done, Cancelled, Failed };

class Monitor {
 public:
  std::atomic<Stage> stage = Stage::New;
  std::atomic<std::int64_t> passes_done = 0, passes_total = 0, passes_failed = 0;
  std::atomic<double> seconds = 0;         // spent on the passes that are done
  std::atomic<bool> is_cancelled = false;  // stop, and keep the best so far
  std::atomic<bool> is_abandoned = false;  // stop at once: nobody wants the results

  // Throws if the work should stop.
  void checkpoint() const {
    if (is_abandoned || (is_cancelled && stage != Stage::Finishing))
      throw Error(ErrorKind::Cancelled, "cancelled before any pass had ended");
  }

  void note(const std::string& line) {
    const std::scoped_lock lock(mutex_);
    notes_.append(line).append("\n");
  }

  [[nodiscard]] std::string notes() const {
    const std::scoped_lock lock(mutex_);
    return notes_;
  }

 private:
  mutable std::mutex mutex_;
  std::string notes_;
};

}  // namespace sweepcl
