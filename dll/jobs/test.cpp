// The commands for one pass of an EA.
#include "jobs/engine.hpp"
#include "jobs/pass_results.hpp"
#include "jobs/sources.hpp"
#include "sweep/failures.hpp"

namespace sweepcl {
namespace {

std::string money(const layout::Terms& terms, std::int64_t cents) {
  return format_fixed(static_cast<double>(cents) / terms.cents_per_unit, 2);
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
      {"Expected Payoff", format_ratio(figures.payoff)},
      {"Profit Factor", format_ratio(figures.profit_factor)},
      {"Recovery Factor", format_ratio(figures.recovery)},
      {"Sharpe Ratio", format_ratio(figures.sharpe)},
      {"Custom", format_ratio(figures.custom)},
      {"Equity DD", format_fixed(figures.drawdown, 2)},
      {"Equity DD %", format_ratio(figures.relative_drawdown)},
      {"Trades", std::to_string(figures.trades)},
      {"Profit Trades", std::to_string(figures.wins)}};
  std::string text;
  for (const auto& [label, value] : lines) text += fmt::format("{:<16}{:>16}\n", label, value.empty() ? "-" : value);
  return text;
}

Results test(Request& request, Monitor& monitor) {
  const std::shared_ptr<const Setup> setup = set_up(request, false, monitor);
  Engine engine(setup, request.settings, choose_job_device(request.settings, workload_of(*setup), monitor), monitor);
  Batch batch;
  engine.run({0, 1}, Detail::Deals, [&](const Batch& done) { batch = done; });
  monitor.passes_done = 1;
  const layout::Outcome& outcome = batch.outcomes.at(0);
  if (!has_ended(outcome)) throw Error(ErrorKind::Run, "{}", describe_failure(outcome, setup->program, setup->grid));
  const layout::Statistics& statistics = batch.statistics.at(0);
  if (statistics.ending == layout::ENDING_STOP_OUT)
    monitor.note("warning: a stop-out ended the test at " + format_time(batch.deals.back().time));
  if (statistics.ending == layout::ENDING_REMOVED) monitor.note("the EA ended the test early, with ExpertRemove");
  const RankedPass pass{{}, 0, outcome.result, statistics};
  Results results = pass_results(setup, {pass});
  results.table = deal_table(setup, std::move(batch.deals));
  results.summary = test_summary(pass);
  return results;
}

Results check(Request& request, Monitor& monitor) {
  const compiler::Program program = compile_expert(request.settings);
  for (const std::string& warning : program.warnings) monitor.note("warning: " + warning);
  return {.summary = fmt::format("{}: supported, with {} inputs\n", request.settings.text("expert").value_or(""),
                                 program.inputs.size()),
          .files = {{".cl", [source = program.source] { return source; }}}};
}

}  // namespace

std::vector<Command> pass_commands() {
  return {
      {"check",
       "Say whether EAs are supported",
       "expert",
       ".cl",
       {expert_settings(), source_settings(), text_settings(), output_settings()},
       check},
      {"test", "Run one pass: its statistics, and its deals with --out", "expert", kPassOutputs, run_settings(), test}};
}

}  // namespace sweepcl
