// The buffers that a sweep's kernels take, in order, after their Launch. Valid as C++ and as OpenCL C.
//
// kernels/sweep/sweep.cl makes its parameters from this list, and dll/tester/sweep_arguments.hpp its arguments, so the
// two cannot differ. Each entry is EACH(the type of an element, the name).
#pragma once

// clang-format off
#define SWEEP_BUFFERS(EACH)           \
  EACH(const Bar, bars)               \
  EACH(const long, times)             \
  EACH(const Volumes, volumes)        \
  EACH(const Pace, paces)             \
  EACH(const int, bar_index)          \
  EACH(const Frame, frames)           \
  EACH(const Link, links)             \
  EACH(const int, closes)             \
  EACH(const Tick, ticks)             \
  EACH(const Rollover, rollovers)     \
  EACH(const DayStart, day_starts)    \
  EACH(const double, rates)           \
  EACH(const int4, sparse_table)      \
  EACH(const Symbol, symbols)         \
  EACH(const Listing, listings)       \
  EACH(const Series, series)          \
  EACH(const int, series_slots)       \
  EACH(const double, tables)          \
  EACH(SeriesRequest, requests)       \
  EACH(ulong, memos)                  \
  EACH(const Axis, axes)              \
  EACH(const long, members)           \
  EACH(const int, literals)           \
  EACH(PassRecord, records)           \
  EACH(long, arenas)                  \
  EACH(long, heaps)                   \
  EACH(ScoutRecord, scouts)           \
  EACH(Event, events)                 \
  EACH(uint, scan_bitmaps)            \
  EACH(Leeway, leeways)               \
  EACH(Outcome, outcomes)             \
  EACH(Statistics, statistics)        \
  EACH(Signals, signals)
// clang-format on
