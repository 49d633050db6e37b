// The C interface, through the shared library.
#include <thread>

#include "reference/bars.hpp"
#include "support/files.hpp"
#include "support/fixtures.hpp"
#include "sweepcl.h"

using namespace tests;

namespace {

std::string last_error() {
  std::string text(1000, '\0');
  int64_t length = 0;
  scl_last_error(text.data(), std::ssize(text), &length);
  return text.substr(0, static_cast<size_t>(length));
}

std::string text_part(scl_job job, const char* what, int64_t part = 0) {
  std::string text(1 << 20, '\0');
  int64_t length = 0;
  BOOST_TEST_REQUIRE(scl_job_text_part(job, what, part, text.data(), std::ssize(text), &length) == SCL_OK,
                     last_error());
  return text.substr(0, static_cast<size_t>(length));
}

scl_job job_with(const Options& options) {
  scl_job job = 0;
  BOOST_TEST_REQUIRE(scl_job_create(&job) == SCL_OK);
  for (const auto& [name, value] : Options{{"expert", expert("EmaCross")}, {"device", device_name()}} + options) {
    BOOST_TEST_REQUIRE(scl_job_set(job, name.c_str(), value.c_str()) == SCL_OK);
  }
  return job;
}

scl_progress poll_until(scl_job job, const std::function<bool(const scl_progress&)>& is_reached) {
  scl_progress progress{};
  while (scl_job_poll(job, 1, &progress) == SCL_OK && progress.stage < SCL_STAGE_DONE && !is_reached(progress)) {
  }
  return progress;
}

scl_progress finish(scl_job job) {
  return poll_until(job, [](const scl_progress&) { return false; });
}

scl_job finished_sweep(const Options& options) {
  const scl_job job = job_with(Options{{"bars", synthetic_bars()}} + options);
  BOOST_TEST_REQUIRE(scl_job_start(job, "optimize") == SCL_OK);
  finish(job);
  return job;
}

Options endless_sweep() {
  return {{"bars", synthetic_bars()},
          {"input", "StopLoss=100:1:1000000"},
          {"input", "TakeProfit=100:1:1000000"},
          {"top", "5"}};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(c_interface)

BOOST_AUTO_TEST_CASE(the_share_done_rises_before_any_pass_has_ended) {
  const std::string slow = scratch_file("Slow.mq5", R"(
    input int Seed = 1;
    double mixed;
    void OnTick() { for(int i = 0; i < 20000; i++) mixed = MathSin(mixed + Seed * SymbolInfoDouble(_Symbol, SYMBOL_BID)); }
    double OnTester() { return mixed; })");
  const scl_job job = job_with({{"expert", slow}, {"bars", synthetic_bars({1, 200000})}, {"input", "Seed=1:1:4"}});
  BOOST_TEST_REQUIRE(scl_job_start(job, "optimize") == SCL_OK);
  double share = 0;
  const scl_progress progress =
      poll_until(job, [&](const scl_progress&) { return scl_job_share_done(job, &share) != SCL_OK || share > 0; });
  BOOST_TEST((progress.passes_done == 0 && share > 0 && share < 0.5));
  scl_job_cancel(job);
  finish(job);
  scl_job_free(job);

  const scl_job done = finished_sweep({{"input", "Fast=5:5:60"}});
  BOOST_TEST((scl_job_share_done(done, &share) == SCL_OK && share == 1));
  scl_job_free(done);
}

BOOST_AUTO_TEST_CASE(rates_from_memory_give_what_their_file_gives) {
  std::vector<scl_rate> rates;
  for (const MqlRates& b : reference::read_bars(synthetic_bars()))
    rates.push_back({b.time, b.open, b.high, b.low, b.close, b.tick_volume, b.spread, 0});
  const Options options = {{"symbol", "EURUSD"}, {"input", "Fast=5:5:60"}};
  const scl_job job = job_with(options);
  BOOST_TEST(scl_job_set_rates(job, rates.data(), std::ssize(rates)) == SCL_OK);
  BOOST_TEST(scl_job_start(job, "optimize") == SCL_OK);
  const scl_progress progress = finish(job);
  BOOST_TEST((progress.stage == SCL_STAGE_DONE && progress.passes_done == 12 && progress.passes_failed == 3));

  double profit = 0;
  BOOST_TEST(scl_job_pass_value(job, 2, "Profit", &profit) == SCL_OK);
  BOOST_TEST(
      profit ==
      std::stod(run("optimize", expert("EmaCross"), options + Options{{"bars", synthetic_bars()}}).cell("Profit", 2)));
  BOOST_TEST(scl_job_pass_value(job, 9, "Profit", &profit) == SCL_ERROR_ARGUMENT);
  BOOST_TEST(scl_job_start(job, "optimize") == SCL_ERROR_ARGUMENT);
  BOOST_TEST(scl_job_free(job) == SCL_OK);
}

BOOST_AUTO_TEST_CASE(cancelling_keeps_the_best_so_far) {
  const scl_job job = job_with(endless_sweep());
  scl_job_start(job, "optimize");
  poll_until(job, [](const scl_progress& progress) { return progress.passes_done > 5; });
  BOOST_TEST(scl_job_cancel(job) == SCL_OK);
  BOOST_TEST(finish(job).stage == SCL_STAGE_CANCELLED);
  int64_t count = 0;
  double trades = 0;
  BOOST_TEST((scl_job_pass_count(job, &count) == SCL_OK && count == 5));
  BOOST_TEST((scl_job_pass_value(job, 0, "Trades", &trades) == SCL_OK && trades > 0));
  BOOST_TEST(contains(text_part(job, "partial"), " of 999802009801 passes"));
  BOOST_TEST(contains(text_part(job, "csv"), ",TakeProfit,Stopped Out,Partial Result\n"));
  BOOST_TEST(contains(text_part(job, "summary"), "\nPartial result: cancelled after "));
  scl_job_free(job);
}

// With its checkpoint finished, the job needs a device only for the forward period.
BOOST_AUTO_TEST_CASE(a_forward_period_that_cannot_run_makes_the_results_partial) {
  const Options options = {
      {"input", "Fast=5:1:9"}, {"forward", "1/3"}, {"checkpoint", scratch_path("forward.checkpoint")}};
  const scl_job whole = finished_sweep(options), cut = finished_sweep(options + Options{{"device", "99"}});
  BOOST_TEST((finish(whole).stage == SCL_STAGE_DONE && finish(cut).stage == SCL_STAGE_PARTIAL));
  BOOST_TEST(contains(text_part(cut, "partial"), "the forward period was not run: no OpenCL device"));
  int64_t count = 0;
  BOOST_TEST((scl_job_pass_count(cut, &count) == SCL_OK && count == 5));
  for (const scl_job job : {whole, cut}) scl_job_free(job);
}

BOOST_AUTO_TEST_CASE(text_in_parts_is_the_whole_text) {
  const Options options = {{"input", "StopLoss=101:1:150"}, {"input", "TakeProfit=101:1:160"}, {"top", "all"}};
  const scl_job job = finished_sweep(options);
  std::string csv;
  int64_t parts = 0;
  for (std::string text; !(text = text_part(job, "csv", parts)).empty(); ++parts) csv += text;
  BOOST_TEST((parts > 1 && std::ranges::count(csv, '\n') == 3001));
  BOOST_TEST((csv == run("optimize", expert("EmaCross"), options + Options{{"bars", synthetic_bars()}}).csv()));
  BOOST_TEST((text_part(job, "csv", INT64_MAX).empty() && text_part(job, "partial").empty()));
  BOOST_TEST(scl_job_text_part(job, "csv", -1, nullptr, 0, nullptr) == SCL_ERROR_ARGUMENT);
  scl_job_free(job);
}

BOOST_AUTO_TEST_CASE(a_setting_that_does_not_repeat_takes_its_last_value) {
  const scl_job job = finished_sweep({{"input", "Fast=5:1:9"}, {"top", "1"}, {"top", "3"}});
  int64_t count = 0;
  BOOST_TEST((scl_job_pass_count(job, &count) == SCL_OK && count == 3));
  scl_job_free(job);
}

BOOST_AUTO_TEST_CASE(a_pass_is_not_saved_over_a_file_of_its_job) {
  const std::string ranges = scratch_file("own/ranges.set", "Fast=5||5||1||7||Y\n");
  const std::string checkpoint = scratch_path("own/checkpoint"), table = scratch_path("own/table.csv");
  const scl_job job = finished_sweep({{"set", ranges}, {"checkpoint", checkpoint}, {"out", table}});
  for (const std::string& path : {ranges, checkpoint, table}) {
    const std::string before = sweepcl::read_file(path);
    BOOST_TEST(scl_job_pass_save(job, 0, path.c_str()) == SCL_ERROR_ARGUMENT);
    BOOST_TEST(sweepcl::read_file(path) == before);
  }
  BOOST_TEST(scl_job_pass_save(job, 0, scratch_path("own/best.set").c_str()) == SCL_OK);
  scl_job_free(job);
}

BOOST_AUTO_TEST_CASE(two_jobs_of_one_process_cannot_share_a_checkpoint) {
  const Options options = endless_sweep() + Options{{"checkpoint", scratch_path("shared.checkpoint")}};
  const auto started = [&] {
    const scl_job job = job_with(options);
    scl_job_start(job, "optimize");
    poll_until(job, [](const scl_progress& progress) { return progress.passes_done > 0; });
    return job;
  };
  const scl_job first = started(), second = started();
  scl_progress progress{};
  BOOST_TEST(scl_job_poll(second, 0, &progress) == SCL_ERROR_FILE);
  BOOST_TEST(contains(last_error(), "is in use"));
  scl_job_cancel(first);
  finish(first);
  const scl_job third = started();
  BOOST_TEST(contains(text_part(third, "notes"), "resuming from"));
  scl_job_cancel(third);
  BOOST_TEST(finish(third).stage == SCL_STAGE_CANCELLED);
  for (const scl_job job : {first, second, third}) scl_job_free(job);
}

BOOST_AUTO_TEST_CASE(results_that_could_not_be_written_can_still_be_read) {
  const std::string path = scratch_path("full.csv");
  std::filesystem::create_symlink("/dev/full", path);
  const scl_job job = finished_sweep({{"input", "Fast=5:1:9"}, {"out", path}});
  scl_progress progress{};
  BOOST_TEST(scl_job_poll(job, 0, &progress) == SCL_ERROR_FILE);
  const std::string error = last_error();
  BOOST_TEST_REQUIRE(contains(error, "; it is saved as "));
  const size_t start = error.find("saved as ") + 9;
  const std::string copy = error.substr(start, error.rfind(" instead") - start);
  BOOST_TEST(
      (std::ranges::count(text_part(job, "csv"), '\n') == 6 && text_part(job, "csv") == sweepcl::read_file(copy)));
  std::filesystem::remove(copy);
  scl_job_free(job);
}

BOOST_AUTO_TEST_CASE(a_running_job_can_be_freed) {
  const scl_job job = job_with(endless_sweep());
  scl_job_start(job, "optimize");
  BOOST_TEST(poll_until(job, [](const scl_progress& progress) { return progress.passes_done > 0; }).stage ==
             SCL_STAGE_RUNNING);
  BOOST_TEST(scl_job_free(job) == SCL_OK);
  BOOST_TEST(scl_job_free(job) == SCL_ERROR_HANDLE);
}

BOOST_AUTO_TEST_CASE(a_failed_job_gives_its_error_when_polled) {
  const scl_job job = job_with({{"bars", "absent.csv"}});
  BOOST_TEST(scl_job_start(job, "test") == SCL_OK);
  scl_progress progress = finish(job);
  BOOST_TEST((progress.stage == SCL_STAGE_FAILED && scl_job_poll(job, 0, &progress) == SCL_ERROR_FILE));
  BOOST_TEST(contains(last_error(), "cannot read absent.csv"));
  scl_job_free(job);
}

BOOST_AUTO_TEST_CASE(misuse_gets_a_status) {
  const scl_job job = job_with({{"top", "3"}});
  const scl_rate broken{60, 1, 1, 2, 1, 0, 0, 0};
  int64_t count = 0;
  BOOST_TEST(scl_job_create(nullptr) == SCL_ERROR_ARGUMENT);
  BOOST_TEST(scl_job_cancel(1) == SCL_ERROR_HANDLE);
  BOOST_TEST(scl_job_set(job, "colour", "red") == SCL_ERROR_ARGUMENT);
  BOOST_TEST(scl_job_set(job, "bars", nullptr) == SCL_ERROR_ARGUMENT);
  BOOST_TEST(scl_job_set_rates(job, nullptr, 5) == SCL_ERROR_ARGUMENT);
  BOOST_TEST(scl_job_set_rates(job, &broken, -1) == SCL_ERROR_ARGUMENT);
  BOOST_TEST(scl_job_set_rates(job, &broken, 1) == SCL_ERROR_INPUT);
  BOOST_TEST(scl_job_pass_count(job, &count) == SCL_ERROR_ARGUMENT);
  BOOST_TEST(scl_device_integer(99, "memory", &count) == SCL_ERROR_ARGUMENT);
  BOOST_TEST(scl_job_start(job, "test") == SCL_ERROR_ARGUMENT);
  BOOST_TEST(last_error() == "--top does not apply to test");

  std::string elsewhere = "unset";
  std::thread([&] { elsewhere = last_error(); }).join();
  BOOST_TEST(elsewhere.empty());
  scl_job_free(job);
}

BOOST_AUTO_TEST_CASE(text_never_overruns_its_buffer) {
  std::string text = "........";
  int64_t length = 0;
  BOOST_TEST((scl_setting_text(0, "name", text.data(), 6, &length) == SCL_ERROR_ARGUMENT && length == 6));
  BOOST_TEST(text == std::string("\0.......", 8));
  BOOST_TEST(scl_setting_text(0, "name", text.data(), 7, nullptr) == SCL_OK);
  BOOST_TEST(text == std::string("expert\0.", 8));
}

BOOST_AUTO_TEST_CASE(a_settings_help_is_that_of_the_command_that_is_named) {
  const auto property = [](int32_t setting, const char* name) {
    std::array<char, 500> text{};
    return std::string(scl_setting_text(setting, name, text.data(), std::ssize(text), nullptr) == SCL_OK ? text.data()
                                                                                                         : "refused");
  };
  int32_t seed = 0;
  while (property(seed, "name") != "seed") BOOST_TEST_REQUIRE(property(++seed, "name") != "refused");
  BOOST_TEST(property(seed, "help").ends_with("; default: 1"));
  BOOST_TEST(property(seed, "help:optimize").ends_with("; default: 1"));
  BOOST_TEST(property(seed, "help:minimize").ends_with("; default: 0"));
  BOOST_TEST(property(seed, "help:merge") == "refused");
}

BOOST_AUTO_TEST_SUITE_END()
