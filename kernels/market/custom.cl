// Custom indicators: the recordings that passes read, and the messages that they send to the host.
//
// A pass never calculates a custom indicator. At its first iCustom it describes the call in a message, and stops. The
// host runs the indicator as a program of its own, and records each change of its buffers with the point at which it
// came. The pass then starts again, and CopyBuffer looks up what a cell (one buffer at one bar) held at the present
// point.
#pragma once

#include "kernels/market/charts.cl"
#include "kernels/market/series.cl"
#include "kernels/pass/pass.cl"

#if SEES_WITHIN_BARS
#include "kernels/indicators/forming.cl"
#endif

// These two change nothing. They show the compiler which indicators and buffers a program may ask for.
#define named_indicator(name) (name)
#define wanted_buffer(buffer) (buffer)

#define real_as_word(value) as_long((double)(value))

INLINE __global Outbox* outbox_of(const Pass* p) { return (__global Outbox*)(p->requests + p->launch.request_slots); }
INLINE __global long* message_at(const Pass* p, int message) { return (__global long*)(outbox_of(p) + 1) + message; }

// Where a message of that many words may be written; -1 if there is no room, and the host will then make more.
INLINE int new_message(Pass* p, int words) {
  __global Outbox* outbox = outbox_of(p);
  const long place = outbox->used < MOST_OUTBOX_WORDS ? atomic_add(&outbox->used, words) : -1;
  if (place >= 0 && place + words <= outbox->size) return (int)place;
  outbox->is_full = 1;
  return -1;
}

INLINE void write_message(Pass* p, int message, int position, long word) {
  if (message >= 0) message_at(p, message)[position] = word;
}

INLINE SeriesKey custom_key(int frame, long digest, long second_digest) {
  const SeriesKey key = {{as_double(digest), as_double(second_digest)}, RECORDED_CUSTOM, frame};
  return key;
}

INLINE int custom_handle(const Pass* p, int frame, long digest, long second_digest) {
  const int row =
      find_row(p->series, p->series_slots, p->launch.series_slots, custom_key(frame, digest, second_digest));
  return row >= 0 ? FIRST_HANDLE + row : AWAITED_HANDLE;
}

// Asks the host for a custom indicator. Returns the message in which to describe it, or -1 if another pass has already
// asked.
INLINE int request_custom(Pass* p, int frame, long digest, long second_digest, int words) {
  __global SeriesRequest* request = await_series(p, custom_key(frame, digest, second_digest));
  return request != 0 ? request->message = new_message(p, words) : -1;
}

INLINE int source_handle(Pass* p, int frame, int number, bool every_tick) {
  return series_handle(p, RECORDED_SOURCE, frame, 0, number, every_tick, 0, 0, 0, 0, 0, 0, 0);
}

INLINE bool is_recorded(const Pass* p, int handle) { return series_of(p, handle)->is_recorded != 0; }

// Where a series' recording lies in the tables. If the recording of every tick is wanted and missing, it is requested,
// and the recording of each bar stands in until the pass starts again.
INLINE long recording_of(Pass* p, int handle, bool every_tick) {
  __global const Series* series = series_of(p, handle);
  if (every_tick && series->opening >= 0) return series->opening;
  if (every_tick) await_series(p, (SeriesKey){{0, 0}, RECORDED_TICKS, 0, handle});
  return series->offset;
}

// The changes of one cell of a recording, oldest first.
typedef struct {
  __global const int* points;
  __global const double* values;
  int count;
} Changes;

INLINE Changes changes_of(__global const double* recording, int cell) {
  const RecordingHead head = *(__global const RecordingHead*)recording;
  __global const int* starts = (__global const int*)(recording + 1);
  const bool exists = (uint)cell < (uint)head.cells;
  const int first = exists ? starts[cell] : 0;
  return (Changes){starts + head.cells + 1 + first, recording + recorded_values_at(head) + first,
                   exists ? starts[cell + 1] - first : 0};
}

