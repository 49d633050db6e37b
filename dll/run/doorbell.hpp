// Lets a worker's thread wake the pool. A sleep would do, but on Windows the shortest lasts 15 ms, and a search waits
// once for each generation.
#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace sweepcl {

class Doorbell {
 public:
  void ring() {
    const std::scoped_lock lock(mutex_);
    has_rung_ = true;
    rung_.notify_one();
  }

  // Returns at once if it has rung since the last wait.
  void wait_for(std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    rung_.wait_for(lock, patience, [&] { return has_rung_; });
    has_rung_ = false;
  }

 private:
  std::mutex mutex_;
  std::condition_variable rung_;
  bool has_rung_ = false;
};

}  // namespace sweepcl
