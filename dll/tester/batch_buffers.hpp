// The device memory of one batch: its passes' inputs, records, arenas, heaps and results, and its scouts' lists.
#pragma once

#include "compiler/program.hpp"
#include "compute/context.hpp"
#include "indicators/series_store.hpp"
#include "kernels/launch.h"
#include "tester/duplicates.hpp"
#include "tester/options.hpp"
#include "tester/sweep_arguments.hpp"
#include "tester/work.hpp"

namespace sweepcl {

// One for each gang of the batch, or none.
inline int scout_count(const layout::Launch& launch) {
  return launch.gang > 0 ? (launch.passes + launch.gang - 1) / launch.gang : 0;
}

class BatchBuffers {
 public:
  BatchBuffers(compute::Context& context, const compiler::Program& program, const Grid& grid,
               const TesterOptions& options);

  // These buffers, with the rest that the kernels take. All must outlive the result.
  [[nodiscard]] SweepArguments arguments(const DeviceMarket& market, const SeriesStore& series,
                                         const compute::Buffer& requests, const compute::Buffer& memos) const;

  // The bytes of one pass, one scout's record, and one event.
  [[nodiscard]] size_t pass_bytes(const layout::Capacities& capacities, int heap_words) const;
  [[nodiscard]] size_t scout_bytes() const;
  [[nodiscard]] size_t event_bytes() const;

  // Sizes and clears the buffers as `launch` describes the batch, and writes the values of its inputs.
  void prepare(const Work& work, const layout::Launch& launch, const Withheld& withheld);

  // Gives every pass and scout this leeway, and reads what they have left of it.
  void write_leeways(const layout::Launch& launch, const layout::Leeway& leeway);
  [[nodiscard]] std::vector<layout::Leeway> read_leeways(const layout::Launch& launch);

  // Reads the results into `batch`, whose memory is used again, and applies the goals.
  void read(const Work& work, Detail detail, const layout::Launch& launch, Batch& batch);

 private:
  [[nodiscard]] size_t record_bytes() const;
  void write_inputs(const Work& work);
  [[nodiscard]] Withheld constrained(const Work& work) const;
  void withhold(const Withheld& withheld, int replicas);
  void read_statistics(const layout::Launch& launch, Batch& batch);
  void read_equity_samples(const layout::Launch& launch, Batch& batch);
  void read_deals(const layout::Launch& launch, Batch& batch);

  compute::Context& context_;
  const compiler::Program& program_;
  const Grid& grid_;
  const TesterOptions& options_;
  compute::Buffer axes_, members_, literals_, signals_;
  compute::Buffer records_, arenas_, heaps_, scouts_, events_, scan_bitmaps_, leeways_, outcomes_, statistics_;
  bool holds_schedule_ = false;  // whether `axes_` and `members_` are the whole grid's, which serve all its batches
};

}  // namespace sweepcl
