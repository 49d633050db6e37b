// Each shortcut has a switch and a counter: it fires when it is on, counts nothing when it is off, and changes no
// result.
#include "shortcuts/counted_sweep.hpp"
#include "support/text.hpp"

using namespace sweepcl;
using namespace tests;

BOOST_AUTO_TEST_SUITE(shortcut_switches)

using namespace tests::counted;

namespace {

using layout::Shortcut;

// Each of the shortcuts fires, both alone and among all, and counts nothing when it is off. Every tick of every pass is
// either run or counted as skipped, and the results are always the plain path's.
void check_shortcuts(CountedSweep&& sweep, std::int64_t ticks, std::initializer_list<Shortcut> shortcuts) {
  const Counted plain = sweep.run("none");
  BOOST_TEST(plain.counts[layout::TICKS_RUN] == sweep.passes() * ticks);
  const auto run_exactly = [&](const std::string& list) {
    BOOST_TEST_INFO_SCOPE("--shortcuts " << list);
    Counted counted = sweep.run(list);
    BOOST_TEST(counted.has_results_of(plain));
    BOOST_TEST(counted.ticks() == sweep.passes() * ticks);
    for (int each = 0; each < layout::SHORTCUTS; ++each) {
      const auto shortcut = static_cast<Shortcut>(each);
      if (!Shortcuts::parse(list).has(shortcut)) BOOST_TEST(counted.counts.at(shortcut) == 0, name_of(shortcut));
    }
    return counted;
  };
  run_exactly("none");
  const Counted all = run_exactly("all");
  for (const Shortcut shortcut : shortcuts) {
    const std::string name(name_of(shortcut));
    const bool needs_events = Shortcuts::parse("scout").has(shortcut);
    BOOST_TEST(all.counts.at(shortcut) > 0, name << " among all");
    BOOST_TEST(run_exactly(needs_events ? "events," + name : name).counts.at(shortcut) > 0, name << " alone");
    run_exactly(shortcut == layout::SHORTCUT_EVENTS ? "-scout" : "-" + name);
  }
  BOOST_TEST(sweep.run("all", Detail::Statistics).has_results_of(sweep.run("none", Detail::Statistics)));

  // Short launches make passes pause, and scouts' lists run out.
  const Counted paused = sweep.run("all", Detail::Result, 29);
  BOOST_TEST((paused.has_results_of(plain) && paused.ticks() == sweep.passes() * ticks));
}

std::string names_in(const std::string& list) {
  std::vector<std::string> names;
  for (int each = 0; each < layout::SHORTCUTS; ++each) {
    const auto shortcut = static_cast<Shortcut>(each);
    if (Shortcuts::parse(list).has(shortcut)) names.emplace_back(name_of(shortcut));
  }
  return joined(names, " ");
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_list_adds_and_removes_shortcuts_and_groups_in_turn) {
  BOOST_TEST(names_in("none").empty());
  BOOST_TEST(names_in("scout") == "events watches bar-skips scans");
  BOOST_TEST(names_in("leap") == "table-leaps single-position-leaps tight-loops interval-skips");
  BOOST_TEST(names_in("all") == names_in("scout") + " " + names_in("leap") + " memos duplicates");
  BOOST_TEST(names_in(" Scout, -scans ,tight-loops") == "events watches bar-skips tight-loops");
  BOOST_TEST(names_in("-leap,-watches,table-leaps") == "events bar-skips scans table-leaps memos duplicates");
}

BOOST_AUTO_TEST_CASE(a_list_that_cannot_work_is_refused_with_advice) {
  const auto error = [](const char* list) { return error_of([&] { Shortcuts::parse(list); }); };
  BOOST_TEST(contains(error("scans,leap"), "scans cannot work without events; add events"));
  BOOST_TEST(contains(error("all,-events"), "watches, bar-skips, scans cannot work without events"));
  BOOST_TEST(contains(error("all,-scan"), "no shortcut 'scan'"));
  for (const char* list : {"", "all,", "-"}) BOOST_TEST(contains(error(list), "no shortcut ''"));
}

// The table in docs/shortcuts.md, whose counts can be worked out by hand.
BOOST_AUTO_TEST_CASE(the_manuals_example_runs_three_of_its_seven_ticks) {
  const std::string bars = scratch_file("rising/EURUSD_H1.csv",
                                        "date,time,open,high,low,close,tickvol,spread\n"
                                        "2020.01.06,00:00,1.10000,1.10101,1.10000,1.10100,9,10\n"
                                        "2020.01.06,01:00,1.10100,1.10100,1.10050,1.10050,9,10\n"
                                        "2020.01.06,02:00,1.10050,1.10120,1.10050,1.10120,9,10\n"
                                        "2020.01.06,03:00,1.10120,1.10200,1.10120,1.10200,9,10\n"
                                        "2020.01.06,04:00,1.10200,1.10300,1.10200,1.10300,9,10\n"
                                        "2020.01.06,05:00,1.10300,1.10450,1.10250,1.10250,9,10\n"
                                        "2020.01.06,06:00,1.10250,1.10280,1.10250,1.10280,9,10\n"
                                        "2020.01.06,07:00,1.10280,1.10280,1.10260,1.10260,9,10\n");
  CountedSweep sweep(kRising, {{"bars", bars}, {"from", "2020.01.06 01:00"}}, cpu_device());
  const std::vector<std::string> lines = describe_shortcut_counts(sweep.run("all,-tight-loops").counts);
  BOOST_TEST(lines.at(0) == "calls of OnTick: 3 made, of which 0 by tight-loops");
  BOOST_TEST(lines.at(1) == "calls of OnTick skipped: 2 by events, 2 by watches, 0 by interval-skips");

  // The first position is open from 01:00 to the high of 05:00, and the second for the rest of the last bar.
  for (const char* list : {"none", "table-leaps"}) BOOST_TEST(sweep.run(list).points() == 4 * 4 + 1 + 3, list);
}

BOOST_AUTO_TEST_CASE(scouts_scans_and_leaps_fire_in_the_open_model) {
  for (const compute::Device& device : {cpu_device(), gpu_device()}) {
    BOOST_TEST_INFO_SCOPE(device.kind_name());
    check_shortcuts({kRising, hours() + reaches(), device}, kHourTicks,
                    {layout::SHORTCUT_EVENTS, layout::SHORTCUT_WATCHES, layout::SHORTCUT_SCANS,
                     layout::SHORTCUT_TABLE_LEAPS, layout::SHORTCUT_SINGLE_POSITION_LEAPS});
  }
}

BOOST_AUTO_TEST_CASE(a_scout_that_reads_only_closed_bars_skips_the_rest_of_each) {
  const std::string path = scratch_file("NewBar.mq5", R"(
    #include <Trade/Trade.mqh>
    input int Reach = 300;
    CTrade trade;
    datetime last;
    void OnTick() {
      if(iTime(_Symbol, _Period, 0) == last) return;
      last = iTime(_Symbol, _Period, 0);
      double ask = SymbolInfoDouble(_Symbol, SYMBOL_ASK);
      if(PositionsTotal() < 3) trade.Buy(0.1, _Symbol, ask, ask - Reach * _Point, ask + Reach * _Point);
    })");
  check_shortcuts({path, minutes() + reaches(), cpu_device()}, kMinuteTicks,
                  {layout::SHORTCUT_EVENTS, layout::SHORTCUT_BAR_SKIPS});
}

BOOST_AUTO_TEST_CASE(a_polling_pass_takes_interval_skips_and_on_a_cpu_tight_loops) {
  const Options options = minutes() + Options{{"input", "Take=100:150:700"}};
  check_shortcuts({expert("Hold"), options, cpu_device()}, kMinuteTicks,
                  {layout::SHORTCUT_TIGHT_LOOPS, layout::SHORTCUT_INTERVAL_SKIPS});
  check_shortcuts({expert("Hold"), options, gpu_device()}, kMinuteTicks, {layout::SHORTCUT_INTERVAL_SKIPS});
}

BOOST_AUTO_TEST_CASE(intervals_are_skipped_under_an_indicator_on_the_forming_bar) {
  const std::string path = scratch_file("Forming.mq5", R"(
    #include <Trade/Trade.mqh>
    input int Reach = 300;
    CTrade trade;
    int average;
    int OnInit() { average = iMA(_Symbol, _Period, 5, 0, MODE_EMA, PRICE_CLOSE); return 0; }
    void OnTick() {
      double values[1];
      if(!PositionSelect(_Symbol)) trade.Buy(0.1);
      else if(CopyBuffer(average, 0, 0, 1, values) == 1 &&
              MathAbs(values[0] - PositionGetDouble(POSITION_PRICE_OPEN)) > Reach * _Point) trade.PositionClose(_Symbol);
    })");
  CountedSweep sweep(path, minutes() + reaches(), gpu_device());
  const Counted all = sweep.run("all");
  BOOST_TEST(all.has_results_of(sweep.run("none")));
  BOOST_TEST(all.counts[layout::SHORTCUT_INTERVAL_SKIPS] > all.ticks() / 4);
}

BOOST_AUTO_TEST_CASE(a_scout_that_reads_the_clock_at_every_tick_skips_intervals) {
  const std::string path = scratch_file("Session.mq5", R"(
    #include <Trade/Trade.mqh>
    input int Reach = 300;
    CTrade trade;
    void OnTick() {
      if(TimeCurrent() % 86400 < 34000 || SymbolInfoDouble(_Symbol, SYMBOL_BID) < iLow(_Symbol, _Period, 1)) return;
      double ask = SymbolInfoDouble(_Symbol, SYMBOL_ASK);
      if(PositionsTotal() == 0) trade.Buy(0.1, _Symbol, ask, ask - Reach * _Point, ask + Reach * _Point);
    })");
  for (const compute::Device& device : {cpu_device(), gpu_device()}) {
    BOOST_TEST_INFO_SCOPE(device.kind_name());
    CountedSweep sweep(path, minutes() + reaches(), device);
    BOOST_TEST(sweep.run("all").counts[layout::SCOUTS_INTERVAL_SKIPS] > kMinuteTicks / 2);
    BOOST_TEST(sweep.run("-interval-skips").counts[layout::SCOUTS_INTERVAL_SKIPS] == 0);
    check_shortcuts(std::move(sweep), kMinuteTicks, {layout::SHORTCUT_EVENTS});
  }
}

// The scout watches the bits of `lots`, which has an interval because a tick's value may depend on the price.
BOOST_AUTO_TEST_CASE(a_scout_that_watches_a_double_and_works_out_the_date_skips_intervals) {
  const std::string path = scratch_file("Sized.mq5", R"(
    #include <Trade/Trade.mqh>
    input int Reach = 300;
    CTrade trade;
    void OnTick() {
      MqlDateTime now;
      TimeCurrent(now);
      double lots = (1 + now.day % 3) / SymbolInfoDouble(_Symbol, SYMBOL_TRADE_TICK_VALUE);
      if(AccountInfoDouble(ACCOUNT_BALANCE) < lots * Reach || PositionsTotal() > 0) return;
      double ask = SymbolInfoDouble(_Symbol, SYMBOL_ASK);
      trade.Buy(0.1 * (1 + now.day % 3), _Symbol, ask, ask - Reach * _Point, ask + Reach * _Point);
    })");
  CountedSweep sweep(path, minutes() + reaches(), cpu_device());
  const Counted all = sweep.run("all");
  BOOST_TEST(all.counts[layout::SCOUTS_INTERVAL_SKIPS] > kMinuteTicks / 2);
  BOOST_TEST(all.has_results_of(sweep.run("none")));
}

// Both averages move with the price, and are stored in globals at every tick. Reach shapes only the orders.
BOOST_AUTO_TEST_CASE(a_scout_that_stores_forming_averages_skips_most_generated_ticks) {
  const std::string path = scratch_file("Stored.mq5", R"(
    #include <Trade/Trade.mqh>
    input int Reach = 300;
    CTrade trade;
    int quick, slow;
    double quicks[1], slows[1];
    int OnInit() {
      quick = iMA(_Symbol, _Period, 3, 0, MODE_EMA, PRICE_CLOSE);
      slow = iMA(_Symbol, _Period, 8, 0, MODE_SMA, PRICE_TYPICAL);
      return 0;
    }
    void OnTick() {
      CopyBuffer(quick, 0, 0, 1, quicks);
      CopyBuffer(slow, 0, 0, 1, slows);
      if(quicks[0] > slows[0] && PositionsTotal() == 0)
        trade.Buy(0.1, _Symbol, 0, NormalizeDouble(slows[0], _Digits) - Reach * _Point, NormalizeDouble(quicks[0], _Digits) + Reach * _Point);
    })");
  CountedSweep sweep(path, minutes() + reaches() + Options{{"model", "every-tick"}, {"coarse-bars", "yes"}},
                     cpu_device());
  const Counted all = sweep.run("-memos");
  BOOST_TEST(all.has_results_of(sweep.run("none")));
  BOOST_TEST(all.counts[layout::SCOUTS_INTERVAL_SKIPS] > all.ticks() / sweep.passes() * 9 / 10);
}

// The stop moves in most bars, so that few whole bars could be skipped.
BOOST_AUTO_TEST_CASE(a_trailing_stop_skips_generated_ticks_within_a_bar) {
  const std::string path = scratch_file("Tight.mq5", R"(
    #include <Trade/Trade.mqh>
    input int Reach = 300;
    CTrade trade;
    void OnTick() {
      double stop = SymbolInfoDouble(_Symbol, SYMBOL_BID) - Reach * _Point;
      if(!PositionSelect(_Symbol)) trade.Buy(0.1, _Symbol, 0, stop);
      else if(stop > PositionGetDouble(POSITION_SL) + 4.5 * _Point) trade.PositionModify(_Symbol, stop, 0);
    })");
  const Options options{{"model", "every-tick"}, {"coarse-bars", "yes"}, {"input", "Reach=20:5:30"}};
  CountedSweep sweep(path, minutes() + options, cpu_device());
  const Counted all = sweep.run("all");
  BOOST_TEST(all.has_results_of(sweep.run("none")));
  BOOST_TEST(all.counts[layout::SHORTCUT_INTERVAL_SKIPS] > all.ticks() / 2);
}

// Each guard moves within the chart's bar, and is tested at every tick. A stored Bid makes the last of a window run.
BOOST_AUTO_TEST_CASE(intervals_are_skipped_under_a_finer_timeframe_a_spread_and_a_volume) {
  for (const std::string guard : {"iClose(_Symbol, PERIOD_M30, 1) > iOpen(_Symbol, PERIOD_M30, 0)",
                                  "(ask - bid) / _Point > 40", "iTickVolume(_Symbol, _Period, 0) > 100000"}) {
    BOOST_TEST_INFO_SCOPE(guard);
    const std::string path = scratch_file("Guarded.mq5", R"(
      #include <Trade/Trade.mqh>
      input int Reach = 300;
      CTrade trade;
      double bid, ask;
      void OnTick() {
        bid = SymbolInfoDouble(_Symbol, SYMBOL_BID);
        ask = SymbolInfoDouble(_Symbol, SYMBOL_ASK);
        if(()" + guard + R"() && PositionsTotal() > 0 && Reach > 200) trade.PositionClose(_Symbol);
        else if(!PositionSelect(_Symbol) && TimeCurrent() % 86400 < 60) trade.Buy(0.1);
        else if(MathAbs(bid - PositionGetDouble(POSITION_PRICE_OPEN)) > Reach * _Point) trade.PositionClose(_Symbol);
      }
      double OnTester() { return bid + ask; })");
    CountedSweep sweep(path, minutes() + reaches(), gpu_device());
    const Counted all = sweep.run("-scout");
    BOOST_TEST(all.has_results_of(sweep.run("none")));
    BOOST_TEST(all.counts[layout::SHORTCUT_INTERVAL_SKIPS] > all.ticks() / 4);
  }
}

// Each deal's price depends on the very call that makes it, since the next deadline counts from that call's time.
BOOST_AUTO_TEST_CASE(calls_of_on_timer_that_would_only_wait_are_skipped) {
  const std::string path = scratch_file("Waiter.mq5", R"(
    #include <Trade/Trade.mqh>
    input int Reach = 300;
    CTrade trade;
    datetime deadline, seen;
    int OnInit() { EventSetTimer(3); return 0; }
    void OnTick() { if(TimeCurrent() - seen == 2) deadline -= 7; }
    void OnTimer() {
      seen = TimeCurrent();
      if(seen < deadline) return;
      deadline = seen + 11 * Reach;
      if(!trade.PositionClose(_Symbol)) trade.Buy(0.1);
    })");
  constexpr std::int64_t kTimers = kMinuteTicks / 4 * 300 / 3;
  for (const compute::Device& device : {cpu_device(), gpu_device()}) {
    BOOST_TEST_INFO_SCOPE(device.kind_name());
    CountedSweep sweep(path, minutes() + reaches(), device);
    const Counted all = sweep.run("all"), plain = sweep.run("none");
    BOOST_TEST(all.has_results_of(plain));
    BOOST_TEST(all.counts[layout::TIMERS_SKIPPED] > sweep.passes() * kTimers / 2);
    BOOST_TEST(plain.counts[layout::TIMERS_SKIPPED] == 0);
  }
}

BOOST_AUTO_TEST_CASE(passes_look_up_a_sort_and_a_string_from_the_clock) {
  const std::string path = scratch_file("Median.mq5", R"(
    #include <Trade/Trade.mqh>
    input int Reach = 300;
    CTrade trade;
    void OnTick() {
      double highs[], ask = SymbolInfoDouble(_Symbol, SYMBOL_ASK);
      if(CopyHigh(_Symbol, _Period, 1, 20, highs) < 20) return;
      ArraySort(highs);
      double median = highs[10];
      if(PositionsTotal() > 0 || ask < median || TimeToString(TimeCurrent(), TIME_MINUTES) < "09:30") return;
      trade.Buy(0.1, _Symbol, ask, ask - Reach * _Point, ask + Reach * _Point);
    })");
  for (const compute::Device& device : {cpu_device(), gpu_device()}) {
    BOOST_TEST_INFO_SCOPE(device.kind_name());
    CountedSweep sweep(path, minutes() + reaches(), device);
    const Counted shared = sweep.run("memos");
    BOOST_TEST(shared.counts[layout::SHORTCUT_MEMOS] > shared.ticks() * 9 / 10);
    check_shortcuts(std::move(sweep), kMinuteTicks, {layout::SHORTCUT_MEMOS});
  }
}

BOOST_AUTO_TEST_CASE(kernels_count_only_if_they_are_built_to_and_give_the_same_results) {
  const Counted usual = CountedSweep(kRising, hours() + reaches(), cpu_device(), false).run("all");
  BOOST_TEST((usual.counts == ShortcutCounts{}));
  BOOST_TEST(usual.has_results_of(CountedSweep(kRising, hours() + reaches(), cpu_device()).run("all")));
}

BOOST_AUTO_TEST_SUITE_END()
