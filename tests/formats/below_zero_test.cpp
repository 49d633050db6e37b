// Prices below zero, the markers that look like them, and the ticks of an exchange's feed.
#include "include/sweepcl.h"
#include "support/price_text.hpp"

using namespace tests;
using namespace sweepcl;

BOOST_AUTO_TEST_SUITE(below_zero)

namespace {

// Daily bars from 2024.01.08, each given as "open,high,low,close".
std::string days_of(const std::vector<std::string>& bars, bool has_header = true) {
  std::string text = has_header ? "date,open,high,low,close,tickvol,vol,spread\n" : "";
  for (size_t day = 0; day < bars.size(); ++day)
    text += fmt::format("{},{},10,0,3\n", format_time(1704672000 + static_cast<Time>(day) * kSecondsPerDay), bars[day]);
  return text;
}

const std::vector<std::string> kCrash = {"11.00,11.00,11.00,11.00", "11.00,11.25,1.00,1.00",
                                         "1.00,1.50,-38.00,-35.00", "-35.00,0.00,-36.125,-1.00",
                                         "0.00,9.00,-1.00,9.00",    "9.00,9.00,9.00,9.00"};

struct Quoted {
  double bid, ask;
  std::uint32_t flags = kBidChanged | kAskChanged;
};

// The ticks are a minute apart.
constexpr Time kFirstTick = 1704708000;

std::string file_of(const std::vector<Quoted>& quotes) {
  std::string text = "time,bid,ask,flags\n";
  for (size_t i = 0; i < quotes.size(); ++i)
    text += fmt::format("{},{},{},{}\n", kFirstTick + 60 * static_cast<Time>(i), quotes[i].bid, quotes[i].ask,
                        quotes[i].flags);
  return text;
}

std::vector<scl_tick> array_of_quotes(const std::vector<Quoted>& quotes) {
  std::vector<scl_tick> ticks;
  for (const Quoted& quote : quotes) {
    const Time time = kFirstTick + 60 * std::ssize(ticks);
    ticks.push_back({time, quote.bid, quote.ask, 0, 0, time * 1000, quote.flags, 0});
  }
  return ticks;
}

std::string text_of_job(scl_job job, const char* what) {
  std::string text(1 << 16, '\0');
  std::int64_t length = 0;
  BOOST_TEST(scl_job_text(job, what, text.data(), std::ssize(text), &length) == SCL_OK);
  return text.substr(0, text.find('\0'));
}

const std::vector<Quoted> kAuction = {{100, 101}, {0, 0, 0}, {103, 102}, {103, 104, kAskChanged}, {0, 104}, {105, 106}};

}  // namespace

BOOST_AUTO_TEST_CASE(a_fall_through_zero_is_read_as_it_stands) {
  for (const bool has_header : {true, false}) {
    const Read read = read_prices(days_of(kCrash, has_header));
    BOOST_TEST(spelled(read.rates.bars.at(3)) == "2024.01.11 00:00:00 -35 0 -36.125 -1");
    BOOST_TEST(spelled(read.rates.bars.at(4)) == "2024.01.12 00:00:00 0 9 -1 9");
    BOOST_TEST(digits_of(read.rates) == 3);
    BOOST_TEST(contains(read.notes, "below zero, down to -38"));
    BOOST_TEST(!contains(read.notes, "warning"));
  }
  for (const char* low : {"(38.00)", "\u221238.00", "-$38.00", "$-38.00", "-38.000001"})
    BOOST_TEST(read_prices(days_of({"1.00,1.00,1.00,1.00", fmt::format("1.00,1.50,{},1.00", low)}),
                           {.digits = 2, .repairs = true})
                   .rates.bars.at(1)
                   .low == -38);
  const Ticks ticks = read_prices(file_of({{0.02, 0.03}, {0, 0.01, 0}, {-0.05, 0, 0}, {-1, -0.5}})).ticks;
  BOOST_TEST_REQUIRE(ticks.ticks.size() == 4U);
  BOOST_TEST((ticks.ticks[1].bid == 0 && ticks.ticks[2].ask == 0 && ticks.ticks[3].bid == -1));
}

