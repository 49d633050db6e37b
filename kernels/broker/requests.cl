// The broker's answers to requests at the market, as MetaTrader's return codes.
//
// Each request has a check_ function, which OrderCheck calls too. A request that names a position or an order is also
// given that one's symbol.
#pragma once

#include "kernels/broker/account.cl"
#include "kernels/broker/deals.cl"
#include "kernels/broker/limits.cl"
#include "kernels/broker/sessions.cl"
#include "kernels/broker/terms.cl"
#include "kernels/market/quotes.cl"
#include "kernels/pass/pass.cl"

enum {
  RETCODE_DONE = 10009,
  RETCODE_INVALID = 10013,
  RETCODE_INVALID_VOLUME = 10014,
  RETCODE_INVALID_PRICE = 10015,
  RETCODE_INVALID_STOPS = 10016,
  RETCODE_MARKET_CLOSED = 10018,
  RETCODE_NO_MONEY = 10019,
  RETCODE_INVALID_EXPIRATION = 10022,
  RETCODE_NO_CHANGES = 10025,
  RETCODE_FROZEN = 10029,
  RETCODE_LIMIT_ORDERS = 10033,
  RETCODE_LIMIT_VOLUME = 10034,
  RETCODE_POSITION_CLOSED = 10036,
  RETCODE_INVALID_CLOSE_VOLUME = 10038
};

// Whether a volume is a whole number of steps. It may be out by a millionth of a step, or by a double's last few bits
// if that is more.
INLINE bool are_same_steps(double exact, long steps) {
  const double miss = fabs(exact - steps);
  return !UNLIKELY(!(miss < 1e-6)) || (miss <= 0.5 && miss < steps * 0x1p-49);
}

// 0 unless `lots` is a whole number of steps within the symbol's limits. More than MOST_STEPS count as that many, which
// fails the pass if the order goes ahead.
INLINE long to_steps(const Pass* p, int symbol, double lots) {
  const double exact = lots * TERMS_OF(symbol).steps_per_lot, raised = exact + 0.5;
  if (UNLIKELY(!(raised >= TERMS_OF(symbol).min_steps && exact - 0.5 < TERMS_OF(symbol).max_steps))) return 0;
  if (UNLIKELY(raised >= MOST_STEPS)) return MOST_STEPS;
  return UNLIKELY(!are_same_steps(exact, (long)raised)) ? 0 : (long)raised;
}

INLINE bool are_valid_levels(const Pass* p, int symbol, int side, long price, long stop, long target) {
  const int least = TERMS_OF(symbol).stops_level;
  return stop != NO_PRICE && target != NO_PRICE && (stop == 0 || (price - stop) * side >= least) &&
         (target == 0 || (target - price) * side >= least);
}

INLINE bool is_in_freeze(const Pass* p, int symbol, long level, int price) {
  return HAS_TERM(symbol, freeze_level) && level != 0 && abs(level - price) <= (ulong)TERMS_OF(symbol).freeze_level;
}

INLINE bool is_frozen(const Pass* p, Position position) {
  const int symbol = SYMBOL_OF(position), price = exit_price(p, position);
  return is_in_freeze(p, symbol, position.stop, price) || is_in_freeze(p, symbol, position.target, price);
}

// The limit is on positions and pending orders together.
INLINE bool passes_volume_limit(const Pass* p, int symbol, int side, long steps) {
  if (!HAS_TERM(symbol, most_steps)) return false;
  const long2 held = legs_of(p, symbol).steps;
  double total = steps + (side > 0 ? held.x : held.y) - (NETTING ? (side > 0 ? held.y : held.x) : 0);
  for (int i = 0; i < resting_orders(p); ++i)
    total += SYMBOL_OF(p->orders[i]) == symbol && side_of(p->orders[i].type) == side ? p->orders[i].steps : 0;
  return total > TERMS_OF(symbol).most_steps;
}

// Whether the arena can hold another position or order; if not, the pass stops and runs again with more. Each pending
// order counts as a position, so that triggering one never runs out of capacity.
INLINE bool has_position_capacity(Pass* p) {
  if (!UNLIKELY(positions_total(p) + resting_orders(p) > p->launch.capacities.later_positions)) return true;
  p->state.status = PASS_NEEDS_POSITIONS;
  return false;
}

INLINE int done(Pass* p) {
  add_trade_event(p, REQUEST_DONE, (Order){0}, 0);
  return RETCODE_DONE;
}

// New orders that are refused are counted, since they may be why an EA never trades.
INLINE int order_refuse(Pass* p, int answer) {
  if (p->launch.wants_details && p->details->refusals < INT_MAX) {
    p->details->refusals += 1;
    p->details->last_refusal = answer;
  }
  return answer;
}

// Whether a new order goes ahead.
INLINE bool is_accepted(Pass* p, int answer) {
  if (answer == RETCODE_DONE) return has_position_capacity(p);
  order_refuse(p, answer);
  return false;
}

