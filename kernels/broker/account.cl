// The open positions, and the balance, equity and margin that they make.
#pragma once

#include "kernels/broker/levels.cl"
#include "kernels/broker/terms.cl"
#include "kernels/market/quotes.cl"
#include "kernels/pass/pass.cl"

// In a lean build each is 0 or 1, which lets a driver drop the loops over them.
INLINE int positions_total(const Pass* p) { return IS_LEAN ? p->state.book.positions != 0 : p->state.book.positions; }
INLINE int resting_orders(const Pass* p) {
  return !HAS_ORDERS ? 0 : IS_LEAN ? p->state.book.orders != 0 : p->state.book.orders;
}
INLINE bool is_later(int index) { return !IS_LEAN && UNLIKELY(index > 0); }

// The position with the fields that this program never reads set to constants, so that a driver spends no registers on
// them.
INLINE Position position_in_use(Position position) {
  if (!READS_POSITION_TIMES) position.opened = position.updated = 0;
  if (PLAIN_TERMS) position.swap = 0;
  if (!MANY_SYMBOLS) position.symbol = 0;
  if (!NETTING) {
    position.fraction = 0;
    position.identifier = position.ticket;
  }
  return position;
}

// The oldest position is in the Pass and the rest are in its arena. These two functions copy a position rather than
// choose between two addresses, which would keep the whole Pass out of registers.
INLINE Position position_at(const Pass* p, int index) {
  Position position = p->state.book.oldest;
  if (is_later(index)) position = p->later_positions[index - 1];
  return position_in_use(position);
}

INLINE void put_position(Pass* p, int index, Position position) {
  if (is_later(index)) {
    p->later_positions[index - 1] = position_in_use(position);
    p->sums->is_fresh = false;
    position = p->state.book.oldest;
  }
  p->state.book.oldest = position;
}

// The levels beyond FAR_LEVEL. A position needs only one, since only its level above the price can be that far.
INLINE __global long* far_levels(const Pass* p) {
  return (__global long*)(p->trade_events + p->launch.capacities.trade_events);
}

INLINE long whole_level(const Pass* p, int index, int level) {
  return UNLIKELY(level == FAR_LEVEL) ? far_levels(p)[index] : level;
}

INLINE long stop_at(const Pass* p, int index) { return whole_level(p, index, position_at(p, index).stop); }
INLINE long target_at(const Pass* p, int index) { return whole_level(p, index, position_at(p, index).target); }

// Stores a position that has a new stop and target.
INLINE void put_with_levels(Pass* p, int index, Position position, long stop, long target) {
  position.stop = (int)stop;
  position.target = (int)target;
  if (UNLIKELY(max(stop, target) >= FAR_LEVEL)) {
    position.stop = near_level(stop);
    position.target = near_level(target);
    far_levels(p)[index] = max(stop, target);
  }
  put_position(p, index, position);
}

// Closes the gap that removing the position at index `gap` has left, by moving each later position and its far level
// down by one. `count` positions remain. The caller has already copied a new oldest position into the Pass.
NOINLINE void close_gap(__global Position* later, __global long* far, int gap, int count) {
  NO_UNROLL
  for (int i = gap; i < count; ++i) {
    if (max(later[i].stop, later[i].target) == FAR_LEVEL) far[i] = far[i + 1];
    if (i > 0) later[i - 1] = later[i];
  }
}

INLINE void drop_position(Pass* p, int index) {
  Book* book = &p->state.book;
  book->positions -= 1;
  if (IS_LEAN || !UNLIKELY(book->positions > 0)) return;
  p->sums->is_fresh = false;
  if (index == 0) book->oldest = p->later_positions[0];
  close_gap(p->later_positions, far_levels(p), index, book->positions);
}

// The index of a position other than the oldest, or -1. Tickets rise with the index, which allows a binary search,
// unless a pending order opens a position or netting reverses one of several.
BULKY int search_positions(const Pass* p, ulong ticket) {
  const bool is_sorted = !HAS_ORDERS && !(MANY_SYMBOLS && NETTING);
  const int positions = positions_total(p);
  int from = 1;
  for (int to = positions; is_sorted && UNLIKELY(to - from > 1);) {
    const int middle = (from + to) / 2;
    const bool is_past = (ulong)p->later_positions[middle - 1].ticket > ticket;
    from = is_past ? from : middle;
    to = is_past ? middle : to;
  }
  NO_UNROLL
  for (int i = from; i < (is_sorted ? min(from + 1, positions) : positions); ++i) {
    if (ticket == (ulong)p->later_positions[i - 1].ticket) return i;
  }
  return -1;
}

