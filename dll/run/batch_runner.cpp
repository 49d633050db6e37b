// Builds an EA for a device, and moves its work to another when that one cannot do it.
#include "run/batch_runner.hpp"

#include <algorithm>
#include <utility>

#include "run/across.hpp"
#include "run/build_effort.hpp"
#include "run/side_builds.hpp"
#include "support/text.hpp"

namespace sweepcl {
namespace {

compute::Program build_expert(compute::Context& context, const std::string& source, Monitor& monitor) {
  if (monitor.stage == Stage::Finishing) return context.build_once(source);
  monitor.stage = Stage::Building;
  monitor.throw_if_cancelled();
  compute::Program kernels = context.build_once(source);
  monitor.stage = Stage::Running;
  return kernels;
}

bool is_too_long(const layout::Outcome& outcome) { return outcome.status == layout::PASS_TOO_LONG; }

}  // namespace

Workload workload_of(const Setup& setup) {
  const Path& path = setup.market->path;
  double ticks = 0;
  for (const Setup* each : setup.each_market()) ticks += each->market->tick_count(each->market->path.points());
  return {path.model == layout::MODEL_MATH ? Workload::Math : Workload::Sweep,
          static_cast<double>(setup.search ? setup.search->passes : setup.grid.size()), ticks, setup.program.source};
}

BatchRunner::BatchRunner(std::shared_ptr<const Setup> setup, DeviceOptions options, const compute::Device& device,
                         Monitor& monitor)
    : options_(std::move(options)), monitor_(monitor) {
  switch_to(std::move(setup));
  for (const compute::Device& other : compute::list_devices()) {
    if (!other.has_fp64 || other.index == device.index) continue;
    slots_.insert(other.kind == compute::DeviceKind::Cpu ? slots_.begin() : slots_.end(), {other});
  }
  DeviceSlot& first = slots_.emplace_front(DeviceSlot{device});
  for (size_t market = 0; market < settling_.size(); ++market) tester_of(first, market);
}

void BatchRunner::switch_to(std::shared_ptr<const Setup> setup) {
  for (DeviceSlot& slot : slots_) slot.testers.clear();
  settling_.clear();
  setup_ = std::move(setup);
  for (const Setup* each : setup_->each_market()) settling_.emplace_back(*each->market);
}

Settling BatchRunner::latest_settling() const {
  return std::ranges::max_element(settling_, {}, &SettlingWatch::latest)->latest();
}

compute::Context& BatchRunner::context_of(DeviceSlot& slot) {
  if (!slot.context) slot.context = open_context(slot.device, options_, monitor_);
  return *slot.context;
}

Tester& BatchRunner::tester_of(DeviceSlot& slot, size_t market) {
  if (const auto found = slot.testers.find(market); found != slot.testers.end()) return found->second;
  const auto recording_context = [this]() -> compute::Context& {
    DeviceSlot* cpu = helping_cpu();
    return context_of(cpu != nullptr ? *cpu : slots_.front());
  };
  const Setup& own = *setup_->each_market().at(market);
  compute::Context& context = context_of(slot);
  TesterOptions options = own.options;
  options.build = build_effort_for(own, workload_of(*setup_), slot.device, options_.cache);
  if (options.build == BuildEffort::Quick) options.shortcuts = Shortcuts::none();
  setup_->early_builds->wait_for(slot.device);
  const DeviceSlot* cpu = helping_cpu();
  auto side_builds =
      start_side_builds(own, options.build, slot.device, (cpu != nullptr ? *cpu : slot).device, options_);
  const compute::Program kernels = build_expert(context, main_source(own.program, options.build), monitor_);
  side_builds.clear();
  const auto note_progress = [this, market](int passes, double share) {
    monitor_.passes_underway = passes * (static_cast<double>(market) + share) / static_cast<double>(settling_.size());
  };
  const Services services{[this] { monitor_.throw_if_cancelled(); }, recording_context, settling_[market],
                          note_progress};
  return slot.testers.try_emplace(market, context, kernels, own.program, *own.market, own.grid, options, services)
      .first->second;
}

// The CPU that helps a GPU. Null if the device at work is itself a CPU, or if the machine has none.
BatchRunner::DeviceSlot* BatchRunner::helping_cpu() {
  const auto cpu =
      std::ranges::find(slots_, compute::DeviceKind::Cpu, [](const DeviceSlot& slot) { return slot.device.kind; });
  return cpu != slots_.begin() && cpu != slots_.end() ? &*cpu : nullptr;
}

// Across markets, the passes go through every market a batch at a time, of whole gangs if it can hold one.
void BatchRunner::run(const Work& work, Detail detail, const Tester::Receiver& receive) {
  if (setup_->markets.empty() || work.scope.market)
    return run_in_market(work.scope.market.value_or(0), work, detail, receive);
  const std::int64_t gang = setup_->grid.gang();
  for (std::int64_t done = 0; done < work.count;) {
    const std::int64_t size = tester_of(slots_.front(), 0).batch_passes();
    const Work part = work.part(done, std::min(size < gang ? size : size / gang * gang, work.count - done));
    std::vector<Batch> batches(setup_->markets.size());
    for (size_t market = 0; market < batches.size(); ++market) {
      batches[market].work = part;
      run_in_market(market, part, detail, [&](const Batch& batch) { batches[market].append(batch); });
    }
    receive(across_markets(batches, setup_->across, setup_->options.is_smallest_first()));
    done += part.count;
  }
}

void BatchRunner::run_in_market(size_t market, const Work& work, Detail detail, const Tester::Receiver& receive) {
  std::int64_t done = 0;
  const auto pass_on = [&](const Batch& batch) {
    if (DeviceSlot* cpu = helping_cpu(); cpu != nullptr && std::ranges::any_of(batch.outcomes, is_too_long)) {
      if (!std::exchange(has_moved_passes_, true))
        monitor_.note(fmt::format("passes that are too long for a GPU go to device {}", cpu->device.description()));
      receive(finished_on_cpu(batch, detail, tester_of(*cpu, market)));
    } else {
      receive(batch);
    }
    done += batch.work.count;
  };
  while (done < work.count) {
    try {
      tester_of(slots_.front(), market).run(work.part(done, work.count - done), detail, pass_on);
    } catch (const Error& error) {
      // With --device all, the other devices are at work already, and the pool gives them the rest.
      if (error.kind() != ErrorKind::Device || slots_.size() == 1 || options_.wants_all()) throw;
      const std::string lost = slots_.front().device.description();
      slots_.pop_front();
      monitor_.note(fmt::format("warning: device {} has failed, and the work goes on at device {}: {}", lost,
                                slots_.front().device.description(), error.what()));
    }
  }
}

// Runs again, on the CPU, the passes of a GPU's batch that were too long for it, and puts their results in the batch.
Batch BatchRunner::finished_on_cpu(Batch batch, Detail detail, Tester& cpu) {
  std::vector<size_t> places;
  Tuples tuples;
  Tuple tuple;
  for (size_t place = 0; place < batch.outcomes.size(); ++place) {
    if (!is_too_long(batch.outcomes[place])) continue;
    batch.work.find_tuple(setup_->grid, static_cast<std::int64_t>(place), tuple);
    tuples.add(tuple);
    places.push_back(place);
  }
  const Work moved{0, tuples.size(), tuples.values(0, tuples.size()), batch.work.scope};
  cpu.run(moved, detail, [&](const Batch& again) {
    for (size_t i = 0; i < again.outcomes.size(); ++i)
      batch.replace_pass(places[static_cast<size_t>(again.work.first) + i], again, i);
  });
  return batch;
}

}  // namespace sweepcl
