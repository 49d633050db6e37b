// Writes bars as MetaTrader 5 exports them.
#include "formats/bar_export.hpp"

#include <fmt/core.h>

#include <iterator>

namespace sweepcl {

std::string format_bars(const Rates& rates, const Timeframe& period, int digits) {
  constexpr size_t kDateLength = 10;
  const bool has_clock = period.seconds < kSecondsPerDay;
  std::string text = fmt::format("<DATE>\t{}<OPEN>\t<HIGH>\t<LOW>\t<CLOSE>\t<TICKVOL>\t<VOL>\t<SPREAD>\n",
                                 has_clock ? "<TIME>\t" : "");
  for (const Rate& bar : rates.bars) {
    std::string time = format_time(bar.time);
    time[kDateLength] = '\t';
    text.append(time, 0, has_clock ? time.size() : kDateLength);
    for (const double price : {bar.open, bar.high, bar.low, bar.close})
      fmt::format_to(std::back_inserter(text), "\t{:.{}f}", price, digits);
    fmt::format_to(std::back_inserter(text), "\t{}\t{}\t{}\n", bar.tick_volume, bar.real_volume, bar.spread);
  }
  return text;
}

}  // namespace sweepcl
