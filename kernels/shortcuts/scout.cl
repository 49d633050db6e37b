// The scouts' stage of a sweep: each scout runs the uniform slice of OnTick for its gang, and lists the events.
//
// A value is uniform if it is the same in every pass of a gang, as the prices and the indicators are, and varying if it
// may differ, as the account does. An event is a tick that reaches varying code. For example, in `if(crossed)
// Buy(Stop)` only the ticks with a crossing are events, and passes that differ only in Stop run no other tick.
// kernels/shortcuts/follow.cl is the passes' side of this.
#pragma once

#include "kernels/expert/expert.cl"
#include "kernels/expert/handlers.cl"
#include "kernels/pass/counts.cl"
#include "kernels/pass/leeway.cl"
#include "kernels/pass/pass.cl"
#include "kernels/pass/votes.cl"
#include "kernels/shortcuts/interval_skip.cl"
#include "kernels/shortcuts/scan.cl"

// The bar skip. If a tick changed no variable and read nothing that moves within a bar, the bar's other ticks would do
// just the same, so the scout goes on at the next bar.
INLINE int next_tick_to_scout(const Pass* p, int tick, int wake_mask, bool has_changed) {
  if (ON_CHART_BARS || has_changed || (wake_mask & WAKE_ON_TICK) != 0 || !takes(p, SHORTCUT_BAR_SKIPS)) return tick + 1;
  return max(min(p->closes[p->bar], p->launch.path.horizon), tick) + 1;
}

// A scout builds strings only within memos, and keeps none.
INLINE void drop_scouts_texts(Pass* p, bool is_first) {
#if HAS_TEXTS && HAS_MEMOS
  if (is_first || is_crowded(texts_of(p), 0, 2)) open_store(texts_of(p), 2 * ARRAY_WORDS);
#endif
}

// The tick before which a scout stops in this round. A CPU's rounds are short, so that the prices and the series that
// the passes read stay in its cache.
INLINE int end_of_round(const Pass* p, int tick) {
  const int kSpansInRound = 4096, horizon = p->launch.path.horizon, end = horizon / POINTS_PER_TICK + 1;
  if (!IS_CPU || tick >= end) return end;
  const int span = span_of(p, POINTS_PER_TICK * tick);
  return span_of(p, horizon) - span > kSpansInRound ? span_start(p, span + kSpansInRound) / POINTS_PER_TICK : end;
}

// The events that a scout has listed in this launch. Its replicas share one list.
typedef struct {
  __global Event* slots;
  int count;
  Event last;
} EventList;

INLINE void add_event(const Pass* p, EventList* list, Event event) {
  list->last = event;
  if (is_first_replica(p)) list->slots[list->count] = event;
  list->count += 1;
}

// Lists the ticks from `first` up to `end`. They only lengthen the last event if nothing has changed since.
INLINE void add_ticks(const Pass* p, EventList* list, long changes, int first, int end, Carried carried) {
  if (changes == 0 && list->last.head.end == first && is_same_carried(carried, list->last.carried)) {
    list->last.head.end = end;
    if (is_first_replica(p)) list->slots[list->count - 1].head.end = end;
  } else {
    add_event(p, list, (Event){{changes | WAKE_ON_TICK, first, end}, carried});
  }
}