// The number of the last change that was made by a point, or -1. Most cells that are read have had their last.
INLINE int change_by(Changes changes, int point) {
  int made = -1, to_come = changes.count - 1;
  if (to_come < 0 || changes.points[to_come] <= point) return to_come;
  while (to_come - made > 1) {
    const int middle = made + (to_come - made) / 2;
    const bool is_made = changes.points[middle] <= point;
    made = is_made ? middle : made;
    to_come = is_made ? to_come : middle;
  }
  return made;
}

NOINLINE __attribute__((pure)) double recorded_by(__global const double* recording, int cell, int point) {
  const Changes changes = changes_of(recording, cell);
  const int change = change_by(changes, point);
  return change < 0 ? 0 : changes.values[change];
}

// The first point after this one at which a cell changes, or INT_MAX.
NOINLINE __attribute__((pure)) int next_change(__global const double* recording, int cell, int point) {
  const Changes changes = changes_of(recording, cell);
  const int next = change_by(changes, point) + 1;
  return next < changes.count ? changes.points[next] : INT_MAX;
}

// What a cell holds now. Later changes are out of every pass's reach.
INLINE double recorded(const Pass* p, long recording, int cell) {
  return recorded_by(p->tables + recording, cell, p->now);
}

#define recorded_value recorded

// Whether the present point is one at which every custom indicator of that frame is calculated.
INLINE bool is_bar_start(const Pass* p, int frame) {
  return ON_CHART_BARS || p->now <= p->launch.path.first_point || formed_of(p, 0).ticks <= 1 ||
         formed_of(p, frame).ticks <= 1;
}

// The rest is for the program that records an indicator.

INLINE int present_point(const Pass* p) { return p->now; }
INLINE int bars_in_all(const Pass* p, int frame) { return p->frames[frame].count; }

#if SEES_WITHIN_BARS
// A built-in indicator that is applied to a custom one is stepped within the recording's program. It uses a message as
// its memory, with its source first and then its planes.
INLINE __global double* stepped_plane(const Pass* p, int message, int frame, int plane) {
  return (__global double*)message_at(p, message) + (plane + 1L) * bars_in_all(p, frame);
}

INLINE int new_planes(Pass* p, int frame) {
  const int words = (MOST_PLANES + 1) * bars_in_all(p, frame), message = new_message(p, 2 + words);
  write_message(p, message, 0, -1);
  write_message(p, message, 1, words);
  return message < 0 ? -1 : message + 2;
}

INLINE void series_step(Pass* p, int kind, int frame, int planes, int bar, int source_begin, double source, int a,
                        int b, int c, int d, int e, int f, int g, double x, double y) {
  if (planes < 0) return;
  const Series series = {.key = {{x, y}, kind, frame, 0, {a, b, c, d, e, f, g}},
                         .points_per_unit = frame_scale(p, frame),
                         .offset = bars_in_all(p, frame),
                         .first_bar = (int)bar_row(p, frame, 0),
                         .bar_count = bars_in_all(p, frame),
                         .source_begin = source_begin};
  Step step = step_for(&series, stepped_plane(p, planes, frame, -1), p->bars, p->volumes);
  go_to_bar(&step, &series, bar);
  load_last(&step, MOST_PLANES);
  step.source.latest = stepped_plane(p, planes, frame, -1)[bar] = source;
  step.prices =
      (Prices){bar_open(p, frame, bar), bar_high(p, frame, bar), bar_low(p, frame, bar), bar_close(p, frame, bar)};
  step.volume = (Volumes){bar_tick_volume(p, frame, bar), bar_real_volume(p, frame, bar)};
  double next[MOST_PLANES];
  take_step(&step, next);
#pragma unroll
  for (int plane = 0; plane < MOST_PLANES; ++plane) stepped_plane(p, planes, frame, plane)[bar] = next[plane];
}

INLINE double stepped(Pass* p, int frame, int planes, int plane, int bar) {
  return planes >= 0 && plane < MOST_PLANES ? stepped_plane(p, planes, frame, plane)[bar] : 0;
}
#endif
