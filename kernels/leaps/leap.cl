// Leaps: the account crosses a stretch of prices by a range query on a sparse table, without seeing each point.
//
// While no stop, target or pending order is touched, all that a stretch does to an account is to move its equity's peak
// and drawdown, and those follow from the stretch's extremes. The path is cut into spans (see
// kernels/market/path.cl). Row j of the sparse table has an entry for each span, with the extremes of the 2^j spans
// that start there. So two entries cover any stretch: spans 10 to 22 are the entries of row 3 at spans 10 and 15.
//
// An entry is laid out as kernels/broker/levels.cl says.
#pragma once

#include "kernels/broker/account.cl"
#include "kernels/broker/deals.cl"
#include "kernels/broker/levels.cl"
#include "kernels/broker/pending.cl"
#include "kernels/broker/statistics.cl"
#include "kernels/broker/terms.cl"
#include "kernels/broker/walk.cl"
#include "kernels/market/path.cl"
#include "kernels/pass/pass.cl"

INLINE __global const int4* table_entry(const Pass* p, int row, int span) {
  return &p->sparse_table[(uint)(row * p->launch.path.spans + span -
                                 (ON_TICKS ? p->launch.path.loaded_first >> 2 : 0))];
}

INLINE int4 level_of(Order order) {
  const int4 lane =
      (int4)((side_of(order.type) > 0 ? 2 : 0) + (approach_of(order.type) > 0 ? 1 : 0)) == (int4)(0, 1, 2, 3);
  return select((int4)(INT_MAX), (int4)(near_level(order.price) * approach_of(order.type)), lane);
}

INLINE bool is_flat(const Pass* p) { return HAS_ORDERS && positions_total(p) == 0; }

INLINE int4 nearest_levels(const Pass* p) {
  int4 levels = is_flat(p) ? (int4)(INT_MAX) : levels_of(p->state.book.oldest);
  if (UNLIKELY(positions_total(p) > 1)) levels = min(levels, later_sums(p)->levels);
  for (int i = 0; i < resting_orders(p); ++i) levels = min(levels, level_of(p->orders[i]));
  return levels;
}

// The last point up to `to` by which no swap falls due and no order expires.
INLINE int last_quiet_point(const Pass* p, int to) {
  to = min(to, swap_point(p) - 1);
  for (int i = 0; i < resting_orders(p); ++i) {
    const long expires = p->orders[i].expires;
    if (expires != 0 && expires <= milliseconds_at(p, to)) to = point_at(p, expires - 1, p->state.walked, to);
  }
  return to;
}

// The span before which a leap from the span `from` towards the point `to` must end. Two entries of the table can cover
// the stretch.
INLINE int leap_limit(const Pass* p, int from, int to) {
  return min(span_of(p, last_quiet_point(p, to)), from + (1 << p->launch.path.table_rows));
}

typedef struct {
  int4 extremes;
  int end;
} Stretch;

// The widest row whose entries fit between the spans `from` and `to`. Those are at most two of the table's widest
// entries apart.
INLINE int row_for(const Pass* p, int from, int to) {
  return min(31 - (int)clz(to - from), p->launch.path.table_rows - 1);
}

INLINE Stretch whole_stretch(const Pass* p, int from, int to) {
  const int row = row_for(p, from, to);
  const Stretch stretch = {max(*table_entry(p, row, from), *table_entry(p, row, to - (1 << row))), to};
  return stretch;
}

// The spans from `from` up to the first that touches a level, found by trying ever narrower entries. The caller knows
// that some span before `to` touches one, so an entry that reaches past `to` is never clear.
INLINE Stretch stretch_before_levels(const Pass* p, int from, int to, int4 levels) {
  Stretch stretch = {NO_EXTREMES, from};
  NO_UNROLL
  for (int row = row_for(p, from, to); row >= 0; --row) {
    const int4 entry = *table_entry(p, row, stretch.end);
    const bool is_clear = !touches(entry, levels);
    stretch.extremes = is_clear ? max(stretch.extremes, entry) : stretch.extremes;
    stretch.end += is_clear ? 1 << row : 0;
  }
  return stretch;
}

INLINE long worst_profit(const Pass* p, Position position, int4 extremes) {
  return worth_at(p, position, position.side > 0 ? -extremes.x : extremes.w);
}

INLINE long best_profit(const Pass* p, Position position, int4 extremes) {
  return worth_at(p, position, position.side > 0 ? extremes.y : -extremes.z);
}

