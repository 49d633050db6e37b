// Timer skips: a pass skips the calls of OnTimer between two points, once it has shown that none would change anything.
//
// This is an interval skip in which only the clock moves. Suppose that a timer of one second only waits for a deadline.
// One test then replaces the 20 calls between two points of an M1 bar, or the 170,000 of a weekend.
#pragma once

#include "kernels/broker/clock.cl"
#include "kernels/expert/expert.cl"
#include "kernels/expert/handlers.cl"
#include "kernels/pass/counts.cl"
#include "kernels/pass/pass.cl"

#if SKIPS_TIMERS
// Called when the timer is due, and no tick comes before the point `next`. Returns true if the timer has been moved on,
// or the pass has stopped.
INLINE bool skips_timers(Pass* p, Scalars* scalars, Arrays* arrays, int next) {
  const int kFewestSkipped = 4, kUntestedAfterFailure = 8;
  PassState* state = &p->state;
  LookAhead* window = &p->window;
  if (!takes(p, SHORTCUT_INTERVAL_SKIPS) || next <= state->walked) return false;
  const long pause_end = milliseconds_at(p, state->walked + 1) - 1;
  const bool is_in_pause = state->timer > max(state->clock, milliseconds_at(p, state->walked));
  if (!is_in_pause || pause_end < state->timer + (kFewestSkipped - 1) * state->timer_period) return false;
  if (window->timers_untested > 0) {
    window->timers_untested -= 1;
    return false;
  }

  begin_handler(p, state->walked, false, true);
  state->clock = state->timer;
  window->extremes = extremes_of(current_quote(p));
  window->last = p->now;
  window->pause_end = pause_end;
  const long result = expert_timer_test(p, scalars, arrays);
  window->pause_end = 0;
  end_handler(p);
  if (result == INTERVAL_BUSY) {
    window->timers_untested = kUntestedAfterFailure;
    return has_stopped(p);
  }
  const long skipped = (pause_end - state->timer) / state->timer_period + (result == INTERVAL_QUIET ? 1 : 0);
  state->timer += skipped * state->timer_period;
  add_count(p, TIMERS_SKIPPED, (int)skipped);
  return true;
}
#else
#define skips_timers(p, scalars, arrays, next) false
#endif
