// Runs one pass of an EA that g++ has built, and prints its deals and then its statistics.
// Usage: [Name=value ...] reference_EA BARS FIRST_BAR SYMBOL DIGITS CONTRACT_SIZE DEPOSIT
#include "terminal.hpp"

#include <array>
#include <cfloat>
#include <cmath>
#include <iostream>
#include <numeric>

__attribute__((weak)) int OnInit() { return 0; }
__attribute__((weak)) double OnTester() { return 0; }

namespace reference {

Terminal& terminal() {
  static Terminal instance;
  return instance;
}

double number_or(const char* name, double otherwise) {
  const char* text = std::getenv(name);
  return text != nullptr ? std::stod(text) : otherwise;
}

MqlRates Terminal::rates(long index) const {
  if (index < 0 || index > bar) return {};
  const MqlRates& whole = bars[static_cast<size_t>(index)];
  return index == bar && is_forming ? while_opening({whole}, 1)[0] : whole;
}

bool Terminal::select(long index) {
  const bool exists = index >= 0 && index < std::ssize(broker.positions);
  selected = exists ? broker.positions[static_cast<size_t>(index)] : Position{};
  selected_price = exists ? broker.closing_price(selected) : 0;
  selected_profit = exists ? broker.profit(selected, selected_price) : 0;
  return exists;
}

int Terminal::add_indicator(std::function<Lines(const Bars&)> compute, int shift) {
  Lines closed = compute(bars);
  indicators.push_back({std::move(compute), shift, std::move(closed)});
  return kFirstHandle + static_cast<int>(indicators.size()) - 1;
}

// The forming bar's value is the whole indicator again, on the bars as they now stand.
Line Terminal::indicator_values(int handle, int buffer, int start, int count) const {
  const Indicator& indicator = indicators.at(static_cast<size_t>(handle - kFirstHandle));
  const auto line = static_cast<size_t>(buffer);
  Line values;
  for (long index = std::max(bar - start - count + 1, 0L); index <= bar - start; ++index) {
    const long source = index - indicator.shift;
    if (source < 0 || source > bar) {
      values.push_back(DBL_MAX);
    } else if (source == bar && is_forming) {
      values.push_back(indicator.compute(while_opening(bars, static_cast<size_t>(bar) + 1)).at(line).back());
    } else {
      values.push_back(indicator.closed.at(line)[static_cast<size_t>(source)]);
    }
  }
  return values;
}

namespace {

constexpr long kHour = 3600;

double sharpe_ratio(const Line& equities) {
  Line returns;
  for (size_t i = 1; i < equities.size(); ++i) {
    if (equities[i] != equities[i - 1]) returns.push_back(std::log(equities[i] / equities[i - 1]));
  }
  if (returns.size() < 2) return 0;
  const auto count = static_cast<double>(returns.size());
  const double mean = std::reduce(returns.begin(), returns.end()) / count;
  double squares = 0;
  for (const double value : returns) squares += (value - mean) * (value - mean);
  return mean / std::sqrt(squares / count) * std::sqrt(24.0 * 252);
}

// Returns the equity at each hourly bar's close.
Line walk(Terminal& t, long first_bar) {
  Line equities = {t.broker.deposit};
  bool rises = false;
  for (long index = 0; index < std::ssize(t.bars); ++index) {
    const MqlRates& bar = t.bars[static_cast<size_t>(index)];
    rises = bar.close == bar.open ? !rises : bar.close > bar.open;
    if (index < first_bar) continue;
    t.bar = index;
    t.is_forming = true;
    const std::array prices = {bar.open, rises ? bar.low : bar.high, rises ? bar.high : bar.low, bar.close};
    const std::array offsets = {0L, kHour / 3, 2 * kHour / 3, kHour - 1};
    for (size_t point = 0; point < prices.size(); ++point) {
      if (!t.broker.visit(bar.time + offsets.at(point), prices.at(point), bar.spread)) return equities;
      if (point == 0) OnTick();
    }
    equities.push_back(t.broker.equity());
  }
  t.is_forming = false;
  return equities;
}

}  // namespace
}  // namespace reference

int main(int argc, char** argv) try {
  using namespace reference;
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  Terminal& t = terminal();
  Broker& broker = t.broker;
  t.bars = read_bars(arguments.at(0));
  const long first_bar = std::stol(arguments.at(1));
  broker.symbol = arguments.at(2);
  broker.digits = std::stoi(arguments.at(3));
  broker.contract = std::stod(arguments.at(4));
  broker.deposit = broker.balance = broker.peak = std::stod(arguments.at(5));
  broker.deposit_is_base = broker.symbol.starts_with("USD");

  t.bar = first_bar - 1;
  if (OnInit() != 0) return 1;
  Line equities = walk(t, first_bar);
  broker.close_all("end of test");
  equities.push_back(broker.balance);
  for (const std::string& deal : broker.deals) std::cout << deal << '\n';
  for (const double value : {broker.balance - broker.deposit, broker.gross_profit, broker.drawdown,
                             broker.relative_drawdown, sharpe_ratio(equities), OnTester()}) {
    std::cout << fixed(value, 9) << ' ';
  }
  std::cout << broker.trades << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
