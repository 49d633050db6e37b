// The reference tester's bars.
#include "bars.hpp"

#include <ctime>
#include <fstream>

namespace reference {

Bars read_bars(const std::string& path) {
  std::ifstream file(path);
  std::string date;
  std::string clock;
  std::getline(file, date);
  Bars bars;
  for (MqlRates bar; file >> date >> clock >> bar.open >> bar.high >> bar.low >> bar.close >> bar.tick_volume >>
                     bar.real_volume >> bar.spread;) {
    std::tm parts{};
    strptime(date.append(clock).c_str(), "%Y.%m.%d%H:%M:%S", &parts);
    bar.time = timegm(&parts);
    if (bar.spread <= 0) bar.spread = bars.empty() ? 0 : bars.back().spread;
    bars.push_back(bar);
  }
  return bars;
}

Bars while_opening(const Bars& bars, size_t count) {
  Bars seen(bars.begin(), bars.begin() + static_cast<long>(count));
  MqlRates& last = seen.back();
  last = {last.time, last.open, last.open, last.open, last.open, 1, last.spread, 0};
  return seen;
}

}  // namespace reference
