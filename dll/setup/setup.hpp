// Turns a backtest's options into all that its passes need, short of a device: the compiled EA, the grid and the
// market.
#pragma once

#include "market/terms/specification.hpp"
#include "setup/device_choice.hpp"
#include "setup/early_builds.hpp"
#include "setup/inputs.hpp"
#include "setup/prices/market.hpp"
#include "setup/search_plan.hpp"
#include "tester/tester.hpp"

namespace sweepcl {

struct ExpertOptions {
  std::string path;
  compiler::SourceOptions sources{};
};

// What the user asked of a backtest. commands/run_options.hpp reads it from the settings.
struct RunOptions {
  ExpertOptions expert;
  InputOptions inputs;
  MarketOptions market;
  DeviceOptions devices;
  PassSearchOptions search{};
  std::vector<std::string> constraints{}, filters{};
  std::optional<CriterionChoice> criterion{};  // or else the one that suits the model
  std::optional<std::string> pareto{}, markets{};
  Across across = Across::Mean;
  TesterOptions tester{};  // the set-up adds the terms, the criterion, the constraints and the goals

  // The start that an earlier run of this same job chose for lack of --from. It saves choosing one again.
  std::optional<Time> chosen_start{};
  PriceObserver on_prices{};

  // Whether this process will share a sweep among its devices. A rank of MPI has only one.
  bool shares_devices = false;
};

struct Setup {
  compiler::Program program;  // specialised for this run's model and terms
  Grid grid;
  std::shared_ptr<const Market> market{};
  Specification specification{};  // of the chart's symbol
  TesterOptions options;
  Time start_time = 0, end_time = 0;
  std::optional<SearchPlan> search{};
  bool has_chosen_start = false;  // whether SweepCL chose the start, so that the indicators have settled by then
  std::string expert_name{};      // the EA's file name, without its extension
  int log_lines = 0;              // how many of the lines that the EA prints are kept

  std::string generic_source{};  // the program's source before it was specialised
  std::shared_ptr<const EarlyBuilds> early_builds = std::make_shared<EarlyBuilds>();

  // In a sweep across markets, the set-up of each. The rest of this one is then a copy of the first's.
  std::vector<std::shared_ptr<const Setup>> markets{};
  Across across = Across::Mean;

  // Those set-ups, or else this one.
  [[nodiscard]] std::vector<const Setup*> each_market() const;

  // Such as `EURUSD H1`.
  [[nodiscard]] std::string market_name() const;

  // Makes the program's source for the market and the terms as they now are.
  void specialise();

  // `symbol` is an index, as in a deal. The chart's is 0.
  [[nodiscard]] const Specification& specification_of(int symbol) const;
};

compiler::Program compile_expert(const ExpertOptions& expert, layout::Model model = layout::MODEL_OPEN,
                                 bool has_many_symbols = false);

// A set-up whose start can still move. Only running passes shows when their indicators settle, so the layer above makes
// that choice (run/warm_up.hpp), and then finishes the draft.
class SetupDraft {
 public:
  // Compiles the EA and reads the prices.
  SetupDraft(const RunOptions& options, PriceArrays arrays, Monitor& monitor);

  [[nodiscard]] Setup& setup() { return *setup_; }

  // Each makes the market again, as if that time were --from or --to.
  void start_at(Time start);
  void end_at(Time end);

  void note(std::string line) { notes_.push_back(std::move(line)); }

  // Tells the monitor what was assumed, and how many passes there will be. `subject` ends each note on the market.
  std::shared_ptr<const Setup> finish(std::string_view subject = "");

  // For all but the first of several markets, whose notes on the EA and its inputs would say the same again.
  void drop_notes() { notes_.clear(); }

 private:
  void remake_market();
  void put_in_market(MarketAndTerms made);

  Monitor& monitor_;
  std::optional<Time> from_, to_;
  Notes notes_, market_notes_;  // the latter are replaced whenever the start moves
  std::unique_ptr<MarketMaker> maker_;
  std::shared_ptr<Setup> setup_;
};

}  // namespace sweepcl
