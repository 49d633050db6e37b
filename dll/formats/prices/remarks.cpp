// Words the notes and refusals about a price file.
#include "formats/prices/remarks.hpp"

#include <algorithm>
#include <utility>

namespace sweepcl::prices {
namespace {

constexpr size_t kMostDamageKept = 10'000;
constexpr size_t kRepairsInBrief = 5;

}  // namespace

std::string Remarks::place(std::uint32_t row) const { return row > 0 ? fmt::format("{}, row {}", name_, row) : name_; }

Error Remarks::refusal(std::uint32_t row, std::string_view cause) const {
  return {ErrorKind::Input, "{}: {}", place(row), cause};
}

void Remarks::note(std::string_view text) { notes_.push_back(fmt::format("{}: {}", name_, text)); }

void Remarks::warn(std::string_view text) { notes_.push_back(fmt::format("warning: {}: {}", name_, text)); }

void Remarks::count(std::uint32_t row, const char* what, size_t rows) {
  const auto found = std::ranges::find(counts_, what, &Count::what);
  if (found == counts_.end()) return counts_.push_back({row, rows, what});
  found->first_row = std::min(found->first_row, row);
  found->rows += rows;
}

void Remarks::add_counts(const Remarks& part, std::uint32_t rows_before) {
  for (const auto& [first_row, rows, what] : part.counts_) count(rows_before + first_row, what, rows);
}

void Remarks::damage(std::uint32_t row, std::string cause, std::string_view remedy) {
  if (++damaged_rows_ <= kMostDamageKept) return damage_.push_back({row, std::move(cause), remedy});
  if (!options_.repairs) throw damage_refusal();
}

Error Remarks::damage_refusal() const {
  const Damage& first = *std::ranges::min_element(damage_, {}, &Damage::row);
  const std::string others =
      fmt::format(" There are {}{} faults in all.", damaged_rows_ > damage_.size() ? "over " : "", damage_.size());
  return refusal(first.row,
                 fmt::format("{}; --repair {}.{}", first.cause, first.remedy, damage_.size() > 1 ? others : ""));
}

void Remarks::finish() {
  if (!damage_.empty() && !options_.repairs) throw damage_refusal();
  for (const auto& [first_row, rows, what] : std::exchange(counts_, {})) {
    note(rows == 1 ? fmt::format("{}: row {}", what, first_row)
                   : fmt::format("{}: {} rows, from row {}", what, rows, first_row));
  }
  if (damage_.empty()) return;
  std::ranges::stable_sort(damage_, {}, &Damage::row);
  damage_.resize(options_.explains ? damage_.size() : std::min(damage_.size(), kRepairsInBrief));
  for (const auto& [row, cause, remedy] : damage_)
    notes_.push_back(fmt::format("{}: {}; --repair {}", place(row), cause, remedy));
  const bool lists_more = !options_.explains && damaged_rows_ > damage_.size();
  warn(fmt::format("{} {} repaired{}", damaged_rows_, damaged_rows_ == 1 ? "fault was" : "faults were",
                   lists_more ? "; `sweepcl bars --repair` lists them" : ""));
  damage_.clear();
}

}  // namespace sweepcl::prices
