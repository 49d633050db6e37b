// Everything that MQL5 has built in, written in MQL5 and read before each program.
//
// Names that start with two underscores exist only in these files. Three kinds have a meaning to the compiler.
//
// A prototype with one of these words in front is the function of the same name in kernels/:
//   __pure      depends on its arguments alone
//   __lookup    also reads tables that do not change in a pass, and is safe with any arguments
//   __market    also reads the market or the settings
//   __request   as __market, but asks the host for something
//   __account   reads the account
//   __trade     changes the account or the pass
//   __text      builds or looks into strings
//   __missing("feature")   has no implementation: a program is refused if it needs the value
//
// Arrays have the members __size, __series, __resizable and __items, the last unchecked and in memory order.
//
// And there are four special forms:
//   __reserve(array, count, most)   makes room; a constant `most` lets a small array live in registers
//   __construct(place)              gives a value its initial state
//   __destroy(place)                runs its destructors
//   __fail("text {}", number)       ends the pass with a run-time error

#include "objects.mqh"
#include "constants.mqh"
#include "codes.mqh"
#include "colors.mqh"
#include "chart_names.mqh"
#include "structures.mqh"
#include "program.mqh"
#include "maths.mqh"
#include "random.mqh"
#include "arrays.mqh"
#include "text.mqh"
#include "drawing.mqh"
#include "time.mqh"
#include "symbol.mqh"
#include "bars.mqh"
#include "indicators.mqh"
#include "account.mqh"
#include "positions.mqh"
#include "orders.mqh"
#include "history.mqh"
#include "transactions.mqh"
#include "requests.mqh"
#include "statistics.mqh"
#include "global_variables.mqh"
#include "outside.mqh"