BOOST_AUTO_TEST_CASE(files_join_across_zero) {
  const std::string text = days_of({"2,2,0.5,0.5", "-3,-2,-4,-2", "-2,3,-2,3"});
  const size_t second = text.find("2024.01.09");
  BOOST_TEST(join_prices({text.substr(0, second), days_of({}) + text.substr(second)}).rates.bars.size() == 3U);
}

BOOST_AUTO_TEST_CASE(a_marker_or_a_slip_is_no_fall) {
  for (const auto& [bar, cause] :
       {std::pair("60,61,-1,60", "row 3: a price is -1, which looks like the mark of a missing one"),
        {"-999,-999,-999,-999", "row 3: a price is -999, which looks like the mark"},
        {"60,61,-59.5,60", "row 3: a price is -59.5, which looks like a slip of the sign"}})
    BOOST_TEST(contains(refusal_of(days_of({"60,61,59,60", bar, "60,61,59,60"}), {.repairs = true}), cause));
  BOOST_TEST(contains(refusal_of(file_of({{60, 61}, {-1, -1}, {60, 61}})), "row 3: a price is -1"));

  // A month after the fall, at 60, a zero is a missing price again.
  std::vector<std::string> later = kCrash;
  later.insert(later.end(), 30, "60,61,59,60");
  later.emplace_back("60,61,0,60");
  BOOST_TEST(contains(refusal_of(days_of(later)), "row 38: a price is 0"));
}

// A lot of 100 barrels is sold at 11 and bought back at -35 plus the spread of 0.003.
BOOST_AUTO_TEST_CASE(a_short_position_gains_below_zero_and_gets_its_report) {
  const std::string page = scratch_path("crash.html");
  const Run pass = run("test", expert("Script"),
                       {{"bars", scratch_file("WTI_D1.csv", days_of(kCrash))},
                        {"from", "2024.01.09"},
                        {"contract-size", "100"},
                        {"netting", "yes"},
                        {"input", "Steps=0 sell 1;2 buy 1"},
                        {"out", page}});
  BOOST_TEST(replaced(pass.figure("Total Net Profit"), " ", "") == "4599.70");
  BOOST_TEST(contains(read_file(page), "-38000"));
}

// The last two bars span -40 to -20 and close at -25, which is a quarter of the way down.
BOOST_AUTO_TEST_CASE(a_channel_may_lie_wholly_below_zero) {
  const std::string bars = days_of({"11.00,11.00,11.00,11.00", "11.00,11.25,1.00,1.00", "1.00,1.50,-38.00,-35.00",
                                    "-35.00,-20.00,-40.00,-30.00", "-30.00,-24.00,-31.00,-25.00"});
  const std::string path = scratch_file("Range.mq5", R"(
    int handle;
    int OnInit() { handle = iWPR(_Symbol, _Period, 2); return 0; }
    void OnTick() {}
    double OnTester() { double values[1]; CopyBuffer(handle, 0, 0, 1, values); return values[0]; })");
  const Run pass =
      run("test", path, {{"bars", scratch_file("WTI_D1.csv", bars)}, {"from", "2024.01.11"}, {"contract-size", "100"}});
  BOOST_TEST(std::stod(pass.figure("OnTester result")) == -25);
}

