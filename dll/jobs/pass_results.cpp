// Lays ranked passes out as a table, a summary and files.
#include "jobs/pass_results.hpp"

namespace sweepcl {
namespace {

constexpr int kRatioDecimals = 6;
constexpr size_t kSummaryRows = 10;

Table pass_table(const std::shared_ptr<const Setup>& setup, std::vector<RankedPass> passes) {
  Table table{{"Pass", "Result", "Profit", "Expected Payoff", "Profit Factor", "Recovery Factor", "Sharpe Ratio",
               "Custom", "Equity DD %", "Trades", "Equity DD"},
              passes.size(),
              {}};
  for (std::string& name : setup->grid.swept_names()) table.header.push_back(std::move(name));
  table.row = [setup, passes = std::make_shared<const std::vector<RankedPass>>(std::move(passes))](size_t index) {
    const RankedPass& pass = passes->at(index);
    const layout::Statistics& figures = pass.statistics;
    Table::Row row = {std::to_string(pass.rank.pass),
                      format_fixed(pass.result, setup->options.criterion == layout::BY_BALANCE ? 2 : kRatioDecimals),
                      format_fixed(figures.profit, 2),
                      format_ratio(figures.payoff),
                      format_ratio(figures.profit_factor),
                      format_ratio(figures.recovery),
                      format_ratio(figures.sharpe),
                      format_ratio(figures.custom),
                      format_ratio(figures.relative_drawdown),
                      std::to_string(figures.trades),
                      format_fixed(figures.drawdown, 2)};
    for (InputText& input : setup->grid.inputs_at(pass.place, true)) row.push_back(std::move(input.value));
    return row;
  };
  return table;
}

}  // namespace

std::string format_ratio(double value) { return format_fixed(value, kRatioDecimals); }

Results pass_results(const std::shared_ptr<const Setup>& setup, std::vector<RankedPass> passes) {
  const RankedPass best = passes.at(0);
  const std::string comment = fmt::format("saved by SweepCL: pass {} on {}, profit {:.2f}", best.rank.pass,
                                          setup->specification.symbol, best.statistics.profit);
  const Table table = pass_table(setup, std::move(passes));
  return {table,
          table,
          format_columns(table, kSummaryRows),
          {{".set", [=] { return format_set(setup->grid.inputs_at(best.place, false), comment); }},
           {".cl", [=] { return setup->program.source; }}}};
}

}  // namespace sweepcl
