// The command that sweeps an EA's inputs.
#include <algorithm>
#include <utility>

#include "jobs/device_worker.hpp"
#include "jobs/pass_results.hpp"
#include "jobs/pool.hpp"
#include "jobs/sweep_plan.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "sweep/sweep_file.hpp"

namespace sweepcl {
namespace {

class Sweep {
 public:
  Sweep(Request& request, std::shared_ptr<const Setup> setup, SweepPlan plan, Monitor& monitor)
      : request_(request), setup_(std::move(setup)), state_(std::move(plan)), monitor_(monitor) {
    if (const auto path = request.settings.text("checkpoint")) resume(checkpoint_.emplace(path_of(*path)));
    monitor_.passes_total = state_.plan.places().count();
    show_progress();
  }

  SweepState run() {
    try {
      sweep();
      monitor_.stage = Stage::Finishing;
      add_figures();
      save();
      review_best_pass();
    } catch (const std::bad_alloc&) {
      fail(Error(ErrorKind::Device, "out of memory"));
    } catch (const Error& error) {
      fail(error);
    }
    return std::move(state_);
  }

 private:
  void resume(const Checkpoint& checkpoint) {
    const std::string advice = "It is left as it is; give --checkpoint another name, or delete it to start afresh";
    std::optional<SweepState> saved;
    try {
      saved = checkpoint.load();
    } catch (const Error& error) {
      throw Error(error.kind(), "{}. {}", error.what(), advice);
    }
    if (!saved) return;
    auto difference = difference_of(saved->plan, state_.plan);
    if (saved->plan.shard != state_.plan.shard || saved->plan.shards != state_.plan.shards)
      difference = fmt::format("--shard was {}/{}", saved->plan.shard, saved->plan.shards);
    if (difference)
      throw Error(ErrorKind::Input, "{} is the checkpoint of another job: {}. {}", text_of(checkpoint.path()),
                  *difference, advice);
    setup_ = in_order(std::move(setup_), saved->plan.order);
    saved->plan.facts = state_.plan.facts;
    state_ = std::move(*saved);
    earlier_seconds_ = state_.seconds;
    monitor_.note(fmt::format("resuming from {}, where {} of {} passes are done", text_of(checkpoint.path()),
                              state_.tally.done.count(), state_.plan.places().count()));
  }

  // A sweep that is already complete needs no device.
  Pool& pool() {
    if (pool_) return *pool_;
    const Settings& settings = request_.settings;
    return pool_.emplace(
        request_.recruit ? request_.recruit(setup_, settings) : device_workers(setup_, settings, monitor_),
        setup_->grid.crew(), monitor_);
  }

  void sweep() {
    const Ranges left = state_.places_left();
    if (left.count() == 0) return;
    const bool keeps_all = std::cmp_greater_equal(state_.plan.top, monitor_.passes_total.load());
    try {
      check_saved_passes();
      const double start = pool().seconds();
      pool().run(
          {left, {}, keeps_all ? Detail::Statistics : Detail::Result, &state_.tally.ranking.selection()},
          [&](const Tally& tally) {
            state_.tally.merge(tally);
            state_.seconds = earlier_seconds_ + pool().seconds() - start;
            has_progressed_ = true;
            if (checkpoint_) checkpoint_->add(tally);
            show_progress();
          },
          [&] { save_if_due(); });
      pool().note_shares();
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::Cancelled || monitor_.is_abandoned || state_.tally.ranking.best().empty()) throw;
      save();
      monitor_.note(fmt::format("warning: cancelled after {} of {} passes; these are the best so far",
                                monitor_.passes_done.load(), monitor_.passes_total.load()));
    }
  }

  // Runs kept passes again, and gives each its figures. Throws if one comes out otherwise than it did.
  void run_again(std::vector<KeptPass> passes, const std::function<void(const KeptPass&)>& receive) {
    if (passes.empty()) return;
    const Grid& grid = setup_->grid;
    std::vector<std::pair<std::int64_t, size_t>> by_place;
    for (size_t i = 0; i < passes.size(); ++i) by_place.emplace_back(grid.place_of(passes[i].number), i);
    std::ranges::sort(by_place);
    std::vector<std::int64_t> places(passes.size());
    std::ranges::transform(by_place, places.begin(), &std::pair<std::int64_t, size_t>::first);

    const auto check = [&](const Tally& tally) {
      bool agrees = tally.failures.count() == 0;
      for (const KeptPass& pass : tally.ranking.candidates()) {
        const auto at = std::ranges::lower_bound(places, grid.place_of(pass.number)) - places.begin();
        agrees = agrees &&
                 Selection{}.rank_of(pass) == Selection{}.rank_of(passes[by_place.at(static_cast<size_t>(at)).second]);
      }
      if (!agrees) {
        throw Error(ErrorKind::Run,
                    "passes that were run again came out otherwise than before, so no result can be trusted; {}",
                    earlier_seconds_ > 0
                        ? "finish the checkpoint with the release of SweepCL that began it, or start afresh"
                        : "a device may be faulty, or the machines may have different releases of SweepCL");
      }
      std::ranges::for_each(tally.ranking.candidates(), receive);
    };
    pool().run({Ranges({0, std::ssize(places)}), places, Detail::Statistics}, check, [&] { save_if_due(); });
  }

