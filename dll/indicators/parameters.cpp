// Checks an indicator's parameters, and lays them out as the key of a series.
#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "indicators/catalogue.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace sweepcl {
namespace {

bool suits(const IndicatorParameter& parameter, double value) {
  if (!std::isfinite(value)) return false;
  if (parameter.is_real()) return parameter.kind == ParameterKind::Real || value >= 0;
  if (value != std::floor(value) || value < INT32_MIN || value > INT32_MAX) return false;
  if (parameter.constants().empty()) return parameter.kind == ParameterKind::Shift || value >= 1;
  return std::ranges::count(parameter.constants(), static_cast<int>(value), &NamedConstant::value) > 0;
}

std::string what_suits(const IndicatorParameter& parameter) {
  if (parameter.is_real()) return parameter.kind == ParameterKind::Real ? "a number" : "a number from 0 up";
  if (parameter.constants().empty())
    return fmt::format("a whole number from {} to {}", parameter.kind == ParameterKind::Shift ? INT32_MIN : 1,
                       INT32_MAX);
  std::vector<std::string> names;
  for (const auto& [name, value] : parameter.constants()) names.push_back(fmt::format("{} ({})", name, value));
  return "one of " + joined(names, ", ");
}

}  // namespace

std::string_view IndicatorParameter::kind_name() const {
  static constexpr auto kNames =
      std::to_array<std::string_view>({"period", "shift", "real", "factor", "method", "price", "volume", "field"});
  return kNames.at(static_cast<size_t>(kind));
}

std::span<const NamedConstant> IndicatorParameter::constants() const {
  static constexpr auto kMethods =
      std::to_array<NamedConstant>({{"MODE_SMA", 0}, {"MODE_EMA", 1}, {"MODE_SMMA", 2}, {"MODE_LWMA", 3}});
  static constexpr auto kPrices = std::to_array<NamedConstant>({{"PRICE_CLOSE", 1},
                                                                {"PRICE_OPEN", 2},
                                                                {"PRICE_HIGH", 3},
                                                                {"PRICE_LOW", 4},
                                                                {"PRICE_MEDIAN", 5},
                                                                {"PRICE_TYPICAL", 6},
                                                                {"PRICE_WEIGHTED", 7}});
  static constexpr auto kVolumes = std::to_array<NamedConstant>({{"VOLUME_TICK", 0}, {"VOLUME_REAL", 1}});
  static constexpr auto kFields = std::to_array<NamedConstant>({{"STO_LOWHIGH", 0}, {"STO_CLOSECLOSE", 1}});
  switch (kind) {
    case ParameterKind::Method: return kMethods;
    case ParameterKind::Price: return kPrices;
    case ParameterKind::Volume: return kVolumes;
    case ParameterKind::Field: return kFields;
    default: return {};
  }
}

void Indicator::require_at_most(size_t count) const {
  if (count <= parameters.size()) return;
  std::vector<std::string> names;
  names.reserve(parameters.size());
  for (const IndicatorParameter& parameter : parameters) names.emplace_back(parameter.name);
  throw Error(ErrorKind::Argument, "too many parameters: {} takes {}", name,
              names.empty() ? "none" : joined(names, ", "));
}

layout::SeriesKey Indicator::key(std::span<const double> values) const {
  require_at_most(values.size());
  layout::SeriesKey made{};
  made.kind = kind;
  double* real = made.real;
  std::int32_t* whole = made.whole;
  for (size_t i = 0; i < parameters.size(); ++i) {
    const IndicatorParameter& parameter = parameters[i];
    const double value = i < values.size() ? values[i] : parameter.initial;
    if (!suits(parameter, value))
      throw Error(ErrorKind::Input, "{}: {} must be {}, not {}", name, parameter.name, what_suits(parameter), value);
    if (parameter.is_real()) {
      *real++ = value;
    } else {
      (parameter.kind == ParameterKind::Price ? made.source : *whole++) = static_cast<std::int32_t>(value);
    }
  }
  return made;
}

layout::SeriesKey without_shifts(layout::SeriesKey key) {
  const Indicator& indicator = indicator_of(key.kind);
  if (indicator.shifts_change_values) return key;
  std::int32_t* whole = key.whole;
  for (const IndicatorParameter& parameter : indicator.parameters) {
    if (parameter.kind == ParameterKind::Shift) *whole = 0;
    if (!parameter.is_real() && parameter.kind != ParameterKind::Price) ++whole;
  }
  return key;
}

}  // namespace sweepcl
