// Each transformation of the IR by itself, on a program small enough to work out by hand.
#include "compiler/optimise/transformations.hpp"
#include "compiler/optimise/effects.hpp"
#include "compiler/optimise/slice.hpp"
#include "compiler/small_programs.hpp"

using namespace tests;
using namespace sweepcl::compiler;

BOOST_AUTO_TEST_SUITE(transformations)

BOOST_AUTO_TEST_CASE(cloning_and_inlining_bind_references_split_structures_and_drop_what_a_constant_rules_out) {
  SmallProgram program(R"(
    struct Band { double low, high; };
    Band range;
    void Widen(Band &band, bool up) { if (up) band.high += 1; else band.low -= 1; }
    void OnTick() { Widen(range, true); })");
  program.inline_calls();
  BOOST_TEST(program.tick() == R"(
global double range_high

handler tick {
  range_high = range_high + 1.0
}
)");
}

BOOST_AUTO_TEST_CASE(cloning_keeps_only_the_virtual_method_that_the_object_has) {
  SmallProgram program(R"(
    class Sizer { public: virtual double Lots() { return 1; } };
    class Bold : public Sizer { public: virtual double Lots() { return 7; } };
    Bold bold;
    void Trade(Sizer &sizer) { buy(sizer.Lots()); }
    void OnTick() { Trade(bold); })");
  BOOST_TEST(contains(program.tick(), "is_class("));
  program.simplify();
  BOOST_TEST(program.tick() == "\nhandler tick {\n  do @buy(7.0)\n}\n");
}

BOOST_AUTO_TEST_CASE(constants_are_propagated_but_forgotten_after_a_branch_that_may_change_them) {
  SmallProgram program(R"(
    void OnTick() {
      int mode = 2;
      if (mode == 1) buy(1); else buy(mode);
      if (price() > 5) mode = 3;
      buy(mode);
    })");
  program.inline_calls();
  simplify(program.module.tick.body);
  BOOST_TEST(program.tick() == R"(
handler tick {
  int mode = 2
  do @buy(2.0)
  if @price() > 5.0 {
    mode = 3
  }
  do @buy(double(mode))
}
)");
}

BOOST_AUTO_TEST_CASE(a_global_that_only_on_init_sets_is_a_constant_in_on_tick) {
  SmallProgram program(R"(
    double fixed, changing;
    int OnInit() { fixed = 2; changing = 3; return 0; }
    void OnTick() { buy(fixed + changing); changing = 4; })");
  program.inline_calls();
  simplify_all(program.module);
  BOOST_TEST(contains(program.tick(), "do @buy(2.0 + changing)"));
}

BOOST_AUTO_TEST_CASE(a_backward_slice_holds_what_its_roots_read_and_the_branches_around_them) {
  SmallProgram program(R"(
    int count;
    void OnTick() {
      double level = price() + 10;
      count = count + 1;
      if (count > 5) count = 0;
      if (equity() < level) buy(1);
    })");
  program.inline_calls();
  ir::Body& tick = program.module.tick.body;
  BOOST_TEST(BackwardSlice(tick, is_order, {program.variable("count")}).contains(tick.at(1)));
  BackwardSlice(tick, is_order, ir::VariableSet{}).remove_rest(tick);
  BOOST_TEST(program.tick() == R"(
handler tick {
  double level = @price() + 10.0
  if @equity() < level {
    do @buy(1.0)
  }
}
)");
}

BOOST_AUTO_TEST_CASE(dead_code_goes_but_its_run_time_errors_stay) {
  SmallProgram program("input int Parts = 1; double unused; void OnTick() { unused += price() * (100 / Parts); }");
  program.simplify();
  BOOST_TEST(program.tick() == R"(
input int Parts = 1

handler tick {
  if Parts == 0 {
    fail "zero divide", 0
  }
}
)");
}

BOOST_AUTO_TEST_CASE(a_missing_call_is_dropped_assumed_deferred_or_refused_by_what_depends_on_it) {
  const std::string library = R"(__missing("weather") double rain(); __assumed("it is dry") double wet(double none);)";
  SmallProgram dropped("double shown; void OnTick() { shown = rain(); }", library);
  BOOST_TEST(dropped.simplify().empty());
  BOOST_TEST(dropped.module.tick.body.empty());

  SmallProgram assumed("void OnTick() { buy(wet(3)); }", library);
  BOOST_TEST(contains(assumed.simplify().at(0), "it is dry"));
  BOOST_TEST(contains(assumed.tick(), "do @buy(3.0)"));

  SmallProgram deferred("input bool On = false; void OnTick() { if (On) buy(rain()); }", library);
  BOOST_TEST(contains(deferred.simplify().at(0), "a pass fails"));
  BOOST_TEST(contains(deferred.tick(), "if On {\n    fail \"not supported: weather"));

  SmallProgram refused("input bool On = true; void OnTick() { if (On) buy(rain()); }", library);
  BOOST_TEST(contains(error_of([&] { refused.simplify(); }), "not supported: weather"));
}

