// The bars of each timeframe as an EA may see them. They are numbered from the oldest, and callers keep within
// `newest_bar`.

// The frame of a timeframe other than the chart's; -1 if it cannot be built. While the host is being asked for it the
// chart stands in, and the pass will start again.
INLINE int find_frame(Pass* p, int timeframe) {
  const int slot = frame_slot(timeframe), state = slot == 0 ? FRAME_IMPOSSIBLE : p->frames[slot].state;
  if (!UNLIKELY(state != FRAME_READY)) return slot;
  if (state == FRAME_IMPOSSIBLE) return -1;
  p->signals->wanted_frame = slot;
  p->state.awaits_series = 1;
  return 0;
}

INLINE bool is_chart(int frame) { return !MANY_FRAMES || frame == 0; }
INLINE bool is_linked(int frame) { return !ON_CHART_BARS || !is_chart(frame); }
INLINE long bar_row(const Pass* p, int frame, int bar) { return (is_chart(frame) ? 0L : p->frames[frame].first) + bar; }

INLINE __global const Link* link_at(const Pass* p, int frame, int point) {
  return &p->links[(is_chart(frame) ? 0L : p->frames[frame].links) + path_bar(p, point)];
}

INLINE int newest_bar(const Pass* p, int frame) { return is_chart(frame) ? p->bar : link_at(p, frame, p->now)->bar; }

INLINE bool has_newest_closed(const Pass* p, int frame) {
  if (!p->complete || !is_linked(frame)) return p->complete;
  if (p->now + 1 == p->launch.path.points) {
    const long row = bar_row(p, frame, newest_bar(p, frame));
    return p->times[row] + p->bars[row].seconds <= p->launch.path.cut_time;
  }
  return link_at(p, frame, p->now + 1)->bar != newest_bar(p, frame);
}

INLINE bool is_forming(const Pass* p, int frame, int bar) {
  return bar == newest_bar(p, frame) && !has_newest_closed(p, frame);
}

typedef struct {
  int high, low, ticks;
} Formed;

// What the points so far have made of a frame's newest bar.
INLINE Formed formed_of(const Pass* p, int frame) {
  Formed formed;
  if (ON_TICKS) {
    __global const Tick* tick = tick_at(p, p->now);
    formed = (Formed){tick->high, tick->low, tick->count_and_flags >> 8};
  } else {
    __global const Bar* bar = &p->bars[path_row(p, p->now)];
    const int third = p->now & 3;
    const int one = third == 0 ? bar->open : bar->first, other = third < 2 ? bar->open : bar->second;
    formed = (Formed){max(one, other), min(one, other), third + 1};
  }
  if (!is_linked(frame)) return formed;
  __global const Link* before = link_at(p, frame, p->now);
  return (Formed){max(formed.high, before->high), min(formed.low, before->low), formed.ticks + before->ticks};
}

INLINE __global const Bar* stored_bar(const Pass* p, int frame, int bar) { return &p->bars[bar_row(p, frame, bar)]; }

INLINE long bar_time(const Pass* p, int frame, int bar) { return p->times[bar_row(p, frame, bar)]; }
INLINE int bar_seconds(const Pass* p, int frame, int bar) { return stored_bar(p, frame, bar)->seconds; }
INLINE double bar_open(const Pass* p, int frame, int bar) { return to_price(p, stored_bar(p, frame, bar)->open); }

INLINE double bar_high(const Pass* p, int frame, int bar) {
  __global const Bar* stored = stored_bar(p, frame, bar);
  return to_price(p, is_forming(p, frame, bar) ? formed_of(p, frame).high : max(stored->first, stored->second));
}

INLINE double bar_low(const Pass* p, int frame, int bar) {
  __global const Bar* stored = stored_bar(p, frame, bar);
  return to_price(p, is_forming(p, frame, bar) ? formed_of(p, frame).low : min(stored->first, stored->second));
}

INLINE double bar_close(const Pass* p, int frame, int bar) {
  return to_price(p, is_forming(p, frame, bar) ? current_quote(p).bid : stored_bar(p, frame, bar)->close);
}

INLINE int bar_spread(const Pass* p, int frame, int bar) {
  return is_forming(p, frame, bar) ? current_spread(p) : stored_bar(p, frame, bar)->spread;
}

INLINE long bar_tick_volume(const Pass* p, int frame, int bar) {
  return is_forming(p, frame, bar) ? formed_of(p, frame).ticks : p->volumes[bar_row(p, frame, bar)].ticks;
}

INLINE long bar_real_volume(const Pass* p, int frame, int bar) {
  return is_forming(p, frame, bar) ? 0 : p->volumes[bar_row(p, frame, bar)].real;
}

// The newest bar that opened at or before `time`, or -1.
INLINE int bar_at(const Pass* p, int frame, long time) {
  int before = -1, after = newest_bar(p, frame) + 1;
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
