// Works out what must be gathered. The days need the details, and those need the relative drawdown.
#include "tester/gathered.hpp"

namespace sweepcl {

Gathered gathered_for(const TesterOptions& options, const compiler::Needs& needs, Detail detail, const Scope& scope) {
  const bool wants_all = detail != Detail::Result;
  const Goals& goals = options.goals;
  const bool days = is_tracked(scope, detail) || goals.need(Gathering::Days);
  const bool details = days || detail == Detail::Deals || needs.equity_details || goals.need(Gathering::Details);
  return {.relative_drawdown = wants_all || details || goals.need(Gathering::RelativeDrawdown) ||
                               needs.relative_drawdown || options.criterion == layout::BY_DRAWDOWN,
          .sharpe = (wants_all && !scope.is_review) || goals.need(Gathering::Returns) || needs.sharpe ||
                    options.criterion == layout::BY_SHARPE,
          .details = details,
          .days = days};
}

}  // namespace sweepcl
