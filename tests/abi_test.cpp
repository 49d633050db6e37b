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

Options endless_sweep() {
  return {{"bars", synthetic_bars()},
          {"input", "StopLoss=100:1:1000000"},
          {"input", "TakeProfit=100:1:1000000"},
          {"top", "5"}};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(c_interface)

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

BOOST_AUTO_TEST_CASE(the_manual_has_every_setting) {
  std::string manual;
  for (const auto& page : std::filesystem::directory_iterator("docs")) manual += sweepcl::read_file(page.path());
  for (const sweepcl::SettingInfo& setting : sweepcl::all_settings()) {
    const bool is_operand = std::ranges::count(sweepcl::all_commands(), setting.name, &sweepcl::Command::operand) > 0;
    const std::string row = fmt::format("| `--{}{}", setting.name, setting.value.empty() ? '`' : ' ');
    BOOST_TEST((is_operand || manual.find(row) != std::string::npos), setting.name);
  }
}

BOOST_AUTO_TEST_SUITE_END()
