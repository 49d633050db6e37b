// The change rates of readings of the market: how soon each may give another value, as WakeReason bits.
//
// The scout and the passes gather these bits for all that a tick reads. For example, iClose at shift 1 changes only
// when a bar opens (WAKE_ON_BAR), and at shift 0 it may change at any tick (WAKE_ON_TICK). The functions here are for
// the rates that depend on a reading's arguments; the compiler knows the rest.
#pragma once

#include "kernels/market/charts.cl"
#include "kernels/market/custom.cl"
#include "kernels/market/series.cl"
#include "kernels/pass/pass.cl"

// The rate of a frame's closed bars.
INLINE ulong change_rate_of_frame(const Pass* p, int frame) {
  return ON_CHART_BARS || is_chart(frame) || p->frames[frame].opens_with_chart != 0 ? WAKE_ON_BAR : WAKE_ON_TICK;
}

INLINE ulong change_rate_of_bar(const Pass* p, int frame, int bar) {
  return bar == newest_bar(p, frame) ? WAKE_ON_TICK : 0;
}

INLINE ulong change_rate_of_shift(const Pass* p, int frame, int shift) {
  return shift == 0 ? WAKE_ON_TICK : change_rate_of_frame(p, frame);
}

// This looks ahead in the recording, but only to say how soon the cell must be read again. A memo lasts for a whole
// bar, so a change earlier in the bar counts too.
INLINE ulong change_rate_of_cell(const Pass* p, long recording, int cell) {
  if (ON_CHART_BARS) return WAKE_ON_TICK;
  const int opened = p->bar > 0 ? p->closes[p->bar - 1] + 1 : 0;
  return next_change(p->tables + recording, cell, opened) <= p->closes[p->bar] ? WAKE_ON_TICK : WAKE_ON_BAR;
}

// Whether a buffer's value at that bar comes from the newest one, once its shift is allowed for.
INLINE bool is_newest_value(const Pass* p, int handle, int buffer, int frame, int bar) {
  return (long)bar - series_of(p, handle)->shifts[min((uint)buffer, MOST_BUFFERS - 1U)] == newest_bar(p, frame);
}

BULKY ulong change_rate_of_value(const Pass* p, int handle, int buffer, int frame, int bar) {
  return is_newest_value(p, handle, buffer, frame, bar) ? WAKE_ON_TICK : change_rate_of_frame(p, frame);
}
