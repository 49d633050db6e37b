// The broker's answers to an EA's requests, as MetaTrader's return codes.
// The program defines ORDER: inlined where an EA sends few orders, a plain function where it sends many.

enum {
  RETCODE_DONE = 10009,
  RETCODE_INVALID = 10013,
  RETCODE_INVALID_VOLUME = 10014,
  RETCODE_INVALID_STOPS = 10016,
  RETCODE_MARKET_CLOSED = 10018,
  RETCODE_NO_MONEY = 10019,
  RETCODE_NO_CHANGES = 10025,
  RETCODE_POSITION_CLOSED = 10036,
  RETCODE_INVALID_CLOSE_VOLUME = 10038
};

// 0 unless `lots` is a whole number of steps within the symbol's limits.
INLINE int to_steps(const Pass* p, double lots) {
  const double exact = lots * p->launch.terms.steps_per_lot;
  if (!(exact > p->launch.terms.min_steps - 0.5 && exact < p->launch.terms.max_steps + 0.5)) return 0;
  const int steps = (int)(exact + 0.5);
  return fabs(exact - steps) < 1e-6 ? steps : 0;
}

// A stop or target at its nearest point: 0 for none, -1 for a number that is no price.
// One too far away to count in points is never reached, and stays so at the largest count.
INLINE int to_level(const Pass* p, double price) {
  const double points = price * p->launch.terms.points_per_unit;
  if (!(points >= 0 && points <= DBL_MAX)) return -1;
  return points < INT_MAX - 1 ? (int)nudged(points) : INT_MAX - 1;
}

INLINE bool are_valid_levels(const Pass* p, int side, int price, int stop, int target) {
  const int least = p->launch.terms.stops_level;
  return stop >= 0 && target >= 0 && (stop == 0 || (price - stop) * side >= least) &&
         (target == 0 || (target - price) * side >= least);
}

ORDER int order_open(Pass* p, bool buys, double lots, double stop_price, double target_price, long magic, int comment) {
  if (!p->trading) return RETCODE_MARKET_CLOSED;
  const int side = buys ? 1 : -1;
  const int steps = to_steps(p, lots);
  if (UNLIKELY(steps == 0)) return RETCODE_INVALID_VOLUME;
  const Quote quote = quote_at(p, p->bar, 0);
  const int stop = to_level(p, stop_price), target = to_level(p, target_price);
  if (UNLIKELY(!are_valid_levels(p, side, closing_price(side, quote), stop, target))) return RETCODE_INVALID_STOPS;
  const int price = opening_price(side, quote);
  const long margin = margin_for(p, steps, price);
  Book* book = &p->state.book;
  if (UNLIKELY(margin > equity_at(p, quote) - book->margin)) return RETCODE_NO_MONEY;
  if (UNLIKELY(book->positions > p->launch.extra_positions)) {
    p->state.status = PASS_NEEDS_POSITIONS;
    return RETCODE_INVALID;
  }

  const Deal deal = {0, 0, 0, 0, side, 0, steps, price, REASON_EXPERT, comment, 0};
  record_deal(p, quote, deal);
  const long now = time_of(p, quote);
  const Position position = {magic, now, now, margin, last_ticket(p), side, steps, price, stop, target, comment, 0};
  put_position(p, book->positions++, position);
  book->margin += margin;
  return RETCODE_DONE;
}

ORDER int order_close(Pass* p, ulong ticket, bool buys, double lots, int comment) {
  if (!p->trading) return RETCODE_MARKET_CLOSED;
  const int index = find_position(p, ticket);
  if (UNLIKELY(index < 0)) return RETCODE_POSITION_CLOSED;
  const Position position = position_at(p, index);
  if (UNLIKELY(buys == (position.side > 0))) return RETCODE_INVALID;
  const int steps = lots == to_lots(p, position.steps) ? position.steps : to_steps(p, lots);
  if (UNLIKELY(steps == 0)) return RETCODE_INVALID_VOLUME;
  if (UNLIKELY(steps > position.steps)) return RETCODE_INVALID_CLOSE_VOLUME;
  const Quote quote = quote_at(p, p->bar, 0);
  close_position(p, index, steps, closing_price(position.side, quote), quote, REASON_EXPERT, comment);
  return RETCODE_DONE;
}

ORDER int order_modify(Pass* p, ulong ticket, double stop_price, double target_price) {
  if (!p->trading) return RETCODE_MARKET_CLOSED;
  const int index = find_position(p, ticket);
  if (UNLIKELY(index < 0)) return RETCODE_POSITION_CLOSED;
  Position position = position_at(p, index);
  const int stop = to_level(p, stop_price), target = to_level(p, target_price);
  if (stop == position.stop && target == position.target) return RETCODE_NO_CHANGES;
  const int price = closing_price(position.side, quote_at(p, p->bar, 0));
  if (!are_valid_levels(p, position.side, price, stop, target)) return RETCODE_INVALID_STOPS;
  position.stop = stop;
  position.target = target;
  put_position(p, index, position);
  return RETCODE_DONE;
}

// OrderCalcMargin and OrderCalcProfit, which take any volume and any price.
INLINE double rounded_money(const Pass* p, double cents, double price) {
  const double amount = p->launch.terms.divides_by_price ? cents / price : cents;
  return trunc(nudged(amount)) / p->launch.terms.cents_per_unit;
}

INLINE double calculated_margin(const Pass* p, double lots, double price) {
  const Terms terms = p->launch.terms;
  return rounded_money(p, price * terms.points_per_unit * (lots * terms.steps_per_lot * terms.margin_per_point), price);
}

INLINE double calculated_profit(const Pass* p, double lots, double gain, double price) {
  const Terms terms = p->launch.terms;
  return rounded_money(p, gain * terms.points_per_unit * (lots * terms.steps_per_lot * terms.cents_per_point), price);
}
