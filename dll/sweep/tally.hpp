// What some of a sweep's passes came to. Tallies merge in any order, which is all that devices, machines, shards and
// checkpoints need.
#pragma once

#include "sweep/failures.hpp"
#include "sweep/ranges.hpp"
#include "sweep/ranking.hpp"
#include "sweep/tester.hpp"

namespace sweepcl {

struct Tally {
  Ranges done{};  // places, or positions in a list of them
  Ranking ranking{};
  Failures failures{};

  // Of other passes. If it throws, nothing has changed.
  void merge(const Tally& other);

  void write(ByteWriter& out) const;
  static Tally read(ByteReader& in);
};

Tally tally_of(const Batch& batch, const Selection& selection, const compiler::Program& program, const Grid& grid);

}  // namespace sweepcl
