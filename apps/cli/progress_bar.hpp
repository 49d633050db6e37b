// Shows a job's progress on standard error: one line that is redrawn on a terminal, and rare lines in a log.
#pragma once

#include <chrono>
#include <string>

#include "sweepcl.h"

namespace cli {

class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  void show(const scl_progress& progress, double share_done);
  void erase();

 private:
  std::string describe(const scl_progress& progress, double share_done, std::chrono::steady_clock::time_point now);

  bool is_terminal_;
  double first_share_ = 0;
  size_t width_ = 0;
  std::chrono::steady_clock::time_point begun_ = std::chrono::steady_clock::now(), last_logged_ = begun_,
                                        first_share_at_;
};

// `262144 passes in 4.1 s, 64.2k a second`
std::string describe_speed(const scl_progress& progress);

}  // namespace cli
