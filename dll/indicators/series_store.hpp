// The indicator series that exist on a device. Each is computed once, and shared by every pass that names it.
#pragma once

#include "compute/context.hpp"
#include "kernels/indicators/series.h"

namespace sweepcl {

class SeriesStore {
 public:
  // `checkpoint` is called between launches, and may throw to stop the work.
  SeriesStore(compute::Context& context, compute::Buffer bars, int bar_count, double points_per_unit, size_t budget,
              std::function<void()> checkpoint);

  // Computes the series that are new. Returns false, having changed nothing, if they do not fit the budget.
  bool add(std::span<const layout::SeriesKey> keys);

  // Forgets every series, and so makes every handle stale.
  void clear();

  // Clears, and doubles the budget.
  void enlarge();

  [[nodiscard]] const std::vector<layout::Series>& series() const { return series_; }
  [[nodiscard]] int slot_count() const { return static_cast<int>(slots_.size()); }
  [[nodiscard]] const compute::Buffer& series_buffer() const { return series_buffer_; }
  [[nodiscard]] const compute::Buffer& slots_buffer() const { return slots_buffer_; }
  [[nodiscard]] const compute::Buffer& tables() const { return tables_; }

 private:
  enum class Moment { Closed, Opening };
  [[nodiscard]] size_t slot_of(const layout::SeriesKey& key) const;
  size_t place(const layout::SeriesKey& key);
  void index_series();
  void publish();
  void fill(int jobs, Moment moment);

  compute::Context& context_;
  compute::Buffer bars_, tables_, series_buffer_, slots_buffer_, jobs_;
  int bar_count_;
  double points_per_unit_;
  size_t budget_;
  std::function<void()> checkpoint_;
  compute::Kernel kernel_;
  std::vector<layout::Series> series_;
  std::vector<std::int32_t> slots_;  // a hash table of rows in `series_`, which the kernels search too
  std::int64_t used_ = 0;            // values in the tables
};

// The source of the program that a store builds when it first needs it.
std::string indicator_source();

}  // namespace sweepcl
