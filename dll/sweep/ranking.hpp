// Keeps the best passes of a sweep, in memory that does not grow with the sweep.
#pragma once

#include <compare>
#include <optional>

#include "sweep/grid.hpp"

namespace sweepcl {

// Less is better.
struct Rank {
  int tier = 0;     // passes that traded come first, and among them those that have a result
  double cost = 0;  // the result, negated where more is better
  std::int64_t pass = 0;

  auto operator<=>(const Rank&) const = default;
};

struct RankedPass {
  Rank rank;
  std::int64_t place = 0;
  double result = 0;
  layout::Statistics statistics{};
};

class Ranking {
 public:
  Ranking(const Grid& grid, layout::Criterion criterion, size_t top)
      : grid_(grid), smallest_first_(criterion == layout::BY_DRAWDOWN), top_(top) {}

  // For a pass that ran to its end. The order of the calls makes no difference.
  void add(std::int64_t place, const layout::Outcome& outcome, const layout::Statistics* statistics);

  // Best first.
  std::vector<RankedPass> take();

 private:
  void trim();

  const Grid& grid_;
  bool smallest_first_;
  size_t top_;
  std::vector<RankedPass> kept_;
  std::optional<Rank> cut_;  // no pass after this can be among the best
};

}  // namespace sweepcl
