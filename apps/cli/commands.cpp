// What each command does.
#include "commands.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <utility>

#include "console.hpp"
#include "library.hpp"
#include "progress_bar.hpp"

namespace cli {
namespace {

constexpr int kPollMilliseconds = 50, kNarrowestTerminal = 20;

// The first Ctrl-C cancels, which keeps the best so far; one more, a second or so later, quits at once.
scl_progress follow(const Job& job) {
  ProgressBar bar;
  size_t notes_shown = 0;
  int polls_since_cancel = -1;
  for (scl_progress progress{};;) {
    const scl_status status = scl_job_poll(job.handle(), kPollMilliseconds, &progress);
    if (const std::string notes = job.text("notes"); notes.size() > notes_shown) {
      bar.erase();
      fmt::print(stderr, "{}", notes.substr(std::exchange(notes_shown, notes.size())));
    }
    if (status != SCL_OK)
      check(scl_job_poll(job.handle(), 0, &progress));  // again, since reading the notes may have replaced the error
    if (progress.stage >= SCL_STAGE_DONE) return progress;
    double share_done = 0;
    check(scl_job_share_done(job.handle(), &share_done));
    bar.show(progress, share_done);
    polls_since_cancel += polls_since_cancel >= 0 ? 1 : 0;
    if (!take_interrupt()) continue;
    if (polls_since_cancel * kPollMilliseconds > 1000) std::_Exit(kInterrupted);
    polls_since_cancel = std::max(polls_since_cancel, 0);
    check(scl_job_cancel(job.handle()));
  }
}

// Prints a part at a time, since there may be millions of rows. As during a run, only a second Ctrl-C quits.
void print_text(const Job& job, const char* what, std::string first_part) {
  int interrupts = 0;
  int64_t part = 0;
  for (std::string text = std::move(first_part); !text.empty(); text = job.text_part(what, ++part)) {
    if (take_interrupt() && ++interrupts > 1) std::_Exit(kInterrupted);
    fmt::print("{}", text);
  }
}

ExitCode report(const Failure& failure) {
  fmt::print(stderr, "error: {}\n", failure.what());
  return failure.status == SCL_ERROR_ARGUMENT ? kWrongUsage : kRefused;
}

}  // namespace

ExitCode list_devices() try {
  int32_t count = 0;
  check(scl_device_count(&count));
  if (count == 0) check(scl_device_choose("auto", &count));  // fails, with an error that says what to install
  fmt::print("Index  Kind   Units  Memory    fp64  Name\n");
  for (int32_t device = 0; device < count; ++device) {
    const auto text = [&](const char* property) { return text_from(scl_device_text, device, property); };
    const auto integer = [&](const char* property) {
      int64_t value = 0;
      check(scl_device_integer(device, property, &value));
      return value;
    };
    fmt::print("{:<7}{:<7}{:<7}{:<10}{:<6}{} ({}, driver {})\n", device, text("kind"), integer("compute-units"),
               fmt::format("{:.1f} GB", static_cast<double>(integer("memory")) / (1 << 30)),
               integer("fp64") != 0 ? "yes" : "no", text("name"), text("platform"), text("driver"));
  }
  return kSuccess;
} catch (const Failure& failure) {
  return report(failure);
}

ExitCode run_job(const std::string& command, const Settings& settings) try {
  hold_interrupts();
  const Job job;
  if (const int width = terminal_width(); width >= kNarrowestTerminal)
    check(scl_job_set(job.handle(), "width", std::to_string(width).c_str()));
  for (const auto& [name, values] : settings) {
    for (const std::string& value : values) check(scl_job_set(job.handle(), name.c_str(), value.c_str()));
  }
  check(scl_job_start(job.handle(), command.c_str()));
  const scl_progress progress = follow(job);

  // A sweep with nowhere else to put its rows gives them all to a pipe, as CSV.
  const bool is_sweep = command == "optimize";
  const auto has = [&](const char* name) { return settings.contains(name) && !settings.at(name).empty(); };
  const bool is_piped = (is_sweep || command == "merge") && !has("out") && !is_terminal(stdout);
  const char* const results = is_piped ? "csv" : "summary";
  std::string first_part = job.text_part(results, 0);  // throws if there are none
  if (is_sweep) fmt::print(stderr, "{}\n", describe_speed(progress));
  if (is_piped && (has("robustness") || has("challenge"))) fmt::print(stderr, "{}", job.text("summary"));
  print_text(job, results, std::move(first_part));
  return progress.stage == SCL_STAGE_DONE ? kSuccess : kRefused;
} catch (const Failure& failure) {
  return report(failure);
}

}  // namespace cli
