// The twin of RsiTrail.mq5.
#ifndef __OPENCL_VERSION__
#pragma once
#include "twins/common.h"
#endif

enum { LEVERAGE = 100, MOST_VOLUME = 50000 };

// A pass's inputs. The periods are rows of the table of indicators.
typedef struct {
  double level, trail;
  int rsi_row, atr_row;
} Inputs;

// The volume is negative for a short position, and 0 for none.
typedef struct {
  Score score;
  int peak, volume, entry, stop;
} Trader;

static inline int closing_price(const Trader* t, int bid, int spread) { return t->volume > 0 ? bid : bid + spread; }

static inline void close_at(Trader* t, int price) {
  book_trade(&t->score, (price - t->entry) * t->volume);
  t->volume = 0;
}

static inline void meet_price(Trader* t, int bid, int spread) {
  if (t->volume == 0) return;
  const int price = closing_price(t, bid, spread);
  if (t->volume > 0 ? price <= t->stop : price >= t->stop) close_at(t, t->stop);
  note_equity(&t->score, &t->peak, t->score.balance + (price - t->entry) * t->volume);
}

// Rounds as NormalizeDouble does.
static inline int stop_from(int price, double points) { return (int)(price + points + 0.5000001); }

static inline void trail_stop(Trader* t, Bar bar, double points) {
  if (t->volume > 0) {
    t->stop = greater_of(t->stop, stop_from(bar.open, -points));
  } else {
    const int stop = stop_from(bar.open + bar.spread, points);
    t->stop = stop < t->stop ? stop : t->stop;
  }
}

// The volume is worked out in the EA's own order, since it may land exactly on a step.
static inline void enter(Trader* t, Bar bar, bool buys, double distance) {
  const double steps = t->score.balance / 100.0 * 0.5 / 100 / (distance / 1e-5) / 0.01;
  if (!(steps < MOST_VOLUME + 1)) return;
  const int volume = greater_of((int)steps, 1), ask = bar.open + bar.spread;
  t->entry = buys ? ask : bar.open;
  if (((long)volume * t->entry + LEVERAGE / 2) / LEVERAGE > t->score.balance) return;
  t->volume = buys ? volume : -volume;
  t->stop = buys ? stop_from(bar.open, -distance * 1e5) : stop_from(ask, distance * 1e5);
}

static inline Score score_pass(GLOBAL const Bar* bars, int first, int count, GLOBAL const double* table, Inputs in) {
  GLOBAL const double* rsi = table + (long)in.rsi_row * count;
  GLOBAL const double* atr = table + (long)in.atr_row * count;
  const double ceiling = 100 - in.level, points_per_atr = in.trail * 1e5;
  Trader t = {{DEPOSIT, 0, 0, 0}, DEPOSIT, 0, 0, 0};
  for (int now = first; now < count; ++now) {
    const Bar bar = bars[now];
    meet_price(&t, bar.open, bar.spread);
    if (t.volume != 0) {
      trail_stop(&t, bar, points_per_atr * atr[now - 1]);
    } else {
      const double older = rsi[now - 2], newer = rsi[now - 1];
      const bool buys = older < in.level && newer >= in.level;
      if (!buys && !(older > ceiling && newer <= ceiling)) continue;
      enter(&t, bar, buys, in.trail * atr[now - 1]);
    }
    meet_price(&t, bar.earlier_extreme, bar.spread);
    meet_price(&t, bar.later_extreme, bar.spread);
    meet_price(&t, bar.close, bar.spread);
  }
  if (t.volume != 0) close_at(&t, closing_price(&t, bars[count - 1].close, bars[count - 1].spread));
  return t.score;
}
