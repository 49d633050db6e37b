// The choice of --device auto, the costs that it rests on, and the verdicts of bench.
#include "commands/bench/workloads.hpp"
#include "support/files.hpp"
#include "support/objectives.hpp"

using namespace sweepcl;
using namespace tests;
using compute::DeviceKind;

namespace {

constexpr const char* kSample = "tests/samples/costs-1";

// No driver has these, so any attempt to open one fails.
std::vector<compute::Device> sample_devices() {
  return {{90, DeviceKind::Cpu, "Quick start", "Sample", "1.0", 8, 0, 0, 0, true},
          {91, DeviceKind::Gpu, "Wide", "Sample", "1.0", 100, 0, 0, 0, true},
          {92, DeviceKind::Gpu, "No doubles", "Sample", "1.0", 1000, 0, 0, 0, false}};
}

struct Choice {
  Choice(const Workload& workload, const std::string& cache, const Options& options = {}) {
    const DeviceOptions asked = read_device_options(settings_with(options + Options{{"cache", cache}}));
    Monitor monitor;
    device = fastest_device(sample_devices(), asked, workload, monitor).name;
    notes = monitor.notes();
  }

  std::string device, notes;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(device_choice)

// The CPU's sweep takes 0.01 s and 1e-5 s a pass, and the GPU's 0.5 s and 1e-7 s: they meet near 49,500 passes.
BOOST_AUTO_TEST_CASE(auto_weighs_start_up_against_speed_and_says_why) {
  BOOST_TEST(Choice({Workload::Sweep, 49'000, 1e4}, kSample).device == "Quick start");
  BOOST_TEST(Choice({Workload::Sweep, 50'000, 1e4}, kSample).device == "Wide");
  BOOST_TEST(
      Choice({Workload::Sweep, 1e6, 1e4}, kSample).notes ==
      "device: 91 Wide (gpu, Sample), the fastest for this job: gpu 91 needs about 0.50 s to start and 0.10 s "
      "to run, by measured figures; cpu 90 needs about 0.01 s to start and 10.00 s to run, by measured figures\n");
}

BOOST_AUTO_TEST_CASE(auto_minds_the_shape_of_the_job_and_the_threads) {
  BOOST_TEST(Choice({Workload::Sweep, 4, 1e10}, kSample).device == "Quick start");
  BOOST_TEST(Choice({Workload::Indicators, 1e6, 1e4}, kSample).device == "Quick start");
  BOOST_TEST(Choice({Workload::Sweep, 10'000, 1e4}, kSample, {{"threads", "1"}}).device == "Wide");
}

BOOST_AUTO_TEST_CASE(a_small_job_measures_nothing) {
  const Choice choice({Workload::Sweep, 100, 1e4}, scratch_path("unmeasured"));
  BOOST_TEST(choice.device == "Quick start");
  BOOST_TEST(contains(choice.notes, "by typical figures"));
  BOOST_TEST(!std::filesystem::exists(scratch_path("unmeasured")));
}

BOOST_AUTO_TEST_CASE(a_large_job_measures_and_avoids_a_device_that_will_not_open) {
  const Choice choice({Workload::Sweep, 1e9, 1e4}, scratch_path("measured"));
  BOOST_TEST(choice.device == "Quick start");
  BOOST_TEST(contains(choice.notes, "warning: measuring device 91"));
  BOOST_TEST(load_costs(sample_devices()[0], scratch_path("measured")).has_value());
}

BOOST_AUTO_TEST_CASE(costs_are_kept_for_each_device_and_driver) {
  std::vector<compute::Device> devices = sample_devices();
  const std::string sample = read_file(path_of(kSample) / "costs.txt");
  for (size_t i = 0; i < 2; ++i) store_costs(devices[i], load_costs(devices[i], kSample).value(), scratch_path("copy"));
  BOOST_TEST(read_file(scratch_path("copy/costs.txt")) == sample);

  for (const std::string& damaged :
       {sample.substr(0, 50), "SweepCL costs 2" + sample.substr(15), std::string("\n\t")}) {
    scratch_file("copy/costs.txt", damaged);
    BOOST_TEST(!load_costs(devices[0], scratch_path("copy")).has_value());
  }
  devices[0].driver = "1.1";
  BOOST_TEST(!load_costs(devices[0], kSample).has_value());
}

BOOST_AUTO_TEST_CASE(the_probe_runs_on_a_real_device) {
  compute::Device device = shared_context().device();
  device.kind = DeviceKind::Gpu;  // so that it goes through OpenCL
  const DeviceCosts::Step step = measure_costs(device, "").steps[Workload::Math];
  BOOST_TEST((step.alone > 0 && step.in_a_crowd > 0));
}

BOOST_AUTO_TEST_CASE(an_early_build_ends_in_the_cache_and_a_failed_one_is_dropped) {
  const compute::Device device = compute::choose_device(compute::list_devices(), device_name());
  const std::string cache = scratch_path("early"), good = "KERNEL void one(__global int* out) { *out = 1; }";
  const std::string side = "KERNEL void two(__global int* out) { *out = 2; }";
  EarlyBuilds builds;
  BOOST_TEST(!builds.has_any_for(device));
  builds.start(device, cache, "no program", {});
  BOOST_TEST(builds.has_any_for(device));
  BOOST_TEST(!builds.first_built(Monitor()).has_value());
  builds.start(device, cache, good, {"no program", side});
  BOOST_TEST(builds.first_built(Monitor()).has_value());
  BOOST_TEST(compute::is_cached(device, cache, good));
  BOOST_TEST(compute::is_cached(device, cache, side));
  BOOST_TEST(!compute::is_cached(device, cache, "no program"));
}

// At 100 the first is twice as fast, and at 10,000 half as fast.
BOOST_AUTO_TEST_CASE(bench_says_where_the_winner_changes_and_that_answers_differ) {
  const bench::Course course{"sums", "of numbers", {1, 100, 10'000, 1'000'000}};
  std::vector<bench::Times> times = {{"cpu 0", {1e-6, 1e-3, 0.1}, {1, 2, 3}},
                                     {"gpu 1", {1e-5, 2e-3, 0.05, 2}, {1, 2, 3, 4}}};
  const std::string text = describe_race(course, times);
  BOOST_TEST(contains(text, "  10000  100 ms   50 ms   gpu 1\n1000000       -  2.00 s   gpu 1\n"));
  BOOST_TEST(contains(text, "The winner changes from cpu 0 to gpu 1 between 100 and 10000, at about 1000.\n"));
  times[1].seconds = {1e-5, 0.99e-3, 0.1};
  BOOST_TEST(contains(describe_race(course, times), "cpu 0 wins at every size"));
  times[1].answers[1] = 2.5;
  BOOST_TEST(error_of([&] { describe_race(course, times); }) == "sums at size 100: gpu 1 gives 2.5, but cpu 0 gives 2");
}

BOOST_AUTO_TEST_SUITE_END()
