// Reads the ticks that MetaTrader 5 exports.
#include "formats/tick_file.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/text.hpp"

namespace sweepcl {

bool holds_ticks(std::string_view text) { return take_line(text).find("<BID>") != std::string_view::npos; }

Ticks parse_ticks(std::string_view text, std::string_view name) {
  const std::vector<std::string_view> titles = split(take_line(text), "\t");
  Ticks all;
  Tick tick;
  for (size_t row = 2; !text.empty(); ++row) {
    const std::vector<std::string_view> cells = split(take_line(text), "\t");
    const auto cell = [&](std::string_view title) {
      const auto place = static_cast<size_t>(std::ranges::find(titles, title) - titles.begin());
      return place < std::min(cells.size(), titles.size()) ? cells[place] : "";
    };
    const auto read = [&](std::string_view title, auto& value) {
      const auto number = parse_number<std::decay_t<decltype(value)>>(cell(title));
      if (!number && !cell(title).empty())
        throw Error(ErrorKind::Input, "{}, row {}: '{}' is not a number", name, row, cell(title));
      value = number.value_or(value);
    };
    const auto clock_parts = split(cell("<TIME>"), ".");
    const auto date = parse_date(cell("<DATE>"));
    const auto clock = parse_clock(clock_parts.front());
    const auto milliseconds = parse_number<int>(clock_parts.back());
    if (!date || !clock || !milliseconds)
      throw Error(ErrorKind::Input, "{}, row {}: expected a time like 2024.01.31 13:30:00.250", name, row);
    tick.time_msc = (*date + *clock) * 1000 + *milliseconds;
    read("<BID>", tick.bid);
    read("<ASK>", tick.ask);
    read("<LAST>", tick.last);
    read("<VOLUME>", tick.volume);
    read("<FLAGS>", tick.flags);
    if (const size_t point = cell("<BID>").find('.'); point != std::string_view::npos)
      all.written_digits = std::max(all.written_digits, static_cast<int>(cell("<BID>").size() - point - 1));
    if (const auto wrong = fault_of(tick, all.ticks.empty() ? nullptr : &all.ticks.back()))
      throw Error(ErrorKind::Input, "{}, row {}: {}", name, row, *wrong);
    all.ticks.push_back(tick);
  }
  if (all.ticks.empty()) throw Error(ErrorKind::Input, "{} holds no ticks", name);
  return all;
}

}  // namespace sweepcl
