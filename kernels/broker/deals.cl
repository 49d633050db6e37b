// Fills orders: the deals that they make, the positions that those change, and the history of both.
//
// When a list in the arena is full, further entries are counted but not stored. The pass then stops, and runs again
// with a larger capacity.
#pragma once

#include "kernels/broker/account.cl"
#include "kernels/broker/limits.cl"
#include "kernels/broker/terms.cl"
#include "kernels/market/quotes.cl"
#include "kernels/pass/pass.cl"
#include "kernels/runtime/numbers.cl"

INLINE void add_trade_event(Pass* p, int type, Order order, int deal) {
  p->has_changed = true;
  if (!HAS_TRADE_EVENTS) return;
  const int slot = min(p->state.trade_events, p->launch.capacities.trade_events);
  p->state.trade_events = slot + 1;
  if (HAS_TRANSACTIONS && slot < p->launch.capacities.trade_events)
    p->trade_events[slot] = (TradeEvent){order, type, deal};
}

INLINE Order new_order(Pass* p, Order order) {
  order.ticket = ++p->state.book.last_order;
  order.placed = current_milliseconds(p);
  add_trade_event(p, ORDER_ADDED, order, 0);
  return order;
}

// Moves an order to the history.
INLINE void retire(Pass* p, Order order, int state) {
  order.state = state;
  order.done = current_milliseconds(p);
  add_trade_event(p, ORDER_DELETED, order, 0);
  add_trade_event(p, HISTORY_ADDED, order, 0);
  if (!READS_PAST_ORDERS) return;
  const int slot = p->state.book.past_orders++;
  if (slot < p->launch.capacities.past_orders) p->past_orders[slot] = order;
}

// Books a deal whose side, entry, volume, price and money are set. The position at `index` must be as it was before an
// exit, or as it is after an entry.
INLINE void book_deal(Pass* p, Order order, int index, Deal deal) {
  Ledger* ledger = &p->state.ledger;
  const long gain = deal.profit + deal.swap + deal.commission;
  ledger->balance += gain;
  ledger->gross_profit += max(gain, 0L);
  ledger->trades += deal.entry != ENTRY_IN;
  ledger->wins += deal.entry != ENTRY_IN && gain >= 0;
  const int slot = ++ledger->deals;
  if (!PLAIN_TERMS) check_cents(p, max(-deal.commission, lost_cents(p)));

  const Order described = {.ticket = order.ticket,
                           .type = market_type(deal.side),
                           .steps = deal.steps,
                           .price = deal.price,
                           .stop = stop_at(p, index),
                           .target = target_at(p, index),
                           .position = position_at(p, index).ticket,
                           .position_by = order.position_by,
                           .symbol = order.symbol};
  add_trade_event(p, DEAL_ADDED, described, slot + 1);
  if (!UNLIKELY(slot < p->launch.capacities.deals)) return;
  deal.time = current_milliseconds(p);
  deal.point = p->now;
  deal.symbol = order.symbol;
  deal.balance = ledger->balance;
  deal.order = order.ticket;
  deal.magic = order.magic;
  deal.reason = order.reason;
  deal.comment = order.comment;
  deal.position = position_identifier(p, index);
  deal.stop = stop_at(p, index);
  deal.target = target_at(p, index);
  p->deals[slot] = deal;
}

// Updates the account's margin after the margins of a symbol's positions have changed by `change` in all. Hedged
// margins offset each other, so the equity does not bound them, and they are checked against the exact range here.
INLINE void change_margin(Pass* p, int symbol, long change) {
  Book* book = &p->state.book;
  if (offsets_margin(p, symbol)) {
    const Legs legs = legs_of(p, symbol);
    check_cents(p, legs.margins.x + legs.margins.y);
    book->margin = margin_with_legs(p, symbol, legs);
  } else {
    book->margin += change;
  }
  if (!PLAIN_TERMS) check_cents(p, book->margin);
}

// The position that an order opens, without its stop and target.
INLINE Position position_from(const Pass* p, Order order, long steps, int price) {
  const long now = current_milliseconds(p);
  return (Position){.magic = order.magic,
                    .opened = now,
                    .updated = now,
                    .margin = position_margin(p, SYMBOL_OF(order), side_of(order.type), steps, price),
                    .ticket = order.ticket,
                    .identifier = order.ticket,
                    .side = side_of(order.type),
                    .steps = steps,
                    .price = price,
                    .comment = order.comment,
                    .symbol = SYMBOL_OF(order)};
}

INLINE Deal entry_deal(const Pass* p, Order order, int price) {
  return (Deal){.commission = commission_for(p, SYMBOL_OF(order), order.steps, 0, price),
                .side = side_of(order.type),
                .entry = ENTRY_IN,
                .steps = order.steps,
                .price = price};
}

