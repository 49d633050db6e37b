// Sizes and empties the table of memos.
#include "tester/memo_table.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <utility>

#include "kernels/launch.h"

namespace sweepcl {

MemoTable::MemoTable(compute::Context& context, bool needed, size_t first_size, size_t largest_size)
    : context_(context),
      buffer_(context.allocate(0)),
      size_(needed ? std::min(first_size, largest_size) : 0),
      largest_size_(largest_size) {}

void MemoTable::begin_batch(Setting setting) {
  if (size_ == 0) return;
  if (std::exchange(setting_, setting) != setting) return empty();
  constexpr std::array<std::int32_t, layout::MEMO_ACCOUNTS> kNoBalances{};
  context_.write_bytes(buffer_, std::as_bytes(std::span(kNoBalances)), offsetof(layout::MemoTableHead, balances));
}

void MemoTable::note_full() {
  constexpr size_t kGrowth = 4;
  if (size_ == largest_size_) return setting_.reset();
  size_ = std::min(kGrowth * size_, largest_size_);
  empty();
}

// A record has four words or more, so the slots are never all in use.
void MemoTable::empty() {
  const size_t words = size_ / sizeof(std::uint64_t), slots = std::bit_floor(words / 4);
  const size_t head_bytes = sizeof(layout::MemoTableHead) + slots * sizeof(std::int32_t);
  const layout::MemoTableHead head{.slots = static_cast<std::int32_t>(slots),
                                   .words = static_cast<std::int32_t>(words),
                                   .balances = {},
                                   .used = static_cast<std::int32_t>(head_bytes / sizeof(std::uint64_t)),
                                   .unused = {}};
  context_.ensure(buffer_, size_);
  context_.zero(buffer_, size_);
  context_.write_bytes(buffer_, std::as_bytes(std::span(&head, 1)), 0);
}

}  // namespace sweepcl
