// Votes among the work-items of a GPU's work-group, which is one warp or a few.
//
// A vote also brings the work-items together again after they have diverged, which no loop or branch of OpenCL C is
// sure to do. Each has a barrier, so the whole group must take part, even work-items that have no pass.
#pragma once

#include "kernels/pass/pass.cl"

// A quick build runs too few passes to gain by votes.
#if IS_CPU || defined(IS_QUICK)
#define VOTES 0
#else
#define VOTES 1
#endif

// The host makes this 0 for a CPU that stands in for a GPU and cannot build barriers. Each pass then votes alone.
#ifndef HAS_WARPS
#define HAS_WARPS VOTES
#endif

// Votes take turns with this many ballots, so that one can be cleared while another is still being read.
enum { BALLOTS = 3 };

INLINE int place_in_group() { return (int)get_local_id(0); }
INLINE int group_size() { return (int)get_local_size(0); }

#if HAS_WARPS
INLINE void open_ballots(Pass* p, __local int* ballots) {
  p->ballots = ballots;
  if (place_in_group() == 0) ballots[0] = INT_MAX;
  barrier(CLK_LOCAL_MEM_FENCE);
}

// The least of the values that the group's work-items give.
INLINE int group_min(Pass* p, int value) {
  __local int* ballot = &p->ballots[p->ballot];
  p->ballot = p->ballot + 1 < BALLOTS ? p->ballot + 1 : 0;
  if (place_in_group() == 0) p->ballots[p->ballot] = INT_MAX;
  atomic_min(ballot, value);
  barrier(CLK_LOCAL_MEM_FENCE);
  return *ballot;
}
#else
INLINE int group_min(Pass* p, int value) { return value; }
#endif

INLINE bool group_any(Pass* p, bool truth) { return group_min(p, truth ? 0 : 1) == 0; }

// Whether all the group's work-items run the same pass or scout. See kernels/shortcuts/replicas.cl.
INLINE bool has_replicas(const Pass* p) { return HAS_WARPS && p->has_replicas; }
INLINE bool is_first_replica(const Pass* p) { return !has_replicas(p) || place_in_group() == 0; }
