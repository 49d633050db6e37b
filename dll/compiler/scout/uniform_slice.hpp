// Writes the uniform slice of OnTick, which is the scout's code.
//
// It keeps the uniform statements, and in place of a varying one it notes that the tick is an event. It takes both
// sides of a varying branch unless the uniform part of the condition rules one out, and skips a varying loop.
//
//   if (!crossed) return;                         becomes, in effect,      if (!crossed) return;
//   if (PositionsTotal() == 0) trade.Buy(Lots);                            wakes = true;
#pragma once

#include "compiler/scout/watches.hpp"

namespace sweepcl::compiler {

// `sight` is an array that lasts from tick to tick. Its first word has a bit for each watched value that has changed,
// and the others hold those values as they last were. `wakes` is set if the tick is an event. The last word holds that
// too, so a tick that leaves `sight` as it was is like the one before.
struct UniformSlice {
  ir::Body body;
  const ir::Variable *sight, *wakes;
};

// The slice still holds statements that nothing needs; see `slice_body`.
UniformSlice write_uniform_slice(ir::Module& module, const Uniformity& uniformity, const Watches& watches);

}  // namespace sweepcl::compiler
