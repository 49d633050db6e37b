// Fills orders: the deals that they make, the positions that those change, and the record of both.
// A list that is full only counts; the pass then runs again with more room.

INLINE int side_of(int type) { return (type & 1) == 0 ? 1 : -1; }
INLINE int market_type(int side) { return side > 0 ? BUY : SELL; }

INLINE void notify(Pass* p, int type, Order order, int deal) {
  p->has_changed = true;
  if (!HAS_NOTICES) return;
  const int slot = p->state.notices++;
  if (HAS_TRANSACTIONS && slot < p->launch.room.notices) p->notices[slot] = (Notice){order, type, deal};
}

INLINE Order new_order(Pass* p, Order order) {
  order.ticket = ++p->state.book.last_order;
  order.placed = current_milliseconds(p);
  notify(p, ORDER_ADDED, order, 0);
  return order;
}

// Moves an order to the history.
INLINE void retire(Pass* p, Order order, int state) {
  order.state = state;
  order.done = current_milliseconds(p);
  notify(p, ORDER_DELETED, order, 0);
  notify(p, HISTORY_ADDED, order, 0);
  if (!READS_PAST_ORDERS) return;
  const int slot = p->state.book.past_orders++;
  if (slot < p->launch.room.past_orders) p->past_orders[slot] = order;
}

// Books a deal, which has its side, entry, volume, price and money. `position` is as the deal found or left it.
INLINE void book_deal(Pass* p, Order order, Position position, Deal deal) {
  Ledger* ledger = &p->state.ledger;
  const long gain = deal.profit + deal.swap + deal.commission;
  ledger->balance += gain;
  ledger->gross_profit += max(gain, 0L);
  ledger->trades += deal.entry != ENTRY_IN;
  ledger->wins += deal.entry != ENTRY_IN && gain >= 0;
  const int slot = ++ledger->deals;

  const Order described = {.ticket = order.ticket,
                           .type = market_type(deal.side),
                           .steps = deal.steps,
                           .price = deal.price,
                           .stop = position.stop,
                           .target = position.target,
                           .position = position.ticket,
                           .position_by = order.position_by,
                           .symbol = order.symbol};
  notify(p, DEAL_ADDED, described, slot + 1);
  if (!UNLIKELY(slot < p->launch.room.deals)) return;
  deal.time = current_milliseconds(p);
  deal.point = p->now;
  deal.symbol = order.symbol;
  deal.balance = ledger->balance;
  deal.order = order.ticket;
  deal.magic = order.magic;
  deal.reason = order.reason;
  deal.comment = order.comment;
  deal.position = position.identifier;
  deal.stop = position.stop;
  deal.target = position.target;
  p->deals[slot] = deal;
}

INLINE Position position_from(const Pass* p, Order order, int steps, int price) {
  const long now = current_milliseconds(p);
  return (Position){.magic = order.magic,
                    .opened = now,
                    .updated = now,
                    .margin = margin_for(p, SYMBOL_OF(order), steps, price),
                    .ticket = order.ticket,
                    .identifier = order.ticket,
                    .side = side_of(order.type),
                    .steps = steps,
                    .price = price,
                    .stop = order.stop,
                    .target = order.target,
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
INLINE Deal exit_deal(const Pass* p, Position position, int steps, int price) {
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

// Books an exit deal. The position keeps the rest of its volume.
INLINE void reduce_position(Pass* p, int index, Order order, Deal deal) {
  Position position = position_at(p, index);
  book_deal(p, order, position, deal);
  const long margin = position.margin;
  position.steps -= deal.steps;
  position.margin = 0;
  if (UNLIKELY(position.steps > 0)) {
    position.swap -= deal.swap;
    position.updated = current_milliseconds(p);
    position.margin = margin_for(p, SYMBOL_OF(position), position.steps, position.price);
    put_position(p, index, position);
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
    reduce_position(p, index, order, exit_deal(p, held, order.steps, price));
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
  book_deal(p, order, next, deal);
  put_position(p, index, next);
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

// Fills an order that names no position. There is room for one more.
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
    book_deal(p, order, position, entry_deal(p, order, price));
    put_position(p, book->positions++, position);
    change_margin(p, SYMBOL_OF(position), position.margin);
  }
  retire(p, order, FILLED);
}

INLINE void close_position(Pass* p, int index, int steps, int price, int reason, long magic, int comment) {
  const Position position = position_at(p, index);
  const Order order = new_order(p, (Order){.magic = magic,
                                           .type = market_type(-position.side),
                                           .reason = reason,
                                           .steps = steps,
                                           .price = price,
                                           .comment = comment,
                                           .position = position.identifier,
                                           .symbol = SYMBOL_OF(position)});
  reduce_position(p, index, order, exit_deal(p, position, steps, price));
  retire(p, order, FILLED);
}

// For a close that the EA did not ask for.
INLINE void force_close(Pass* p, int index, int price, int reason) {
  const Position position = position_at(p, index);
  close_position(p, index, position.steps, price, reason, position.magic, 0);
}

INLINE void charge_swaps(Pass* p, int rollover) {
  ROLLED
  for (int i = 0; i < p->state.book.positions; ++i) {
    Position position = position_at(p, i);
    position.swap +=
        swap_for(p, position, p->rollovers[SYMBOL_OF(position) * p->launch.path.rollovers + rollover].days);
    put_position(p, i, position);
  }
}
