// Indicator handles and values. A handle is FIRST_HANDLE plus a row in the device's list of series.

// Stands in for a series that has been asked for. The handler goes on, so that one round gathers all that it
// wants, and its pass then starts again.
#define AWAITED_HANDLE INT_MAX

INLINE bool is_same_key(SeriesKey a, __global const SeriesKey* b) {
  bool same = a.kind == b->kind && a.frame == b->frame && a.source == b->source;
  for (int i = 0; i < REAL_PARAMETERS; ++i) same = same && as_long(a.real[i]) == as_long(b->real[i]);
  for (int i = 0; i < WHOLE_PARAMETERS; ++i) same = same && a.whole[i] == b->whole[i];
  return same;
}

INLINE int first_slot(SeriesKey key, int slot_count) {
  return series_hash(key, as_long(key.real[0]), as_long(key.real[1])) & (slot_count - 1);
}

static int find_row(__global const Series* series, __global const int* slots, int slot_count, SeriesKey key) {
  for (int slot = first_slot(key, slot_count);; slot = (slot + 1) & (slot_count - 1)) {
    const int row = slots[slot];
    if (row < 0 || is_same_key(key, &series[row].key)) return row;
  }
}

// Passes that want the same series meet in one slot. A request that loses its slot wins a later round.
static void request_series(__global SeriesRequest* requests, int slot_count, SeriesKey key) {
  __global SeriesRequest* request = &requests[first_slot(key, slot_count)];
  if (request->claimed == 0 && atomic_xchg(&request->claimed, 1) == 0) request->key = key;
}

INLINE int series_handle(Pass* p, int kind, int frame, int source, int a, int b, int c, int d, int e, int f, int g,
                         double x, double y) {
  const SeriesKey key = {{x, y}, kind, frame, source, {a, b, c, d, e, f, g}};
  const int row = find_row(p->series, p->series_slots, p->launch.series_slots, key);
  if (row >= 0) return FIRST_HANDLE + row;
  request_series(p->requests, p->launch.request_slots, key);
  p->state.awaits_series = 1;
  return AWAITED_HANDLE;
}

// Anything but the handle of a series that exists gives the empty one, which has no buffers.
INLINE __global const Series* series_of(const Pass* p, int handle) {
  return &p->series[min((uint)handle - FIRST_HANDLE, (uint)p->launch.series)];
}

INLINE int series_buffers(const Pass* p, int handle) { return series_of(p, handle)->buffers; }

// Where a buffer's values start in the tables; -1 unless the series exists and has that buffer, unshifted.
INLINE long closed_plane(const Pass* p, int handle, int buffer) {
  __global const Series* series = series_of(p, handle);
  const bool is_plain = (uint)buffer < (uint)series->buffers && series->shifts[buffer] == 0;
  return is_plain ? series->offset + (long)buffer * series->bar_count : -1;
}

INLINE long opening_plane(const Pass* p, int handle, int buffer) {
  __global const Series* series = series_of(p, handle);
  return series->opening + (long)buffer * series->bar_count;
}

// The value `shift` bars back, for a shift from 0 to `current_bar`.
INLINE double plane_value(const Pass* p, long closed, long opening, int shift) {
  return (p->tables + (shift == 0 && !p->complete ? opening : closed))[(long)p->bar - shift];
}

RARE double shifted_value(__global const Series* series, __global const double* tables, int buffer, int newest,
                          bool complete, int bar) {
  const long source_bar = (long)bar - series->shifts[buffer];
  if ((ulong)source_bar > (ulong)newest) return EMPTY_VALUE;
  const long planes = source_bar == newest && !complete ? series->opening : series->offset;
  return tables[planes + (long)buffer * series->bar_count + source_bar];
}

// For a buffer that exists, and any bar. Where the buffer's shift leads outside the bars seen, there is no value.
INLINE double series_value(const Pass* p, int handle, int buffer, int bar) {
  return shifted_value(series_of(p, handle), p->tables, buffer, p->bar, p->complete, bar);
}

// Out of line, or the driver keeps the rare path's indexes up to date on every tick.
RARE int rare_difference(int a, int b) { return (int)((uint)a - (uint)b); }
