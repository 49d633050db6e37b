// Every combination of an EA's inputs, in the order in which they are run.
//
// A pass is named in three ways:
//   - Its number is MetaTrader's, which users see. The first declared input varies fastest.
//   - Its place is its position in the schedule, the order in which passes run. There the inputs that the scout does
//     not read vary fastest, so that the passes of a gang are neighbours.
//   - Its tuple says which value each swept input takes.
// Suppose that Fast has 3 values and StopLoss 2, and the scout reads only Fast. The tuple (1, 0), for the second Fast
// and the first StopLoss, has the number 1 + 3 * 0 = 1 and the place 0 + 2 * 1 = 2.
//
// A vast grid, of about 2^63 passes or more, has too many for numbers or places, and only tuples can name its passes.
#pragma once

#include "grid/input_values.hpp"

namespace sweepcl {

class Grid {
 public:
  // If `texts` sets an input twice, the later one counts.
  Grid(const compiler::Program& program, const std::vector<InputText>& texts);

  // A plain list of passes, for internal use. `columns[i][p]` is input i's value in pass p, in the form that the
  // kernels
  // read.
  Grid(compiler::ir::StringPool strings, const std::vector<std::vector<std::int64_t>>& columns);

  [[nodiscard]] bool is_vast() const { return size_ == INT64_MAX; }
  [[nodiscard]] std::int64_t size() const { return size_; }  // at most INT64_MAX
  [[nodiscard]] double combinations() const;

  // The size of a gang: how many consecutive places differ only in inputs that the scout does not read.
  [[nodiscard]] std::int64_t gang() const { return gang_; }
  [[nodiscard]] bool varies_in_gang(size_t input) const { return axes_[input].stride < gang_; }

  // The indices of the inputs that a tuple has.
  [[nodiscard]] const std::vector<size_t>& swept() const { return swept_; }

  // The size of a row of the grid: how many consecutive gangs differ only in the fastest input that the scout reads.
  [[nodiscard]] std::int64_t row() const { return row_; }

  // The inputs' indices, starting with the one that varies fastest in the schedule. A resumed sweep sets the order that
  // was saved, so that its places mean the same even if a later release would choose another.
  [[nodiscard]] const std::vector<size_t>& order() const { return order_; }
  void set_order(std::vector<size_t> order);

  [[nodiscard]] std::int64_t pass_number(std::int64_t place) const;
  [[nodiscard]] std::int64_t pass_number(TupleView tuple) const;
  [[nodiscard]] std::int64_t place_of(std::int64_t pass) const;
  void find_tuple(std::int64_t place, Tuple& tuple) const;
  [[nodiscard]] std::vector<InputSteps> steps() const;

  // The first `count` passes of a list, if the texts were its columns.
  [[nodiscard]] Tuples listed_passes(size_t count) const;
  [[nodiscard]] Tuple counts() const { return swept_counts(steps()); }

  // The tables from which a kernel works out a pass's inputs, given its place.
  struct Tables {
    std::vector<layout::Axis> axes;
    std::vector<std::int64_t> members;
  };
  [[nodiscard]] Tables tables() const { return {axes_, members_}; }

  // The same tables for a schedule of only these passes, whose tuples are stored end to end.
  [[nodiscard]] Tables tables(std::span<const std::int64_t> tuples) const;

  // The program's string constants and the values of its string inputs. A run adds the symbol's name and currencies.
  compiler::ir::StringPool& strings() { return strings_; }
  [[nodiscard]] const compiler::ir::StringPool& strings() const { return strings_; }

 private:
  [[nodiscard]] std::int64_t value_number(size_t input, std::int64_t place) const {
    return place / axes_[input].stride % axes_[input].count;
  }

  compiler::ir::StringPool strings_;
  std::vector<InputValues> inputs_;
  std::vector<size_t> order_, swept_;
  std::vector<layout::Axis> axes_;
  std::vector<std::int64_t> members_;
  std::int64_t size_ = 1, gang_ = 1, row_ = 1;
};

}  // namespace sweepcl
