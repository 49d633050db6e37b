// Runs the shuffles and the retests.
#include "commands/verdict/stress.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include "analysis/verdict.hpp"
#include "commands/verdict/variations.hpp"

namespace sweepcl {
namespace {

constexpr int kUsualShuffles = 100;

class StressTests {
 public:
  StressTests(Rerunner& rerunner, const Contender& contender, Evidence& evidence)
      : rerunner_(rerunner),
        real_(rerunner.context().setup),
        options_(rerunner.context().options),
        contender_(contender),
        evidence_(evidence) {}

  void run() {
    if (options_.is_wanted()) add_wider_spread();
    if (options_.shuffles || may_show_edge(evidence_)) add_shuffles();
    if (may_show_edge(evidence_) && !evidence_.has_real_ticks) add_other_paths();
    if (may_show_edge(evidence_)) add_slippage();
    if (may_show_edge(evidence_) && !options_.has_given_costs) add_costs();
  }

 private:
  // The variation is let go at once, so that only one is ever in memory.
  std::optional<double> profit_on(std::shared_ptr<const Setup> varied, bool searches_again = false) {
    rerunner_.switch_to(std::move(varied));
    std::vector<TradedPeriod> periods = contender_.periods;
    const auto best = searches_again ? rerunner_.best_of(*contender_.sweep, periods[0].dates) : periods[0].tuple;
    if (best) periods[0].tuple = *best;
    const std::optional<double> profit = best ? rerunner_.profit_in(periods, contender_.is_test) : 0;
    rerunner_.switch_to(real_);
    return profit;
  }

  // The default is the mean spread, which doubles the cost of spreads.
  void add_wider_spread() {
    const int points = options_.wider_spread.value_or(
        static_cast<int>(std::clamp(std::round(real_->market->path.mean_spread()), 1.0, 0x1p28)));
    evidence_.wider = {points, profit_on(with_wider_spread(*real_, points))};
  }

  // One shuffle can settle it, but a few more show the user what they are like, where they cost next to nothing.
  [[nodiscard]] int fewest_shuffles(bool repeats_search) const {
    constexpr double kCheapTicks = 2e6, kPassesForEach = 200, kEnoughToSee = 20;
    if (repeats_search) return 1;
    const double passes = contender_.sweep != nullptr ? static_cast<double>(contender_.sweep->tally.done.count()) : 1;
    const double cheap = std::max(kCheapTicks / workload_of(*real_).steps, passes / kPassesForEach);
    return static_cast<int>(std::clamp(cheap, 1.0, kEnoughToSee));
  }

  void add_shuffles() {
    const bool repeats_search = options_.shuffles_search && contender_.sweep != nullptr;
    ShuffleTest& test = evidence_.shuffles.emplace(
        ShuffleTest{.real = evidence_.profit,
                    .deposit = static_cast<double>(real_->options.terms.deposit) / real_->options.terms.cents_per_unit,
                    .lucky_lead = repeats_search ? 0 : evidence_.lucky_sharpe * std::sqrt(kJudgedPeriods - 1),
                    .repeats_search = repeats_search});
    const Dates whole{real_->start_time, kEndOfTime};
    const Shuffler shuffler(real_->market->own_paths(), contender_.periods.front().dates.value_or(whole).from,
                            contender_.periods.back().dates.value_or(whole).to);
    if (shuffler.bars() < shuffler.bars_needed()) {
      test.obstacle = fmt::format("its {} bars are too few to shuffle: it takes {}. More dates would settle it.",
                                  shuffler.bars(), shuffler.bars_needed());
      rerunner_.context().monitor.note("warning: the result was not tested on shuffles, since " + *test.obstacle);
      return;
    }
    const int most = options_.shuffles.value_or(kUsualShuffles);
    const int fewest = options_.shuffles.value_or(fewest_shuffles(repeats_search));
    if (repeats_search) rerunner_.expect_sweeps();
    std::mt19937_64 seeds(options_.seed);
    for (int done = 0; done < most && (done < fewest || !test.is_clear()); ++done) {
      const std::optional<double> profit = profit_on(with_shuffled_bars(*real_, shuffler, seeds()), repeats_search);
      if (profit) test.profits.push_back(*profit);
      test.failures += profit ? 0 : 1;
    }
  }

  // An empty optional is less than any profit.
  void add_other_paths() {
    const std::optional<double> reversed = profit_on(with_reversed_extremes(*real_, std::nullopt));
    const std::optional<double> mixed = profit_on(with_reversed_extremes(*real_, options_.seed));
    evidence_.retests.push_back({Retest::Kind::Paths,
                                 fmt::format("if {} the bars visit their high and low in the other order",
                                             reversed <= mixed ? "all" : "half of"),
                                 std::min(reversed, mixed)});
  }

  void add_slippage() {
    const std::shared_ptr<const Setup> slipping = with_slippage(*real_);
    const int points = slipping->options.terms.slippage;
    evidence_.retests.push_back({Retest::Kind::Slippage,
                                 fmt::format("with {} point{} of slippage{}", points, points == 1 ? "" : "s",
                                             evidence_.has_real_ticks ? "" : " and gaps filled at the market"),
                                 profit_on(slipping)});
  }

  void add_costs() {
    const std::shared_ptr<const Setup> costly = with_usual_costs(*real_);
    if (!costly) return;
    evidence_.retests.push_back(
        {Retest::Kind::Costs,
         fmt::format("with a commission that brings a position's cost to a usual {:.3f}% of its value",
                     100 * kUsualCost),
         profit_on(costly)});
  }

  Rerunner& rerunner_;
  std::shared_ptr<const Setup> real_;
  const VerdictOptions& options_;
  const Contender& contender_;
  Evidence& evidence_;
};

}  // namespace

void add_stress_tests(Rerunner& rerunner, const Contender& contender, Evidence& evidence) {
  StressTests(rerunner, contender, evidence).run();
}

}  // namespace sweepcl
