// Runs a small sweep with any shortcuts, and counts what each has saved.
#pragma once

#include <cstring>

#include "commands/run_options.hpp"
#include "compute/kernel_cache.hpp"
#include "run/set_up.hpp"
#include "support/fixtures.hpp"
#include "tester/tester.hpp"

namespace tests::counted {

using namespace sweepcl;

constexpr const char* kRising = "tests/shortcuts/Rising.mq5";

inline compute::Device cpu_device() { return compute::choose_device(compute::list_devices(), "cpu"); }

// The GPU under test, or else the CPU, built for and scheduled as a GPU, as SWEEPCL_TEST_GPU would list it.
inline compute::Device gpu_device() {
  compute::Device device = compute::choose_device(compute::list_devices(), device_name());
  device.kind = compute::DeviceKind::Gpu;
  return device;
}

inline std::shared_ptr<const Setup> setup_of(const std::string& path, const Options& options, Monitor& monitor) {
  // The recovery factor depends on the drawdown, and so on every price.
  const Settings settings =
      settings_with(Options{{"expert", path}, {"criterion", "recovery"}, {"build", "full"}} + options);
  return set_up(read_run_options(settings, RunKind::Sweep), {}, monitor);
}

struct Counted {
  ShortcutCounts counts;
  std::vector<double> results;  // each pass's criterion, and its statistics if they were asked for

  [[nodiscard]] std::int64_t ticks() const {
    return counts[layout::TICKS_RUN] + counts[layout::SHORTCUT_EVENTS] + counts[layout::SHORTCUT_WATCHES] +
           counts[layout::SHORTCUT_INTERVAL_SKIPS];
  }

  [[nodiscard]] std::int64_t points() const {
    return counts[layout::POINTS_WALKED] + counts[layout::SHORTCUT_TABLE_LEAPS] +
           counts[layout::SHORTCUT_SINGLE_POSITION_LEAPS];
  }

  // Bit for bit, since a ratio may be a NaN.
  [[nodiscard]] bool has_results_of(const Counted& other) const {
    return results.size() == other.results.size() &&
           std::memcmp(results.data(), other.results.data(), results.size() * sizeof(double)) == 0;
  }
};

// An EA that is built once, and then swept with any shortcuts.
class CountedSweep {
 public:
  CountedSweep(const std::string& path, const Options& options, compute::Device device, bool counts = true)
      : setup_(setup_of(path, options, monitor_)),
        context_(std::move(device), compute::default_cache_folder(), [](const std::string&) {}),
        kernels_(context_.build(counts ? with_shortcut_counting(setup_->program.source) : setup_->program.source)) {}

  [[nodiscard]] std::int64_t passes() const { return setup_->grid.size(); }

  Counted run(const std::string& shortcuts, Detail detail = Detail::Result,
              std::optional<std::int64_t> launch_size = {}) {
    TesterOptions options = setup_->options;
    options.shortcuts = Shortcuts::parse(shortcuts);
    options.launch_size = launch_size;
    options.shortcut_counter = std::make_shared<ShortcutCounter>();
    SettlingWatch settling(*setup_->market);
    const Services services{[] {}, [this]() -> compute::Context& { return context_; }, settling};
    Tester tester(context_, kernels_, setup_->program, *setup_->market, setup_->grid, options, services);
    std::vector<double> results;
    tester.run({0, passes()}, detail, [&](const Batch& batch) {
      for (const layout::Outcome& outcome : batch.outcomes) {
        BOOST_TEST_REQUIRE(outcome.status == layout::PASS_TRADED);
        results.push_back(outcome.result);
      }
      for (const layout::Statistics& each : batch.statistics)
        results.insert(results.end(), {each.profit, each.drawdown, each.relative_drawdown, each.sharpe});
    });
    return {options.shortcut_counter->totals(), std::move(results)};
  }

 private:
  Monitor monitor_;
  std::shared_ptr<const Setup> setup_;
  compute::Context context_;
  compute::Program kernels_;
};

// 2,000 hourly bars, or 3,000 of five minutes with four ticks each. The first day is not tested.
constexpr std::int64_t kHourTicks = 2000 - 24, kMinuteTicks = std::int64_t{4} * (3000 - 288);

inline Options hours() { return {{"bars", synthetic_bars({1, 2000})}, {"from", "2020.01.02"}}; }

inline Options minutes() {
  return {{"bars", synthetic_bars({1, 3000, 5, 110000, 20, 300})}, {"period", "H1"}, {"from", "2020.01.02"}};
}

inline Options reaches() { return {{"input", "Reach=100:150:700"}}; }

}  // namespace tests::counted
