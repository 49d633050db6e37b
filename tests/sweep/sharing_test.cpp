// How a sweep is divided between workers, and how its state is stored. long_runs_test has the real thing.
#include <random>

#include "support/files.hpp"
#include "support/fixtures.hpp"
#include "sweep/sweep_file.hpp"
#include "sweep/work_queue.hpp"

using namespace tests;
using namespace sweepcl;

namespace {

// A device, as the queue sees it. A batch takes a fifth of a second, but never less than its lanes would.
struct Model {
  double speed;
  std::int64_t lanes;
  double ready_at = 0, hangs_at = 1e99;
  Range left{};
  std::int64_t batch = 0;
  double due = 0;
  Ranges held{};
};

// The seconds until every pass is done, each once.
double simulate(std::vector<Model> models, std::int64_t passes) {
  WorkQueue queue(models.size());
  queue.start(Ranges({0, passes}), 64);
  Ranges done;
  std::int64_t count = 0;
  double now = 0;
  const auto begin_batch = [&](Model& model) {
    model.batch = std::min(model.left.size(), std::max(model.lanes, static_cast<std::int64_t>(model.speed / 5)));
    model.due = now + static_cast<double>(std::max(model.batch, model.lanes)) / model.speed;
  };
  const auto stop = [&](size_t worker) {
    models[worker].left = {};
    models[worker].held = {};
  };
  for (; !queue.is_done() && now < 1000; now += 0.002) {
    for (size_t i = 0; i < models.size(); ++i) {
      Model& model = models[i];
      if (const auto interrupted = now >= model.ready_at ? queue.join(i, model.lanes) : std::nullopt)
        stop(*interrupted);
      if (model.left.size() == 0 || now < model.due || now >= model.hangs_at) continue;
      model.held.add({model.left.first, model.left.first + model.batch});
      model.left.first += model.batch;
      if (const auto loser = queue.advance(i, model.batch, now)) stop(*loser);
      if (!queue.is_racing(i)) {
        count += model.held.count();
        for (const Range part : model.held.parts()) done.add(part);
        model.held = {};
      }
      begin_batch(model);
    }
    while (const auto lease = queue.next(now)) {
      if (const auto straggler = lease->taken_from) stop(*straggler);
      models[lease->worker].left = lease->range;
      begin_batch(models[lease->worker]);
    }
  }
  BOOST_TEST((count == passes && done == Ranges({0, passes})));
  return now;
}

Tally tally_for(Range range) {
  Tally tally{Ranges(range)};
  for (std::int64_t pass = range.first; pass < range.end; ++pass)
    tally.ranking.add(std::array{
        KeptPass{pass, static_cast<double>(pass * 7919 % 101), pass % 5 != 0 ? Standing::Traded : Standing::Idle}});
  return tally;
}

std::string bytes_when_sorted(SweepState state) {
  state.tally.ranking.best();
  return format_sweep(state);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(sharing)

BOOST_AUTO_TEST_CASE(ranges_act_as_a_set) {
  std::mt19937 random(1);
  Ranges ranges;
  std::array<bool, 40> members{};
  for (int step = 0; step < 2000; ++step) {
    const auto first = static_cast<std::int64_t>(random() % 32), end = first + static_cast<std::int64_t>(random() % 8);
    const bool adds = random() % 2 == 0;
    adds ? ranges.add({first, end}) : ranges.remove({first, end});
    std::fill(members.begin() + first, members.begin() + end, adds);
    std::vector<Range> runs;
    for (std::int64_t i = 0; i < std::ssize(members); ++i) {
      if (!members.at(static_cast<size_t>(i))) continue;
      if (runs.empty() || runs.back().end != i) runs.push_back({i, i});
      ++runs.back().end;
    }
    BOOST_TEST_REQUIRE((ranges.parts() == runs));
  }
}

BOOST_AUTO_TEST_CASE(shards_hold_every_place_once) {
  for (const std::int64_t passes : {std::int64_t{1}, std::int64_t{20}, std::int64_t{1001}, INT64_MAX}) {
    Ranges rest({0, passes});
    for (int shard = 1; shard <= 7; ++shard) {
      const Ranges places = shard_places(passes, shard, 7);
      BOOST_TEST(places.without(rest).count() == 0);
      rest = rest.without(places);
    }
    BOOST_TEST(rest.count() == 0);
  }
}

BOOST_AUTO_TEST_CASE(equal_workers_finish_together) {
  BOOST_TEST(simulate(std::vector(4, Model{1e5, 64}), 4'000'000) < 10 * 1.04);
}

BOOST_AUTO_TEST_CASE(a_slow_late_or_hung_worker_does_not_hold_a_fast_one_back) {
  const Model fast{1e7, 65536};
  const double alone = simulate({fast}, 100'000'000);
  BOOST_TEST(simulate({{1e6, 256}, fast}, 100'000'000) < alone * 0.96);
  BOOST_TEST(simulate({{10, 256}, fast}, 100'000'000) < alone * 1.02);
  BOOST_TEST(simulate({{.speed = 1e6, .lanes = 256, .ready_at = 500}, fast}, 100'000'000) < alone * 1.02);
  BOOST_TEST(simulate({{.speed = 1e6, .lanes = 256, .hangs_at = 1}, fast}, 100'000'000) < alone * 1.05);
}

// The wide worker takes as long for one pass as for 65,536.
BOOST_AUTO_TEST_CASE(a_wide_worker_that_joins_gains_time_if_it_is_faster_and_costs_none_if_not) {
  const Model narrow{1e4, 256};
  const auto wide = [](double seconds) { return Model{.speed = 65536 / seconds, .lanes = 65536, .ready_at = 0.5}; };
  const double alone = simulate({narrow}, 40'000);
  BOOST_TEST(simulate({narrow, wide(1)}, 40'000) < 1.6);
  BOOST_TEST(simulate({narrow, wide(6)}, 40'000) < alone * 1.06);
  BOOST_TEST(simulate({narrow, wide(60)}, 40'000) < alone * 1.06);
}

BOOST_AUTO_TEST_CASE(a_few_passes_go_to_the_narrower_worker_if_the_wide_one_was_timed_on_many) {
  WorkQueue queue(2);
  queue.join(0, 65536);
  queue.start(Ranges({0, 65536}), 1);
  BOOST_TEST(queue.next(0).value().worker == 0);
  queue.advance(0, 65536, 0.1);
  queue.join(1, 256);
  queue.start(Ranges({0, 100}), 1);
  BOOST_TEST(queue.next(0.1).value().worker == 1);
  BOOST_TEST(!queue.next(0.1));
}

// The narrow worker takes a second for a generation, and the wide one `seconds` for any part of it.
BOOST_AUTO_TEST_CASE(generations_stay_with_the_worker_that_wins_the_first_races) {
  for (const double seconds : {0.3, 1.5}) {
    WorkQueue queue(2);
    queue.join(0, 65536);
    queue.join(1, 64);
    std::array<int, 2> leases{};
    double now = 0;
    for (int generation = 0; generation < 20; ++generation) {
      queue.start(Ranges({0, 250}), 1);
      std::array<double, 2> due = {HUGE_VAL, HUGE_VAL};
      std::array<std::int64_t, 2> sizes{};
      while (!queue.is_done()) {
        while (const auto lease = queue.next(now)) {
          sizes.at(lease->worker) = lease->range.size();
          due.at(lease->worker) = now + (lease->worker == 0 ? seconds : static_cast<double>(lease->range.size()) / 250);
          leases.at(lease->worker) += 1;
        }
        const size_t first = due[0] < due[1] ? 0 : 1;
        now = std::exchange(due.at(first), HUGE_VAL);
        queue.advance(first, sizes.at(first), now);
      }
    }
    BOOST_TEST(now < 20 * std::min(seconds, 1.0) * 1.1);
    BOOST_TEST(leases.at(seconds < 1 ? 1 : 0) <= 3);
  }
}

BOOST_AUTO_TEST_CASE(a_race_goes_on_when_either_worker_is_lost) {
  for (const size_t lost : {0U, 1U}) {
    WorkQueue queue(2);
    queue.join(0, 65536);
    queue.join(1, 256);
    queue.start(Ranges({0, 5000}), 1);
    BOOST_TEST(queue.next(0).value().range.size() == 5000);
    BOOST_TEST((queue.next(0).value().range.size() == 5000 && queue.is_racing(1)));
    queue.leave(lost);
    BOOST_TEST((queue.passes_left() == 5000 && !queue.next(1) && !queue.is_racing(1)));
    queue.advance(1 - lost, 5000, 2);
    BOOST_TEST(queue.is_done());
  }
}

BOOST_AUTO_TEST_CASE(tallies_merge_in_any_order) {
  SweepState whole({.passes = 300, .top = 10}), parts = whole;
  whole.tally.merge(tally_for({0, 300}));
  for (const Range range : {Range{250, 300}, {0, 7}, {100, 250}, {7, 100}}) parts.tally.merge(tally_for(range));
  BOOST_TEST(bytes_when_sorted(parts) == bytes_when_sorted(whole));
  BOOST_TEST(whole.tally.ranking.best().at(0).result == 100);
}

BOOST_AUTO_TEST_CASE(a_file_with_any_byte_changed_missing_or_added_is_refused) {
  SweepState state({.identity = {{"--top", "3"}}, .inputs = {{"N", true, 9}}, .order = {0}, .passes = 9, .top = 3});
  state.tally.merge(tally_for({2, 7}));
  const std::string bytes = format_sweep(state);
  BOOST_TEST(format_sweep(parse_sweep(bytes, "f")) == bytes);
  const auto is_refused = [](const std::string& damaged) {
    return error_of([&] { parse_sweep(damaged, "f"); }) != "no error";
  };
  for (size_t i = 0; i < bytes.size(); ++i) {
    std::string changed = bytes;
    changed[i] ^= 1;
    BOOST_TEST_REQUIRE((is_refused(changed) && is_refused(bytes.substr(0, i))), i);
  }
  BOOST_TEST(is_refused(bytes + "\n"));
  BOOST_TEST(contains(error_of([] { parse_sweep("SweepCL sweep 3 ", "f"); }), "in format 3"));
}

BOOST_AUTO_TEST_CASE(a_shard_of_the_newest_format_is_written_again_as_it_was) {
  const std::string bytes = read_file("tests/samples/sweep-2/all-1.shard");
  BOOST_TEST((format_sweep(parse_sweep(bytes, "1.shard")) == bytes));
}

BOOST_AUTO_TEST_CASE(a_large_shard_is_written_in_small_pieces) {
  SweepState state({.passes = 90'000, .top = 90'000});
  state.tally.merge(tally_for({0, 90'000}));
  std::string bytes;
  size_t largest = 0;
  write_sweep(state, [&](std::string_view piece) {
    bytes.append(piece);
    largest = std::max(largest, piece.size());
  });
  BOOST_TEST(largest < bytes.size() / 10);
  BOOST_TEST(parse_sweep(bytes, "large.shard").tally.ranking.best().size() == 90'000U);
}

BOOST_AUTO_TEST_CASE(a_large_checkpoint_grows_by_its_changes) {
  const std::string path = scratch_path("large.checkpoint");
  Checkpoint checkpoint(path);
  SweepState state({.passes = 90'000, .top = 90'000});
  std::string before;
  for (const Range range : {Range{0, 20'000}, {50'000, 51'000}, {20'000, 21'000}}) {
    state.tally.merge(tally_for(range));
    checkpoint.add(tally_for(range));
    KeptPass described = state.tally.ranking.best().at(static_cast<size_t>(range.end) / 10);
    described.figures = Figures{.profit = 12.5};
    state.tally.ranking.describe(described);
    checkpoint.describe(described);
    checkpoint.save(state);
    const std::string body = read_file(path).substr(100);
    BOOST_TEST((body.starts_with(before) && body.size() > before.size()));
    BOOST_TEST((bytes_when_sorted(parse_sweep(read_file(path), path)) == bytes_when_sorted(state)));
    before = body;
  }
}

BOOST_AUTO_TEST_CASE(a_checkpoint_keeps_its_schedule_when_the_compiler_would_choose_another) {
  const Options options = {
      {"bars", synthetic_bars()}, {"input", "Fast=5:1:8"}, {"input", "StopLoss=100:100:300"}, {"shard", "1/1"}};
  const std::string path = scratch_path("order.checkpoint"), shard = scratch_path("order.shard");
  const std::string expected = run("optimize", expert("EmaCross"), options + Options{{"out", shard}}).csv();

  // In the inputs' own order, a pass's place is its number.
  SweepState whole = parse_sweep(read_file(shard), shard), half(whole.plan);
  std::ranges::sort(half.plan.order);
  BOOST_TEST_REQUIRE(half.plan.order != whole.plan.order);
  half.tally.done.add({0, 5});
  for (const KeptPass& pass : whole.tally.ranking.best()) {
    if (pass.number < 5) half.tally.ranking.add({&pass, 1});
  }
  write_file_atomically(path, format_sweep(half));
  BOOST_TEST(run("optimize", expert("EmaCross"), options + Options{{"checkpoint", path}}).csv() == expected);

  half.tally.ranking.add(std::array{KeptPass{4, 1e9, Standing::Traded}});
  write_file_atomically(path, format_sweep(half));
  BOOST_TEST(contains(error_of([&] {
                        run("optimize", expert("EmaCross"), options + Options{{"checkpoint", path}});
                      }),
                      "came out otherwise than before"));
}

BOOST_AUTO_TEST_SUITE_END()
