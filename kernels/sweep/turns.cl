// The main loop of a pass. At each turn it chooses the next handler to run, brings the account up to that point, and
// calls it. Without shortcuts the next tick is simply the following one, and the account sees every point.
//
// On a GPU the passes of a work-group may go *in step*: before each turn they vote on the earliest point at which any
// is due, and those that are due in a later bar wait. For example, all then run the long code for a new bar at once.
// Left to themselves they would reach it at different turns, and the warp would run it again for each.
#pragma once

#include "kernels/broker/clock.cl"
#include "kernels/broker/walk.cl"
#include "kernels/expert/expert.cl"
#include "kernels/expert/handlers.cl"
#include "kernels/leaps/advance.cl"
#include "kernels/market/quotes.cl"
#include "kernels/pass/counts.cl"
#include "kernels/pass/pass.cl"
#include "kernels/pass/votes.cl"
#include "kernels/shortcuts/follow.cl"
#include "kernels/shortcuts/interval_skip.cl"
#include "kernels/shortcuts/replicas.cl"
#include "kernels/shortcuts/tight_loop.cl"
#include "kernels/shortcuts/timer_skip.cl"

// Begins a handler that sees the market as it was just before the test, and cannot trade.
INLINE void begin_before_test(Pass* p) {
  const int first = p->launch.path.first_point;
  begin_handler(p, max(first - 1, 0), first > 0, false);
}

// OnTradeTransaction hears of each change in turn, and OnTrade once there are no more.
INLINE void raise_trade_event(Pass* p, Scalars* scalars, Arrays* arrays) {
  PassState* state = &p->state;
  if (state->trade_events > p->launch.capacities.trade_events) {
    fail(p, PASS_NEEDS_TRADE_EVENTS, SITE_TRADE_EVENTS, p->launch.capacities.trade_events);
    return;
  }
  state->trade_events_seen = HAS_TRANSACTIONS ? state->trade_events_seen + 1 : state->trade_events;
  begin_handler(p, state->walked, false, true);
  expert_transaction(p, scalars, arrays);
  if (!has_stopped(p) && !has_trade_events(p)) expert_trade(p, scalars, arrays);
  end_handler(p);
  if (!has_trade_events(p)) state->trade_events = state->trade_events_seen = 0;
}

INLINE void run_tick(Pass* p, Scalars* scalars, Arrays* arrays, int tick) {
  p->state.next_tick = tick + 1;
  begin_handler(p, POINTS_PER_TICK * tick, false, true);
  if (is_chart_tick(p)) {
    add_count(p, TICKS_RUN, 1);
    note_wake_mask(p, expert_tick(p, scalars, arrays), tick);
  }
  end_handler(p);
  skip_interval(p, scalars, arrays);
}

// The most points that the account advances before the step budget is checked again. Generated ticks are too many to
// count so, and `advance` checks the budget after each leap over their bars.
#define LONGEST_ADVANCE (GENERATES_TICKS ? INT_MAX : 16384)

