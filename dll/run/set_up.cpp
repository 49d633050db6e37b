// Drafts a set-up, settles its start, and finishes it.
#include "run/set_up.hpp"

#include <future>

#include "run/batch_runner.hpp"
#include "run/market_set_up.hpp"
#include "run/sweep_devices.hpp"
#include "run/warm_up.hpp"

namespace sweepcl {

std::shared_ptr<const Setup> set_up(const RunOptions& options, PriceArrays arrays, Monitor& monitor) {
  // Drivers take as long to start as an EA and its prices take to read, so the two overlap. Any error of a driver's is
  // met again when a device is chosen.
  const auto drivers = std::async(compute::list_devices);
  if (options.markets) return set_up_markets(options, arrays, monitor);
  SetupDraft draft(options, std::move(arrays), monitor);
  if (options.shares_devices) start_early_builds(draft.setup(), workload_of(draft.setup()), options.devices);
  if (!options.market.from) choose_start(draft, options, monitor);
  return draft.finish();
}

void note_shortcut_counts(const Setup& setup, Monitor& monitor) {
  if (!setup.options.shortcut_counter) return;
  for (const std::string& line : describe_shortcut_counts(setup.options.shortcut_counter->totals())) monitor.note(line);
}

}  // namespace sweepcl
