// Fills the tables of indicator series: one work-item for each series, over a range of bars.

INLINE void take_step(const Step* s, double* next) {
  for (int plane = 0; plane < MOST_PLANES; ++plane) next[plane] = 0;
  switch (s->key.kind) {
    case INDICATOR_PRICE: step_price(s, next); break;
    case INDICATOR_MA: step_ma(s, next); break;
    case INDICATOR_ATR: step_atr(s, next); break;
    case INDICATOR_RSI: step_rsi(s, next); break;
    case INDICATOR_BANDS: step_bands(s, next); break;
    case INDICATOR_ADX: step_adx(s, next); break;
    case INDICATOR_MACD: step_macd(s, next); break;
    case INDICATOR_STOCHASTIC: step_stochastic(s, next); break;
  }
}

INLINE Step step_before(Series series, __global const Bar* bars, __global const double* tables, double points_per_unit,
                        int bar_count, int bar) {
  Step step = {series.key, bars, tables + series.offset, points_per_unit, bar_count};
  step.source.past = tables + series.source_offset;
#pragma unroll
  for (int plane = 0; plane < MOST_PLANES; ++plane) {
    step.last[plane] = bar > 0 && plane < series.planes ? step.planes[(long)plane * bar_count + bar - 1] : 0;
  }
  return step;
}

INLINE void move_to(Step* step, Series series, int bar) {
  step->bar = step->source.bar = bar;
  step->source.age = bar - series.source_begin;
}

INLINE void store(__global double* cell, int plane_size, int planes, const double* values) {
#pragma unroll
  for (int plane = 0; plane < MOST_PLANES; ++plane) {
    if (plane < planes) cell[(long)plane * plane_size] = values[plane];
  }
}

#define TABLE_ARGUMENTS                                                                                  \
  __global const Series *restrict jobs, int job_count, __global const Bar *restrict bars, int bar_count, \
      double points_per_unit, __global double *tables, int from, int to

// The values as each bar closed. Each follows from the last, so a series is one work-item's.
KERNEL void fill_closed(TABLE_ARGUMENTS) {
  if (get_global_id(0) >= job_count) return;
  const Series series = jobs[get_global_id(0)];
  Step step = step_before(series, bars, tables, points_per_unit, bar_count, from);
  for (int bar = from; bar < to; ++bar) {
    move_to(&step, series, bar);
    if (series.key.source != 0) {
      step.source.latest = step.source.past[bar];
    } else {
      step.prices = closed_prices(&step, bar);
    }
    double next[MOST_PLANES];
    take_step(&step, next);
    store(tables + series.offset + bar, bar_count, series.planes, next);
    for (int plane = 0; plane < MOST_PLANES; ++plane) step.last[plane] = next[plane];
  }
}

// The values as each bar opened: one step from the closed bar before it, a work-item for each.
KERNEL void fill_opening(TABLE_ARGUMENTS) {
  const uint job = (uint)get_global_id(0) / (uint)(to - from);
  if (job >= job_count) return;
  const int bar = from + (uint)get_global_id(0) % (uint)(to - from);
  const Series series = jobs[job];
  Step step = step_before(series, bars, tables, points_per_unit, bar_count, bar);
  move_to(&step, series, bar);
  const double open = bars[bar].open / points_per_unit;
  const Prices prices = {open, open, open, open};
  step.prices = prices;
  step.source.latest = series.key.source != 0 ? tables[series.source_opening + bar] : 0;
  double next[MOST_PLANES];
  take_step(&step, next);
  store(tables + series.opening + bar, bar_count, series.buffers, next);
}
