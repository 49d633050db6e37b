// The terms on which a symbol trades: given, or inferred from its name.
#pragma once

#include "market/given_terms.hpp"
#include "market/history.hpp"

namespace sweepcl {

// How the user says that the profit currency becomes the deposit's, if at all.
struct Conversion {
  std::optional<double> rate{};
  bool has_series = false;
};

struct Specification {
  std::string symbol, base_currency, profit_currency, margin_currency, deposit_currency;
  bool is_netting = false;
  layout::Terms terms{};  // but for its strings, whose numbers depend on the program

  // Whether the kernels can do without the terms that PLAIN_TERMS leaves out.
  [[nodiscard]] bool has_plain_terms() const;
  [[nodiscard]] int volume_digits() const;
};

// `given` names the symbol. Says in `notes` what it settled on. Refuses a symbol whose profit it cannot convert.
Specification specify(const GivenTerms& given, const Conversion& conversion, int digits, const Timeframe& period,
                      Notes& notes);

}  // namespace sweepcl
