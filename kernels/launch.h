// A sweep's launches: their scalar arguments, and what passes and scouts keep from one launch to the next. Valid as C++
// and as OpenCL C. docs/shortcuts.md explains scouts, gangs, events and watches.
#pragma once

#include "kernels/layout.h"

#ifndef __OPENCL_VERSION__
namespace sweepcl::layout {
#endif

// The bits of a wake mask, which says what a pass's last tick depended on, and of an event's `changes`, which says what
// has changed since the event before. A sleeping pass wakes when the two have a bit in common.
enum WakeReason {
  WAKE_ON_TICK = 1,     // any tick; a pass whose mask has this bit is polling
  WAKE_ON_BAR = 2,      // the opening of a bar of the chart
  WAKE_ON_EQUITY = 4,   // the price, while a position is open
  WAKE_ON_FAULT = 8,    // a run-time error that the scout met in a branch that a pass may take
  WAKE_ON_PASSES = 16,  // only in the scout's result: the tick has reached varying code, so it is an event
  FIRST_WATCH_BIT = 5,  // the watches have the bits from this one on
  WAKE_ON_ALL = -1
};

// The result of an interval test. It is INTERVAL_BUSY unless the window is quiet. A quiet window's result has a further
// bit for each global in which OnTick stores a value that moves, such as the price, and its last tick must then still
// run. The globals that get no bit of their own share the highest.
enum IntervalResult { INTERVAL_BUSY, INTERVAL_QUIET, INTERVAL_FIRST_STORE, INTERVAL_OTHER_STORES = 1 << 30 };

// Whether a pass follows its gang's scout. FOLLOWS_IF_ALIKE lasts until its variables have been compared with the
// scout's.
enum Following { FOLLOWS_NONE, FOLLOWS_IF_ALIKE, FOLLOWS_SCOUT };

// The shortcuts. Each has a bit in Launch::shortcuts, and a counter.
enum Shortcut {
  SHORTCUT_EVENTS,
  SHORTCUT_WATCHES,
  SHORTCUT_BAR_SKIPS,
  SHORTCUT_SCANS,
  SHORTCUT_TABLE_LEAPS,
  SHORTCUT_SINGLE_POSITION_LEAPS,
  SHORTCUT_TIGHT_LOOPS,
  SHORTCUT_INTERVAL_SKIPS,
  SHORTCUT_MEMOS,
  SHORTCUT_DUPLICATES,
  SHORTCUTS
};

// The counters that follow those of the shortcuts: for the work that is still done the plain way, and for what interval
// skips save beside a pass's ticks.
enum FurtherCounter { TICKS_RUN = SHORTCUTS, POINTS_WALKED, SCOUTS_INTERVAL_SKIPS, TIMERS_SKIPPED, COUNTERS };

// A count of 64 bits in halves, since OpenCL 1.2 has atomics of only 32.
typedef struct {
  int32_t low, high;
} SplitCount;

// The tester's part of a pass's record. Its Curve and the EA's variables follow it.
typedef struct {
  Ledger ledger;
  Book book;
  int64_t clock;                // where a timer or Sleep has moved it past the last point
  int64_t timer, timer_period;  // when OnTimer is next due, or 0
  int64_t wake_mask;
  int32_t status, ending;
  int32_t walked;     // the last point that the account has seen
  int32_t next_tick;  // the first that OnTick has neither run nor skipped
  int32_t rollover;   // the index of the next; it may lag while no position is open
  int32_t following, events_seen;
  int32_t trade_events, trade_events_seen;
  int32_t heap_used, awaits_series, unused;
} PassState;

enum ScoutStage { SCOUT_NEW, SCOUT_ACTIVE, SCOUT_DONE };

// The tester's part of a scout's record. Two copies of the EA's variables follow it: the present ones, and those that
// the scout began with.
typedef struct {
  int32_t stage, next_tick, heap_used;
  int32_t first_event, events;  // its list holds the events numbered from `first_event` up to `events`
  int32_t unused;
} ScoutState;

// An event: the ticks from `tick` up to `end` all reach varying code, with the same uniform values. A scout's last
// event has the end ENDLESS, and from there on its passes run every tick by themselves.
enum { ENDLESS = 0x7FFFFFFF };

typedef struct {
  int64_t changes;
  int32_t tick, end;
} EventHead;

// The largest heap that a pass may have, in words of 8 bytes.
enum { MOST_HEAP_WORDS = 8 << 20 };

// The head of the table of memos. A hash table of `slots` ints follows it, and then the records, up to word `words`.
enum { MEMO_ACCOUNTS = 62 };

typedef struct {
  int32_t slots, words, balances[MEMO_ACCOUNTS];
  int32_t used, unused[15];  // on a cache line of its own
} MemoTableHead;

// The words of a memo that follow its keys: the change rate of what it read, the loop steps that it took, how it ended,
// and from the last on, its results.
enum MemoWord { MEMO_RATE, MEMO_STEPS, MEMO_ENDING, MEMO_RESULTS };

// What kernels/pass/leeway.cl has found of a pass or a scout, for the EA's first LEEWAY_INPUTS inputs.
enum { LEEWAY_INPUTS = 62, MOST_LEEWAY = 0x7FFF };

typedef struct {
  int16_t below, above;
} Steps;

typedef struct {
  int64_t loose;  // a bit for each input whose `steps` count; the others have none
  Steps steps[LEEWAY_INPUTS];
} Leeway;

// The tester's own loops that check their progress, so that a fault in one ends in an error and not in a hang.
enum GuardedLoop { NO_LOOP, LOOP_OF_TICKS, LOOP_OF_ADVANCE, LOOP_OF_CLOSES, LOOP_OF_LEVELS, LOOP_OF_WAITING };

// A batch's progress is judged by a sample of its passes, each of which counts its path in so many parts.
enum { SAMPLED_PASSES = 64, PARTS_OF_PATH = 4096 };

// What the passes of a launch tell the host.
typedef struct {
  int32_t paused, scouts_paused;  // how many; on a CPU, only whether any
  int32_t scouts_behind;          // some scout has yet to run ticks of the part that is loaded
  int32_t waiting;                // some pass has caught up with its scout
  int32_t at_horizon;             // some pass needs the next part of the ticks
  int32_t runaways;               // how many passes have reached a limit on loop steps
  int32_t wanted_frame;           // a frame that some pass needs and the device lacks, or 0
  int32_t wants_scan_bitmap;      // a GPU's scout can use scans, so the host must run their stage
  int32_t are_memos_full;         // some pass has found no room in the table of memos
  int32_t parts_left;             // of the sampled passes' paths, all together
  int32_t stalled_loop;           // a GuardedLoop
  int32_t stopped_by[PASS_STATUSES];
  SplitCount counts[COUNTERS];   // only in a program that is built to count
  int32_t padding[16], claimed;  // the items that a CPU's threads have taken, on a cache line of its own
} Signals;

enum SweepStage { STAGE_START, STAGE_SCOUT, STAGE_RUN, STAGE_SCAN };

// In a GPU's scan stage, SCAN_LANES work-items share each stretch of SCANNED_STRETCH ticks.
enum { SCAN_LANES = 32, SCANNED_STRETCH = 2048 };

// The kernel's scalar arguments.
typedef struct {
  Terms terms;
  PathShape path;
  Capacities capacities;
  int64_t first_place;   // the place in the schedule of the batch's first pass
  int64_t stride;        // how many places lie between one pass and the next
  int64_t loop_limit;    // loop steps that one call of a handler may take
  int64_t step_limit;    // a GPU's further limit on those steps, so that a launch ends in time
  int64_t step_budget;   // steps after which a pass pauses until the next launch
  int64_t loose_inputs;  // a bit for each input whose leeway is tracked
  int32_t stage;
  int32_t first_item, end_item;  // the passes or scouts of this launch
  int32_t passes, gang;          // `gang` consecutive passes follow one scout; 0 for none
  int32_t row;                   // so many consecutive gangs differ in only one input
  int32_t series, series_slots, request_slots;
  int32_t heap_words, event_slots, most_runaways;
  int32_t criterion, optimising, keeps_statistics, wants_relative_drawdown, wants_sharpe, wants_details, wants_days;
  int32_t scan_bitmap_words;              // the size of each scout's scan bitmap; 0 except on a GPU that scans
  int32_t shortcuts;                      // a bit for each Shortcut that this launch may take
  int32_t spacing;                        // on a GPU, only one work-item in so many has an item
  int32_t pass_replicas, scout_replicas;  // how many work-items run each; see kernels/shortcuts/replicas.cl
  int32_t goes_in_step;                   // whether a work-group's passes wait for each other at each bar
  int32_t unsampled_bits;                 // a pass whose number has none of these reports its progress
  int32_t narrows_leeway;                 // or else a comparison pins its inputs
  int32_t unused;
} Launch;

#ifndef __OPENCL_VERSION__
}  // namespace sweepcl::layout
#endif
