// The command that sweeps an EA's inputs.
#include "jobs/engine.hpp"
#include "jobs/pass_results.hpp"
#include "support/text.hpp"
#include "sweep/failures.hpp"

namespace sweepcl {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::int64_t kDefaultTop = 100;
constexpr std::int64_t kMostKept = 20'000'000;

size_t top_of(const Settings& settings, std::int64_t passes) {
  const bool wants_all = lower_case(settings.text("top").value_or("")) == "all";
  const std::int64_t top =
      std::min(wants_all ? passes : settings.whole("top", 1, INT64_MAX).value_or(kDefaultTop), passes);
  if (top > kMostKept)
    throw Error(ErrorKind::Input, "--top keeps at most {} passes, and this asks for {}", kMostKept, top);
  return static_cast<size_t>(top);
}

// The sweep learned only what the criterion needs, so the best passes run again for the rest.
void add_statistics(std::vector<RankedPass>& passes, Engine& engine) {
  std::vector<std::int64_t> places;
  places.reserve(passes.size());
  for (const RankedPass& pass : passes) places.push_back(pass.place);
  auto pass = passes.begin();
  engine.run({0, std::ssize(places), places}, Detail::Statistics, [&](const Batch& batch) {
    for (const layout::Statistics& statistics : batch.statistics) (pass++)->statistics = statistics;
  });
}

Results optimize(Request& request, Monitor& monitor) {
  const std::shared_ptr<const Setup> setup = set_up(request, true, monitor);
  const Grid& grid = setup->grid;
  const size_t top = top_of(request.settings, grid.size());
  Engine engine(setup, request.settings, choose_job_device(request.settings, workload_of(*setup), monitor), monitor);
  const bool keeps_all = static_cast<std::int64_t>(top) == grid.size();
  Ranking ranking(grid, setup->options.criterion, top);
  Failures failures(grid);
  const Clock::time_point start = Clock::now();
  try {
    engine.run({0, grid.size()}, keeps_all ? Detail::Statistics : Detail::Result, [&](const Batch& batch) {
      for (size_t i = 0; i < batch.outcomes.size(); ++i) {
        const std::int64_t place = batch.work.place(static_cast<std::int64_t>(i));
        if (has_ended(batch.outcomes[i])) {
          ranking.add(place, batch.outcomes[i], keeps_all ? &batch.statistics[i] : nullptr);
        } else {
          failures.add(place, batch.outcomes[i]);
        }
      }
      monitor.seconds = std::chrono::duration<double>(Clock::now() - start).count();
      monitor.passes_failed = failures.count();
      monitor.passes_done += batch.work.count;
    });
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::Cancelled || monitor.passes_done == failures.count()) throw;
    monitor.note(fmt::format("warning: cancelled after {} of {} passes; these are the best so far",
                             monitor.passes_done.load(), grid.size()));
  }

  monitor.stage = Stage::Finishing;
  std::vector<RankedPass> best = ranking.take();
  const std::vector<std::string> causes = failures.describe(setup->program);
  if (best.empty()) throw Error(ErrorKind::Run, "no pass reached its end:\n{}", joined(causes, "\n"));
  for (const std::string& cause : causes) monitor.note(cause);
  if (!keeps_all) add_statistics(best, engine);
  if (best[0].statistics.trades == 0) monitor.note("warning: no pass made a trade");
  return pass_results(setup, std::move(best));
}

SettingGroup ranking_settings() {
  static constexpr auto kSettings = std::to_array<SettingInfo>({
      // In the order of layout::Criterion.
      {"criterion", "balance|profit-factor|payoff|drawdown|recovery|sharpe|custom", false,
       "What ranks the passes; default: balance"},
      {"top", "N|all", false, "How many of the best passes to keep; default: 100"},
  });
  return {"Ranking", kSettings};
}

}  // namespace

std::vector<Command> sweep_commands() {
  std::vector<SettingGroup> groups = run_settings();
  groups.push_back(ranking_settings());
  return {{"optimize", "Run every combination of the inputs' ranges, and rank them", "expert", kPassOutputs, groups,
           optimize}};
}

}  // namespace sweepcl
