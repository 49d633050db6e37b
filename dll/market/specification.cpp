// Infers a symbol's and an account's terms.
#include "market/specification.hpp"

#include <algorithm>
#include <cmath>

#include "support/error.hpp"
#include "support/text.hpp"

namespace sweepcl {
namespace {

constexpr std::string_view kCurrencies =
    "AED AUD BRL CAD CHF CNH CNY CZK DKK EUR GBP HKD HUF IDR ILS INR JPY KRW MXN NOK NZD PLN RON RUB SAR SEK SGD THB "
    "TRY TWD USD ZAR";

constexpr double kStepsPerLot = 100;
constexpr int kMostLots = 500;
constexpr int kStopOutPercent = 50;
constexpr double kMostWholeCents = 1000;  // keeps a hundred times any profit within 64 bits
constexpr double kTradingDays = 252;

bool is_currency(std::string_view code) { return std::ranges::count(split(kCurrencies, " "), code) > 0; }

struct Pair {
  std::string base, quote;
};

// `EURUSD`, `XAUUSD.m` or `#eur/usd`. The quote is empty if the name is no such thing, like `US30`.
Pair pair_in(const std::string& symbol) {
  const std::string name = replaced(upper_case(symbol), "/", "");
  for (size_t at = 3; at + 3 <= name.size(); ++at) {
    if (is_currency(name.substr(at, 3)) && is_currency(name.substr(at - 3, 3)))
      return {name.substr(at - 3, 3), name.substr(at, 3)};
  }
  const size_t start = std::min(name.find_first_not_of("#._"), name.size());
  if (name.size() >= start + 6 && is_currency(name.substr(start + 3, 3)))
    return {name.substr(start, 3), name.substr(start + 3, 3)};
  return {name.starts_with("XAU") ? "XAU" : "", ""};
}

}  // namespace

Specification specify(const GivenTerms& given, int digits, const Timeframe& period, Notes& notes) {
  const std::string currency = upper_case(given.currency.value_or("USD"));
  const Pair pair = pair_in(given.symbol);
  Specification result{given.symbol, pair.base.empty() ? currency : pair.base,
                       pair.quote.empty() ? currency : pair.quote, currency};

  layout::Terms& terms = result.terms;
  terms.digits = digits;
  terms.points_per_unit = std::pow(10.0, digits);
  terms.point = 1 / terms.points_per_unit;
  terms.currency_digits = currency == "JPY" || currency == "KRW" ? 0 : 2;
  terms.cents_per_unit = std::pow(10.0, terms.currency_digits);
  terms.steps_per_lot = kStepsPerLot;
  terms.min_steps = 1;
  terms.max_steps = static_cast<int>(kMostLots * kStepsPerLot);
  terms.stop_out_level = kStopOutPercent;
  terms.leverage = given.leverage.value_or(100);
  terms.deposit = std::llround(given.deposit.value_or(10000) * terms.cents_per_unit);
  terms.timeframe = period.code;
  terms.sharpe_scale =
      std::sqrt(kTradingDays * static_cast<double>(kSecondsPerDay) / static_cast<double>(period.seconds));
  terms.contract_size = given.contract_size.value_or(is_currency(pair.base) ? 100000 : pair.base == "XAU" ? 100 : 1);
  terms.tick_value = given.tick_value.value_or(terms.contract_size / terms.points_per_unit);
  terms.cents_per_point = terms.tick_value * terms.cents_per_unit / kStepsPerLot;
  terms.margin_per_point = terms.cents_per_point / terms.leverage;

  std::string conversion = fmt::format("profit in {}", currency);
  if (given.tick_value) {
    conversion = fmt::format("tick value {} {}", *given.tick_value, currency);
  } else if (pair.quote.empty()) {
    conversion = fmt::format("prices taken to be in {} (if not, give --tick-value)", currency);
  } else if (pair.base == currency) {
    terms.divides_by_price = 1;
    conversion = fmt::format("profit in {} converted at the closing price", pair.quote);
  } else if (pair.quote != currency) {
    throw Error(ErrorKind::Input,
                "{0} makes its profit in {1} and the deposit is in {2}; give --tick-value, the {2} that one point "
                "earns on one lot, or --currency {1}",
                given.symbol, pair.quote, currency);
  }
  const double whole_cents = std::round(terms.cents_per_point);
  if (terms.divides_by_price == 0 && whole_cents == terms.cents_per_point && whole_cents <= kMostWholeCents) {
    terms.whole_cents_per_point = static_cast<std::int64_t>(whole_cents);
  }
  notes.push_back(fmt::format("symbol: {}, {} digits, contract size {}, {}", given.symbol, digits, terms.contract_size,
                              conversion));
  notes.push_back(fmt::format("account: {:.{}f} {}, hedging, leverage 1:{}, stop-out at {}%, no commission or swap",
                              static_cast<double>(terms.deposit) / terms.cents_per_unit, terms.currency_digits,
                              currency, terms.leverage, kStopOutPercent));
  return result;
}

}  // namespace sweepcl
