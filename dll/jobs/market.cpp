// Chooses a test's model, builds its path, and gathers its terms.
#include "jobs/market.hpp"

#include "jobs/price_files.hpp"
#include "jobs/sources.hpp"
#include "market/currencies.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace sweepcl {
namespace {

using layout::Model;

// The flags that stand for a term.
constexpr auto kTermFlags = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"symbol", "SYMBOL_NAME"},
    {"digits", "SYMBOL_DIGITS"},
    {"contract-size", "SYMBOL_TRADE_CONTRACT_SIZE"},
    {"tick-value", "SYMBOL_TRADE_TICK_VALUE"},
    {"deposit", "ACCOUNT_BALANCE"},
    {"currency", "ACCOUNT_CURRENCY"},
    {"leverage", "ACCOUNT_LEVERAGE"},
    {"commission", "COMMISSION_PER_LOT"},
});

GivenTerms given_terms(const Settings& settings) {
  GivenTerms given;
  if (const auto file = settings.text("spec")) given.add_file(read_text(*file, settings), *file);
  for (const std::string& line : settings.all("term")) given.add_line(line, "--term");
  for (const auto& [flag, name] : kTermFlags) {
    const auto value = settings.text(flag);
    if (value)
      given.set(name, flag == "leverage" && value->starts_with("1:") ? value->substr(2) : *value,
                fmt::format("--{}", flag));
  }
  if (settings.text("netting"))
    given.set("ACCOUNT_MARGIN_MODE", settings.is_on("netting") ? "RETAIL_NETTING" : "RETAIL_HEDGING", "--netting");
  return given;
}

void name_symbol(GivenTerms& given, const std::string& of_prices, Notes& notes) {
  if (given.text("SYMBOL_NAME")) return;
  if (of_prices.empty()) throw Error(ErrorKind::Argument, "name the symbol with --symbol");
  notes.push_back(fmt::format("no --symbol was given, so the file makes it {}", of_prices));
  given.set("SYMBOL_NAME", of_prices, "the file of prices");
}

Path path_from(Prices& prices, const Settings& settings, int digits, Notes& notes) {
  const Timeframe finest = prices.rates ? timeframe_of(*prices.rates) : timeframes().front();
  const HistoryOptions options{chart_period(settings, finest), digits, settings.time("from"), settings.time("to"),
                               settings.small("spread", 0, 1 << 28)};
  const Model usual = prices.ticks                         ? layout::MODEL_TICKS
                      : options.period.code == finest.code ? layout::MODEL_OPEN
                                                           : layout::MODEL_OHLC;
  const auto model = static_cast<Model>(settings.choice("model").value_or(usual));
  if (model == layout::MODEL_TICKS) {
    if (!prices.ticks)
      throw Error(ErrorKind::Input, "the ticks model needs real ticks; give --ticks, or use --model ohlc");
    return tick_path(*prices.ticks, prices.rates ? &*prices.rates : nullptr, options, notes);
  }
  if (prices.rates && prices.ticks)
    notes.emplace_back("warning: this model walks the bars, and makes no use of the ticks");
  if (!prices.rates && prices.ticks) prices.rates = minute_bars(*prices.ticks, digits);
  if (!prices.rates || prices.rates->bars.empty())
    throw Error(ErrorKind::Input, "no tick changes the Bid, so they make no bars");
  return bar_path(*prices.rates, model, options, notes);
}

std::string describe(const Path& path, const Settings& settings) {
  const int last = path.points() - 1;
  const std::string model = path.model == layout::MODEL_OPEN ? "open prices only"
                            : path.model == layout::MODEL_OHLC
                                ? fmt::format("four prices of each {} bar", path.finest.name)
                                : fmt::format("{} real ticks", path.tick_count());
  const auto spread = settings.text("spread");
  return fmt::format("test: {} {} bars from {} to {}, {}, {}",
                     path.chart_bar_at(last) - path.chart_bar_at(path.first_point) + 1, path.period.name,
                     format_time(path.time_at(path.first_point)), format_time(path.time_at(last)), model,
                     spread ? fmt::format("a spread of {} points", *spread) : "the file's own spreads");
}

// Which way round the rates are follows from the pair that the file is named for.
std::vector<double> conversion_rates(const SetMarket& set, const std::string& file, const Settings& settings,
                                     Monitor& monitor) {
  const CurrencyPair pair = pair_in(text_of(path_of(file).filename()));
  const std::string &profit = set.specification.profit_currency, &deposit = set.specification.deposit_currency;
  const bool inverts = pair.base == deposit && pair.quote == profit;
  if (!inverts && (pair.base != profit || pair.quote != deposit)) {
    throw Error(ErrorKind::Input, "--conversion {0}: the name must say whether these are bars of {1}{2} or {2}{1}{3}",
                file, profit, deposit,
                profit == deposit ? "; give the profit's currency with --term SYMBOL_CURRENCY_PROFIT=..." : "");
  }
  return rates_along(set.market.path, read_bar_file(file, settings, monitor), inverts, file);
}

