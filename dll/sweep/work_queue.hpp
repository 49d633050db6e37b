// Decides which worker, a device or an MPI rank, runs which passes. It reads no clock and runs nothing itself.
//
// A worker is leased one range of places at a time, in proportion to the speed that it has shown: a GPU that is ten
// times as fast as a CPU gets ranges ten times as long. The ranges shorten as the end nears, so that all finish
// together. When none is left, an idle worker takes over the range of one that would finish it much later.
//
// Nothing is known of a worker until it has finished a batch, and a GPU's first may be all that is left. So an idle
// worker *races* it: both run the range, and only the results of the one that is first count.
#pragma once

#include <algorithm>
#include <optional>

#include "grid/ranges.hpp"

namespace sweepcl {

class WorkQueue {
 public:
  // Whether so few passes would leave nearly all of a worker's lanes idle, as a search's generation does a GPU's.
  static bool is_mostly_idle(std::int64_t lanes, std::int64_t passes) { return passes < lanes / 32; }

  struct Lease {
    size_t worker;
    Range range;
    std::optional<size_t> taken_from{};  // that worker must stop, and what it reports of the range no longer counts
  };

  explicit WorkQueue(size_t workers) : workers_(workers) {}

  // Forgets any earlier work, but not the speeds. Ranges end at multiples of `gang` where they can.
  void start(Ranges work, std::int64_t gang);

  // A worker is ready for work. `lanes` is the fewest passes that keep it busy. A worker that has been alone was leased
  // everything. If this returns that one, it must stop, and the passes that it had not finished are shared out anew.
  std::optional<size_t> join(size_t worker, std::int64_t lanes);

  // A worker is lost. The passes that it had not finished go to the others.
  void leave(size_t worker);

  // A lease for an idle worker, if there is such a worker and work for it. Times are in seconds.
  std::optional<Lease> next(double now);

  // A worker has finished the next `count` passes of its range. If that decides a race, returns the loser, which must
  // stop.
  std::optional<size_t> advance(size_t worker, std::int64_t count, double now);

  // Whether the worker has challenged another, so that what it has reported of its range does not count yet.
  [[nodiscard]] bool is_racing(size_t worker) const { return workers_.at(worker).rival.has_value(); }

  [[nodiscard]] std::int64_t passes_left() const;

  // How long the workers would need for so many passes. While no speed is known, it is the wait so far.
  [[nodiscard]] double seconds_for(std::int64_t passes, double now) const;

  [[nodiscard]] bool is_done() const;

 private:
  struct Worker {
    std::int64_t lanes = 0;  // 0 until it has joined, and once it has left
    Range left{};
    std::int64_t last_size = 0;
    bool has_taken_over = false;
    int races_lost = 0;             // since it last finished a batch
    std::optional<size_t> rival{};  // the worker whose range it is racing for
    double heard_at = 0;
    double passes = 0, seconds = 0;  // sums over its batches, in which each older batch counts half as much
    double quickest_batch = 1e9;

    [[nodiscard]] double speed() const { return seconds > 0 && lanes > 0 ? passes / seconds : 0; }
    [[nodiscard]] double seconds_for(Range range) const {
      return std::max(static_cast<double>(range.size()) / speed(), quickest_batch);
    }
  };

  [[nodiscard]] std::int64_t lease_size(const Worker& worker) const;
  [[nodiscard]] Range next_range(const Worker& worker) const;
  [[nodiscard]] std::optional<size_t> straggler_for(const Worker& idle, double now) const;

  [[nodiscard]] std::optional<size_t> rival_for(const Worker& idle, double now) const;
  [[nodiscard]] std::optional<size_t> challenger_of(size_t worker) const;
  [[nodiscard]] bool is_too_wide(const Worker& worker, std::int64_t passes) const;
  [[nodiscard]] double total_speed() const;
  [[nodiscard]] std::ptrdiff_t joined() const;

  std::vector<Worker> workers_;
  Ranges waiting_;
  std::int64_t gang_ = 1;
};

}  // namespace sweepcl
