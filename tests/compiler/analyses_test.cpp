// The analyses behind the shortcuts, each on a program small enough to work out by hand.
#include "compiler/interval/interval_test.hpp"
#include "compiler/interval/intervals.hpp"
#include "compiler/ir/build.hpp"
#include "compiler/scout/scout.hpp"
#include "compiler/scout/uniformity.hpp"
#include "compiler/small_programs.hpp"

using namespace tests;
using namespace sweepcl::compiler;

namespace {

Scout scout_of(SmallProgram& program) {
  program.simplify();
  std::optional<Scout> scout = derive_scout(program.module);
  if (!scout) throw std::invalid_argument("the program has no scout");
  return std::move(*scout);
}

std::string interval_test_of(const std::string& source) {
  SmallProgram program(source);
  program.simplify();
  return program.text_of("test", derive_interval_test(program.module, program.module.tick.body));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(analyses)

BOOST_AUTO_TEST_CASE(what_depends_on_the_account_is_varying) {
  SmallProgram program(R"(
    void OnTick() {
      double signal = price() * 2, risk = equity() * 2, both = signal + risk;
      buy(both);
    })");
  program.inline_calls();
  const Uniformity uniformity(program.module);
  BOOST_TEST(!uniformity.is_varying(program.variable("signal")));
  BOOST_TEST(uniformity.is_varying(program.variable("risk")));
  BOOST_TEST(uniformity.is_varying(program.variable("both")));
}

BOOST_AUTO_TEST_CASE(what_is_set_after_divergence_is_varying_if_it_outlasts_reconvergence) {
  SmallProgram program(R"(
    int count, ticks;
    void OnTick() {
      double inside = 0, outside = 0;
      if (positions() == 0) { inside = price(); outside = price(); count += 1; buy(inside); }
      ticks += 1;
      buy(outside);
    })");
  program.inline_calls();
  const Uniformity uniformity(program.module);
  BOOST_TEST(!uniformity.is_varying(program.variable("inside")));
  BOOST_TEST(uniformity.is_varying(program.variable("outside")));
  BOOST_TEST(uniformity.is_varying(program.variable("count")));
  BOOST_TEST(!uniformity.is_varying(program.variable("ticks")));
}

BOOST_AUTO_TEST_CASE(passes_stay_diverged_after_a_varying_return) {
  SmallProgram program("int ticks; void OnTick() { if (positions() > 0) return; ticks += 1; }");
  program.inline_calls();
  BOOST_TEST(Uniformity(program.module).is_varying(program.variable("ticks")));
}

BOOST_AUTO_TEST_CASE(the_scout_keeps_the_signal_and_its_inputs_but_not_the_order) {
  SmallProgram program(R"(
    input double Level = 5, Lots = 1;
    void OnTick() { if (price() > Level && positions() == 0) buy(Lots); })");
  const Scout scout = scout_of(program);
  const std::string slice = program.text_of("scout", scout.slice, true);
  BOOST_TEST(contains(slice, "@price() > Level"));
  for (const char* varying : {"@positions", "@buy", "Lots"}) BOOST_TEST(!contains(slice, varying));
  BOOST_TEST((scout.inputs == ir::VariableSet{program.variable("Level")}));
}

BOOST_AUTO_TEST_CASE(the_scout_carries_the_uniform_globals_that_it_writes) {
  SmallProgram program(R"(
    int last_bar, trades;
    void OnTick() {
      if (bars(0) == last_bar) return;
      last_bar = bars(0);
      if (positions() == 0 && ++trades < 9) buy(1);
    })");
  const Scout scout = scout_of(program);
  BOOST_TEST((scout.carried == std::vector{program.variable("last_bar")}));
}

BOOST_AUTO_TEST_CASE(only_a_line_that_compares_the_price_with_something_varying_polls) {
  SmallProgram program(R"(void OnTick() {
    if (price() > 5 && positions() == 0) buy(1);
    if (bars(0) > positions()) buy(2);
    if (equity() < 100) buy(3);
    if (price() > positions()) buy(4);
  })");
  BOOST_TEST(scout_of(program).polling_lines == std::vector<std::string>{"EA.mq5:5"}, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(the_scan_gives_up_where_the_scout_would_find_an_event) {
  SmallProgram program("void OnTick() { if (price() > 5) buy(1); }");
  const Scout scout = scout_of(program);
  BOOST_TEST(program.text_of("scan", {scout.scan.body}, true) == R"(
handler scan {
  if @price() > 5.0 {
    wake
  }
}
)");
  SmallProgram always("void OnTick() { buy(1); }");
  BOOST_TEST(scout_of(always).scan.body.empty());
}

BOOST_AUTO_TEST_CASE(an_interval_follows_the_price_through_variables_and_arithmetic) {
  SmallProgram program("input double Stop = 1; void OnTick() { double gap = price() - Stop, twice = Stop * 2; }");
  program.inline_calls();
  const ir::Body& tick = program.module.tick.body;
  Intervals intervals(program.module, tick);
  BOOST_TEST(intervals.moves(program.variable("gap")));
  BOOST_TEST(!intervals.moves(program.variable("twice")));
  const ir::Stmt bound = ir::assign(intervals.shadow_of(program.variable("gap")), intervals.of(tick.at(0).value));
  BOOST_TEST(contains(program.text_of("bound", {{bound}}), "= @range_subtract(@range_price(), @range_of(Stop))\n"));
}

BOOST_AUTO_TEST_CASE(what_is_made_from_a_count_of_days_or_from_bits_needs_no_interval) {
  SmallProgram program(R"(
    long weekday, hour, flags;
    void OnTick() { long time = (long)price(); weekday = time / 86400 % 7; hour = time / 3600; flags = time & 6; })");
  program.inline_calls();
  const Intervals intervals(program.module, program.module.tick.body);
  BOOST_TEST(!intervals.moves(program.variable("weekday")));
  BOOST_TEST(!intervals.moves(program.variable("flags")));
  BOOST_TEST(intervals.moves(program.variable("hour")));
}

BOOST_AUTO_TEST_CASE(the_interval_test_bounds_each_branch_and_sends_nothing) {
  const std::string test = interval_test_of("void OnTick() { if (price() < equity()) buy(1); }");
  BOOST_TEST(contains(test, "if !@is_steady(@range_less(@range_price(), @range_equity())) {\n        exit L1\n"));
  BOOST_TEST(!contains(test, "@buy"));
}

BOOST_AUTO_TEST_CASE(the_interval_test_leaves_out_what_follows_the_store_of_a_new_bar) {
  const std::string test = interval_test_of(R"(
    int last;
    void OnTick() {
      if (price() > equity()) buy(1);
      if (bars(0) == last) return;
      last = bars(0);
      if (price() > 77) buy(2);
    })");
  BOOST_TEST((contains(test, "@range_equity()") && !contains(test, "77")));
}

BOOST_AUTO_TEST_CASE(a_tick_that_always_trades_has_no_interval_test) {
  BOOST_TEST(interval_test_of("void OnTick() { buy(price()); }") == "\n");
}

BOOST_AUTO_TEST_SUITE_END()
