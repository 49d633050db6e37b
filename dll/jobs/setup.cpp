// Turns settings into all that a run needs.
#include "jobs/setup.hpp"

#include <algorithm>

#include "jobs/device_choice.hpp"
#include "jobs/inputs.hpp"
#include "jobs/price_files.hpp"
#include "jobs/sources.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace sweepcl {
namespace {

constexpr std::int64_t kDefaultLoopLimit = 10'000'000;

SettingGroup test_settings() {
  static constexpr auto kSettings = std::to_array<SettingInfo>({
      {"from", "DATE", false, "Start of the test, included; default: after 100 bars"},
      {"to", "DATE", false, "End of the test, not included; default: the end of the bars"},
      {"period", "TIMEFRAME", false, "The chart's timeframe, M1 to MN1; default: that of the bars"},
      {"model", "open|ohlc|ticks|math", false, "How ticks are made; only open is supported"},
      {"spread", "POINTS", false, "A fixed spread; default: each bar's own"},
  });
  return {"Test", kSettings};
}

SettingGroup terms_settings() {
  static constexpr auto kSettings = std::to_array<SettingInfo>({
      {"symbol", "NAME", false, "The symbol; default: the start of the bar file's name"},
      {"digits", "N", false, "Decimals in a price; default: as in the bars"},
      {"contract-size", "X", false, "Units in a lot; default: 100000 for a currency pair, 100 for XAU, else 1"},
      {"tick-value", "X", false, "What one point earns on one lot, in the deposit currency"},
      {"deposit", "X", false, "The initial deposit; default: 10000"},
      {"currency", "CODE", false, "The deposit's currency; default: USD"},
      {"leverage", "N", false, "As 100 or 1:100, which is the default"},
  });
  return {"Symbol and account", kSettings};
}

SettingGroup tuning_settings() {
  static constexpr auto kSettings = std::to_array<SettingInfo>({
      {"loop-limit", "STEPS", false, "Loop steps after which one handler call counts as endless; default: 10000000"},
      {"table-memory", "MB", false, "Device memory for indicator tables; a sweep that needs more goes in parts"},
      {"shortcuts", "all|scout|leap|none", false, "Which speed-ups to use; results are the same with any"},
      {"launch-size", "N", false, "Fix the passes and steps of a launch, to check that results do not depend on it"},
  });
  return {"Limits", kSettings};
}

Timeframe chart_period(const Settings& settings, const Timeframe& of_bars) {
  const auto name = settings.text("period");
  const auto period = name ? timeframe_named(*name) : of_bars;
  if (!period)
    throw Error(ErrorKind::Argument, "--period takes a timeframe such as M15, H1 or D1, not '{}'", name.value_or(""));
  if (!period->can_be_built_from(of_bars)) {
    throw Error(ErrorKind::Input, "{0} bars cannot be built from these {1} bars; export {0} or M1 bars", period->name,
                of_bars.name);
  }
  const auto model = settings.choice("model");
  if (model.value_or(0) != 0)
    throw Error(ErrorKind::Unsupported, "not supported: the {} model; use --model open",
                settings.text("model").value_or(""));
  if (!model && period->code != of_bars.code) {
    throw Error(ErrorKind::Unsupported,
                "not supported: the ohlc model, which is the default for {} bars on an {} chart; "
                "add --model open to join them into {} bars",
                of_bars.name, period->name, period->name);
  }
  return *period;
}

// MetaTrader names an export SYMBOL_PERIOD_FROM_TO.csv.
std::string symbol_of(const Settings& settings, Notes& notes) {
  if (const auto symbol = settings.text("symbol"); symbol && !symbol->empty()) return *symbol;
  const auto file = settings.text("bars");
  std::string symbol = file ? std::string(split(text_of(path_of(*file).stem()), "_").front()) : "";
  if (symbol.empty()) throw Error(ErrorKind::Argument, "name the symbol with --symbol");
  notes.push_back(fmt::format("no --symbol was given, so the file's name makes it {}", symbol));
  return symbol;
}

GivenTerms given_terms(const Settings& settings, Notes& notes) {
  Settings leverage;
  if (const auto text = settings.text("leverage"))
    leverage.set("leverage", text->starts_with("1:") ? text->substr(2) : *text);
  return {.symbol = symbol_of(settings, notes),
          .currency = settings.text("currency"),
          .contract_size = settings.number("contract-size", 1e-8, 1e9),
          .tick_value = settings.number("tick-value", 1e-10, 1e6),
          .deposit = settings.number("deposit", 1, 1e13),
          .leverage = leverage.small("leverage", 1, 1'000'000)};
}

TesterOptions tester_options(const Settings& settings, bool optimising) {
  enum Shortcuts { kAll, kScout, kLeap };
  const int shortcuts = settings.choice("shortcuts").value_or(kAll);
  const auto megabytes = settings.whole("table-memory", 1, 1 << 20);
  return {.criterion = static_cast<layout::Criterion>(settings.choice("criterion").value_or(layout::BY_BALANCE)),
          .optimising = optimising,
          .uses_scout = shortcuts == kAll || shortcuts == kScout,
          .leaps = shortcuts == kAll || shortcuts == kLeap,
          .loop_limit = settings.whole("loop-limit", 1, std::int64_t{1} << 50).value_or(kDefaultLoopLimit),
          .table_memory = megabytes ? std::optional(static_cast<size_t>(*megabytes) << 20) : std::nullopt,
          .launch_size = settings.whole("launch-size", 1, 1 << 24)};
}

layout::Terms terms_with_strings(const Specification& specification, compiler::ir::StringPool& strings) {
  layout::Terms terms = specification.terms;
  terms.symbol = strings.intern(specification.symbol);
  terms.base_currency = strings.intern(specification.base_currency);
  terms.profit_currency = strings.intern(specification.profit_currency);
  terms.deposit_currency = strings.intern(specification.deposit_currency);
  return terms;
}

}  // namespace

