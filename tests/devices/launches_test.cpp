// Launches stay short on a slow GPU, and a fault in one of the tester's own loops is an error and not a hang.
#include "support/fixtures.hpp"
#include "support/text.hpp"

using namespace sweepcl;
using namespace tests;

BOOST_AUTO_TEST_SUITE(launches)

namespace {

constexpr double kResetSeconds = 2;

// A model of a GPU. A step takes so long when it is full, and a sixteenth of that when few passes run.
struct SlowGpu {
  static constexpr std::int64_t kFull = std::int64_t{40} * 1024;

  double step_seconds;
  LaunchSizer sizer{kFull, kFull, limits_of({.kind = compute::DeviceKind::Gpu}).first_step_budget, false, 0.5};
  double longest = 0, last = 0;

  // Of each launch's passes, this share use up their step_budget and the rest end at once.
  void run(int launches, double busy_share) {
    for (int launch = 0; launch < launches; ++launch) {
      const std::int64_t items = std::min(sizer.items, 32 * kFull);
      const double busy = std::ceil(static_cast<double>(items) * busy_share);
      const double waves = busy > 0 ? std::max(busy / kFull, 1.0 / 16) : 0;
      last = 1e-4 + waves * step_seconds * static_cast<double>(sizer.step_budget);
      longest = std::max(longest, last);
      sizer.learn(items, last, static_cast<std::int64_t>(busy));
    }
  }
};

// The error of a sweep whose kernels have been damaged so.
std::string error_with_fault(const std::string& name, const Options& options, const std::string& sound,
                             const std::string& damaged) {
  const auto damage = [&](Setup& setup) {
    BOOST_TEST_REQUIRE(contains(setup.program.source, sound));
    setup.program.source = replaced(setup.program.source, sound, damaged);
  };
  return error_of([&] { run_changed_sweep(expert(name), options + Options{{"device", "cpu"}}, damage); });
}

}  // namespace

BOOST_AUTO_TEST_CASE(slow_passes_after_quick_ones_do_not_bring_a_reset_near) {
  for (const double step_seconds : {1e-6, 6e-5, 2e-3}) {
    for (const double quick_share : {0.0, 1e-5, 0.01}) {
      SlowGpu gpu{step_seconds};
      gpu.run(10, 1);
      gpu.run(10, quick_share);
      gpu.run(10, 1);
      BOOST_TEST(gpu.longest < kResetSeconds / 2,
                 step_seconds << " s a step, share " << quick_share << ": " << gpu.longest);
      BOOST_TEST(gpu.last > 0.02);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_gpu_that_one_step_overloads_gets_fewer_passes_than_fill_it) {
  SlowGpu gpu{3};
  gpu.run(10, 1);
  BOOST_TEST(gpu.last < 0.5);
}

BOOST_AUTO_TEST_CASE(a_handlers_steps_are_raised_only_as_far_as_a_launch_may_last) {
  for (const double step_seconds : {1e-8, 4e-7, 6e-5}) {
    compute::StepLimit limit({});
    const auto seconds = [&] { return 0.01 + step_seconds * static_cast<double>(limit.steps()); };
    while (limit.raise(seconds())) BOOST_TEST(seconds() <= 0.5);
    BOOST_TEST(seconds() > 0.25);
  }
}

BOOST_AUTO_TEST_CASE(a_loop_of_the_testers_that_makes_no_progress_ends_the_run) {
  const Options options = {{"bars", synthetic_bars({1, 3000, 5, 110000, 50, 300})}, {"period", "H1"}};
  BOOST_TEST(contains(error_with_fault("Hold", options, "? bar : bar + 1]", "? bar : bar]"),
                      "the search for a bar's close made no progress"));
  BOOST_TEST(contains(error_with_fault("Hold", options, "stand_at(p, ++state->walked);", "break;"),
                      "the walk along the prices made no progress"));
}

BOOST_AUTO_TEST_SUITE_END()
