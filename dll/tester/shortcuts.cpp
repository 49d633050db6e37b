// Reads the names of shortcuts, and describes their counts.
#include "tester/shortcuts.hpp"

#include <algorithm>
#include <functional>

#include "support/error.hpp"
#include "support/text.hpp"

namespace sweepcl {
namespace {

// In the order of layout::Shortcut.
constexpr std::array<std::string_view, layout::SHORTCUTS> kShortcutNames = {
    "events",      "watches",        "bar-skips", "scans",     "table-leaps", "single-position-leaps",
    "tight-loops", "interval-skips", "memos",     "duplicates"};

constexpr std::int32_t kAllShortcuts = (1 << layout::SHORTCUTS) - 1;

// The group `scout`: the events, and the shortcuts that need them. The group `leap` is those that read the sparse
// table.
constexpr std::int32_t kScoutShortcuts = 1 << layout::SHORTCUT_EVENTS | 1 << layout::SHORTCUT_WATCHES |
                                         1 << layout::SHORTCUT_BAR_SKIPS | 1 << layout::SHORTCUT_SCANS;
constexpr std::int32_t kLeapShortcuts = 1 << layout::SHORTCUT_TABLE_LEAPS |
                                        1 << layout::SHORTCUT_SINGLE_POSITION_LEAPS |
                                        1 << layout::SHORTCUT_TIGHT_LOOPS | 1 << layout::SHORTCUT_INTERVAL_SKIPS;

std::vector<std::string> shortcuts_among(std::int32_t bits) {
  std::vector<std::string> names;
  for (size_t i = 0; i < kShortcutNames.size(); ++i) {
    if ((bits & (1 << i)) != 0) names.emplace_back(kShortcutNames[i]);
  }
  return names;
}

std::int32_t shortcuts_named(std::string_view name) {
  if (name == "all") return kAllShortcuts;
  if (name == "none") return 0;
  if (name == "scout") return kScoutShortcuts;
  if (name == "leap") return kLeapShortcuts;
  if (const auto found = std::ranges::find(kShortcutNames, name); found != kShortcutNames.end())
    return 1 << (found - kShortcutNames.begin());
  throw Error(ErrorKind::Argument,
              "--shortcuts has no shortcut '{}'; give a list such as all,-scans of these names: all, none, memos, "
              "duplicates, scout (which is {}) and leap (which is {})",
              name, joined(shortcuts_among(kScoutShortcuts), ", "), joined(shortcuts_among(kLeapShortcuts), ", "));
}

}  // namespace

Shortcuts Shortcuts::none() {
  Shortcuts none;
  none.bits_ = 0;
  return none;
}

Shortcuts Shortcuts::parse(std::string_view text) {
  const std::string list = lower_case(trimmed(text));
  Shortcuts chosen = list.starts_with('-') ? Shortcuts() : none();
  for (const std::string_view entry : split(list, ",")) {
    const std::string_view name = trimmed(entry);
    if (name.starts_with('-')) {
      chosen.bits_ &= ~shortcuts_named(name.substr(1));
    } else {
      chosen.bits_ |= shortcuts_named(name);
    }
  }
  if (const std::int32_t scouting = chosen.bits_ & kScoutShortcuts;
      scouting != 0 && !chosen.has(layout::SHORTCUT_EVENTS)) {
    throw Error(ErrorKind::Argument,
                "--shortcuts {}: {} cannot work without events; add events, or remove the whole group with -scout",
                list, joined(shortcuts_among(scouting), ", "));
  }
  return chosen;
}

Shortcuts Shortcuts::without(layout::Shortcut shortcut) const {
  Shortcuts fewer = *this;
  fewer.bits_ &= ~(1 << shortcut);
  return fewer;
}

bool Shortcuts::need_sparse_table() const { return (bits_ & kLeapShortcuts) != 0; }

Shortcuts Shortcuts::without_sparse_table() const {
  Shortcuts fewer = *this;
  fewer.bits_ &= ~kLeapShortcuts;
  return fewer;
}

std::string_view name_of(layout::Shortcut shortcut) { return kShortcutNames.at(shortcut); }

void ShortcutCounter::add(const ShortcutCounts& counts) {
  const std::scoped_lock lock(mutex_);
  std::ranges::transform(totals_, counts, totals_.begin(), std::plus());
}

ShortcutCounts ShortcutCounter::totals() const {
  const std::scoped_lock lock(mutex_);
  return totals_;
}

std::string with_shortcut_counting(const std::string& source) { return "#define COUNTS_SHORTCUTS 1\n" + source; }

std::vector<std::string> describe_shortcut_counts(const ShortcutCounts& counts) {
  using namespace layout;
  const auto by = [&](Shortcut shortcut) { return fmt::format("{} by {}", counts.at(shortcut), name_of(shortcut)); };
  return {fmt::format("calls of OnTick: {} made, of which {}", counts[TICKS_RUN], by(SHORTCUT_TIGHT_LOOPS)),
          fmt::format("calls of OnTick skipped: {}, {}, {}", by(SHORTCUT_EVENTS), by(SHORTCUT_WATCHES),
                      by(SHORTCUT_INTERVAL_SKIPS)),
          fmt::format("ticks that the scouts skipped: {}, {}, {} by {}", by(SHORTCUT_BAR_SKIPS), by(SHORTCUT_SCANS),
                      counts[SCOUTS_INTERVAL_SKIPS], name_of(SHORTCUT_INTERVAL_SKIPS)),
          fmt::format("calls of OnTimer skipped: {} by {}", counts[TIMERS_SKIPPED], name_of(SHORTCUT_INTERVAL_SKIPS)),
          fmt::format("prices passed with a position or an order open: {} one by one, {}, {}", counts[POINTS_WALKED],
                      by(SHORTCUT_TABLE_LEAPS), by(SHORTCUT_SINGLE_POSITION_LEAPS)),
          fmt::format("loops and strings that were looked up: {}", by(SHORTCUT_MEMOS)),
          fmt::format("passes that were not run: {}", by(SHORTCUT_DUPLICATES))};
}

}  // namespace sweepcl
