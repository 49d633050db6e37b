// Chooses a build by the ticks of all the job's passes.
#include "run/build_effort.hpp"

#include "compute/context.hpp"
#include "tester/gathered.hpp"

namespace sweepcl {
namespace {

// Over all passes. An ordinary EA runs this many in a quick build in less time than that build saves.
constexpr double kMostQuickTicks = 1e6;

// A GPU takes several microseconds for each tick of a pass, however few passes there are.
constexpr double kMostQuickTicksOfGpuPass = 3e5;

// Fewer than this take a second or so, of which a lean kernel would save no more than it takes to load.
constexpr double kFewestLeanTicks = 1e9;

// Someone who chooses or counts the shortcuts wants them built. A pass of the math model may be of any length.
bool is_small(const TesterOptions& options, const Workload& workload) {
  const bool names_shortcuts = options.shortcuts != Shortcuts() && options.shortcuts != Shortcuts::none();
  return !names_shortcuts && !options.shortcut_counter && workload.kind == Workload::Sweep &&
         workload.lanes * workload.steps <= kMostQuickTicks;
}

// The lean kernel is passed on through the cache.
bool suits_lean_kernel(const Setup& setup, const Workload& workload, const std::filesystem::path& cache_folder) {
  return workload.kind == Workload::Sweep && workload.lanes * workload.steps >= kFewestLeanTicks &&
         !cache_folder.empty() && gathered_for(setup.options, setup.program.needs, Detail::Result, {}).is_plain();
}

}  // namespace

BuildEffort build_effort_for(const Setup& setup, const Workload& workload, const compute::Device& device,
                             const std::filesystem::path& cache_folder) {
  if (setup.options.build != BuildEffort::Auto) return setup.options.build;
  const bool is_cpu = device.kind == compute::DeviceKind::Cpu;
  const bool is_short = is_cpu || workload.steps <= kMostQuickTicksOfGpuPass;
  if (is_short && is_small(setup.options, workload) && !compute::is_cached(device, cache_folder, setup.program.source))
    return BuildEffort::Quick;
  // A lean kernel gains a CPU too little to repay its build.
  return !is_cpu && suits_lean_kernel(setup, workload, cache_folder) ? BuildEffort::Lean : BuildEffort::Full;
}

std::string main_source(const compiler::Program& program, BuildEffort effort) {
  return effort == BuildEffort::Quick ? compiler::for_quick_build(program.source) : program.source;
}

}  // namespace sweepcl
