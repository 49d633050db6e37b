// Grows the capacities that passes have outgrown.
#include "tester/pass_capacities.hpp"

#include <algorithm>
#include <utility>

#include "tester/device_limits.hpp"

namespace sweepcl {
namespace {

constexpr int kFirstHeapWords = 64;
constexpr int kFirstHistory = 256, kMostHistory = 1 << 20;
constexpr int kFirstTradeEvents = 16, kMostTradeEvents = 1 << 16;

// Returns false if the size is at its limit already.
bool quadruple(std::int32_t& size, int most) { return std::exchange(size, std::min(size * 4, most)) < most; }

}  // namespace

PassCapacities::PassCapacities(const compiler::Needs& needs, int most_positions, std::optional<size_t> heap_memory)
    : arena_{.floatings = 0,
             .days = 0,
             .deals = needs.deals ? kFirstHistory : 0,
             .past_orders = needs.past_orders ? kFirstHistory : 0,
             .later_positions = 0,
             .orders = needs.orders ? 1 : 0,
             .trade_events = needs.trade_events ? kFirstTradeEvents : 0,
             .equity_samples = 0},
      heap_words_(needs.heap ? kFirstHeapWords : 0),
      most_positions_(most_positions),
      most_heap_words_(heap_memory ? static_cast<int>(*heap_memory / sizeof(std::int64_t)) : layout::MOST_HEAP_WORDS),
      places_orders_(needs.orders) {}

bool PassCapacities::grow(const layout::Signals& signals) {
  const auto needs = [&](layout::PassStatus status) { return signals.stopped_by[status] != 0; };
  if (needs(layout::PASS_NEEDS_HEAP) && quadruple(heap_words_, most_heap_words_)) return true;
  if (needs(layout::PASS_NEEDS_TRADE_EVENTS) && quadruple(arena_.trade_events, kMostTradeEvents)) return true;
  if (int positions = arena_.later_positions + 1;
      needs(layout::PASS_NEEDS_POSITIONS) && quadruple(positions, most_positions_)) {
    arena_.later_positions = positions - 1;
    arena_.orders = places_orders_ ? positions : 0;
    return true;
  }
  if (needs(layout::PASS_NEEDS_HISTORY) && std::max(arena_.deals, arena_.past_orders) < kMostHistory) {
    arena_.deals *= 2;
    arena_.past_orders *= 2;
    return true;
  }
  return false;
}

void PassCapacities::blame_device_limit(std::span<layout::Outcome> outcomes) const {
  if (arena_.later_positions + 1 < most_positions_ || most_positions_ == kMostPositions) return;
  for (layout::Outcome& outcome : outcomes) {
    if (outcome.status == layout::PASS_NEEDS_POSITIONS) outcome.status = layout::PASS_TOO_LONG;
  }
}

}  // namespace sweepcl
