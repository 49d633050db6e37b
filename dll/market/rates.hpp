// Bars as a file or a terminal gives them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "market/timeframe.hpp"

namespace sweepcl {

struct Rate {
  Time time = 0;
  double open = 0, high = 0, low = 0, close = 0;
  std::int64_t tick_volume = 0, real_volume = 0;
  int spread = 0;
};

struct Rates {
  std::vector<Rate> bars;  // oldest first
  int written_digits = 0;  // the most decimals with which a price was spelled
};

// What is wrong with a bar that follows `previous`, which is null for the first.
std::optional<std::string> fault_of(const Rate& rate, const Rate* previous);

// The coarsest timeframe at whose boundaries all the bars start.
Timeframe timeframe_of(const Rates& rates);

// The decimals that the prices were written with, or need.
int digits_of(const Rates& rates);

bool is_whole_points(double price, double points_per_unit);

}  // namespace sweepcl
