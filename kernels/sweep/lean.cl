// The lean build: a second kernel for a large sweep, which can only run passes in the usual way.
//
// That is with at most one position or order at a time, with no statistics but those of the plain criteria, and with no
// leeway. Its records are the same as the full kernel's, which starts the passes and runs the scouts. The host goes
// back to the full kernel for any batch that needs more.
#pragma once

#include "kernels/pass/pass.cl"

// Stores the zeros that the host has put there already, so that a driver can drop the code that they turn off.
INLINE void narrow_if_lean(Launch* launch) {
  if (!IS_LEAN) return;
  launch->wants_relative_drawdown = launch->wants_sharpe = launch->wants_details = launch->wants_days = 0;
  Capacities* capacities = &launch->capacities;
  capacities->later_positions = capacities->floatings = capacities->days = capacities->equity_samples = 0;
  if (!READS_DEALS) capacities->deals = 0;
}
