// The intervals that a forming bar, and the indicators' values on it, take within a look-ahead window.
//
// An average moves one way with the price, so its values at the window's lowest and highest Bid bound it. Some
// indicators need not, and their intervals are found by working out every value. That is done once for all
// passes: each bar of the chart is cut into eight parts, and a memo holds the extremes of each.
#pragma once

#include "kernels/expert/change_rate.cl"
#include "kernels/expert/look_ahead.cl"
#include "kernels/expert/memo.cl"
#include "kernels/market/custom.cl"
#include "kernels/market/series.cl"
#include "kernels/pass/votes.cl"

#if SKIPS_INTERVALS || SCOUT_SKIPS_INTERVALS
INLINE Range range_bar_close(const Pass* p, int frame, int bar) {
  return is_forming(p, frame, bar) ? range_current_bid(p, 0) : range_of(bar_close(p, frame, bar));
}

INLINE Range range_bar_high(const Pass* p, int frame, int bar) {
  const double high = bar_high(p, frame, bar);
  return (Range)(high, is_forming(p, frame, bar) ? fmax(high, range_current_bid(p, 0).y) : high);
}

INLINE Range range_bar_low(const Pass* p, int frame, int bar) {
  const double low = bar_low(p, frame, bar);
  return (Range)(is_forming(p, frame, bar) ? fmin(low, range_current_bid(p, 0).x) : low, low);
}

// A double holds a volume exactly only up to this.
INLINE Range volume_range(long low, long high) { return range_within((Range)(low, high), -0x1p52, 0x1p52); }

// A forming bar's tick volume never falls.
INLINE Range range_bar_tick_volume(const Pass* p, int frame, int bar) {
  const long volume = bar_tick_volume(p, frame, bar);
  return volume_range(volume,
                      is_forming(p, frame, bar) ? formed_by(p, frame, spot_at(p, p->window.last)).ticks : volume);
}

INLINE Range range_bar_real_volume(const Pass* p, int frame, int bar) {
  return volume_range(bar_real_volume(p, frame, bar), bar_real_volume(p, frame, bar));
}

INLINE Range range_bar_spread(const Pass* p, int frame, int bar) {
  return is_forming(p, frame, bar) ? range_current_spread(p, 0) : range_of(bar_spread(p, frame, bar));
}

// A GPU's launch could not pause within a part, so it does without the extremes of a longer one.
enum { PARTS_OF_BAR = 8, LONGEST_PART = IS_CPU ? INT_MAX : 1024 };

// The extremes of a forming value from one point to another, as a word of two floats that are rounded outwards.
INLINE ulong forming_extremes(Pass* p, int handle, int buffer, int frame, int first, int last) {
  const long opening = opening_plane(p, handle, buffer);
  double low = INFINITY, high = -INFINITY;
  for (int point = first; point <= last; ++point) {
    stand_at(p, point);
    const double value = newest_value(p, handle, buffer, frame, 0, opening);
    if (!(fabs(value) < 0x1p100)) return as_ulong((float2)(-INFINITY, INFINITY));
    low = fmin(low, value);
    high = fmax(high, value);
  }
  const double margin = fmax(fabs(low), fabs(high)) * 0x1p-22 + 0x1p-100;
  return as_ulong((float2)((float)(low - margin), (float)(high + margin)));
}

// The interval of a buffer's newest value, from the present point up to `last`. `p` is the pass that is kept aside.
NOINLINE Range forming_range(Pass* p, int handle, int buffer, int frame, int last) {
  const int now = p->now, first = p->bar > 0 ? p->closes[p->bar - 1] + 1 : 0, close = p->closes[p->bar];
  const int length = (close - first) / PARTS_OF_BAR + 1;
  const bool is_loaded = !ON_TICKS || (first >= p->launch.path.loaded_first && close <= p->launch.path.loaded_last);
  if (!may_use_memos(p) || !is_loaded || length > LONGEST_PART) return UNKNOWN;
  ulong keys[] = {0, (ulong)handle << 32 | (uint)buffer};
  const Record parts = record_for(p, (Memo){keys, 2, 2 + PARTS_OF_BAR}, p->bar, true);
  if (parts == 0) return UNKNOWN;

  float low = INFINITY, high = -INFINITY;
  for (int part = (now - first) / length, start = first + part * length; start <= last; ++part, start += length) {
    ulong word = parts[part];
    if (word == 0)
      parts[part] = word = forming_extremes(p, handle, buffer, frame, start, min(start + length - 1, close));
    low = as_float2(word).x < low ? as_float2(word).x : low;
    high = as_float2(word).y > high ? as_float2(word).y : high;
  }
  return bounded((Range)(low, high));
}

