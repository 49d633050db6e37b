// Replicas: a GPU that has few passes works along time.
//
// Every work-item of a group then runs the same pass, in memory of its own, which takes little longer than one would.
// After a tick they share out the ticks that follow, and each runs the interval test on its share. Most take one tick
// each, which the test judges exactly. The pass goes on at the first tick that is not shown to be quiet.
//
// For example, a trailing stop next moves 11 ticks from now. The replicas 0 to 10 find their ticks quiet and the next
// does not, so all of them skip 11 ticks. What the later ones find does not count, since the stop will have moved.
#pragma once

#include "kernels/expert/handlers.cl"
#include "kernels/expert/look_ahead.cl"
#include "kernels/market/path.cl"
#include "kernels/pass/pass.cl"
#include "kernels/pass/votes.cl"

// How many replicas take one tick each. Where a span has many ticks, the others take windows of whole spans.
INLINE int single_ticks() { return ON_BARS ? group_size() : group_size() * 3 / 4; }

// How many spans the windows before the one with this number cover. The first few have one each, and later ones double.
INLINE int spans_before(int window) { return window + (1 << window) / 16; }

// The first tick of a replica's share of the ticks from `first` to `last`, or `last + 1` if it has none.
INLINE int start_of_share(const Pass* p, int replica, int first, int last) {
  const int singles = single_ticks();
  if (replica <= singles || first + singles > last) return min(first + min(replica, singles), last + 1);
  const int span = span_of(p, first + singles) + spans_before(replica - singles);
  return span <= span_of(p, last) ? span_start(p, span) : last + 1;
}

// Stands at the start of this replica's share, and sets the look-ahead window. Returns false if there is nothing to
// test.
INLINE bool open_share(Pass* p, int first, int last, bool trading) {
  const int replica = place_in_group(), window = replica - single_ticks();
  p->share = (Share){start_of_share(p, replica, first, last), start_of_share(p, replica + 1, first, last),
                     INTERVAL_BUSY, true};
  p->fuel = p->launch.loop_limit;
  if (p->share.first > last) return false;
  begin_handler(p, p->share.first, false, trading);
  if (window >= 0 && look_ahead(p, spans_before(window + 1) - spans_before(window))) return true;
  return look_at_tick(p);
}

// A test that lacked a series has asked for none, since a later tick may never come as the test has seen it.
INLINE void close_share(Pass* p, long result) {
  p->share.result = result < INTERVAL_OTHER_STORES && !p->state.awaits_series ? (int)result : INTERVAL_BUSY;
  p->state.awaits_series = 0;
}

// The whole group calls this. Returns the tick at which to go on, which is `next` unless every replica has a share.
//
// A tick that stores a moving value is quiet only if no other reads it, so the shares must all store in the same
// globals. Their last tick must then run.
INLINE int join_shares(Pass* p, int next) {
  const int kNoShare = -1;
  const Share share = p->share;
  p->share.is_open = false;
  const int result = group_min(p, !share.is_open ? kNoShare : place_in_group() == 0 ? share.result : INT_MAX);
  if (result == kNoShare) return next;
  p->work += 1 - group_min(p, (int)max(p->fuel - p->launch.loop_limit, (long)-INT_MAX));

  const int own_end = share.result == result && result != INTERVAL_BUSY ? p->window.last + 1 : share.first;
  const bool meets_next = own_end > share.first && own_end >= share.end && place_in_group() + 1 < group_size();
  int end = group_min(p, meets_next ? INT_MAX : own_end);
  if (result > INTERVAL_QUIET) {
    do {
      --end;
    } while (end > next && is_spare(p, end));
  }

  // An EA that changes something at every tick is tested ever more rarely.
  p->window.misses = end > next ? 0 : min(p->window.misses + 1, 8);
  p->window.wait = (1 << p->window.misses) / 8;
  return end;
}
