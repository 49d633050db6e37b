// Reads and joins a job's files of prices.
#include "jobs/price_files.hpp"

#include <algorithm>

#include "formats/bar_file.hpp"
#include "formats/tick_file.hpp"
#include "jobs/sources.hpp"

namespace sweepcl {
namespace {

Rates join_bar_files(std::vector<std::pair<Rates, std::string>> files) {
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

Ticks join_tick_files(std::vector<std::pair<Ticks, std::string>> files) {
  std::ranges::stable_sort(files, {}, [](const auto& file) { return file.first.ticks.front().time_msc; });
  Ticks all = std::move(files.front().first);
  for (const auto& [more, path] : std::span(files).subspan(1)) {
    if (more.ticks.front().time_msc < all.ticks.back().time_msc)
      throw Error(ErrorKind::Input, "{} starts before the previous file of ticks ends", path);
    all.ticks.insert(all.ticks.end(), more.ticks.begin(), more.ticks.end());
    all.written_digits = std::max(all.written_digits, more.written_digits);
  }
  return all;
}

}  // namespace

SettingGroup price_settings() {
  static constexpr auto kSettings = std::to_array<SettingInfo>({
      {"bars", "FILE", true, "Bars exported by MetaTrader 5; several files join in time order"},
      {"ticks", "FILE", true, "Ticks exported by MetaTrader 5; any bars serve as earlier history"},
  });
  return {"History", kSettings};
}

bool has_prices(const Request& request) {
  return request.rates || request.ticks || request.settings.text("bars") || request.settings.text("ticks");
}

Prices take_prices(Request& request, Monitor& /*monitor*/) {
  if (!has_prices(request)) throw Error(ErrorKind::Argument, "no history was given; name a file with --bars");
  const Settings& settings = request.settings;
  std::vector<std::pair<Rates, std::string>> bar_files;
  std::vector<std::pair<Ticks, std::string>> tick_files;
  for (const char* setting : {"bars", "ticks"}) {
    for (const std::string& path : settings.all(setting)) {
      if (const std::string text = read_text(path, settings); holds_ticks(text)) {
        tick_files.emplace_back(parse_ticks(text, path), path);
      } else {
        bar_files.emplace_back(parse_bars(text, path), path);
      }
    }
  }
  if (request.rates && !bar_files.empty())
    throw Error(ErrorKind::Argument, "bars were given both as a file and as an array");
  if (request.ticks && !tick_files.empty())
    throw Error(ErrorKind::Argument, "ticks were given both as a file and as an array");
  return {bar_files.empty() ? std::move(request.rates) : join_bar_files(std::move(bar_files)),
          tick_files.empty() ? std::move(request.ticks) : join_tick_files(std::move(tick_files))};
}

Rates take_rates(Request& request, Monitor& monitor) {
  Prices prices = take_prices(request, monitor);
  if (prices.rates && prices.ticks) throw Error(ErrorKind::Argument, "give either bars or ticks");
  return prices.ticks ? minute_bars(*prices.ticks, digits_of(*prices.ticks))
                      : std::move(prices.rates).value_or(Rates{});
}

Rates read_bar_file(const std::string& path, const Settings& settings, Monitor& /*monitor*/) {
  return parse_bars(read_text(path, settings), path);
}

}  // namespace sweepcl
