// Everything that MQL5 has built in, written in MQL5 and read before each program.
//
// Names that start with two underscores exist only in these files: an EA cannot spell them.
//
// An *intrinsic* is a prototype that stands for the function of the same name in kernels/. Its kind comes first, and
// its properties follow the parameters:
//
//   __account double __position_profit(int index) __changes(with_equity) __needs(nothing) __has_interval;
//
// The kinds:
//   __pure      depends on its arguments alone
//   __lookup    also reads tables that do not change in a pass, and is safe with any arguments
//   __market    also reads the market or the settings
//   __request   as __market, but asks the host for something
//   __account   reads the account
//   __trade     changes the account or the pass
//   __text      builds or looks into strings
//
// The compiler knows nothing else about an intrinsic, and never looks at its name. A property that is left out takes
// the cautious value, which is slower but never wrong. A property that is declared wrongly makes passes skip ticks
// that matter, so compare a sweep with `--shortcuts none` after adding one.
//
// __changes(...) says when the answer to the same arguments may change. Left out: at every tick.
//   never                   not within a pass (__market, __request)
//   continuously            a price or a time, which differs at nearly every tick and is not worth watching (__market)
//   with_frame, FRAME       when a bar of that timeframe opens (__market; capitals stand for parameters' names)
//   with_bar, FRAME, BAR    only while that bar is forming (__market)
//   with_shift, FRAME, SHIFT                  at every tick if the shift is 0, and else as with_frame (__market)
//   with_value, HANDLE, BUFFER, FRAME, BAR    as that value of an indicator does (__market)
//   with_cell, RECORDING, CELL                as that cell of a custom indicator's recording does (__market)
//   with_trades             only when an order or a deal changes the account (__account)
//   with_equity             also with the price, while a position is open (__account)
//
// __speculate(...) lets a scout call a __market or __request intrinsic on a branch that perhaps no pass takes.
// Left out: it may not.
//   always                  it is harmless with any arguments
//   if_bar_exists           it is harmless once the library's test that the bar exists has passed
//
// __needs(...) lists what the tester must keep for it; the rest is compiled out. Left out: all of them. The kinds
// __pure, __lookup and __text need not say.
//   nothing, texts, pending_orders, deals, past_orders, comments (of orders), position_times, sharpe,
//   relative_drawdown, equity_details, frames (other than the chart's), forming_values (of indicators), transfers
//
// __effect(...) says what a __trade intrinsic does. Left out: sleep.
//   order                   sends a trade request, whose string arguments are only comments
//   log                     writes to the log, which no result depends on
//   program                 changes the running program, as setting its timer does
//   sleep                   anything, even letting the market move on while the handler runs
//
// These are false if they are left out:
//   __has_interval          kernels/ has range_NAME, which bounds its value for the interval test
//   __has_slope             kernels/calculus/slopes.cl has NAME_slope_K for each real parameter K, from 0
//   __in_indicators         a custom indicator may call it, though its kind is __account or __trade
//   __cheap                 it is smaller than a call, so it stays inline even in a large EA, and does not count
//                           towards the number of orders above which the broker is called out of line
//
// __role(ROLE, PARAMETER) marks the few whose argument tells the compiler something. dll/compiler/ir/intrinsic.hpp
// lists the roles.
//
// With one of these words in front, a prototype has no implementation. That matters only if a result depends on the
// call, as it always does if the call is void.
//   __missing("feature")    the program is then refused
//   __late("feature")       a pass that gets there then fails
//   __assumed("sentence")   the call then gives its argument, and the user is warned
//
// __idle marks a function that `check` lists as doing nothing.
//
// Arrays have the members __size, __series, __resizable and __items, the last unchecked and in memory order.
//
// The compiler itself defines these special forms:
//   __reserve(array, count, most)   makes room; a constant `most` lets a small array live in registers. With
//                                   `true` after it, the caller will set every element anew
//   __construct(place)              gives a value its initial state
//   __destroy(place)                runs its destructors
//   __pack(value, bytes, at)        writes a simple value into an array of bytes that has room; __unpack reads it
//   __fail("text {}", number)       ends the pass with a run-time error

#include "objects.mqh"
#include "constants.mqh"
#include "codes.mqh"
#include "colors.mqh"
#include "chart_names.mqh"
#include "structures.mqh"
#include "program.mqh"
#include "terminal.mqh"
#include "maths.mqh"
#include "random.mqh"
#include "arrays.mqh"
#include "array_edits.mqh"
#include "text.mqh"
#include "bytes.mqh"
#include "methods.mqh"
#include "log.mqh"
#include "drawing.mqh"
#include "time.mqh"
#include "symbol.mqh"
#include "bars.mqh"
#include "indicators.mqh"
#include "account.mqh"
#include "positions.mqh"
#include "orders.mqh"
#include "transfers.mqh"
#include "history.mqh"
#include "transactions.mqh"
#include "integer_getters.mqh"
#include "requests.mqh"
#include "statistics.mqh"
#include "global_variables.mqh"
#include "descriptions.mqh"
#include "files.mqh"
#include "outside.mqh"
