// Reads the settings that sweeps share, and adds them to a sweep's identity.
#include "commands/sweep_job.hpp"

#include "commands/run_options.hpp"
#include "run/sweep_devices.hpp"
#include "settings/sweep_settings.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace sweepcl {
namespace {

// Only settings that were given are stored, in alphabetical order, and mostly as they were typed.
void identify_settings(const Settings& settings, const TextFiles& files, Facts& identity) {
  for (const auto& [name, given] : settings.given()) {
    const Setting& declared = setting_named(name);
    if (declared.effect == Effect::None || declared.effect == Effect::Indirect) continue;
    std::vector<std::string> values = given;
    for (std::string& value : values) {
      const bool is_file = declared.effect == Effect::FileContents && declared.names_input_file(value);
      value = is_file ? "#" + digest(files.read(value)) : declared.canonical(value);
    }
    identity.emplace_back("--" + name, joined(values, " "));
  }
}

SweepOptions read_sweep_options(const Settings& settings) {
  const bool has_top = settings.has(setting::kTop);
  if (has_top && settings.has(setting::kPareto))
    throw Error(ErrorKind::Argument, "--pareto keeps the whole front, so it takes no --top; --filter can narrow it");
  std::optional<std::int64_t> top = settings.read(setting::kTop);
  if (!has_top && settings.has(setting::kForward)) top.reset();
  if (!has_top && settings.has(setting::kPasses)) top = INT64_MAX;
  return {.top = top,
          .shard = settings.read(setting::kShard).value_or(Shard{}),
          .checkpoint = settings.read(setting::kCheckpoint)};
}

}  // namespace

SweepJob read_sweep_job(const Settings& settings, bool is_always_judged) {
  return {read_run_options(settings, RunKind::Sweep), read_sweep_options(settings),
          read_verdict_options(settings, is_always_judged)};
}

PlannedSweep plan_sweep_job(const SweepJob& job, Request& request, Monitor& monitor) {
  RunOptions run = job.run;
  run.shares_devices = !request.make_workers;
  PlannedSweep planned = plan_sweep(std::move(run), job.sweep, std::move(request.arrays), monitor);
  identify_settings(request.settings, job.run.market.text_files, planned.plan.identity);
  return planned;
}

WorkerFactory worker_factory(const SweepJob& job, const Request& request, Monitor& monitor) {
  return [&job, &request, &monitor](const std::shared_ptr<const Setup>& setup) {
    return request.make_workers ? request.make_workers(setup, request.settings)
                                : device_workers(setup, job.run.devices, monitor);
  };
}

}  // namespace sweepcl
