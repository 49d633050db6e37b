// The symbols' and the account's terms, and the money that follows from them.
#pragma once

#include "kernels/market/quotes.cl"
#include "kernels/pass/pass.cl"
#include "kernels/runtime/numbers.cl"

#define HAS_TERM(symbol, term) (!PLAIN_TERMS && TERMS_OF(symbol).term != 0)
#define IS_GIVEN(term) (!PLAIN_TERMS && p->launch.terms.term != 0)  // of the account, or of a test's only symbol

INLINE double to_money(const Pass* p, long cents) { return cents / p->launch.terms.cents_per_unit; }
INLINE double to_lots(const Pass* p, int symbol, double steps) { return steps / TERMS_OF(symbol).steps_per_lot; }

// The cap on an amount, since devices differ in how they convert a double that is too large for a long. No account can
// pay this much, and a few such amounts still add up without overflow.
#define COUNTLESS_CENTS (1L << 60)

// Rounds an amount that is not negative to whole cents.
INLINE long to_cents(double amount) {
  return (long)((amount < COUNTLESS_CENTS ? amount : COUNTLESS_CENTS) + 0.5000001);
}
INLINE long to_signed_cents(double amount) { return amount < 0 ? -to_cents(-amount) : to_cents(amount); }

// The level of a number that is no price of the symbol.
#define NO_PRICE (-(long)FAR_LEVEL)

INLINE long if_whole_ticks(const Pass* p, int symbol, long level) {
  return HAS_TERM(symbol, points_per_tick) && level % TERMS_OF(symbol).points_per_tick != 0 ? NO_PRICE : level;
}

// A level at its nearest point, which is 0 for none. One too far away for a double to tell points apart is held as the
// bits of its price, which are larger still and keep its order.
INLINE long to_level(const Pass* p, int symbol, double price) {
  const double points = price * TERMS_OF(symbol).points_per_unit;
  if (!UNLIKELY(!(points >= 0 && points < 0x1p52))) return if_whole_ticks(p, symbol, (long)(points + 0.5000001));
  if (points >= 0 && points <= DBL_MAX) return as_long(price);
  const bool is_negative_price = points < 0 && points > NO_PRICE && TERMS_OF(symbol).has_negative_prices != 0;
  return is_negative_price ? if_whole_ticks(p, symbol, -(long)(0.5000001 - points)) : NO_PRICE;
}

INLINE double level_price(const Pass* p, int symbol, long level) {
  if (!UNLIKELY(level >= FAR_LEVEL)) return to_price(p, symbol, (int)level);
  return level <= 1L << 52 ? level / TERMS_OF(symbol).points_per_unit : as_double(level);
}

// A level capped to 32 bits, for comparing with the path's prices.
INLINE int near_level(long level) { return (int)min(level, (long)FAR_LEVEL); }

INLINE double by_rate(const Pass* p, int symbol, double amount) {
  if (!HAS_TERM(symbol, has_rates)) return amount;
  return amount * p->rates[(MANY_SYMBOLS ? p->symbols[symbol].first_rate : 0) + path_bar(p, p->now)];
}

// An amount of the profit currency, in the deposit currency.
INLINE double converted(const Pass* p, int symbol, double amount, int price) {
  return TERMS_OF(symbol).divides_by_price ? amount / to_price(p, symbol, price) : by_rate(p, symbol, amount);
}

INLINE int side_of(int type) { return (type & 1) == 0 ? 1 : -1; }
INLINE int market_type(int side) { return side > 0 ? BUY : SELL; }

INLINE int closing_price(int side, Quote quote) { return side > 0 ? quote.bid : quote.ask; }
INLINE int opening_price(int side, Quote quote) { return side > 0 ? quote.ask : quote.bid; }

// The price of a deal at the market, after slippage. `side` is the deal's.
INLINE int slipped(const Pass* p, int symbol, int side, int price) {
  return PLAIN_TERMS ? price : price + side * TERMS_OF(symbol).slippage;
}

// The price at which the position would close now.
INLINE int exit_price(const Pass* p, Position position) {
  return closing_price(position.side, symbol_quote(p, SYMBOL_OF(position)));
}

