// What every twin has. A twin is one pass of an EA, written by hand for EURUSD and a dollar account, in code that is
// both C++ and OpenCL C. Prices are in points, volumes in hundredths of a lot and money in cents, so a point on one of
// those earns a cent.
#ifdef __OPENCL_VERSION__
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL FP_CONTRACT OFF
#define GLOBAL __global
#else
#pragma once
#define GLOBAL
#endif

enum { DEPOSIT = 10000000 };

typedef struct {
  int open, earlier_extreme, later_extreme, close, spread;
} Bar;

typedef struct {
  int balance, gross_profit, drawdown, trades;
} Score;

static inline int greater_of(int a, int b) { return a > b ? a : b; }

static inline void book_trade(Score* score, int gain) {
  score->balance += gain;
  score->gross_profit += greater_of(gain, 0);
  score->trades += 1;
}

static inline void note_equity(Score* score, int* peak, int equity) {
  *peak = greater_of(*peak, equity);
  score->drawdown = greater_of(score->drawdown, *peak - equity);
}
