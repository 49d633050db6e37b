// The records that the host and the kernels exchange. Valid as C++ and as OpenCL C.
// Prices are whole points, money is whole cents (the deposit currency's smallest unit), volumes are whole
// volume steps, and a string is its number in the run's string pool.
#ifndef SWEEPCL_LAYOUT_H
#define SWEEPCL_LAYOUT_H

#ifdef __OPENCL_VERSION__
typedef int int32_t;
typedef long int64_t;
#else
#include <cstdint>
namespace sweepcl::layout {
using std::int32_t;
using std::int64_t;
#endif

// `first` and `second` are the bar's extremes, in the order the price visits them.
typedef struct {
  int32_t open, first, second, close, spread, seconds;
} Bar;

typedef struct {
  int64_t ticks, real;
} Volumes;

// The symbol's and the account's terms.
typedef struct {
  double points_per_unit;  // 10^digits
  double point;
  double cents_per_unit;
  double steps_per_lot;
  double contract_size;
  double tick_value;        // of one lot, in the profit currency
  double cents_per_point;   // of one volume step, in the profit currency
  double margin_per_point;  // the same, over the leverage

  double sharpe_scale;  // the root of the number of bars in a trading year
  int64_t deposit;
  int64_t whole_cents_per_point;  // `cents_per_point` if it is whole and needs no conversion, else 0
  int32_t divides_by_price;       // the deposit currency is the pair's base
  int32_t digits, currency_digits, leverage;
  int32_t stop_out_level;  // percent
  int32_t min_steps, max_steps, stops_level;
  int32_t timeframe;
  int32_t symbol, base_currency, profit_currency, deposit_currency;
} Terms;

// How one input's value follows from a pass's place in the schedule: it takes value number
// `place / stride % count`, which is `start + number * step`, or else that entry of the list of members.
typedef struct {
  int64_t stride, count, start, step;
  double divisor;  // a power of ten for a real range; 0 if `start` holds the bits of a fixed real value
  int32_t listed, unused;
} Axis;

typedef struct {
  int64_t magic, opened, updated, margin;
  int32_t ticket, side;  // +1 is long, -1 short
  int32_t steps, price, stop, target, comment, unused;
} Position;

enum DealReason { REASON_EXPERT, REASON_STOP, REASON_TARGET, REASON_STOP_OUT, REASON_END };

typedef struct {
  int64_t time, profit, balance;
  int32_t ticket, side, closes, steps, price, reason, comment, unused;
} Deal;

// What the criteria are made of.
typedef struct {
  int64_t balance, gross_profit, peak, drawdown;
  double relative_drawdown;
  int64_t last_close_equity;
  double mean_return, return_squares;  // Welford's running mean and sum of squared deviations
  int32_t returns, trades, wins, deals;
} Ledger;

typedef struct {
  Position oldest;  // held apart from the others, so that an EA with one position works in registers
  int64_t margin;
  int32_t positions, unused;
} Book;

enum PassStatus {
  PASS_NEW,
  PASS_RUNNING,
  PASS_TRADED,
  PASS_IDLE,  // reached the end without a trade
  PASS_REJECTED,
  PASS_FAILED,
  PASS_NEEDS_SERIES,
  PASS_NEEDS_HEAP,
  PASS_NEEDS_POSITIONS
};

enum Ending { ENDING_NONE, ENDING_HISTORY, ENDING_STOP_OUT, ENDING_REMOVED };

// The tester's part of a pass's record. The EA's variables follow it.
typedef struct {
  Ledger ledger;
  Book book;
  int32_t status, ending;
  int32_t walked;     // the account has seen every point up to this bar's open
  int32_t next_tick;  // the bar of the next OnTick, for a pass that follows no scout
  int32_t following, events_seen;
  int32_t heap_used, awaits_series;
} PassState;

enum ScoutStage { SCOUT_NEW, SCOUT_ACTIVE, SCOUT_DONE };

// The tester's part of a scout's record. The EA's variables follow it twice: as they are, and as they began.
typedef struct {
  int32_t stage, next_tick, heap_used;
  int32_t first_event, events;  // its list holds the events numbered from `first_event` up to `events`
  int32_t unused;
} ScoutState;

// A tick that the passes must run. After the last event they run every tick.
typedef struct {
  int32_t bar, last;
} EventHead;

enum Criterion { BY_BALANCE, BY_PROFIT_FACTOR, BY_PAYOFF, BY_DRAWDOWN, BY_RECOVERY, BY_SHARPE, BY_CUSTOM };

// `result` is the criterion's value; for a failed pass it is the offending number, and `site` the place.
typedef struct {
  double result;
  int32_t status, site;
} Outcome;

typedef struct {
  double profit, gross_profit, gross_loss, drawdown, relative_drawdown;
  double profit_factor, payoff, recovery, sharpe, custom;
  int32_t trades, wins, deals, ending;
} Statistics;

// What the passes of a launch tell the host.
typedef struct {
  int32_t paused, waiting, scouts_paused, needs_series, needs_heap, needs_positions, runaways, unused;
} Signals;

enum SweepStage { STAGE_START, STAGE_SCOUT, STAGE_RUN };

// The kernel's scalar arguments.
typedef struct {
  Terms terms;
  int64_t first_place;  // in the schedule, of the batch's first pass; -1 if the places are listed
  int64_t loop_limit;   // loop steps that one call of a handler may take
  int64_t allowance;    // steps after which a pass pauses until the next launch
  int32_t stage;
  int32_t passes, crew;  // `crew` consecutive passes follow one scout; 0 for none
  int32_t bars, first_bar, extreme_levels;
  int32_t series, series_slots, request_slots;
  int32_t heap_words, extra_positions, event_slots, deal_slots, most_runaways;
  int32_t criterion, optimising, keeps_statistics, wants_relative_drawdown, wants_sharpe;
} Launch;

#ifndef __OPENCL_VERSION__
}  // namespace sweepcl::layout
#endif
#endif
