// Finished passes, each with the box of the grid within which every pass has the same results.
//
// A box's *shape* is the set of inputs in which it has more than one value. Boxes are filed by their shape and by the
// values of the other inputs, so a look-up costs one probe for each shape.
#pragma once

#include <optional>
#include <unordered_map>

#include "tester/work.hpp"

namespace sweepcl {

// A bit for each of the first 64 swept inputs, in the order of a Tuple.
using InputSet = std::uint64_t;

// The passes whose tuples lie between these two, in every input.
struct Box {
  Tuple lowest, highest;

  [[nodiscard]] InputSet shape() const;
};

// A hash of the values of those inputs.
std::uint64_t hash_of(TupleView tuple, InputSet inputs);

class KnownPasses {
 public:
  // Keeps the results of one pass of the batch. Memory is bounded, so earlier passes may be forgotten.
  void add(const Box& box, const Batch& batch, size_t place);

  // If the pass is in some box, copies its results to that place in the batch, and returns the box's shape.
  std::optional<InputSet> recall(TupleView tuple, Batch& batch, size_t place) const;

  [[nodiscard]] bool is_empty() const { return shapes_.empty(); }

 private:
  [[nodiscard]] bool holds(size_t box, TupleView tuple) const;

  Batch results_;
  Tuples lowest_, highest_;
  std::vector<InputSet> shapes_;
  std::unordered_map<std::uint64_t, std::vector<size_t>> files_;
};

}  // namespace sweepcl
