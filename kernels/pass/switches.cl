// The constants that a sweep's program is specialised by, so that an EA pays only for what it uses.
//
// The host defines these for the run, before the program's text:
//   ON_CHART_BARS       the path's bars are the chart's: mostly in the open model, and MODEL_IS_MATH
//   TICKS_ONLY_AT_OPENS the open model on a path of other bars: with several symbols, or on weeks or months
//   HAS_THIN_BARS       in the ohlc model, some bar has fewer than four ticks
//   GENERATES_TICKS     the every-tick model
//   ON_TICKS, NETTING
//   PLAIN_TERMS         no costs, conversion series, sessions, tick size, or special margin, limits or fills
//   MANY_SYMBOLS        there are several
//   IS_RECORDER         the program is a custom indicator
//   IS_QUICK            only in a quick build
//   IS_LEAN             only in a lean build; see kernels/sweep/lean.cl
//   COUNTS_SHORTCUTS    only in a run that counts them; see kernels/pass/counts.cl
// The compiler defines these for the EA, in generated/switches.h:
//   HAS_ORDERS          it places pending orders
//   HAS_TRANSFERS       it deposits or withdraws money
//   READS_DEALS, READS_PAST_ORDERS, READS_POSITION_TIMES
//   HAS_TRANSACTIONS, HAS_ON_TRADE, HAS_TIMER, SLEEPS
//   HAS_TEXTS, HAS_LOG  it makes strings while it runs; what it prints is kept
//   MANY_FRAMES         it may ask for other timeframes than the chart's
//   HAS_SCOUT           its OnTick has a uniform slice that a gang can share
//   HAS_MEMOS           it keeps results in the table that all passes share
//   HAS_INTERVAL_TEST   its OnTick can be run on intervals
//   HAS_SCOUT_TEST      so can its scout
//   HAS_TIMER_TEST      so can its OnTimer
//   TRACKS_LEEWAY       its uses of the inputs call kernels/pass/leeway.cl
//   HAS_MANY_STATEMENTS inlining everything would make the driver's build too slow
//   HAS_MANY_ORDERS     so would inlining its orders
//   IS_HUGE             both hold even for a lean build
#pragma once

#include "generated/switches.h"

#ifndef COUNTS_SHORTCUTS
#define COUNTS_SHORTCUTS 0
#endif

#ifndef IS_LEAN
#define IS_LEAN 0
#endif

#if MANY_SYMBOLS
#undef MANY_FRAMES
#define MANY_FRAMES 1
#endif

// The host runs these without the shortcuts, so none is built.
#if MANY_SYMBOLS || IS_RECORDER || defined(IS_QUICK)
#undef HAS_SCOUT
#define HAS_SCOUT 0
#define HAS_SHORTCUTS 0
#else
#define HAS_SHORTCUTS 1
#endif

#define IS_LARGE (HAS_MANY_STATEMENTS && (IS_HUGE || !IS_LEAN))

// BULKY marks a long function that an EA may call from many places, and COLD the EA's code that runs only as a pass
// starts or ends.
#if IS_LARGE
#define BULKY NOINLINE
#define COLD UNOPTIMISED
#else
#define BULKY USUAL_INLINE
#define COLD USUAL_INLINE
#endif

// Marks a function that sends an order.
#if HAS_MANY_ORDERS && (IS_HUGE || !IS_LEAN)
#define ORDER NOINLINE
#else
#define ORDER USUAL_INLINE
#endif

#define ON_BARS (!ON_TICKS && !GENERATES_TICKS)  // each bar has four points
#define POINTS_PER_TICK (ON_CHART_BARS ? 4 : 1)
#define HAS_TRADE_EVENTS (HAS_TRANSACTIONS || HAS_ON_TRADE)
#define HAS_CLOCK (HAS_TIMER || SLEEPS)
#define SEES_WITHIN_BARS (!ON_CHART_BARS || MANY_FRAMES || HAS_TRADE_EVENTS || HAS_CLOCK)
#define HAS_LEEWAY (TRACKS_LEEWAY && IS_CPU && HAS_SHORTCUTS && !IS_LEAN)
#define HAS_WINDOWS (!ON_CHART_BARS && !TICKS_ONLY_AT_OPENS && HAS_SHORTCUTS)  // for interval tests to look ahead in
#define SKIPS_INTERVALS (HAS_INTERVAL_TEST && HAS_WINDOWS)
#define SKIPS_TIMERS (HAS_TIMER_TEST && HAS_SHORTCUTS)
#define SCOUT_SKIPS_INTERVALS (HAS_SCOUT_TEST && HAS_WINDOWS && !IS_LEAN)
