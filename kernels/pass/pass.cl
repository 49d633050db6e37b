// The Pass: all that a pass or a scout works with during a launch, and the ways in which it stops.
#pragma once

#include "kernels/indicators/series.h"
#include "kernels/launch.h"
#include "kernels/layout.h"
#include "kernels/pass/switches.cl"
#include "kernels/runtime/prologue.cl"

#if MANY_SYMBOLS
#define TERMS_OF(symbol) p->symbols[symbol].terms
#else
#define TERMS_OF(symbol) p->launch.terms
#endif

// A record's symbol. With one symbol it is a constant, which the driver can fold.
#define SYMBOL_OF(record) (MANY_SYMBOLS ? (record).symbol : 0)

// The look-ahead window of kernels/expert/look_ahead.cl, and what interval_skip.cl has learnt about its size.
typedef struct {
  int4 extremes;  // the lowest and highest prices in the window, as in the sparse table
  int last;       // the window's last point
#if SKIPS_TIMERS
  long pause_end;       // in milliseconds, while OnTimer is tested; otherwise 0
  int timers_untested;  // how many calls of OnTimer are to go without a test
#endif
  int reach;   // how many spans the next window is to cover, beside the present one
  int ticks;   // or else, unless this is 0, how many generated ticks within the present one
  int wait;    // how many ticks are to go without a test
  int misses;  // how many tests of the shortest window have failed in a row
} LookAhead;

// The ticks that one replica has tested, and what it has found. See kernels/shortcuts/replicas.cl.
typedef struct {
  int first, end;  // `end` is the first tick that the next replica tests
  int result;      // an IntervalResult
  bool is_open;    // until the replicas have joined their findings
} Share;

// Running sums over all the positions but the oldest, which kernels/broker/account.cl keeps.
typedef struct {
  int4 levels;  // the nearest, as in kernels/broker/levels.cl

  // Their worth is `base + long_cents * Bid - short_cents * Ask`, where a point is worth whole cents. The parts may
  // wrap round, but the total is exact.
  ulong base, long_cents, short_cents;
  bool is_fresh, has_longs, has_shorts;
} LaterSums;

// The bar of generated ticks that the present point lies in.
typedef struct {
  int bar, first_point, ticks;
} PresentBar;

typedef struct Pass {
  Launch launch;
  PassState state;
  Curve* curve;     // held apart, so that it takes no registers from a pass that does not need it
  LaterSums* sums;  // likewise; they last for one launch

  // The market. Every timeframe's bars lie one after another, the chart's first.
  __global const Bar* bars;
  __global const long* times;
  __global const Volumes* volumes;
  __global const Pace* paces;     // only on generated ticks, or if some bars are thin
  __global const int* bar_index;  // see PathShape::index_shift
  __global const Frame* frames;
  __global const Link* links;
  __global const int* closes;  // the last point of each of the chart's bars, unless they are the path's
  __global const Tick* ticks;
  __global const Rollover* rollovers;
  __global const DayStart* day_starts;
  __global const double* rates;  // of the profit currency, for each of the path's bars
  __global const int4* sparse_table;
  __global const Symbol* symbols;  // if there are several
  __global const Listing* listings;

  __global const Series* series;
  __global const int* series_slots;
  __global const double* tables;
  __global SeriesRequest* requests;
  __global ulong* memos;
  __global Signals* signals;
  __global const int* literals;  // the run's string pool

  // The pass's heap, and the lists in its arena.
  __global long* heap;
  __global EquityDetails* details;
  __global Deal* deals;
  __global Order* past_orders;
  __global Position* later_positions;
  __global Order* orders;
  __global TradeEvent* trade_events;

  int now;           // the point that the EA or the broker is at
  int bar;           // the chart's newest bar that the EA may see
  bool complete;     // whether a bar that ends at `now` has closed: true before the first tick and after the last
  bool is_starting;  // whether OnInit is running, or the globals are being set
  bool trading;      // whether the market takes orders
  bool has_changed;  // whether a deal or an order has changed the account
  long fuel;         // loop steps left to the running handler
  long work;         // steps taken in this launch
  int site;          // where the pass failed, and the number at fault
  long detail;
  int last_named;  // the index of the position whose ticket was read last, as a hint
  int streak;      // how many ticks in a row have found the pass polling
  PresentBar here;
  LookAhead window;
  Share share;
  __local int* ballots;  // these three are for kernels/pass/votes.cl
  int ballot;
  bool has_replicas;
  struct Pass* aside;  // see kernels/expert/memo.cl
#if HAS_LEEWAY
  __global const Axis* axes;
  __global Leeway* leeway;
  ulong loose;  // as in the Leeway, which has it only between launches
#endif
#if COUNTS_SHORTCUTS
  uint counts[COUNTERS];  // since the launch began
#endif
} Pass;

// On a CPU a stage is called for one pass after another, and works on a copy of the Pass that can stay in registers. On
// a GPU it works on the original, since NVIDIA's driver would split a copy into single bytes and run out of registers.
#if IS_CPU
#define WORKING_PASS(name, given) \
  Pass copy = *(given);           \
  Pass* name = &copy
#else
#define WORKING_PASS(name, given) Pass* name = (given)
#endif

INLINE __global Floating* floatings(const Pass* p) { return (__global Floating*)(p->details + 1); }
INLINE __global Day* kept_days(const Pass* p) { return (__global Day*)(floatings(p) + p->launch.capacities.floatings); }

INLINE void attach_arena(Pass* p, __global long* arena) {
  const Capacities capacities = p->launch.capacities;
  p->details = (__global EquityDetails*)arena;
  p->deals = (__global Deal*)(kept_days(p) + capacities.days);
  p->past_orders = (__global Order*)(p->deals + capacities.deals);
  p->later_positions = (__global Position*)(p->past_orders + capacities.past_orders);
  p->orders = (__global Order*)(p->later_positions + capacities.later_positions);
  p->trade_events = (__global TradeEvent*)(p->orders + capacities.orders);
}

// Stops the pass. If OnInit has rejected it, `detail` keeps the name that `miss_symbol` stored, for the message.
INLINE void fail(Pass* p, int status, int site, long detail) {
  p->state.status = status;
  p->site = site;
  if (status != PASS_REJECTED) p->detail = detail;
}

// One of the tester's own loops has made no progress. The host ends the whole run.
INLINE void report_stall(Pass* p, int loop) {
  p->signals->stalled_loop = loop;
  p->state.status = PASS_FAILED;
}

// The EA has asked whether a symbol exists that was not given, which may explain what it does next.
INLINE bool miss_symbol(Pass* p, long name) {
  p->detail = name;
  if (p->launch.wants_details) p->details->missed_symbol = name;
  return false;
}

INLINE bool has_stopped(const Pass* p) { return UNLIKELY(p->state.status != PASS_RUNNING); }

// Whether the launch may take a Shortcut.
INLINE bool takes(const Pass* p, int shortcut) { return HAS_SHORTCUTS && (p->launch.shortcuts & (1 << shortcut)) != 0; }

// Whether a replica is testing a later tick, on an account that may have changed by then.
INLINE bool is_speculating(const Pass* p) { return !IS_CPU && p->share.is_open; }

INLINE bool is_optimising(const Pass* p) { return p->launch.optimising != 0; }
INLINE bool is_removed(const Pass* p) { return p->state.ending == ENDING_REMOVED; }

INLINE void remove_expert(Pass* p) {
  if (p->state.ending == ENDING_NONE) p->state.ending = ENDING_REMOVED;
}
