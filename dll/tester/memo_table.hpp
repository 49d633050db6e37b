// The device's table of memos, which kernels/expert/memo.cl fills. It lasts from batch to batch, and grows as it
// fills. Emptying it never changes a result.
#pragma once

#include <optional>

#include "compute/context.hpp"

namespace sweepcl {

class MemoTable {
 public:
  // Sizes are in bytes. A table that is not `needed` takes no memory.
  MemoTable(compute::Context& context, bool needed, size_t first_size, size_t largest_size);

  // What the records depend on beside their keys and the market.
  struct Setting {
    int series_epoch = 0;
    bool is_optimising = false;

    bool operator==(const Setting&) const = default;
  };

  // Empties the table if the setting has changed, or if it is full and can grow no more. The accounts start afresh in
  // any case, since a memo may pay with other inputs.
  void begin_batch(Setting setting);

  // Called between launches, when a pass has found no room.
  void note_full();

  [[nodiscard]] const compute::Buffer& buffer() const { return buffer_; }

 private:
  void empty();

  compute::Context& context_;
  compute::Buffer buffer_;
  size_t size_, largest_size_;
  std::optional<Setting> setting_;  // none if the table is to be emptied
};

}  // namespace sweepcl
