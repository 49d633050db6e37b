// The look-ahead window of an interval test, and the interval that each reading takes within it.
//
// The window runs from the present tick to a later one, and in it only the prices and the clock move. The sparse table
// gives its extremes. For example, if the Bid stays between 1.1010 and 1.1030, a lot bought at 1.1000 has a profit
// between 100 and 300. kernels/shortcuts/interval_skip.cl uses these intervals.
#pragma once

#include "kernels/broker/account.cl"
#include "kernels/broker/clock.cl"
#include "kernels/broker/terms.cl"
#include "kernels/broker/walk.cl"
#include "kernels/expert/change_rate.cl"
#include "kernels/leaps/leap.cl"
#include "kernels/leaps/within_bar.cl"
#include "kernels/market/charts.cl"
#include "kernels/market/quotes.cl"
#include "kernels/pass/pass.cl"
#include "kernels/runtime/interval.cl"

INLINE long2 worth_range(const Pass* p, Position position) {
  return (long2)(worst_profit(p, position, p->window.extremes), best_profit(p, position, p->window.extremes));
}

BULKY long2 equity_range(const Pass* p) {
  const int4 extremes = p->window.extremes;
  long2 equity = p->state.ledger.balance;
  if (positions_total(p) > 0) equity += worth_range(p, p->state.book.oldest);
  if (UNLIKELY(positions_total(p) > 1))
    equity +=
        (long2)(later_worth(p, (Quote){-extremes.x, extremes.w}), later_worth(p, (Quote){extremes.y, -extremes.z}));
  return equity;
}

INLINE bool is_window_solvent(const Pass* p) {
  return positions_total(p) == 0 || !is_stopped_out(p, equity_range(p).x);
}

// Whether the window's prices leave the account as it is.
INLINE bool is_window_clear(const Pass* p) {
  return !is_exposed(p) || (!touches(p->window.extremes, nearest_levels(p)) && is_window_solvent(p));
}

// Sets the window to the present tick alone, which the account need not have reached. Returns false if the timer or
// anything that could change the account comes by then.
INLINE bool look_at_tick(Pass* p) {
  p->window.extremes = extremes_of(current_quote(p));
  p->window.last = p->now;
  if (is_timer_due(p, p->now) || last_quiet_point(p, p->now) < p->now) return false;
  return is_window_clear(p);
}

// The last point up to `to` that comes before the timer.
INLINE int last_untimed_point(const Pass* p, int to) {
  return is_timer_due(p, to) ? point_at(p, p->state.timer - 1, p->now, to) : to;
}

// Sets the window to the present tick and up to `ticks` more of the same bar of generated ticks. Returns false as
// `look_ahead` does.
INLINE bool look_within_bar(Pass* p, int ticks) {
  const Spot spot = spot_at(p, p->now);
  const int limit = min(p->now + min(ticks, p->here.ticks - 1 - spot.index), p->launch.path.horizon);
  p->window.last = last_quiet_point(p, last_untimed_point(p, limit));
  if (p->window.last <= p->now) return false;
  const Bar bar = p->bars[spot.row];
  const BidRange later =
      generated_range(skeleton_of(bar, p->paces[spot.row]), spot.index + 1, spot.index + p->window.last - p->now);
  p->window.extremes = extremes_in_bar(bar, with_bid(later, current_quote(p).bid));
  return is_window_clear(p);
}

// Sets the window to cover up to `spans` spans. It stays within the chart's bar, and stops short of the timer and of
// anything that could change the account. Returns false if that leaves no more than the present tick.
INLINE bool look_ahead(Pass* p, int spans) {
  const int close = p->closes[p->bar], from = span_of(p, p->now);
  const int limit = min(span_start(p, min(from + spans, span_of(p, close - 1) + 1)), p->launch.path.horizon);
  const int to = leap_limit(p, from, last_untimed_point(p, limit));
  if (min(span_start(p, to), close) <= p->now) return false;

  const int4 present = extremes_of(current_quote(p));
  Stretch stretch = whole_stretch(p, from, to);
  if (is_exposed(p)) {
    const int4 levels = nearest_levels(p);
    if (touches(present, levels)) return false;
    if (touches(stretch.extremes, levels)) stretch = stretch_before_levels(p, from, to, levels);
  }
  p->window.extremes = max(stretch.extremes, present);
  p->window.last = min(span_start(p, stretch.end), close);
  return p->window.last > p->now && is_window_solvent(p);
}

