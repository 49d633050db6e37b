// The tester's rules, on three bars whose deals are worked out by hand.
#include "support/fixtures.hpp"

using namespace tests;

namespace {

// A rising bar, a falling one, and a flat one after a gap, which therefore rises. The spread is 10 points.
Run trade(const std::vector<std::string>& inputs, const Options& more = {}, const char* command = "test") {
  Options options = {
      {"from", "2024.01.02"},
      {"bars", scratch_file("EURUSD_H1.csv",
                            "<DATE>\t<TIME>\t<OPEN>\t<HIGH>\t<LOW>\t<CLOSE>\t<TICKVOL>\t<VOL>\t<SPREAD>\n"
                            "2024.01.02\t01:00:00\t1.10000\t1.10300\t1.09900\t1.10200\t9\t0\t10\n"
                            "2024.01.02\t02:00:00\t1.10200\t1.10500\t1.09800\t1.10100\t9\t0\t0\n"
                            "2024.01.02\t03:00:00\t1.09000\t1.09100\t1.08800\t1.09000\t9\t0\t10\n")}};
  for (const std::string& input : inputs) options.emplace_back("input", input);
  return run(command, expert("OneOrder"), options + more);
}

std::string exit_of(const std::vector<std::string>& inputs, const Options& more = {}) {
  return trade(inputs, more).deals().at(1);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(tester)

BOOST_AUTO_TEST_CASE(deals_are_spelled_as_in_a_report_and_the_end_closes_what_is_open) {
  BOOST_TEST(trade({}).csv() ==
             "Time,Deal,Symbol,Type,Direction,Volume,Price,Order,Commission,Swap,Profit,Balance,Comment\n"
             "2024.01.02 00:00:00,1,,balance,,,,,0.00,0.00,10000.00,10000.00,\n"
             "2024.01.02 01:00:00,2,EURUSD,buy,in,1.00,1.10010,2,0.00,0.00,0.00,10000.00,\"a, \"\"b\"\"\"\n"
             "2024.01.02 03:59:59,3,EURUSD,sell,out,1.00,1.09000,3,0.00,0.00,-1010.00,8990.00,end of test\n");
}

BOOST_AUTO_TEST_CASE(the_drawdown_runs_from_the_peak_of_equity_to_its_trough) {
  const Run result = trade({});
  BOOST_TEST(result.cell("Equity DD") == "1700.00");
  BOOST_TEST(result.cell("Equity DD %") == "16.205910");  // 1700 / 10490
  BOOST_TEST(result.cell("Recovery Factor") == "-0.594118");
}

BOOST_AUTO_TEST_CASE(a_rising_bar_visits_its_low_first_and_a_falling_one_its_high) {
  BOOST_TEST(exit_of({"Stop=1.099", "Target=1.103"}) ==
             "2024.01.02 01:20:00,3,EURUSD,sell,out,1.00,1.09900,3,0.00,0.00,-110.00,9890.00,sl 1.09900");
  BOOST_TEST(exit_of({"Stop=1.098", "Target=1.105"}) ==
             "2024.01.02 02:20:00,3,EURUSD,sell,out,1.00,1.10500,3,0.00,0.00,490.00,10490.00,tp 1.10500");
  BOOST_TEST(exit_of({"Stop=1.088"}).starts_with("2024.01.02 03:20:00"));
}

BOOST_AUTO_TEST_CASE(a_shorts_levels_watch_the_ask_with_the_last_positive_spread) {
  BOOST_TEST(exit_of({"Long=false", "Stop=1.1051"}).starts_with("2024.01.02 02:20:00"));
  BOOST_TEST(exit_of({"Long=false", "Stop=1.10511"}).ends_with("990.00,10990.00,end of test"));
  BOOST_TEST(exit_of({"Long=false", "Stop=1.10511"}, {{"spread", "11"}}).ends_with("sl 1.10511"));
}

BOOST_AUTO_TEST_CASE(a_stop_fills_at_its_own_price_through_a_gap) {
  BOOST_TEST(exit_of({"Stop=1.095"}) ==
             "2024.01.02 03:00:00,3,EURUSD,sell,out,1.00,1.09500,3,0.00,0.00,-510.00,9490.00,sl 1.09500");
}

BOOST_AUTO_TEST_CASE(refused_requests_get_metatraders_codes) {
  for (const auto& [input, code] : {std::pair("Lots=9.09", 10009),
                                    {"Lots=9.10", 10019},
                                    {"Lots=0.015", 10014},
                                    {"Lots=500.01", 10014},
                                    {"Lots=0", 10014},
                                    {"Stop=1.10001", 10016},
                                    {"Stop=1.1", 10009},
                                    {"Target=1.09999", 10016},
                                    {"Stop=-1", 10016}}) {
    BOOST_TEST(std::stod(trade({input}).cell("Custom")) == code, input);
  }
}

// The margin is 9900.90, so the gap's equity of 910 is under half of it.
BOOST_AUTO_TEST_CASE(a_stop_out_ends_the_pass_at_the_market) {
  BOOST_TEST(exit_of({"Lots=9"}) ==
             "2024.01.02 03:00:00,3,EURUSD,sell,out,9.00,1.09000,3,0.00,0.00,-9090.00,910.00,so");
  BOOST_TEST(contains(trade({"Lots=9"}).notes, "a stop-out ended the test at 2024.01.02 03:00:00"));
}

BOOST_AUTO_TEST_CASE(expert_remove_ends_the_pass_after_its_tick) {
  BOOST_TEST(exit_of({"Leave=true"}).starts_with("2024.01.02 02:00:00,3,EURUSD,sell,out,1.00,1.10200"));
}

BOOST_AUTO_TEST_CASE(profit_is_converted_or_the_symbol_is_refused) {
  BOOST_TEST(trade({}, {{"symbol", "USDCAD.m"}}).cell("Profit") == "-926.61");  // -1010 / 1.09
  BOOST_TEST(trade({}, {{"symbol", "EURGBP"}, {"tick-value", "1.25"}}).cell("Profit") == "-1262.50");
  BOOST_TEST(trade({}, {{"symbol", "EURGBP"}, {"currency", "GBP"}}).cell("Profit") == "-1010.00");
  BOOST_TEST(trade({}, {{"symbol", "XAUUSD"}}).cell("Profit") == "-1.01");
  BOOST_TEST(contains(error_of([] { trade({}, {{"symbol", "EURGBP"}}); }), "give --tick-value"));
}

BOOST_AUTO_TEST_CASE(empty_ratios_rank_after_values_and_passes_without_trades_last) {
  // Pass 0 is refused its order, passes 1 and 2 only win, and the rest only lose.
  const Run result = trade({"Target=1.099:0.003:1.111"}, {{"criterion", "profit-factor"}}, "optimize");
  std::string order;
  for (size_t rank = 0; rank < result.passes.size; ++rank)
    order += result.cell("Pass", rank) + ":" + result.cell("Result", rank) + " ";
  BOOST_TEST(order == "3:0.000000 4:0.000000 1: 2: 0: ");
  BOOST_TEST(trade({"Target=1.099:0.003:1.111"}, {{"criterion", "drawdown"}}, "optimize").cell("Pass") == "1");
  BOOST_TEST(trade({"Lots=1:9:10"}, {{"criterion", "custom"}}, "optimize").cell("Result") == "10009.000000");
}

BOOST_AUTO_TEST_CASE(finer_bars_join_into_the_period_only_when_the_open_model_is_asked_for) {
  BOOST_TEST(exit_of({"Stop=1.095"}, {{"period", "H4"}, {"model", "open"}}).starts_with("2024.01.02 02:40:00"));
  BOOST_TEST(contains(error_of([] { trade({}, {{"period", "H4"}}); }), "add --model open"));
  BOOST_TEST(contains(error_of([] { trade({}, {{"period", "M5"}}); }), "export M5 or M1 bars"));
  BOOST_TEST(contains(error_of([] { trade({}, {{"from", "2025.01.01"}}); }), "no bar lies between"));
  BOOST_TEST(contains(trade({}).notes, "only 0 bars precede --from"));
}

BOOST_AUTO_TEST_SUITE_END()
