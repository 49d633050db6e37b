// Derives an EA's scout: the part of OnTick that is the same for every pass with the same signals.
//
// Most ticks end before OnTick looks at the account. The scout is OnTick cut off at each statement that would
// look: there it wakes the passes, which then run that tick in full. On every other tick a pass would have
// done exactly what the scout did, so it skips the tick and takes the scout's variables instead.
#pragma once

#include <optional>

#include "compiler/ir/ir.hpp"

namespace sweepcl::compiler {

struct Scout {
  ir::Body body;
  std::vector<const ir::Variable*> shared;   // all that it reads or writes; a pass must start with the same values
  std::vector<const ir::Variable*> carried;  // those of them that it writes
  ir::VariableSet inputs;                    // the inputs that seem to decide those values
};

// Nothing if every tick needs the account.
std::optional<Scout> derive_scout(ir::Module& module);

}  // namespace sweepcl::compiler
