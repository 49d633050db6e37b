// Keeps the best passes of a sweep.
#include "sweep/ranking.hpp"

#include <algorithm>
#include <cmath>

namespace sweepcl {

void Ranking::add(std::int64_t place, const layout::Outcome& outcome, const layout::Statistics* statistics) {
  const bool is_empty = std::isnan(outcome.result);
  Rank rank{(outcome.status == layout::PASS_IDLE ? 2 : 0) + (is_empty ? 1 : 0),
            smallest_first_ ? outcome.result : -outcome.result};
  if (is_empty) rank.cost = 0;
  if (cut_ && rank > *cut_) return;
  rank.pass = grid_.pass_number(place);
  kept_.push_back({rank, place, outcome.result, statistics != nullptr ? *statistics : layout::Statistics{}});
  if (kept_.size() / 2 > top_) trim();
}

void Ranking::trim() {
  if (kept_.size() <= top_) return;
  const auto end = kept_.begin() + static_cast<std::ptrdiff_t>(top_);
  std::ranges::nth_element(kept_, end, {}, &RankedPass::rank);
  cut_ = end->rank;
  kept_.erase(end, kept_.end());
}

std::vector<RankedPass> Ranking::take() {
  trim();
  std::ranges::sort(kept_, {}, &RankedPass::rank);
  return std::move(kept_);
}

}  // namespace sweepcl
