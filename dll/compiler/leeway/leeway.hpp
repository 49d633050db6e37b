// Makes an EA keep track of each input's leeway: how far it could change without changing anything in the pass.
//
// A *formula* is arithmetic on inputs. Where one is compared, the comparison becomes an ir::Decision, which narrows the
// leeway by interval arithmetic. Where one is used in any other way, its inputs are pinned.
//
//   limit = balance * Percent / 100;      a formula, which is followed through a local that is set only here
//   if (loss > limit)                     narrows the leeway of Percent
//     trade.Sell(Lots);                   pins Lots, but only in a pass that gets here
//
// So no value outside a formula differs within the leeway. This stage comes last, and treats the shortcuts' code like
// the rest, since a tick that they skip is skipped on the strength of their comparisons. kernels/pass/leeway.cl has the
// functions that it calls.
#pragma once

#include <optional>

#include "compiler/interval/interval_test.hpp"
#include "compiler/scout/scout.hpp"

namespace sweepcl::compiler {

void track_leeway(ir::Module& module, std::optional<Scout>& scout, IntervalTests& tests);

}  // namespace sweepcl::compiler