// A position's profit at a closing price. It never falls as the price moves in the position's favour, so a leap can
// take a stretch's best and worst profit from its extremes.
INLINE long profit_at(const Pass* p, Position position, int price) {
  const int symbol = SYMBOL_OF(position), points = (price - position.price) * position.side;
  const double fraction = NETTING ? position.fraction * position.side : 0;
  const long whole_cents = TERMS_OF(symbol).whole_cents_per_point;
  if (!UNLIKELY(whole_cents == 0 || fraction != 0)) return points * (position.steps * whole_cents);
  return nearest_long(
      converted(p, symbol, (points - fraction) * (position.steps * TERMS_OF(symbol).cents_per_point), price));
}

// What a position adds to the equity.
INLINE long worth_at(const Pass* p, Position position, int price) {
  return profit_at(p, position, price) + (PLAIN_TERMS ? 0 : position.swap);
}

INLINE double unrounded_margin(const Pass* p, int symbol, double steps, double points) {
  const double margin = fabs(points) * (steps * TERMS_OF(symbol).margin_per_point);
  return HAS_TERM(symbol, margin_per_step) ? margin + steps * TERMS_OF(symbol).margin_per_step : margin;
}

INLINE long shared_margin(const Pass* p, int symbol, double share, long steps, int price) {
  const double margin = converted(p, symbol, unrounded_margin(p, symbol, steps, price), price);
  return to_cents(HAS_TERM(symbol, has_margin_shares) ? margin * share : margin);
}

// The initial margin, which an order needs, and the maintenance margin, which its position then holds.
INLINE long order_margin(const Pass* p, int symbol, int type, long steps, int price) {
  if (type > SELL && !HAS_TERM(symbol, has_margin_shares)) return 0;
  return shared_margin(p, symbol, p->listings[symbol].order_margin_shares[type], steps, price);
}

INLINE long position_margin(const Pass* p, int symbol, int side, long steps, int price) {
  return shared_margin(p, symbol, p->listings[symbol].position_margin_shares[market_type(side)], steps, price);
}

// The commission of a deal that opens and closes so many steps. A cost is negative.
INLINE long commission_for(const Pass* p, int symbol, long opened, long closed, int price) {
  const long steps = (HAS_TERM(symbol, charges_entries) ? opened : 0) + (HAS_TERM(symbol, charges_exits) ? closed : 0);
  if (steps == 0) return 0;
  const Terms terms = TERMS_OF(symbol);
  const double by_value = converted(p, symbol, abs(price) * (steps * terms.commission_per_point), price);
  return -to_cents(by_value + steps * terms.commission_per_step + terms.commission_per_deal);
}

INLINE long swap_for(const Pass* p, Position position, int days) {
  const Terms terms = TERMS_OF(position.symbol);
  const int price = exit_price(p, position);
  const double amount = (position.side > 0 ? terms.long_swap : terms.short_swap) * position.steps * days;
  if (terms.swap_basis == SWAP_DEPOSIT) return to_signed_cents(amount);
  const int scale = terms.swap_basis == SWAP_PROFIT ? 1 : abs(terms.swap_basis == SWAP_VALUE ? price : position.price);
  return to_signed_cents(converted(p, SYMBOL_OF(position), amount * scale, price));
}

// Whether any symbol has swaps. The list of rollovers is empty if none has.
INLINE bool has_swaps(const Pass* p) {
  return MANY_SYMBOLS ? p->launch.path.rollovers > 0 && !PLAIN_TERMS : IS_GIVEN(swap_basis);
}

// OrderCalcMargin and OrderCalcProfit, which take any volume and any price.
INLINE double rounded_money(const Pass* p, int symbol, double cents, double price) {
  const double amount = TERMS_OF(symbol).divides_by_price ? cents / price : by_rate(p, symbol, cents);
  return trunc(nudged(amount)) / p->launch.terms.cents_per_unit;
}

