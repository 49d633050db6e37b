// Turns settings into all that a run needs, short of a device.
#pragma once

#include "jobs/settings.hpp"
#include "market/specification.hpp"
#include "sweep/tester.hpp"

namespace sweepcl {

struct Setup {
  compiler::Program program;
  Grid grid;
  History history;
  Specification specification;
  TesterOptions options;
  Time start_time = 0;
};

compiler::Program compile_expert(const Settings& settings);

// `given_rates` stand in for the `bars` setting.
Setup set_up(const Settings& settings, std::optional<Rates> given_rates, bool optimising, Notes& notes);

}  // namespace sweepcl
