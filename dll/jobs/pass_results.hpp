// Lays ranked passes out as results.
#pragma once

#include "jobs/results.hpp"
#include "jobs/setup.hpp"
#include "sweep/ranking.hpp"

namespace sweepcl {

// The extensions of the files that they make.
constexpr std::string_view kPassOutputs = ".csv .set .cl";

// `passes` are best first, and there is at least one.
Results pass_results(const std::shared_ptr<const Setup>& setup, std::vector<RankedPass> passes);

std::string format_ratio(double value);

}  // namespace sweepcl
