// Fills the tables of indicator series: the values as each bar closed, and then as each opened.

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

INLINE void load_last(Step* step, int planes) {
#pragma unroll
  for (int plane = 0; plane < MOST_PLANES; ++plane) {
    const bool exists = step->bar > 0 && plane < planes;
    step->last[plane] = exists ? step->planes[(long)plane * step->plane_size + step->bar - 1] : 0;
  }
}

INLINE Prices opening_prices(const Step* s, int bar) {
  const double open = s->bars[bar].open / s->points_per_unit;
  const Prices prices = {open, open, open, open};
  return prices;
}

STAGE void fill_bars(Series series, bool opening, __global const Bar* restrict bars, int bar_count,
                     double points_per_unit, __global double* tables, int first, int end) {
  __global const double* latest = tables + (opening ? series.source_opening : series.source_offset);
  __global double* out = tables + (opening ? series.opening : series.offset);
  Step step = {series.key, bars, tables + series.offset, points_per_unit, bar_count};
  step.source.past = tables + series.source_offset;

  for (int bar = first; bar < end; ++bar) {
    step.bar = step.source.bar = bar;
    step.source.age = bar - series.source_begin;
    if (opening || bar == first) load_last(&step, series.planes);
    if (series.key.source != 0) {
      step.source.latest = latest[bar];
    } else {
      step.prices = opening ? opening_prices(&step, bar) : closed_prices(&step, bar);
    }
    double next[MOST_PLANES];
    take_step(&step, next);
#pragma unroll
    for (int plane = 0; plane < MOST_PLANES; ++plane) {
      if (plane < (opening ? series.buffers : series.planes)) out[(long)plane * bar_count + bar] = next[plane];
      step.last[plane] = next[plane];
    }
  }
}

// Each series has `shares` work-items, which divide the bars from `from` up to `to` between them.
KERNEL void fill_tables(__global const Series* restrict jobs, int job_count, int shares, int opening,
                        __global const Bar* restrict bars, int bar_count, double points_per_unit,
                        __global double* tables, int from, int to) {
  const int job = (int)get_global_id(0) / shares, share = (int)get_global_id(0) % shares;
  if (job >= job_count) return;
  const int first = from + (int)((long)(to - from) * share / shares);
  const int end = from + (int)((long)(to - from) * (share + 1) / shares);
  fill_bars(jobs[job], opening, bars, bar_count, points_per_unit, tables, first, end);
}
