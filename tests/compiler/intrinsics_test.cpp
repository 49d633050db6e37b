// The properties that intrinsics declare, and the cautious values of those that they leave out.
#include "compiler/check/types/intrinsics.hpp"
#include "compiler/emit/emitter.hpp"
#include "compiler/interval/interval_test.hpp"
#include "compiler/preprocess/preprocessor.hpp"
#include "compiler/small_programs.hpp"

using namespace tests;
using namespace sweepcl::compiler;

namespace {

struct Treatment {
  bool polls, has_interval_test;
  std::string slice;
  Needs needs;
};

// What the compiler makes of a program that uses a new intrinsic.
Treatment treatment_of(const std::string& prototype, const std::string& source) {
  SmallProgram small(source, prototype);
  small.simplify();
  const IntervalTests tests = derive_interval_tests(small.module);
  const std::optional<Scout> scout = derive_scout(small.module);
  Program program;
  emit_opencl(small.module, scout, tests, program);
  return {!program.polling_lines.empty(), !tests.tick.body.empty(),
          scout ? small.text_of("scout", scout->slice, true) : "", program.needs};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(intrinsics)

// The names begin like those of intrinsics that change only with a deal, which must count for nothing.
BOOST_AUTO_TEST_CASE(an_undecorated_account_intrinsic_changes_at_every_tick) {
  for (const char* name : {"account_margin_level", "position_current_price"}) {
    const std::string source = fmt::format("void OnTick() {{ if ({}() < 5) buy(1); }}", name);
    const Treatment plain = treatment_of(fmt::format("__account double {}();", name), source);
    BOOST_TEST((plain.polls && !plain.has_interval_test));
    const Treatment declared = treatment_of(fmt::format("__account double {}() __changes(with_trades);", name), source);
    BOOST_TEST((!declared.polls && declared.has_interval_test));
  }
}

BOOST_AUTO_TEST_CASE(an_intrinsic_that_does_not_say_what_it_needs_gets_everything) {
  const std::string source = "void OnTick() { buy(novel()); }";
  const Needs all = treatment_of("__account double novel();", source).needs;
  BOOST_TEST((all.orders && all.deals && all.past_orders && all.sharpe && all.equity_details && all.forming_values));
  const Needs some = treatment_of("__account double novel() __needs(deals, sharpe);", source).needs;
  BOOST_TEST((some.deals && some.sharpe));
  BOOST_TEST(!(some.orders || some.past_orders || some.equity_details || some.forming_values || some.texts));
}

BOOST_AUTO_TEST_CASE(a_scout_speculates_only_on_what_is_declared_safe) {
  const std::string source = "void OnTick() { if (positions() == 0) { if (novel() > 5) buy(1); } }";
  BOOST_TEST(!contains(treatment_of("__market double novel();", source).slice, "@novel"));
  BOOST_TEST(contains(treatment_of("__market double novel() __speculate(always);", source).slice, "@novel"));
}

// An EA that sleeps between ticks can have no scout.
BOOST_AUTO_TEST_CASE(an_undecorated_trade_intrinsic_may_sleep) {
  const std::string source = "void OnTick() {} void OnTimer() { novel(); }";
  BOOST_TEST(!treatment_of("__trade void novel();", source).needs.scout);
  BOOST_TEST(treatment_of("__trade void novel() __effect(program);", source).needs.scout);
}

BOOST_AUTO_TEST_CASE(a_wrong_property_is_refused) {
  for (const auto& [prototype, message] : std::vector<std::pair<std::string, std::string>>{
           {"__market int novel(int n) __quick;", "unknown property"},
           {"__market int novel(int n) __changes(seldom);", "unknown property"},
           {"__market int novel(int n) __cheap(always);", "not a property that takes values"},
           {"__account int novel(int n) __changes(never);", "'never' does not suit"},
           {"__market int novel(int n) __changes(with_trades);", "'with_trades' does not suit"},
           {"__market int novel(int n) __effect(log);", "'log' does not suit"},
           {"__market int novel(int n) __changes(with_bar, n);", "the names of 2 parameters"},
           {"__market int novel(int n) __changes(with_frame, frame);", "no parameter 'frame'"}}) {
    SmallProgram program("void OnTick() { buy(novel(1)); }", prototype);
    BOOST_TEST(contains(error_of([&] { program.simplify(); }), message));
  }
}

// The checker reads a prototype's properties only when a program calls it.
BOOST_AUTO_TEST_CASE(every_prototype_in_the_library_is_well_formed) {
  Sources sources({.include_folders = {}, .log_lines = 1, .has_many_symbols = true});
  const SourceFile empty{"EA.mq5", ""};
  const std::vector<std::string> every_part = {"$INDICATOR", "$TAKES_SOURCE", "$HAS_CUSTOM"};
  int count = 0;
  for (const ast::Declaration& declaration : Parser(preprocess(sources, empty, every_part)).parse_program()) {
    const auto* prototype = std::get_if<ast::Function>(&declaration.item);
    if (prototype == nullptr || prototype->intrinsic.empty()) continue;
    BOOST_TEST(error_of([&] { declared_intrinsic(*prototype, ir::basic(ir::TypeKind::Int)); }) == "no error");
    ++count;
  }
  BOOST_TEST(count > 200);
}

BOOST_AUTO_TEST_SUITE_END()
