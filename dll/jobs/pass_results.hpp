// Lays ranked passes out as results.
#pragma once

#include "jobs/results.hpp"
#include "jobs/setup.hpp"
#include "sweep/sweep_state.hpp"

namespace sweepcl {

// The extensions of the files that a single pass's results make.
constexpr std::string_view kPassOutputs = ".csv .json .set .cl";

// The best passes must have their figures. Notes the failures, and throws if no pass of a whole sweep has ended.
Results sweep_results(SweepState state, Monitor& monitor);

Results pass_results(const std::shared_ptr<const Setup>& setup, double result, const layout::Statistics& statistics);

std::string format_ratio(double value);

}  // namespace sweepcl
