// Builds the kernels that an EA will need beside its own, while its own are built: its lean kernel, and those of the
// built-in indicators and of the custom indicators that it is certain to ask for.
#pragma once

#include <functional>
#include <future>
#include <vector>

#include "setup/device_choice.hpp"
#include "setup/setup.hpp"

namespace sweepcl {

using SourceMaker = std::function<std::string()>;

// The lean kernel and the built-in indicators', as far as the EA needs them. `program` must outlive the result.
std::vector<SourceMaker> side_sources(const compiler::Program& program, BuildEffort effort);

// Each build has a context of its own, since PoCL builds one program at a time in a context, and is passed on through
// the kernel cache. The destructors wait. An error is dropped, and met again if the program is ever needed.
// `recording_device` is the one that calculates custom indicators.
std::vector<std::future<void>> start_side_builds(const Setup& setup, BuildEffort effort, const compute::Device& device,
                                                 const compute::Device& recording_device, const DeviceOptions& options);

}  // namespace sweepcl