// Lists events until the ticks, the step budget or the list run out, and returns how many. It is all one loop, so that
// the scouts of a GPU's warp do not diverge. `sight.at[0]` gathers the watches that have changed since the last event.
// The watched values are not kept between launches, so the first event says that all have changed.
//
// A tick that changes a variable is mostly the first of a bar, and unlike the next. So only the second in a row, which
// perhaps just stores a price, is followed by an interval test.
INLINE int list_events(Pass* p, ScoutState* scout, Scalars* scalars, Arrays* arrays, Carried first,
                       __global const uint* scan_bitmap, __global Event* slots) {
  const int end = end_of_round(p, scout->next_tick);
  int tick = scout->next_tick, last_bar = -1, quiet_since = tick;
  bool had_changed = false;
  WatchedValues sight = {{WAKE_ON_ALL}};
  EventList list = {slots, 0, {{0, 0, 0}}};
  Scanned scanned = {0, 0};
  while (tick < end && p->work < p->launch.step_budget) {
    const Carried before = carried_of(scalars, arrays);
    begin_handler(p, POINTS_PER_TICK * tick, false, false);
    if (!is_chart_tick(p)) {
      tick += 1;
      continue;
    }
    drop_scouts_texts(p, false);
    const int wake_mask = expert_scout(p, scalars, arrays, &sight);
    p->work += 1 + p->launch.loop_limit - p->fuel;
    const int ran = tick;
    const bool has_changed = !is_same_carried(before, carried_of(scalars, arrays));
    tick = next_tick_to_scout(p, ran, wake_mask, has_changed);
    add_count(p, SHORTCUT_BAR_SKIPS, tick - ran - 1);

    // A scout gives up at a run-time error, a missing series or a very long loop. Its passes run the rest of the ticks,
    // and meet the trouble for themselves.
    bool is_stuck = has_stopped(p) || p->state.awaits_series || has_used_half_its_fuel(p);
    if (SCOUT_SKIPS_INTERVALS && has_replicas(p)) is_stuck = group_any(p, is_stuck);
    const bool is_event = (wake_mask & WAKE_ON_PASSES) != 0 || is_stuck;
    if (is_event) {
      const long changes = is_stuck ? WAKE_ON_ALL : sight.at[0] | (p->bar != last_bar ? WAKE_ON_BAR : 0);
      add_ticks(p, &list, changes, ran, is_stuck ? ENDLESS : tick, before);
      sight.at[0] = 0;
      last_bar = p->bar;
      quiet_since = tick;
      if (is_stuck || list.count == p->launch.event_slots) break;
    }
    if (SCOUT_SKIPS_INTERVALS && tick == ran + 1 && (had_changed || !has_changed)) {
      tick = end_of_like_ticks(p, scalars, arrays, &sight);
      if (is_event && tick > ran + 1) add_ticks(p, &list, 0, ran + 1, tick, carried_of(scalars, arrays));
      if (list.count == p->launch.event_slots) break;
    }
    had_changed = has_changed;
    if (SCANS && !is_event && tick > quiet_since && takes(p, SHORTCUT_SCANS)) {
      const int skipped = skip_quiet_ticks(p, scalars, arrays, first, scan_bitmap, &scanned, tick, end) - tick;
      if (skipped > 0) pin(p, SCANNED_INPUTS);
      p->work += skipped / 32;
      add_count(p, SHORTCUT_SCANS, skipped);
      tick += skipped;
      quiet_since = skipped > 0 ? tick : tick + SCANNED_TICKS;  // after a wrong prediction, wait a while
    }
  }
  scout->next_tick = tick;
  if (list.last.head.end != ENDLESS && list.count < p->launch.event_slots) {
    if (tick == end_tick(p)) {
      add_event(p, &list, (Event){{WAKE_ON_ALL, tick, ENDLESS}, carried_of(scalars, arrays)});
    } else if (tick < end) {
      count_pause(&p->signals->scouts_paused);
    }
  }
  if (list.last.head.end == ENDLESS) scout->stage = SCOUT_DONE;
  return list.count;
}

// The pass from which a scout takes its first variables: the last of its gang that OnInit accepted, or -1 if there is
// none.
INLINE int leader_of(__global const PassRecord* gang, int gang_size) {
  int leader = gang_size - 1;
  while (leader >= 0 && gang[leader].state.status != PASS_RUNNING) --leader;
  return leader;
}

INLINE void run_scan(Pass* p, __global const PassRecord* gang, int gang_size, __global uint* scan_bitmap, int stretch,
                     int lane) {
  const int leader = leader_of(gang, gang_size);
  if (leader < 0) return;
  Scalars scalars = {0};
  Arrays arrays = {0};
  copy_scouted(&scalars, &arrays, &gang[leader].scalars, &gang[leader].arrays);
  fill_scan_bitmap(p, &scalars, &arrays, scan_bitmap, stretch, lane);
}

// Runs one scout for one launch.
WIDE_VECTORS STAGE void run_scout(Pass* given, __global ScoutRecord* record, __global Event* list,
                                  __global const PassRecord* gang, int gang_size, __global const uint* scan_bitmap) {
  WORKING_PASS(p, given);
  p->is_starting = false;
  if (SCANS && !IS_CPU && p->launch.scan_bitmap_words == 0 && takes(p, SHORTCUT_SCANS)) {
    raise_signal(&p->signals->wants_scan_bitmap);
    return;
  }
  ScoutState scout = record->state;
  Scalars scalars = record->scalars;
  Arrays arrays = record->arrays;
  load_leeway(p);
  if (scout.stage == SCOUT_NEW) {
    begin_leeway(p);
    const int leader = leader_of(gang, gang_size);
    scout.stage = leader >= 0 ? SCOUT_ACTIVE : SCOUT_DONE;
    scout.next_tick = first_tick(p);
    if (leader >= 0) {
      copy_scouted(&scalars, &arrays, &gang[leader].scalars, &gang[leader].arrays);
      record->first_scalars = scalars;
      record->first_arrays = arrays;
    }
  }
  Scalars first_scalars = record->first_scalars;
  Arrays first_arrays = record->first_arrays;
  const Carried first = carried_of(&first_scalars, &first_arrays);

  p->state.status = PASS_RUNNING;
  p->state.heap_used = scout.heap_used;

  // A scout that is done keeps its list, since a pass may reach the endless event only in a later part of the ticks.
  if (scout.stage == SCOUT_ACTIVE) {
    drop_scouts_texts(p, true);
    scout.first_event = scout.events;
    scout.events += list_events(p, &scout, &scalars, &arrays, first, scan_bitmap, list);
    store_leeway(p);
    report_counts(p);
  }
  if (ON_TICKS && scout.stage == SCOUT_ACTIVE && scout.next_tick <= p->launch.path.horizon)
    raise_signal(&p->signals->scouts_behind);
  scout.heap_used = p->state.heap_used;
  record->state = scout;
  record->scalars = scalars;
  record->arrays = arrays;
}
