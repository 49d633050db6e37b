// The stages of a sweep in which passes start, and run to their end.
//
// `run_ticks` is the main loop. It chooses the next tick to run, brings the account up to that tick's point, and calls
// the handler. Without shortcuts the next tick is simply the following one, and the account sees every point.
#pragma once

#include "kernels/broker/account.cl"
#include "kernels/broker/clock.cl"
#include "kernels/broker/days.cl"
#include "kernels/broker/limits.cl"
#include "kernels/broker/statistics.cl"
#include "kernels/broker/walk.cl"
#include "kernels/expert/expert.cl"
#include "kernels/expert/handlers.cl"
#include "kernels/leaps/advance.cl"
#include "kernels/market/quotes.cl"
#include "kernels/pass/counts.cl"
#include "kernels/pass/inputs.cl"
#include "kernels/pass/leeway.cl"
#include "kernels/pass/pass.cl"
#include "kernels/shortcuts/follow.cl"
#include "kernels/shortcuts/interval_skip.cl"
#include "kernels/shortcuts/tight_loop.cl"
#include "kernels/shortcuts/timer_skip.cl"
#include "kernels/sweep/lean.cl"

// Begins a handler that sees the market as it was just before the test, and cannot trade.
INLINE void begin_before_test(Pass* p) {
  const int first = p->launch.path.first_point;
  begin_handler(p, max(first - 1, 0), first > 0, false);
}

// Sets the inputs and globals, and runs OnInit.
STAGE void start_pass(Pass* given, Inputs inputs, __global PassRecord* record, __global Outcome* outcome) {
  WORKING_PASS(p, given);
  if (outcome->status != PASS_NEW || is_overdue(p)) return;

  const long deposit = p->launch.terms.deposit;
  const int first = p->launch.path.first_point;
  p->state.status = PASS_RUNNING;
  p->state.ledger.balance = p->state.ledger.peak = deposit;
  Curve curve = {.last_close_equity = deposit};
  p->curve = &curve;
  p->state.book.last_order = 1;
  p->state.walked = first;
  p->state.clock = p->launch.path.start_time * 1000;
  p->is_starting = true;
  p->state.next_tick = first_tick(p);
  if (p->launch.wants_details) {
    *p->details =
        (EquityDetails){.lowest = deposit,
                        .peak_before_largest = deposit,
                        .peak_before_steepest = deposit,
                        .days = {.opening_balance = deposit, .lowest_equity = deposit, .best_close = deposit}};
  }
  if (p->launch.capacities.deals > 0)
    p->deals[0] = (Deal){.time = p->launch.path.start_time * 1000, .profit = deposit, .balance = deposit};

  Scalars scalars = {0};
  Arrays arrays = {0};
  read_inputs(&scalars, inputs);
  begin_leeway(p);
  begin_before_test(p);
  const int code = (int)expert_start(p, &scalars, &arrays);
  if (!has_stopped(p) && code != 0) fail(p, PASS_REJECTED, code, 0);
  end_handler(p);

  report_stop(p, outcome);
  record->state.status = p->state.status;
  if (has_stopped(p)) return;
  if (MODEL_IS_MATH) p->state.ending = ENDING_HISTORY;
  p->state.following = p->launch.gang > 0 ? FOLLOWS_IF_ALIKE : FOLLOWS_NONE;
  p->state.wake_mask = WAKE_ON_ALL;
  store_leeway(p);
  record->state = p->state;
  record->curve = curve;
  record->scalars = scalars;
  record->arrays = arrays;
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
  if (skips_interval(p, scalars, arrays, tick)) return;
  begin_handler(p, POINTS_PER_TICK * tick, false, true);
  if (is_chart_tick(p)) {
    add_count(p, TICKS_RUN, 1);
    note_wake_mask(p, expert_tick(p, scalars, arrays), tick);
  }
  end_handler(p);
}

// The most points that the account advances before the step budget is checked again. Generated ticks are too many to
// count so, and `advance` checks the budget after each leap over their bars.
#define LONGEST_ADVANCE (GENERATES_TICKS ? INT_MAX : 16384)

