// Counts the passes that did not reach their end, by cause.
#pragma once

#include <map>

#include "sweep/grid.hpp"

namespace sweepcl {

inline bool has_ended(const layout::Outcome& outcome) {
  return outcome.status == layout::PASS_TRADED || outcome.status == layout::PASS_IDLE;
}

// Why one pass stopped, with the line of source.
std::string describe_failure(const layout::Outcome& outcome, const compiler::Program& program, const Grid& grid);

class Failures {
 public:
  explicit Failures(const Grid& grid) : grid_(grid) {}

  void add(std::int64_t place, const layout::Outcome& outcome);
  [[nodiscard]] std::int64_t count() const { return count_; }

  // A line for each cause, with its first pass as an example.
  [[nodiscard]] std::vector<std::string> describe(const compiler::Program& program) const;

 private:
  struct Cause {
    std::int64_t count = 0, first_place = 0;
    layout::Outcome first_outcome{};
  };

  const Grid& grid_;
  std::map<std::pair<int, int>, Cause> causes_;
  std::int64_t count_ = 0;
};

}  // namespace sweepcl