// The price at which a buy or a sale at the market fills now.
INLINE int market_points(const Pass* p, int symbol, int side) {
  return slipped(p, symbol, side, opening_price(side, symbol_quote(p, symbol)));
}

INLINE double market_price(const Pass* p, int symbol, bool buys) {
  return to_price(p, symbol, market_points(p, symbol, buys ? 1 : -1));
}

INLINE Order market_order(const Pass* p, int symbol, bool buys, double lots, double stop, double target) {
  const int side = buys ? 1 : -1;
  return (Order){.type = market_type(side),
                 .reason = REASON_EXPERT,
                 .steps = to_steps(p, symbol, lots),
                 .price = market_points(p, symbol, side),
                 .stop = to_level(p, symbol, stop),
                 .target = to_level(p, symbol, target),
                 .symbol = symbol};
}

INLINE int check_market_order(const Pass* p, Order order) {
  const int symbol = order.symbol, side = side_of(order.type);
  if (!is_market_open(p, symbol)) return RETCODE_MARKET_CLOSED;
  if (UNLIKELY(order.steps == 0)) return RETCODE_INVALID_VOLUME;
  if (UNLIKELY(
          !are_valid_levels(p, symbol, side, closing_price(side, symbol_quote(p, symbol)), order.stop, order.target)))
    return RETCODE_INVALID_STOPS;
  if (passes_volume_limit(p, symbol, side, order.steps)) return RETCODE_LIMIT_VOLUME;
  return UNLIKELY(!can_afford(p, symbol, side, order.steps, (int)order.price)) ? RETCODE_NO_MONEY : RETCODE_DONE;
}

BULKY int check_open(const Pass* p, int symbol, bool buys, double lots, double stop, double target) {
  return check_market_order(p, market_order(p, symbol, buys, lots, stop, target));
}

ORDER int order_open(Pass* p, int symbol, bool buys, double lots, double stop, double target, long magic, int comment,
                     int filling) {
  Order order = market_order(p, symbol, buys, lots, stop, target);
  const int answer = check_market_order(p, order);
  if (!is_accepted(p, answer)) return answer;
  if (NETTING) check_steps(p, order.steps);  // the position that it leaves may be smaller
  order.magic = magic;
  order.comment = comment;
  order.filling = filling;
  fill(p, new_order(p, order), (int)order.price);
  return done(p);
}

// A whole position may be closed, even if its volume could not be sent in one order.
INLINE long steps_to_close(const Pass* p, Position position, double lots) {
  const int symbol = SYMBOL_OF(position);
  const bool is_whole = are_same_steps(lots * TERMS_OF(symbol).steps_per_lot, position.steps);
  return UNLIKELY(!is_whole) ? to_steps(p, symbol, lots) : position.steps;
}

// On a netting account, an order that names the position may also add to it or reverse it.
INLINE bool is_more_than_a_close(const Pass* p, int symbol, ulong ticket, bool buys, double lots) {
  const int index = NETTING ? first_position(p, symbol) : -1;
  const Position held = position_at(p, index);
  return index >= 0 && ticket == (ulong)held.ticket &&
         (buys == (held.side > 0) || steps_to_close(p, held, lots) > held.steps);
}

INLINE int check_exit(const Pass* p, int symbol, int index, bool buys, long steps) {
  if (!is_market_open(p, symbol)) return RETCODE_MARKET_CLOSED;
  if (UNLIKELY(index < 0)) return RETCODE_POSITION_CLOSED;
  const Position position = position_at(p, index);
  if (UNLIKELY(buys == (position.side > 0))) return RETCODE_INVALID;
  if (UNLIKELY(steps == 0)) return RETCODE_INVALID_VOLUME;
  if (UNLIKELY(steps > position.steps)) return RETCODE_INVALID_CLOSE_VOLUME;
  return is_frozen(p, position) ? RETCODE_FROZEN : RETCODE_DONE;
}

BULKY int check_close(const Pass* p, int symbol, ulong ticket, bool buys, double lots, double stop, double target) {
  if (is_more_than_a_close(p, symbol, ticket, buys, lots)) return check_open(p, symbol, buys, lots, stop, target);
  const int index = find_position(p, ticket);
  return check_exit(p, symbol, index, buys, steps_to_close(p, position_at(p, index), lots));
}

ORDER int order_close(Pass* p, int symbol, ulong ticket, bool buys, double lots, double stop, double target, long magic,
                      int comment, int filling) {
  if (is_more_than_a_close(p, symbol, ticket, buys, lots))
    return order_open(p, symbol, buys, lots, stop, target, magic, comment, filling);
  const int index = find_position(p, ticket);
  const Position position = position_at(p, index);
  const long steps = steps_to_close(p, position, lots);
  const int answer = check_exit(p, symbol, index, buys, steps);
  if (answer != RETCODE_DONE) return answer;
  close_position(p, index, steps, market_points(p, symbol, -position.side), REASON_EXPERT, magic, comment, filling);
  return done(p);
}