BOOST_AUTO_TEST_CASE(a_rate_of_exchange_cannot_be_negative) {
  const std::string crash = days_of(kCrash), unnamed = scratch_file("crash.csv", crash);
  for (const Options& options :
       {Options{{"bars", scratch_file("USDTRY_D1.csv", crash)}}, Options{{"bars", unnamed}, {"symbol", "USDTRY"}},
        Options{{"bars", unnamed},
                {"symbol", "DE40"},
                {"currency", "USD"},
                {"contract-size", "1"},
                {"conversion", scratch_file("below/EURUSD.csv", crash)}}}) {
    BOOST_TEST(contains(error_of([&] {
                          run("test", expert("Script"), options + Options{{"from", "2024.01.09"}});
                        }),
                        "is at -38 at 2024.01.10 00:00:00, and a rate of exchange must be above zero"));
  }
}

BOOST_AUTO_TEST_CASE(empty_and_crossed_ticks_are_dropped_and_counted) {
  const Read read = read_prices(file_of(kAuction));
  BOOST_TEST(contains(read.notes, "dropped, for having no bid or no ask: 2 rows, from row 3"));
  BOOST_TEST(contains(read.notes, "dropped, for having the ask under the bid: row 4"));

  // The Bid moved to 103 in a tick that was dropped, so the next one must make that bar.
  std::string bids;
  for (const Rate& bar : minute_bars(read.ticks, 0).bars) bids += fmt::format("{} ", bar.close);
  BOOST_TEST(bids == "100 103 105 ");
}

BOOST_AUTO_TEST_CASE(swapped_columns_are_refused_even_where_most_ticks_have_no_spread) {
  BOOST_TEST(contains(refusal_of(file_of({{2, 2}, {2, 2}, {2, 2}, {2.1, 2}}), {.repairs = true}), "probably swapped"));
}

BOOST_AUTO_TEST_CASE(arrays_are_sifted_as_files_are) {
  scl_job job = 0;
  BOOST_TEST_REQUIRE(scl_job_create(&job) == SCL_OK);
  const auto status_of_ticks = [&](const std::vector<Quoted>& quotes) {
    return scl_job_set_ticks(job, array_of_quotes(quotes).data(), std::ssize(quotes));
  };
  const auto status_of_low = [&](double low) {
    const std::array<scl_rate, 2> bars = {{{60, 5, 5, 5, 5, 1, 0, 0}, {120, 5, 5, low, 5, 1, 0, 0}}};
    return scl_job_set_rates(job, bars.data(), 2);
  };
  BOOST_TEST(status_of_ticks({{2, 1}, {3, 2}, {2, 3}}) == SCL_ERROR_INPUT);
  BOOST_TEST(status_of_ticks({{2, 3}, {-1, 3}}) == SCL_ERROR_INPUT);
  BOOST_TEST(status_of_low(0) == SCL_ERROR_INPUT);
  BOOST_TEST(status_of_low(-1) == SCL_ERROR_INPUT);
  BOOST_TEST(status_of_low(-38) == SCL_OK);
  scl_job_free(job);

  BOOST_TEST_REQUIRE(scl_job_create(&job) == SCL_OK);
  BOOST_TEST(status_of_ticks(kAuction) == SCL_OK);
  for (const auto& [name, value] : Options{{"expert", expert("Script")},
                                           {"device", device_name()},
                                           {"symbol", "WTI"},
                                           {"from", "2024.01.08 10:01"},
                                           {"contract-size", "1"},
                                           {"input", "Steps=0 buy 1"}})
    BOOST_TEST(scl_job_set(job, name.c_str(), value.c_str()) == SCL_OK);
  BOOST_TEST(scl_job_start(job, "test") == SCL_OK);
  for (scl_progress progress{}; scl_job_poll(job, 10, &progress) == SCL_OK && progress.stage < SCL_STAGE_DONE;) {
  }
  BOOST_TEST(
      contains(text_of_job(job, "notes"), "3 of 6 ticks are dropped: 2 with no bid or no ask, and 1 with the ask"));
  BOOST_TEST(contains(text_of_job(job, "csv"), "2024.01.08 10:03:00,2,WTI,buy,in,1.00,104,"));
  scl_job_free(job);
}

BOOST_AUTO_TEST_SUITE_END()