// An EA mostly asks for the oldest position, or for the one whose ticket it has just read.
INLINE int find_position(const Pass* p, ulong ticket) {
  const int positions = positions_total(p), named = p->last_named;
  if (positions > 0 && ticket == (ulong)p->state.book.oldest.ticket) return 0;
  if (named > 0 && named < positions && ticket == (ulong)p->later_positions[named - 1].ticket) return named;
  return IS_LEAN ? -1 : search_positions(p, ticket);
}

// The index of the symbol's position with the lowest ticket, or -1. That is the oldest, unless pending orders have
// filled out of turn.
INLINE int first_position(const Pass* p, int symbol) {
  if (!MANY_SYMBOLS && (NETTING || !HAS_ORDERS)) return positions_total(p) > 0 ? 0 : -1;
  int first = -1, lowest = INT_MAX;
  NO_UNROLL
  for (int i = 0; i < positions_total(p); ++i) {
    const Position position = position_at(p, i);
    const bool is_first = SYMBOL_OF(position) == symbol && position.ticket < lowest;
    first = is_first ? i : first;
    lowest = is_first ? position.ticket : lowest;
  }
  return first;
}

INLINE bool is_traded(const Pass* p, int symbol) {
  bool has_order = false;
  for (int i = 0; i < resting_orders(p); ++i) has_order |= SYMBOL_OF(p->orders[i]) == symbol;
  return has_order || first_position(p, symbol) >= 0;
}

INLINE long worth_beside(const Pass* p, Position position, Quote chart) {
  return worth_at(p, position, closing_price(position.side, quote_beside(p, position.symbol, chart)));
}

INLINE long transferred_cents(const Pass* p) { return HAS_TRANSFERS ? p->state.ledger.transferred : 0; }

INLINE long net_cents(const Pass* p) {
  return p->state.ledger.balance - transferred_cents(p) - p->launch.terms.deposit;
}

INLINE long lost_cents(const Pass* p) { return p->state.ledger.gross_profit - net_cents(p); }

NOINLINE void sum_positions(LaterSums* sums, __global const Position* later, int count, long cents_per_point) {
  LaterSums all = {.levels = (int4)(INT_MAX), .is_fresh = true};
  NO_UNROLL
  for (int i = 0; i < count; ++i) {
    const Position position = later[i];
    const ulong cents = (ulong)position.steps * cents_per_point;
    all.levels = min(all.levels, levels_of(position));
    all.base += position.swap - cents * position.side * position.price;
    all.long_cents += position.side > 0 ? cents : 0;
    all.short_cents += position.side > 0 ? 0 : cents;
    all.has_longs |= position.side > 0;
    all.has_shorts |= position.side < 0;
  }
  *sums = all;
}

// For an account with several positions. The sums are worked out again only when they are next needed, since an EA
// often changes all its positions at once.
INLINE const LaterSums* later_sums(const Pass* p) {
  if (UNLIKELY(!p->sums->is_fresh))
    sum_positions(p->sums, p->later_positions, positions_total(p) - 1, p->launch.terms.whole_cents_per_point);
  return p->sums;
}

// What all the positions but the oldest add to the equity. They are added up one by one only if each must be rounded.
INLINE long later_worth(const Pass* p, Quote quote) {
  if (!MANY_SYMBOLS && p->launch.terms.whole_cents_per_point != 0) {
    const LaterSums* sums = later_sums(p);
    return (long)(sums->base + sums->long_cents * quote.bid - sums->short_cents * quote.ask);
  }
  long worth = 0;
  NO_UNROLL
  for (int i = 1; i < positions_total(p); ++i) worth += worth_beside(p, p->later_positions[i - 1], quote);
  return worth;
}

// The equity at a given quote of the chart's symbol, and at the present quotes of any others.
INLINE long equity_at(const Pass* p, Quote quote) {
  if (positions_total(p) == 0) return p->state.ledger.balance;
  long equity = p->state.ledger.balance + worth_beside(p, p->state.book.oldest, quote);
  if (UNLIKELY(positions_total(p) > 1)) equity += later_worth(p, quote);
  return equity;
}

// The volumes and margins of a symbol's long positions, and of the short.
typedef struct {
  long2 steps, margins;
} Legs;

INLINE Legs with_leg(Legs legs, int side, long steps, long margin) {
  const long2 which = (long2)(side > 0 ? 1 : 0, side > 0 ? 0 : 1);
  return (Legs){legs.steps + which * steps, legs.margins + which * margin};
}

BULKY Legs legs_of(const Pass* p, int symbol) {
  Legs legs = {(long2)(0), (long2)(0)};
  NO_UNROLL
  for (int i = 0; i < positions_total(p); ++i) {
    const Position position = position_at(p, i);
    if (SYMBOL_OF(position) == symbol) legs = with_leg(legs, position.side, position.steps, position.margin);
  }
  return legs;
}

INLINE bool offsets_margin(const Pass* p, int symbol) {
  return !PLAIN_TERMS && !NETTING && (TERMS_OF(symbol).hedged_share >= 0 || TERMS_OF(symbol).hedges_by_leg != 0);
}

