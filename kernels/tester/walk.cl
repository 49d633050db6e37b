// The plain way from one tick to the next: every point, by the tester's rules.
// Span k is the four points after bar k's open: its two extremes, its close, and the next bar's open.

INLINE bool is_stopped_out(const Pass* p, long equity) {
  return 100 * equity <= p->launch.terms.stop_out_level * p->state.book.margin;
}

INLINE void trigger_levels(Pass* p, Quote quote) {
  for (int i = 0; i < p->state.book.positions;) {
    const Position position = position_at(p, i);
    const int price = closing_price(position.side, quote);
    const bool stopped = position.stop != 0 && (price - position.stop) * position.side <= 0;
    const bool reached = position.target != 0 && (price - position.target) * position.side >= 0;
    if (stopped || reached) {
      close_position(p, i, position.steps, stopped ? position.stop : position.target, quote,
                     stopped ? REASON_STOP : REASON_TARGET, 0);
    } else {
      ++i;
    }
  }
}

// Leaves the pass at the point of a stop-out, if there is one.
INLINE void walk_span(Pass* p) {
  const int bar = p->state.walked;
  const int points = bar + 1 < p->launch.bars ? 4 : 3;
  p->work += p->state.book.positions;
#pragma unroll 1
  for (int point = 1; point <= points; ++point) {
    const Quote quote = quote_at(p, bar + point / 4, point % 4);
    trigger_levels(p, quote);
    const long equity = equity_at(p, quote);
    sample_equity(p, equity);
    if (p->state.book.positions == 0 && !p->launch.wants_sharpe) break;
    if (UNLIKELY(p->state.book.positions > 0 && is_stopped_out(p, equity))) {
      p->last_point = quote.point;
      p->state.ending = ENDING_STOP_OUT;
      p->state.walked = quote.bar;
      return;
    }
    if (UNLIKELY(p->launch.wants_sharpe) && point == 3) sample_return(p, equity);
  }
  p->state.walked = bar + 1;
}
