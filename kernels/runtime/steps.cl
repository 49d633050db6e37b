// Counts the turns of loops, so that no call of a handler or an objective runs for ever, or for too long on a GPU.
#pragma once

#include "pass.cl"  // that of the program's own folder: kernels/sweep or kernels/calculus

// Returns false, having stopped the pass, if the loop may not go on. `loop_limit` is the same on every device, and does
// not stop the library's loops, which are known to end. A GPU also has `step_limit`, which the host finds by timing its
// launches.
INLINE bool may_loop_again(Pass* p, int site, bool is_known_to_end) {
  const long least_of_gpu = IS_CPU ? LONG_MIN : p->launch.loop_limit - p->launch.step_limit;
  const long least = is_known_to_end || least_of_gpu > 0 ? least_of_gpu : 0;
  if (!UNLIKELY(--p->fuel < least)) return true;
  if (IS_CPU || (!is_known_to_end && p->fuel < 0)) {
    fail(p, PASS_FAILED, site, p->launch.loop_limit);
  } else {
    fail(p, PASS_TOO_LONG, site, p->launch.step_limit);
  }
  return false;
}
