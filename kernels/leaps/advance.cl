// Brings an account along the path by the quickest way that is exact.
//
// An account with nothing open needs no prices at all. Otherwise `advance` tries a single-position leap, then leaps on
// the sparse table, and walks point by point only through the spans that no leap can cross.
#pragma once

#include "kernels/broker/days.cl"
#include "kernels/broker/statistics.cl"
#include "kernels/broker/walk.cl"
#include "kernels/leaps/leap.cl"
#include "kernels/leaps/single_position.cl"
#include "kernels/leaps/within_bar.cl"
#include "kernels/market/path.cl"
#include "kernels/pass/counts.cl"
#include "kernels/pass/pass.cl"

// A leap that fails is tried again at half the length, so no more than this many can fail in a row.
#define MOST_FAILED_LEAPS 32

INLINE bool starts_span(const Pass* p, int point) { return point == span_start(p, span_of(p, point)); }

// Moves on by at least a point, within a span that no leap can cross whole. Among generated ticks that is a leap within
// the bar and then one point, which may be the one that stopped the leap.
INLINE void cross_span(Pass* p, int to, bool heeds_changes) {
  if (GENERATES_TICKS && takes(p, SHORTCUT_TABLE_LEAPS)) {
    const int from = p->state.walked;
    leap_within_bar(p, to);
    add_count(p, SHORTCUT_TABLE_LEAPS, p->state.walked - from);
    if (p->state.walked == to) return;
    to = p->state.walked + 1;
  }
  const int from = p->state.walked;
  walk_on(p, to, heeds_changes);
  add_count(p, POINTS_WALKED, p->state.walked - from);
}

// Advances to the point `to`. It stops short at a stop-out, at the end of a day if days are counted, or once the pass's
// work in this launch has reached `most_work`. With `heeds_changes` it also stops at the first deal or change of an
// order, and only then returns false.
INLINE bool advance(Pass* p, int to, bool heeds_changes, long most_work) {
  PassState* state = &p->state;
  p->has_changed = false;
  if (UNLIKELY(p->launch.wants_days)) to = within_day(p, to);
  if (may_leap_single_position(p) && starts_span(p, state->walked)) {
    const int walked = state->walked, from = span_of(p, walked), limit = leap_limit(p, from, to);
    if (limit > from) leap_single_position(p, from, limit, heeds_changes);
    add_count(p, SHORTCUT_SINGLE_POSITION_LEAPS, state->walked - walked);
    if (heeds_changes && p->has_changed) return false;
  }

  int longest = ENDLESS / 2, idle_turns = 0;
  while (UNLIKELY(state->walked < to && is_exposed(p))) {
    const int walked = state->walked, from = span_of(p, walked);
    const bool may_leap = takes(p, SHORTCUT_TABLE_LEAPS) && longest > 0 &&
                          (walked == span_start(p, from) || !(GENERATES_TICKS || ON_CHART_BARS));
    const int limit = may_leap ? min(leap_limit(p, from, to), from + longest) : from;
    if (limit > from) {
      longest = leap(p, from, limit);
      add_count(p, SHORTCUT_TABLE_LEAPS, state->walked - walked);
    } else {
      cross_span(p, to, heeds_changes);
      longest = max(2 * min(longest, ENDLESS / 4), 4);
      if (heeds_changes && p->has_changed) return false;
      if (state->ending != ENDING_NONE) return true;
    }
    if (state->walked > walked) {
      if (p->work >= most_work) return true;
      idle_turns = 0;
    } else if (++idle_turns > MOST_FAILED_LEAPS) {
      report_stall(p, LOOP_OF_ADVANCE);
      return true;
    }
  }
  if (state->walked >= to) return true;
  sample_equity(p, state->ledger.balance);
  if (UNLIKELY(p->launch.wants_sharpe) && next_return(p, state->walked) <= to)
    sample_return(p, next_return(p, state->walked), state->ledger.balance);
  state->walked = to;
  return true;
}
