// The shortcuts that a sweep may take, and how much work each has saved. docs/shortcuts.md explains them.
#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "kernels/launch.h"

namespace sweepcl {

// A set of shortcuts, which starts with them all.
class Shortcuts {
 public:
  static Shortcuts none();

  // From the value of --shortcuts: names between commas, of single shortcuts or of the groups all, none, scout and
  // leap. Each is added in turn, or removed if a minus precedes it. A list that starts with a removal starts from all.
  // Throws for an unknown name, and for a shortcut without one that it needs.
  static Shortcuts parse(std::string_view text);

  [[nodiscard]] bool has(layout::Shortcut shortcut) const { return (bits_ & (1 << shortcut)) != 0; }
  [[nodiscard]] Shortcuts without(layout::Shortcut shortcut) const;

  // Leaps, tight loops and interval skips all read the sparse table.
  [[nodiscard]] bool need_sparse_table() const;
  [[nodiscard]] Shortcuts without_sparse_table() const;

  // As layout::Launch::shortcuts.
  [[nodiscard]] std::int32_t bits() const { return bits_; }

  bool operator==(const Shortcuts&) const = default;

 private:
  std::int32_t bits_ = (1 << layout::SHORTCUTS) - 1;
};

// As --shortcuts takes it.
std::string_view name_of(layout::Shortcut shortcut);

// The ticks, points or passes that each shortcut has handled, by layout::Shortcut, and then those of each
// layout::FurtherCounter.
using ShortcutCounts = std::array<std::int64_t, layout::COUNTERS>;

// Adds up the counts of every batch that is run with it in its TesterOptions. Any thread may use it.
class ShortcutCounter {
 public:
  void add(const ShortcutCounts& counts);
  [[nodiscard]] ShortcutCounts totals() const;

 private:
  mutable std::mutex mutex_;
  ShortcutCounts totals_{};
};

// An EA's kernel source, changed so that it counts. Without this the counting is not compiled, and every count is 0.
std::string with_shortcut_counting(const std::string& source);

// A few lines for users.
std::vector<std::string> describe_shortcut_counts(const ShortcutCounts& counts);

}  // namespace sweepcl
