// Every combination of an EA's inputs.
#include "sweep/grid.hpp"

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
  }

  std::vector<size_t> order(inputs_.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_partition(order.begin(), order.end(), [&](size_t i) { return !inputs_[i].input().steers_scout; });
  set_order(std::move(order));
}

void Grid::set_order(std::vector<size_t> order) {
  order_ = std::move(order);
  members_.clear();
  size_ = crew_ = 1;
  for (const size_t i : order_) {
    const InputValues& values = inputs_.at(i);
    axes_[i] = values.axis(size_, members_);
    if (values.count() > INT64_MAX / size_)
      throw Error(ErrorKind::Input, "the grid has 2^63 passes or more; sweep fewer inputs, or take longer steps");
    if (crew_ == size_ && !values.input().steers_scout) crew_ *= values.count();
    size_ *= values.count();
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

std::int64_t Grid::pass_number(std::int64_t place) const {
  std::int64_t number = 0;
  for (size_t i = inputs_.size(); i-- > 0;) {
    if (axes_[i].count > 1) number = number * axes_[i].count + value_number(i, place);
  }
  return number;
}

std::vector<std::string> Grid::swept_names() const {
  std::vector<std::string> names;
  for (const InputText& text : inputs_at(0, true)) names.push_back(text.name);
  return names;
}

std::vector<InputText> Grid::inputs_at(std::int64_t place, bool only_swept) const {
  std::vector<InputText> texts;
  for (size_t i = 0; i < inputs_.size(); ++i) {
    if (!only_swept || inputs_[i].is_swept()) texts.push_back(inputs_[i].spelled(value_number(i, place), strings_));
  }
  return texts;
}

}  // namespace sweepcl
