// Takes parts of work and of its results.
#include "tester/work.hpp"

#include <algorithm>
#include <iterator>

#include "grid/constraints.hpp"

namespace sweepcl {

void Work::find_tuple(const Grid& grid, std::int64_t index, Tuple& tuple) const {
  if (tuples.empty()) return grid.find_tuple(first + index, tuple);
  const TupleView found = part(index, 1).tuples;
  tuple.assign(found.begin(), found.end());
}

Work Work::part(std::int64_t offset, std::int64_t size) const {
  const size_t width = tuples.size() / static_cast<size_t>(count);
  return {first + offset, size, tuples.subspan(static_cast<size_t>(offset) * width, static_cast<size_t>(size) * width),
          scope};
}

void Batch::append(const Batch& later) {
  const auto add = [](auto& own, const auto& more) { own.insert(own.end(), more.begin(), more.end()); };
  add(outcomes, later.outcomes);
  add(statistics, later.statistics);
  add(merits, later.merits);
}

void Batch::append_pass(const Batch& other, size_t other_place) {
  outcomes.push_back(other.outcomes[other_place]);
  if (!other.statistics.empty()) statistics.push_back(other.statistics[other_place]);
  std::ranges::copy(share_of(std::span(other.merits), other.outcomes.size(), other_place), std::back_inserter(merits));
}

void Batch::resize(const Work& passes, Detail detail, size_t goals) {
  const auto count = static_cast<size_t>(passes.count);
  *this = {};
  work = passes;
  outcomes.assign(count, kBreaksConstraint);
  statistics.assign(detail == Detail::Result ? 0 : count, {});
  merits.assign(goals * count, 0);
}

void Batch::replace_pass(size_t place, const Batch& other, size_t other_place) {
  outcomes[place] = other.outcomes[other_place];
  if (!statistics.empty()) statistics[place] = other.statistics[other_place];
  const auto copy = [&](auto& own, const auto& others) {
    std::ranges::copy(share_of(std::span(others), other.outcomes.size(), other_place),
                      share_of(std::span(own), outcomes.size(), place).begin());
  };
  copy(equity_samples, other.equity_samples);
  copy(merits, other.merits);
  floatings = other.floatings;
  days = other.days;
  deals = other.deals;
  details = other.details;
  heap = other.heap;
}

}  // namespace sweepcl