// The last tick of the window that lies in the frame's newest bar.
BULKY int last_tick_in_bar(const Pass* p, int frame) {
  const int bar = newest_bar(p, frame);
  int last = p->now;
  for (int after = p->window.last + 1; after - last > 1;) {
    const int middle = last + (after - last) / 2;
    const bool is_within = link_of(p, frame, path_bar(p, middle))->bar == bar;
    last = is_within ? middle : last;
    after = is_within ? after : middle;
  }
  while (last > p->now && is_spare(p, last)) --last;
  return last;
}

// A window lies within one bar of the chart, but perhaps not within one of a finer timeframe. So a test that reads such
// a frame cuts the window short. The intervals that it has taken so far still hold, since they cover more. Returns
// false if what is left is not worth a test.
INLINE bool keeps_to_bar_of(Pass* p, int frame) {
  const int kFewestTicks = 4;
  if (change_rate_of_frame(p, frame) == WAKE_ON_BAR) return true;
  if (link_of(p, frame, path_bar(p, p->window.last))->bar == newest_bar(p, frame)) return true;
  p->window.last = last_tick_in_bar(p, frame);
  return p->window.last - p->now >= kFewestTicks;
}

// Each range_NAME below gives the interval of the reading NAME, and takes the same arguments.
INLINE Range price_range(const Pass* p, int low, int high) {
  return (Range)(to_price(p, 0, low), to_price(p, 0, high));
}

INLINE Range money_range(const Pass* p, long2 cents) { return (Range)(to_money(p, cents.x), to_money(p, cents.y)); }

INLINE Range range_current_bid(const Pass* p, int symbol) {
  return price_range(p, -p->window.extremes.x, p->window.extremes.y);
}

INLINE Range range_current_ask(const Pass* p, int symbol) {
  return price_range(p, -p->window.extremes.z, p->window.extremes.w);
}

BULKY Range range_current_spread(const Pass* p, int symbol) {
  int low = INT_MAX, high = INT_MIN;
  for (int point = p->now; point <= p->window.last;
       point = ON_TICKS ? point + 1 : span_start(p, span_of(p, point) + 1)) {
    const Quote quote = quote_at(p, point);
    low = min(low, quote.ask - quote.bid);
    high = max(high, quote.ask - quote.bid);
  }
  return (Range)(low, high);
}

// Each operand is either that price or a steady value. The margin is for the rounding of the two prices.
INLINE Range range_ask_less_bid(const Pass* p, Range ask, Range bid) {
  if (!is_known(ask) || !is_known(bid) || is_steady(ask) || is_steady(bid)) return range_subtract(ask, bid);
  const Range spread = range_current_spread(p, 0);
  const double margin = range_math_abs(hull(ask, bid)).y * 0x1p-48;
  return price_range(p, (int)spread.x, (int)spread.y) + (Range)(-margin, margin);
}

// The latest that the clock can show in the window.
INLINE long last_milliseconds(const Pass* p) {
#if SKIPS_TIMERS
  if (p->window.pause_end != 0) return p->window.pause_end;
#endif
  return milliseconds_at(p, p->window.last);
}

INLINE Range range_current_milliseconds(const Pass* p) {
  return (Range)(current_milliseconds(p), max(current_milliseconds(p), last_milliseconds(p)));
}

INLINE Range range_quote_milliseconds(const Pass* p, int symbol) {
  return (Range)(milliseconds_at(p, p->now), milliseconds_at(p, p->window.last));
}

INLINE Range range_quote_time(const Pass* p, int symbol) {
  return (Range)(seconds_at(p, p->now), seconds_at(p, p->window.last));
}

INLINE Range range_current_time(const Pass* p) {
  return (Range)(current_time(p),
                 max(current_time(p), SKIPS_TIMERS ? last_milliseconds(p) / 1000 : seconds_at(p, p->window.last)));
}

INLINE Range range_tick_value(const Pass* p, int symbol) {
  const Range value = range_of(TERMS_OF(symbol).tick_value);
  return TERMS_OF(symbol).divides_by_price ? range_divide(value, range_current_bid(p, symbol)) : value;
}

INLINE Range range_position_profit(const Pass* p, int index) {
  const Position position = position_at(p, index);
  return money_range(p, worth_range(p, position) - (PLAIN_TERMS ? 0 : position.swap));
}

INLINE Range range_account_equity(const Pass* p) { return money_range(p, equity_range(p)); }
INLINE Range range_account_profit(const Pass* p) { return money_range(p, equity_range(p) - p->state.ledger.balance); }

INLINE Range range_account_free_margin(const Pass* p) { return money_range(p, equity_range(p) - p->state.book.margin); }
