// Steers a search by its results.
#include "sweep/generations.hpp"

#include <algorithm>

#include "grid/pareto.hpp"

namespace sweepcl {

Generations::Generations(const SearchPlan& search, const SweepPlan& plan, const Grid& grid,
                         const Constraints& constraints, std::vector<KeptPass> known)
    : search_(search),
      grid_(grid),
      searcher_(grid.counts(), constraints, search.seed),
      parents_({static_cast<size_t>(search.population), plan.smallest_first}),
      best_(plan.selection()),
      known_(std::move(known)) {
  std::ranges::sort(known_, {}, &KeptPass::number);
}

std::vector<std::int64_t> Generations::parents() {
  keep_best_fronts(front_parents_, static_cast<size_t>(search_.population));
  std::vector<std::int64_t> positions;
  for (const KeptPass& pass : best_.selection().keeps_front ? front_parents_ : parents_.best())
    positions.push_back(pass.number);
  return positions;
}

// A list is one generation. Otherwise the first few generations survey the whole grid, so that the search does not stay
// on the first peak that it meets. Those need no results, so they run together, unless the time must be checked between
// them.
Range Generations::next() {
  constexpr std::int64_t kSurveys = 6, kMostAtOnce = 1 << 18;
  const std::int64_t first = tuples().size(), population = search_.population;
  const std::int64_t surveyed =
      search_.is_genetic ? std::min(kSurveys * population, search_.passes / 4) : search_.passes;
  has_begun_ = true;
  if (first >= surveyed) {
    searcher_.breed(parents(), std::min(population, search_.passes - first));
  } else if (!search_.listed) {
    const std::int64_t wanted = search_.seconds ? 1 : std::min(surveyed - first, kMostAtOnce);
    searcher_.scatter(std::min((wanted + population - 1) / population * population, search_.passes - first));
  }
  const auto known_from = [&](std::int64_t at) { return std::ranges::lower_bound(known_, at, {}, &KeptPass::number); };
  hear({known_from(first), known_from(tuples().size())});
  return {first, tuples().size()};
}

void Generations::hear(std::span<const KeptPass> passes) {
  if (search_.is_genetic && best_.selection().keeps_front) {
    front_parents_.insert(front_parents_.end(), passes.begin(), passes.end());
  } else if (search_.is_genetic) {
    parents_.add(passes);
  }
  for (KeptPass pass : passes) {
    if (!keeps_positions()) pass.number = grid_.pass_number(tuples()[pass.number]);
    best_.add({&pass, 1});
  }
}

void Generations::rank_into(SweepState& state) const {
  state.tally.ranking = best_;
  state.plan.top = best_.selection().top;
  if (keeps_positions()) state.tried = tuples();
}

}  // namespace sweepcl
