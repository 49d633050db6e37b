// The records of indicator series that the host and the kernels exchange. Valid as C++ and as OpenCL C.
#pragma once

#include "kernels/layout.h"

#ifndef __OPENCL_VERSION__
namespace sweepcl::layout {
#endif

// In the order of the table in dll/indicators/catalogue.cpp.
enum IndicatorKind {
  INDICATOR_PRICE,
  INDICATOR_AC,
  INDICATOR_AD,
  INDICATOR_ADX,
  INDICATOR_ADX_WILDER,
  INDICATOR_ALLIGATOR,
  INDICATOR_AMA,
  INDICATOR_AO,
  INDICATOR_ATR,
  INDICATOR_BANDS,
  INDICATOR_BEARS,
  INDICATOR_BULLS,
  INDICATOR_BWMFI,
  INDICATOR_CCI,
  INDICATOR_CHAIKIN,
  INDICATOR_DEMA,
  INDICATOR_DEMARKER,
  INDICATOR_ENVELOPES,
  INDICATOR_FORCE,
  INDICATOR_FRACTALS,
  INDICATOR_FRAMA,
  INDICATOR_GATOR,
  INDICATOR_ICHIMOKU,
  INDICATOR_MA,
  INDICATOR_MACD,
  INDICATOR_MFI,
  INDICATOR_MOMENTUM,
  INDICATOR_OBV,
  INDICATOR_OSMA,
  INDICATOR_RSI,
  INDICATOR_RVI,
  INDICATOR_SAR,
  INDICATOR_STDDEV,
  INDICATOR_STOCHASTIC,
  INDICATOR_TEMA,
  INDICATOR_TRIX,
  INDICATOR_VIDYA,
  INDICATOR_VOLUMES,
  INDICATOR_WPR,
  INDICATOR_KIND_COUNT
};

// The other kinds of key. These series are recorded by running a program; see docs/custom-indicators.md.
enum RecordedKind {
  RECORDED_CUSTOM = -1,  // the bits of the real parameters are a digest of the message that describes it
  RECORDED_SOURCE = -2,  // what an indicator is applied to: the host's number for it, and whether on every tick
  RECORDED_TICKS = -3    // the series whose handle is the source, calculated on every tick
};

// AWAITED_HANDLE stands in for a series that has been asked for. The handler goes on, so that one round gathers all
// that it wants, and its pass then starts again.
enum { FIRST_HANDLE = 10, AWAITED_HANDLE = 0x7FFFFFFF };
enum { WHOLE_PARAMETERS = 7, REAL_PARAMETERS = 2, MOST_BUFFERS = 5 };

// What identifies an indicator series. `frame` numbers its timeframe's bars, and `source` is an applied price,
// another series' handle, or 0. The other parameters follow MQL5's order, the whole and the real ones apart.
typedef struct {
  double real[REAL_PARAMETERS];
  int32_t kind, frame, source;
  int32_t whole[WHOLE_PARAMETERS];
} SeriesKey;

// A series that exists; an empty one follows the last. From `offset` the table holds one plane of `bar_count` values
// for each buffer and for each piece of hidden state, as each bar closed; from `opening`, one for each buffer as
// each bar opened. A value is stored at the bar that makes it known, and drawn `shifts[buffer]` bars later.
//
// A recorded series has no planes, and counts as one buffer. At `offset` is its recording, and at
// `opening` the recording of every tick, or else that is -1.
typedef struct {
  SeriesKey key;
  double points_per_unit;
  int64_t offset, opening;
  int64_t source_offset, source_opening;
  int32_t first_bar, bar_count;  // its frame's place among all frames' bars; its own count from that place
  int32_t buffers, planes;
  int32_t source_row;           // -1 if it has no source
  int32_t source_begin, begin;  // the first bar with a value
  int32_t shifts[MOST_BUFFERS];
  int32_t is_recorded, unused;
} Series;

// What a launch of `fill_tables` works out. An indicator's closed values are chained: each follows from the one before.
enum TableStage { TABLES_OF_PRICES, TABLES_CHAINED, TABLES_OPENING, TABLES_IN_LANES };

// The first three are numbered as ENUM_MA_METHOD.
enum Recurrence { RECURRENCE_SMA, RECURRENCE_EMA, RECURRENCE_SMMA, RECURRENCE_RSI };

// The true range follows MQL5's applied prices. Only lanes use it, to which an ATR is its simple mean.
enum { PRICE_CLOSE = 1, PRICE_TRUE_RANGE = 8, LANES = 4 };

// Series that differ only in their periods. A mean's second plane, if it has one, is a copy of its source.
typedef struct {
  int64_t source, source_opening;
  int64_t closed[LANES], opening[LANES];
  int32_t periods[LANES];
  int32_t recurrence, source_begin, bar_count, planes, has_opening, unused;
} LaneJob;

// A slot in which passes ask for a series that does not exist yet.
typedef struct {
  SeriesKey key;
  int32_t claim;    // the complement of the key's hash; 0 while the slot is free
  int32_t message;  // where the outbox describes a custom indicator; -1 if there was no room
} SeriesRequest;

// The head of the outbox, in which passes write messages to the host. It follows the slots of the requests, and `size`
// 8-byte words follow it.
typedef struct {
  int32_t used, is_full;  // `used` counts the messages that did not fit too
  int64_t size;
} Outbox;

enum { MOST_OUTBOX_WORDS = 1 << 28 };

// Begins a recording: every value that each of some numbered cells has held. Three lists follow it. The first has,
// for each cell and one more, where its changes start in the others: the points at which they were made, and from
// the next whole word, the new values.
typedef struct {
  int32_t cells, changes;
} RecordingHead;

// Where a recording's values start, in words from its head.
static inline int64_t recorded_values_at(RecordingHead head) { return 2 + ((int64_t)head.cells + head.changes) / 2; }

// A bar as far as it has formed, in points.
typedef struct {
  int32_t open, high, low, close;
  Volumes volumes;
} FormingBar;

// The slot at which the search for a key starts, before it is masked to a table's size. It takes the bits of the
// real parameters. Each step is linear, so that a driver can fold the parameters that are constant.
static inline int32_t series_hash(SeriesKey key, int64_t first_real, int64_t second_real) {
  const unsigned factor = 0x9E3779B1U;
  unsigned hash = (unsigned)(first_real ^ (first_real >> 32)) * factor + (unsigned)(second_real ^ (second_real >> 32));
  hash = ((hash * factor + (unsigned)key.kind) * factor + (unsigned)key.frame) * factor + (unsigned)key.source;
  for (int i = 0; i < WHOLE_PARAMETERS; ++i) hash = hash * factor + (unsigned)key.whole[i];
  hash = (hash ^ (hash >> 16)) * factor;
  return (int32_t)((hash ^ (hash >> 15)) & 0x7FFFFFFFU);
}

#ifndef __OPENCL_VERSION__
}  // namespace sweepcl::layout
#endif
