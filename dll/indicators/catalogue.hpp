// The shape of each indicator's table.
#pragma once

#include <array>

#include "kernels/indicators/series.h"

namespace sweepcl {

struct IndicatorShape {
  int buffers;  // that an EA can read
  int planes;   // the buffers, and then the hidden state

  // How many bars pass before its first buffer has a value.
  std::int64_t (*warm_up)(const layout::SeriesKey& key);
};

inline const IndicatorShape& shape_of(const layout::SeriesKey& key) {
  using Key = const layout::SeriesKey&;
  using Bars = std::int64_t;
  constexpr int kExponential = 1;

  // In the order of layout::IndicatorKind.
  static constexpr auto kShapes = std::to_array<IndicatorShape>({
      /* price */ {1, 1, [](Key) -> Bars { return 0; }},
      /* iMA */ {1, 1, [](Key k) -> Bars { return k.whole[1] == kExponential ? 0 : k.whole[0] - 1; }},
      /* iATR */ {1, 2, [](Key k) -> Bars { return k.whole[0]; }},
      /* iRSI */ {1, 3, [](Key k) -> Bars { return k.whole[0]; }},
      /* iBands */ {3, 3, [](Key k) -> Bars { return k.whole[0] - 1; }},
      /* iADX */ {3, 3, [](Key) -> Bars { return 1; }},
      /* iMACD */ {2, 4, [](Key) -> Bars { return 0; }},
      /* iStochastic */ {2, 4, [](Key k) -> Bars { return Bars{k.whole[0]} + k.whole[2] - 2; }},
  });
  return kShapes.at(static_cast<size_t>(key.kind));
}

}  // namespace sweepcl
