// Which statistics passes gather as they run: only those that the caller, the goals or the EA will read.
#pragma once

#include "compiler/program.hpp"
#include "tester/options.hpp"
#include "tester/work.hpp"

namespace sweepcl {

struct Gathered {
  bool relative_drawdown, sharpe, details, days;

  [[nodiscard]] bool is_plain() const { return !relative_drawdown && !sharpe && !details && !days; }
};

// Whether the work is a single pass whose account is to be known from deal to deal, and from day to day.
inline bool is_tracked(const Scope& scope, Detail detail) { return detail == Detail::Deals && !scope.is_review; }

Gathered gathered_for(const TesterOptions& options, const compiler::Needs& needs, Detail detail, const Scope& scope);

}  // namespace sweepcl
