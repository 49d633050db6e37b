// Takes a sweep from its plan or its checkpoint to its best passes.
#include "run/sweep_runner.hpp"

#include <algorithm>
#include <utility>

#include "run/results.hpp"
#include "run/sweep_plan.hpp"
#include "run/warm_up.hpp"
#include "support/files.hpp"
#include "sweep/broker_rules.hpp"
#include "sweep/resumption.hpp"

namespace sweepcl {

SweepRunner::SweepRunner(std::shared_ptr<const Setup> setup, SweepRunnerOptions options, Monitor& monitor)
    : setup_(std::move(setup)), options_(std::move(options)), monitor_(monitor), sweeps_left_(options_.sweeps) {}

SweepState SweepRunner::run(const SweepPlan& plan, const Scope& scope) {
  const std::optional<std::string>& path = options_.checkpoint;
  const std::optional<SearchPlan> search_plan = setup_->search;
  scope_ = scope;
  state_ = SweepState(plan);

  // To resume, a search needs the result of every pass.
  if (search_plan && path) {
    state_.plan.top = static_cast<size_t>(plan.passes);
    state_ = SweepState(state_.plan);
  }
  if (path) resume(checkpoint_.emplace(path_of(*path)));
  if (pool_) monitor_.stage = Stage::Running;
  const double total = static_cast<double>(state_.plan.places().count()) * static_cast<double>(sweeps_left_);
  monitor_.passes_total = total < 0x1p62 ? earlier_passes_ + state_.plan.places().count() * sweeps_left_ : INT64_MAX;
  show_progress();
  try {
    if (search_plan) {
      Generations generations(*search_plan, plan, setup_->grid, setup_->options.constraints,
                              state_.tally.ranking.candidates());
      keep_going_until_cancelled([&] { search(generations, *search_plan); });
      save();
      checkpoint_.reset();
      can_be_resumed_ = false;
      generations.rank_into(state_);
    } else {
      keep_going_until_cancelled([&] { sweep(); });
    }
    if (pool_ && earlier_passes_ == 0) note_unsettled(*setup_, pool_->latest_settling(), monitor_);
    monitor_.stage = Stage::Finishing;
    add_figures();
    save();
  } catch (const std::bad_alloc&) {
    fail(Error(ErrorKind::Memory, "out of memory"));
  } catch (const Error& error) {
    fail(error);
  }
  checkpoint_.reset();
  --sweeps_left_;
  earlier_passes_ = monitor_.passes_done;
  earlier_failures_ = monitor_.passes_failed;
  earlier_seconds_ = monitor_.seconds;
  return std::move(state_);
}

void SweepRunner::review_best(SweepState& state) {
  const std::vector<KeptPass>& best = state.tally.ranking.best();
  if (!pool_ || monitor_.is_cancelled || state.plan.shards > 1 || best.empty() || !best[0].has_traded()) return;
  const Tuples list(state.tuple_of(best[0].number), 1);
  try {
    pool().run(
        {Ranges({0, 1}), &list, Detail::Deals, nullptr, {.dates = scope_.dates}}, [](const Tally&) {}, [] {});
  } catch (const Error& error) {
    if (error.kind() == ErrorKind::Cancelled) throw;
    monitor_.note(fmt::format("warning: the best pass's deals could not be reviewed: {}", error.what()));
    pool_.reset();
  } catch (const std::bad_alloc&) {
    pool_.reset();
    monitor_.note("warning: the best pass's deals could not be reviewed: out of memory");
  }
}

std::vector<std::optional<KeptPass>> SweepRunner::run_best(SweepState& state, const Scope& scope) {
  const std::vector<KeptPass>& best = state.tally.ranking.best();
  std::vector<std::optional<KeptPass>> outcomes;
  const auto give_up = [&](std::string_view cause) {
    outcomes.clear();
    const std::string lack = fmt::format("the forward period was not run: {}", cause);
    monitor_.note("warning: " + lack);
    monitor_.mark_partial(lack);
  };
  monitor_.stage = Stage::Running;
  try {
    outcomes.resize(best.size());
    run_listed(state, best, scope, [&](size_t rank, const KeptPass& outcome) { outcomes[rank] = outcome; });
  } catch (const Error& error) {
    if (monitor_.is_abandoned) throw;
    give_up(error.kind() == ErrorKind::Cancelled ? "cancelled" : error.what());
  } catch (const std::bad_alloc&) {
    give_up("out of memory");
  }
  monitor_.stage = Stage::Finishing;
  const auto is_stopped_out = [](const std::optional<KeptPass>& pass) { return pass && pass->is_stopped_out(); };
  if (const auto stopped = std::ranges::count_if(outcomes, is_stopped_out); stopped > 0) {
    monitor_.note(fmt::format("warning: {} of {} passes were stopped out in the forward period{}", stopped,
                              outcomes.size(), is_stopped_out(outcomes.front()) ? ", the best among them" : ""));
  }
  if (const auto lost = std::ranges::count(outcomes, false, &std::optional<KeptPass>::has_value); lost > 0)
    monitor_.note(fmt::format("warning: {} passes failed in the forward period; test one to see why", lost));
  return outcomes;
}

void SweepRunner::resume(const Checkpoint& checkpoint) {
  std::optional<SweepState> saved = load_to_resume(checkpoint, state_.plan, setup_->search.has_value());
  if (!saved) return;
  is_frozen_ = has_other_rules(saved->plan);
  setup_ = in_order(std::move(setup_), saved->plan.order);
  saved->plan.facts = state_.plan.facts;
  state_ = std::move(*saved);
  is_resumed_ = true;
  if (const auto warning = state_.tally.failures.warning()) monitor_.note(*warning);
  monitor_.note(fmt::format("resuming from {}, where {} of {} passes are done", text_of(checkpoint.path()),
                            state_.tally.done.count(), state_.plan.places().count()));
  if (is_frozen_) monitor_.note(warning_of_other_rules(checkpoint, state_.plan));
}

// The workers start only when they are first needed, since a checkpoint that is already complete needs no device.
WorkerPool& SweepRunner::pool() {
  if (pool_) return *pool_;
  return pool_.emplace(options_.make_workers(setup_), setup_->grid.gang(), monitor_);
}

void SweepRunner::sweep() {
  const Ranges left = state_.places_left();
  if (left.count() == 0) return;
  const bool keeps_all =
      !state_.plan.selection().keeps_front && std::cmp_greater_equal(state_.plan.top, state_.plan.places().count());
  if (keeps_all) state_.tally.ranking.reserve(static_cast<size_t>(state_.plan.places().count()));
  check_saved_passes();
  advance({left, nullptr, keeps_all ? Detail::Statistics : Detail::Result, &state_.tally.ranking.selection(), scope_},
          [](const Tally&) {});
}

// A resumed search makes the same choices again, and runs only those whose results it lacks.
void SweepRunner::search(Generations& generations, const SearchPlan& plan) {
  const Selection all{.smallest_first = state_.plan.smallest_first};
  const auto is_late = [&] {
    return plan.seconds && state_.seconds >= *plan.seconds && generations.tuples().size() >= state_.tally.done.count();
  };
  while (!is_late()) {
    const Range generation = generations.next();
    if (generation.size() == 0) break;
    const Ranges left = Ranges(generation).without(state_.tally.done);
    if (left.count() == 0) continue;
    if (is_frozen_)
      return monitor_.mark_partial("the search cannot go on, since it began under other rules of the broker");
    advance({left, &generations.tuples(), Detail::Result, &all, scope_},
            [&](const Tally& tally) { generations.hear(tally.ranking.candidates()); });
  }
  const std::int64_t tried = generations.tuples().size();
  if (tried == 0) throw Error(ErrorKind::Input, "the search found no inputs that meet --constraint; loosen it");
  monitor_.passes_total -= plan.passes - tried;
  if (tried < plan.passes && !plan.seconds && sweeps_left_ == 1)
    monitor_.note(
        fmt::format("the search ended after {} passes, having found no others that meet --constraint", tried));
}

void SweepRunner::advance(const Task& task, const std::function<void(const Tally&)>& also) {
  const double start = pool().seconds() - state_.seconds;
  pool().run(
      task,
      [&](const Tally& tally) {
        require_settled(*setup_, pool().latest_settling());
        state_.tally.merge(tally);
        state_.seconds = pool().seconds() - start;
        can_be_resumed_ = options_.is_resumable;
        if (checkpoint_) checkpoint_->add(tally);
        also(tally);
        show_progress();
      },
      [&] {
        monitor_.passes_underway = pool().passes_underway();
        save_if_due();
      });
}

// Does the work. A cancel is no error once some pass has been ranked: the results are only marked as partial.
void SweepRunner::keep_going_until_cancelled(const std::function<void()>& work) {
  try {
    work();
    if (pool_ && sweeps_left_ == 1) pool_->note_shares();
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::Cancelled || monitor_.is_abandoned || state_.tally.ranking.best().empty()) throw;
    save();
    const std::string lack =
        fmt::format("cancelled after {} of {} passes", monitor_.passes_done.load(), monitor_.passes_total.load());
    monitor_.note(fmt::format("warning: {}; these are the best so far", lack));
    monitor_.mark_partial(lack);
  }
}

