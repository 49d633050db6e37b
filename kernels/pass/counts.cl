// Counts the ticks and points that each shortcut handles. Unless COUNTS_SHORTCUTS is defined, this compiles to nothing.
//
// A pass or a scout counts in private memory, and adds its counts to the launch's signals once, as it pauses or ends.
#pragma once

#include "kernels/pass/pass.cl"
#include "kernels/pass/votes.cl"

// `counter` is a Shortcut or a FurtherCounter.
INLINE void add_count(Pass* p, int counter, int amount) {
#if COUNTS_SHORTCUTS
  p->counts[counter] += amount;
#endif
}

INLINE void report_counts(const Pass* p) {
#if COUNTS_SHORTCUTS
  for (int counter = 0; counter < COUNTERS && is_first_replica(p); ++counter) {
    const uint amount = p->counts[counter];
    __global SplitCount* total = &p->signals->counts[counter];
    const bool carries = amount != 0 && atomic_add((__global uint*)&total->low, amount) > UINT_MAX - amount;
    if (carries) atomic_inc(&total->high);
  }
#endif
}
