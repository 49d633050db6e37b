// Runs a custom indicator's program, and gathers what its passes report.
#include "tester/recorder.hpp"

#include <algorithm>

#include "indicators/recording.hpp"
#include "tester/failures.hpp"
#include "tester/tester.hpp"

namespace sweepcl {
namespace {

constexpr int kDeepestIndicator = 16;
constexpr size_t kRecorderMemory = size_t{1} << 30;

// An indicator's first call works through the whole history, so it gets this many times the EA's loop limit.
constexpr std::int64_t kLoopLimitFactor = 100;

using Sources = std::vector<std::shared_ptr<const RecordingKey>>;

std::int64_t number_among(Sources& sources, const std::shared_ptr<const RecordingKey>& source) {
  if (!source) return 0;
  const std::int64_t place = std::ranges::find(sources, source) - sources.begin();
  if (place == std::ssize(sources)) sources.push_back(source);
  return place + 1;
}

// A grid with a pass for each key. The inputs whose names start with $ are declared in dll/stdlib/builtin/custom_*.mqh.
Grid grid_of_calls(const Surroundings& caller, std::span<const RecordingKey* const> recording_keys, bool on_every_tick,
                   Sources& sources) {
  const compiler::Program& program = recording_keys.front()->indicator->program;
  compiler::ir::StringPool strings = program.strings;
  std::vector<std::vector<std::int64_t>> columns(program.inputs.size());
  for (std::int64_t job = 0; const RecordingKey* recording_key : recording_keys) {
    const std::map<std::string, std::int64_t> given = {
        {"$job", job++},
        {"$wanted_buffers", static_cast<std::int64_t>(caller.program.custom.buffers)},
        {"$own_symbol", strings.intern(recording_key->symbol)},
        {"$own_timeframe", recording_key->timeframe},
        {"$on_every_tick", on_every_tick ? 1 : 0},
        {"$given_price", recording_key->price},
        {"$given_source", number_among(sources, recording_key->source)}};
    const std::vector<std::int64_t> values = own_input_values(*recording_key, strings);
    for (size_t i = 0; i < columns.size(); ++i) {
      const auto found = given.find(program.inputs[i].name);
      columns[i].push_back(found != given.end() ? found->second : values[i]);
    }
  }
  return {std::move(strings), columns};
}

TesterOptions recorder_options(const Surroundings& caller, const compute::Device& device) {
  const TesterOptions& given = caller.options;
  return {.terms = given.terms,
          .shortcuts = Shortcuts::none(),
          .build = given.build == BuildEffort::Lean ? BuildEffort::Full : given.build,
          .loop_limit = given.loop_limit * (caller.depth == 0 ? kLoopLimitFactor : 1),
          .table_memory = given.table_memory,
          .tick_memory = given.tick_memory,
          .heap_memory = std::min<size_t>(kRecorderMemory, device.largest_buffer),
          .series_end = given.series_end};
}

}  // namespace

compiler::Program recorder_program(const compiler::CustomIndicator& indicator, const compiler::Program& caller,
                                   BuildEffort effort) {
  compiler::Program program = indicator.program;
  program.custom.library = caller.custom.library;
  program.variant = caller.variant;
  program.source = compiler::specialised(program);
  if (effort == BuildEffort::Quick) program.source = compiler::for_quick_build(program.source);
  return program;
}

void record(const Surroundings& caller, std::span<const RecordingKey* const> recording_keys, bool on_every_tick,
            const std::function<void(size_t, std::vector<std::int64_t>)>& receive) {
  const compiler::CustomIndicator& indicator = *recording_keys.front()->indicator;
  if (caller.depth == kDeepestIndicator) {
    throw Error(ErrorKind::Unsupported, "not supported: custom indicators more than {} deep within one another ({})",
                kDeepestIndicator, indicator.name);
  }
  const compiler::Program program = recorder_program(indicator, caller.program, caller.options.build);
  Sources sources;
  const Grid grid = grid_of_calls(caller, recording_keys, on_every_tick, sources);
  caller.services.throw_if_cancelled();
  compute::Context& context = caller.services.recording_context();
  Tester tester(context, context.build_once(program.source), program, caller.market, grid,
                recorder_options(caller, context.device()), caller.services);
  SeriesProvider& provider = tester.series_provider();
  provider.serve_indicator(caller.depth + 1, std::move(sources));

  const auto recording_after = [&](const layout::Outcome& outcome, std::vector<Calculation> calculations) {
    if (outcome.status == layout::PASS_REJECTED) return std::vector<std::int64_t>();
    if (has_ended(outcome)) return recording_of(std::move(calculations), 0);
    const std::string cause = outcome.status == layout::PASS_NEEDS_HEAP
                                  ? fmt::format("it needs more than {} MB", kRecorderMemory >> 20)
                                  : describe_failure(outcome, program, grid);
    return recording_of(std::move(calculations), program.custom.library->number_of_failure(fmt::format(
                                                     "the indicator {} stopped: {}", indicator.name, cause)));
  };

  // A batch whose messages do not fit runs again: with a larger outbox, or else in halves.
  std::vector<Work> left = {{.count = std::ssize(recording_keys), .scope = {.dates = caller.dates}}};
  while (!left.empty()) {
    const Work work = left.back();
    left.pop_back();
    tester.run(work, Detail::Result, [&](const Batch& batch) {
      const Work& done = batch.work;
      if (const auto messages = provider.requests.messages()) {
        auto calculations = calculations_in(*messages, recording_keys.size());
        for (auto job = static_cast<size_t>(done.first); const layout::Outcome& outcome : batch.outcomes) {
          receive(job, recording_after(outcome, std::move(calculations[job])));
          ++job;
        }
      } else if (provider.requests.enlarge_outbox()) {
        left.push_back(done);
      } else if (const std::int64_t half = done.count / 2; half > 0) {
        left.insert(left.end(), {done.part(0, half), done.part(half, done.count - half)});
      } else {
        throw Error(ErrorKind::Run,
                    "the indicator {} changes its buffers too often to be recorded; test fewer dates, or with a "
                    "coarser --model",
                    indicator.name);
      }
    });
  }
}

}  // namespace sweepcl
