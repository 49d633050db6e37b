// The table of settings, and their parsing.
#include "jobs/settings.hpp"

#include <algorithm>
#include <array>

#include "support/error.hpp"
#include "support/text.hpp"

namespace sweepcl {
namespace {

constexpr std::string_view kAll = "check test optimize";
constexpr std::string_view kRuns = "test optimize";

constexpr auto kSettings = std::to_array<SettingInfo>({
    {"expert", "FILE", kAll, false, "The EA's .mq5 source"},
    {"bars", "FILE", kRuns, true, "Bars exported by MetaTrader 5; several files join in time order"},
    {"set", "FILE", kRuns, false, "Inputs and ranges from a MetaTrader 5 .set file"},
    {"input", "NAME=VALUE", kRuns, true, "An input's value, or its range as start:step:stop; wins over --set"},
    {"from", "DATE", kRuns, false, "Start of the test, included; default: after 100 bars"},
    {"to", "DATE", kRuns, false, "End of the test, not included; default: the end of the bars"},
    {"period", "TIMEFRAME", kRuns, false, "The chart's timeframe, M1 to MN1; default: that of the bars"},
    {"model", "open|ohlc|ticks|math", kRuns, false, "How ticks are made; only open is supported"},
    {"symbol", "NAME", kRuns, false, "The symbol; default: the start of the bar file's name"},
    {"digits", "N", kRuns, false, "Decimals in a price; default: as in the bars"},
    {"contract-size", "X", kRuns, false, "Units in a lot; default: 100000 for a currency pair, 100 for XAU, else 1"},
    {"tick-value", "X", kRuns, false, "What one point earns on one lot, in the deposit currency"},
    {"spread", "POINTS", kRuns, false, "A fixed spread; default: each bar's own"},
    {"deposit", "X", kRuns, false, "The initial deposit; default: 10000"},
    {"currency", "CODE", kRuns, false, "The deposit's currency; default: USD"},
    {"leverage", "N", kRuns, false, "As 100 or 1:100, which is the default"},
    // In the order of layout::Criterion.
    {"criterion", "balance|profit-factor|payoff|drawdown|recovery|sharpe|custom", "optimize", false,
     "What ranks the passes; default: balance"},
    {"top", "N|all", "optimize", false, "How many of the best passes to keep; default: 100"},
    {"out", "FILE", kAll, true, "Write a .csv of the results, a .set of the best inputs, or the generated .cl"},
    {"device", "cpu|gpu|auto|N", kRuns, false, "Where to run; default: auto, a GPU if one has double precision"},
    {"include", "DIR", kAll, true, "Where <...> includes are found"},
    {"code-page", "N", kAll, false, "The Windows code page of text that is not Unicode; default: 1252"},
    {"cache", "DIR", kRuns, false, "Where built kernels are kept; default: $SWEEPCL_CACHE or the user's cache folder"},
    {"loop-limit", "STEPS", kRuns, false,
     "Loop steps after which one handler call counts as endless; default: 10000000"},
    {"table-memory", "MB", kRuns, false, "Device memory for indicator tables; a sweep that needs more goes in parts"},
    {"shortcuts", "all|scout|leap|none", kRuns, false, "Which speed-ups to use; results are the same with any"},
    {"launch-size", "N", kRuns, false,
     "Fix the passes and steps of a launch, to check that results do not depend on it"},
});

const SettingInfo& info_of(std::string_view name) {
  const auto* const found = std::ranges::find(kSettings, name, &SettingInfo::name);
  if (found == kSettings.end()) throw Error(ErrorKind::Argument, "there is no setting '{}'", name);
  return *found;
}

}  // namespace

std::span<const SettingInfo> all_settings() { return kSettings; }

void Settings::set(std::string_view name, std::string value) {
  const bool repeats = info_of(name).repeats;
  std::vector<std::string>& values = values_[std::string(name)];
  if (!repeats) values.clear();
  values.push_back(std::move(value));
}

void Settings::require_all_apply_to(std::string_view command) const {
  for (const auto& [name, values] : values_) {
    if (std::ranges::count(split(info_of(name).commands, " "), command) == 0)
      throw Error(ErrorKind::Argument, "--{} does not apply to {}", name, command);
  }
}

std::vector<std::string> Settings::all(std::string_view name) const {
  const auto found = values_.find(info_of(name).name);
  return found == values_.end() ? std::vector<std::string>{} : found->second;
}

std::optional<std::string> Settings::text(std::string_view name) const {
  const std::vector<std::string> values = all(name);
  return values.empty() ? std::nullopt : std::optional(values.back());
}

std::optional<double> Settings::number(std::string_view name, double lowest, double highest) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  if (const auto value = parse_number<double>(*given); value && *value >= lowest && *value <= highest) return value;
  throw Error(ErrorKind::Argument, "--{} takes a number from {} to {}, not '{}'", name, lowest, highest, *given);
}

std::optional<std::int64_t> Settings::whole(std::string_view name, std::int64_t lowest, std::int64_t highest) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  if (const auto value = parse_number<std::int64_t>(*given); value && *value >= lowest && *value <= highest)
    return value;
  throw Error(ErrorKind::Argument, "--{} takes a whole number from {} to {}, not '{}'", name, lowest, highest, *given);
}

std::optional<int> Settings::small(std::string_view name, int lowest, int highest) const {
  const auto value = whole(name, lowest, highest);
  return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<Time> Settings::time(std::string_view name) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  if (const auto value = parse_time(trimmed(*given))) return value;
  throw Error(ErrorKind::Argument, "--{} takes a date like 2024.01.31 or 2024.01.31 13:30, not '{}'", name, *given);
}

std::optional<int> Settings::choice(std::string_view name) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  const auto choices = split(info_of(name).value, "|");
  const auto found = std::ranges::find(choices, lower_case(*given));
  if (found == choices.end())
    throw Error(ErrorKind::Argument, "--{} takes {}, not '{}'", name, info_of(name).value, *given);
  return static_cast<int>(found - choices.begin());
}

}  // namespace sweepcl
