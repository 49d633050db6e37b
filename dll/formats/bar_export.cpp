// Writes bars as MetaTrader 5 exports them. There may be millions, so the digits are made with integers.
#include "formats/bar_export.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <cmath>

namespace sweepcl {
namespace {

// With zeros before it, up to the width.
void add_whole(std::string& text, char before, std::int64_t number, size_t width = 0) {
  std::array<char, 24> digits{};
  const auto length = static_cast<size_t>(std::to_chars(digits.data(), &digits.back(), number).ptr - digits.data());
  text += before;
  for (size_t i = length; i < width; ++i) text += '0';
  text.append(digits.data(), length);
}

void add_price(std::string& text, double price, int digits, std::int64_t points_per_unit) {
  const double points = price * static_cast<double>(points_per_unit);
  if (!(points >= 1 && points < 1e15)) {
    text += fmt::format("\t{}", price);
    return;
  }
  const std::int64_t whole_points = std::llround(points);
  add_whole(text, '\t', whole_points / points_per_unit);
  if (digits > 0) add_whole(text, '.', whole_points % points_per_unit, static_cast<size_t>(digits));
}

}  // namespace

std::string format_bars(const Rates& rates, const Timeframe& period, int digits) {
  constexpr size_t kDateLength = 10, kUsualRowLength = 72;
  const bool has_clock = period.seconds < kSecondsPerDay;
  const std::int64_t points_per_unit = std::llround(std::pow(10.0, digits));
  std::string text = fmt::format("<DATE>\t{}<OPEN>\t<HIGH>\t<LOW>\t<CLOSE>\t<TICKVOL>\t<VOL>\t<SPREAD>\n",
                                 has_clock ? "<TIME>\t" : "");
  text.reserve(rates.bars.size() * kUsualRowLength);
  std::string date;
  Time day = -1;
  for (const Rate& bar : rates.bars) {
    if (date.empty() || bar.time / kSecondsPerDay != day) date = format_time(bar.time).substr(0, kDateLength);
    day = bar.time / kSecondsPerDay;
    text += date;
    if (has_clock) {
      add_whole(text, '\t', bar.time / 3600 % 24, 2);
      add_whole(text, ':', bar.time / 60 % 60, 2);
      text += ":00";
    }
    for (const double price : {bar.open, bar.high, bar.low, bar.close}) add_price(text, price, digits, points_per_unit);
    for (const std::int64_t count : {bar.tick_volume, bar.real_volume, std::int64_t{bar.spread}})
      add_whole(text, '\t', count);
    text += '\n';
  }
  return text;
}

}  // namespace sweepcl
