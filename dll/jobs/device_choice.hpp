// Which device a job runs on.
#pragma once

#include "compute/context.hpp"
#include "jobs/monitor.hpp"
#include "jobs/settings.hpp"

namespace sweepcl {

// How much work a job is: `lanes` independent pieces of `steps` each, such as passes and their ticks.
struct Workload {
  enum Kind { Sweep, Indicators } kind;
  double lanes, steps;
};

SettingGroup device_settings();

// By --device. Notes which it took.
compute::Device choose_job_device(const Settings& settings, const Workload& workload, Monitor& monitor);

std::unique_ptr<compute::Context> open_context(const compute::Device& device, const Settings& settings,
                                               Monitor& monitor);

}  // namespace sweepcl
