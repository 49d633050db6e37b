// The work of check, test and optimize.
#include "jobs/commands.hpp"

#include "compute/kernel_cache.hpp"
#include "support/files.hpp"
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

Results test(const std::shared_ptr<const Setup>& setup, Tester& tester, Monitor& monitor) {
  Batch batch;
  tester.run({0, 1}, Detail::Deals, [&](const Batch& done) { batch = done; });
  monitor.passes_done = 1;
  const layout::Outcome& outcome = batch.outcomes.at(0);
  if (!has_ended(outcome)) throw Error(ErrorKind::Run, "{}", describe_failure(outcome, setup->program, setup->grid));
  const layout::Statistics& statistics = batch.statistics.at(0);
  if (statistics.ending == layout::ENDING_STOP_OUT)
    monitor.note("warning: a stop-out ended the test at " + format_time(batch.deals.back().time));
  if (statistics.ending == layout::ENDING_REMOVED) monitor.note("the EA ended the test early, with ExpertRemove");
  return test_results(setup, {{}, 0, outcome.result, statistics}, std::move(batch.deals));
}

// The sweep learned only what the criterion needs, so the best passes run again for the rest.
void add_statistics(std::vector<RankedPass>& passes, Tester& tester) {
  std::vector<std::int64_t> places;
  places.reserve(passes.size());
  for (const RankedPass& pass : passes) places.push_back(pass.place);
  auto pass = passes.begin();
  tester.run({0, std::ssize(places), places}, Detail::Statistics, [&](const Batch& batch) {
    for (const layout::Statistics& statistics : batch.statistics) (pass++)->statistics = statistics;
  });
}

Results optimize(const std::shared_ptr<const Setup>& setup, size_t top, Tester& tester, Monitor& monitor) {
  const Grid& grid = setup->grid;
  const bool keeps_all = static_cast<std::int64_t>(top) == grid.size();
  Ranking ranking(grid, setup->options.criterion, top);
  Failures failures(grid);
  const Clock::time_point start = Clock::now();
  try {
    tester.run({0, grid.size()}, keeps_all ? Detail::Statistics : Detail::Result, [&](const Batch& batch) {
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
  if (!keeps_all) add_statistics(best, tester);
  if (best[0].statistics.trades == 0) monitor.note("warning: no pass made a trade");
  return sweep_results(setup, std::move(best));
}

Results run_on_device(Command command, const Settings& settings, std::optional<Rates> rates, Monitor& monitor) {
  Notes notes;
  const auto setup =
      std::make_shared<const Setup>(set_up(settings, std::move(rates), command == Command::Optimize, notes));
  const size_t top = top_of(settings, setup->grid.size());
  const compute::Device device =
      compute::choose_device(compute::list_devices(), lower_case(settings.text("device").value_or("auto")));
  notes.push_back("device: " + device.description());
  for (const std::string& note : notes) monitor.note(note);
  monitor.passes_total = setup->grid.size();

  const auto cache = settings.text("cache");
  compute::Context context(device, cache ? path_of(*cache) : compute::default_cache_folder(),
                           [&](const std::string& line) { monitor.note(line); });
  monitor.stage = Stage::Building;
  monitor.checkpoint();
  const compute::Program kernels = context.build(setup->program.source);
  monitor.stage = Stage::Running;
  Tester tester(context, kernels, setup->program, setup->history, setup->grid, setup->options,
                [&] { monitor.checkpoint(); });
  return command == Command::Test ? test(setup, tester, monitor) : optimize(setup, top, tester, monitor);
}

Results check(const Settings& settings, Monitor& monitor) {
  const compiler::Program program = compile_expert(settings);
  for (const std::string& warning : program.warnings) monitor.note("warning: " + warning);
  return check_results(program, settings.text("expert").value_or(""));
}

}  // namespace

Command command_named(std::string_view name) {
  if (name == "check") return Command::Check;
  if (name == "test") return Command::Test;
  if (name == "optimize") return Command::Optimize;
  throw Error(ErrorKind::Argument, "the command is check, test or optimize, not '{}'", name);
}

Results run_command(Command command, const Settings& settings, std::optional<Rates> rates, Monitor& monitor) {
  check_outputs(settings.all("out"), command);
  Results results = command == Command::Check ? check(settings, monitor)
                                              : run_on_device(command, settings, std::move(rates), monitor);
  write_outputs(settings.all("out"), results);
  return results;
}

}  // namespace sweepcl