SetMarket math_market(const GivenTerms& given, const Settings& settings, Notes& notes) {
  notes.emplace_back(settings.text("bars") || settings.text("ticks")
                         ? "test: the math model, which makes no use of the prices"
                         : "test: the math model, with no prices");
  GivenTerms account;
  for (const std::string_view name : {"ACCOUNT_BALANCE", "ACCOUNT_CURRENCY"}) {
    if (const auto value = given.text(name)) account.set(name, *value, "the account's terms");
  }
  Notes unused;
  const Path path = math_path();
  return {{path}, specify(account, {}, 0, path.period, unused)};
}

}  // namespace

SettingGroup test_settings() {
  static constexpr auto kSettings = std::to_array<SettingInfo>({
      {"from", "DATE", false, "Start of the test, included; default: after 100 bars"},
      {"to", "DATE", false, "End of the test, not included; default: the end of the prices"},
      {"period", "TIMEFRAME", false, "The chart's timeframe, M1 to MN1; default: that of the bars"},
      // In the order of layout::Model.
      {"model", "open|ohlc|ticks|math", false, "When OnTick runs; default: as often as the prices allow"},
      {"spread", "POINTS", false, "A fixed spread; default: the file's own"},
      {"gap-fill", "level|market", false,
       "Where an order fills if a bar opens beyond it; default: level, as in MetaTrader"},
  });
  return {"Test", kSettings};
}

SettingGroup terms_settings() {
  static constexpr auto kSettings = std::to_array<SettingInfo>({
      {"spec", "FILE", false, "The symbol's and the account's specification; the other settings override it"},
      {"term", "NAME=VALUE", true, "One line of a specification, such as SYMBOL_SWAP_LONG=-7.5"},
      {"symbol", "NAME", false, "The symbol; default: from the file of prices"},
      {"digits", "N", false, "Decimals in a price; default: as in the prices"},
      {"contract-size", "X", false, "Units in a lot; default: 100000 for a currency pair, 100 for XAU, else 1"},
      {"tick-value", "X", false, "What one tick earns on one lot, in the deposit currency"},
      {"conversion", "RATE|FILE", false,
       "Deposit currency for one unit of the profit currency, or bars of a pair of the two"},
      {"deposit", "X", false, "The initial deposit; default: 10000"},
      {"currency", "CODE", false, "The deposit's currency; default: USD"},
      {"leverage", "N", false, "As 100 or 1:100, which is the default"},
      {"commission", "X", false, "For each lot, on entry and again on exit, in the deposit currency"},
      {"netting", "", false, "Hold one net position; default: hedging"},
  });
  return {"Symbol and account", kSettings};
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
  return *period;
}

bool is_math(const Request& request) {
  return request.settings.choice("model").value_or(has_prices(request) ? layout::MODEL_OPEN : layout::MODEL_MATH) ==
         layout::MODEL_MATH;
}

SetMarket set_up_market(Request& request, Monitor& monitor, Notes& notes) {
  const Settings& settings = request.settings;
  GivenTerms given = given_terms(settings);
  if (is_math(request)) return math_market(given, settings, notes);

  Prices prices = take_prices(request, monitor);
  name_symbol(given, prices.symbol, notes);
  const auto given_digits = given.whole("SYMBOL_DIGITS", 0, 8);
  const int digits =
      given_digits ? *given_digits
                   : std::max(prices.rates ? digits_of(*prices.rates) : 0, prices.ticks ? digits_of(*prices.ticks) : 0);
  SetMarket set{{path_from(prices, settings, digits, notes)}, {}};
  Market& market = set.market;
  market.start_time = settings.time("from").value_or(market.path.time_at(market.path.first_point));
  notes.push_back(describe(market.path, settings));

  const auto conversion = settings.text("conversion");
  const bool is_series = conversion && !parse_number<double>(*conversion);
  set.specification = specify(given, {is_series ? std::nullopt : settings.number("conversion", 1e-12, 1e12), is_series},
                              digits, market.path.period, notes);
  layout::Terms& terms = set.specification.terms;
  terms.fills_gaps = settings.choice("gap-fill").value_or(0);
  if (is_series) market.rates = conversion_rates(set, *conversion, settings, monitor);
  if (terms.swap_basis != layout::SWAP_NONE)
    market.rollovers = rollovers_of(market.path, static_cast<int>(terms.listed[layout::LISTED_TRIPLE_DAY]));
  return set;
}

}  // namespace sweepcl
