// The twin of styles/Grid.mq5. It keeps the sum of the entry prices, and so never loops to find the profit.
#ifndef __OPENCL_VERSION__
#pragma once
#include "twins/common.h"
#endif

enum { VOLUME = 10, MOST_POSITIONS = 8 };

typedef struct {
  int lookback, step, take, loss;
} Inputs;

// `side` is 1 for a long basket and -1 for a short one.
typedef struct {
  Score score;
  int peak, side, count, sum_of_entries;
} Basket;

static inline int closing_price(const Basket* b, int bid, int spread) { return b->side > 0 ? bid : bid + spread; }
static inline int profit_at(const Basket* b, int price) {
  return (price * b->count - b->sum_of_entries) * b->side * VOLUME;
}

static inline void meet_price(Basket* b, int bid, int spread) {
  note_equity(&b->score, &b->peak, b->score.balance + profit_at(b, closing_price(b, bid, spread)));
}

static inline void close_all(Basket* b, const int* entries, int price) {
  for (int i = 0; i < b->count; ++i) book_trade(&b->score, (price - entries[i]) * b->side * VOLUME);
  b->count = b->sum_of_entries = 0;
}

static inline Score score_pass(GLOBAL const Bar* bars, int first, int count, GLOBAL const double* table, Inputs in) {
  (void)table;
  Basket b = {{DEPOSIT, 0, 0, 0}, DEPOSIT, 1, 0, 0};
  int entries[MOST_POSITIONS], last = 0;
  for (int now = first; now < count; ++now) {
    const Bar bar = bars[now];
    meet_price(&b, bar.open, bar.spread);
    if (b.count == 0) b.side = bars[now - 1].close > bars[now - in.lookback].close ? 1 : -1;
    const int price = closing_price(&b, bar.open, bar.spread), profit = profit_at(&b, price);
    const int entry = b.side > 0 ? bar.open + bar.spread : bar.open;
    if (profit >= in.take || profit <= -in.loss) {
      close_all(&b, entries, price);
      continue;
    }
    if (b.count == 0 || (b.count < MOST_POSITIONS && (last - entry) * b.side >= in.step)) {
      entries[b.count++] = last = entry;
      b.sum_of_entries += entry;
    }
    meet_price(&b, bar.earlier_extreme, bar.spread);
    meet_price(&b, bar.later_extreme, bar.spread);
    meet_price(&b, bar.close, bar.spread);
  }
  close_all(&b, entries, closing_price(&b, bars[count - 1].close, bars[count - 1].spread));
  return b.score;
}
