// Counts and describes the passes that did not reach their end.
#include "tester/failures.hpp"

#include <algorithm>

#include "compiler/custom/library.hpp"
#include "compute/step_limit.hpp"
#include "grid/constraints.hpp"
#include "market/timeframe.hpp"
#include "support/text.hpp"
#include "tester/device_limits.hpp"
#include "tester/pass_capacities.hpp"

namespace sweepcl {
namespace {

// As in dll/stdlib/builtin/program.mqh.
constexpr int kInitFailed = 1;
constexpr int kParametersIncorrect = 32767;

// The kinds of rejection that are not OnInit's.
constexpr int kConstrained = -1, kFiltered = -2;

constexpr const char* kWarningKey = "warning";

// Decodes the number that `spelling` in kernels/expert/texts.cl makes of a string.
std::string spelled(std::int64_t number, const Grid& grid) {
  constexpr int kBase = 97;
  std::string text = grid.strings().text(number);
  for (; number < 0; number /= kBase) {
    const auto digit = static_cast<char>(-(number % kBase));
    text += digit == kBase - 1 ? "..." : std::string(1, static_cast<char>(digit + ' ' - 1));
  }
  return text;
}

std::string with_number(const std::string& text, std::int64_t number, const Grid& grid) {
  if (text.find("{string}") != std::string::npos) return replaced(text, "{string}", spelled(number, grid));
  const auto timeframe = std::ranges::find(timeframes(), number, &Timeframe::code);
  const std::string digits = std::to_string(number);
  return replaced(replaced(text, "{}", digits), "{timeframe}",
                  timeframe != timeframes().end() ? timeframe->name : digits);
}

std::string describe_excess(std::int64_t excess) {
  if (excess == layout::TOO_MANY_ORDERS) return fmt::format("more than {} orders; test fewer dates", MOST_ORDERS);
  if (excess == layout::TOO_MUCH_VOLUME)
    return fmt::format("a volume reaches {} steps; trade less, or give a larger SYMBOL_VOLUME_STEP", MOST_STEPS);
  return fmt::format(
      "the money could pass {}, beyond which it is not exact; trade a smaller volume, or start with a smaller deposit",
      excess);
}

// Where a pass that was not rejected stopped. The text may have a gap for the offending number.
compiler::FailureSite site_of(const layout::Outcome& outcome, const compiler::Program& program) {
  compiler::FailureSite site = outcome.site == layout::NO_SITE ? compiler::FailureSite{"the account", ""}
                                                               : program.sites.at(static_cast<size_t>(outcome.site));
  if (outcome.status == layout::PASS_OUT_OF_RANGE)
    site.text = "out of range: " + describe_excess(static_cast<std::int64_t>(outcome.result));
  if (outcome.status == layout::PASS_TOO_LONG) site.text = compute::kTooLongForGpu;
  return site;
}

}  // namespace

std::string describe_missed_symbol(std::int64_t name, const Grid& grid) {
  return fmt::format(
      "the EA looked for the symbol {0}, whose bars were not given; if it needs them, add --bars {0}=FILE, or --symbol "
      "{0} if the chart's bars are its own",
      spelled(name, grid));
}

std::string describe_failure(const layout::Outcome& outcome, const compiler::Program& program, const Grid& grid) {
  if (outcome.status == layout::PASS_REJECTED) {
    const int code = outcome.site;
    if (code == 0) return outcome.result == kMissesFilter.result ? "--filter is not met" : "--constraint is not met";
    const std::string name = code == kInitFailed            ? "INIT_FAILED"
                             : code == kParametersIncorrect ? "INIT_PARAMETERS_INCORRECT"
                                                            : std::to_string(code);
    const auto missed = static_cast<std::int64_t>(outcome.result);
    return "OnInit returned " + name + (missed != 0 ? " after " + describe_missed_symbol(missed, grid) : "");
  }
  const compiler::FailureSite site = site_of(outcome, program);
  if (outcome.status == layout::PASS_NEEDS_HEAP)
    return fmt::format("{}: arrays, strings and recursion need more than the {} MB that a pass may have", site.where,
                       layout::MOST_HEAP_WORDS >> 17);
  if (site.text == "{indicator}")
    return fmt::format("{}: {}", site.where,
                       program.custom.library->failure(static_cast<std::int64_t>(outcome.result)));
  if (outcome.status == layout::PASS_NEEDS_POSITIONS)
    return fmt::format("{}: more than {} positions would be open at once", site.where, kMostPositions);
  return fmt::format("{}: {}", site.where,
                     with_number(site.text, static_cast<std::int64_t>(std::clamp(outcome.result, -9e18, 9e18)), grid));
}

std::pair<int, int> kind_of_failure(const layout::Outcome& outcome) {
  if (outcome.status == layout::PASS_REJECTED && outcome.site == 0)
    return {outcome.status, outcome.result == kMissesFilter.result ? kFiltered : kConstrained};

  // Each excess is a kind of its own, numbered past the statuses.
  if (outcome.status == layout::PASS_OUT_OF_RANGE)
    return {layout::PASS_STATUSES - static_cast<int>(std::min(outcome.result, 0.0)), outcome.site};

  // An EA may return any number from OnInit, and the causes must stay few.
  const bool is_own_code =
      outcome.status == layout::PASS_REJECTED && outcome.site != kInitFailed && outcome.site != kParametersIncorrect;
  return {outcome.status, is_own_code ? 0 : outcome.site};
}

void Failures::add(std::int64_t count, std::int64_t place, TupleView tuple, const layout::Outcome& outcome,
                   const compiler::Program& program, const Grid& grid) {
  const bool is_rejected = outcome.status == layout::PASS_REJECTED;
  std::string key = std::to_string(kind_of_failure(outcome).second);
  if (!is_rejected) {
    const compiler::FailureSite site = site_of(outcome, program);
    key = fmt::format("at {}: {}", site.where.substr(site.where.find_last_of("/\\") + 1), site.text);
  }
  std::vector<std::string> example = {fmt::format("pass {}", grid.is_vast() ? place : grid.pass_number(tuple))};
  for (const InputText& input : inputs_of_tuple(grid.steps(), tuple, true))
    example.push_back(input.name + "=" + input.value);
  add(key, {count, place,
            fmt::format("{}: {} (for example {})", is_rejected ? "rejected" : "failed",
                        describe_failure(outcome, program, grid), joined(example, ", "))});
}

void Failures::add(const std::string& key, const Cause& more) {
  Cause& cause = causes_[key];
  cause.count += more.count;
  if (more.first_place < cause.first_place) cause = {cause.count, more.first_place, more.example};
}

void Failures::merge(const Failures& other) {
  for (const auto& [key, cause] : other.causes_) add(key, cause);
}

std::int64_t Failures::count() const {
  std::int64_t count = 0;
  for (const auto& [key, cause] : causes_) count += cause.count;
  return count;
}

std::int64_t Failures::filtered() const {
  const auto found = causes_.find(std::to_string(kFiltered));
  return found != causes_.end() ? found->second.count : 0;
}

std::string Failures::why_none_is_left() const {
  if (filtered() > 0) return fmt::format("none of the {} passes that ended meets --filter", filtered());
  const bool are_constrained = causes_.size() == 1 && causes_.contains(std::to_string(kConstrained));
  return are_constrained ? "no pass meets --constraint" : "no pass reached its end";
}

void Failures::warn(const std::string& text) { add(kWarningKey, {0, 0, "warning: " + text}); }

std::optional<std::string> Failures::warning() const {
  const auto found = causes_.find(kWarningKey);
  return found != causes_.end() ? std::optional(found->second.example) : std::nullopt;
}

std::vector<std::string> Failures::describe() const {
  std::vector<std::string> lines;
  lines.reserve(causes_.size());
  for (const auto& [key, cause] : causes_) {
    const std::string count = fmt::format("{} {} ", cause.count, cause.count == 1 ? "pass" : "passes");
    lines.push_back((key == kWarningKey ? "" : count) + cause.example);
  }
  return lines;
}

void Failures::write(ByteWriter& out) const {
  out.put_count(causes_.size());
  for (const auto& [key, cause] : causes_) {
    out.put_text(key);
    out.put(cause.count, cause.first_place);
    out.put_text(cause.example);
  }
}

Failures Failures::read(ByteReader& in) {
  Failures failures;
  for (size_t left = in.take_count(); left > 0; --left) {
    const std::string key = in.take_text();
    failures.add(key, {in.take<std::int64_t>(), in.take<std::int64_t>(), in.take_text()});
  }
  return failures;
}

}  // namespace sweepcl