BULKY int check_close_by(const Pass* p, int symbol, ulong ticket, ulong other_ticket) {
  if (!is_market_open(p, symbol)) return RETCODE_MARKET_CLOSED;
  const int index = find_position(p, ticket), other = find_position(p, other_ticket);
  if (index < 0 || other < 0) return RETCODE_POSITION_CLOSED;
  const bool are_opposed =
      position_at(p, index).side != position_at(p, other).side && position_symbol(p, other) == symbol;
  return are_opposed ? RETCODE_DONE : RETCODE_INVALID;
}

// Each closes at the other's opening price, with no commission, and the first deal takes the profit.
ORDER int order_close_by(Pass* p, int symbol, ulong ticket, ulong other_ticket, long magic, int comment) {
  const int answer = check_close_by(p, symbol, ticket, other_ticket);
  if (answer != RETCODE_DONE) return answer;
  const Position one = position_at(p, find_position(p, ticket)), other = position_at(p, find_position(p, other_ticket));
  const long steps = min(one.steps, other.steps);
  const Order order = new_order(p, (Order){.magic = magic,
                                           .type = CLOSE_BY,
                                           .reason = REASON_EXPERT,
                                           .steps = steps,
                                           .price = other.price,
                                           .comment = comment,
                                           .position = one.identifier,
                                           .position_by = other.identifier,
                                           .symbol = symbol});
  NO_UNROLL
  for (int turn = 0; turn < 2; ++turn) {
    const int index = find_position(p, turn == 0 ? ticket : other_ticket);
    Deal deal = exit_deal(p, position_at(p, index), steps, turn == 0 ? other.price : one.price);
    deal.entry = ENTRY_OUT_BY;
    deal.commission = 0;
    deal.profit = turn == 0 ? deal.profit : 0;
    reduce_position(p, index, position_at(p, index), order, deal);
  }
  retire(p, order, FILLED);
  return done(p);
}

// A netting account's position need not be named.
INLINE int position_to_modify(const Pass* p, int symbol, ulong ticket) {
  return NETTING && ticket == 0 ? first_position(p, symbol) : find_position(p, ticket);
}

INLINE int check_levels(const Pass* p, int symbol, ulong ticket, int index, long stop, long target) {
  if (!is_market_open(p, symbol)) return RETCODE_MARKET_CLOSED;
  if (!NETTING && ticket == 0) return RETCODE_INVALID;
  if (UNLIKELY(index < 0)) return RETCODE_POSITION_CLOSED;
  const Position position = position_at(p, index);
  if (stop == stop_at(p, index) && target == target_at(p, index)) return RETCODE_NO_CHANGES;
  if (is_frozen(p, position)) return RETCODE_FROZEN;
  const int price = exit_price(p, position);
  return are_valid_levels(p, symbol, position.side, price, stop, target) ? RETCODE_DONE : RETCODE_INVALID_STOPS;
}

BULKY int check_modify(const Pass* p, int symbol, ulong ticket, double stop, double target) {
  const int index = position_to_modify(p, symbol, ticket);
  return check_levels(p, symbol, ticket, index, to_level(p, symbol, stop), to_level(p, symbol, target));
}

ORDER int order_modify(Pass* p, int symbol, ulong ticket, double stop_price, double target_price) {
  const long stop = to_level(p, symbol, stop_price), target = to_level(p, symbol, target_price);
  const int index = position_to_modify(p, symbol, ticket);
  const int answer = check_levels(p, symbol, ticket, index, stop, target);
  if (answer != RETCODE_DONE) return answer;
  const Position position = position_at(p, index);
  put_with_levels(p, index, position, stop, target);
  const Order described = {.type = market_type(position.side),
                           .steps = position.steps,
                           .price = position.price,
                           .stop = stop,
                           .target = target,
                           .position = position.ticket,
                           .symbol = symbol};
  add_trade_event(p, POSITION_CHANGED, described, 0);
  return done(p);
}

INLINE int last_order(const Pass* p) { return p->state.book.last_order; }
INLINE int last_deal(const Pass* p) { return p->state.ledger.deals + 1; }

// The account's margin after an order at the market, for OrderCheck.
BULKY double margin_with(const Pass* p, int symbol, bool buys, double lots) {
  const int side = buys ? 1 : -1, price = market_points(p, symbol, side);
  const long steps = to_steps(p, symbol, lots);
  if (UNLIKELY(steps == MOST_STEPS || order_margin(p, symbol, market_type(side), steps, price) == COUNTLESS_CENTS))
    return account_margin(p) + calculated_margin(p, symbol, market_type(side), lots, to_price(p, symbol, price));
  return to_money(p, margin_after(p, symbol, side, steps, price));
}
