// Fails a pass that would leave the range in which money, volumes and tickets are exact; layout.h has the limits.
//
// Nothing is checked at a tick. When a position opens, the open positions are held against the worst that the path's
// prices could do to them, so until the next one opens their profit is exact and no sum can overflow. The ledger's
// totals only grow, so they can wait for the end. Deals and swaps are the same with any shortcut, and so is the
// failure.
#pragma once

#include "kernels/broker/account.cl"
#include "kernels/broker/terms.cl"
#include "kernels/pass/pass.cl"

// Fails the pass. A running handler returns at once, and the broker stops within its span. Only the first cause is
// reported.
INLINE void leave_range(Pass* p, int cause) {
  if (has_stopped(p)) return;
  const long most_money = (long)to_money(p, MOST_CENTS);
  fail(p, PASS_OUT_OF_RANGE, NO_SITE, cause == TOO_MUCH_MONEY ? most_money : cause);
  p->state.ending = ENDING_OUT_OF_RANGE;
}

INLINE void check_cents(Pass* p, long cents) {
  if (UNLIKELY(cents > MOST_CENTS)) leave_range(p, TOO_MUCH_MONEY);
}

INLINE void check_steps(Pass* p, long steps) {
  if (UNLIKELY(steps >= MOST_STEPS)) leave_range(p, TOO_MUCH_VOLUME);
}

INLINE void check_tickets(Pass* p) {
  if (UNLIKELY(p->state.book.last_order > MOST_ORDERS)) leave_range(p, TOO_MANY_ORDERS);
}

// After an order has opened a position or changed one.
INLINE void check_exposure(Pass* p) {
  const Book book = p->state.book;
  check_cents(p, p->state.ledger.gross_profit);
  check_tickets(p);
  if (!UNLIKELY(positions_total(p) > 1 || book.oldest.steps > TERMS_OF(book.oldest.symbol).safe_steps)) return;
  long steps = 0;
  double at_stake = 0;
  NO_UNROLL
  for (int i = 0; i < positions_total(p); ++i) {
    const Position position = position_at(p, i);
    steps += position.steps;
    at_stake += position.steps * TERMS_OF(position.symbol).widest_swing;
  }
  check_steps(p, steps);
  if (UNLIKELY(!(at_stake <= MOST_CENTS))) leave_range(p, TOO_MUCH_MONEY);
}

// Called once every position has closed. The balance and the equity are bounded by these totals, so they need no check
// of their own.
INLINE void check_totals(Pass* p) {
  const Ledger ledger = p->state.ledger;
  check_cents(p, max(max(ledger.peak, ledger.drawdown), max(ledger.gross_profit, lost_cents(p))));
}
