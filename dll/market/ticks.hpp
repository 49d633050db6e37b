// Ticks as a file or a terminal gives them.
#pragma once

#include "market/rates.hpp"

namespace sweepcl {

// As in MqlTick, a price that did not change is carried forward, and `flags` says which did.
struct Tick {
  std::int64_t time_msc = 0;
  double bid = 0, ask = 0, last = 0;
  std::int64_t volume = 0;
  std::uint32_t flags = 0;

  [[nodiscard]] Time time() const { return time_msc / 1000; }

  bool operator==(const Tick&) const = default;
};

// MQL5's TICK_FLAG_ values.
enum TickFlag : std::uint32_t { kBidChanged = 2, kAskChanged = 4, kLastChanged = 8, kVolumeChanged = 16 };

struct Ticks {
  std::vector<Tick> ticks;  // oldest first; several may share a time
  int written_digits = 0;   // the most decimals with which a price was spelled
};

// What is wrong with a tick that follows `previous`, which is null for the first.
std::optional<std::string> fault_of(const Tick& tick, const Tick* previous);

// The decimals that the prices were written with, or need.
int digits_of(const Ticks& ticks);

// M1 bars as MetaTrader makes them: from the ticks that changed the bid, which the tick volume counts. The spread is
// the smallest among those.
Rates minute_bars(const Ticks& ticks, int digits);

}  // namespace sweepcl
