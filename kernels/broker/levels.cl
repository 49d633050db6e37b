// The extremes of some prices, and the levels that they may reach, each as one vector.
//
// Extremes are (-lowest Bid, highest Bid, -lowest Ask, highest Ask). With the lows negated, one `max` joins two
// stretches, one `min` gives the nearest of two sets of levels, and one comparison tests all four kinds of level.
#pragma once

#include "kernels/market/path.cl"

#define NO_EXTREMES ((int4)(INT_MIN))

INLINE int4 extremes_of(Quote quote) { return (int4)(-quote.bid, quote.bid, -quote.ask, quote.ask); }

// Whether the extremes reach any of the levels. It avoids `any`, which PoCL compiles to a branch for each half.
INLINE bool touches(int4 extremes, int4 levels) {
  const long2 clear = as_long2(extremes < levels);
  return (clear.x & clear.y) != -1;
}

// A position's stop and target. INT_MAX is a level that is never reached.
INLINE int4 levels_of(Position position) {
  const int below = position.side > 0 ? position.stop : position.target;
  const int above = position.side > 0 ? position.target : position.stop;
  const int floor = below != 0 ? -below : INT_MAX, ceiling = above != 0 ? above : INT_MAX;
  return position.side > 0 ? (int4)(floor, ceiling, INT_MAX, INT_MAX) : (int4)(INT_MAX, INT_MAX, floor, ceiling);
}
