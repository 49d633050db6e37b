// Decides who runs which passes.
#include "sweep/work_queue.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace sweepcl {
namespace {

constexpr double kShortestLease = 0.1, kLongestLease = 4;  // in seconds
constexpr double kMostGrowth = 8;

// A worker with more than this share of the total speed decides when the sweep ends, so its ranges are not shortened.
constexpr double kLeadingShare = 0.75;

}  // namespace

void WorkQueue::start(Ranges work, std::int64_t gang) {
  waiting_ = std::move(work);
  gang_ = gang;
  for (Worker& worker : workers_) {
    worker.left = {};
    worker.last_size = 0;
    worker.rival.reset();
  }
}

std::ptrdiff_t WorkQueue::joined() const {
  return std::ranges::count_if(workers_, [](const Worker& worker) { return worker.lanes > 0; });
}

double WorkQueue::total_speed() const {
  double speed = 0;
  for (const Worker& worker : workers_) speed += worker.speed();
  return speed;
}

std::optional<size_t> WorkQueue::join(size_t worker, std::int64_t lanes) {
  const bool has_company = workers_.at(worker).lanes == 0 && joined() == 1;
  workers_[worker].lanes = std::max<std::int64_t>(lanes, 1);
  for (size_t i = 0; has_company && i < workers_.size(); ++i) {
    if (workers_[i].left.size() == 0) continue;
    waiting_.add(std::exchange(workers_[i].left, {}));
    workers_[i].last_size = static_cast<std::int64_t>(workers_[i].passes);
    return i;
  }
  return std::nullopt;
}

// In a race, the other worker has the same passes.
void WorkQueue::leave(size_t worker) {
  const Worker lost = std::exchange(workers_.at(worker), {});
  if (const std::optional<size_t> challenger = challenger_of(worker)) {
    workers_[*challenger].rival.reset();
  } else if (!lost.rival) {
    waiting_.add(lost.left);
  }
}

std::int64_t WorkQueue::lease_size(const Worker& worker) const {
  if (joined() == 1) return INT64_MAX;
  if (worker.speed() == 0) return worker.lanes;
  const double seconds = seconds_for(passes_left(), 0) * (worker.speed() > kLeadingShare * total_speed() ? 1.05 : 0.5);
  const double size = std::min({worker.speed() * std::clamp(seconds, kShortestLease, kLongestLease),
                                kMostGrowth * static_cast<double>(worker.last_size), 0x1p62});
  return std::max(static_cast<std::int64_t>(size), worker.lanes);
}

Range WorkQueue::next_range(const Worker& worker) const {
  const Range front = waiting_.parts().front();
  const std::int64_t size = lease_size(worker);
  if (front.size() - size < worker.lanes) return front;
  const std::int64_t end = front.first + size;
  return {front.first, end - end % gang_ > front.first ? end - end % gang_ : end};
}

// A worker for which the wait would be over twice as long as `idle` needs to do its passes. A worker that is already
// overdue by some time is expected to need that much time again.
std::optional<size_t> WorkQueue::straggler_for(const Worker& idle, double now) const {
  for (size_t i = 0; i < workers_.size() && idle.speed() > 0; ++i) {
    const Worker& other = workers_[i];
    const auto left = static_cast<double>(other.left.size());
    if (left == 0 || other.has_taken_over || other.rival || other.speed() == 0) continue;
    const double wait = std::abs(left / other.speed() - (now - other.heard_at));
    if (wait > 2 * idle.seconds_for(other.left)) return i;
  }
  return std::nullopt;
}

std::optional<size_t> WorkQueue::challenger_of(size_t worker) const {
  const auto found = std::ranges::find(workers_, std::optional(worker), &Worker::rival);
  return found != workers_.end() ? std::optional(static_cast<size_t>(found - workers_.begin())) : std::nullopt;
}

