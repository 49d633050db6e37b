// Files boxes of passes, and finds the one that holds a pass.
#include "tester/known_passes.hpp"

#include <algorithm>

namespace sweepcl {
namespace {

// These bound the memory, and the time of a look-up.
constexpr size_t kMostBoxes = 1 << 15, kMostShapes = 16, kMostTried = 64;

constexpr size_t kSetBits = 64;

}  // namespace

InputSet Box::shape() const {
  InputSet shape = 0;
  for (size_t i = 0; i < std::min(lowest.size(), kSetBits); ++i) shape |= lowest[i] < highest[i] ? InputSet{1} << i : 0;
  return shape;
}

std::uint64_t hash_of(TupleView tuple, InputSet inputs) {
  std::uint64_t hash = inputs;
  for (size_t i = 0; i < std::min(tuple.size(), kSetBits); ++i) {
    if ((inputs >> i & 1) != 0) hash = hash * 0x9E3779B97F4A7C15 + static_cast<std::uint64_t>(tuple[i]);
  }
  return hash;
}

void KnownPasses::add(const Box& box, const Batch& batch, size_t place) {
  if (results_.outcomes.size() == kMostBoxes) *this = {};
  const InputSet shape = box.shape();
  if (std::ranges::count(shapes_, shape) == 0) {
    if (shapes_.size() == kMostShapes) return;
    shapes_.push_back(shape);
  }
  files_[hash_of(box.lowest, ~shape)].push_back(results_.outcomes.size());
  lowest_.add(box.lowest);
  highest_.add(box.highest);
  results_.append_pass(batch, place);
}

std::optional<InputSet> KnownPasses::recall(TupleView tuple, Batch& batch, size_t place) const {
  for (const InputSet shape : shapes_) {
    const auto file = files_.find(hash_of(tuple, ~shape));
    if (file == files_.end()) continue;
    const std::span boxes(file->second);
    for (const size_t box : boxes.last(std::min(boxes.size(), kMostTried))) {
      if (!holds(box, tuple)) continue;
      batch.replace_pass(place, results_, box);
      return shape;
    }
  }
  return std::nullopt;
}

bool KnownPasses::holds(size_t box, TupleView tuple) const {
  const auto index = static_cast<std::int64_t>(box);
  return std::ranges::equal(lowest_[index], tuple, std::less_equal()) &&
         std::ranges::equal(highest_[index], tuple, std::greater_equal());
}

}  // namespace sweepcl