BULKY double calculated_margin(const Pass* p, int symbol, int type, double lots, double price) {
  const Terms terms = TERMS_OF(symbol);
  const double cents = unrounded_margin(p, symbol, lots * terms.steps_per_lot, price * terms.points_per_unit);
  if (!HAS_TERM(symbol, has_margin_shares)) return type > SELL ? 0 : rounded_money(p, symbol, cents, price);
  return rounded_money(p, symbol, cents * p->listings[symbol].order_margin_shares[type & 7], price);
}

BULKY double calculated_profit(const Pass* p, int symbol, double lots, double gain, double price) {
  const Terms terms = TERMS_OF(symbol);
  return rounded_money(p, symbol, gain * terms.points_per_unit * (lots * terms.steps_per_lot * terms.cents_per_point),
                       price);
}

// The number of the symbol with that name, or -1.
INLINE int find_symbol(const Pass* p, int name) {
  int symbol = symbol_count(p) - 1;
  while (symbol >= 0 && TERMS_OF(symbol).symbol != name) --symbol;
  return symbol;
}

// What an EA reads.
#define SYMBOL_TERM(type, name, value) \
  INLINE type name(const Pass* p, int symbol) { return value; }

SYMBOL_TERM(int, symbol_name, TERMS_OF(symbol).symbol)
SYMBOL_TERM(int, own_digits, TERMS_OF(symbol).digits)
SYMBOL_TERM(double, own_point, TERMS_OF(symbol).point)
SYMBOL_TERM(double, contract_size, TERMS_OF(symbol).contract_size)
SYMBOL_TERM(double, tick_value, converted(p, symbol, TERMS_OF(symbol).tick_value, symbol_quote(p, symbol).bid))
SYMBOL_TERM(double, volume_min, to_lots(p, symbol, TERMS_OF(symbol).min_steps))
SYMBOL_TERM(double, volume_max, to_lots(p, symbol, TERMS_OF(symbol).max_steps))
SYMBOL_TERM(double, volume_step, to_lots(p, symbol, 1))
SYMBOL_TERM(double, volume_limit, to_lots(p, symbol, TERMS_OF(symbol).most_steps))
SYMBOL_TERM(int, stops_level, TERMS_OF(symbol).stops_level)
SYMBOL_TERM(int, freeze_level, TERMS_OF(symbol).freeze_level)
SYMBOL_TERM(bool, is_disabled, HAS_TERM(symbol, is_disabled))
SYMBOL_TERM(int, execution_mode, PLAIN_TERMS ? USUAL_EXECUTION : TERMS_OF(symbol).execution)
SYMBOL_TERM(int, filling_modes, PLAIN_TERMS ? USUAL_FILLING_MODES : TERMS_OF(symbol).filling_modes)
SYMBOL_TERM(bool, has_negative_prices, TERMS_OF(symbol).has_negative_prices != 0)
SYMBOL_TERM(int, base_currency, TERMS_OF(symbol).base_currency)
SYMBOL_TERM(int, profit_currency, TERMS_OF(symbol).profit_currency)
SYMBOL_TERM(int, margin_currency, TERMS_OF(symbol).margin_currency)

INLINE double listed_term(const Pass* p, int symbol, int which) {
  return p->listings[symbol].listed[min((uint)which, LISTED_COUNT - 1U)];
}
INLINE int chart_symbol(const Pass* p) { return p->launch.terms.symbol; }
INLINE double symbol_point(const Pass* p) { return p->launch.terms.point; }
INLINE int symbol_digits(const Pass* p) { return p->launch.terms.digits; }
INLINE int chart_timeframe(const Pass* p) { return p->launch.terms.timeframe; }
INLINE int orders_limit(const Pass* p) { return p->launch.terms.most_orders; }
INLINE int deposit_currency(const Pass* p) { return p->launch.terms.deposit_currency; }
INLINE int currency_digits(const Pass* p) { return p->launch.terms.currency_digits; }
INLINE int account_leverage(const Pass* p) { return p->launch.terms.leverage; }
INLINE bool is_netting(const Pass* p) { return NETTING; }
INLINE double initial_deposit(const Pass* p) { return to_money(p, p->launch.terms.deposit); }
