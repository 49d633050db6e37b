// The state behind the reference's MQL5 functions, and the EA that it runs.
#pragma once

#include <functional>
#include <map>

#include "broker.hpp"
#include "indicators.hpp"

namespace reference {

// A price that the test walks to.
struct Point {
  long time;
  double bid, ask;
  long bar_time, bar_seconds;  // of the bar that it belongs to
  bool forms_bar;              // a tick that leaves the Bid alone does not
  bool runs_on_tick, fills_at_market;
};

struct Indicator {
  long period;
  std::function<Lines(const Bars&)> compute;
  int shift;
  Lines closed;
};

// Periods are in seconds.
struct Terminal {
  Bars bars;  // that every timeframe is joined from
  std::vector<Point> points;
  long period = 0;
  size_t at = 0;
  bool is_forming = false, is_tick_due = false, has_ended = false;
  long timer = 0, timer_period = 0;
  Broker broker;
  std::vector<Indicator> indicators;
  Line closing_equities = {broker.deposit};

  // All the history, joined.
  const Bars& closed_bars(long seconds);
  long newest_bar(long seconds);

  // Counted from the oldest, as far as it has formed.
  MqlRates rates(long seconds, long index);
  int add_indicator(long seconds, std::function<Lines(const Bars&)> compute, int shift = 0);
  Line indicator_values(int handle, int buffer, int start, int count);

  void step();
  void set_clock(long time);
  void sleep(long milliseconds);

 private:
  std::map<long, Bars> joined_;
};

// Leaves a handler whose Sleep outlasted the test.
struct Overslept {};

Terminal& terminal();

constexpr int kFirstHandle = 10;

// mql5.hpp defines it, as it has the structures.
void announce(const Transaction& transaction);

}  // namespace reference

// An EA need define only OnTick.
int OnInit();
void OnTick();
void OnTimer();
void OnTrade();
double OnTester();
