// How much each pass of a batch can hold: its heap, and the lists in its arena.
//
// Nothing is known in advance about what an EA needs, so the capacities start small. A pass that outgrows one says so
// and stops; the capacity grows, and the batch starts again. For example, an EA that holds ten positions restarts its
// first batch twice, as the capacity goes from 1 to 4 to 16. Later batches keep the larger sizes.
#pragma once

#include <optional>
#include <span>

#include "compiler/program.hpp"
#include "kernels/launch.h"

namespace sweepcl {

class PassCapacities {
 public:
  // `most_positions` is the device's limit. `heap_memory` replaces the usual limit on a heap, in bytes.
  PassCapacities(const compiler::Needs& needs, int most_positions, std::optional<size_t> heap_memory);

  [[nodiscard]] const layout::Capacities& arena() const { return arena_; }
  [[nodiscard]] int heap_words() const { return heap_words_; }

  void set_equity_samples(int count) { arena_.equity_samples = count; }

  // Grows a capacity that some pass has outgrown. Returns false if there is none, or it is at its limit.
  bool grow(const layout::Signals& signals);

  // A GPU allows fewer positions than a CPU, only because closing them would take too long. This gives the passes that
  // have met such a limit the status PASS_TOO_LONG, so that a CPU may run them instead.
  void blame_device_limit(std::span<layout::Outcome> outcomes) const;

 private:
  layout::Capacities arena_;
  std::int32_t heap_words_;
  int most_positions_, most_heap_words_;
  bool places_orders_;
};

}  // namespace sweepcl
