// Indicator handles and values.
//
// A series is one indicator with one set of parameters on one frame. It is computed once, and every pass that names it
// reads the same table. A handle is FIRST_HANDLE plus a row in the device's list of series. For example, iMA(20) looks
// its key up in a hash table. If it is missing, the pass requests it and stops, and starts again once the host has
// filled its table.
#pragma once

#include "kernels/market/charts.cl"
#include "kernels/pass/pass.cl"
#include "kernels/runtime/exponential.cl"

#if SEES_WITHIN_BARS
#include "kernels/indicators/forming.cl"
#endif

INLINE bool is_same_key(SeriesKey a, __global const SeriesKey* b) {
  bool same = a.kind == b->kind && a.frame == b->frame && a.source == b->source;
  for (int i = 0; i < REAL_PARAMETERS; ++i) same = same && as_long(a.real[i]) == as_long(b->real[i]);
  for (int i = 0; i < WHOLE_PARAMETERS; ++i) same = same && a.whole[i] == b->whole[i];
  return same;
}

INLINE int hash_of(SeriesKey key) { return series_hash(key, as_long(key.real[0]), as_long(key.real[1])); }

static int find_row(__global const Series* series, __global const int* slots, int slot_count, SeriesKey key) {
  const uint hash = hash_of(key);
  for (int tried = 0; tried < slot_count; ++tried) {
    const int row = slots[(hash + tried) & (slot_count - 1)];
    if (row < 0 || is_same_key(key, &series[row].key)) return row;
  }
  return -1;
}

// Claims a slot in the hash table of requests. Many passes may want the same series: the first gets the slot, and the
// others get null. A request that finds no free slot, or has the same hash as another, is made again after the restart.
static __global SeriesRequest* request_series(__global SeriesRequest* requests, int slot_count, SeriesKey key) {
  const int kMostTried = 16, claim = ~hash_of(key);
  for (int tried = 0; tried < kMostTried; ++tried) {
    __global SeriesRequest* request = &requests[((uint)hash_of(key) + tried) & (slot_count - 1)];
    const int held = request->claim != 0 ? request->claim : atomic_cmpxchg(&request->claim, 0, claim);
    if (held == claim) break;
    if (held != 0) continue;
    request->key = key;
    return request;
  }
  return 0;
}

INLINE __global SeriesRequest* await_series(Pass* p, SeriesKey key) {
  p->state.awaits_series = 1;
  return is_speculating(p) ? 0 : request_series(p->requests, p->launch.request_slots, key);
}

BULKY int series_handle(Pass* p, int kind, int frame, int source, int a, int b, int c, int d, int e, int f, int g,
                        double x, double y) {
  const SeriesKey key = {{x, y}, kind, frame, source, {a, b, c, d, e, f, g}};
  const int row = find_row(p->series, p->series_slots, p->launch.series_slots, key);
  if (row >= 0) return FIRST_HANDLE + row;
  await_series(p, key);
  return AWAITED_HANDLE;
}

// Anything but the handle of a series that exists gives the empty one, which has no buffers.
INLINE __global const Series* series_of(const Pass* p, int handle) {
  return &p->series[min((uint)handle - FIRST_HANDLE, (uint)p->launch.series)];
}

INLINE int series_buffers(const Pass* p, int handle) { return series_of(p, handle)->buffers; }

// Where a buffer's values start in the tables; -1 unless the series has a plane for that buffer, unshifted.
INLINE long closed_plane(const Pass* p, int handle, int buffer) {
  __global const Series* series = series_of(p, handle);
  const bool is_plain = (uint)buffer < (uint)series->buffers && series->shifts[buffer] == 0 && !series->is_recorded;
  return is_plain ? series->offset + (long)buffer * series->bar_count : -1;
}

INLINE long opening_plane(const Pass* p, int handle, int buffer) {
  __global const Series* series = series_of(p, handle);
  return series->opening + (long)buffer * series->bar_count;
}

INLINE int series_frame(const Pass* p, int handle) { return MANY_FRAMES ? series_of(p, handle)->key.frame : 0; }

// Pure, so that a driver drops it where an EA copies the forming bar's value and never reads it.
NOINLINE __attribute__((pure)) double stepped_value(__global const Series* list, __global const double* tables,
                                                    __global const Bar* bars, __global const Volumes* volumes, int row,
                                                    int buffer, int bar, int4 formed) {
#if SEES_WITHIN_BARS
  const FormingBar forming = {bars[(long)list[row].first_bar + bar].open, formed.x, formed.y, formed.z, {formed.w, 0}};
  return forming_value(list, tables, bars, volumes, row, buffer, bar, forming);
#else
  return 0;
#endif
}

// The value on a frame's newest bar. The tables hold it only if that bar has just opened, or has closed.
BULKY double newest_value(const Pass* p, int handle, int buffer, int frame, long closed, long opening) {
  const int bar = newest_bar(p, frame);
  if (has_newest_closed(p, frame)) return p->tables[closed + bar];
  const Formed formed = SEES_WITHIN_BARS ? formed_so_far(p, frame) : (Formed){0};
  if (formed.ticks <= 1) return p->tables[opening + bar];
  return stepped_value(p->series, p->tables, p->bars, p->volumes, handle - FIRST_HANDLE, buffer, bar,
                       (int4)(formed.high, formed.low, formed.close, formed.ticks));
}

// The value `shift` bars back, for a shift from 0 to `newest_bar`.
INLINE double plane_value(const Pass* p, int handle, int buffer, int frame, long closed, long opening, int shift) {
  if (shift == 0) return newest_value(p, handle, buffer, frame, closed, opening);
  return (p->tables + closed)[(long)newest_bar(p, frame) - shift];
}

// For a buffer that exists, and any bar. Where the buffer's shift leads outside the bars seen, there is no value.
BULKY double series_value(const Pass* p, int handle, int buffer, int frame, int bar) {
  __global const Series* series = series_of(p, handle);
  const long source_bar = (long)bar - series->shifts[buffer], plane = (long)buffer * series->bar_count;
  const int newest = newest_bar(p, frame);
  if ((ulong)source_bar > (ulong)newest) return EMPTY_VALUE;
  if (source_bar < newest) return p->tables[series->offset + plane + source_bar];
  return newest_value(p, handle, buffer, frame, series->offset + plane, series->opening + plane);
}

// a - b, for a path that is seldom taken. If it were inlined, the driver would keep that path's indexes up to date on
// every tick.
NOINLINE int rare_difference(int a, int b) { return (int)((uint)a - (uint)b); }
