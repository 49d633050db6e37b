// The records that the host and the kernels exchange. Valid as C++ and as OpenCL C.
//
// The broker counts in whole numbers. A price is in points (1.08345 is 108345), money is in cents (the deposit
// currency's smallest unit), a volume is in volume steps, and a string is its number in the run's string pool.
//
// A test walks a path of prices, whose points are numbered from the oldest: four for each bar (open, one extreme, the
// other, close), or one for each tick, real or generated. So on a path of bars, point 9 is the first extreme of bar 2.
// With several symbols the path has a bar at each time at which any of them has one, and the chart's symbol is
// number 0.
#pragma once

#ifdef __OPENCL_VERSION__
typedef short int16_t;
typedef int int32_t;
typedef long int64_t;
#else
#include <cstddef>
#include <cstdint>
namespace sweepcl::layout {
using std::int16_t;
using std::int32_t;
using std::int64_t;
using std::size_t;
#endif

// The range in which the broker is exact: up to twice MOST_CENTS can be converted to a double and printed without
// losing a cent. kernels/broker/limits.cl fails a pass that would leave this range.
#define MOST_CENTS 2000000000000000
#define MOST_STEPS 1000000000000000
#define MOST_ORDERS 1000000000

// `first` and `second` are the bar's extremes, in the order the price visits them. A thin bar of the ohlc model instead
// holds its ticks in turn, and then its close again.
typedef struct {
  int32_t open, first, second, close, spread, seconds;
} Bar;

typedef struct {
  int64_t ticks, real;
} Volumes;

enum Model { MODEL_OPEN, MODEL_OHLC, MODEL_TICKS, MODEL_MATH, MODEL_EVERY_TICK };

// How many ticks a bar of the path gives, where that differs from bar to bar.
typedef struct {
  int32_t first_point, ticks;
  int32_t grain;  // the least step of its generated prices, in points
} Pace;

// A real tick, with the state of the forming bar just after it.
typedef struct {
  int64_t milliseconds;
  int32_t bid, ask;
  int32_t bar, high, low;
  int32_t count_and_flags;  // that bar's tick volume so far, times 256, plus MqlTick's flags
} Tick;

// A frame is one symbol's bars in one timeframe. Each symbol has FRAME_SLOTS frames in turn: slot 0 is the chart's
// timeframe, and `frame_slot` numbers the others. A Frame says where the bars and their links start.
enum FrameState { FRAME_ABSENT, FRAME_READY, FRAME_IMPOSSIBLE };
enum { FRAME_SLOTS = 57 };

typedef struct {
  int32_t state, first, count, links;
  int32_t opens_with_chart, unused;  // each of its bars opens as one of the chart's does
} Frame;

// The slot of an ENUM_TIMEFRAMES value, or 0 if the number is out of range. A number in range may still be no
// timeframe, as 7 minutes is not.
static inline int32_t frame_slot(int32_t timeframe) {
  if (timeframe >= 1 && timeframe <= 30) return timeframe;
  if (timeframe >= 0x4001 && timeframe <= 0x4018) return timeframe - 0x4000 + 30;
  return timeframe == 0x8001 ? 55 : timeframe == 0xC001 ? 56 : 0;
}

// Links one bar of the path to the bar of a frame that it lies in. It also holds that bar's high, low and tick volume
// before this bar of the path, so a pass needs no state of its own for a forming bar.
typedef struct {
  int32_t bar, high, low, ticks;
} Link;

// The first point of a new day, and the days of swap that are charged there. Each symbol has a list, of the same
// points.
typedef struct {
  int32_t point, days;
} Rollover;

// What a swap is an amount of: the deposit currency, the profit currency, or the position's value now or at first.
enum SwapBasis { SWAP_NONE, SWAP_DEPOSIT, SWAP_PROFIT, SWAP_VALUE, SWAP_OPENING_VALUE };

// The terms that an EA may read but the broker does not work with. As in dll/stdlib/builtin/symbol.mqh.
enum Listed {
  LISTED_TICK_SIZE,
  LISTED_CALC_MODE,
  LISTED_MARGIN_INITIAL,
  LISTED_MARGIN_MAINTENANCE,
  LISTED_MARGIN_HEDGED,
  LISTED_HEDGES_BY_LEG,
  LISTED_SWAP_MODE,
  LISTED_SWAP_LONG,
  LISTED_SWAP_SHORT,
  LISTED_TRIPLE_DAY,
  LISTED_STOP_OUT_MODE,
  LISTED_STOP_OUT,
  LISTED_MARGIN_CALL,
  LISTED_FACE_VALUE,
  LISTED_SWAP_DAYS,                                     // seven, from Sunday: the days of swap that each day costs
  LISTED_INITIAL_RATES = LISTED_SWAP_DAYS + 7,          // of margin: eight, by OrderType
  LISTED_MAINTENANCE_RATES = LISTED_INITIAL_RATES + 8,  // likewise
  LISTED_COUNT = LISTED_MAINTENANCE_RATES + 8
};

// A trade session, in seconds of the day. `to` is not included.
typedef struct {
  int32_t from, to;
} Session;

enum { MOST_SESSIONS = 8 };

// A symbol's terms that are seldom read. They are in a buffer, since a kernel's arguments may take only 1,024 bytes.
typedef struct {
  double listed[LISTED_COUNT];

  // If `Terms::has_margin_shares`, the margin that Terms gives is multiplied by one of these: for an order by its
  // OrderType, and for a position by BUY or SELL.
  double order_margin_shares[8], position_margin_shares[2];
  Session sessions[7][MOST_SESSIONS];  // for each day from Sunday, in order
  int32_t session_counts[7], unused;
} Listing;

// The execution and the filling modes that plain terms have: at the market, and fill or kill, or immediate or cancel.
enum { USUAL_EXECUTION = 2, USUAL_FILLING_MODES = 3 };

// The value of `Terms::delay` for a delay that differs from one request to the next.
enum { RANDOM_DELAY = -1 };

// The symbol's and the account's terms. Amounts are for one volume step, in the profit currency unless they say.
typedef struct {
  double points_per_unit;  // 10^digits
  double point;
  double cents_per_unit;
  double steps_per_lot;
  double contract_size;
  double tick_value;  // of one lot, as the EA is told
  double cents_per_point;
  double margin_per_point, margin_per_step;
  double hedged_share;  // of the margin, for volume that is held both ways; negative to charge each position in full
  double commission_per_point;                      // of the price
  double commission_per_step, commission_per_deal;  // in the deposit currency
  double long_swap, short_swap;                     // for a day; per point of the price, where the basis is a value
  double min_steps, max_steps;                      // whole numbers, which may be past MOST_STEPS
  double most_steps;                                // in one direction; 0 for no limit
  double widest_swing;  // the most that the path's prices can make or lose, in the deposit currency

  double stop_out_fraction;  // of a percent, to add to `stop_out_level`
  double sharpe_scale;       // the root of the number of bars in a trading year
  int64_t deposit;
  int64_t safe_steps;             // a single position of this volume is sure to stay in the exact range
  int64_t whole_cents_per_point;  // `cents_per_point` if it is whole and needs no conversion, else 0
  int64_t stop_out_floor;         // a hundred times the equity at which the account stops out, if it does so in money
  int32_t stop_out_level;         // or else the margin level, in percent
  int32_t divides_by_price;       // the deposit currency is the pair's base
  int32_t has_rates;              // a series converts the profit currency
  int32_t swap_basis, charges_entries, charges_exits, fills_gaps;
  int32_t digits, currency_digits, leverage;
  int32_t stops_level, freeze_level;
  int32_t most_orders;                      // pending; 0 for no limit
  int32_t hedges_by_leg;                    // only the larger of the long and the short side pays margin
  int32_t has_margin_shares, has_sessions;  // see Listing
  int32_t points_per_tick;                  // a price must be a multiple of this; 0 if a tick is a point
  int32_t has_negative_prices;
  int32_t is_disabled, execution, filling_modes;  // the last two as MQL5 numbers them
  int32_t slippage;                               // points
  int32_t delay, delay_seed;                      // milliseconds
  int32_t timeframe;
  int32_t symbol, base_currency, profit_currency, margin_currency, deposit_currency;
} Terms;

// One of several symbols. After the list of Symbols comes a row of places for each symbol, with one for each bar of the
// path: the number of the symbol's own bar at that time, or else the complement (~) of that of its last bar. On real
// ticks a row instead has a place for each point that is on the device, and they number the symbol's ticks.
typedef struct {
  Terms terms;
  int32_t first_bar;                // where its bars start in the buffer of all frames' bars
  int32_t first_rate;               // where the rates of its profit currency start, if a series gives them
  int32_t places;                   // where its row starts
  int32_t bars, ticks;              // how many it has in all; only real ticks count
  int32_t first_tick, oldest_tick;  // where its real ticks start in their buffer, and the number of the first there
  int32_t unused;
} Symbol;

// How one input's value follows from a pass's place in the schedule: it takes value number
// `place / stride % count`, which is `start + number * step`, or else that entry of the list of members.
typedef struct {
  int64_t stride, count, start, step;
  double divisor;  // a power of ten for a real range; 0 if `start` holds the bits of a fixed real value
  double grain;    // what each value adds to the one before; 0 if they do not rise evenly, or doubles would blur them
  int32_t listed, unused;
} Axis;

// A level is a price that an order names, and may be any distance away. No price of a path reaches FAR_LEVEL, so a
// position holds that in place of any level beyond it, and the level itself is kept in the pass's arena.
enum { FAR_LEVEL = 0x7FFFFFFE };

// Times in the account's records are milliseconds.
typedef struct {
  int64_t magic, opened, updated, margin, swap, steps;
  double fraction;                   // of a point, to add to `price` once netting has averaged it
  int32_t ticket, identifier, side;  // +1 is long, -1 short
  int32_t price, stop, target, comment, symbol;
} Position;

// The next five enumerations are numbered as in dll/stdlib/builtin. The exception is REASON_END, which an EA sees as
// the client's doing.
enum OrderType { BUY, SELL, BUY_LIMIT, SELL_LIMIT, BUY_STOP, SELL_STOP, BUY_STOP_LIMIT, SELL_STOP_LIMIT, CLOSE_BY };
enum OrderState { STARTED, PLACED, CANCELED, FILLED = 4, REJECTED, EXPIRED };
enum Lifetime { UNTIL_CANCELED, UNTIL_TODAY_ENDS, UNTIL_TIME, UNTIL_DAY_ENDS };
enum Entry { ENTRY_IN, ENTRY_OUT, ENTRY_INOUT, ENTRY_OUT_BY };
enum Reason { REASON_END, REASON_EXPERT = 3, REASON_STOP, REASON_TARGET, REASON_STOP_OUT };

typedef struct {
  int64_t magic, placed, done, expires;
  int64_t steps, price, limit, stop, target;
  int64_t margin;  // that it takes while it rests
  int32_t ticket, type, state, reason, lifetime;
  int32_t comment, position, position_by, symbol, filling;
} Order;

// A deal's ticket is its index plus one. The first is the deposit. It has no side, and nor has a transfer.
typedef struct {
  int64_t time, magic, profit, swap, commission, balance;
  int64_t steps, stop, target;
  int32_t order, position, side, entry, reason;
  int32_t price, comment, point, symbol;
  int32_t margin_level;  // only at a stop-out: in hundredths of a percent
} Deal;

// As ENUM_TRADE_TRANSACTION_TYPE.
enum TradeEventType {
  ORDER_ADDED,
  ORDER_UPDATED,
  ORDER_DELETED,
  HISTORY_ADDED,
  DEAL_ADDED = 6,
  POSITION_CHANGED = 9,
  REQUEST_DONE
};

// A trade transaction that the EA has yet to hear of. A deal or a position is described as an order.
typedef struct {
  Order order;
  int32_t type, deal;
} TradeEvent;

// The running totals from which the optimisation criteria are worked out.
typedef struct {
  int64_t balance, gross_profit, peak, drawdown;
  int64_t transferred;  // what the EA has deposited, less what it has withdrawn
  int32_t trades, wins, deals, unused;
} Ledger;

// Statistics of the equity curve, which only the drawdown and Sharpe criteria need.
typedef struct {
  double relative_drawdown;
  int64_t last_close_equity;
  double mean_return, return_squares;  // Welford's running mean and sum of squared deviations
  double loss_squares;                 // the sum of the squares of the returns below zero
  int32_t returns, unused;
} Curve;

// The first point of a trading day, and how many calendar days after the test's first it is. The list ends with a
// point that is never reached.
typedef struct {
  int32_t point, number;
} DayStart;

// A trading day of the account, without the EA's transfers.
typedef struct {
  int64_t opening_balance, lowest_equity, closing_equity;
} Day;

// What is known of the days that have ended, and of the present one.
typedef struct {
  int64_t opening_balance, lowest_equity;
  int64_t worst_loss, best_close;
  int32_t ended, best_close_number, stagnation, unused;
} Days;

// The most that the open positions were losing, and winning, between one deal and the next.
typedef struct {
  int64_t worst, best;
} Floating;

// The further statistics of a report. Only runs that ask for details gather them.
typedef struct {
  int64_t lowest;
  int64_t largest_fall, peak_before_largest;
  int64_t steepest_fall, peak_before_steepest;
  double lowest_margin_level;      // 0 if no margin was ever used
  int64_t missed_symbol;           // the last that the EA looked for in vain, spelled for a message; or 0
  int32_t refusals, last_refusal;  // of new orders, and its return code
  Days days;
} EquityDetails;

// What is open in an account.
typedef struct {
  Position oldest;  // held apart from the others, so that an EA with one position works in registers
  int64_t margin;
  int32_t positions, orders, last_order, past_orders;
} Book;

enum PassStatus {
  PASS_NEW,
  PASS_RUNNING,
  PASS_TRADED,
  PASS_IDLE,  // reached the end without a trade
  PASS_REJECTED,
  PASS_FAILED,
  PASS_OUT_OF_RANGE,
  PASS_TOO_LONG,   // a handler ran for longer than a GPU's launch may
  PASS_OVERSLEPT,  // leaves a handler whose Sleep outlasted the test
  PASS_NEEDS_SERIES,
  PASS_NEEDS_HEAP,
  PASS_NEEDS_POSITIONS,
  PASS_NEEDS_HISTORY,
  PASS_NEEDS_TRADE_EVENTS,
  PASS_STATUSES
};

// A site is a place at which a pass can fail, mostly a line of the EA. These belong to no line, and are numbered first.
enum FixedSite { SITE_HISTORY, SITE_TRADE_EVENTS, SITE_STRINGS };

// A pass can leave the exact range between handlers, where it has no site. Its outcome's `result` is then the Excess,
// or for too much money the limit, in the deposit currency.
enum { NO_SITE = -1 };
enum Excess { TOO_MUCH_MONEY, TOO_MUCH_VOLUME = -1, TOO_MANY_ORDERS = -2 };

enum Ending { ENDING_NONE, ENDING_HISTORY, ENDING_STOP_OUT, ENDING_REMOVED, ENDING_OUT_OF_RANGE };

enum Criterion { BY_BALANCE, BY_PROFIT_FACTOR, BY_PAYOFF, BY_DRAWDOWN, BY_RECOVERY, BY_SHARPE, BY_CUSTOM };

// `result` is the criterion's value; for a failed pass it is the offending number, and `site` the place.
// For a pass that ended, `site` has these bits instead. If the criterion is a ratio with no finite value, the profit
// ranks the pass.
enum { RESULT_IS_PROFIT = 1, WAS_STOPPED_OUT = 2 };

typedef struct {
  double result;
  int32_t status, site;
} Outcome;

typedef struct {
  double profit, gross_profit, gross_loss, drawdown, relative_drawdown;
  double profit_factor, payoff, recovery, sharpe, custom;
  double sortino, annual_return, win_rate, stagnation, daily_loss, total_loss;
  int32_t trades, wins, deals, ending;
  int32_t last_point, unused;  // where the test ended
} Statistics;

// How many entries each list in a pass's arena can hold. The arena is the pass's block of device memory. It holds the
// EquityDetails, then the first seven lists in this order, then a far level for each position, and last the equity
// samples.
typedef struct {
  int32_t floatings, days;  // only for a single pass: one after each deal, and one for each trading day
  int32_t deals, past_orders, later_positions, orders, trade_events;
  int32_t equity_samples;  // the equity as each of this many equal parts of the test ends; 0 where it has not changed
} Capacities;

static inline int64_t arena_size(Capacities capacities) {
  return (int64_t)(sizeof(EquityDetails) + sizeof(Floating) * (size_t)capacities.floatings +
                   sizeof(Day) * (size_t)capacities.days + sizeof(Deal) * (size_t)capacities.deals +
                   sizeof(Order) * (size_t)capacities.past_orders +
                   sizeof(Position) * (size_t)capacities.later_positions + sizeof(Order) * (size_t)capacities.orders +
                   sizeof(TradeEvent) * (size_t)capacities.trade_events +
                   sizeof(int64_t) * (size_t)(capacities.later_positions + 1 + capacities.equity_samples));
}

// The path, and the part of it that is on the device. Only real ticks are ever there in parts.
typedef struct {
  int64_t start_time;
  int64_t cut_time;             // where the test ends, if later prices are on the device too
  double years;                 // from the start to the last price
  int32_t points, first_point;  // the test walks from `first_point` up to `points`
  int32_t first_bar;            // where the path's bars start in the buffer of all frames' bars
  int32_t rollovers;
  int32_t loaded_first, loaded_last;
  int32_t horizon;            // no handler starts after this point until the next part is loaded
  int32_t spans, table_rows;  // the size of the sparse table of kernels/leaps/leap.cl; no rows if there is none
  int32_t symbols;            // how many, if there are several
  int32_t index_shift;        // the index of generated ticks holds the bar of every point that is a multiple of 2^this
  int32_t days;               // how many trading days the test has
} PathShape;

#ifndef __OPENCL_VERSION__
}  // namespace sweepcl::layout
#endif
