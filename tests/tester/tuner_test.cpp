// A CPU's tuner keeps to the quicker of running with scouts and without, and with leeway and without. The times here
// are made up.
#include "tester/tuner.hpp"

#include <boost/test/unit_test.hpp>

using namespace sweepcl;

BOOST_AUTO_TEST_SUITE(tuner)

namespace {

struct TunedSweep {
  compute::Device device{.kind = compute::DeviceKind::Cpu, .compute_units = 2};
  DeviceLimits limits = limits_of(device);
  Tuner tuner{device, limits, std::nullopt};
  double scouted = 1e-3, unscouted = 1e-3;  // the seconds of a pass
  double seconds = 0, trials_seconds = 0;

  [[nodiscard]] double seconds_of(const Work& work) const {
    return static_cast<double>(work.count) * (tuner.wants_scouts(1) ? scouted : unscouted);
  }

  // Runs a batch of 200 passes. Its trials with scouts are slowed by the factor, as by another program.
  void run_batch(double slowing = 1) {
    const Work batch{0, 200};
    const Cost cost{batch.count, seconds_of(batch), tuner.wants_scouts(1) ? seconds_of(batch) / 2 : 0};
    seconds += cost.seconds;
    tuner.learn(batch.count, cost);
    tuner.review_scouts(batch, cost, 1, [&](const Work& trial, double most_seconds) {
      const double taken = seconds_of(trial) * (tuner.wants_scouts(1) ? slowing : 1 / slowing);
      trials_seconds += std::min(taken, most_seconds);
      return taken <= most_seconds ? std::optional(taken) : std::nullopt;
    });
  }
};

}  // namespace

BOOST_FIXTURE_TEST_CASE(scouts_go_if_they_lose_and_the_trials_cost_little, TunedSweep) {
  unscouted = scouted / 2;
  while (seconds < 100) run_batch();
  BOOST_TEST(!tuner.wants_scouts(1));
  BOOST_TEST(tuner.wants_scouts(2));
  BOOST_TEST(trials_seconds < seconds / 25);
}

BOOST_FIXTURE_TEST_CASE(a_trial_that_errs_is_overruled_after_one_batch, TunedSweep) {
  unscouted = 2 * scouted;
  run_batch(3);
  BOOST_TEST_REQUIRE(!tuner.wants_scouts(1));
  run_batch();
  BOOST_TEST(tuner.wants_scouts(1));
}

BOOST_FIXTURE_TEST_CASE(scouts_go_once_later_passes_are_quicker_without, TunedSweep) {
  unscouted = 2 * scouted;
  while (seconds < 2) run_batch();
  BOOST_TEST_REQUIRE(tuner.wants_scouts(1));
  unscouted = scouted / 2;
  while (seconds < 10) run_batch();
  BOOST_TEST(!tuner.wants_scouts(1));
}

BOOST_FIXTURE_TEST_CASE(short_passes_track_their_leeway_while_it_pays_and_then_try_again, TunedSweep) {
  const auto tracks_after = [&](double pass_seconds, std::int64_t duplicates) {
    constexpr std::int64_t kPasses = 10000;
    const std::int64_t run = kPasses - duplicates;
    const Cost cost{run, pass_seconds * static_cast<double>(run), 0, duplicates};
    tuner.note_leeway(cost, true);
    tuner.learn(kPasses, cost);
    return tuner.wants_leeway();
  };
  BOOST_TEST(tracks_after(1e-5, 0));
  BOOST_TEST(tracks_after(1e-6, 9000));
  BOOST_TEST(!tracks_after(1e-6, 1000));
  tuner.note_untracked();
  BOOST_TEST(tuner.wants_leeway());

  BOOST_TEST(!tracks_after(2e-7, 9000));
  for (int batch = 0; batch < 20; ++batch) tuner.note_untracked();
  BOOST_TEST(!tuner.wants_leeway());
}

BOOST_AUTO_TEST_SUITE_END()
