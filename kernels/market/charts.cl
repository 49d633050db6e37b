// The bars of each symbol and timeframe as an EA may see them. They are numbered from the oldest, and callers keep
// within `newest_bar`.
#pragma once

#include "kernels/market/generated_ticks.h"
#include "kernels/market/quotes.cl"
#include "kernels/pass/pass.cl"

// The frame of a timeframe other than the chart's; -1 if it cannot be built. While the host is being asked for it the
// chart's timeframe stands in, and the pass will start again.
INLINE int find_frame(Pass* p, int symbol, int timeframe) {
  const int slot = frame_slot(timeframe), frame = symbol * FRAME_SLOTS + slot;
  const int state = slot == 0 ? FRAME_IMPOSSIBLE : p->frames[frame].state;
  if (!UNLIKELY(state != FRAME_READY)) return frame;
  if (state == FRAME_IMPOSSIBLE) return -1;
  if (!is_speculating(p)) p->signals->wanted_frame = frame;
  p->state.awaits_series = 1;
  return frame - slot;
}

INLINE int frame_symbol(int frame) { return MANY_SYMBOLS ? frame / FRAME_SLOTS : 0; }
INLINE double frame_scale(const Pass* p, int frame) { return TERMS_OF(frame_symbol(frame)).points_per_unit; }
INLINE double frame_price(const Pass* p, int frame, int points) { return to_price(p, frame_symbol(frame), points); }

// Whether the frame is the chart's, whose bars and links come first in their buffers. A frame is linked if its bars are
// not the path's.
INLINE bool is_chart(int frame) { return !MANY_FRAMES || (!MANY_SYMBOLS && frame == 0); }
INLINE bool is_linked(int frame) { return !ON_CHART_BARS || !is_chart(frame); }
INLINE long bar_row(const Pass* p, int frame, int bar) { return (is_chart(frame) ? 0L : p->frames[frame].first) + bar; }

// The frame's link for one of its symbol's own bars of the path.
INLINE __global const Link* link_of(const Pass* p, int frame, int bar) {
  return &p->links[(is_chart(frame) ? 0L : p->frames[frame].links) + bar];
}

INLINE int newest_bar(const Pass* p, int frame) {
  return is_chart(frame) ? p->bar : link_of(p, frame, symbol_spot(p, frame_symbol(frame)).bar)->bar;
}

// The symbol's own bar in which its next point lies, or -1 if it has no more. Only real ticks can pause within a bar.
INLINE int next_own_bar(const Pass* p, int symbol) {
  const Spot spot = symbol_spot(p, symbol);
  if (!ON_TICKS) return MANY_SYMBOLS && spot.bar + 1 == p->symbols[symbol].bars ? -1 : spot.bar + 1;
  return MANY_SYMBOLS && newest_tick(p, symbol) + 1 == p->symbols[symbol].ticks ? -1 : p->ticks[spot.index + 1].bar;
}

BULKY bool ends_linked_bar(const Pass* p, int frame) {
  if (p->now + 1 == p->launch.path.points) {
    const long row = bar_row(p, frame, newest_bar(p, frame));
    return p->times[row] + p->bars[row].seconds <= p->launch.path.cut_time;
  }
  const int next = next_own_bar(p, frame_symbol(frame));
  return next < 0 || link_of(p, frame, next)->bar != newest_bar(p, frame);
}

INLINE bool has_newest_closed(const Pass* p, int frame) {
  return p->complete && (!is_linked(frame) || ends_linked_bar(p, frame));
}

INLINE bool is_forming(const Pass* p, int frame, int bar) {
  return bar == newest_bar(p, frame) && !has_newest_closed(p, frame);
}

typedef struct {
  int high, low, close, ticks;
} Formed;

// Pure, so that a driver drops it where only the count of ticks is used.
NOINLINE __attribute__((pure)) int2 generated_so_far(__global const Bar* bar, __global const Pace* pace, int index) {
  if (index == 0) return (int2)(bar->open);
  const BidRange range = with_bid(generated_range(skeleton_of(*bar, *pace), 1, index), bar->open);
  return (int2)(range.low, range.high);
}

