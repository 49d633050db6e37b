// The stages of a sweep in which passes start, and run to their end.
#pragma once

#include "kernels/broker/account.cl"
#include "kernels/broker/days.cl"
#include "kernels/broker/limits.cl"
#include "kernels/broker/statistics.cl"
#include "kernels/broker/walk.cl"
#include "kernels/expert/expert.cl"
#include "kernels/expert/handlers.cl"
#include "kernels/pass/counts.cl"
#include "kernels/pass/inputs.cl"
#include "kernels/pass/leeway.cl"
#include "kernels/pass/pass.cl"
#include "kernels/pass/votes.cl"
#include "kernels/shortcuts/follow.cl"
#include "kernels/sweep/lean.cl"
#include "kernels/sweep/turns.cl"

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

// A work-item that has no pass to run still takes part in its group's votes.
STAGE void run_pass(Pass* given, bool has_pass, __global PassRecord* record, __global const ScoutRecord* leader,
                    __global const Event* list, __global Outcome* outcome, __global Statistics* statistics) {
  const bool runs = has_pass && record->state.status == PASS_RUNNING && !is_overdue(given);
  if (!VOTES && !runs) return;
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
  if (!runs) p->state.following = FOLLOWS_NONE;
  if (is_following(p)) scout = leader->state;
  if (HAS_SCOUT && p->state.following == FOLLOWS_IF_ALIKE) {
    const bool is_alike = is_like_scout(&scalars, &arrays, &leader->first_scalars, &leader->first_arrays);
    p->state.following = is_alike ? FOLLOWS_SCOUT : FOLLOWS_NONE;
  }
  run_ticks(p, &scalars, &arrays, scout, list - scout.first_event, runs);
  if (!runs) return;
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
