// The records of indicator series that the host and the kernels exchange. Valid as C++ and as OpenCL C.
#ifndef SWEEPCL_SERIES_H
#define SWEEPCL_SERIES_H

#ifndef __OPENCL_VERSION__
#include "kernels/layout.h"
namespace sweepcl::layout {
#endif

enum IndicatorKind {
  INDICATOR_PRICE,
  INDICATOR_MA,
  INDICATOR_ATR,
  INDICATOR_RSI,
  INDICATOR_BANDS,
  INDICATOR_ADX,
  INDICATOR_MACD,
  INDICATOR_STOCHASTIC
};

enum { FIRST_HANDLE = 10, SERIES_PARAMETERS = 5, MOST_PLANES = 4 };

// What identifies an indicator series. `source` is an applied price, or another series' handle.
typedef struct {
  double real;
  int32_t kind, source, shift;
  int32_t whole[SERIES_PARAMETERS];
} SeriesKey;

// A series that exists; an empty one follows the last. From `offset` the table holds one plane of values for each
// buffer and for each piece of hidden state, as each bar closed; from `opening`, one for each buffer as each bar
// opened.
typedef struct {
  SeriesKey key;
  int64_t offset, opening;
  int64_t source_offset, source_opening;
  int32_t buffers, planes;

  int32_t source_begin, begin;  // the first bar with a value
} Series;

// A slot in which passes ask for a series that does not exist yet.
typedef struct {
  SeriesKey key;
  int32_t claimed, unused;
} SeriesRequest;

// The slot at which the search for a key starts, before it is masked to a table's size.
static inline int32_t series_hash(SeriesKey key, int64_t real_bits) {
  const int64_t mask = 0x7FFFFFFF;
  int64_t hash = (real_bits ^ (real_bits >> 32)) & mask;
  hash = (hash * 1000003 + key.kind + (int64_t)key.source * 64 + (int64_t)key.shift * 4096) & mask;
  for (int i = 0; i < SERIES_PARAMETERS; ++i) hash = ((hash ^ (hash >> 15)) * 739982445 + key.whole[i]) & mask;
  return (int32_t)(hash ^ (hash >> 15));
}

#ifndef __OPENCL_VERSION__
}  // namespace sweepcl::layout
#endif
#endif