#define KIND(name) (1UL << INDICATOR_##name)

// The indicators whose forming value only rises with their source's, or only falls. The differences of averages do so
// only but for their rounding.
#define DIFFERENCES (KIND(DEMA) | KIND(MACD) | KIND(OSMA) | KIND(TEMA))
#define MONOTONIC_KINDS (DIFFERENCES | KIND(ALLIGATOR) | KIND(ENVELOPES) | KIND(MA) | KIND(MOMENTUM) | KIND(RSI))

INLINE bool is_among(SeriesKey key, ulong kinds) {
  return (INDICATOR_KINDS & kinds) != 0 && key.kind >= 0 && (kinds >> key.kind & 1) != 0;
}

// Each applied price rises with the bar's high, low and close. The ATR rises as the bar widens.
INLINE bool is_monotonic(SeriesKey key) {
  const bool is_on_price = key.source >= PRICE_CLOSE && key.source < PRICE_TRUE_RANGE;
  return (is_among(key, MONOTONIC_KINDS) && is_on_price) || is_among(key, KIND(ATR));
}

INLINE Range value_on(const Pass* p, int handle, int buffer, int frame, int high, int low, int close) {
  return range_of(stepped_value(p->series, p->tables, p->bars, p->volumes, handle - FIRST_HANDLE, buffer,
                                newest_bar(p, frame), (int4)(high, low, close, 0)));
}

// The values on the two most different bars that the window could form. The margin is far above the rounding at any
// price that a point can count.
INLINE Range monotonic_range(const Pass* p, int handle, int buffer, int frame) {
  const SeriesKey key = series_of(p, handle)->key;
  const Formed now = formed_so_far(p, frame);
  const int lowest = -p->window.extremes.x, highest = p->window.extremes.y;
  const int low = min(now.low, lowest), high = max(now.high, highest);
  const bool is_atr = is_among(key, KIND(ATR));
  const Range ends = hull(value_on(p, handle, buffer, frame, now.high, is_atr ? now.low : low, lowest),
                          value_on(p, handle, buffer, frame, high, is_atr ? low : now.low, highest));
  const double margin = TERMS_OF(0).point * 0x1p-12;
  return is_among(key, DIFFERENCES) && lowest < highest ? range_add(ends, (Range)(-margin, margin)) : ends;
}

// Replicas judge their ticks one each in less time than one of them would take to work the extremes out.
BULKY Range newest_value_range(const Pass* p, int handle, int buffer, int frame) {
  if (is_monotonic(series_of(p, handle)->key)) return monotonic_range(p, handle, buffer, frame);
  return HAS_MEMOS && !has_replicas(p) ? forming_range(step_aside(p), handle, buffer, frame, p->window.last) : UNKNOWN;
}

// Only a replica's window is ever so short.
INLINE bool is_one_tick(const Pass* p) { return has_replicas(p) && p->window.last == p->now; }

INLINE Range range_plane_value(Pass* p, int handle, int buffer, int frame, long closed, long opening, int shift) {
  if (!is_one_tick(p)) {
    if (!keeps_to_bar_of(p, frame)) return UNKNOWN;
    if (shift == 0) return newest_value_range(p, handle, buffer, frame);
  }
  return range_of(plane_value(p, handle, buffer, frame, closed, opening, shift));
}

BULKY Range range_series_value(Pass* p, int handle, int buffer, int frame, int bar) {
  if (!is_one_tick(p)) {
    if (!keeps_to_bar_of(p, frame)) return UNKNOWN;
    if (is_newest_value(p, handle, buffer, frame, bar)) return newest_value_range(p, handle, buffer, frame);
  }
  return range_of(series_value(p, handle, buffer, frame, bar));
}

// The interval of all the values that a recording's cell holds from one point to another.
NOINLINE Range recorded_range(__global const double* recording, int cell, int from, int to) {
  const Changes changes = changes_of(recording, cell);
  int change = change_by(changes, from);
  Range range = range_of(change < 0 ? 0 : changes.values[change]);
  while (++change < changes.count && changes.points[change] <= to)
    range = hull(range, range_of(changes.values[change]));
  return range;
}

INLINE Range range_recorded_value(const Pass* p, long recording, int cell) {
  return recorded_range(p->tables + recording, cell, p->now, p->window.last);
}
#endif
