// Spares a CPU the passes that would only repeat another.
//
// A pass reports its leeway (kernels/pass/leeway.cl), and any other pass within that is its *duplicate*, and is given
// its results. A batch first takes what earlier batches have shown. If duplicates have been common, it then runs in
// *waves*, each of which spares the next some passes. For example, if Limit has lately had leeway, the first wave is
// the passes with its middle value, and the second those at its quartiles that are still unknown.
#pragma once

#include <functional>

#include "kernels/launch.h"
#include "tester/known_passes.hpp"
#include "tester/options.hpp"

namespace sweepcl {

// For each pass of a batch, whether it is left out of a run. Empty if none is.
using Withheld = std::vector<bool>;

class Duplicates {
 public:
  // `leeways` has one for each pass of the batch, and then one for each scout.
  struct Wave {
    const Batch& batch;
    std::vector<layout::Leeway> leeways;
    std::int64_t gang;  // 0 if there were no scouts
    double seconds, scouts_seconds;
  };

  // Runs the passes that are not withheld, which may be the last of the batch. It returns nothing if the batch must be
  // planned again.
  using Runner = std::function<std::optional<Wave>(const Withheld&, bool is_last)>;

  // A wave has at least `fewest_passes`, if so many are left.
  Duplicates(const Grid& grid, const TesterOptions& options, std::int64_t fewest_passes);

  // The inputs that start loose, and the steps that they start with. The kernels mark them as loose, so a pass that has
  // not tracked them has no leeway.
  [[nodiscard]] std::int64_t loose_inputs() const { return loose_inputs_; }
  [[nodiscard]] const layout::Leeway& whole_leeway() const { return whole_leeway_; }

  // Whether comparisons are worth following. A search of a large grid seldom meets a pass's neighbours.
  [[nodiscard]] bool narrows_leeway(const Work& work) const;

  // Whether many passes of the last batch had some leeway.
  [[nodiscard]] bool is_hopeful() const { return hopeful_ != 0; }

  // Fills `results` with those of all the work's passes. Returns nothing if the runner does.
  std::optional<Cost> run(const Work& work, Detail detail, const Runner& runner, Batch& results);

 private:
  void begin(const Work& work, Detail detail);
  void recall_pending(Batch& results);
  [[nodiscard]] std::vector<size_t> next_wave(size_t samples) const;
  void learn_from(const Wave& wave, std::span<const size_t> places, Batch& results);
  [[nodiscard]] Box box_of(size_t place, const Wave& wave) const;
  void note_shape(InputSet shape);
  void choose_hopeful(std::int64_t passes);

  const Grid& grid_;
  const TesterOptions& options_;
  size_t fewest_passes_;
  Tuple counts_;
  std::int64_t loose_inputs_ = 0;
  layout::Leeway whole_leeway_{};
  InputSet within_gangs_ = 0;  // the inputs in which a gang's passes differ

  std::optional<std::pair<Scope, Detail>> kind_of_work_;
  KnownPasses known_;
  InputSet hopeful_ = 0;  // the inputs in which many of the last batch's passes had leeway
  bool are_scouts_dear_ = false;

  // Of the batch that is running.
  Tuples tuples_;
  std::vector<size_t> pending_;
  std::vector<std::int64_t> with_leeway_;  // for each swept input, how many passes have had some
};

}  // namespace sweepcl