// Updates the peak and the drawdown for an equity that ranged between `worst` and `best`. It returns false, having
// changed nothing, if the result would depend on the order of the prices, or there may be a stop-out. A value that is
// not `real` is only a bound, which the equity may not have reached.
INLINE bool absorb(Pass* p, long worst, long best, bool worst_is_real, bool best_is_real) {
  if (UNLIKELY(!is_flat(p) && is_stopped_out(p, worst))) return false;

  // If the stretch has both a new peak and a record drawdown, the result depends on which came first. Either alone is
  // exact.
  Ledger* ledger = &p->state.ledger;
  const long peak = max(ledger->peak, best);
  const bool new_peak = best > ledger->peak;
  const bool record = peak - worst > ledger->drawdown || (UNLIKELY(p->launch.wants_relative_drawdown) &&
                                                          relative_fall(peak, worst) > p->curve->relative_drawdown);
  if (UNLIKELY(record && (new_peak || !worst_is_real)) || (new_peak & !best_is_real)) return false;
  ledger->peak = peak;
  if (UNLIKELY(record || p->launch.wants_details)) {
    sample_equity(p, worst);
    sample_floating(p, best);
  }
  return true;
}

INLINE bool absorb_stretch(Pass* p, int4 extremes) {
  const Position oldest = p->state.book.oldest;
  long worst = p->state.ledger.balance + (is_flat(p) ? 0 : worst_profit(p, oldest, extremes));
  long best = p->state.ledger.balance + (is_flat(p) ? 0 : best_profit(p, oldest, extremes));
  bool are_real = true;
  if (UNLIKELY(positions_total(p) > 1)) {
    worst += later_worth(p, (Quote){-extremes.x, extremes.w});
    best += later_worth(p, (Quote){extremes.y, -extremes.z});
    are_real = oldest.side > 0 ? !later_sums(p)->has_shorts : !later_sums(p)->has_longs;
  }
  p->work += positions_total(p) + resting_orders(p);
  return (are_real || !p->launch.wants_details) && absorb(p, worst, best, are_real, are_real);
}

// The Sharpe ratio needs the equity at each bar, even within a leap.
INLINE void sample_returns(Pass* p, int from, int to) {
  NO_UNROLL
  for (int point = next_return(p, from); point <= to; from = point, point = next_return(p, point)) {
    if (UNLIKELY(point <= from)) {
      report_stall(p, LOOP_OF_CLOSES);
      return;
    }
    sample_return(p, point, equity_at(p, quote_at(p, point)));
    p->work += positions_total(p);
  }
}

// The extremes of what is left of a span of four points, after the last that the account has seen.
INLINE int4 rest_of_span(const Pass* p) {
  int4 extremes = NO_EXTREMES;
  for (int point = (p->state.walked | 3) + 1; point > p->state.walked; --point) {
    const Quote quote = quote_at(p, point);
    if (!is_spare(p, point)) extremes = max(extremes, extremes_of(quote));
  }
  return extremes;
}

// Leaps over as many as it can of the spans from `from` up to `limit`. The account may have seen a part of the first,
// except among generated ticks. Returns how many spans to try next: fewer if the order of the prices mattered, and 0 if
// the next span must be walked.
INLINE int leap(Pass* p, int from, int limit) {
  const int4 levels = nearest_levels(p);
  const bool is_within = !GENERATES_TICKS && !ON_CHART_BARS && (p->state.walked & 3) != 0;
  const int4 rest = is_within ? rest_of_span(p) : NO_EXTREMES;
  if (touches(rest, levels)) return 0;
  const int whole = from + (is_within ? 1 : 0);
  Stretch stretch = whole < limit ? whole_stretch(p, whole, limit) : (Stretch){NO_EXTREMES, whole};
  if (touches(stretch.extremes, levels)) stretch = stretch_before_levels(p, whole, limit, levels);
  stretch.extremes = max(stretch.extremes, rest);
  const int spans = stretch.end - from;
  if (spans == 0 || !absorb_stretch(p, stretch.extremes)) return spans / 2;
  if (UNLIKELY(p->launch.wants_sharpe)) sample_returns(p, p->state.walked, span_start(p, stretch.end));
  p->state.walked = span_start(p, stretch.end);
  return stretch.end < limit ? 0 : 2 * spans;
}
