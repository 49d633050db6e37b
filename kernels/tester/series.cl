// Indicator handles and values. A handle is FIRST_HANDLE plus a row in the device's list of series.

// Stands in for a series that has been asked for. The handler goes on, so that one round gathers all that it
// wants, and its pass then starts again.
#define AWAITED_HANDLE INT_MAX

INLINE bool is_same_key(SeriesKey a, __global const SeriesKey* b) {
  bool same = as_long(a.real) == as_long(b->real) && a.kind == b->kind && a.source == b->source && a.shift == b->shift;
  for (int i = 0; i < SERIES_PARAMETERS; ++i) same = same && a.whole[i] == b->whole[i];
  return same;
}

static int find_row(__global const Series* series, __global const int* slots, int slot_count, SeriesKey key) {
  for (int slot = series_hash(key, as_long(key.real)) & (slot_count - 1);; slot = (slot + 1) & (slot_count - 1)) {
    const int row = slots[slot];
    if (row < 0 || is_same_key(key, &series[row].key)) return row;
  }
}

// Passes that want the same series meet in one slot. A request that loses its slot wins a later round.
static void request_series(__global SeriesRequest* requests, int slot_count, SeriesKey key) {
  __global SeriesRequest* request = &requests[series_hash(key, as_long(key.real)) & (slot_count - 1)];
  if (request->claimed == 0 && atomic_xchg(&request->claimed, 1) == 0) request->key = key;
}

INLINE int series_handle(Pass* p, int kind, int source, int shift, int a, int b, int c, int d, int e, double real) {
  const SeriesKey key = {real, kind, source, shift, {a, b, c, d, e}};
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
INLINE int unshifted_buffers(const Pass* p, int handle) { return series_of(p, handle)->unshifted_buffers; }

// For a buffer of an unshifted series, and a bar that the EA may see.
INLINE double unshifted_value(const Pass* p, int handle, int buffer, int bar) {
  __global const Series* series = series_of(p, handle);
  return p->tables[(is_forming(p, bar) ? series->opening : series->offset) + (long)buffer * p->launch.bars + bar];
}

// For any bar. Where the shift leads outside the bars seen so far, there is no value.
INLINE double series_value(const Pass* p, int handle, int buffer, int bar) {
  const long source_bar = (long)bar - series_of(p, handle)->key.shift;
  return (ulong)source_bar > (ulong)p->bar ? EMPTY_VALUE : unshifted_value(p, handle, buffer, (int)source_bar);
}
