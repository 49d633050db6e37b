// A pass that would only repeat another is not run, and no other pass is taken for one.
#include "shortcuts/counted_sweep.hpp"
#include "tester/known_passes.hpp"

using namespace sweepcl;
using namespace tests;

BOOST_AUTO_TEST_SUITE(duplicates)

using namespace tests::counted;

namespace {

// It buys at every tenth hour, unless the test that Rule chooses fails. The spread is always 10 points.
const std::string& gated_expert() {
  static const std::string path = scratch_file("Gated.mq5", R"(
    #include <Trade/Trade.mqh>
    input int Rule = 0;
    input int Reach = 300;
    input int Limit = 50;
    input double Share = 0.5;
    CTrade trade;
    int hours;
    bool Allows() {
      double room = AccountInfoDouble(ACCOUNT_BALANCE) * Share;
      switch(Rule) {
        case 1: return SymbolInfoInteger(_Symbol, SYMBOL_SPREAD) <= Limit;
        case 2: return hours % 7 * 4000 < room;
        case 3: return hours % 40 != Limit;
        case 4: return Limit * 100000000 > hours;
        case 5: return hours % 300 < Limit * Share;
        case 6: return hours % Limit > 0;
      }
      return true;
    }
    void OnTick() {
      if(++hours % 10 != 0 || (hours > 10 && !Allows())) return;
      double ask = SymbolInfoDouble(_Symbol, SYMBOL_ASK);
      trade.Buy(0.01, _Symbol, ask, ask - Reach * _Point, ask + Reach * _Point);
    })");
  return path;
}

// How many of the passes were not run. The results must be those of running them all.
std::int64_t duplicates_among(const std::vector<std::string>& inputs, const compute::Device& device = cpu_device()) {
  Options options = hours();
  for (const std::string& input : inputs) options.emplace_back("input", input);
  CountedSweep sweep(gated_expert(), options, device);
  constexpr std::int64_t kBatch = 40;
  const Counted all = sweep.run("all", Detail::Statistics, kBatch),
                plain = sweep.run("none", Detail::Statistics, kBatch);
  BOOST_TEST(all.has_results_of(plain));
  BOOST_TEST(sweep.run("all").has_results_of(sweep.run("none")));
  BOOST_TEST(plain.counts[layout::SHORTCUT_DUPLICATES] == 0);
  BOOST_TEST(all.ticks() == (sweep.passes() - all.counts[layout::SHORTCUT_DUPLICATES]) * kHourTicks);
  return all.counts[layout::SHORTCUT_DUPLICATES];
}

Batch batch_of(double result) {
  Batch batch;
  batch.outcomes = {{result, layout::PASS_TRADED, 0}};
  return batch;
}

std::optional<double> recalled(const KnownPasses& known, const Tuple& tuple) {
  Batch batch = batch_of(0);
  return known.recall(tuple, batch, 0) ? std::optional(batch.outcomes[0].result) : std::nullopt;
}

}  // namespace

// The first batch, of 40, has nothing to go by. It is given each Reach.
BOOST_AUTO_TEST_CASE(an_input_that_is_never_read_makes_duplicates) {
  BOOST_TEST(duplicates_among({"Reach=100:100:400", "Limit=1:1:100"}) == 400 - 40);
}

BOOST_AUTO_TEST_CASE(a_threshold_makes_duplicates_on_each_side_of_what_it_is_compared_with) {
  BOOST_TEST(duplicates_among({"Rule=1", "Limit=1:1:200"}) == 200 - 40);
  BOOST_TEST(duplicates_among({"Rule=2", "Share=0.05:0.05:20"}) > 300);
}

BOOST_AUTO_TEST_CASE(no_value_that_matters_is_taken_for_a_duplicate) {
  BOOST_TEST(duplicates_among({"Rule=3", "Limit=-50:1:90"}) > 0);
  duplicates_among({"Rule=4", "Limit=-60:1:100"});  // the product wraps round
  BOOST_TEST(duplicates_among({"Rule=5", "Limit=0:25:900", "Share=0.1:0.1:1.5"}) > 0);
  BOOST_TEST(duplicates_among({"Rule=0:1:5", "Limit=200:-7:4", "Share=0.5:0.5:3"}) > 0);
  BOOST_TEST(duplicates_among({"Rule=6", "Limit=1:1:150"}) == 0);
  BOOST_TEST(duplicates_among({"Reach=100:5:600"}) == 0);
}

BOOST_AUTO_TEST_CASE(a_gpu_runs_every_pass) { BOOST_TEST(duplicates_among({"Limit=1:1:100"}, gpu_device()) == 0); }

BOOST_AUTO_TEST_CASE(a_box_holds_the_passes_between_its_corners) {
  KnownPasses known;
  known.add({{2, 0, 5}, {2, 3, 5}}, batch_of(1), 0);
  known.add({{2, 4, 5}, {2, 9, 5}}, batch_of(2), 0);
  known.add({{0, 0, 6}, {1, 9, 8}}, batch_of(3), 0);
  BOOST_TEST((recalled(known, {2, 3, 5}) == 1));
  BOOST_TEST((recalled(known, {2, 4, 5}) == 2));
  BOOST_TEST((recalled(known, {1, 0, 8}) == 3));
  for (const Tuple& outside : {Tuple{2, 10, 5}, {1, 3, 5}, {2, 3, 6}, {0, 0, 9}}) BOOST_TEST(!recalled(known, outside));
}

BOOST_AUTO_TEST_SUITE_END()
