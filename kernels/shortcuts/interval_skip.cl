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
#include "kernels/pass/votes.cl"
#include "kernels/shortcuts/follow.cl"
#include "kernels/shortcuts/replicas.cl"

// Whether to test at this tick. After a failure, some ticks go without.
INLINE bool is_test_due(Pass* p) {
  if (UNLIKELY(p->window.wait == 0)) return true;
  p->window.wait -= 1;
  return false;
}

// A window may lie within one bar of generated ticks, if it has at least so many.
#define FEWEST_WINDOWED_TICKS 8

INLINE bool is_within_span(const Pass* p) { return GENERATES_TICKS && p->window.ticks > 0; }

// Makes the next window shorter than a span, or than the last one that was. Returns false if it cannot be.
INLINE bool narrow_window(Pass* p) {
  if (!GENERATES_TICKS) return false;
  const int ticks = (is_within_span(p) ? min(p->window.ticks, p->here.ticks) : p->here.ticks) / 4;
  if (ticks < FEWEST_WINDOWED_TICKS) return false;
  p->window.ticks = ticks;
  return true;
}

// If there is no window, as when a level is about to be touched, there will be none as long for a while.
INLINE bool opens_window(Pass* p) {
  if (is_within_span(p) ? look_within_bar(p, p->window.ticks) : look_ahead(p, 1 + p->window.reach)) return true;
  const int left = min(span_start(p, span_of(p, p->now) + 1) - 1, p->closes[p->bar]) - p->now;
  if (left > 0 && !narrow_window(p)) p->window.wait = is_within_span(p) ? min(left, p->window.ticks) : left;
  return false;
}

// The window doubles after a test that succeeds and shrinks after one that fails. If even the shortest fails, tests
// become ever rarer.
INLINE void resize_window(Pass* p, bool has_succeeded) {
  LookAhead* window = &p->window;
  const int spans = span_of(p, window->last - 1) + 1 - span_of(p, p->now);
  window->reach = has_succeeded ? max(window->reach, 2 * spans - 1) : max(spans / 2 - 1, 0);
  if (has_succeeded) window->misses = 0;
  if (has_succeeded && is_within_span(p)) window->ticks = window->ticks < p->here.ticks ? 2 * window->ticks : 0;
  if (!has_succeeded && spans <= 1 && !narrow_window(p)) window->wait = 4 << min(window->misses++, 6);
}

// After a test that has succeeded. If the window's ticks store a moving value, the last of them must run.
INLINE int first_tick_to_run(const Pass* p, long result) { return p->window.last + (result == INTERVAL_QUIET ? 1 : 0); }

INLINE void skip_to(Pass* p, int tick) {
  add_count(p, SHORTCUT_INTERVAL_SKIPS, tick - p->state.next_tick);
  p->state.next_tick = tick;
}

#if SKIPS_INTERVALS
// A test costs as much as several ticks, so a CPU makes none until a pass has polled for some ticks in a row with no
// change of its account. On a GPU the whole warp waits if any of its passes makes one.
INLINE bool wants_test(Pass* p) {
  const int kStreakBeforeTest = IS_CPU ? 8 : 1;
  if (p->streak < kStreakBeforeTest || (IS_CPU && p->has_changed) || !takes(p, SHORTCUT_INTERVAL_SKIPS)) return false;
  const bool goes_on = p->state.ending == ENDING_NONE && !has_stopped(p) && !has_trade_events(p);
  return goes_on && is_polling(p) && p->state.next_tick <= p->launch.path.horizon && is_test_due(p);
}

// A bar's first tick always runs, since it often has work to do and may put the pass to sleep.
INLINE bool opens_next_window(Pass* p) {
  const int tick = p->state.next_tick;
  if (has_replicas(p)) return open_share(p, tick, p->launch.path.horizon, true);
  if (tick > p->closes[p->bar] || is_spare(p, tick)) return false;
  begin_handler(p, tick, false, true);
  return opens_window(p);
}

// Called after each tick that a pass runs, before the account has gone on to the next. Replicas skip only once they
// have joined their shares.
INLINE void skip_interval(Pass* p, Scalars* scalars, Arrays* arrays) {
  if (!wants_test(p) || !opens_next_window(p)) return;
  const long result = expert_interval_test(p, scalars, arrays);
  if (has_replicas(p)) {
    close_share(p, result);
    return;
  }
  end_handler(p);
  resize_window(p, result != INTERVAL_BUSY);
  if (result != INTERVAL_BUSY) skip_to(p, first_tick_to_run(p, result));
}
#else
#define skip_interval(p, scalars, arrays)
#endif

#if SCOUT_SKIPS_INTERVALS
// Called when the scout has run a tick. Returns the first later tick of the bar that it must run, since that may not be
// just like it, or is the last to store a moving value. The test gives up unless the whole window leaves `sight` as it
// is.
INLINE int end_of_like_ticks(Pass* p, Scalars* scalars, Arrays* arrays, WatchedValues* sight) {
  const int next = p->now + 1, last = min(p->closes[p->bar], p->launch.path.horizon);
  if (!takes(p, SHORTCUT_INTERVAL_SKIPS) || next > last || !is_test_due(p)) return next;
  p->fuel = p->launch.loop_limit;
  const bool has_window = has_replicas(p) ? open_share(p, next, last, false) : opens_window(p);
  const long result = has_window ? expert_scout_test(p, scalars, arrays, sight) : INTERVAL_BUSY;
  int end = result == INTERVAL_BUSY ? next : max(first_tick_to_run(p, result), next);
  if (has_replicas(p)) {
    close_share(p, result);
    end = join_shares(p, next);
  } else if (has_window) {
    p->work += 1 + p->launch.loop_limit - p->fuel;
    resize_window(p, result != INTERVAL_BUSY);
  }
  add_count(p, SCOUTS_INTERVAL_SKIPS, end - next);
  return end;
}
#else
#define end_of_like_ticks(p, scalars, arrays, sight) 0
#endif
