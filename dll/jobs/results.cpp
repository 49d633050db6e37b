// Lays results out as tables, summaries and files.
#include "jobs/results.hpp"

#include "support/files.hpp"
#include "support/text.hpp"

namespace sweepcl {
namespace {

constexpr int kRatioDecimals = 6;
constexpr size_t kSummaryRows = 10;

std::string ratio(double value) { return format_fixed(value, kRatioDecimals); }

std::string money(const layout::Terms& terms, std::int64_t cents) {
  return format_fixed(static_cast<double>(cents) / terms.cents_per_unit, 2);
}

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
                      ratio(figures.payoff),
                      ratio(figures.profit_factor),
                      ratio(figures.recovery),
                      ratio(figures.sharpe),
                      ratio(figures.custom),
                      ratio(figures.relative_drawdown),
                      std::to_string(figures.trades),
                      format_fixed(figures.drawdown, 2)};
    for (InputText& input : setup->grid.inputs_at(pass.place, true)) row.push_back(std::move(input.value));
    return row;
  };
  return table;
}

Table::Row deal_row(const Setup& setup, const layout::Deal& deal) {
  const layout::Terms& terms = setup.options.terms;
  const std::string price = format_fixed(deal.price / terms.points_per_unit, terms.digits);
  const std::array<std::string, 5> comments = {setup.grid.strings().text(deal.comment), "sl " + price, "tp " + price,
                                               "so", "end of test"};
  const std::string ticket = std::to_string(deal.ticket);
  return {format_time(deal.time),
          ticket,
          setup.specification.symbol,
          deal.side > 0 ? "buy" : "sell",
          deal.closes != 0 ? "out" : "in",
          format_fixed(deal.steps / terms.steps_per_lot, 2),
          price,
          ticket,
          "0.00",
          "0.00",
          money(terms, deal.profit),
          money(terms, deal.balance),
          comments.at(static_cast<size_t>(deal.reason))};
}

// As in a tester report, the deposit is the first deal.
Table deal_table(const std::shared_ptr<const Setup>& setup, std::vector<layout::Deal> deals) {
  const size_t size = deals.size() + 1;
  return {
      {"Time", "Deal", "Symbol", "Type", "Direction", "Volume", "Price", "Order", "Commission", "Swap", "Profit",
       "Balance", "Comment"},
      size,
      [setup, deals = std::move(deals)](size_t index) -> Table::Row {
        if (index > 0) return deal_row(*setup, deals.at(index - 1));
        const std::string deposit = money(setup->options.terms, setup->options.terms.deposit);
        return {
            format_time(setup->start_time), "1", "", "balance", "", "", "", "", "0.00", "0.00", deposit, deposit, ""};
      }};
}

std::string test_summary(const RankedPass& pass) {
  const layout::Statistics& figures = pass.statistics;
  const std::vector<std::pair<std::string_view, std::string>> lines = {
      {"Profit", format_fixed(figures.profit, 2)},
      {"Balance", format_fixed(pass.result, 2)},
      {"Gross Profit", format_fixed(figures.gross_profit, 2)},
      {"Gross Loss", format_fixed(figures.gross_loss, 2)},
      {"Expected Payoff", ratio(figures.payoff)},
      {"Profit Factor", ratio(figures.profit_factor)},
      {"Recovery Factor", ratio(figures.recovery)},
      {"Sharpe Ratio", ratio(figures.sharpe)},
      {"Custom", ratio(figures.custom)},
      {"Equity DD", format_fixed(figures.drawdown, 2)},
      {"Equity DD %", ratio(figures.relative_drawdown)},
      {"Trades", std::to_string(figures.trades)},
      {"Profit Trades", std::to_string(figures.wins)}};
  std::string text;
  for (const auto& [label, value] : lines) text += fmt::format("{:<16}{:>16}\n", label, value.empty() ? "-" : value);
  return text;
}

Results common_results(const std::shared_ptr<const Setup>& setup, std::vector<RankedPass> passes) {
  const RankedPass best = passes.at(0);
  const std::string comment = fmt::format("saved by SweepCL: pass {} on {}, profit {:.2f}", best.rank.pass,
                                          setup->specification.symbol, best.statistics.profit);
  return {.passes = pass_table(setup, std::move(passes)),
          .set_file = format_set(setup->grid.inputs_at(best.place, false), comment),
          .kernel_source = setup->program.source};
}

std::string extension_of(const std::string& path) { return lower_case(text_of(path_of(path).extension())); }

}  // namespace

Results check_results(const compiler::Program& program, std::string_view expert) {
  return {.summary = fmt::format("{}: supported, with {} inputs\n", expert, program.inputs.size()),
          .kernel_source = program.source};
}

Results test_results(const std::shared_ptr<const Setup>& setup, const RankedPass& pass,
                     std::vector<layout::Deal> deals) {
  Results results = common_results(setup, {pass});
  results.table = deal_table(setup, std::move(deals));
  results.summary = test_summary(pass);
  return results;
}

Results sweep_results(const std::shared_ptr<const Setup>& setup, std::vector<RankedPass> passes) {
  Results results = common_results(setup, std::move(passes));
  results.table = results.passes;
  results.summary = format_columns(results.passes, kSummaryRows);
  return results;
}

void check_outputs(const std::vector<std::string>& paths, Command command) {
  for (const std::string& path : paths) {
    const std::string extension = extension_of(path);
    if (extension != ".cl" && (command == Command::Check || (extension != ".csv" && extension != ".set"))) {
      throw Error(ErrorKind::Argument, "--out {}: the name must end in {}", path,
                  command == Command::Check ? ".cl" : ".csv, .set or .cl");
    }
    require_writable(path_of(path));
  }
}

void write_outputs(const std::vector<std::string>& paths, const Results& results) {
  for (const std::string& path : paths) {
    const std::string extension = extension_of(path);
    write_file_atomically(path_of(path), extension == ".csv"   ? format_csv(results.table)
                                         : extension == ".set" ? results.set_file
                                                               : results.kernel_source);
  }
}

}  // namespace sweepcl
