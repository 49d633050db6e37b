// Triggers the stops, the targets and the pending orders that the present point's price has reached.
//
// One move may cross several levels, and they trigger in the order in which the price came to them: first the one that
// it has left furthest behind. For example, a fall from 101 to 94 closes a buy at its stop of 98 before it fills a sell
// stop at 97. Of levels that are equally far, pending orders come first, and then the older.
#pragma once

#include "kernels/broker/account.cl"
#include "kernels/broker/deals.cl"
#include "kernels/broker/pending.cl"
#include "kernels/broker/sessions.cl"
#include "kernels/broker/terms.cl"
#include "kernels/market/quotes.cl"
#include "kernels/pass/pass.cl"

// A level that the price has reached. `overshoot` is how far beyond it the price is, and negative if there is none.
typedef struct {
  long overshoot;
  int index;
  int reason;  // REASON_STOP, REASON_TARGET, or REASON_EXPERT for a pending order
} Trigger;

INLINE Trigger earlier_trigger(Trigger first, Trigger other) {
  const bool is_earlier = other.overshoot > first.overshoot;
  return (Trigger){is_earlier ? other.overshoot : first.overshoot, is_earlier ? other.index : first.index,
                   is_earlier ? other.reason : first.reason};
}

// The positions whose levels are tested at this point. A position that a pending order has just opened, or given new
// levels, waits for the next. In hedging those are the newest; in netting they are known by their symbols.
typedef struct {
  int older;
  ulong fresh_symbols;
} Tested;

INLINE bool may_trigger(const Pass* p, int symbol) { return is_quoted(p, symbol) && is_in_session(p, symbol); }

INLINE Trigger first_trigger(const Pass* p, Quote chart, Tested tested) {
  Trigger first = {-1, 0, 0};
  for (int i = 0; i < resting_orders(p); ++i) {
    const int symbol = SYMBOL_OF(p->orders[i]);
    const Trigger order = {-distance_to(p->orders[i], quote_beside(p, symbol, chart)), i, REASON_EXPERT};
    if (order.overshoot >= 0 && may_trigger(p, symbol)) first = earlier_trigger(first, order);
  }
  NO_UNROLL
  for (int i = 0; i < (HAS_ORDERS && !NETTING ? tested.older : positions_total(p)); ++i) {
    const Position position = position_at(p, i);
    if (HAS_ORDERS && NETTING && (tested.fresh_symbols >> position.symbol & 1) != 0) continue;
    const long price = closing_price(position.side, quote_beside(p, position.symbol, chart));
    const Trigger stop = {position.stop != 0 ? (position.stop - price) * position.side : -1, i, REASON_STOP};
    const Trigger target = {position.target != 0 ? (price - position.target) * position.side : -1, i, REASON_TARGET};
    const Trigger level = earlier_trigger(stop, target);
    if (level.overshoot >= 0 && may_trigger(p, position.symbol)) first = earlier_trigger(first, level);
  }
  return first;
}

// Whether a level that is reached here fills at the market, and not at its own price.
INLINE bool fills_at_market(const Pass* p) { return !ON_BARS || (IS_GIVEN(fills_gaps) && (p->now & 3) == 0); }

// Closes a position at its stop or its target, which the closing price `price` has reached. Only a stop slips.
INLINE void close_at_level(Pass* p, int index, int price, bool is_stop) {
  const Position position = position_at(p, index);
  if (!fills_at_market(p)) price = is_stop ? position.stop : position.target;
  force_close(p, index, is_stop ? slipped(p, position.symbol, -position.side, price) : price,
              is_stop ? REASON_STOP : REASON_TARGET);
}

// A stop-limit order whose price has been reached becomes a limit order, with the margin of one.
INLINE void turn_into_limit(Pass* p, __global Order* order) {
  order->type -= BUY_STOP_LIMIT - BUY_LIMIT;
  order->price = order->limit;
  order->limit = 0;
  const long margin = order_margin(p, SYMBOL_OF(*order), order->type, order->steps, near_level(order->price));
  if (!PLAIN_TERMS) p->state.book.margin += margin - order->margin;
  order->margin = margin;
  add_trade_event(p, ORDER_UPDATED, *order, 0);
}

// An order's margin is checked again as it triggers. Only a stop order slips.
INLINE void trigger_order(Pass* p, int index, Quote chart, Tested* tested) {
  __global Order* resting = &p->orders[index];
  if (is_stop_limit(resting->type)) {
    turn_into_limit(p, resting);
    return;
  }
  const Order order = take_order(p, index);
  const int symbol = SYMBOL_OF(order), side = side_of(order.type);
  const int reached =
      fills_at_market(p) ? opening_price(side, quote_beside(p, symbol, chart)) : near_level(order.price);
  const int price = order.type >= BUY_STOP ? slipped(p, symbol, side, reached) : reached;
  if (!can_afford(p, symbol, side, order.steps, price)) {
    retire(p, order, REJECTED);
    return;
  }
  fill(p, order, price);
  const int held = NETTING ? first_position(p, symbol) : -1;
  if (held >= 0 && position_at(p, held).side == side) tested->fresh_symbols |= 1UL << symbol;
}

INLINE void expire_orders(Pass* p) {
  for (int i = 0, left = resting_orders(p); left > 0; --left) {
    const long expires = p->orders[i].expires;
    if (expires != 0 && expires <= milliseconds_at(p, p->now)) {
      retire(p, take_order(p, i), EXPIRED);
    } else {
      ++i;
    }
  }
}

// Each turn closes a position, removes an order or turns a stop-limit order into a limit order, so the loop ends.
INLINE void trigger_levels(Pass* p, Quote chart) {
  expire_orders(p);
  Tested tested = {positions_total(p), 0};
  NO_UNROLL
  while (true) {
    const Trigger trigger = first_trigger(p, chart, tested);
    if (trigger.overshoot < 0) return;
    p->work += positions_total(p) + resting_orders(p);
    if (HAS_ORDERS && trigger.reason == REASON_EXPERT) {
      trigger_order(p, trigger.index, chart, &tested);
    } else {
      const Position position = position_at(p, trigger.index);
      close_at_level(p, trigger.index, closing_price(position.side, quote_beside(p, position.symbol, chart)),
                     trigger.reason == REASON_STOP);
      tested.older -= 1;
    }
  }
}
