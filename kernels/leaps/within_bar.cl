// Leaps within one bar of generated ticks, for the bars that no leap on the sparse table can cross whole.
//
// The bar's anchors show which leg first reaches a level, and a division finds the tick. For example, a stop that the
// 180th of 300 ticks touches costs one leap over 179 ticks, and one point of the walk.
#pragma once

#include "kernels/broker/walk.cl"
#include "kernels/leaps/leap.cl"
#include "kernels/market/generated_ticks.h"
#include "kernels/market/path.cl"
#include "kernels/pass/pass.cl"

// Some Bids of a bar, and the Asks that go with them, as in the sparse table.
INLINE int4 extremes_in_bar(Bar bar, BidRange bids) {
  return (int4)(-bids.low, bids.high, -bids.low - bar.spread, bids.high + bar.spread);
}

// The index of the leg's first tick that is at least so many grains along it.
INLINE int first_tick_reaching(Leg leg, int grain, long grains) {
  const long length = grains_between(leg.from, leg.to, grain);
  const long on_line = (grains * leg.ticks + length - 1) / length;
  const long by_zigzag = ((grains - 1) * leg.ticks + length - 1) / length | 1;
  return leg.start + (int)(length < leg.ticks ? min(on_line, by_zigzag) : on_line);
}

// How far to try to leap from the tick of index `from`: up to the tick before the first whose Bid is `low` or `high`.
// It may answer too far if a level has been passed already, so the caller tests the leap.
INLINE int last_clear_tick(Skeleton skeleton, int from, long low, long high) {
  NO_UNROLL
  for (int number = leg_number(skeleton, from + 1); number < skeleton.legs; ++number) {
    const int end = anchor_of(skeleton, number + 1);
    if (end > low && end < high) continue;
    const Leg leg = leg_of(skeleton, number);
    const long points = end <= low ? leg.from - low : high - leg.from;
    if (points <= 0) return from;
    return max(first_tick_reaching(leg, skeleton.grain, (points + skeleton.grain - 1) / skeleton.grain) - 1, from);
  }
  return INT_MAX;
}

// Leaps as far as it can towards the point `to`, but not out of the bar. It halves the leap while the order of the
// prices matters, and may not move at all.
INLINE void leap_within_bar(Pass* p, int to) {
  const int walked = p->state.walked;
  const Spot spot = spot_at(p, walked);
  const Bar bar = p->bars[spot.row];
  const Pace pace = p->paces[spot.row];
  if (spot.index + 1 == pace.ticks) return;

  const Skeleton skeleton = skeleton_of(bar, pace);
  const int4 levels = nearest_levels(p);
  const long low = max(-(long)levels.x, -(long)levels.z - bar.spread);
  const long high = min((long)levels.y, (long)levels.w - bar.spread);
  const int last = min(last_clear_tick(skeleton, spot.index, low, high), pace.ticks - 1);
  NO_UNROLL
  for (int ticks = last_quiet_point(p, min(to, pace.first_point + last)) - walked; ticks > 0; ticks /= 2) {
    const int4 extremes = extremes_in_bar(bar, generated_range(skeleton, spot.index + 1, spot.index + ticks));
    if (touches(extremes, levels) || !absorb_stretch(p, extremes)) continue;
    if (UNLIKELY(p->launch.wants_sharpe)) sample_returns(p, walked, walked + ticks);
    p->state.walked += ticks;
    return;
  }
}
