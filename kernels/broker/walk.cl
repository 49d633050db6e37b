// The broker's walk: the plain way along the path, which applies the tester's rules at every point.
#pragma once

#include "kernels/broker/account.cl"
#include "kernels/broker/deals.cl"
#include "kernels/broker/pending.cl"
#include "kernels/broker/statistics.cl"
#include "kernels/broker/terms.cl"
#include "kernels/broker/triggers.cl"
#include "kernels/market/quotes.cl"
#include "kernels/pass/pass.cl"

INLINE bool is_exposed(const Pass* p) { return positions_total(p) > 0 || resting_orders(p) > 0; }
INLINE bool has_trade_events(const Pass* p) {
  return HAS_TRADE_EVENTS && p->state.trade_events_seen < p->state.trade_events;
}

INLINE bool is_stopped_out(const Pass* p, long equity) {
  const long margin = p->state.book.margin, floor = PLAIN_TERMS ? 0 : p->launch.terms.stop_out_floor;
  const long fraction = IS_GIVEN(stop_out_fraction) ? (long)(p->launch.terms.stop_out_fraction * margin + 1e-6) : 0;
  return 100 * equity <= p->launch.terms.stop_out_level * margin + fraction + floor;
}

// The next point at which the open positions are charged, or one beyond the path.
INLINE int swap_point(const Pass* p) {
  return has_swaps(p) && positions_total(p) > 0 ? p->rollovers[p->state.rollover].point : INT_MAX;
}

// An account with several positions is spared the search through them if the nearest of their levels are not reached.
INLINE bool may_reach_level(const Pass* p, Quote quote) {
  if (MANY_SYMBOLS || !UNLIKELY(positions_total(p) > 1) || resting_orders(p) > 0) return true;
  return touches(extremes_of(quote), min(levels_of(p->state.book.oldest), later_sums(p)->levels));
}

// Applies the rules at the present point. Returns the equity.
INLINE long walk_point(Pass* p) {
  const Quote quote = current_quote(p);
  if (UNLIKELY(p->now == swap_point(p))) charge_swaps(p, p->state.rollover++);
  if (may_reach_level(p, quote)) trigger_levels(p, quote);
  const long equity = equity_at(p, quote);
  sample_equity(p, equity);
  if (UNLIKELY(positions_total(p) > 0 && is_stopped_out(p, equity))) p->state.ending = ENDING_STOP_OUT;
  return equity;
}

// Walks to the next point that is a multiple of four, or to `to`. It stops short once nothing is open, at a stop-out,
// and if it `heeds_changes`, at a deal or a change of an order.
INLINE void walk_on(Pass* p, int to, bool heeds_changes) {
  PassState* state = &p->state;
  const int end = min((state->walked | 3) + 1, to);
  p->work += state->book.positions + resting_orders(p);
  NO_UNROLL
  do {
    const bool has_return = UNLIKELY(p->launch.wants_sharpe) && next_return(p, state->walked) == state->walked + 1;
    stand_at(p, ++state->walked);
    if (is_spare(p, p->now)) continue;
    const long equity = walk_point(p);
    if (UNLIKELY(state->ending == ENDING_STOP_OUT)) return;
    if (has_return) sample_return(p, state->walked, equity);
  } while (state->walked < end && is_exposed(p) && !(heeds_changes && p->has_changed));
}

// The index of the position that has lost the most, which a stop-out closes.
INLINE int worst_position(const Pass* p) {
  int worst = 0;
  long least = LONG_MAX;
  NO_UNROLL
  for (int i = 0; i < positions_total(p); ++i) {
    const long worth = worth_at(p, position_at(p, i), exit_price(p, position_at(p, i)));
    worst = worth < least ? i : worst;
    least = min(worth, least);
  }
  return worst;
}

INLINE int margin_level_hundredths(const Pass* p) {
  const double level = 1e4 * equity_at(p, current_quote(p)) / max(p->state.book.margin, 1L);
  return (int)nearest_long(clamp(level, -2e9, 2e9));
}

// Ends the pass's trading. After a stop-out one position closes for that reason, and the rest as at any end.
INLINE void close_all(Pass* p) {
  bool stops_out = p->state.ending == ENDING_STOP_OUT;
  const int level = UNLIKELY(stops_out) ? margin_level_hundredths(p) : 0, slot = p->state.ledger.deals + 1;
  for (int left = resting_orders(p); left > 0; --left) retire(p, take_order(p, 0), CANCELED);
  for (int left = positions_total(p); left > 0; --left, stops_out = false) {
    const int index = UNLIKELY(stops_out) ? worst_position(p) : 0;
    const Position position = position_at(p, index);
    const int price = exit_price(p, position);
    force_close(p, index, stops_out ? slipped(p, position.symbol, -position.side, price) : price,
                stops_out ? REASON_STOP_OUT : REASON_END);
    if (stops_out && slot < p->launch.capacities.deals) p->deals[slot].margin_level = level;
  }
}
