// Positions, money and the deals that change them.

// Neither chooses between two addresses, which would keep the whole pass out of registers.
INLINE Position position_at(const Pass* p, int index) {
  Position position = p->state.book.oldest;
  if (UNLIKELY(index > 0)) position = p->later_positions[index - 1];
  return position;
}

INLINE void put_position(Pass* p, int index, Position position) {
  if (UNLIKELY(index > 0)) {
    p->later_positions[index - 1] = position;
    position = p->state.book.oldest;
  }
  p->state.book.oldest = position;
}

INLINE int closing_price(int side, Quote quote) { return side > 0 ? quote.bid : quote.ask; }
INLINE int opening_price(int side, Quote quote) { return side > 0 ? quote.ask : quote.bid; }

// Never falls as the price moves the position's way, which lets a range of prices stand for its points.
INLINE long profit_at(const Pass* p, Position position, int price) {
  const int points = (price - position.price) * position.side;
  const long whole_cents = p->launch.terms.whole_cents_per_point;
  if (whole_cents != 0) return (long)points * position.steps * whole_cents;
  return nearest_long(converted(p, points * (position.steps * p->launch.terms.cents_per_point), price));
}

INLINE long margin_for(const Pass* p, int steps, int price) {
  return nearest_long(converted(p, price * (steps * p->launch.terms.margin_per_point), price));
}

INLINE long equity_at(const Pass* p, Quote quote) {
  const Book book = p->state.book;
  if (book.positions == 0) return p->state.ledger.balance;
  long equity = p->state.ledger.balance + profit_at(p, book.oldest, closing_price(book.oldest.side, quote));
  for (int i = 1; UNLIKELY(i < book.positions); ++i) {
    const Position position = p->later_positions[i - 1];
    equity += profit_at(p, position, closing_price(position.side, quote));
  }
  return equity;
}

// The deposit is deal 1, and each order makes one deal with the same number.
INLINE int last_ticket(const Pass* p) { return p->state.ledger.deals + 1; }

INLINE void record_deal(Pass* p, Quote quote, Deal deal) {
  const int slot = p->state.ledger.deals++;
  if (!UNLIKELY(slot < p->launch.deal_slots)) return;
  deal.time = time_of(p, quote);
  deal.balance = p->state.ledger.balance;
  deal.ticket = last_ticket(p);
  p->deals[slot] = deal;
}

RARE void close_gap(__global Position* positions, int gap, int count) {
  for (int i = gap; i < count; ++i) positions[i] = positions[i + 1];
}

// Closes `steps` of a position, which keeps the rest.
INLINE void close_position(Pass* p, int index, int steps, int price, Quote quote, int reason, int comment) {
  Position position = position_at(p, index);
  const int left = position.steps - steps;
  position.steps = steps;
  const long profit = profit_at(p, position, price);
  Ledger* ledger = &p->state.ledger;
  ledger->balance += profit;
  ledger->gross_profit += max(profit, 0L);
  ledger->trades += 1;
  ledger->wins += profit >= 0;
  const Deal deal = {0, profit, 0, 0, -position.side, 1, steps, price, reason, comment, 0};
  record_deal(p, quote, deal);

  Book* book = &p->state.book;
  book->margin -= position.margin;
  if (UNLIKELY(left > 0)) {
    position.steps = left;
    position.updated = time_of(p, quote);
    position.margin = margin_for(p, left, position.price);
    book->margin += position.margin;
    put_position(p, index, position);
    return;
  }
  book->positions -= 1;
  if (UNLIKELY(index < book->positions)) {
    if (index == 0) book->oldest = p->later_positions[0];
    close_gap(p->later_positions, max(index - 1, 0), book->positions - 1);
  }
}

INLINE void close_all(Pass* p, Quote quote, int reason) {
  while (p->state.book.positions > 0) {
    const Position oldest = p->state.book.oldest;
    close_position(p, 0, oldest.steps, closing_price(oldest.side, quote), quote, reason, 0);
  }
}

// What an EA reads. Callers keep `index` below `positions_total`.
INLINE double account_balance(const Pass* p) { return to_money(p, p->state.ledger.balance); }
INLINE double account_equity(const Pass* p) { return to_money(p, equity_at(p, current_quote(p))); }
INLINE double account_margin(const Pass* p) { return to_money(p, p->state.book.margin); }

INLINE double account_profit(const Pass* p) {
  return to_money(p, equity_at(p, current_quote(p)) - p->state.ledger.balance);
}

INLINE double account_free_margin(const Pass* p) {
  return to_money(p, equity_at(p, current_quote(p)) - p->state.book.margin);
}

INLINE int positions_total(const Pass* p) { return p->state.book.positions; }
INLINE int position_ticket(const Pass* p, int index) { return position_at(p, index).ticket; }
INLINE bool position_is_long(const Pass* p, int index) { return position_at(p, index).side > 0; }
INLINE long position_magic(const Pass* p, int index) { return position_at(p, index).magic; }
INLINE long position_opened(const Pass* p, int index) { return position_at(p, index).opened; }
INLINE long position_updated(const Pass* p, int index) { return position_at(p, index).updated; }
INLINE int position_comment(const Pass* p, int index) { return position_at(p, index).comment; }
INLINE double position_lots(const Pass* p, int index) { return to_lots(p, position_at(p, index).steps); }
INLINE double position_price(const Pass* p, int index) { return to_price(p, position_at(p, index).price); }
INLINE double position_stop(const Pass* p, int index) { return to_price(p, position_at(p, index).stop); }
INLINE double position_target(const Pass* p, int index) { return to_price(p, position_at(p, index).target); }

INLINE double position_profit(const Pass* p, int index) {
  const Position position = position_at(p, index);
  return to_money(p, profit_at(p, position, closing_price(position.side, current_quote(p))));
}

// The position's index, or -1.
INLINE int find_position(const Pass* p, ulong ticket) {
  const int positions = p->state.book.positions;
  if (positions > 0 && ticket == (ulong)p->state.book.oldest.ticket) return 0;
  for (int i = 1; i < positions; ++i) {
    if (ticket == (ulong)p->later_positions[i - 1].ticket) return i;
  }
  return -1;
}
