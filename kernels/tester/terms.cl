// The symbol's and the account's terms, and the money that follows from them.

#define IS_GIVEN(term) (!PLAIN_TERMS && p->launch.terms.term != 0)

INLINE double to_money(const Pass* p, long cents) { return cents / p->launch.terms.cents_per_unit; }
INLINE double to_lots(const Pass* p, int steps) { return steps / p->launch.terms.steps_per_lot; }

INLINE double by_rate(const Pass* p, double amount) {
  return IS_GIVEN(has_rates) ? amount * p->rates[path_bar(p, p->now)] : amount;
}

// An amount of the profit currency, in the deposit currency.
INLINE double converted(const Pass* p, double amount, int price) {
  return p->launch.terms.divides_by_price ? amount / to_price(p, price) : by_rate(p, amount);
}

INLINE int closing_price(int side, Quote quote) { return side > 0 ? quote.bid : quote.ask; }
INLINE int opening_price(int side, Quote quote) { return side > 0 ? quote.ask : quote.bid; }

// Never falls as the price moves the position's way, which lets a range of prices stand for its points.
INLINE long profit_at(const Pass* p, Position position, int price) {
  const int points = (price - position.price) * position.side;
  const double fraction = NETTING ? position.fraction * position.side : 0;
  const long whole_cents = p->launch.terms.whole_cents_per_point;
  if (whole_cents != 0 && fraction == 0) return (long)points * position.steps * whole_cents;
  return nearest_long(converted(p, (points - fraction) * (position.steps * p->launch.terms.cents_per_point), price));
}

// What a position adds to the equity.
INLINE long worth_at(const Pass* p, Position position, int price) {
  return profit_at(p, position, price) + (PLAIN_TERMS ? 0 : position.swap);
}

INLINE double unrounded_margin(const Pass* p, double steps, double points) {
  const double margin = points * (steps * p->launch.terms.margin_per_point);
  return IS_GIVEN(margin_per_step) ? margin + steps * p->launch.terms.margin_per_step : margin;
}

INLINE long margin_for(const Pass* p, int steps, int price) {
  return nearest_long(converted(p, unrounded_margin(p, steps, price), price));
}

// Of a deal that opens and closes so many steps. A cost is negative.
INLINE long commission_for(const Pass* p, int opened, int closed, int price) {
  const int steps = (IS_GIVEN(charges_entries) ? opened : 0) + (IS_GIVEN(charges_exits) ? closed : 0);
  if (steps == 0) return 0;
  const Terms terms = p->launch.terms;
  const double by_value = converted(p, price * (steps * terms.commission_per_point), price);
  return -nearest_long(by_value + steps * terms.commission_per_step + terms.commission_per_deal);
}

INLINE long swap_for(const Pass* p, Position position, int days) {
  const Terms terms = p->launch.terms;
  const int price = closing_price(position.side, current_quote(p));
  const double amount = (position.side > 0 ? terms.long_swap : terms.short_swap) * position.steps * days;
  if (terms.swap_basis == SWAP_DEPOSIT) return nearest_long(amount);
  const int scale = terms.swap_basis == SWAP_PROFIT ? 1 : terms.swap_basis == SWAP_VALUE ? price : position.price;
  return nearest_long(converted(p, amount * scale, price));
}

// OrderCalcMargin and OrderCalcProfit, which take any volume and any price.
INLINE double rounded_money(const Pass* p, double cents, double price) {
  const double amount = p->launch.terms.divides_by_price ? cents / price : by_rate(p, cents);
  return trunc(nudged(amount)) / p->launch.terms.cents_per_unit;
}

INLINE double calculated_margin(const Pass* p, double lots, double price) {
  const Terms terms = p->launch.terms;
  return rounded_money(p, unrounded_margin(p, lots * terms.steps_per_lot, price * terms.points_per_unit), price);
}

INLINE double calculated_profit(const Pass* p, double lots, double gain, double price) {
  const Terms terms = p->launch.terms;
  return rounded_money(p, gain * terms.points_per_unit * (lots * terms.steps_per_lot * terms.cents_per_point), price);
}

// What an EA reads.
INLINE int chart_symbol(const Pass* p) { return p->launch.terms.symbol; }
INLINE int chart_timeframe(const Pass* p) { return p->launch.terms.timeframe; }
INLINE int symbol_digits(const Pass* p) { return p->launch.terms.digits; }
INLINE double symbol_point(const Pass* p) { return p->launch.terms.point; }
INLINE double contract_size(const Pass* p) { return p->launch.terms.contract_size; }
INLINE double tick_value(const Pass* p) { return converted(p, p->launch.terms.tick_value, current_quote(p).bid); }
INLINE double volume_min(const Pass* p) { return to_lots(p, p->launch.terms.min_steps); }
INLINE double volume_max(const Pass* p) { return to_lots(p, p->launch.terms.max_steps); }
INLINE double volume_step(const Pass* p) { return to_lots(p, 1); }
INLINE double volume_limit(const Pass* p) { return to_lots(p, p->launch.terms.most_steps); }
INLINE int orders_limit(const Pass* p) { return p->launch.terms.most_orders; }
INLINE int stops_level(const Pass* p) { return p->launch.terms.stops_level; }
INLINE int freeze_level(const Pass* p) { return p->launch.terms.freeze_level; }
INLINE int base_currency(const Pass* p) { return p->launch.terms.base_currency; }
INLINE int profit_currency(const Pass* p) { return p->launch.terms.profit_currency; }
INLINE int margin_currency(const Pass* p) { return p->launch.terms.margin_currency; }
INLINE int deposit_currency(const Pass* p) { return p->launch.terms.deposit_currency; }
INLINE int currency_digits(const Pass* p) { return p->launch.terms.currency_digits; }
INLINE int account_leverage(const Pass* p) { return p->launch.terms.leverage; }
INLINE bool is_netting(const Pass* p) { return NETTING; }
INLINE double initial_deposit(const Pass* p) { return to_money(p, p->launch.terms.deposit); }
INLINE double listed_term(const Pass* p, int which) { return p->launch.terms.listed[which]; }