// Runs these passes for their statistics, a million at a time. They are put in the order of the grid's schedule, in
// which neighbours share indicators.
void SweepRunner::run_listed(const SweepState& state, std::span<const KeptPass> passes, const Scope& scope,
                             const Receiver& receive) {
  constexpr size_t kMostListed = 1 << 20;
  const Grid& grid = setup_->grid;
  std::vector<std::pair<std::int64_t, size_t>> by_place;
  for (size_t i = 0; i < passes.size(); ++i)
    by_place.emplace_back(state.tried.size() > 0 ? 0 : grid.place_of(passes[i].number), i);
  std::ranges::sort(by_place);
  for (size_t first = 0; first < passes.size(); first += kMostListed) {
    Tuples list;
    for (size_t i = first; i < std::min(first + kMostListed, passes.size()); ++i)
      list.add(state.tuple_of(passes[by_place[i].second].number));
    const auto relabel = [&](const Tally& tally) {
      for (KeptPass outcome : tally.ranking.candidates()) {
        const size_t index = by_place.at(first + static_cast<size_t>(outcome.number)).second;
        outcome.number = passes[index].number;
        receive(index, outcome);
      }
    };
    pool().run({Ranges({0, list.size()}), &list, Detail::Statistics, nullptr, scope}, relabel, [&] { save_if_due(); });
  }
}

