// Cuts OnTick down to a dry run, which decides all that the tick would and changes nothing.
//
// Each scalar global that the tick writes is replaced by a local stand-in, and the run gives up where the tick would
// act.
//
//   peak = max(peak, bid); if (bid < peak - gap) Close();      becomes
//   stand_in = max(stand_in, bid); if (bid < stand_in - gap) give up;
#pragma once

#include "compiler/ir/ir.hpp"

namespace sweepcl::compiler {

// A local that takes the place of a scalar global. The caller must give it its first value.
struct StandIn {
  const ir::Variable *global, *local;
};

struct DryRun {
  ir::Body body;
  std::vector<StandIn> stand_ins;
  ir::ExprPtr reaches_end;  // false if the tick would send an order, fail, or change a global array
};

// `tick` may be a scout's, whose reference to what it has seen counts as a global array.
DryRun dry_run_of(ir::Module& module, const ir::Body& tick);

}  // namespace sweepcl::compiler