// Brings the account up to the next handler, and runs it. A tick that lies beyond the point `end` is left for a later
// turn. Returns the point at which the pass is next due, or ENDLESS if it has reached the end, caught up with its
// scout, or needs the next part of the ticks. `list` holds the scout's events, and is indexed by their numbers.
INLINE int take_turn(Pass* p, Scalars* scalars, Arrays* arrays, ScoutState scout, __global const Event* list, int end) {
  PassState* state = &p->state;
  const int horizon = p->launch.path.horizon;
  if (has_trade_events(p)) {
    raise_trade_event(p, scalars, arrays);
    return state->walked;
  }
  const int first_due = state->next_tick;
  const bool following = is_following(p);
  const WakeUp next = following ? next_wake_up(p, scout, list) : (WakeUp){state->next_tick, 0};
  const bool has_caught_up = following && next.event == scout.events;

  int point = min(POINTS_PER_TICK * next.tick, horizon);
  const bool is_timed = is_timer_due(p, point);
  if (is_timed) point = timer_point(p, point);
  const int from = state->walked, to = from + min(point - from, LONGEST_ADVANCE);
  const bool is_unchanged = advance(p, to, HAS_TRADE_EVENTS || !is_polling(p), p->launch.step_budget);
  if (!is_unchanged) {
    resume_polling(p);
    count_skipped_ticks(p, scout, list, first_due, state->next_tick);
  }
  if (!is_unchanged || UNLIKELY(state->ending != ENDING_NONE || state->walked < point)) {
    if (UNLIKELY(state->walked <= from && state->ending == ENDING_NONE && !has_stopped(p)))
      report_stall(p, LOOP_OF_TICKS);
    return state->walked;
  }

  if (is_timed) {
    if (skips_timers(p, scalars, arrays, min(POINTS_PER_TICK * next.tick, horizon))) return point;
    resume_polling(p);
    fire_timer(p);
    count_skipped_ticks(p, scout, list, first_due, state->next_tick);
    if (UNLIKELY(is_before_first_price(p))) {
      begin_before_test(p);
    } else {
      begin_handler(p, state->walked, false, true);
    }
    expert_timer(p, scalars, arrays);
    end_handler(p);
    return point;
  }
  if (VOTES && point > end) return point;
  count_skipped_ticks(p, scout, list, first_due, next.tick);
  if (UNLIKELY(has_caught_up || POINTS_PER_TICK * next.tick > horizon)) {
    state->next_tick = next.tick;
    state->events_seen = next.event;
    if (POINTS_PER_TICK * next.tick <= horizon) {
      raise_signal(&p->signals->waiting);
      if (scout.stage == SCOUT_DONE) report_stall(p, LOOP_OF_WAITING);
    } else if (horizon + 1 == p->launch.path.points) {
      state->ending = ENDING_HISTORY;
    } else {
      raise_signal(&p->signals->at_horizon);
    }
    return ENDLESS;
  }
  extend_streak(p, next.tick);
  if (following) wake_up_at(p, scalars, arrays, next, &list[next.event]);
  const int limit = tight_loop_limit(p, scout, list);
  int tick = next.tick;
  do {
    run_tick(p, scalars, arrays, tick);
  } while (tight_loop_reaches(p, ++tick, limit));
  if (tick > next.tick + 1) end_tight_loop(p, scout, list);
  return min(POINTS_PER_TICK * state->next_tick, horizon);
}

// The last point at which a pass that goes in step may take a turn, if the earliest of its group is due at this one.
// Passes drift apart within a bar, where they skip different ticks, and meet again as the next one opens.
INLINE int end_of_step(const Pass* p, int earliest) {
  return !HAS_WINDOWS || has_replicas(p) ? earliest : max(p->closes[chart_bar(p, earliest)], earliest);
}

// Takes turns until the pass has nothing more to do in this launch. Passes that go in step pause together, as soon as
// any has used up its step budget.
INLINE void run_ticks(Pass* p, Scalars* scalars, Arrays* arrays, ScoutState scout, __global const Event* list,
                      bool runs) {
  const int kOutOfSteps = -1;
  const bool is_in_step = VOTES && p->launch.goes_in_step;
  for (int due = runs ? p->state.walked : ENDLESS;;) {
    if (p->state.ending != ENDING_NONE || has_stopped(p)) due = ENDLESS;
    const int own = due != ENDLESS && UNLIKELY(p->work >= p->launch.step_budget) ? kOutOfSteps : due;
    const int earliest = is_in_step ? group_min(p, own) : own;
    if (UNLIKELY(earliest == ENDLESS || earliest == kOutOfSteps)) {
      if (due != ENDLESS) count_pause(&p->signals->paused);
      return;
    }
    const int end = is_in_step ? end_of_step(p, earliest) : ENDLESS - 1;
    if (due <= end) due = take_turn(p, scalars, arrays, scout, list, end);
    if (SKIPS_INTERVALS && has_replicas(p)) {
      const int tick = join_shares(p, p->state.next_tick);
      if (tick > p->state.next_tick) due = min(tick, p->launch.path.horizon);
      skip_to(p, tick);
    }
  }
}
