// What an indicator's step function works with.
//
// An indicator is a state and a step. The state is a few planes of numbers, one number for each bar; the
// first planes are the buffers that an EA reads. A step makes one bar's numbers from earlier bars' and from
// the bar itself, which may be closed or still forming, and so is never read from `bars` or `volumes`.
// Values are 0 until enough bars have been seen.
//
// For example, an EMA has one plane, and its step blends the source's latest value with `last[0]`.
//
// generated/indicator_steps.cl defines INDICATOR_KINDS, with a bit for each kind that is wanted, and MOST_PLANES to
// suit them.
#pragma once

#include "generated/indicator_steps.cl"
#include "kernels/indicators/series.h"
#include "kernels/layout.h"
#include "kernels/runtime/prologue.cl"

#define HAS_KIND(kind) (((INDICATOR_KINDS) >> (kind)) & 1)

typedef struct {
  double open, high, low, close;
} Prices;

// A run of values up to the present bar, whose own value is not stored yet.
typedef struct {
  __global const double* past;
  double latest;
  int bar;
  int age;  // how many earlier values there are; negative before the run begins
} Run;

typedef struct {
  SeriesKey key;
  __global const Bar* bars;
  __global const Volumes* volumes;
  __global const double* planes;
  double points_per_unit;
  int plane_size, bar;
  Prices prices;
  Volumes volume;
  Run source;
  double last[MOST_PLANES];  // the previous bar's state
} Step;

INLINE double back(Run run, int distance) { return distance == 0 ? run.latest : run.past[run.bar - distance]; }

INLINE Run own_run(const Step* s, int plane, double latest) {
  const Run run = {s->planes + (long)plane * s->plane_size, latest, s->bar, s->source.age};
  return run;
}

// The run without its first `bars` values.
INLINE Run begun_later(Run run, long bars) {
  run.age = (int)max(run.age - bars, -1L);
  return run;
}

INLINE double sum_of(Run run, int period) {
  double sum = 0;
  for (int distance = period - 1; distance >= 0; --distance) sum += back(run, distance);
  return sum;
}

INLINE FormingBar whole_bar(const Step* s, int bar) {
  const Bar b = s->bars[bar];
  const FormingBar whole = {b.open, max(b.first, b.second), min(b.first, b.second), b.close, s->volumes[bar]};
  return whole;
}

INLINE Prices prices_of(const Step* s, FormingBar b) {
  const double scale = s->points_per_unit;
  const Prices prices = {b.open / scale, b.high / scale, b.low / scale, b.close / scale};
  return prices;
}

INLINE Prices closed_prices(const Step* s, int bar) { return prices_of(s, whole_bar(s, bar)); }

INLINE double median_price(Prices p) { return (p.high + p.low) / 2; }
INLINE double typical_price(Prices p) { return (p.high + p.low + p.close) / 3; }

INLINE double true_range(Prices now, Prices before) {
  return fmax(now.high, before.close) - fmin(now.low, before.close);
}

typedef struct {
  double low, high;
} Channel;

// The lowest and highest price of the closed bars from `first` up to `end`; with `closes`, of their closes alone.
INLINE Channel closed_channel(const Step* s, int first, int end, bool closes) {
  int low = INT_MAX, high = INT_MIN;
  for (int bar = first; bar < end; ++bar) {
    const Bar b = s->bars[bar];
    low = min(low, closes ? b.close : min(b.first, b.second));
    high = max(high, closes ? b.close : max(b.first, b.second));
  }
  const Channel channel = {low / s->points_per_unit, high / s->points_per_unit};
  return channel;
}

// The channel of the last `period` bars, including the present one, or of as many as there are.
INLINE Channel recent_channel(const Step* s, int period, bool closes) {
  const Channel before = closed_channel(s, max(s->bar - period + 1, 0), s->bar, closes);
  const Channel channel = {fmin(before.low, closes ? s->prices.close : s->prices.low),
                           fmax(before.high, closes ? s->prices.close : s->prices.high)};
  return channel;
}

// The applied prices are series too, so that any series can be the source of another.
INLINE void step_price(const Step* s, double* next) {
  const Prices p = s->prices;
  switch (s->key.whole[0]) {
    case PRICE_CLOSE: next[0] = p.close; break;
    case 2: next[0] = p.open; break;
    case 3: next[0] = p.high; break;
    case 4: next[0] = p.low; break;
    case 5: next[0] = median_price(p); break;
    case 6: next[0] = typical_price(p); break;
    case PRICE_TRUE_RANGE: next[0] = s->bar > 0 ? true_range(p, closed_prices(s, s->bar - 1)) : 0; break;
    default: next[0] = (p.high + p.low + p.close + p.close) / 4; break;
  }
}
