// The passes that a Tester is asked to run, and the batches of results that it gives back.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "grid/grid.hpp"
#include "kernels/layout.h"
#include "tester/device_market.hpp"

namespace sweepcl {

// How passes are run, beside their inputs.
struct Scope {
  std::optional<Dates> dates{};  // or else the whole test
  bool is_filtered = true;
  bool is_test = false;    // the EA is told that this is a single test, not an optimisation
  bool is_review = false;  // the run is only to find warnings, which need no Sharpe ratio and no equity samples
  bool maps = false;       // tallies come with a heat map
  std::int32_t equity_samples = 0;  // how many equity samples to take of each pass, as in layout::Capacities
  std::optional<size_t> market{};   // the only one to run, of a sweep across markets

  bool operator==(const Scope&) const = default;
};

// A range of the grid's schedule, or of a list of tuples. A tuple says which value each input takes.
struct Work {
  std::int64_t first = 0, count = 0;
  std::span<const std::int64_t> tuples{};  // that part of the list, one tuple after another; empty for the schedule
  Scope scope{};

  void find_tuple(const Grid& grid, std::int64_t index, Tuple& tuple) const;
  [[nodiscard]] Work part(std::int64_t offset, std::int64_t size) const;
};

// One pass's part of a list that has as many values for each of `passes`.
template <typename Value>
std::span<Value> share_of(std::span<Value> values, size_t passes, size_t pass) {
  return values.subspan(values.size() / passes * pass, values.size() / passes);
}

// How much to learn of each pass. Deals are for a single pass.
enum class Detail { Result, Statistics, Deals };

// What a batch has cost: how many passes ran, and for how long, and how many more were only duplicates of others.
struct Cost {
  std::int64_t passes = 0;
  double seconds = 0, scouts_seconds = 0;
  std::int64_t duplicates = 0;
};

// The results of passes that were on the device together.
struct Batch {
  Work work;
  std::vector<layout::Outcome> outcomes;
  std::vector<layout::Statistics> statistics;
  std::vector<layout::Deal> deals;  // the deposit first
  layout::EquityDetails details{};
  std::vector<std::int64_t> heap{};            // that of a single pass which keeps a log
  std::vector<std::int64_t> equity_samples{};  // the equity samples of each pass in turn, in cents
  std::vector<layout::Floating> floatings{};   // of a single pass, after each of its deals
  std::vector<layout::Day> days{};             // of a single pass
  std::vector<double> merits{};                // for a Pareto front, each pass's merit by each goal
  std::vector<double> by_market{};             // with statistics, each pass's figures in each market (run/across.hpp)

  // Adds the passes that follow these in the work. Neither batch is of a single pass's deals.
  void append(const Batch& later);

  // Adds one pass of a batch that has no deals and no equity samples.
  void append_pass(const Batch& other, size_t other_place);

  // Makes room for the results of such a batch, in which every pass has so far broken a constraint.
  void resize(const Work& passes, Detail detail, size_t goals);

  // Takes all that is known of a pass from another batch, which had the same detail and scope.
  void replace_pass(size_t place, const Batch& other, size_t other_place);
};

}  // namespace sweepcl
