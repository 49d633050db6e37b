// The terms on which a symbol trades: given, or inferred from its name.
#pragma once

#include "market/history.hpp"

namespace sweepcl {

// What the user said. Whatever is missing gets a default.
struct GivenTerms {
  std::string symbol;
  std::optional<std::string> currency{};
  std::optional<double> contract_size{}, tick_value{}, deposit{};
  std::optional<int> leverage{};
};

struct Specification {
  std::string symbol, base_currency, profit_currency, deposit_currency;
  layout::Terms terms{};  // but for its strings, whose numbers depend on the program
};

// Says in `notes` what it settled on. Refuses a symbol whose profit it cannot convert.
Specification specify(const GivenTerms& given, int digits, const Timeframe& period, Notes& notes);

}  // namespace sweepcl