// A wider worker is raced at once, and any other when it is overdue.
std::optional<size_t> WorkQueue::rival_for(const Worker& idle, double now) const {
  for (size_t i = 0; i < workers_.size(); ++i) {
    const Worker& other = workers_[i];
    const bool is_unproven = other.left.size() > 0 && other.speed() == 0 && !other.rival;
    const bool is_overdue = idle.speed() > 0 && now - other.heard_at > 2 * idle.seconds_for(other.left);
    if (is_unproven && (idle.lanes < other.lanes || is_overdue) && !challenger_of(i)) return i;
  }
  return std::nullopt;
}

// A worker that is mostly idle takes as long for a part of the passes as for all, so it gets all or none. It gets none
// once it has proved the slower, or if its speed was measured on far more passes.
bool WorkQueue::is_too_wide(const Worker& worker, std::int64_t passes) const {
  constexpr int kMostRacesLost = 3;
  constexpr double kFarMore = 16;
  if (!is_mostly_idle(worker.lanes, passes)) return false;
  const bool is_doubted = worker.races_lost >= kMostRacesLost || worker.passes > kFarMore * static_cast<double>(passes);
  return std::ranges::any_of(workers_, [&](const Worker& other) {
    const bool is_faster = worker.speed() > 0 && other.speed() > worker.speed();
    return other.lanes > 0 && other.lanes < worker.lanes && (is_doubted || is_faster);
  });
}

std::optional<WorkQueue::Lease> WorkQueue::next(double now) {
  const std::int64_t passes = passes_left();
  const bool has_work = !waiting_.parts().empty();

  // A worker that has yet to show its speed goes first, or it might never get work.
  const auto merit = [&](const Worker& worker) {
    const bool is_idle = worker.lanes > 0 && worker.left.size() == 0 && !(has_work && is_too_wide(worker, passes));
    return std::tuple(is_idle, has_work && worker.speed() == 0, worker.speed(), worker.lanes);
  };
  const auto idle = std::ranges::max_element(workers_, {}, merit);
  if (idle == workers_.end() || !std::get<0>(merit(*idle))) return std::nullopt;
  Lease lease{static_cast<size_t>(idle - workers_.begin()), {}};
  if (has_work) {
    lease.range = next_range(*idle);
    waiting_.remove(lease.range);
  } else if ((lease.taken_from = straggler_for(*idle, now))) {
    Worker& straggler = workers_[*lease.taken_from];
    lease.range = std::exchange(straggler, {straggler.lanes}).left;
  } else if (const std::optional<size_t> rival = rival_for(*idle, now)) {
    idle->rival = rival;
    lease.range = workers_[*rival].left;
  } else {
    return std::nullopt;
  }
  idle->left = lease.range;
  idle->last_size = std::max(idle->last_size, lease.range.size());
  idle->has_taken_over = lease.taken_from.has_value();
  idle->heard_at = now;
  return lease;
}

std::optional<size_t> WorkQueue::advance(size_t worker, std::int64_t count, double now) {
  Worker& busy = workers_.at(worker);
  const double seconds = std::max(now - std::exchange(busy.heard_at, now), 1e-6);
  busy.left.first += count;
  busy.races_lost = 0;
  busy.passes = busy.passes / 2 + static_cast<double>(count);
  busy.seconds = busy.seconds / 2 + seconds;
  busy.quickest_batch = std::min(busy.quickest_batch, std::max(seconds, kShortestLease / 2));

  const std::optional<size_t> loser = !busy.rival             ? challenger_of(worker)
                                      : busy.left.size() == 0 ? std::exchange(busy.rival, {})
                                                              : std::nullopt;
  if (loser) {
    workers_[*loser].left = {};
    workers_[*loser].races_lost += 1;
    workers_[*loser].rival.reset();
  }
  return loser;
}

std::int64_t WorkQueue::passes_left() const {
  std::int64_t passes = waiting_.count();
  for (const Worker& worker : workers_) passes += worker.rival ? 0 : worker.left.size();
  return passes;
}

double WorkQueue::seconds_for(std::int64_t passes, double now) const {
  return total_speed() > 0 ? static_cast<double>(passes) / total_speed() : now;
}

bool WorkQueue::is_done() const {
  return waiting_.parts().empty() &&
         std::ranges::all_of(workers_, [](const Worker& worker) { return worker.left.size() == 0; });
}

}  // namespace sweepcl
