// Runs a batch in waves, and fills in the duplicates.
#include "tester/duplicates.hpp"

#include <algorithm>
#include <numeric>

#include "tester/failures.hpp"

namespace sweepcl {
namespace {

// A failure may be due to a limit of the batch's, and so is not shared.
bool may_share(const layout::Outcome& outcome) {
  return has_ended(outcome) || (outcome.status == kMissesFilter.status && outcome.site == kMissesFilter.site &&
                                outcome.result == kMissesFilter.result);
}

Withheld all_but(std::span<const size_t> places, size_t passes) {
  if (places.size() == passes) return {};
  Withheld withheld(passes, true);
  for (const size_t place : places) withheld[place] = false;
  return withheld;
}

}  // namespace

Duplicates::Duplicates(const Grid& grid, const TesterOptions& options, std::int64_t fewest_passes)
    : grid_(grid), options_(options), fewest_passes_(static_cast<size_t>(fewest_passes)), counts_(grid.counts()) {
  for (size_t i = 0; i < counts_.size() && grid.swept()[i] < layout::LEEWAY_INPUTS; ++i) {
    const size_t input = grid.swept()[i];
    const auto steps = static_cast<std::int16_t>(std::min<std::int64_t>(counts_[i] - 1, layout::MOST_LEEWAY));
    loose_inputs_ |= steps > 0 ? std::int64_t{1} << input : 0;
    whole_leeway_.steps[input] = {steps, steps};
    within_gangs_ |= grid.varies_in_gang(input) ? InputSet{1} << i : 0;
  }
}

std::optional<Cost> Duplicates::run(const Work& work, Detail detail, const Runner& runner, Batch& results) {
  begin(work, detail);
  results.resize(work, detail, options_.goals.front().size());
  const std::int64_t allowed = std::ssize(pending_);
  recall_pending(results);
  Cost cost;
  for (size_t samples = work.tuples.empty() ? 1 : pending_.size(); !pending_.empty();) {
    const std::vector<size_t> places = next_wave(samples);
    const std::optional<Wave> wave = runner(all_but(places, results.outcomes.size()), places.size() == pending_.size());
    if (!wave) return std::nullopt;
    cost = {cost.passes + std::ssize(places), cost.seconds + wave->seconds, cost.scouts_seconds + wave->scouts_seconds};
    learn_from(*wave, places, results);

    // The first wave may have missed where the leeway is. After any other that spares few passes, the rest run at once.
    const size_t left = pending_.size();
    recall_pending(results);
    samples = samples == 1 || 2 * (left - pending_.size()) >= places.size() ? 2 * samples : left;
  }
  choose_hopeful(allowed);
  cost.duplicates = allowed - cost.passes;
  return cost;
}

bool Duplicates::narrows_leeway(const Work& work) const {
  constexpr double kLargestSearched = 1e6;
  return work.tuples.empty() || grid_.combinations() <= kLargestSearched;
}

void Duplicates::begin(const Work& work, Detail detail) {
  const std::pair kind(work.scope, detail);
  if (std::exchange(kind_of_work_, kind) != kind) known_ = {};
  tuples_ = {};
  Tuple tuple;
  for (std::int64_t i = 0; i < work.count; ++i) {
    work.find_tuple(grid_, i, tuple);
    tuples_.add(tuple);
  }
  pending_.resize(static_cast<size_t>(work.count));
  std::iota(pending_.begin(), pending_.end(), 0);
  with_leeway_.assign(counts_.size(), 0);
  if (!work.tuples.empty() || options_.constraints.is_empty()) return;

  // A pass that breaks a constraint is nobody's duplicate.
  std::erase_if(pending_,
                [&](size_t place) { return !options_.constraints.allow(tuples_[static_cast<std::int64_t>(place)]); });
}

void Duplicates::recall_pending(Batch& results) {
  if (known_.is_empty()) return;
  std::erase_if(pending_, [&](size_t place) {
    const std::optional<InputSet> shape = known_.recall(tuples_[static_cast<std::int64_t>(place)], results, place);
    note_shape(shape.value_or(0));
    return shape.has_value();
  });
}

// The pending passes that have one of a few evenly spaced settings of the hopeful inputs. A gang that several waves
// share runs its scout for each, so if scouts are dear, gangs stay whole.
std::vector<size_t> Duplicates::next_wave(size_t samples) const {
  const InputSet inputs = are_scouts_dear_ ? hopeful_ & ~within_gangs_ : hopeful_;
  if (inputs == 0 || samples >= pending_.size()) return pending_;
  std::unordered_map<std::uint64_t, size_t> settings;
  std::vector<size_t> setting_of;
  for (const size_t place : pending_) {
    const std::uint64_t hash = hash_of(tuples_[static_cast<std::int64_t>(place)], inputs);
    setting_of.push_back(settings.emplace(hash, settings.size()).first->second);
  }
  samples = std::max(samples, fewest_passes_ * settings.size() / pending_.size());
  const size_t spacing = std::max<size_t>(settings.size() / samples, 1);
  std::vector<size_t> places;
  for (size_t i = 0; i < pending_.size(); ++i) {
    if (setting_of[i] % spacing == spacing / 2) places.push_back(pending_[i]);
  }
  return places;
}

void Duplicates::learn_from(const Wave& wave, std::span<const size_t> places, Batch& results) {
  const auto gang = static_cast<size_t>(wave.gang);
  double scouts = 0;
  for (size_t last_gang = SIZE_MAX; const size_t place : places) {
    results.replace_pass(place, wave.batch, place);
    if (gang > 0 && std::exchange(last_gang, place / gang) != place / gang) ++scouts;
    if (wave.leeways[place].loose == 0 || !may_share(wave.batch.outcomes[place])) continue;
    const Box box = box_of(place, wave);
    note_shape(box.shape());
    if (box.shape() != 0) known_.add(box, wave.batch, place);
  }
  const double gang_seconds =
      (wave.seconds - wave.scouts_seconds) * static_cast<double>(gang) / static_cast<double>(places.size());
  are_scouts_dear_ = 2 * wave.scouts_seconds > scouts * gang_seconds;
  std::erase_if(pending_, [&](size_t place) { return std::ranges::binary_search(places, place); });
}

// A pass has only the leeway that its scout has too.
Box Duplicates::box_of(size_t place, const Wave& wave) const {
  const size_t scout = wave.gang > 0 ? wave.batch.outcomes.size() + place / static_cast<size_t>(wave.gang) : place;
  const layout::Leeway &own = wave.leeways[place], &shared = wave.leeways[scout];
  const TupleView tuple = tuples_[static_cast<std::int64_t>(place)];
  Box box{{tuple.begin(), tuple.end()}, {tuple.begin(), tuple.end()}};
  for (size_t i = 0; i < tuple.size(); ++i) {
    const size_t input = grid_.swept()[i];
    if (input >= layout::LEEWAY_INPUTS || ((own.loose & shared.loose) >> input & 1) == 0) continue;
    box.lowest[i] -= std::min<std::int64_t>({own.steps[input].below, shared.steps[input].below, tuple[i]});
    box.highest[i] +=
        std::min<std::int64_t>({own.steps[input].above, shared.steps[input].above, counts_[i] - 1 - tuple[i]});
  }
  return box;
}

void Duplicates::note_shape(InputSet shape) {
  for (size_t i = 0; shape != 0; ++i, shape >>= 1) with_leeway_[i] += static_cast<std::int64_t>(shape & 1);
}

void Duplicates::choose_hopeful(std::int64_t passes) {
  hopeful_ = 0;
  for (size_t i = 0; i < with_leeway_.size(); ++i) hopeful_ |= 4 * with_leeway_[i] > passes ? InputSet{1} << i : 0;
}

}  // namespace sweepcl
