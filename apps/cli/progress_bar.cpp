// Shows a job's progress.
#include "progress_bar.hpp"

#include <fmt/core.h>

#include "console.hpp"

namespace cli {
namespace {

constexpr size_t kBarWidth = 20;
constexpr std::chrono::seconds kLogInterval{5};

std::string short_count(double count) {
  if (count >= 1e6) return fmt::format("{:.1f}M", count / 1e6);
  return count >= 1e3 ? fmt::format("{:.1f}k", count / 1e3) : fmt::format("{:.0f}", count);
}

std::string short_time(double seconds) {
  if (seconds >= 2 * 86400) return fmt::format("{:.0f} days", seconds / 86400);
  if (seconds >= 2 * 3600) return fmt::format("{:.1f} h", seconds / 3600);
  return seconds >= 120 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.1f} s", seconds);
}

}  // namespace

ProgressBar::ProgressBar() : is_terminal_(is_terminal(stderr)) {}

// The first launch also waits for the driver, so the rate is measured from its end.
std::string ProgressBar::describe(const scl_progress& progress, double share_done,
                                  std::chrono::steady_clock::time_point now) {
  using Seconds = std::chrono::duration<double>;
  if (progress.stage == SCL_STAGE_PREPARING) return "preparing";
  if (progress.stage == SCL_STAGE_BUILDING)
    return fmt::format("building the kernels, {:.0f} s so far", Seconds(now - begun_).count());
  if (progress.stage == SCL_STAGE_FINISHING) return "working out the best passes' statistics, and any verdict";
  if (first_share_ == 0 || share_done < first_share_) {
    first_share_ = share_done;
    first_share_at_ = now;
  }
  if (share_done == first_share_) return "running";
  const double rate = (share_done - first_share_) / Seconds(now - first_share_at_).count();
  const auto total = static_cast<double>(progress.passes_total);
  return fmt::format("[{:<{}}] {:3.0f}% of {} passes, {} a second, {} left",
                     std::string(static_cast<size_t>(share_done * kBarWidth), '#'), kBarWidth, share_done * 100,
                     short_count(total), short_count(rate * total), short_time((1 - share_done) / rate));
}

void ProgressBar::show(const scl_progress& progress, double share_done) {
  const auto now = std::chrono::steady_clock::now();
  const std::string line = describe(progress, share_done, now);
  if (is_terminal_) {
    fmt::print(stderr, "\r{:<{}}", line, width_);
    width_ = line.size();
  } else if (now - last_logged_ >= kLogInterval) {
    fmt::print(stderr, "{}\n", line);
    last_logged_ = now;
  }
}

void ProgressBar::erase() {
  if (width_ > 0) std::fprintf(stderr, "\r%*s\r", static_cast<int>(width_), "");
  width_ = 0;
}

std::string describe_speed(const scl_progress& progress) {
  return fmt::format("{} passes in {}, {} a second", progress.passes_done, short_time(progress.seconds),
                     short_count(static_cast<double>(progress.passes_done) / progress.seconds));
}

}  // namespace cli