// The deal that closes `steps` of a position, which takes their share of its swap.
INLINE Deal exit_deal(const Pass* p, Position position, long steps, int price) {
  const long swap = PLAIN_TERMS               ? 0
                    : steps == position.steps ? position.swap
                                              : nearest_long((double)position.swap * steps / position.steps);
  position.steps = steps;
  return (Deal){.profit = profit_at(p, position, price),
                .swap = swap,
                .commission = commission_for(p, SYMBOL_OF(position), 0, steps, price),
                .side = -position.side,
                .entry = ENTRY_OUT,
                .steps = steps,
                .price = price};
}

// Books an exit deal of the position at that index, which keeps the rest of its volume.
INLINE void reduce_position(Pass* p, int index, Position position, Order order, Deal deal) {
  book_deal(p, order, index, deal);
  const long margin = position.margin;
  position.steps -= deal.steps;
  position.margin = 0;
  if (UNLIKELY(position.steps > 0)) {
    position.swap -= deal.swap;
    position.updated = current_milliseconds(p);
    position.margin = position_margin(p, SYMBOL_OF(position), position.side, position.steps, position.price);
    put_position(p, index, position);
    check_tickets(p);
  } else {
    drop_position(p, index);
  }
  change_margin(p, SYMBOL_OF(position), position.margin - margin);
}

// A netting account's one position in a symbol grows at an average price, shrinks, or turns round.
INLINE void net_position(Pass* p, int index, Order order, int price) {
  const Position held = position_at(p, index);
  const bool adds = side_of(order.type) == held.side;
  if (!adds && order.steps <= held.steps) {
    reduce_position(p, index, held, order, exit_deal(p, held, order.steps, price));
    return;
  }
  Position next = position_from(p, order, adds ? order.steps : order.steps - held.steps, price);
  next.identifier = held.identifier;
  Deal deal = entry_deal(p, order, price);
  if (adds) {
    next.steps += held.steps;
    const double shift = (held.fraction * held.steps + (double)(price - held.price) * order.steps) / next.steps;
    next.price = (int)nearest_long(held.price + shift);
    next.fraction = shift - (next.price - held.price);
    next.ticket = held.ticket;
    next.opened = held.opened;
    next.swap = held.swap;
    next.margin += held.margin;
  } else {
    deal.entry = ENTRY_INOUT;
    deal.profit = profit_at(p, held, price);
    deal.swap = held.swap;
    deal.commission = commission_for(p, SYMBOL_OF(order), next.steps, held.steps, price);
  }
  put_with_levels(p, index, next, order.stop, order.target);
  book_deal(p, order, index, deal);
  change_margin(p, SYMBOL_OF(order), next.margin - held.margin);
}

// The first rollover after the present point.
INLINE int next_rollover(const Pass* p) {
  int before = p->state.rollover - 1, after = p->launch.path.rollovers;
  while (after - before > 1) {
    const int middle = before + (after - before) / 2;
    const bool is_past = p->rollovers[middle].point <= p->now;
    before = is_past ? middle : before;
    after = is_past ? after : middle;
  }
  return after;
}

// Fills an order that names no position. The caller has made sure that the arena can hold one more position.
INLINE void fill(Pass* p, Order order, int price) {
  Book* book = &p->state.book;
  const int held = NETTING ? first_position(p, SYMBOL_OF(order)) : -1;
  if (held >= 0) {
    order.position = position_at(p, held).identifier;
    net_position(p, held, order, price);
  } else {
    if (has_swaps(p) && book->positions == 0) p->state.rollover = next_rollover(p);
    order.position = order.ticket;
    const Position position = position_from(p, order, order.steps, price);
    const int index = book->positions++;
    put_with_levels(p, index, position, order.stop, order.target);
    book_deal(p, order, index, entry_deal(p, order, price));
    change_margin(p, SYMBOL_OF(position), position.margin);
  }
  check_exposure(p);
  retire(p, order, FILLED);
}

INLINE void close_position(Pass* p, int index, long steps, int price, int reason, long magic, int comment,
                           int filling) {
  const Position position = position_at(p, index);
  const Order order = new_order(p, (Order){.magic = magic,
                                           .type = market_type(-position.side),
                                           .reason = reason,
                                           .steps = steps,
                                           .price = price,
                                           .comment = comment,
                                           .position = position.identifier,
                                           .symbol = SYMBOL_OF(position),
                                           .filling = filling});
  reduce_position(p, index, position, order, exit_deal(p, position, steps, price));
  retire(p, order, FILLED);
}

// Closes a whole position that the EA did not ask to close: at a level, a stop-out or the end of the test.
INLINE void force_close(Pass* p, int index, int price, int reason) {
  const Position position = position_at(p, index);
  close_position(p, index, position.steps, price, reason, position.magic, 0, 0);
}

INLINE void charge_swaps(Pass* p, int rollover) {
  ulong owed = 0;
  NO_UNROLL
  for (int i = 0; i < positions_total(p); ++i) {
    Position position = position_at(p, i);
    position.swap +=
        swap_for(p, position, p->rollovers[SYMBOL_OF(position) * p->launch.path.rollovers + rollover].days);
    put_position(p, i, position);
    owed += abs(position.swap);
    check_cents(p, (long)owed);
  }
}
