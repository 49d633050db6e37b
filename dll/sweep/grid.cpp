// Every combination of an EA's inputs.
#include "sweep/grid.hpp"

#include <algorithm>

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

  for (const bool steering : {false, true}) {
    crew_ = size_;
    for (size_t i = 0; i < inputs_.size(); ++i) {
      if (inputs_[i].input().steers_scout != steering) continue;
      axes_[i] = inputs_[i].axis(size_, members_);
      if (inputs_[i].count() > INT64_MAX / size_)
        throw Error(ErrorKind::Input, "the grid has 2^63 passes or more; sweep fewer inputs, or take longer steps");
      size_ *= inputs_[i].count();
    }
  }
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
