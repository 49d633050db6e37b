// Starts a thread for each program that is not yet in the cache.
#include "run/side_builds.hpp"

#include <set>

#include "compiler/custom/library.hpp"
#include "indicators/series_store.hpp"
#include "tester/recorder.hpp"

namespace sweepcl {

std::vector<SourceMaker> side_sources(const compiler::Program& program, BuildEffort effort) {
  std::vector<SourceMaker> sources;
  if (effort == BuildEffort::Lean)
    sources.emplace_back([&program] { return compiler::for_lean_build(program.source); });
  if (program.needs.indicators != 0)
    sources.emplace_back([&program] { return SeriesStore::first_source(program.needs.indicators); });
  return sources;
}

std::vector<std::future<void>> start_side_builds(const Setup& setup, BuildEffort effort, const compute::Device& device,
                                                 const compute::Device& recording_device,
                                                 const DeviceOptions& options) {
  std::vector<std::future<void>> builds;
  if (options.cache.empty()) return builds;
  const auto start = [&](const compute::Device& target, SourceMaker make_source) {
    builds.push_back(
        std::async(std::launch::async, [target, cache = options.cache, make_source = std::move(make_source)] {
          compute::add_to_cache(target, cache, make_source());
        }));
  };
  const compiler::Program& program = setup.program;
  for (SourceMaker& make_source : side_sources(program, effort)) start(device, std::move(make_source));
  std::set<std::string> names;
  for (const compiler::CustomUses::Call& call : program.custom.calls) {
    if (!call.is_certain || !names.insert(call.names.front()).second) continue;
    start(recording_device, [&setup, &program, &call, effort] {
      const auto indicator =
          program.custom.library->named(call.names.front(), program.custom.caller, setup.grid.strings());
      return recorder_program(*indicator, program, effort).source;
    });
  }
  return builds;
}

}  // namespace sweepcl
