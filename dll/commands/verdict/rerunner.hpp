// Runs chosen passes again on one device, to gather the evidence for a verdict.
#pragma once

#include "commands/verdict/options.hpp"
#include "run/single_pass.hpp"
#include "sweep/sweep_state.hpp"

namespace sweepcl {

// A pass that was run again, and reached its end.
struct Rerun {
  layout::Statistics statistics;
  std::vector<std::int64_t> equity;  // the deposit, and then the equity samples
};

// --filter applies only to `best_of`. Where no dates are given, passes walk the whole test.
class Rerunner {
 public:
  // The device is opened when it is first needed.
  explicit Rerunner(VerdictContext context) : context_(std::move(context)) {}

  [[nodiscard]] const VerdictContext& context() const { return context_; }

  // Later passes run on this set-up, such as one market of a sweep's, or a shuffle.
  void switch_to(std::shared_ptr<const Setup> setup);

  // Says that whole sweeps are to come, for which --device auto may choose otherwise than for a few passes.
  void expect_sweeps();

  // Runs one pass in full detail, and throws if it fails. `is_test` is what the EA is told: that this is a single test,
  // or else an optimisation.
  SinglePass test(const Tuple& tuple, const std::optional<Dates>& dates, bool is_test = true);

  // A pass that fails has no result.
  std::vector<std::optional<Rerun>> run(const Tuples& tuples, const Scope& scope);

  // The profit of all the periods together, unless one of them fails.
  std::optional<double> profit_in(std::span<const TradedPeriod> periods, bool is_test);

  // Repeats a sweep, or a search for as many passes as it tried, and gives the best pass if any ended.
  std::optional<Tuple> best_of(const SweepState& earlier, const std::optional<Dates>& dates);

 private:
  BatchRunner& runner();

  VerdictContext context_;
  std::optional<compute::Device> device_;
  std::optional<BatchRunner> runner_;
};

}  // namespace sweepcl
