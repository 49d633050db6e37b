// Single-position leaps: a quicker leap for the usual account, which has one position and no pending order.
//
// Only one side of the quote matters then, so two whole numbers replace the vectors of leap.cl, and the leap closes the
// position itself. For example, a buy has its stop at 1.0950 and its target at 1.1100, and the Bid stays between 1.0940
// and 1.1020 until the pass's next tick. Only the stop was touched, so the position closed there. A CPU need not even
// find out when, unless something depends on the time.
#pragma once

#include "kernels/broker/account.cl"
#include "kernels/broker/deals.cl"
#include "kernels/broker/pending.cl"
#include "kernels/broker/statistics.cl"
#include "kernels/broker/terms.cl"
#include "kernels/broker/triggers.cl"
#include "kernels/leaps/leap.cl"
#include "kernels/market/path.cl"
#include "kernels/pass/pass.cl"

// The furthest that a position's closing price went against it and in its favour. Each is signed so that further is
// larger: for a buy they are (-lowest Bid, highest Bid).
typedef struct {
  int against, toward;
} Reach;

INLINE Reach wider(Reach a, Reach b) { return (Reach){max(a.against, b.against), max(a.toward, b.toward)}; }
INLINE bool meets(Reach reach, Reach levels) {
  return (reach.against >= levels.against) | (reach.toward >= levels.toward);
}

INLINE Reach reach_to_levels(Position position) {
  return (Reach){position.stop != 0 ? -position.side * position.stop : INT_MAX,
                 position.target != 0 ? position.side * position.target : INT_MAX};
}

INLINE Reach reach_of(const Pass* p, int side, int row, int span) {
  __global const int* entry = (__global const int*)table_entry(p, row, span);
  const int lane = side > 0 ? 0 : 3;
  return (Reach){entry[lane], entry[lane ^ 1]};
}

INLINE bool absorb_reach(Pass* p, Reach reach, bool worst_is_real, bool best_is_real) {
  const Position position = p->state.book.oldest;
  const long balance = p->state.ledger.balance;
  return absorb(p, balance + worth_at(p, position, -position.side * reach.against),
                balance + worth_at(p, position, position.side * reach.toward), worst_is_real, best_is_real);
}

// Whether nothing depends on the point at which a level closes the position.
INLINE bool may_close_untimed(const Pass* p) {
  return ON_BARS && !HAS_TRADE_EVENTS && !READS_DEALS && !READS_PAST_ORDERS && !IS_GIVEN(charges_exits) &&
         !IS_GIVEN(fills_gaps) && !IS_GIVEN(has_sessions) && !IS_GIVEN(slippage);
}

INLINE bool may_leap_single_position(const Pass* p) {
  return !MANY_SYMBOLS && positions_total(p) == 1 && resting_orders(p) == 0 && takes(p, SHORTCUT_SINGLE_POSITION_LEAPS);
}

// Where a leap ends, and the reach of the points that it passes. If `closes`, the position closes at that point, whose
// price is not part of the reach.
typedef struct {
  int point, price;
  Reach passed;
  bool closes;
} Touch;

// Searches from the span `from` by ever narrower entries of the table. The caller knows that a level is touched within
// two entries of the row `widest`. An entry that reaches further includes that touch, so the search never passes it.
// Among generated ticks, or if a trade session may matter, the span that has the touch is left to `advance`.
INLINE Touch first_touch(Pass* p, int side, Reach levels, int from, int widest) {
  Reach reach = {INT_MIN, INT_MIN};
  NO_UNROLL
  for (int row = widest; row >= 0; --row) {
    const Reach longer = wider(reach, reach_of(p, side, row, from));
    const bool is_clear = !meets(longer, levels);
    reach = (Reach){is_clear ? longer.against : reach.against, is_clear ? longer.toward : reach.toward};
    from += is_clear ? 1 << row : 0;
  }
  if (GENERATES_TICKS || IS_GIVEN(has_sessions)) return (Touch){span_start(p, from), 0, reach, false};
  NO_UNROLL
  for (int point = 4 * from + 1; point <= 4 * from + 4; ++point) {
    if (is_spare(p, point)) continue;
    const int price = closing_price(side, quote_at(p, point));
    const Reach here = {-side * price, side * price};
    if (meets(here, levels)) return (Touch){point, price, reach, true};
    reach = wider(reach, here);
  }
  report_stall(p, LOOP_OF_LEVELS);
  return (Touch){p->state.walked, 0, reach, false};
}

// Brings the account from the span `from` to `limit`, or to where a level closes the position. It does nothing if the
// order of the prices matters.
INLINE void leap_single_position(Pass* p, int from, int limit, bool heeds_changes) {
  const Position position = p->state.book.oldest;
  const int side = position.side, widest = row_for(p, from, limit);
  const Reach levels = reach_to_levels(position);
  const Reach reach = wider(reach_of(p, side, widest, from), reach_of(p, side, widest, limit - (1 << widest)));
  Touch end = {span_start(p, limit), 0, reach, false};

  // If only one level was touched, the position closed there, so that level is a real extreme of its life, and the
  // stretch's other extreme is a bound. That may be enough without a search. On a GPU it would only add work, since a
  // whole warp searches if one of its passes must.
  bool is_stopped = reach.against >= levels.against;
  const Reach bounds = {min(reach.against, levels.against), min(reach.toward, levels.toward)};
  if (IS_CPU && is_stopped != (reach.toward >= levels.toward) && !heeds_changes && may_close_untimed(p) &&
      absorb_reach(p, bounds, is_stopped, !is_stopped)) {
    p->state.walked = end.point;
  } else {
    if (meets(reach, levels)) end = first_touch(p, side, levels, from, widest);
    if (end.passed.against != INT_MIN && !absorb_reach(p, end.passed, true, true)) return;
    p->state.walked = end.point;
    if (!end.closes) return;
    stand_at(p, end.point);
    is_stopped = -side * end.price >= levels.against;
  }
  close_at_level(p, 0, end.price, is_stopped);
  sample_equity(p, p->state.ledger.balance);
}