SettingGroup expert_settings() {
  static constexpr auto kSettings = std::to_array<SettingInfo>({
      {"expert", "FILE", false, "The EA's .mq5 source"},
  });
  return {"Files", kSettings};
}

std::vector<SettingGroup> run_settings() {
  return {expert_settings(), price_settings(),  input_settings(),  test_settings(), terms_settings(),
          output_settings(), device_settings(), source_settings(), text_settings(), tuning_settings()};
}

compiler::Program compile_expert(const Settings& settings) {
  const auto expert = settings.text("expert");
  if (!expert) throw Error(ErrorKind::Argument, "no EA was given; set 'expert' to its .mq5 file");
  return compiler::compile(path_of(*expert), source_options(settings));
}

std::shared_ptr<const Setup> set_up(Request& request, bool optimising, Monitor& monitor) {
  const Settings& settings = request.settings;
  Notes notes;
  TesterOptions options = tester_options(settings, optimising);
  compiler::Program program = compile_expert(settings);
  for (const std::string& warning : program.warnings) notes.push_back("warning: " + warning);
  if (options.criterion == layout::BY_CUSTOM && !program.has_on_tester) {
    throw Error(ErrorKind::Input, "--criterion custom ranks by what OnTester returns, and this EA has no OnTester");
  }
  Grid grid(program, input_texts(settings, program, optimising));

  const Rates rates = take_rates(request, monitor);
  const auto digits = settings.small("digits", 0, 8);
  const HistoryOptions chart{chart_period(settings, timeframe_of(rates)), digits ? *digits : digits_of(rates),
                             settings.time("from"), settings.time("to"), settings.small("spread", 0, 1 << 28)};
  History history = build_history(rates, chart, notes);
  const Time first_time = history.times[static_cast<size_t>(history.first_bar)];
  notes.push_back(
      fmt::format("test: {} {} bars from {} to {}, open prices only, {}", history.size() - history.first_bar,
                  chart.period.name, format_time(first_time), format_time(history.times.back()),
                  chart.spread ? fmt::format("a spread of {} points", *chart.spread) : "each bar's own spread"));
  Specification specification = specify(given_terms(settings, notes), chart.digits, chart.period, notes);
  options.terms = terms_with_strings(specification, grid.strings());
  for (const std::string& note : notes) monitor.note(note);
  monitor.passes_total = grid.size();
  return std::make_shared<const Setup>(Setup{std::move(program), std::move(grid), std::move(history),
                                             std::move(specification), options, chart.from.value_or(first_time)});
}

}  // namespace sweepcl
