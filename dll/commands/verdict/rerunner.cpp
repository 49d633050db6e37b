// Runs chosen passes for their deals, statistics and equity.
#include "commands/verdict/rerunner.hpp"

#include "support/text.hpp"
#include "tester/failures.hpp"

namespace sweepcl {

BatchRunner& Rerunner::runner() {
  if (runner_) return *runner_;
  if (!device_) device_ = choose_side_device(context_.devices, workload_of(*context_.setup));
  return runner_.emplace(context_.setup, context_.devices, *device_, context_.monitor);
}

void Rerunner::expect_sweeps() {
  const DeviceOptions& options = context_.devices;
  if (context_.setup->search || (options.wanted != "auto" && !options.wants_all())) return;
  Monitor unheard;
  compute::Device device = fastest_device(compute::list_devices(), options, workload_of(*context_.setup), unheard);
  if (device_ && device_->index != device.index) runner_.reset();
  device_ = std::move(device);
}

void Rerunner::switch_to(std::shared_ptr<const Setup> setup) {
  if (setup == context_.setup) return;
  if (runner_) runner_->switch_to(setup);
  context_.setup = std::move(setup);
}

SinglePass Rerunner::test(const Tuple& tuple, const std::optional<Dates>& dates, bool is_test) {
  return {context_.setup, runner(), tuple, {.dates = dates, .is_test = is_test}};
}

std::vector<std::optional<Rerun>> Rerunner::run(const Tuples& tuples, const Scope& scope) {
  std::vector<std::optional<Rerun>> reruns;
  Work work{0, tuples.size(), tuples.values(0, tuples.size()), scope};
  work.scope.is_filtered = false;
  runner().run(work, Detail::Statistics, [&](const Batch& batch) {
    auto samples = batch.equity_samples.begin();
    for (size_t i = 0; i < batch.outcomes.size(); ++i, samples += scope.equity_samples) {
      Rerun rerun{batch.statistics[i], {context_.setup->options.terms.deposit}};
      rerun.equity.insert(rerun.equity.end(), samples, samples + scope.equity_samples);
      reruns.push_back(has_ended(batch.outcomes[i]) ? std::optional(std::move(rerun)) : std::nullopt);
    }
  });
  return reruns;
}

std::optional<double> Rerunner::profit_in(std::span<const TradedPeriod> periods, bool is_test) {
  double profit = 0;
  for (const TradedPeriod& period : periods) {
    context_.monitor.throw_if_cancelled();
    const auto rerun = run({period.tuple, 1}, {.dates = period.dates, .is_test = is_test}).front();
    if (!rerun) return std::nullopt;
    profit += rerun->statistics.profit;
  }
  return profit;
}

std::optional<Tuple> Rerunner::best_of(const SweepState& earlier, const std::optional<Dates>& dates) {
  const Setup& setup = *context_.setup;
  SweepState state(earlier.plan);
  const auto run_work = [&](const Work& work, const Selection& selection, const auto& hear) {
    runner().run(work, Detail::Result, [&](const Batch& batch) {
      hear(tally_of(batch, selection, setup.options.goals, setup.program, setup.grid).ranking.candidates());
    });
  };
  if (std::optional<SearchPlan> search = setup.search) {
    search->passes = earlier.tally.done.count();
    Generations generations(*search, state.plan, setup.grid, setup.options.constraints, {});
    for (Range next = generations.next(); next.size() > 0; next = generations.next()) {
      run_work({next.first, next.size(), generations.tuples().values(next.first, next.size()), {.dates = dates}},
               {.smallest_first = state.plan.smallest_first}, [&](const auto& passes) { generations.hear(passes); });
    }
    generations.rank_into(state);
  } else {
    run_work({.count = setup.grid.size(), .scope = {.dates = dates}}, state.tally.ranking.selection(),
             [&](const auto& passes) { state.tally.ranking.add(passes); });
  }
  const std::vector<KeptPass>& best = state.tally.ranking.best();
  return best.empty() ? std::nullopt : std::optional(state.tuple_of(best.front().number));
}

}  // namespace sweepcl
