// How a pass follows its scout: which tick it runs next, and whether it sleeps afterwards.
//
// A pass runs only ticks that belong to an event. After each, it keeps a wake mask of what that tick depended on. If
// the tick changed nothing, the pass sleeps until an event changes something in the mask, or its account changes.
// Otherwise it is polling, and runs every tick of every event.
//
// For example, `if(fast > slow && PositionsTotal() == 0) Buy()` makes an event of every tick on which fast > slow. A
// pass that holds a position finds nothing to do at one such tick, and sleeps through the rest until its position
// closes.
#pragma once

#include "kernels/expert/expert.cl"
#include "kernels/expert/handlers.cl"
#include "kernels/pass/counts.cl"
#include "kernels/pass/pass.cl"

INLINE bool is_following(const Pass* p) { return HAS_SCOUT && p->state.following != FOLLOWS_NONE; }
INLINE bool is_polling(const Pass* p) { return !HAS_SCOUT || (p->state.wake_mask & WAKE_ON_TICK) != 0; }

typedef struct {
  int tick, event;  // past the scout's events if the pass has caught up with it
} WakeUp;

// A sleeping pass looks at no more events than this, and then runs one, which does no harm. Its position may well close
// before then, and a longer search would be wasted.
#define MOST_EVENTS_SLEPT 32

// A polling pass runs every tick of every event. A sleeping pass runs the first tick of the next event that has a
// change in its wake mask.
INLINE WakeUp next_wake_up(const Pass* p, ScoutState scout, __global const Event* list) {
  const int from = p->state.next_tick, restless = p->state.events_seen + MOST_EVENTS_SLEPT;
  const long wake_mask = p->state.wake_mask;
  for (int event = p->state.events_seen; event < scout.events; ++event) {
    if ((list[event].head.changes & wake_mask) == 0 && event < restless) continue;
    const EventHead head = list[event].head;
    if (is_polling(p) ? head.end > from : head.tick >= from) return (WakeUp){max(head.tick, from), event};
  }
  return (WakeUp){max(scout.next_tick, from), scout.events};
}

// Gives the pass the scout's variables as they stood before the tick, in place of running the ticks that it skipped.
INLINE void wake_up_at(Pass* p, Scalars* scalars, Arrays* arrays, WakeUp wake_up, __global const Event* event) {
  restore_carried(scalars, arrays, event->carried);
  p->state.events_seen = wake_up.event + (wake_up.tick + 1 == event->head.end);
  if (UNLIKELY(event->head.end == ENDLESS)) p->state.following = FOLLOWS_NONE;
}

// Called after a change of the account or another handler, when the last tick no longer shows what the next would do.
// Ticks that the account has already passed stay skipped.
INLINE void resume_polling(Pass* p) {
  if (!HAS_SCOUT) return;
  p->state.wake_mask = WAKE_ON_ALL;
  p->state.next_tick = max(p->state.next_tick, (p->state.walked + POINTS_PER_TICK - 1) / POINTS_PER_TICK);
}

// Decides from what a tick depended on whether the pass sleeps or polls. A pass that has lost ticks to the EA's Sleep
// leaves its scout, which ran those ticks and so has other variables.
INLINE void note_wake_mask(Pass* p, long wake_mask, int tick) {
  if (!HAS_SCOUT) return;
  if (SLEEPS && CARRIES && p->state.next_tick != tick + 1) p->state.following = FOLLOWS_NONE;
  const bool moves = (wake_mask & WAKE_ON_EQUITY) != 0 && positions_total(p) > 0;
  const bool sleeps = (wake_mask & WAKE_ON_TICK) == 0 && !moves && !has_used_half_its_fuel(p) && is_following(p) &&
                      takes(p, SHORTCUT_WATCHES);
  p->state.wake_mask = sleeps ? wake_mask | WAKE_ON_FAULT : WAKE_ON_ALL;
}

// Counts the ticks from `from` up to `end`, which a pass has skipped by following its scout. It has slept through those
// that belong to an event, and the scout has spared it the rest.
INLINE void count_skipped_ticks(Pass* p, ScoutState scout, __global const Event* list, int from, int end) {
  if (!COUNTS_SHORTCUTS || !is_following(p)) return;
  int slept = 0;
  for (int event = p->state.events_seen; event < scout.events && list[event].head.tick < end; ++event)
    slept += max(min(list[event].head.end, end) - max(list[event].head.tick, from), 0);
  add_count(p, SHORTCUT_WATCHES, slept);
  add_count(p, SHORTCUT_EVENTS, end - from - slept);
}
