// Runs a sample of the passes to learn of their indicators, and tells of those that have not settled.
#include "run/warm_up.hpp"

#include <algorithm>
#include <cmath>

#include "run/batch_runner.hpp"
#include "setup/date_split.hpp"
#include "sweep/searcher.hpp"

namespace sweepcl {
namespace {

// The corners of the grid: every combination of the inputs' first and last values. If there are more than `most`, it
// gives only the pass with all first values, the pass with all last values, and those that differ from either in one
// input.
std::vector<Tuple> corners_of(const Tuple& counts, std::int64_t most) {
  std::vector<Tuple> corners = {Tuple(counts.size())};
  const auto with_other_end = [&](Tuple corner, size_t input) {
    corner[input] = counts[input] - 1 - corner[input];
    return corner;
  };
  const bool takes_all = std::exp2(counts.size()) <= static_cast<double>(most);
  if (!takes_all) {
    corners.push_back(counts);
    for (std::int64_t& value : corners.back()) --value;
  }
  for (size_t input = 0; input < counts.size(); ++input) {
    const size_t known = takes_all ? corners.size() : 2;
    for (size_t i = 0; i < known; ++i) corners.push_back(with_other_end(corners[i], input));
  }
  return corners;
}

// About `size` passes that are likely to include the slowest indicator, or all of a grid that is no larger. Periods are
// mostly longest at the grid's corners. OnInit or a constraint may reject those, so passes from all over the grid are
// added, each also with one input moved to its first value and to its last.
Tuples sample_of(const Setup& setup, std::int64_t size) {
  const Grid& grid = setup.grid;
  std::vector<Tuple> passes;
  if (const Tuples* listed = setup.search ? setup.search->listed.get() : nullptr) {
    if (listed->size() <= size || !setup.program.needs.late_indicators) return *listed;
  }
  if (grid.size() <= size) {
    for (std::int64_t place = 0; place < grid.size(); ++place) grid.find_tuple(place, passes.emplace_back());
  } else {
    const Tuple counts = grid.counts();
    passes = corners_of(counts, size / 4);
    Searcher scatterer(counts, setup.options.constraints, 1);
    scatterer.scatter(size / 4);
    for (std::int64_t i = 0; i < scatterer.chosen().size(); ++i) {
      Tuple pass(scatterer.chosen()[i].begin(), scatterer.chosen()[i].end());
      const size_t input = static_cast<size_t>(i) % counts.size();
      for (const std::int64_t value : {pass[input], std::int64_t{0}, counts[input] - 1}) {
        pass[input] = value;
        passes.push_back(pass);
      }
    }
  }
  Tuples allowed;
  for (const Tuple& pass : passes) {
    if (setup.options.constraints.allow(pass)) allowed.add(pass);
  }
  return allowed;
}

std::string describe_need(const Settling& settling) {
  return fmt::format("{} needs {} bars to settle", settling.indicator, settling.bars);
}

// A few passes of one bar suit any device, so they take the first that has its kernels. Whole passes need a CPU.
compute::Device survey_device(const Setup& setup, const DeviceOptions& devices, const Monitor& monitor) {
  const auto first = setup.program.needs.late_indicators ? std::nullopt : setup.early_builds->first_built(monitor);
  return first ? *first : choose_side_device(devices, workload_of(setup));
}

// Runs a sample of the passes. Returns the indicator that settles last, unless all have settled by the set-up's start.
std::optional<Settling> find_unsettled_indicator(const Setup& setup, DeviceOptions devices, Monitor& monitor) {
  constexpr std::int64_t kManyPasses = 4096, kFewPasses = 64;
  const compiler::Program& program = setup.program;
  const Path& path = setup.market->path;
  if (path.model == layout::MODEL_MATH || (program.needs.indicators == 0 && !program.custom.library))
    return std::nullopt;

  // If only OnInit creates indicators, one bar of the test shows them all.
  const auto survey = std::make_shared<Setup>(setup);
  if (setup.options.shortcut_counter) survey->options.shortcut_counter = std::make_shared<ShortcutCounter>();
  Scope scope{.is_filtered = false};
  if (!program.needs.late_indicators) {
    scope.dates = Dates{setup.start_time, path.period.bar_end(setup.start_time)};
    survey->options.series_end = scope.dates->to;
  }
  const Tuples sample =
      sample_of(setup, program.needs.late_indicators || program.custom.library ? kFewPasses : kManyPasses);
  if (devices.wants_all()) devices.wanted = "auto";  // so that another device takes over if this one fails
  const Stage stage = monitor.stage.exchange(Stage::Building);
  BatchRunner runner(survey, devices, survey_device(setup, devices, monitor), monitor);
  runner.run({0, sample.size(), sample.values(0, sample.size()), scope}, Detail::Result, [](const Batch&) {});
  monitor.stage = stage;

  const Settling& latest = runner.latest_settling();
  if (latest.time == Settling::kNever) {
    throw Error(ErrorKind::Input,
                "{}, which leaves none of these prices to test. Give earlier prices too; or --from, to start there "
                "whatever the indicator's state",
                describe_need(latest));
  }
  return latest.time > setup.start_time ? std::optional(latest) : std::nullopt;
}

}  // namespace

void choose_start(SetupDraft& draft, const RunOptions& options, Monitor& monitor) {
  Setup& setup = draft.setup();
  if (const auto start = options.chosen_start) {
    setup.has_chosen_start = *start > setup.start_time && *start <= setup.end_time;
    if (setup.has_chosen_start) draft.start_at(*start);
    return;
  }
  setup.has_chosen_start = true;
  std::optional<Settling> last;
  while (const auto unsettled = find_unsettled_indicator(setup, options.devices, monitor)) {
    draft.start_at(last.emplace(*unsettled).time);
    if (!setup.program.needs.late_indicators)
      break;  // an EA that creates them in OnTick may create others from a new start
  }
  if (!last) return;
  draft.note(fmt::format("the test starts on {}, since {}{}", format_date(last->time), describe_need(*last),
                         setup.grid.size() > 1 ? "; give that date as --from to repeat one pass alone" : ""));
}

void require_settled(const Setup& setup, const Settling& latest) {
  if (!setup.has_chosen_start || latest.time <= setup.start_time) return;
  throw Error(ErrorKind::Input, "{}, which is more than any in the sample of passes that chose the start, {}. {}",
              describe_need(latest), format_date(setup.start_time),
              latest.time == Settling::kNever ? "Give earlier prices too, or choose the start with --from"
                                              : fmt::format("Run again with --from \"{}\"", format_date(latest.time)));
}

void note_unsettled(const Setup& setup, const Settling& latest, Monitor& monitor) {
  if (latest.time <= setup.start_time) return;
  monitor.note(fmt::format("warning: {}, and has fewer when the test starts; {}", describe_need(latest),
                           latest.time == Settling::kNever
                               ? "no date of these prices is safe, so give earlier ones too"
                               : fmt::format("the first safe date is {}", format_date(latest.time))));
}

}  // namespace sweepcl
