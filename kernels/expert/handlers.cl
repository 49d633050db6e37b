// The records in which passes and scouts wait between launches, and the bookkeeping around each call of the EA.
#pragma once

#include "kernels/broker/history.cl"
#include "kernels/expert/expert.cl"
#include "kernels/market/path.cl"
#include "kernels/pass/pass.cl"
#include "kernels/pass/votes.cl"

typedef struct {
  PassState state;
  Curve curve;
  Scalars scalars;
  Arrays arrays;
} PassRecord;

typedef struct {
  ScoutState state;
  Scalars scalars, first_scalars;
  Arrays arrays, first_arrays;
} ScoutRecord;

typedef struct {
  EventHead head;
  Carried carried;  // the variables that the scout changes, as they stood before the event's first tick
} Event;

// The host sizes its buffers by the compiler's figures, so the build fails here if the driver's sizes differ.
typedef char
    sizes_agree[sizeof(Scalars) + sizeof(Arrays) == VARIABLES_SIZE && sizeof(Carried) == CARRIED_SIZE ? 1 : -1];

// Sets a flag only if it is clear, since each write takes its cache line away from every other thread.
INLINE void raise_signal(__global int* signal) {
  if (*signal == 0) *signal = 1;
}

INLINE void count_pause(__global int* count) {
  if (IS_CPU) {
    raise_signal(count);
  } else {
    atomic_inc(count);
  }
}

// A pass that loops for ever takes far longer than the launch was sized for. After a few of them, the passes
// that have not begun wait for the next launch. Replicas must all do the same, and are few enough to begin at once.
INLINE bool is_overdue(const Pass* p) {
  if (has_replicas(p) || ((volatile __global Signals*)p->signals)->runaways < p->launch.most_runaways) return false;
  count_pause(&p->signals->paused);
  return true;
}

INLINE int first_tick(const Pass* p) { return p->launch.path.first_point / POINTS_PER_TICK; }
INLINE int end_tick(const Pass* p) { return p->launch.path.points / POINTS_PER_TICK; }

INLINE void begin_handler(Pass* p, int point, bool complete, bool trading) {
  move_to(p, point);
  p->complete = complete;
  p->trading = trading;
  p->fuel = p->launch.loop_limit;
}

// The loop limit applies to a whole tick, but a scout and a pass each count only the loops that they run. While each
// keeps under half of the limit, the whole tick is within it.
INLINE bool has_used_half_its_fuel(const Pass* p) {
  const long used = p->launch.loop_limit - p->fuel;
  return UNLIKELY(used != 0 && used >= p->fuel);
}

// A pass that ran with a stand-in for a missing series may have failed for that reason alone. So the need for a series
// replaces any other status, and the pass runs again once the series exists.
INLINE void end_handler(Pass* p) {
  p->work += 1 + p->launch.loop_limit - p->fuel;
  if (SLEEPS && p->state.status == PASS_OVERSLEPT) p->state.status = PASS_RUNNING;
  if (UNLIKELY(has_outgrown_history(p)))
    fail(p, PASS_NEEDS_HISTORY, SITE_HISTORY, max(p->launch.capacities.deals, p->launch.capacities.past_orders));
  if (UNLIKELY(p->state.awaits_series)) p->state.status = PASS_NEEDS_SERIES;
}

INLINE void report_stop(const Pass* p, __global Outcome* outcome) {
  *outcome = (Outcome){(double)p->detail, p->state.status, p->site};
  if (has_stopped(p)) raise_signal(&p->signals->stopped_by[p->state.status]);
  if (p->fuel < 0 || p->state.status == PASS_TOO_LONG) atomic_inc(&p->signals->runaways);
}