// Either only the larger leg is charged, or volume that is held both ways is charged once, at a share of the positions'
// mean margin.
INLINE long offset_margin(const Pass* p, int symbol, Legs legs) {
  const long covered = min(legs.steps.x, legs.steps.y), larger = max(legs.steps.x, legs.steps.y);
  const long total = legs.margins.x + legs.margins.y;
  if (covered == 0 || (MANY_SYMBOLS && !offsets_margin(p, symbol))) return total;
  if (TERMS_OF(symbol).hedges_by_leg != 0) return max(legs.margins.x, legs.margins.y);
  const double uncovered =
      (double)(legs.steps.x == larger ? legs.margins.x : legs.margins.y) * (larger - covered) / larger;
  return to_cents(uncovered + TERMS_OF(symbol).hedged_share * total * covered / (larger + covered));
}

// The account's margin, if one symbol's positions were these.
INLINE long margin_with_legs(const Pass* p, int symbol, Legs legs) {
  long margin = offset_margin(p, symbol, legs);
  for (int i = 0; i < resting_orders(p); ++i) margin += p->orders[i].margin;
  for (int other = 0; MANY_SYMBOLS && other < symbol_count(p); ++other)
    margin += other != symbol ? offset_margin(p, other, legs_of(p, other)) : 0;
  return margin;
}

// The account's margin, if such an order were filled.
INLINE long margin_after(const Pass* p, int symbol, int side, long steps, int price) {
  const long used = p->state.book.margin;
  const int index = NETTING ? first_position(p, symbol) : -1;
  const Position held = position_at(p, index);
  if (index >= 0 && held.side != side) {
    const long left = held.steps - steps;
    return used - held.margin +
           (left >= 0 ? position_margin(p, symbol, held.side, left, held.price)
                      : order_margin(p, symbol, market_type(side), -left, price));
  }
  const long margin = order_margin(p, symbol, market_type(side), steps, price);
  if (!offsets_margin(p, symbol)) return used + margin;
  return margin_with_legs(p, symbol, with_leg(legs_of(p, symbol), side, steps, margin));
}

// An order that adds no margin needs no money.
INLINE bool can_afford(const Pass* p, int symbol, int side, long steps, int price) {
  const long margin = margin_after(p, symbol, side, steps, price);
  return margin <= equity_at(p, current_quote(p)) || ((NETTING || !PLAIN_TERMS) && margin <= p->state.book.margin);
}

// What an EA reads. Callers keep `index` below `positions_total`.
INLINE double account_balance(const Pass* p) { return to_money(p, p->state.ledger.balance); }
BULKY double account_equity(const Pass* p) { return to_money(p, equity_at(p, current_quote(p))); }
INLINE double account_margin(const Pass* p) { return to_money(p, p->state.book.margin); }

BULKY double account_profit(const Pass* p) {
  return to_money(p, equity_at(p, current_quote(p)) - p->state.ledger.balance);
}

BULKY double account_free_margin(const Pass* p) {
  return to_money(p, equity_at(p, current_quote(p)) - p->state.book.margin);
}

INLINE int position_symbol(const Pass* p, int index) { return SYMBOL_OF(position_at(p, index)); }
INLINE int position_identifier(const Pass* p, int index) { return position_at(p, index).identifier; }
INLINE bool position_is_long(const Pass* p, int index) { return position_at(p, index).side > 0; }
INLINE long position_magic(const Pass* p, int index) { return position_at(p, index).magic; }
INLINE long position_opened(const Pass* p, int index) { return position_at(p, index).opened; }
INLINE long position_updated(const Pass* p, int index) { return position_at(p, index).updated; }
INLINE int position_comment(const Pass* p, int index) { return position_at(p, index).comment; }
INLINE int position_ticket(Pass* p, int index) {
  if (is_later(index)) p->last_named = index;
  return position_at(p, index).ticket;
}
INLINE double position_lots(const Pass* p, int index) {
  return to_lots(p, position_symbol(p, index), position_at(p, index).steps);
}
INLINE double position_stop(const Pass* p, int index) {
  return level_price(p, position_symbol(p, index), stop_at(p, index));
}
INLINE double position_target(const Pass* p, int index) {
  return level_price(p, position_symbol(p, index), target_at(p, index));
}
INLINE double position_swap(const Pass* p, int index) { return to_money(p, position_at(p, index).swap); }

INLINE double position_price(const Pass* p, int index) {
  const Position position = position_at(p, index);
  if (!NETTING) return to_price(p, position.symbol, position.price);
  return (position.price + position.fraction) / TERMS_OF(position.symbol).points_per_unit;
}

INLINE double position_profit(const Pass* p, int index) {
  const Position position = position_at(p, index);
  return to_money(p, profit_at(p, position, exit_price(p, position)));
}
