// The chart's bars as the kernels walk them.
#pragma once

#include <array>

#include "kernels/layout.h"
#include "market/rates.hpp"

namespace sweepcl {

using Notes = std::vector<std::string>;

struct HistoryOptions {
  Timeframe period;
  int digits = 0;
  std::optional<Time> from{}, to{};
  std::optional<int> spread{};
};

struct History {
  std::vector<layout::Bar> bars;
  std::vector<std::int64_t> times;
  std::vector<layout::Volumes> volumes;
  int first_bar = 0;  // of the test; earlier ones only warm the indicators up

  [[nodiscard]] int size() const { return static_cast<int>(bars.size()); }
};

// Joins the rates into bars of the period, and settles each bar's spread and the order of its extremes.
History build_history(const Rates& rates, const HistoryOptions& options, Notes& notes);

// The table that kernels/tester/leap.cl describes: `levels` rows of one entry for each bar.
using Extremes = std::array<std::int32_t, 4>;
std::vector<Extremes> build_extremes(const History& history, int levels);

}  // namespace sweepcl
