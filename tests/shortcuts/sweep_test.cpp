// Properties of sweeps: nothing about how one is run changes what it finds.
#include "compiler/compile.hpp"
#include "support/fixtures.hpp"
#include "support/text.hpp"

using namespace tests;

namespace {

struct Sweep {
  std::string name;
  std::vector<std::string> inputs;

  [[nodiscard]] Options options(unsigned seed) const {
    Options all = {{"bars", synthetic_bars({seed, 3000})}, {"top", "all"}, {"deposit", "3000"}};
    for (const std::string& input : inputs) all.emplace_back("input", input);
    return all;
  }
};

std::vector<Sweep> sweeps() {
  return {
      {"EmaCross", {"Fast=2:9:38", "Slow=20:60:200", "StopLoss=20:300:920", "TakeProfit=0:700:2100", "Lots=0.1:1:2.1"}},
      {"RsiTrail", {"RsiPeriod=5:4:13", "TrailAtr=1:1.5:4"}},
      {"BandFade", {"Width=1:0.5:2", "Method=0:0:3", "Stop=0:300:900", "BandShift=0:2:2"}},
      {"Breakout", {"Lookback=5:30:65", "Allowed=Both:1:ShortOnly", "Breakeven=false:0:true"}},
      {"MacdGrid", {"Gap=20:90:200", "Growth=1:0.4:1.8"}},
      {"Recursive", {"Length=3:4:11", "Stop=100:150:400"}},
      {"RandomOrders", {"Seed=1:1:4", "Rarity=1:40:201", "Reach=200:1500:3200", "Size=1:6:7"}}};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(sweep)

BOOST_AUTO_TEST_CASE(shortcuts_give_the_plain_paths_results) {
  for (const Sweep& each : sweeps()) {
    for (unsigned seed = 1; seed <= 3; ++seed) {
      const Options options = each.options(seed) + Options{{"symbol", seed == 3 ? "USDCHF" : "EURUSD"}};
      const std::string plain = run("optimize", expert(each.name), options + Options{{"shortcuts", "none"}}).csv();
      for (const char* shortcuts : {"all", "scout", "leap"}) {
        BOOST_TEST_INFO(each.name << " with " << shortcuts << ", seed " << seed);
        BOOST_TEST((run("optimize", expert(each.name), options + Options{{"shortcuts", shortcuts}}).csv() == plain));
      }
    }
  }
}

// A CPU takes gangs out of turn. These rows are no multiple of its columns, and batches begin and end within them.
BOOST_AUTO_TEST_CASE(every_pass_of_a_wide_grid_runs_once_whatever_the_batch) {
  const Options wide = Sweep{"EmaCross", {"Fast=2:1:20", "Slow=30:9:84", "StopLoss=100:200:500"}}.options(1);
  const Run plain = run("optimize", expert("EmaCross"), wide + Options{{"shortcuts", "none"}});
  BOOST_TEST_REQUIRE(plain.passes.size == 19 * 7 * 3);
  for (const char* size : {"57", "200", "1000"})
    BOOST_TEST((run("optimize", expert("EmaCross"), wide + Options{{"launch-size", size}}).csv() == plain.csv()));
}

// The swap, the expiry of orders and the parts of the ticks all cut leaps short, and a scout must wait for each part.
BOOST_AUTO_TEST_CASE(shortcuts_launches_and_streaming_change_nothing_in_any_model) {
  const Options costs = {{"term", "SYMBOL_SWAP_LONG=-7.3"}, {"term", "SYMBOL_SWAP_SHORT=2.1"}, {"commission", "3.5"}};
  const Options ticks = {{"ticks", synthetic_ticks({1, 12000, 5, 110000, 25, 150, true})}, {"period", "H1"}};
  const Options minutes = {{"bars", synthetic_bars({1, 3000, 5, 110000, 50, 300, true})}, {"period", "H1"}};
  const Options hours = {{"bars", synthetic_bars({1, 2000, 5, 110000, 90, 3600, true})}};
  const Options flow = {
      {"input", "Seed=1:1:2"}, {"input", "Rarity=2:90:182"}, {"input", "Reach=300:900:2100"}, {"input", "Life=90000"}};
  const Options habits = {{"input", "Habit=0:1:8"}, {"input", "Length=3:4:7"}, {"input", "Stop=100:100:300"}};
  const Options frames = {{"input", "Length=5:4:9"}, {"input", "Stop=100:200:500"}};
  for (const auto& [name, options] : {std::pair("OrderFlow", flow + hours),
                                      {"OrderFlow", flow + hours + costs},
                                      {"OrderFlow", flow + minutes + costs},
                                      {"OrderFlow", flow + ticks + costs},
                                      {"Events", flow + ticks + Options{{"netting", "yes"}}},
                                      {"Frames", frames + minutes},
                                      {"Frames", frames + ticks},
                                      {"Habits", habits + minutes},
                                      {"Habits", habits + ticks}}) {
    const std::string plain = run("optimize", expert(name), options + Options{{"shortcuts", "none"}}).csv();
    for (const Options& more :
         {Options{}, Options{{"launch-size", "37"}}, Options{{"tick-memory", "0.02"}}, Options{{"top", "3"}}}) {
      BOOST_TEST_INFO(name << " on " << options.back().second << (more.empty() ? "" : " with " + more[0].first));
      const Run quick = run("optimize", expert(name), options + more);
      const bool keeps_few = !more.empty() && more[0].first == "top";
      BOOST_TEST((keeps_few ? quick.passes.size == 3 && plain.starts_with(quick.csv()) : plain == quick.csv()));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_tick_after_a_timer_is_the_same_with_shortcuts) {
  const Options alarms = {{"input", "Seconds=7200:137:8022"}, {"period", "H1"}, {"top", "all"}};
  for (const Options& prices :
       {Options{{"bars", synthetic_bars({4, 1500})}}, Options{{"bars", synthetic_bars({4, 20000, 5, 110000, 20, 60})}},
        Options{{"ticks", synthetic_ticks({4, 60000, 5, 110000, 8, 20})}}}) {
    const Run plain = run("optimize", expert("Alarm"), alarms + prices + Options{{"shortcuts", "none"}});
    BOOST_TEST_REQUIRE(plain.passes.size == 7);
    BOOST_TEST(run("optimize", expert("Alarm"), alarms + prices).csv() == plain.csv());
  }
}

// The EA's result is a digest of the ticks at which it acts, so a tick that is wrongly skipped changes it.
BOOST_AUTO_TEST_CASE(an_ea_that_waits_wakes_at_the_same_ticks_with_shortcuts) {
  const Options waits = {{"input", "Wait=0:1:28"},
                         {"input", "Reach=110:170:280"},
                         {"input", "Timer=0:7307:7307"},
                         {"term", "SYMBOL_SWAP_LONG=-73"},
                         {"criterion", "custom"},
                         {"period", "H1"},
                         {"top", "all"}};
  for (const Options& prices :
       {Options{{"bars", synthetic_bars({3, 20000, 5, 110000, 20, 60, true})}},
        Options{{"ticks", synthetic_ticks({3, 60000, 5, 110000, 8, 20, true})}},
        Options{{"bars", synthetic_bars({3, 1500, 5, 110000, 90, 3600, true})}, {"input", "Other=PERIOD_H4"}}}) {
    for (const char* symbol : {"EURUSD", "USDCHF"}) {
      const Options options = waits + prices + Options{{"symbol", symbol}};
      const Run plain = run("optimize", expert("Waits"), options + Options{{"shortcuts", "none"}});
      BOOST_TEST_REQUIRE(plain.passes.size == 116);
      for (const Options& more : {Options{}, Options{{"shortcuts", "leap"}}, Options{{"tick-memory", "0.2"}}}) {
        BOOST_TEST_INFO(symbol << " on " << prices[0].second << (more.empty() ? "" : " with " + more[0].first));
        BOOST_TEST((run("optimize", expert("Waits"), options + more).csv() == plain.csv()));
      }
    }
  }
}

// The scout of such a gang falls behind, since no pass waits for it.
BOOST_AUTO_TEST_CASE(a_gang_that_ends_early_reads_no_ticks_that_have_left_the_device) {
  const Options options = {{"ticks", synthetic_ticks({3, 30000, 5, 110000, 9, 20})},
                           {"input", "Reach=0:200:400"},
                           {"input", "Stop=50:50:200"}};
  const Run plain = run("optimize", expert("Leaves"), options + Options{{"shortcuts", "none"}});
  const Options in_parts = {{"tick-memory", "0.05"}, {"launch-size", "29"}};
  BOOST_TEST(run("optimize", expert("Leaves"), options + in_parts).csv() == plain.csv());
}

// Nothing of a forming bar, on any timeframe, may come from later prices.
BOOST_AUTO_TEST_CASE(later_prices_change_no_earlier_deal_within_a_bar_either) {
  for (const char* prices : {"bars", "ticks"}) {
    const auto deals_of = [&](int count) {
      const std::string file = prices[0] == 'b' ? synthetic_bars({2, count / 4, 5, 110000, 50, 300})
                                                : synthetic_ticks({2, count, 5, 110000, 25, 150});
      std::vector<std::string> deals =
          run("test", expert("Frames"),
              {{prices, file}, {"period", "H1"}, {"from", "2020.01.05 04:00"}, {"input", "Stop=80"}})
              .deals();
      std::erase_if(deals, [](const std::string& deal) { return deal.ends_with("end of test"); });
      return deals;
    };
    const std::vector<std::string> whole = deals_of(12000);
    for (const int count : {7013, 9127, 11999}) {
      const std::vector<std::string> cut = deals_of(count);
      BOOST_TEST_REQUIRE((cut.size() > 20 && cut.size() <= whole.size()));
      BOOST_TEST(std::equal(cut.begin(), cut.end(), whole.begin()));
    }
  }
}

// A sweep for the best few gathers less than one that keeps every pass, and leaps further.
BOOST_AUTO_TEST_CASE(the_best_few_are_the_top_of_the_whole_ranking_by_each_criterion) {
  for (const Sweep& each : {sweeps().front(), sweeps().back()}) {
    for (const char* criterion : {"balance", "profit-factor", "payoff", "drawdown", "recovery", "sharpe"}) {
      const Options options = each.options(5) + Options{{"criterion", criterion}};
      const Run whole = run("optimize", expert(each.name), options + Options{{"shortcuts", "none"}});
      for (const size_t top : {size_t{7}, whole.passes.size - 1}) {
        BOOST_TEST_INFO(each.name << " by " << criterion << ", top " << top);
        const Run few = run("optimize", expert(each.name), options + Options{{"top", std::to_string(top)}});
        BOOST_TEST((few.passes.size == top && whole.csv().starts_with(few.csv())));
      }
    }
  }
}

// Grid soon holds several positions, and so must go back to the full kernel.
BOOST_AUTO_TEST_CASE(a_lean_build_changes_nothing) {
  for (const auto& [path, range] : {std::pair("bench/styles/Channel.mq5", "Length=5:3:50"),
                                    std::pair("bench/styles/Grid.mq5", "Step=100:200:3100")}) {
    const Options options = {{"bars", synthetic_bars()}, {"input", range}, {"criterion", "recovery"}, {"top", "15"}};
    BOOST_TEST(run("optimize", path, options + Options{{"build", "lean"}}).csv() ==
               run("optimize", path, options).csv());
  }
}

BOOST_AUTO_TEST_CASE(launch_size_changes_nothing) {
  for (const Sweep& each : sweeps()) {
    const std::string expected = run("optimize", expert(each.name), each.options(6)).csv();
    for (const char* size : {"37", "1000"}) {
      BOOST_TEST_INFO(each.name << " in launches of " << size);
      BOOST_TEST(
          (run("optimize", expert(each.name), each.options(6) + Options{{"launch-size", size}}).csv() == expected));
    }
  }
}

BOOST_AUTO_TEST_CASE(tables_larger_than_their_memory_are_worked_through_in_parts) {
  for (const int bars : {6000, 30000}) {  // a megabyte holds ten series of the first, and not one pass's of the second
    const Options options = {
        {"bars", synthetic_bars({7, bars})}, {"input", "Fast=2:1:13"}, {"input", "Slow=20:5:60"}, {"top", "all"}};
    BOOST_TEST(run("optimize", expert("EmaCross"), options + Options{{"table-memory", "1"}}).csv() ==
               run("optimize", expert("EmaCross"), options).csv());
  }
}

BOOST_AUTO_TEST_CASE(cutting_the_history_changes_no_earlier_deal) {
  const auto is_final_close = [](const std::string& deal) { return deal.ends_with("end of test"); };
  for (const Sweep& each : sweeps()) {
    std::vector<std::string> whole = run("test", expert(each.name), {{"bars", synthetic_bars({8, 3000})}}).deals();
    std::erase_if(whole, is_final_close);
    for (const int bars : {701, 1502, 2999}) {
      std::vector<std::string> cut = run("test", expert(each.name), {{"bars", synthetic_bars({8, bars})}}).deals();
      const std::string end = sweepcl::format_time(1577836800 + bars * 3600L);
      BOOST_TEST(cut == run("test", expert(each.name), {{"bars", synthetic_bars({8, 3000})}, {"to", end}}).deals());
      std::erase_if(cut, is_final_close);
      BOOST_TEST(!cut.empty());
      BOOST_TEST(cut == std::vector(whole.begin(), std::ranges::lower_bound(whole, end)),
                 boost::test_tools::per_element());
    }
  }
}

BOOST_AUTO_TEST_CASE(the_winners_set_file_repeats_its_pass) {
  const Options bars = {{"bars", synthetic_bars()}};
  const std::string set = scratch_path("best.set");
  const Run best = run(
      "optimize", expert("BandFade"),
      bars +
          Options{{"input", "Width=0.9:0.15:1.8"}, {"input", "Method=0:1:3"}, {"input", "Label=ñ:1:2"}, {"out", set}});
  const Run again = run("test", expert("BandFade"), bars + Options{{"set", set}});
  for (const char* column : {"Profit", "Trades", "Equity DD", "Sharpe Ratio"})
    BOOST_TEST(again.cell(column) == best.cell(column));
  BOOST_TEST(contains(again.csv(), ",ñ:1:2\n"));
}

// OnInit's early return hides from the compiler that Skip decides the scout's variable.
BOOST_AUTO_TEST_CASE(a_pass_that_starts_unlike_its_scout_goes_alone) {
  const std::string path = scratch_file("Unlike.mq5", R"(
    #include <Trade/Trade.mqh>
    input bool Skip = false;
    CTrade trade;
    int every = 50, ticks;
    void OnInit() { if(Skip) return; every = 100; }
    void OnTick() { if(++ticks % every == 0) trade.Buy(0.01); })");
  const Run both = run("optimize", path, {{"bars", synthetic_bars({1, 1100})}, {"input", "Skip=false:0:true"}});
  for (const size_t rank : {0UL, 1UL})
    BOOST_TEST(both.cell("Trades", rank) == (both.cell("Skip", rank) == "true" ? "20" : "10"));
}

BOOST_AUTO_TEST_CASE(passes_that_differ_only_in_their_stops_share_a_scout) {
  const auto program = sweepcl::compiler::compile(expert("EmaCross"), {});
  BOOST_TEST(program.needs.scout);
  BOOST_TEST((contains(program.source, "#define HAS_SCAN 1") && contains(program.source, "#define MANY_FRAMES 0")));
  for (const auto& input : program.inputs)
    BOOST_TEST(input.steers_scout == (input.name == "Fast" || input.name == "Slow"), input.name);
}

BOOST_AUTO_TEST_CASE(a_run_time_error_ends_its_own_pass_and_names_its_line) {
  const Run result =
      run("optimize", expert("Faulty"), {{"bars", synthetic_bars()}, {"input", "Fault=None:1:Rejected"}});
  BOOST_TEST(result.passes.size == 1);
  BOOST_TEST(result.cell("Trades") == "38");
  for (const char* cause :
       {"Faulty.mq5:18: array out of range (index 50) (for example pass 1, Fault=1)", "Faulty.mq5:19: zero divide",
        "Faulty.mq5:20: zero divide", "Faulty.mq5:21: a loop did not end within 10000000 steps",
        "Faulty.mq5:22: the EA asks for M5 bars", "Faulty.mq5:23: the EA asks for the symbol GBPUSD",
        "Faulty.mq5:24: arrays, strings and recursion need more than the 64 MB",
        "1 pass rejected: OnInit returned INIT_PARAMETERS_INCORRECT"}) {
    BOOST_TEST(contains(result.notes, cause));
  }
}

BOOST_AUTO_TEST_CASE(only_whole_numbers_fail_to_divide_by_zero_if_divisors_are_unchecked) {
  const Run result =
      run("optimize", expert("Faulty"),
          {{"bars", synthetic_bars()}, {"input", "Fault=ZeroDivide:1:RealZeroDivide"}, {"unchecked-divisors", "yes"}});
  BOOST_TEST(result.passes.size == 1);
  BOOST_TEST(contains(result.notes, "Faulty.mq5:19: zero divide"));
}

BOOST_AUTO_TEST_CASE(a_run_in_which_no_pass_ends_fails_and_writes_nothing) {
  const std::string out = scratch_path("failed/deals.csv");
  for (const char* command : {"test", "optimize"}) {
    BOOST_TEST(contains(
        error_of([&] {
          run(command, expert("Faulty"), {{"bars", synthetic_bars()}, {"input", "Fault=ZeroDivide"}, {"out", out}});
        }),
        "Faulty.mq5:19: zero divide"));
    BOOST_TEST(std::filesystem::is_empty(scratch_path("failed")));
  }
}

BOOST_AUTO_TEST_SUITE_END()
