// The quick way from one tick to the next: over stretches in which no level is touched, by their extremes.
//
// Row j of `extremes` holds, for the 2^j spans from each bar, (-lowest Bid, highest Bid, -lowest Ask, highest
// Ask). With the lows negated, one `max` joins two stretches and one comparison tests all four levels.

#define NO_EXTREMES ((int4)(INT_MIN))

INLINE int4 extremes_of(const Pass* p, int row, int bar) { return p->extremes[(long)row * p->launch.bars + bar]; }

// Not `any`, which PoCL compiles to a branch for each half.
INLINE bool touches(int4 extremes, int4 levels) {
  const long2 clear = as_long2(extremes < levels);
  return (clear.x & clear.y) != -1;
}

INLINE int4 levels_of(Position position) {
  const int below = position.side > 0 ? position.stop : position.target;
  const int above = position.side > 0 ? position.target : position.stop;
  const int floor = -below, ceiling = above != 0 ? above : INT_MAX;
  return position.side > 0 ? (int4)(floor, ceiling, INT_MAX, INT_MAX) : (int4)(INT_MAX, INT_MAX, floor, ceiling);
}

INLINE int4 nearest_levels(const Pass* p) {
  int4 levels = levels_of(p->state.book.oldest);
  for (int i = 1; UNLIKELY(i < p->state.book.positions); ++i)
    levels = min(levels, levels_of(p->later_positions[i - 1]));
  return levels;
}

typedef struct {
  int4 extremes;
  int end;
  bool worst_is_real, best_is_real;  // or else only bounds on what a position met
} Stretch;

// The widest row that fits between `from` and `to`, which are no more than twice the table's widest apart.
INLINE int row_for(const Pass* p, int from, int to) {
  return min(31 - (int)clz(to - from), p->launch.extreme_levels - 1);
}

INLINE Stretch whole_stretch(const Pass* p, int from, int to) {
  const int row = row_for(p, from, to);
  const Stretch stretch = {max(extremes_of(p, row, from), extremes_of(p, row, to - (1 << row))), to, true, true};
  return stretch;
}

// The spans from `from` before the first that touches a level. One before `to` does, so no window that
// reaches past `to` can be taken.
INLINE Stretch calm_stretch(const Pass* p, int from, int to, int4 levels) {
  Stretch stretch = {NO_EXTREMES, from, true, true};
  for (int row = row_for(p, from, to); row >= 0; --row) {
    const int4 window = extremes_of(p, row, stretch.end);
    const bool calm = !touches(window, levels);
    stretch.extremes = calm ? max(stretch.extremes, window) : stretch.extremes;
    stretch.end += calm ? 1 << row : 0;
  }
  return stretch;
}

INLINE long worst_profit(const Pass* p, Position position, int4 extremes) {
  return profit_at(p, position, position.side > 0 ? -extremes.x : extremes.w);
}

INLINE long best_profit(const Pass* p, Position position, int4 extremes) {
  return profit_at(p, position, position.side > 0 ? extremes.y : -extremes.z);
}

// Accounts for a stretch's equity at once, if the order of its prices cannot matter. Returns whether it did.
INLINE bool absorb(Pass* p, Stretch stretch) {
  const int4 extremes = stretch.extremes;
  Ledger* ledger = &p->state.ledger;
  const Position oldest = p->state.book.oldest;
  long worst = ledger->balance + worst_profit(p, oldest, extremes);
  long best = ledger->balance + best_profit(p, oldest, extremes);

  for (int i = 1; UNLIKELY(i < p->state.book.positions); ++i) {
    const Position position = p->later_positions[i - 1];
    worst += worst_profit(p, position, extremes);
    best += best_profit(p, position, extremes);
    if (position.side != oldest.side) stretch.worst_is_real = stretch.best_is_real = false;
    p->work += 1;
  }
  if (UNLIKELY(is_stopped_out(p, worst))) return false;

  // A new peak and a record fall together depend on which came first. Either alone does not.
  const long peak = max(ledger->peak, best);
  const bool new_peak = best > ledger->peak;
  const bool record = peak - worst > ledger->drawdown ||
                      (p->launch.wants_relative_drawdown && relative_fall(peak, worst) > ledger->relative_drawdown);
  if (UNLIKELY((new_peak & record) | (new_peak & !stretch.best_is_real) | (record & !stretch.worst_is_real)))
    return false;
  ledger->peak = peak;
  if (stretch.worst_is_real) sample_equity(p, worst);
  return true;
}

INLINE void sample_closes(Pass* p, int from, int to) {
  for (int bar = from; bar < to; ++bar) sample_return(p, equity_at(p, quote_at(p, bar, 3)));
  p->work += (long)(to - from) * p->state.book.positions;
}

// Closes a lone position without finding out when, if the stretch touches only one of its levels. The level is
// then a real extreme of what the position met, and the stretch's other extreme is a bound.
INLINE bool settle(Pass* p, Stretch stretch, int4 levels) {
  if (p->state.book.positions > 1 || p->launch.wants_sharpe || p->launch.deal_slots > 0) return false;
  const Position position = p->state.book.oldest;
  const int4 touched = stretch.extremes >= levels;
  const bool fell = (touched.x | touched.z) != 0, rose = (touched.y | touched.w) != 0;
  if (fell && rose) return false;
  const bool stopped = fell == (position.side > 0);
  stretch.extremes = min(stretch.extremes, levels);
  stretch.worst_is_real = stopped;
  stretch.best_is_real = !stopped;
  if (!absorb(p, stretch)) return false;
  const Quote any_point = {0};
  close_position(p, 0, position.steps, stopped ? position.stop : position.target, any_point,
                 stopped ? REASON_STOP : REASON_TARGET, 0);
  return true;
}

// Brings the account to the open of bar `to`, or to a stop-out before it.
INLINE void advance(Pass* p, int to) {
  PassState* state = &p->state;
  int walk_until = p->launch.extreme_levels > 0 ? 0 : to;
  while (state->walked < to && state->book.positions > 0 && state->ending == ENDING_NONE) {
    if (state->walked >= walk_until) {
      const int limit = min(to, state->walked + (1 << p->launch.extreme_levels));
      const int4 levels = nearest_levels(p);
      Stretch stretch = whole_stretch(p, state->walked, limit);
      if (touches(stretch.extremes, levels)) {
        // A GPU's warp searches anyway if one of its passes must, so there this only adds work.
        if (IS_CPU && settle(p, stretch, levels)) break;
        stretch = calm_stretch(p, state->walked, limit, levels);
      }
      if (stretch.end > state->walked && absorb(p, stretch)) {
        if (UNLIKELY(p->launch.wants_sharpe)) sample_closes(p, state->walked, stretch.end);
        state->walked = stretch.end;
      }
      if (state->walked == limit) continue;
      walk_until = stretch.end;
    }
    walk_span(p);
  }
  if (state->walked == to || state->ending != ENDING_NONE) return;
  sample_equity(p, state->ledger.balance);
  if (UNLIKELY(p->launch.wants_sharpe)) sample_return(p, state->ledger.balance);
  state->walked = to;
}
