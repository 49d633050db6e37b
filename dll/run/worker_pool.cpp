// Shares work between workers, and gathers their tallies.
#include "run/worker_pool.hpp"

#include <algorithm>
#include <utility>

#include "support/text.hpp"

namespace sweepcl {

WorkerPool::WorkerPool(Workers workers, std::int64_t gang, Monitor& monitor)
    : queue_(workers.size()), gang_(gang), monitor_(monitor) {
  for (std::unique_ptr<Worker>& worker : workers) slots_.push_back({std::move(worker)});
  if (monitor_.stage != Stage::Finishing) monitor_.stage = Stage::Building;
}

// Every worker is told to stop before any one's destructor waits for it, so that they stop at the same time.
WorkerPool::~WorkerPool() { std::ranges::for_each(slots_, stop); }

void WorkerPool::stop(WorkerSlot& slot) {
  slot.held.clear();
  if (std::exchange(slot.assignment, 0) != 0) slot.worker->give({});
}

double WorkerPool::seconds() const {
  return ready_at_ ? std::chrono::duration<double>(std::chrono::steady_clock::now() - *ready_at_).count() : 0;
}

void WorkerPool::run(const Task& task, const std::function<void(const Tally&)>& receive,
                     const std::function<void()>& on_poll) {
  std::ranges::for_each(slots_, stop);
  queue_.start(task.ranges, task.list == nullptr ? gang_ : 1);
  while (!queue_.is_done()) {
    monitor_.throw_if_cancelled();
    hand_out(task);
    bool has_news = false;
    for (size_t i = 0; i < slots_.size(); ++i) {
      auto report = slots_[i].has_failed ? std::nullopt : slots_[i].worker->poll();
      if (!report) continue;
      has_news = true;
      take(i, std::move(*report), receive);
      if (task.selection != nullptr) slots_[i].worker->tighten(*task.selection);
      hand_out(task);
    }
    call_reserves();
    on_poll();
    if (!has_news) doorbell_->wait_for(std::chrono::milliseconds(1));
  }
}

void WorkerPool::call_reserves() {
  const std::chrono::duration<double> waited = std::chrono::steady_clock::now() - made_at_;
  const std::int64_t at_hand = queue_.passes_left();
  const std::int64_t in_all = std::max<std::int64_t>(monitor_.passes_total - monitor_.passes_done, at_hand);
  for (WorkerSlot& slot : slots_) {
    if (slot.worker->is_in_reserve())
      slot.worker->call_up_if_needed({at_hand, in_all, queue_.seconds_for(in_all, waited.count())});
  }
}

void WorkerPool::hand_out(const Task& task) {
  while (const auto lease = queue_.next(seconds())) {
    if (lease->taken_from) stop(slots_[*lease->taken_from]);
    WorkerSlot& slot = slots_[lease->worker];
    slot.assignment = ++assignments_;
    Assignment assignment{.number = slot.assignment,
                          .range = lease->range,
                          .detail = task.detail,
                          .selection = task.selection != nullptr ? *task.selection : Selection{},
                          .scope = task.scope,
                          .follows_cancel = monitor_.is_cancelled,
                          .doorbell = doorbell_};
    if (task.list != nullptr)
      std::ranges::copy(task.list->values(lease->range.first, lease->range.size()),
                        std::back_inserter(assignment.tuples));
    slot.worker->give(std::move(assignment));
  }
}

void WorkerPool::take(size_t index, WorkerReport report, const std::function<void(const Tally&)>& receive) {
  WorkerSlot& slot = slots_[index];
  if (!report.notes.empty()) monitor_.note(std::string(trimmed(report.notes)));
  if (report.kind == WorkerReport::Ready) {
    slot.name = report.text;
    if (!ready_at_) ready_at_ = std::chrono::steady_clock::now();
    if (monitor_.stage == Stage::Building) monitor_.stage = Stage::Running;
    if (const auto interrupted = queue_.join(index, report.lanes)) stop(slots_[*interrupted]);
  } else if (report.kind == WorkerReport::Failed) {
    slot.has_failed = true;
    slot.assignment = 0;
    queue_.leave(index);
    const auto is_out = [](const WorkerSlot& each) { return each.has_failed || each.worker->is_in_reserve(); };
    if (std::ranges::all_of(slots_, is_out)) throw Error(report.error, "{}", report.text);
    monitor_.note(fmt::format("warning: {} has failed, and the others take on its work: {}",
                              slot.name.empty() ? "a device" : slot.name, report.text));
  } else if (report.assignment == slot.assignment) {
    settling_ = std::max(settling_, report.settling);
    if (const auto loser = queue_.advance(index, report.tally.done.count(), seconds())) stop(slots_[*loser]);
    slot.held.push_back(std::move(report.tally));
    if (queue_.is_racing(index)) return;
    for (const Tally& tally : std::exchange(slot.held, {})) {
      receive(tally);
      slot.passes += tally.done.count();
    }
  }
}

double WorkerPool::passes_underway() const {
  double passes = 0;
  for (size_t i = 0; i < slots_.size(); ++i)
    passes += slots_[i].assignment != 0 && !queue_.is_racing(i) ? slots_[i].worker->passes_underway() : 0;
  return passes;
}

void WorkerPool::note_shares() const {
  const auto has_joined = [](const WorkerSlot& slot) { return !slot.name.empty(); };
  if (std::ranges::count_if(slots_, has_joined) < 2) return;
  for (const WorkerSlot& slot : slots_) {
    if (has_joined(slot)) monitor_.note(fmt::format("{} passes ran on {}", slot.passes, slot.name));
  }
}

}  // namespace sweepcl
