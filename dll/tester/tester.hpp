// Runs one EA's passes over one market on one device, a batch at a time.
//
// For each batch the Tuner proposes a size, BatchBuffers prepares the memory, and Rounds launches the kernels. A pass
// that lacks something stops and says so. The Tester then gets it, from DeviceMarket for a timeframe, SeriesProvider
// for an indicator or PassCapacities for memory, and starts the batch again. On a CPU, Duplicates decides which of a
// batch's passes need to run at all.
#pragma once

#include <cmath>
#include <functional>
#include <optional>

#include "grid/ranges.hpp"
#include "kernels/launch.h"
#include "tester/batch_buffers.hpp"
#include "tester/device_limits.hpp"
#include "tester/device_market.hpp"
#include "tester/duplicates.hpp"
#include "tester/grouping.hpp"
#include "tester/memo_table.hpp"
#include "tester/options.hpp"
#include "tester/pass_capacities.hpp"
#include "tester/rounds.hpp"
#include "tester/series_provider.hpp"
#include "tester/tuner.hpp"
#include "tester/work.hpp"

namespace sweepcl {

class Tester {
 public:
  Tester(compute::Context& context, const compute::Program& kernels, const compiler::Program& program,
         const Market& market, const Grid& grid, const TesterOptions& options, Services services);
  Tester(const Tester&) = delete;
  Tester& operator=(const Tester&) = delete;

  using Receiver = std::function<void(const Batch&)>;

  // Every batch that is finished is received, even if the work then fails.
  void run(const Work& work, Detail detail, const Receiver& receive);

  // How many passes would now make a batch.
  [[nodiscard]] std::int64_t batch_passes() const { return std::max(tuner_.batch_passes(), limits_.fewest_passes); }

  SeriesProvider& series_provider() { return provider_; }

 private:
  // How much of a batch is run. Its passes track their leeway if `withheld` is given.
  struct Extent {
    const Withheld* withheld = nullptr;
    double most_seconds = HUGE_VAL;
    bool shows_progress = true;  // as if every pass that is withheld were done
  };

  [[nodiscard]] bool seeks_duplicates(const Work& work, Detail detail) const;
  void prefetch_series(const Work& work);
  void run_batches(const Work& work, Detail detail, const Receiver& receive);
  std::optional<Cost> run_whole(const Work& work, Detail detail);
  std::optional<Cost> run_distinct(const Work& work, Detail detail);
  bool run_batch(const Work& work, Detail detail, const Extent& extent);
  bool hand_over();
  bool hand_over_during_launch();

  [[nodiscard]] std::int64_t possible_gang(const Work& work) const;
  [[nodiscard]] std::int64_t gang_of(const Work& work) const;
  [[nodiscard]] Grouping grouping() const;
  [[nodiscard]] std::int64_t batch_size(const Work& rest) const;
  void prepare(const Work& work, Detail detail, const Withheld* withheld = nullptr);
  void choose_statistics(const Work& work, Detail detail);
  void choose_kernel(const Work& work, Detail detail);
  [[nodiscard]] Shortcuts usable_shortcuts() const;
  [[nodiscard]] int event_slots() const;

  std::optional<Attempt> meet_needs(const layout::Signals& signals);
  Attempt add_requested_series();

  compute::Context& context_;
  const compiler::Program& program_;
  const Grid& grid_;
  TesterOptions options_;
  Services services_;
  DeviceLimits limits_;
  DeviceMarket market_;
  SeriesStore series_;
  SeriesProvider provider_;
  MemoTable memos_;
  PassCapacities capacities_;
  BatchBuffers buffers_;
  Rounds rounds_;
  Tuner tuner_;
  Duplicates duplicates_;
  std::optional<compute::Kernel> lean_kernel_;

  layout::Launch launch_{};                   // describes the batch; Rounds fills in what belongs to a single launch
  Batch batch_, merged_;                      // the second gathers the waves of a batch
  const Receiver* awaiting_batch_ = nullptr;  // who has yet to receive `batch_`
  bool series_are_fresh_ = false;             // whether the store holds only series that this batch asked for
  bool shows_progress_ = false;
};

}  // namespace sweepcl
