// Interval skips: a polling pass skips a run of ticks once it has shown that none of them would change anything.
//
// `expert_interval_test` runs OnTick once on intervals: each price, the equity and the clock stand for all the values
// that they take in a look-ahead window. If every branch goes one way for the whole interval, and nothing is sent or
// changed, the window is skipped. For example, with `if(Bid > 1.1050) Close()` and a Bid between 1.1010 and 1.1030 over
// the next 40 ticks, one test replaces 40 calls. dll/compiler/interval/interval_test.hpp derives the test. A scout has
// a test of its own, for its slice.
#pragma once

#include "kernels/expert/expert.cl"
#include "kernels/expert/handlers.cl"
#include "kernels/expert/look_ahead.cl"
#include "kernels/market/path.cl"
#include "kernels/pass/counts.cl"
#include "kernels/pass/pass.cl"

// Whether to test at this tick. After a failure, some ticks go without.
INLINE bool is_test_due(Pass* p) {
  if (UNLIKELY(p->window.wait == 0)) return true;
  p->window.wait -= 1;
  return false;
}

// If there is no window, as when a level is about to be touched, the rest of the span will have none either.
INLINE bool opens_window(Pass* p) {
  if (look_ahead(p, 1 + p->window.reach)) return true;
  p->window.wait = min(span_start(p, span_of(p, p->now) + 1) - 1, p->closes[p->bar]) - p->now;
  return false;
}

// The window doubles after a test that succeeds and halves after one that fails. If even the shortest fails, tests
// become ever rarer.
INLINE void resize_window(Pass* p, bool has_succeeded) {
  LookAhead* window = &p->window;
  const int spans = span_of(p, window->last - 1) + 1 - span_of(p, p->now);
  window->reach = has_succeeded ? max(window->reach, 2 * spans - 1) : max(spans / 2 - 1, 0);
  if (has_succeeded) window->misses = 0;
  if (!has_succeeded && spans == 1) window->wait = 4 << min(window->misses++, 6);
}

#if SKIPS_INTERVALS
// A test costs as much as several ticks, so a pass makes none until it has been polling for this many ticks in a row.
#define STREAK_BEFORE_TEST 8

// Returns true if the pass is done with this tick, and perhaps with later ones. A bar's first tick always runs, since
// it often has work to do and may put the pass to sleep.
INLINE bool skips_interval(Pass* p, Scalars* scalars, Arrays* arrays, int tick) {
  if (p->streak < STREAK_BEFORE_TEST || !takes(p, SHORTCUT_INTERVAL_SKIPS) || !is_test_due(p)) return false;
  begin_handler(p, tick, false, true);
  if (is_spare(p, tick) || chart_bar(p, tick - 1) != p->bar || !opens_window(p)) return false;
  const long result = expert_interval_test(p, scalars, arrays);
  end_handler(p);
  resize_window(p, result != INTERVAL_NONE);
  if (result == INTERVAL_NONE) return has_stopped(p);
  p->state.next_tick = p->window.last + (result == INTERVAL_WHOLE ? 1 : 0);
  add_count(p, SHORTCUT_INTERVAL_SKIPS, p->state.next_tick - tick);
  return true;
}
#else
#define skips_interval(p, scalars, arrays, tick) false
#endif

#if SCOUT_SKIPS_INTERVALS
// Called when the scout has run a tick that changed no variable. Returns the first later tick that may not be just like
// it. The test starts from the same point, so it gives up unless the whole window leaves `sight` as that tick did.
INLINE int end_of_like_ticks(Pass* p, Scalars* scalars, Arrays* arrays, WatchedValues* sight) {
  const int next = p->now + 1;
  if (!takes(p, SHORTCUT_INTERVAL_SKIPS) || !is_test_due(p) || !opens_window(p)) return next;
  p->fuel = p->launch.loop_limit;
  const bool is_alike = expert_scout_test(p, scalars, arrays, sight) == INTERVAL_WHOLE;
  p->work += 1 + p->launch.loop_limit - p->fuel;
  resize_window(p, is_alike);
  add_count(p, SCOUTS_INTERVAL_SKIPS, is_alike ? p->window.last - p->now : 0);
  return is_alike ? p->window.last + 1 : next;
}
#else
#define end_of_like_ticks(p, scalars, arrays, sight) (p->now / POINTS_PER_TICK + 1)
#endif
