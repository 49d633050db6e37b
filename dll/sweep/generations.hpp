// The course of a search: a generation of passes at a time, each chosen by the results of those before.
#pragma once

#include "sweep/searcher.hpp"
#include "sweep/sweep_state.hpp"

namespace sweepcl {

struct SearchPlan {
  bool is_genetic = false;
  std::int64_t passes = 0;  // at most
  std::optional<double> seconds{};
  std::int64_t population = 0;
  std::uint64_t seed = 0;
};

// Passes come and go with their positions in `tuples` for numbers.
class Generations {
 public:
  // `known` are the results of an earlier run of the same search, which are taken in as their turn comes.
  Generations(const SearchPlan& search, const SweepPlan& plan, const Grid& grid, const Constraints& constraints,
              std::vector<KeptPass> known);

  // The positions of the next generation, once the last has been heard of in full. Empty at the end.
  Range next();

  void hear(std::span<const KeptPass> passes);

  [[nodiscard]] const Tuples& tuples() const { return searcher_.chosen(); }

  // Gives the state the best passes, under their numbers in the grid if it has any.
  void rank_into(SweepState& state) const;

 private:
  SearchPlan search_;
  const Grid& grid_;
  Searcher searcher_;
  Ranking parents_, best_;
  std::vector<KeptPass> known_;  // by position
};

}  // namespace sweepcl
