// Reads and joins a job's files of prices.
#include "jobs/price_files.hpp"

#include <algorithm>

#include "formats/bar_file.hpp"
#include "jobs/sources.hpp"

namespace sweepcl {

SettingGroup price_settings() {
  static constexpr auto kSettings = std::to_array<SettingInfo>({
      {"bars", "FILE", true, "Bars exported by MetaTrader 5; several files join in time order"},
  });
  return {"History", kSettings};
}

Rates take_rates(Request& request, Monitor& /*monitor*/) {
  const Settings& settings = request.settings;
  if (request.rates && settings.text("bars"))
    throw Error(ErrorKind::Argument, "bars were given both as a file and as an array");
  if (request.rates) return std::move(*request.rates);
  std::vector<std::pair<Rates, std::string>> files;
  for (const std::string& path : settings.all("bars"))
    files.emplace_back(parse_bars(read_text(path, settings), path), path);
  if (files.empty()) throw Error(ErrorKind::Argument, "no history was given; name a file with --bars");
  std::ranges::stable_sort(files, {}, [](const auto& file) { return file.first.bars.front().time; });
  Rates all = std::move(files.front().first);
  for (const auto& [rates, path] : std::span(files).subspan(1)) {
    if (rates.bars.front().time <= all.bars.back().time)
      throw Error(ErrorKind::Input, "{} starts before the previous file of bars ends", path);
    if (timeframe_of(rates).code != timeframe_of(all).code)
      throw Error(ErrorKind::Input, "{} has another timeframe than the bars before it", path);
    all.bars.insert(all.bars.end(), rates.bars.begin(), rates.bars.end());
    all.written_digits = std::max(all.written_digits, rates.written_digits);
  }
  return all;
}

}  // namespace sweepcl
