// The indicator series that exist on a device. Each is computed once, and shared by every pass that names it.
#pragma once

#include "compute/context.hpp"
#include "indicators/step_source.hpp"

namespace sweepcl {

// Where one timeframe's bars lie among those of all.
struct Frame {
  int first_bar, bar_count;
  double points_per_unit = 0;  // if it is not the market's
};

// What series are made from. A key's `frame` is a position in `frames`.
struct SeriesMarket {
  compute::Buffer bars, volumes;
  double points_per_unit = 1;
  std::vector<Frame> frames{};
};

// A series that a program has calculated.
struct RecordedSeries {
  layout::SeriesKey key;
  std::vector<std::int64_t> recording;  // empty if the indicator refused to start
  bool has_every_tick = false;
};

class SeriesStore {
 public:
  enum class Values { Closed, ClosedAndOpening };

  // `throw_if_cancelled` is called between launches, and may throw to stop the work.
  SeriesStore(compute::Context& context, SeriesMarket market, size_t budget, std::function<void()> throw_if_cancelled,
              Values values = Values::ClosedAndOpening);

  // Frames may be added, and the buffers replaced. Clear the store if the bars of a frame in use change or move.
  void set_market(SeriesMarket market) { market_ = std::move(market); }

  // Names kinds that will be wanted, so that one build can serve them all.
  void expect(IndicatorKinds kinds) { expected_ |= kinds; }

  // The source that a store builds first, if it expects these kinds.
  static std::string first_source(IndicatorKinds kinds);

  // Builds the kernel for these kinds and the expected ones, unless that has been done.
  void prepare(IndicatorKinds kinds);

  // Computes the series that are new. Returns false, having changed nothing, if they do not fit the budget.
  bool add(std::span<const layout::SeriesKey> keys);

  // The same for series that are all new, and need only be put in the tables.
  bool add(std::span<const RecordedSeries> recorded);

  // What is left of the budget, in bytes.
  [[nodiscard]] size_t bytes_left() const { return budget_ - static_cast<size_t>(used_) * sizeof(double); }

  // Whether a CPU's lanes can compute the series, as `stream` requires.
  [[nodiscard]] bool has_lane(const layout::SeriesKey& key) const;

  // Writes the closed values of each series' first buffer, unshifted, one series after another, and keeps only their
  // sources. Returns false, having changed nothing, if those do not fit the budget.
  bool stream(std::span<const layout::SeriesKey> keys, const compute::Buffer& out);

  // A buffer that is drawn early shows a forming bar's value at older positions too. If one of the keys has such a
  // buffer and only closed values are kept, clears the store, keeps opening values from now on, and returns true.
  bool reopen_for(std::span<const layout::SeriesKey> keys);

  // Forgets every series, and so makes every handle stale.
  void clear();

  // Clears, and doubles the budget.
  void enlarge() { reserve(budget_ * 2); }

  // Clears, and raises the budget to at least this.
  void reserve(size_t budget);

  // The size of one series' tables, without those of its source.
  [[nodiscard]] size_t bytes_of(const layout::SeriesKey& key) const;

  // A key's row in `series()`, or -1 if it has not been added.
  [[nodiscard]] int row_of(const layout::SeriesKey& key) const { return slots_[slot_of(key)]; }

  // Null for a number that is no series' handle.
  [[nodiscard]] const layout::Series* series_of_handle(std::int64_t handle) const;

  [[nodiscard]] const std::vector<layout::Series>& series() const { return series_; }

  // Counts the times that the store has been cleared.
  [[nodiscard]] int epoch() const { return epoch_; }

  [[nodiscard]] int slot_count() const { return static_cast<int>(slots_.size()); }
  [[nodiscard]] const compute::Buffer& series_buffer() const { return series_buffer_; }
  [[nodiscard]] const compute::Buffer& slots_buffer() const { return slots_buffer_; }
  [[nodiscard]] const compute::Buffer& tables() const { return tables_; }

 private:
  [[nodiscard]] size_t slot_of(const layout::SeriesKey& key) const;
  size_t place(const layout::SeriesKey& key);
  [[nodiscard]] int source_of(const layout::SeriesKey& key) const;
  layout::Series on_source(const layout::SeriesKey& key);
  layout::Series allot(const layout::SeriesKey& key);
  void list(const layout::Series& series);
  void index_series();
  void publish();
  void fill_new(std::span<const layout::Series> wanted);
  void fill(std::span<const layout::Series> jobs, layout::TableStage stage);
  void fill_lanes(std::vector<layout::Series> series, const compute::Buffer& out);
  double launch(std::int32_t stage, std::int32_t jobs, std::int32_t shares, const compute::Buffer& out,
                std::int32_t from, std::int32_t to);

  compute::Context& context_;
  SeriesMarket market_;
  compute::Buffer tables_, series_buffer_, slots_buffer_, jobs_;
  size_t budget_;
  std::function<void()> throw_if_cancelled_;
  Values values_;
  compute::Kernel kernel_;
  IndicatorKinds expected_ = 0, built_ = 0;
  std::vector<layout::Series> series_;
  std::vector<std::int32_t> slots_;  // a hash table of rows in `series_`, which the kernels search too
  int epoch_ = 0;
  std::int64_t used_ = 0;  // values in the tables
};

}  // namespace sweepcl
