// Counts and describes the passes that did not reach their end.
#include "sweep/failures.hpp"

#include <algorithm>

#include "market/timeframe.hpp"
#include "support/text.hpp"
#include "sweep/tester.hpp"

namespace sweepcl {
namespace {

// As in dll/stdlib/builtin/program.mqh.
constexpr int kInitFailed = 1;
constexpr int kParametersIncorrect = 32767;

std::string with_number(const std::string& text, std::int64_t number, const Grid& grid) {
  if (text.find("{string}") != std::string::npos) return replaced(text, "{string}", grid.strings().text(number));
  const auto timeframe = std::ranges::find(timeframes(), number, &Timeframe::code);
  const std::string digits = std::to_string(number);
  return replaced(replaced(text, "{}", digits), "{timeframe}",
                  timeframe != timeframes().end() ? timeframe->name : digits);
}

}  // namespace

std::string describe_failure(const layout::Outcome& outcome, const compiler::Program& program, const Grid& grid) {
  if (outcome.status == layout::PASS_REJECTED) {
    const int code = outcome.site;
    return "OnInit returned " + (code == kInitFailed            ? "INIT_FAILED"
                                 : code == kParametersIncorrect ? "INIT_PARAMETERS_INCORRECT"
                                                                : std::to_string(code));
  }
  const compiler::FailureSite& site = program.sites.at(static_cast<size_t>(outcome.site));
  if (outcome.status == layout::PASS_NEEDS_HEAP)
    return fmt::format("{}: arrays need more than the {} MB that a pass may have", site.where, kMostHeapWords >> 17);
  if (outcome.status == layout::PASS_NEEDS_POSITIONS)
    return fmt::format("{}: more than {} positions would be open at once", site.where, kMostPositions);
  return fmt::format("{}: {}", site.where,
                     with_number(site.text, static_cast<std::int64_t>(std::clamp(outcome.result, -9e18, 9e18)), grid));
}

void Failures::add(std::int64_t place, const layout::Outcome& outcome) {
  // An EA may return any number from OnInit, and the causes must stay few.
  const bool is_own_code =
      outcome.status == layout::PASS_REJECTED && outcome.site != kInitFailed && outcome.site != kParametersIncorrect;
  Cause& cause = causes_[{outcome.status, is_own_code ? 0 : outcome.site}];
  if (cause.count == 0 || place < cause.first_place) cause = {cause.count, place, outcome};
  ++cause.count;
  ++count_;
}

std::vector<std::string> Failures::describe(const compiler::Program& program) const {
  std::vector<std::string> lines;
  for (const auto& [key, cause] : causes_) {
    std::vector<std::string> example = {fmt::format("pass {}", grid_.pass_number(cause.first_place))};
    for (const InputText& input : grid_.inputs_at(cause.first_place, true))
      example.push_back(input.name + "=" + input.value);
    lines.push_back(fmt::format("{} {} {}: {} (for example {})", cause.count, cause.count == 1 ? "pass" : "passes",
                                key.first == layout::PASS_REJECTED ? "rejected" : "failed",
                                describe_failure(cause.first_outcome, program, grid_), joined(example, ", ")));
  }
  return lines;
}

}  // namespace sweepcl