BOOST_AUTO_TEST_CASE(a_global_becomes_a_local_only_if_every_path_writes_it_before_reading) {
  SmallProgram program(R"(
    double bid, last_bid, sometimes;
    void OnTick() {
      bid = price();
      if (bid > 5) sometimes = bid;
      if (bid > last_bid) buy(sometimes);
      last_bid = bid;
    })");
  program.simplify();
  localise_globals(program.module);
  BOOST_TEST(!program.variable("bid")->is_persistent());
  BOOST_TEST(program.variable("last_bid")->is_persistent());
  BOOST_TEST(program.variable("sometimes")->is_persistent());
}

BOOST_AUTO_TEST_CASE(a_path_that_decides_a_later_test_leaves_at_once) {
  SmallProgram program(R"(
    int Count() { if (price() < 5) return -1; if (price() < 6) return 0; return 2; }
    void OnTick() { int count = Count(); if (count < 2) return; buy(count); })");
  program.simplify();
  BOOST_TEST(!contains(program.tick(), "< 2"));
}

BOOST_AUTO_TEST_CASE(an_array_is_split_only_if_every_read_is_at_a_constant_position) {
  SmallProgram program(R"(
    input int At = 0;
    double written[50], read[50];
    void OnTick() { written[At] = price(); read[3] = price(); buy(written[3] + read[At]); })");
  program.simplify();
  BOOST_TEST(contains(program.tick(), "global double written_3\n"));
  BOOST_TEST(!contains(program.tick(), "written["));
  BOOST_TEST(contains(program.tick(), "read[3] = @price()"));
}

BOOST_AUTO_TEST_CASE(a_store_goes_if_no_path_reads_it_but_stays_for_a_loops_next_turn) {
  SmallProgram program(R"(
    void OnTick() {
      double lots = price() + 1;
      if (positions() > 0) lots = price() + 2; else lots = price() + 3;
      while (positions() < 5) { buy(lots); lots = price() + 4; }
    })");
  program.simplify();
  BOOST_TEST(contains(program.tick(), "+ 1.0"));
  eliminate_dead_stores(program.module);
  BOOST_TEST(!contains(program.tick(), "+ 1.0"));
  for (const char* kept : {"+ 2.0", "+ 3.0", "+ 4.0"}) BOOST_TEST(contains(program.tick(), kept));
}

BOOST_AUTO_TEST_CASE(a_loop_becomes_a_memo_unless_it_is_short_or_reads_the_account_or_the_price) {
  const auto tick_of = [](const char* term, const char* bound = "Count") {
    SmallProgram program(fmt::format(R"(
      input int Count = 9;
      void OnTick() {{ double sum = 0; for (int i = 0; i < {}; i++) sum += {}; buy(sum); }})",
                                     bound, term));
    program.simplify();
    make_memos(program.module);
    return program.tick();
  };
  BOOST_TEST(contains(tick_of("bars(i)"), "do @memo_1(Count)"));
  BOOST_TEST(!contains(tick_of("bars(i)"), "loop"));
  BOOST_TEST(!contains(tick_of("bars(i)", "3"), "memo"));
  for (const char* term : {"positions()", "price() * i"}) BOOST_TEST(!contains(tick_of(term), "memo"), term);
}

BOOST_AUTO_TEST_CASE(no_memo_is_keyed_by_the_turn_of_a_loop_around_it) {
  SmallProgram program(R"(
    void OnTick() {
      for (int from = 0; from < 200; from++) {
        int sum = 0;
        for (int i = from; i < from + 20; i++) sum += bars(i);
        buy(sum);
      }
    })");
  program.simplify();
  make_memos(program.module);
  BOOST_TEST(program.module.memos.empty());
}

BOOST_AUTO_TEST_CASE(a_look_up_is_hoisted_only_if_its_argument_never_changes) {
  SmallProgram program("input int Row = 1; int turn; void OnTick() { buy(table(Row) + table(turn)); turn += 1; }");
  program.simplify();
  hoist_lookups(program.module);
  BOOST_TEST(contains(program.tick(), "do @buy(double(table + @table(turn)))"));
  BOOST_TEST(contains(program.text_of("start", program.module.start), "table = @table(Row)"));
}

BOOST_AUTO_TEST_CASE(an_array_is_placed_by_its_size_and_not_by_its_declaration) {
  SmallProgram program(R"(
    input int At = 0;
    double small[] = {1, 2}, large[1000];
    void OnTick() { buy(small[At] + large[At]); })");
  program.simplify();
  BOOST_TEST(contains(program.tick(), "global double[1000] large\nglobal double[] small_items\n"));
  place_arrays(program.module);
  BOOST_TEST(contains(program.tick(), "global double[2] small_items\n"));
  BOOST_TEST(contains(program.tick(), "global double[] large\n"));
  BOOST_TEST(contains(program.text_of("start", program.module.start), "reserve large(1000, 1000)"));
}

BOOST_AUTO_TEST_SUITE_END()
