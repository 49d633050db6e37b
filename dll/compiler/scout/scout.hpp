// Derives an EA's scout: the uniform slice of OnTick, which is run once for a whole gang of passes.
//
// A *gang* is the passes whose inputs give the same signals. A value is *uniform* if it is the same for all of them,
// and *varying* if not (scout/uniformity.hpp). The scout runs only the uniform statements, and lists *events*: the
// ticks on which OnTick gets as far as something varying. On any other tick a pass would have done just what the scout
// did, so it skips the tick and copies the scout's variables instead.
//
//   if (fast <= slow) return;                      uniform: the scout runs this on every tick
//   if (PositionsTotal() == 0) trade.Buy(Lots);    varying: a tick that gets here is an event
//
// Each event also says which watched values have changed, so that a pass can sleep through it (scout/watches.hpp).
#pragma once

#include <optional>

#include "compiler/scout/scan.hpp"

namespace sweepcl::compiler {

struct Scout {
  ir::Handler slice;  // returns a wake mask: how soon what it read may change, and whether the tick is an event
  Scan scan;
  ir::Handler interval_test{};          // of the slice; empty if that plainly reads nothing that moves within a bar
  const ir::Variable* sight = nullptr;  // see scout/uniform_slice.hpp
  std::vector<const ir::Variable*> uniform;  // the globals that it uses; a pass must start with the same values
  std::vector<const ir::Variable*> carried;  // those that it writes, which each event carries to the passes
  ir::VariableSet inputs;                    // the inputs that seem to decide those values
  std::uint64_t scanned_inputs = 0;          // a bit for each input that the scan reads; see leeway/leeway.hpp
  std::vector<std::string> polling_lines;    // as file:line; see Watches::polling_places
};

// Also makes OnTick return the pass's wake mask. Returns nothing if the EA cannot have a scout.
std::optional<Scout> derive_scout(ir::Module& module);

}  // namespace sweepcl::compiler