  // A release that tests otherwise must not add to another's results, which is better learned now than at the end.
  void check_saved_passes() {
    constexpr std::ptrdiff_t kMostChecked = 16;
    const std::vector<KeptPass>& best = state_.tally.ranking.best();
    run_again({best.begin(), best.begin() + std::min(std::ssize(best), kMostChecked)}, [](const KeptPass&) {});
  }

  // The sweep learned only what the criterion needs.
  void add_figures() {
    std::vector<KeptPass> plain;
    std::ranges::copy_if(state_.tally.ranking.best(), std::back_inserter(plain),
                         [](const KeptPass& pass) { return !pass.figures; });
    run_again(std::move(plain), [&](const KeptPass& pass) {
      state_.tally.ranking.describe(pass);
      if (checkpoint_) checkpoint_->describe(pass);
    });
  }

  // Its deals may show what flatters it.
  void review_best_pass() {
    const std::vector<KeptPass>& best = state_.tally.ranking.best();
    if (!pool_ || state_.tally.done.count() < state_.plan.passes || best.empty() || !best[0].has_traded) return;
    const std::int64_t place = setup_->grid.place_of(best[0].number);
    pool().run(
        {Ranges({0, 1}), {&place, 1}, Detail::Deals}, [](const Tally&) {}, [] {});
  }

  void show_progress() {
    monitor_.seconds = state_.seconds;
    monitor_.passes_failed = state_.tally.failures.count();
    monitor_.passes_done = state_.tally.done.count();
  }

  void save() {
    if (checkpoint_) checkpoint_->save(state_);
  }

  void save_if_due() {
    if (pool().seconds() < saved_at_ + kSecondsBetweenSaves) return;
    saved_at_ = pool().seconds();
    save();
  }

  // The finished passes go into the checkpoint, or else wherever they can.
  [[noreturn]] void fail(const Error& error) {
    pool_.reset();
    const bool is_accident = error.kind() == ErrorKind::Device || error.kind() == ErrorKind::File;
    if (!has_progressed_ || (!is_accident && !checkpoint_)) throw error;
    std::optional<std::string> path;
    try {
      save();
      if (checkpoint_) path = text_of(checkpoint_->path());
    } catch (const std::exception&) {
      path.reset();
    }
    if (!is_accident) throw error;
    if (!path) path = rescue(format_sweep(state_), ".checkpoint");
    if (!path && checkpoint_)
      throw Error(error.kind(), "{}\nThe checkpoint is as it was last saved, and the same command goes on from there",
                  error.what());
    if (!path) throw error;
    throw Error(error.kind(), "{}\nThe {} passes that were finished are saved; go on with --checkpoint {}",
                error.what(), state_.tally.done.count(), *path);
  }

  Request& request_;
  std::shared_ptr<const Setup> setup_;
  SweepState state_;
  Monitor& monitor_;
  std::optional<Checkpoint> checkpoint_;
  std::optional<Pool> pool_;
  double earlier_seconds_ = 0, saved_at_ = 0;
  bool has_progressed_ = false;
};

void require_place_for_shard(const Settings& settings) {
  const auto is_shard = [](const std::string& path) { return lower_case(path).ends_with(".shard"); };
  if (!settings.text("shard") || settings.text("checkpoint") || std::ranges::any_of(settings.all("out"), is_shard))
    return;
  throw Error(ErrorKind::Argument, "--shard needs a file for merge to read; add --out NAME.shard, or a --checkpoint");
}

Results optimize(Request& request, Monitor& monitor) {
  auto [setup, plan] = plan_sweep(request, monitor);
  require_place_for_shard(request.settings);
  Results results = sweep_results(Sweep(request, setup, std::move(plan), monitor).run(), monitor);
  results.files[".cl"] = [source = setup->program.source] { return source; };
  return results;
}

}  // namespace

std::vector<Command> sweep_commands() {
  std::vector<SettingGroup> groups = run_settings();
  groups.insert(groups.end(), {ranking_settings(), long_run_settings()});
  return {{"optimize", "Run every combination of the inputs' ranges, and rank them", "expert",
           ".csv .json .xml .set .shard .cl", groups, optimize}};
}

}  // namespace sweepcl
