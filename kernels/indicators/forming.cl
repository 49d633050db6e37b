// Takes a step of any series: for the tables, or for a bar that is still forming.
#pragma once

#include "kernels/indicators/averages.cl"
#include "kernels/indicators/oscillators.cl"
#include "kernels/indicators/step.cl"
#include "kernels/indicators/trend.cl"
#include "kernels/indicators/volumes.cl"
#include "kernels/indicators/williams.cl"

#define STEP_OF(kind, function)            \
  case kind:                               \
    if (HAS_KIND(kind)) function(s, next); \
    break

INLINE void take_step(const Step* s, double* next) {
#pragma unroll
  for (int plane = 0; plane < MOST_PLANES; ++plane) next[plane] = 0;
  switch (s->key.kind) {
    STEP_OF(INDICATOR_PRICE, step_price);
    STEP_OF(INDICATOR_AC, step_ac);
    STEP_OF(INDICATOR_AD, step_ad);
    STEP_OF(INDICATOR_ADX, step_adx);
    STEP_OF(INDICATOR_ADX_WILDER, step_adx_wilder);
    STEP_OF(INDICATOR_ALLIGATOR, step_alligator);
    STEP_OF(INDICATOR_AMA, step_ama);
    STEP_OF(INDICATOR_AO, step_ao);
    STEP_OF(INDICATOR_ATR, step_atr);
    STEP_OF(INDICATOR_BANDS, step_bands);
    STEP_OF(INDICATOR_BEARS, step_bears);
    STEP_OF(INDICATOR_BULLS, step_bulls);
    STEP_OF(INDICATOR_BWMFI, step_bwmfi);
    STEP_OF(INDICATOR_CCI, step_cci);
    STEP_OF(INDICATOR_CHAIKIN, step_chaikin);
    STEP_OF(INDICATOR_DEMA, step_dema);
    STEP_OF(INDICATOR_DEMARKER, step_demarker);
    STEP_OF(INDICATOR_ENVELOPES, step_envelopes);
    STEP_OF(INDICATOR_FORCE, step_force);
    STEP_OF(INDICATOR_FRACTALS, step_fractals);
    STEP_OF(INDICATOR_FRAMA, step_frama);
    STEP_OF(INDICATOR_GATOR, step_gator);
    STEP_OF(INDICATOR_ICHIMOKU, step_ichimoku);
    STEP_OF(INDICATOR_MA, step_ma);
    STEP_OF(INDICATOR_MACD, step_macd);
    STEP_OF(INDICATOR_MFI, step_mfi);
    STEP_OF(INDICATOR_MOMENTUM, step_momentum);
    STEP_OF(INDICATOR_OBV, step_obv);
    STEP_OF(INDICATOR_OSMA, step_osma);
    STEP_OF(INDICATOR_RSI, step_rsi);
    STEP_OF(INDICATOR_RVI, step_rvi);
    STEP_OF(INDICATOR_SAR, step_sar);
    STEP_OF(INDICATOR_STDDEV, step_stddev);
    STEP_OF(INDICATOR_STOCHASTIC, step_stochastic);
    STEP_OF(INDICATOR_TEMA, step_tema);
    STEP_OF(INDICATOR_TRIX, step_trix);
    STEP_OF(INDICATOR_VIDYA, step_vidya);
    STEP_OF(INDICATOR_VOLUMES, step_volumes);
    STEP_OF(INDICATOR_WPR, step_wpr);
  }
}

INLINE Step step_for(const Series* series, __global const double* tables, __global const Bar* bars,
                     __global const Volumes* volumes) {
  Step step = {series->key,
               bars + series->first_bar,
               volumes + series->first_bar,
               tables + series->offset,
               series->points_per_unit,
               series->bar_count};
  step.source.past = tables + series->source_offset;
  return step;
}

INLINE void go_to_bar(Step* step, const Series* series, int bar) {
  step->bar = step->source.bar = bar;
  step->source.age = bar - series->source_begin;
}

INLINE void load_last(Step* step, int planes) {
#pragma unroll
  for (int plane = 0; plane < MOST_PLANES; ++plane) {
    const bool exists = step->bar > 0 && plane < planes;
    step->last[plane] = exists ? step->planes[(long)plane * step->plane_size + step->bar - 1] : 0;
  }
}

// Most series that have a source need nothing else of the bar, and are spared its divisions.
INLINE bool reads_bar(const Step* step) {
  return step->key.source == 0 || (HAS_KIND(INDICATOR_FRAMA) && step->key.kind == INDICATOR_FRAMA);
}

INLINE void show_bar(Step* step, FormingBar bar) {
  step->prices = prices_of(step, bar);
  step->volume = bar.volumes;
}

// One step of a series on a forming bar, given its source's value there. Returns one of its buffers.
INLINE double forming_step(__global const Series* listed, __global const double* tables, __global const Bar* bars,
                           __global const Volumes* volumes, int buffer, int bar, FormingBar forming, double source) {
  const Series series = *listed;
  Step step = step_for(&series, tables, bars, volumes);
  go_to_bar(&step, &series, bar);
  load_last(&step, series.planes);
  step.source.latest = source;
  if (reads_bar(&step)) show_bar(&step, forming);
  double next[MOST_PLANES];
  take_step(&step, next);
  double value = next[0];
#pragma unroll
  for (int plane = 1; plane < MOST_PLANES; ++plane) value = plane == buffer ? next[plane] : value;
  return value;
}

// What the tables would hold for one buffer of the series in `row`, if bar number `bar` of its frame closed as
// `forming` stands. No shift is applied. `bars` and `volumes` are those of all frames.
INLINE double forming_value(__global const Series* list, __global const double* tables, __global const Bar* bars,
                            __global const Volumes* volumes, int row, int buffer, int bar, FormingBar forming) {
  // Sources go first. Each round finds the series that is made from the one just done. The close, which is the usual
  // source, needs no round.
  const bool is_on_close = list[row].key.source == PRICE_CLOSE;
  double value = is_on_close ? forming.close / list[row].points_per_unit : 0;

  // EAs most often read an EMA so, and its step is far shorter than the way to `take_step`.
  const SeriesKey key = list[row].key;
  if (HAS_KIND(INDICATOR_MA) && is_on_close && key.kind == INDICATOR_MA && key.whole[2] == MODE_EMA &&
      bar > list[row].source_begin)
    return exponential_step(tables[list[row].offset + bar - 1], value, key.whole[0]);
  NO_UNROLL
  for (int done = is_on_close ? list[row].source_row : -1; done != row;) {
    int turn = row;
    while (list[turn].source_row != done) turn = list[turn].source_row;
    value = forming_step(&list[turn], tables, bars, volumes, turn == row ? buffer : 0, bar, forming, value);
    done = turn;
  }
  return value;
}
