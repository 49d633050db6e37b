// The twin of styles/Channel.mq5. Its table has each channel's high and low.
#ifndef __OPENCL_VERSION__
#pragma once
#include "twins/common.h"
#endif

enum { VOLUME = 10 };

typedef struct {
  int row, buffer, stop, take;
} Inputs;

// `side` is 1 for a buy, -1 for a sell and 0 for neither. `entry` is the price of the order, and then of its position.
typedef struct {
  Score score;
  int peak, side, entry;
  bool is_filled;
} Trader;

static inline int gain_at(const Trader* t, int bid, int spread) {
  return t->side > 0 ? bid - t->entry : t->entry - bid - spread;
}

// A position is first tested at the price after the one that fills it.
static inline void meet_price(Trader* t, int bid, int spread, Inputs in) {
  if (t->side == 0) return;
  const int gain = gain_at(t, bid, spread);
  if (!t->is_filled) {
    t->is_filled = gain + spread >= 0;
    if (!t->is_filled) return;
  } else if (gain <= -in.stop || gain >= in.take) {
    book_trade(&t->score, (gain > 0 ? in.take : -in.stop) * VOLUME);
    t->side = 0;
    t->is_filled = false;
  }
  note_equity(&t->score, &t->peak, t->score.balance + (t->is_filled ? gain * VOLUME : 0));
}

static inline Score score_pass(GLOBAL const Bar* bars, int first, int count, GLOBAL const double* table, Inputs in) {
  GLOBAL const double* channel = table + 2L * in.row * count;
  Trader t = {{DEPOSIT, 0, 0, 0}, DEPOSIT, 0, 0, false};
  for (int now = first; now < count; ++now) {
    const Bar bar = bars[now];
    meet_price(&t, bar.open, bar.spread, in);
    if (!t.is_filled) {
      const int high = (int)channel[2L * now], low = (int)channel[2L * now + 1];
      t.side = 2 * bar.open > high + low ? 1 : -1;
      t.entry = t.side > 0 ? high + in.buffer : low - in.buffer;
      if (gain_at(&t, bar.open, bar.spread) + bar.spread >= 0) t.side = 0;
    }
    meet_price(&t, bar.earlier_extreme, bar.spread, in);
    meet_price(&t, bar.later_extreme, bar.spread, in);
    meet_price(&t, bar.close, bar.spread, in);
  }
  if (t.is_filled) book_trade(&t.score, gain_at(&t, bars[count - 1].close, bars[count - 1].spread) * VOLUME);
  return t.score;
}
