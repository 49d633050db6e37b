// What a device's worker does when it is given other work in the middle of a launch.
#include "run/device_worker.hpp"

#include <thread>

#include "run/set_up.hpp"
#include "support/fixtures.hpp"

using namespace tests;
using namespace sweepcl;

namespace {

WorkerReport next_report(Worker& worker) {
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(5))) {
    if (auto report = worker.poll()) return std::move(*report);
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(device_workers)

// Each turn of the first pass's loop waits for two square roots. So it outlasts, on any CPU, the five seconds for which
// a cancelled job would wait.
BOOST_AUTO_TEST_CASE(a_cpu_that_is_recalled_from_a_long_launch_has_not_failed) {
  const RunOptions options = read_run_options(settings_with({{"expert", expert("Ponder")},
                                                             {"bars", synthetic_bars({.bars = 600})},
                                                             {"symbol", "EURUSD"},
                                                             {"from", "2020.01.08"},
                                                             {"input", "Pass=0:1:1"},
                                                             {"input", "Slow=0"},
                                                             {"input", "Turns=800000000"},
                                                             {"loop-limit", "2000000000"},
                                                             {"build", "full"}}),
                                              RunKind::Sweep);
  Monitor monitor;
  const auto worker = device_worker(set_up(options, {}, monitor), options.devices,
                                    compute::choose_device(compute::list_devices(), "cpu"));
  BOOST_REQUIRE(next_report(*worker).kind == WorkerReport::Ready);

  // The quick pass goes first, so that the indicator is ready, and the slow one's loop starts at once.
  worker->give({.number = 1, .range = {1, 2}});
  BOOST_REQUIRE(next_report(*worker).kind == WorkerReport::Progress);
  worker->give({.number = 2, .range = {0, 1}});
  std::this_thread::sleep_for(std::chrono::milliseconds(500));
  worker->give({.number = 3, .range = {1, 2}});

  WorkerReport report = next_report(*worker);
  if (report.assignment == 2) report = next_report(*worker);
  BOOST_TEST(report.text + report.notes == "");
  BOOST_TEST(report.assignment == 3U);
  BOOST_TEST(report.tally.done.count() == 1);
}

BOOST_AUTO_TEST_SUITE_END()
