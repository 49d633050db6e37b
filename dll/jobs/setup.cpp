// Turns settings into all that a run needs.
#include "jobs/setup.hpp"

#include <algorithm>

#include "formats/bar_file.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace sweepcl {
namespace {

constexpr std::int64_t kDefaultLoopLimit = 10'000'000;

int code_page_of(const Settings& settings) { return settings.small("code-page", 1, 65535).value_or(kDefaultCodePage); }

std::string read_text(const std::string& path, const Settings& settings) {
  return decode_text(read_file(path_of(path)), code_page_of(settings));
}

std::vector<InputText> input_texts(const Settings& settings, const compiler::Program& program, bool optimising) {
  const auto set_file = settings.text("set");
  std::vector<InputText> texts =
      set_file ? parse_set(read_text(*set_file, settings), *set_file) : std::vector<InputText>{};
  for (InputText& text : texts) text.is_swept = text.is_swept && optimising;
  for (const std::string& argument : settings.all("input")) {
    texts.push_back(parse_input_argument(argument, program.inputs));
    if (texts.back().is_swept && !optimising)
      throw Error(ErrorKind::Argument, "--input {} is a range, and test runs one pass; use optimize", argument);
  }
  return texts;
}

Rates read_rates(const Settings& settings) {
  std::vector<std::pair<Rates, std::string>> files;
  for (const std::string& path : settings.all("bars"))
    files.emplace_back(parse_bars(read_text(path, settings), path), path);
  if (files.empty()) throw Error(ErrorKind::Argument, "no history was given; name a file with --bars");
  std::ranges::stable_sort(files, {}, [](const auto& file) { return file.first.bars.front().time; });
  Rates all = std::move(files.front().first);
  for (const auto& [rates, path] : std::span(files).subspan(1)) {
    if (rates.bars.front().time <= all.bars.back().time)
      throw Error(ErrorKind::Input, "{} starts before the previous file of bars ends", path);
    if (timeframe_of(rates).code != timeframe_of(all).code)
      throw Error(ErrorKind::Input, "{} has another timeframe than the bars before it", path);
    all.bars.insert(all.bars.end(), rates.bars.begin(), rates.bars.end());
    all.written_digits = std::max(all.written_digits, rates.written_digits);
  }
  return all;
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

compiler::Program compile_expert(const Settings& settings) {
  const auto expert = settings.text("expert");
  if (!expert) throw Error(ErrorKind::Argument, "no EA was given; set 'expert' to its .mq5 file");
  compiler::SourceOptions options{{}, code_page_of(settings)};
  for (const std::string& folder : settings.all("include")) options.include_folders.push_back(path_of(folder));
  return compiler::compile(path_of(*expert), options);
}

Setup set_up(const Settings& settings, std::optional<Rates> given_rates, bool optimising, Notes& notes) {
  if (given_rates && settings.text("bars"))
    throw Error(ErrorKind::Argument, "bars were given both as a file and as an array");
  TesterOptions options = tester_options(settings, optimising);
  compiler::Program program = compile_expert(settings);
  for (const std::string& warning : program.warnings) notes.push_back("warning: " + warning);
  if (options.criterion == layout::BY_CUSTOM && !program.has_on_tester) {
    throw Error(ErrorKind::Input, "--criterion custom ranks by what OnTester returns, and this EA has no OnTester");
  }
  Grid grid(program, input_texts(settings, program, optimising));

  const Rates rates = given_rates ? std::move(*given_rates) : read_rates(settings);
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
  return {std::move(program),       std::move(grid), std::move(history),
          std::move(specification), options,         chart.from.value_or(first_time)};
}

}  // namespace sweepcl
