// Chooses how much to spend on building an EA.
//
// A quick build takes about half the time of a full one, and then runs slower. A lean build is a full one and, at the
// same time, a second kernel that is faster on a GPU for most batches (kernels/sweep/lean.cl).
#pragma once

#include "setup/setup.hpp"

namespace sweepcl {

// Never BuildEffort::Auto.
BuildEffort build_effort_for(const Setup& setup, const Workload& workload, const compute::Device& device,
                             const std::filesystem::path& cache_folder);

// The source of the EA's own kernel, without the lean one.
std::string main_source(const compiler::Program& program, BuildEffort effort);

}  // namespace sweepcl
