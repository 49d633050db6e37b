// Every combination of an EA's inputs.
#include "grid/grid.hpp"

#include <algorithm>
#include <numeric>

#include "support/text.hpp"

namespace sweepcl {

Grid::Grid(const compiler::Program& program, const std::vector<InputText>& texts)
    : strings_(program.strings), inputs_(program.inputs.begin(), program.inputs.end()), axes_(inputs_.size()) {
  std::vector<std::string> names;
  names.reserve(inputs_.size());
  for (const InputValues& values : inputs_) names.push_back(values.input().name);
  std::vector<const InputText*> chosen(inputs_.size());
  for (const InputText& text : texts) {
    const auto found = std::ranges::find(names, text.name);
    if (found == names.end()) {
      throw Error(ErrorKind::Input, "{}: unknown input '{}'; the EA has {}", text.origin, text.name,
                  names.empty() ? "none" : joined(names, ", "));
    }
    chosen[static_cast<size_t>(found - names.begin())] = &text;
  }
  for (size_t i = 0; i < inputs_.size(); ++i) {
    if (chosen[i] != nullptr) inputs_[i].assign(*chosen[i], strings_);
    if (inputs_[i].is_swept()) swept_.push_back(i);
  }

  std::vector<size_t> order(inputs_.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_partition(order.begin(), order.end(), [&](size_t i) { return !inputs_[i].input().steers_scout; });
  set_order(std::move(order));
}

Grid::Grid(compiler::ir::StringPool strings, const std::vector<std::vector<std::int64_t>>& columns)
    : strings_(std::move(strings)), size_(std::ssize(columns.front())) {
  for (const std::vector<std::int64_t>& column : columns) {
    axes_.push_back({1, size_, std::ssize(members_), 1, 0, 0, 1, 0});
    members_.insert(members_.end(), column.begin(), column.end());
  }
}

void Grid::set_order(std::vector<size_t> order) {
  order_ = std::move(order);
  members_.clear();
  size_ = gang_ = row_ = 1;
  for (const size_t i : order_) {
    const InputValues& values = inputs_.at(i);
    axes_[i] = values.axis(size_, members_);
    const bool joins_gang = gang_ == size_ && !values.input().steers_scout;
    size_ = values.count() > INT64_MAX / size_ ? INT64_MAX : size_ * values.count();
    if (joins_gang) gang_ = size_;
    if (!joins_gang && row_ == 1) row_ = values.count();
  }
}

std::int64_t Grid::place_of(std::int64_t pass) const {
  std::int64_t place = 0;
  for (const layout::Axis& axis : axes_) {
    place += pass % axis.count * axis.stride;
    pass /= axis.count;
  }
  return place;
}

std::vector<InputSteps> Grid::steps() const {
  std::vector<InputSteps> all;
  all.reserve(inputs_.size());
  for (const InputValues& values : inputs_) all.push_back(values.steps(strings_));
  return all;
}

Tuples Grid::listed_passes(size_t count) const {
  Tuples passes;
  Tuple tuple(swept_.size());
  for (size_t row = 0; row < count; ++row) {
    for (size_t i = 0; i < swept_.size(); ++i) tuple[i] = inputs_[swept_[i]].listed_indices().at(row);
    passes.add(tuple);
  }
  return passes;
}

std::int64_t Grid::pass_number(std::int64_t place) const {
  std::int64_t number = 0;
  for (size_t i = inputs_.size(); i-- > 0;) {
    if (axes_[i].count > 1) number = number * axes_[i].count + value_number(i, place);
  }
  return number;
}

std::int64_t Grid::pass_number(TupleView tuple) const {
  std::int64_t number = 0;
  for (size_t i = swept_.size(); i-- > 0;) number = number * axes_[swept_[i]].count + tuple[i];
  return number;
}

double Grid::combinations() const {
  double product = 1;
  for (const layout::Axis& axis : axes_) product = std::min(product * static_cast<double>(axis.count), 1e300);
  return product;
}

void Grid::find_tuple(std::int64_t place, Tuple& tuple) const {
  tuple.resize(swept_.size());
  for (size_t i = 0; i < swept_.size(); ++i) tuple[i] = value_number(swept_[i], place);
}

// Each swept input becomes a list with one value for each tuple, so that a pass's place is its index in the list.
Grid::Tables Grid::tables(std::span<const std::int64_t> tuples) const {
  Tables listed{axes_, {}};
  listed.members.reserve(tuples.size());
  for (size_t i = 0; i < swept_.size(); ++i) {
    const layout::Axis& axis = axes_[swept_[i]];
    const std::int64_t first = std::ssize(listed.members);
    for (size_t at = i; at < tuples.size(); at += swept_.size()) {
      const auto value = static_cast<std::uint64_t>(axis.start) +
                         static_cast<std::uint64_t>(tuples[at]) * static_cast<std::uint64_t>(axis.step);
      listed.members.push_back(axis.listed != 0 ? members_[value] : static_cast<std::int64_t>(value));
    }
    listed.axes[swept_[i]] = {1, std::ssize(listed.members) - first, first, 1, axis.divisor, axis.grain, 1, 0};
  }
  return listed;
}

}  // namespace sweepcl