// Runs handlers until the pass ends, uses up its step budget, catches up with its scout, or needs the next part of the
// ticks. `list` holds the scout's events, and is indexed by their numbers.
INLINE void run_ticks(Pass* p, Scalars* scalars, Arrays* arrays, ScoutState scout, __global const Event* list) {
  PassState* state = &p->state;
  const int horizon = p->launch.path.horizon;
  while (state->ending == ENDING_NONE && !has_stopped(p)) {
    if (UNLIKELY(p->work >= p->launch.step_budget)) {
      count_pause(&p->signals->paused);
      return;
    }
    if (has_trade_events(p)) {
      raise_trade_event(p, scalars, arrays);
      continue;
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
      continue;
    }

    if (is_timed) {
      if (skips_timers(p, scalars, arrays, min(POINTS_PER_TICK * next.tick, horizon))) continue;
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
    } else if (UNLIKELY(has_caught_up || POINTS_PER_TICK * next.tick > horizon)) {
      count_skipped_ticks(p, scout, list, first_due, next.tick);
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
      return;
    } else {
      count_skipped_ticks(p, scout, list, first_due, next.tick);
      extend_streak(p, next.tick);
      if (following) wake_up_at(p, scalars, arrays, next, &list[next.event]);
      const int limit = tight_loop_limit(p, scout, list);
      int tick = next.tick;
      do {
        run_tick(p, scalars, arrays, tick);
      } while (tight_loop_reaches(p, ++tick, limit));
      if (tick > next.tick + 1) end_tight_loop(p, scout, list);
    }
  }
}

// Closes what is open, and runs OnTester and OnDeinit. A pass that ended early sees its last tick.
INLINE double finish(Pass* p, Scalars* scalars, Arrays* arrays) {
  const bool whole = p->state.ending == ENDING_HISTORY;
  stand_at(p, p->state.walked);
  close_all(p);
  sample_equity(p, p->state.ledger.balance);
  check_totals(p);
  if (has_stopped(p)) return 0;
  if (p->launch.wants_sharpe) sample_return(p, p->state.walked, p->state.ledger.balance);
  if (p->launch.wants_days) end_day(p, p->state.ledger.balance);
  begin_handler(p, whole ? p->now : p->now - p->now % POINTS_PER_TICK, whole, false);
  const double custom = expert_finish(p, scalars, arrays);
  end_handler(p);
  return custom;
}

// The state with the fields that this program never changes set to 0, so that the driver need not carry them through a
// launch in registers.
INLINE PassState state_in_use(PassState state) {
  state.book.oldest = position_in_use(state.book.oldest);
  if (!HAS_ORDERS) state.book.orders = 0;
  if (!READS_PAST_ORDERS) state.book.past_orders = 0;
  if (!HAS_CLOCK) state.clock = state.timer = state.timer_period = 0;
  if (!HAS_TRADE_EVENTS) state.trade_events = state.trade_events_seen = 0;
  if (PLAIN_TERMS) state.rollover = 0;
  if (!HAS_TRANSFERS) state.ledger.transferred = 0;
  state.unused = state.ledger.unused = 0;
  return state;
}

STAGE void run_pass(Pass* given, __global PassRecord* record, __global const ScoutRecord* leader,
                    __global const Event* list, __global Outcome* outcome, __global Statistics* statistics) {
  if (record->state.status != PASS_RUNNING || is_overdue(given)) return;
  WORKING_PASS(p, given);
  narrow_if_lean(&p->launch);
  p->is_starting = false;
  p->state = record->state;
  p->state.awaits_series = 0;  // or it would not be running
  Curve curve = record->curve;
  p->curve = &curve;
  LaterSums sums = {.is_fresh = false};
  p->sums = &sums;
  Scalars scalars = record->scalars;
  Arrays arrays = record->arrays;
  load_leeway(p);

  // The compiler only predicts which passes have the same uniform variables. A pass whose variables differ from its
  // scout's after OnInit runs without the scout.
  ScoutState scout = {0};
  if (is_following(p)) scout = leader->state;
  if (HAS_SCOUT && p->state.following == FOLLOWS_IF_ALIKE) {
    const bool is_alike = is_like_scout(&scalars, &arrays, &leader->first_scalars, &leader->first_arrays);
    p->state.following = is_alike ? FOLLOWS_SCOUT : FOLLOWS_NONE;
  }
  run_ticks(p, &scalars, &arrays, scout, list - scout.first_event);
  report_counts(p);

  if (!has_stopped(p) && p->state.ending != ENDING_NONE) {
    const double custom = finish(p, &scalars, &arrays);
    if (!has_stopped(p)) {
      const Outcome ended = outcome_of(p, custom);
      *outcome = ended;
      if (p->launch.keeps_statistics) *statistics = statistics_of(p, custom);
      record->state.status = ended.status;
      store_leeway(p);
      return;
    }
  }
  if (has_stopped(p)) report_stop(p, outcome);
  store_leeway(p);
  record->state = state_in_use(p->state);
  record->curve = curve;
  store_changed(&record->scalars, &scalars);
  record->arrays = arrays;
}
