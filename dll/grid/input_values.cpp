// The values that one input takes in a sweep.
#include "grid/input_values.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>
#include <utility>

#include "grid/input_literals.hpp"
#include "market/timeframe.hpp"
#include "support/text.hpp"

namespace sweepcl {
namespace {

using compiler::InputKind;
using Signed = std::int64_t;
using Unsigned = std::uint64_t;

constexpr int kMostDecimals = 15;
constexpr double kLargestExact = 0x1p52;

double parse_real(std::string_view text) {
  const auto value = parse_number<double>(trimmed(text));
  if (!value || !std::isfinite(*value)) throw Error(ErrorKind::Input, "'{}' is not a number", text);
  return *value;
}

// MetaTrader writes some whole numbers as 5.000000.
std::string_view without_zero_decimals(std::string_view text) {
  const size_t point = text.find('.');
  const bool has_only_zeros =
      point != std::string_view::npos && text.find_first_not_of('0', point + 1) == std::string_view::npos;
  return has_only_zeros ? text.substr(0, point) : text;
}

std::string spelled_whole(Signed value, bool is_unsigned) {
  return is_unsigned ? std::to_string(static_cast<Unsigned>(value)) : std::to_string(value);
}

layout::Axis listed_axis(Signed count) {
  return {.stride = 0, .count = count, .start = 0, .step = 1, .divisor = 0, .grain = 0, .listed = 1, .unused = 0};
}

}  // namespace

InputValues::InputValues(compiler::ProgramInput input) : input_(std::move(input)) {
  axis_.count = 1;
  axis_.start = input_.initial;
}

Signed InputValues::parse_member(std::string_view text) const {
  std::vector<std::string> names;
  for (const auto& [name, value] : input_.members) {
    if (lower_case(name) == lower_case(text) || parse_number<Signed>(without_zero_decimals(text)) == value)
      return value;
    names.push_back(fmt::format("{} ({})", name, value));
  }

  // People write H4, and MetaTrader 4 writes its minutes, 240.
  for (const Timeframe& timeframe : input_.type_name == "ENUM_TIMEFRAMES" ? timeframes() : timeframes().first(0)) {
    if (timeframe.name == upper_case(text) || parse_number<Signed>(text) == timeframe.seconds / 60)
      return timeframe.code;
  }
  throw Error(ErrorKind::Input, "'{}' is no member of {}, which has {}", text, input_.type_name, joined(names, ", "));
}

Signed InputValues::parse_whole(std::string_view text) const {
  text = trimmed(text);
  if (input_.kind == InputKind::Enum) return parse_member(text);
  if (input_.kind == InputKind::Bool) {
    const std::string word = lower_case(without_zero_decimals(text));
    if (word != "true" && word != "false" && word != "1" && word != "0")
      throw Error(ErrorKind::Input, "'{}' is neither true nor false", text);
    return word == "true" || word == "1" ? 1 : 0;
  }
  if (const auto time = input_.kind == InputKind::Datetime ? parse_date_literal(text) : std::nullopt) return *time;
  if (const auto color = input_.kind == InputKind::Color ? parse_color_literal(text) : std::nullopt) return *color;

  // MetaTrader writes clrNONE, which is -1, as 4294967295, so a colour may be any unsigned 32-bit number.
  const std::string_view digits = without_zero_decimals(text);
  const Unsigned highest = input_.kind == InputKind::Color ? UINT32_MAX : input_.highest;
  if (const auto value = parse_whole_literal(digits); value && *value <= highest) return static_cast<Signed>(*value);
  if (const auto value = parse_number<Signed>(digits); value && *value <= 0 && *value >= input_.lowest) return *value;
  if (input_.kind == InputKind::Color)
    throw Error(ErrorKind::Input, "'{}' is not a colour like clrRed, 255,128,0 or 33023", text);
  if (input_.kind == InputKind::Datetime)
    throw Error(ErrorKind::Input, "'{}' is not a time like 2024.01.31 13:30, nor the seconds since 1970", text);
  throw Error(ErrorKind::Input, "'{}' is not a value of type {}, a whole number from {} to {}", text, input_.type_name,
              input_.lowest, highest);
}

Signed InputValues::parse_value(const std::string& text, compiler::ir::StringPool& strings) const {
  if (input_.kind == InputKind::String) return strings.intern(text);
  return input_.kind == InputKind::Real ? std::bit_cast<Signed>(parse_real(text)) : parse_whole(text);
}

void InputValues::assign(const InputText& text, compiler::ir::StringPool& strings) {
  *this = InputValues(input_);
  try {
    if (!text.listed.empty()) return assign_list(text.listed, strings);
    if (!text.is_swept || !text.range) {
      axis_.start = parse_value(text.value, strings);
      if (input_.kind != InputKind::String) spare_range_ = text.range;
      return;
    }
    const RangeText& range = *text.range;
    is_swept_ = true;
    if (input_.kind == InputKind::String) throw Error(ErrorKind::Input, "a string cannot be swept");
    if (input_.kind == InputKind::Bool || input_.kind == InputKind::Enum) return assign_members(range);
    if (input_.kind == InputKind::Real) return assign_reals(range);
    const double step = parse_real(range.step);
    if (step != std::floor(step) || std::abs(step) > kLargestExact) {
      throw Error(ErrorKind::Input, "the step of a whole number must be whole and under 2^52, not {}", range.step);
    }
    const Signed start = parse_whole(range.start);
    const Signed stop = parse_whole(range.stop);
    const bool ascends =
        input_.lowest == 0 ? static_cast<Unsigned>(start) <= static_cast<Unsigned>(stop) : start <= stop;
    assign_steps(start, static_cast<Signed>(step), stop, ascends);
  } catch (const Error& error) {
    throw Error(ErrorKind::Input, "{}: input {}: {}", text.origin, input_.name, error.what());
  }
}

// The input is swept over the list's distinct values, in rising order.
void InputValues::assign_list(const std::vector<std::string>& texts, compiler::ir::StringPool& strings) {
  std::vector<Signed> values;
  values.reserve(texts.size());
  for (const std::string& text : texts) values.push_back(parse_value(text, strings));
  const auto key = [&](Signed value) {
    return std::pair(input_.kind == InputKind::Real ? std::bit_cast<double>(value) : 0, value);
  };
  members_ = values;
  std::ranges::sort(members_, {}, key);
  members_.erase(std::unique(members_.begin(), members_.end()), members_.end());
  if (input_.kind == InputKind::String) {
    if (members_.size() > 1) throw Error(ErrorKind::Input, "a string cannot differ from pass to pass");
    axis_.start = std::exchange(members_, {}).front();
    return;
  }
  for (const Signed value : values)
    listed_indices_.push_back(std::ranges::lower_bound(members_, key(value), {}, key) - members_.begin());
  is_swept_ = true;
  axis_ = listed_axis(std::ssize(members_));
}

// Bools and enumerations go through their members, whatever the step says.
void InputValues::assign_members(const RangeText& range) {
  const Signed start = parse_whole(range.start);
  const Signed stop = parse_whole(range.stop);
  members_ = {start, stop};
  for (const auto& member : input_.members) {
    if (member.value > std::min(start, stop) && member.value < std::max(start, stop)) members_.push_back(member.value);
  }
  std::ranges::sort(members_);
  members_.erase(std::unique(members_.begin(), members_.end()), members_.end());
  if (start > stop) std::ranges::reverse(members_);
  axis_ = listed_axis(std::ssize(members_));
}

// A real range is counted in whole units of its last decimal place, so that no rounding error builds up:
// 0.30:0.05:0.60 becomes 30:5:60 divided by 100, which has exactly seven values.
void InputValues::assign_reals(const RangeText& range) {
  const std::array values = {parse_real(range.start), parse_real(range.step), parse_real(range.stop)};
  double scale = 1;
  const auto units = [&](double value) { return std::round(value * scale); };
  for (int decimals = 0; decimals <= kMostDecimals; ++decimals, scale *= 10) {
    if (!std::ranges::all_of(values, [&](double value) {
          return std::abs(units(value)) < kLargestExact && units(value) / scale == value;
        }))
      continue;
    axis_.divisor = scale;
    return assign_steps(static_cast<Signed>(units(values[0])), static_cast<Signed>(units(values[1])),
                        static_cast<Signed>(units(values[2])), values[0] <= values[2]);
  }
  throw Error(ErrorKind::Input, "a range has at most {} digits, counted from its largest to its smallest decimal place",
              kMostDecimals);
}

void InputValues::assign_steps(Signed start, Signed step, Signed stop, bool ascends) {
  if (step == 0) throw Error(ErrorKind::Input, "the step is zero; give start:step:stop with a step, or a single value");
  if (start != stop && ascends != (step > 0)) throw Error(ErrorKind::Input, "the step leads away from the stop");
  const Unsigned distance =
      static_cast<Unsigned>(ascends ? stop : start) - static_cast<Unsigned>(ascends ? start : stop);
  const Unsigned steps = distance / static_cast<Unsigned>(std::abs(step));
  if (steps >= INT64_MAX) throw Error(ErrorKind::Input, "the range has 2^63 values or more");
  axis_.start = start;
  axis_.step = step;
  axis_.count = static_cast<Signed>(steps) + 1;
  constexpr Signed kLargestSharp = Signed{1} << 40;
  const bool is_signed = input_.lowest < 0 || axis_.divisor != 0;
  const bool is_sharp = start >= (is_signed ? -kLargestSharp : 0) && start < stop && stop < kLargestSharp && step > 0;
  axis_.grain = is_sharp ? static_cast<double>(step) / std::max(axis_.divisor, 1.0) : 0;
}

layout::Axis InputValues::axis(Signed stride, std::vector<Signed>& members) const {
  layout::Axis axis = axis_;
  axis.stride = stride;
  if (axis.listed != 0) axis.start = static_cast<Signed>(members.size());
  members.insert(members.end(), members_.begin(), members_.end());
  return axis;
}

InputText InputValues::spelled(Signed number, const compiler::ir::StringPool& strings) const {
  return {input_.name, steps(strings).value(number)};
}

InputSteps InputValues::steps(const compiler::ir::StringPool& strings) const {
  InputSteps steps{input_.name, is_swept_, axis_.count};
  steps.spare_range = spare_range_;
  const bool is_unsigned = input_.lowest == 0;
  if (is_swept_ && axis_.listed == 0) {
    std::tie(steps.start, steps.step, steps.divisor) = std::tuple(axis_.start, axis_.step, axis_.divisor);
    steps.is_unsigned = is_unsigned && input_.kind != InputKind::Real;
    return steps;
  }
  for (const Signed value : is_swept_ ? members_ : std::vector{axis_.start}) {
    steps.listed.push_back(input_.kind == InputKind::String ? strings.text(value)
                           : input_.kind == InputKind::Bool ? (value != 0 ? "true" : "false")
                           : input_.kind == InputKind::Real ? fmt::format("{}", std::bit_cast<double>(value))
                                                            : spelled_whole(value, is_unsigned));
  }
  return steps;
}

std::string InputSteps::value(Signed number) const {
  if (!listed.empty()) return listed.at(static_cast<size_t>(number));
  const auto units =
      static_cast<Signed>(static_cast<Unsigned>(start) + static_cast<Unsigned>(number) * static_cast<Unsigned>(step));
  return divisor != 0 ? fmt::format("{}", static_cast<double>(units) / divisor) : spelled_whole(units, is_unsigned);
}

double InputSteps::number(Signed index) const {
  if (!listed.empty()) {
    const std::string text = value(index);
    return text == "true" ? 1 : text == "false" ? 0 : parse_number<double>(text).value_or(NAN);
  }
  const Unsigned units = static_cast<Unsigned>(start) + static_cast<Unsigned>(index) * static_cast<Unsigned>(step);
  if (is_unsigned) return static_cast<double>(units);
  return static_cast<double>(static_cast<Signed>(units)) / (divisor != 0 ? divisor : 1);
}

Tuple swept_counts(const std::vector<InputSteps>& inputs) {
  Tuple counts;
  for (const InputSteps& input : inputs) {
    if (input.is_swept) counts.push_back(input.count);
  }
  return counts;
}

Tuple tuple_of_pass(const std::vector<InputSteps>& inputs, Signed pass) {
  Tuple tuple;
  for (const InputSteps& input : inputs) {
    if (input.is_swept) tuple.push_back(pass % input.count);
    pass /= input.count;
  }
  return tuple;
}

std::vector<InputText> inputs_of_tuple(const std::vector<InputSteps>& inputs, TupleView tuple, bool only_swept) {
  std::vector<InputText> texts;
  auto number = tuple.begin();
  for (const InputSteps& input : inputs) {
    if (!only_swept || input.is_swept) texts.push_back({input.name, input.value(input.is_swept ? *number++ : 0)});
  }
  return texts;
}

// The terminal gives a bool or an enumeration a step of 0.
std::vector<InputText> inputs_with_ranges(const std::vector<InputSteps>& inputs, TupleView tuple) {
  std::vector<InputText> texts = inputs_of_tuple(inputs, tuple, false);
  for (size_t i = 0; i < inputs.size(); ++i) {
    const InputSteps& input = inputs[i];
    texts[i].range = input.spare_range;
    if (!input.is_swept) continue;
    const std::string step = input.divisor != 0 ? fmt::format("{}", static_cast<double>(input.step) / input.divisor)
                                                : std::to_string(input.step);
    texts[i].range = {input.value(0), step, input.value(input.count - 1)};
    texts[i].is_swept = true;
  }
  return texts;
}

InputText parse_input_argument(std::string_view argument, const std::vector<compiler::ProgramInput>& inputs) {
  const size_t equals = argument.find('=');
  if (equals == std::string_view::npos)
    throw Error(ErrorKind::Argument, "--input takes Name=value or Name=start:step:stop, not '{}'", argument);
  InputText text{std::string(trimmed(argument.substr(0, equals))), std::string(argument.substr(equals + 1)),
                 std::nullopt, false, "--input"};
  const auto input = std::ranges::find(inputs, text.name, &compiler::ProgramInput::name);
  const bool is_text =
      input != inputs.end() &&
      (input->kind == InputKind::String || (input->kind == InputKind::Datetime && parse_date_literal(text.value)));
  if (const auto parts = split(text.value, ":"); parts.size() == 3 && !is_text) {
    text.range = RangeText{std::string(parts[0]), std::string(parts[1]), std::string(parts[2])};
    text.is_swept = true;
  }
  return text;
}

}  // namespace sweepcl
