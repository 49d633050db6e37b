// The market as an EA may see it. Bars are numbered from the oldest, and callers keep within `current_bar`.

typedef struct {
  int bid, ask;
  int bar, point;  // point 0 is the bar's open and 3 its close
} Quote;

INLINE Quote quote_at(const Pass* p, int bar, int point) {
  const int bid = ((__global const int*)&p->bars[bar])[point];
  const Quote quote = {bid, bid + p->bars[bar].spread, bar, point};
  return quote;
}

INLINE Quote current_quote(const Pass* p) { return quote_at(p, p->bar, p->complete ? 3 : 0); }

INLINE long time_of(const Pass* p, Quote quote) {
  if (quote.point == 0) return p->times[quote.bar];
  const int seconds = p->bars[quote.bar].seconds;
  return p->times[quote.bar] + (quote.point == 3 ? seconds - 1 : seconds * quote.point / 3);
}

// A division, so that a price is the same double as its decimal spelling.
INLINE double to_price(const Pass* p, int points) { return points / p->launch.terms.points_per_unit; }
INLINE double to_money(const Pass* p, long cents) { return cents / p->launch.terms.cents_per_unit; }
INLINE double to_lots(const Pass* p, int steps) { return steps / p->launch.terms.steps_per_lot; }

INLINE int current_bar(const Pass* p) { return p->bar; }
INLINE long current_time(const Pass* p) { return time_of(p, current_quote(p)); }
INLINE double current_bid(const Pass* p) { return to_price(p, current_quote(p).bid); }
INLINE double current_ask(const Pass* p) { return to_price(p, current_quote(p).ask); }

INLINE bool is_forming(const Pass* p, int bar) { return bar == p->bar && !p->complete; }

INLINE long bar_time(const Pass* p, int bar) { return p->times[bar]; }
INLINE int bar_spread(const Pass* p, int bar) { return p->bars[bar].spread; }
INLINE int bar_seconds(const Pass* p, int bar) { return p->bars[bar].seconds; }
INLINE long bar_tick_volume(const Pass* p, int bar) { return is_forming(p, bar) ? 1 : p->volumes[bar].ticks; }
INLINE long bar_real_volume(const Pass* p, int bar) { return is_forming(p, bar) ? 0 : p->volumes[bar].real; }
INLINE double bar_open(const Pass* p, int bar) { return to_price(p, p->bars[bar].open); }

INLINE double bar_high(const Pass* p, int bar) {
  return to_price(p, is_forming(p, bar) ? p->bars[bar].open : max(p->bars[bar].first, p->bars[bar].second));
}

INLINE double bar_low(const Pass* p, int bar) {
  return to_price(p, is_forming(p, bar) ? p->bars[bar].open : min(p->bars[bar].first, p->bars[bar].second));
}

INLINE double bar_close(const Pass* p, int bar) {
  return to_price(p, is_forming(p, bar) ? p->bars[bar].open : p->bars[bar].close);
}

// The newest bar that opened at or before `time`, or -1.
INLINE int bar_at(const Pass* p, long time) {
  int before = -1, after = p->bar + 1;
  while (after - before > 1) {
    const int middle = before + (after - before) / 2;
    if (p->times[middle] <= time) {
      before = middle;
    } else {
      after = middle;
    }
  }
  return before;
}

// An amount of the profit currency, in the deposit currency.
INLINE double converted(const Pass* p, double amount, int price) {
  return p->launch.terms.divides_by_price ? amount / to_price(p, price) : amount;
}

INLINE int chart_symbol(const Pass* p) { return p->launch.terms.symbol; }
INLINE int chart_timeframe(const Pass* p) { return p->launch.terms.timeframe; }
INLINE int symbol_digits(const Pass* p) { return p->launch.terms.digits; }
INLINE double symbol_point(const Pass* p) { return p->launch.terms.point; }
INLINE double contract_size(const Pass* p) { return p->launch.terms.contract_size; }
INLINE double tick_value(const Pass* p) { return converted(p, p->launch.terms.tick_value, current_quote(p).bid); }
INLINE double volume_min(const Pass* p) { return to_lots(p, p->launch.terms.min_steps); }
INLINE double volume_max(const Pass* p) { return to_lots(p, p->launch.terms.max_steps); }
INLINE double volume_step(const Pass* p) { return to_lots(p, 1); }
INLINE int stops_level(const Pass* p) { return p->launch.terms.stops_level; }
INLINE int base_currency(const Pass* p) { return p->launch.terms.base_currency; }
INLINE int profit_currency(const Pass* p) { return p->launch.terms.profit_currency; }
INLINE int deposit_currency(const Pass* p) { return p->launch.terms.deposit_currency; }
INLINE int currency_digits(const Pass* p) { return p->launch.terms.currency_digits; }
INLINE int account_leverage(const Pass* p) { return p->launch.terms.leverage; }
INLINE double stop_out_level(const Pass* p) { return p->launch.terms.stop_out_level; }
INLINE double initial_deposit(const Pass* p) { return to_money(p, p->launch.terms.deposit); }
