// Tight loops: a CPU's fast path for a polling pass with at most one position and no pending order.
//
// A trailing stop, for example, runs OnTick at every tick, and the main loop would search the scout's events and plan a
// leap each time. The tight loop ignores the scout, and between two ticks only tests the position's levels and updates
// the drawdown. It returns to the main loop as soon as the pass can sleep, or anything else happens. On a GPU it gains
// nothing, and its code takes registers.
#pragma once

#include "kernels/broker/account.cl"
#include "kernels/broker/clock.cl"
#include "kernels/broker/statistics.cl"
#include "kernels/broker/terms.cl"
#include "kernels/broker/walk.cl"
#include "kernels/expert/handlers.cl"
#include "kernels/leaps/leap.cl"
#include "kernels/leaps/single_position.cl"
#include "kernels/market/path.cl"
#include "kernels/pass/counts.cl"
#include "kernels/pass/pass.cl"
#include "kernels/shortcuts/follow.cl"

#define HAS_TIGHT_LOOP (IS_CPU && !MANY_SYMBOLS)

// Counts the ticks that a pass has run in a row while polling. Such a streak starts a tight loop, and a longer one
// starts interval tests.
INLINE void extend_streak(Pass* p, int tick) {
  const bool goes_on = (HAS_TIGHT_LOOP || SKIPS_INTERVALS) && tick == p->state.next_tick && is_polling(p) &&
                       (takes(p, SHORTCUT_TIGHT_LOOPS) || takes(p, SHORTCUT_INTERVAL_SKIPS));
  p->streak = goes_on ? p->streak + 1 : 0;
}

// The tick before which a tight loop must end, or 0 for no loop. It stops before the scout's last event, since that may
// be the endless one, at which the pass must leave its scout.
INLINE int tight_loop_limit(const Pass* p, ScoutState scout, __global const Event* list) {
  if (!HAS_TIGHT_LOOP || p->streak == 0 || !takes(p, SHORTCUT_TIGHT_LOOPS)) return 0;
  const int end = p->launch.path.horizon / POINTS_PER_TICK + 1;
  return is_following(p) ? min(list[scout.events - 1].head.tick, end) : end;
}

INLINE bool is_tight_loop_cut_short(const Pass* p, int tick) {
  const int point = POINTS_PER_TICK * tick;
  const bool has_slept = SLEEPS && p->state.walked + POINTS_PER_TICK != point;
  return has_slept || p->state.next_tick != tick || p->state.ending != ENDING_NONE || has_stopped(p) ||
         p->work >= p->launch.step_budget || has_trade_events(p) || is_timer_due(p, point) || point >= swap_point(p) ||
         positions_total(p) > 1 || resting_orders(p) > 0;
}

// Accounts for the prices up to the next tick, which is at the point `to`. It does nothing and returns false if they
// meet a level, or if their order matters.
INLINE bool absorb_step(Pass* p, int to) {
  if (positions_total(p) == 0) {
    sample_equity(p, p->state.ledger.balance);
    return true;
  }
  if (is_spare(p, to)) return true;
  const Position position = p->state.book.oldest;
  const int price = position.side * closing_price(position.side, quote_at(p, to));
  const Reach reach = ON_CHART_BARS ? reach_of(p, position.side, 0, (to >> 2) - 1) : (Reach){-price, price};
  return !meets(reach, reach_to_levels(position)) && absorb_reach(p, reach, true, true);
}

// Brings the account from the tick just run to the next one, `tick`. Returns false, having done nothing, if the main
// loop must take over.
INLINE bool tight_loop_reaches(Pass* p, int tick, int limit) {
  const int point = POINTS_PER_TICK * tick;
  if (!HAS_TIGHT_LOOP || tick >= limit || !is_polling(p) || UNLIKELY(is_tight_loop_cut_short(p, tick))) return false;
  if (!absorb_step(p, point)) return false;
  if (UNLIKELY(p->launch.wants_sharpe)) sample_returns(p, p->state.walked, point);
  p->state.walked = point;
  if (SKIPS_INTERVALS) p->streak = p->has_changed ? 1 : p->streak + 1;
  p->has_changed = false;
  add_count(p, SHORTCUT_TIGHT_LOOPS, 1);
  return true;
}

// Rejoins the scout's events. The loop's last tick may have been no event, so that the scout did not note the values
// that it read. The pass therefore runs the next event whatever has changed.
INLINE void end_tight_loop(Pass* p, ScoutState scout, __global const Event* list) {
  p->state.wake_mask = WAKE_ON_ALL;
  if (!is_following(p)) return;
  int event = p->state.events_seen;
  for (int stride = 16; stride > 1; stride /= 4) {
    while (event + stride < scout.events && list[event + stride].head.tick <= p->state.next_tick) event += stride;
  }
  p->state.events_seen = event;
}