// Runs kept passes again, and gives each its figures. Throws if any result differs from before.
void SweepRunner::run_again(std::span<const KeptPass> passes, const std::function<void(const KeptPass&)>& receive) {
  const auto require_agreement = [&](bool agrees) {
    if (agrees) return;
    throw Error(ErrorKind::Run,
                "passes that were run again came out otherwise than before, so no result can be trusted; {}",
                is_resumed_ ? "finish the checkpoint with the release of SweepCL that began it, or start afresh"
                            : "a device may be faulty, or the machines may have different releases of SweepCL");
  };
  size_t ended = 0;
  run_listed(state_, passes, {.dates = scope_.dates}, [&](size_t index, const KeptPass& outcome) {
    require_agreement(Selection{}.rank_of(outcome) == Selection{}.rank_of(passes[index]));
    receive(outcome);
    ++ended;
  });
  require_agreement(ended == passes.size());
}

// Runs a few of a checkpoint's best passes again before going on. If this release of SweepCL gives other results than
// the one that began the sweep, the user learns it at once, and not at the end.
void SweepRunner::check_saved_passes() {
  constexpr std::ptrdiff_t kMostChecked = 16;
  const std::vector<KeptPass>& best = state_.tally.ranking.best();
  run_again({best.begin(), best.begin() + std::min(std::ssize(best), kMostChecked)}, [](const KeptPass&) {});
}

// The sweep gathered only what the criterion needs, so the best passes run again for the rest of their figures.
void SweepRunner::add_figures() {
  if (is_frozen_) return;
  std::vector<KeptPass> plain;
  std::ranges::copy_if(state_.tally.ranking.best(), std::back_inserter(plain),
                       [](const KeptPass& pass) { return !pass.figures; });
  run_again(plain, [&](const KeptPass& pass) {
    state_.tally.ranking.describe(pass);
    if (checkpoint_) checkpoint_->describe(pass);
  });
}

void SweepRunner::show_progress() {
  monitor_.passes_underway = 0;
  monitor_.seconds = earlier_seconds_ + state_.seconds;
  monitor_.passes_failed = earlier_failures_ + state_.tally.failures.count();
  monitor_.passes_done = earlier_passes_ + state_.tally.done.count();
}

void SweepRunner::save() {
  if (checkpoint_) checkpoint_->save(state_);
}

void SweepRunner::save_if_due() {
  if (pool().seconds() < saved_at_ + kSecondsBetweenSaves) return;
  saved_at_ = pool().seconds();
  save();
}

// Throws the error, after saving the finished passes in the checkpoint. If the cause is an accident (a device, memory
// or a file) and there is no usable checkpoint, they go to a temporary file, which the message names.
void SweepRunner::fail(const Error& error) {
  pool_.reset();
  const bool is_accident =
      error.kind() == ErrorKind::Device || error.kind() == ErrorKind::Memory || error.kind() == ErrorKind::File;
  if (!can_be_resumed_ || (!is_accident && !checkpoint_)) throw error;
  std::optional<std::string> path;
  try {
    save();
    if (checkpoint_) path = text_of(checkpoint_->path());
  } catch (const std::exception&) {
    path.reset();
  }
  if (!is_accident) throw error;
  if (!path) path = rescue([&](const Sink& sink) { write_sweep(state_, sink); }, ".checkpoint");
  if (!path && checkpoint_)
    throw Error(error.kind(), "{}\nThe checkpoint is as it was last saved, and the same command goes on from there",
                error.what());
  if (!path) throw error;
  throw Error(error.kind(), "{}\nThe {} passes that were finished are saved; go on with --checkpoint {}", error.what(),
              state_.tally.done.count(), *path);
}

}  // namespace sweepcl
