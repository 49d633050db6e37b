// An account's deals and equity over time, which may be joined from several tests.
#pragma once

#include <span>
#include <vector>

#include "kernels/layout.h"
#include "support/calendar.hpp"

namespace sweepcl {

// The equal parts of a test whose returns are judged, and those whose equity is drawn.
constexpr int kJudgedPeriods = 256;
constexpr int kDrawnPeriods = 8 * kJudgedPeriods;

// Money is in cents. Each list starts with the deposit.
struct Track {
  std::vector<layout::Deal> deals;
  std::vector<Time> times;
  std::vector<std::int64_t> equity;  // at those times

  // A later test's profits add to this one's last balance, and its tickets follow on.
  void append(const Track& later);

  [[nodiscard]] std::int64_t profit() const { return deals.back().balance - deals.front().balance; }

  // What each closing deal made, with the costs since the one before.
  [[nodiscard]] std::vector<double> trade_profits() const;
};

// What was made in each of the judged periods, given the equity at a multiple of that many.
std::vector<double> period_returns(std::span<const std::int64_t> equity);

}  // namespace sweepcl
