// The device against the same EAs built by g++ on the plain tester in reference/.
#include <sstream>

#include "support/fixtures.hpp"
#include "support/text.hpp"

using namespace tests;

namespace {

struct Market {
  std::string bars, symbol = "EURUSD";
  int digits = 5;
  double contract = 100000, deposit = 10000;
};

Run compare(const std::string& name, const Market& market, const std::vector<std::string>& inputs) {
  Options options = {{"bars", market.bars}, {"symbol", market.symbol}, {"deposit", std::to_string(market.deposit)}};
  for (const std::string& input : inputs) options.emplace_back("input", input);
  Run ours = run("test", expert(name), options);

  const std::string command = fmt::format("{} {}/reference_{} {} 100 {} {} {} {}", sweepcl::joined(inputs, " "),
                                          std::filesystem::read_symlink("/proc/self/exe").parent_path().string(), name,
                                          market.bars, market.symbol, market.digits, market.contract, market.deposit);
  BOOST_TEST_INFO_SCOPE(command);
  const std::string output = output_of(command);
  const auto lines = sweepcl::split(sweepcl::trimmed(output), "\n");
  const std::vector<std::string> deals = ours.deals();
  BOOST_TEST(deals.size() >= 4);
  BOOST_TEST(deals.size() == lines.size() - 1);
  for (size_t i = 0; i < std::min(deals.size(), lines.size()); ++i) BOOST_TEST_REQUIRE(deals[i] == lines[i]);

  std::istringstream figures{std::string(lines.back())};
  for (const char* column :
       {"Profit", "Gross Profit", "Equity DD", "Equity DD %", "Sharpe Ratio", "Custom", "Trades"}) {
    std::string expected;
    figures >> expected;
    const bool is_in_summary = std::string_view(column) == "Gross Profit";
    const std::string got = is_in_summary ? ours.summary.substr(ours.summary.find(column) + 16, 16) : ours.cell(column);
    BOOST_TEST_INFO(column << ": " << got << " against " << expected);
    BOOST_TEST((got.empty() ? std::isnan(std::stod(expected)) : std::abs(std::stod(got) - std::stod(expected)) < 1e-6));
  }
  return ours;
}

// Profit in the deposit currency, profit divided by the price, and profit in fractions of a cent.
std::vector<Market> markets(unsigned seed) {
  return {{synthetic_bars({seed})},
          {synthetic_bars({seed, 2000, 3}), "USDJPY", 3},
          {synthetic_bars({seed, 2000, 1, 300000}), "INDEX", 1, 1}};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reference_tester)

BOOST_AUTO_TEST_CASE(each_expert_makes_the_same_deals_on_each_kind_of_symbol) {
  for (const char* name : {"EmaCross", "RsiTrail", "BandFade", "Breakout", "MacdGrid"}) {
    for (const Market& market : markets(3)) compare(name, market, {});
  }
}

BOOST_AUTO_TEST_CASE(inputs_change_both_alike) {
  const Market market{synthetic_bars({4})};
  compare("BandFade", market, {"BandShift=0", "Method=3", "Field=1", "Width=1.1"});
  compare("BandFade", market, {"BandShift=7", "Method=2", "BandPeriod=120", "Width=0.7"});
  compare("Breakout", market, {"Allowed=6", "Breakeven=0", "Lookback=70", "FirstHour=0"});
  compare("MacdGrid", market, {"Method=2", "Price=3", "Shift=-2"});
  compare("MacdGrid", market, {"Method=0", "Price=2", "Shift=5", "Gap=10", "Growth=1"});
}

BOOST_AUTO_TEST_CASE(random_order_flow_gets_the_same_answers) {
  for (unsigned seed = 1; seed <= 12; ++seed) {
    for (const Market& market : markets(seed)) {
      compare("RandomOrders", market,
              {fmt::format("Seed={}", seed), fmt::format("Rarity={}", seed * seed),
               fmt::format("Reach={}", 300 * (13 - seed))});
    }
  }
}

BOOST_AUTO_TEST_CASE(accounts_stop_out_alike) {
  int stop_outs = 0;
  for (unsigned seed = 1; seed <= 8; ++seed) {
    const Market market{.bars = synthetic_bars({seed, 2000, 5, 110000, 300}), .deposit = 1500};
    stop_outs += compare("RandomOrders", market, {fmt::format("Seed={}", seed), "Size=3", "Reach=9000"})
                         .deals()
                         .back()
                         .ends_with(",so")
                     ? 1
                     : 0;
    stop_outs += compare("MacdGrid", market, {"Growth=1.6"}).deals().back().ends_with(",so") ? 1 : 0;
  }
  BOOST_TEST(stop_outs >= 4);
}

BOOST_AUTO_TEST_CASE(the_samples_make_the_same_deals_on_real_bars, *boost::unit_test::precondition(has_real_data)) {
  for (const char* name : {"EmaCross", "RsiTrail", "RandomOrders"}) {
    compare(name, {.bars = real_data("bars/EURUSD_H1_2013-2020.csv"), .deposit = 100000}, {});
    compare(name, {real_data("bars/USDJPY_H1_2021-2025.csv"), "USDJPY", 3}, {});
  }
}

BOOST_AUTO_TEST_SUITE_END()