// What the points so far have made of one of the path's bars.
INLINE Formed formed_at(const Pass* p, Spot spot) {
  const int close = quote_of(p, spot).bid;
  if (ON_TICKS) {
    __global const Tick* tick = &p->ticks[spot.index];
    return (Formed){tick->high, tick->low, close, tick->count_and_flags >> 8};
  }
  __global const Bar* bar = &p->bars[spot.row];
  if (GENERATES_TICKS) {
    const int2 range = generated_so_far(bar, &p->paces[spot.row], spot.index);
    return (Formed){range.y, range.x, close, spot.index + 1};
  }
  const int one = spot.index == 0 ? bar->open : bar->first, other = spot.index < 2 ? bar->open : bar->second;
  if (!is_thin(p, spot.row)) return (Formed){max(one, other), min(one, other), close, spot.index + 1};
  return (Formed){max(max(one, other), bar->open), min(min(one, other), bar->open), close,
                  min(spot.index + 1, p->paces[spot.row].ticks)};
}

// What the points up to that one have made of the frame's bar in which it lies.
INLINE Formed formed_by(const Pass* p, int frame, Spot spot) {
  const Formed formed = formed_at(p, spot);
  if (!is_linked(frame)) return formed;
  __global const Link* before = link_of(p, frame, spot.bar);
  return (Formed){max(formed.high, before->high), min(formed.low, before->low), formed.close,
                  formed.ticks + before->ticks};
}

INLINE Formed formed_so_far(const Pass* p, int frame) {
  return formed_by(p, frame, symbol_spot(p, frame_symbol(frame)));
}
BULKY Formed formed_of(const Pass* p, int frame) { return formed_so_far(p, frame); }

INLINE __global const Bar* stored_bar(const Pass* p, int frame, int bar) { return &p->bars[bar_row(p, frame, bar)]; }

INLINE long bar_time(const Pass* p, int frame, int bar) { return p->times[bar_row(p, frame, bar)]; }
INLINE int bar_seconds(const Pass* p, int frame, int bar) { return stored_bar(p, frame, bar)->seconds; }
INLINE double bar_open(const Pass* p, int frame, int bar) {
  return frame_price(p, frame, stored_bar(p, frame, bar)->open);
}

INLINE double bar_high(const Pass* p, int frame, int bar) {
  __global const Bar* stored = stored_bar(p, frame, bar);
  return frame_price(p, frame,
                     is_forming(p, frame, bar) ? formed_of(p, frame).high : max(stored->first, stored->second));
}

INLINE double bar_low(const Pass* p, int frame, int bar) {
  __global const Bar* stored = stored_bar(p, frame, bar);
  return frame_price(p, frame,
                     is_forming(p, frame, bar) ? formed_of(p, frame).low : min(stored->first, stored->second));
}

INLINE double bar_close(const Pass* p, int frame, int bar) {
  return frame_price(
      p, frame,
      is_forming(p, frame, bar) ? symbol_quote(p, frame_symbol(frame)).bid : stored_bar(p, frame, bar)->close);
}

INLINE int bar_spread(const Pass* p, int frame, int bar) {
  return is_forming(p, frame, bar) ? current_spread(p, frame_symbol(frame)) : stored_bar(p, frame, bar)->spread;
}

INLINE long bar_tick_volume(const Pass* p, int frame, int bar) {
  return is_forming(p, frame, bar) ? formed_of(p, frame).ticks : p->volumes[bar_row(p, frame, bar)].ticks;
}

INLINE long bar_real_volume(const Pass* p, int frame, int bar) {
  return is_forming(p, frame, bar) ? 0 : p->volumes[bar_row(p, frame, bar)].real;
}

// The newest bar that opened at or before `time`, or -1. The search widens from the newest, since the answer is mostly
// near.
BULKY int bar_at(const Pass* p, int frame, long time) {
  int before = newest_bar(p, frame), after = before + 1;
  NO_UNROLL
  for (int reach = 1; before >= 0 && bar_time(p, frame, before) > time; reach *= 2) {
    after = before;
    before = max(before - reach, -1);
  }
  while (after - before > 1) {
    const int middle = before + (after - before) / 2;
    if (bar_time(p, frame, middle) <= time) {
      before = middle;
    } else {
      after = middle;
    }
  }
  return before;
}
