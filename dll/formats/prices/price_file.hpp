// The one reader of price files, whoever saved them.
#pragma once

#include "formats/prices/options.hpp"
#include "market/ticks.hpp"

namespace sweepcl::prices {

constexpr size_t kLargestPriceFile = size_t{8} << 30;
constexpr size_t kMostBarsRead = 50'000'000;
constexpr size_t kMostTicksRead = 200'000'000;

// It holds bars or ticks, and at least one.
struct PriceFile {
  std::string name;
  std::string symbol;  // if the file itself names it
  Rates rates;
  Ticks ticks;
};

// Whatever is dropped, repaired or assumed goes into `notes`. Throws with the row, the cause and the remedy.
PriceFile read_price_file(std::string bytes, const std::string& name, const Options& options,
                          std::vector<std::string>& notes);

// One or more files of one symbol and kind, in any order. They may overlap where they agree.
PriceFile join_price_files(std::vector<PriceFile> files, const Options& options, std::vector<std::string>& notes);

// The symbol that a file's name suggests, as the usual sources name their files.
std::string symbol_in_name(std::string_view stem);

}  // namespace sweepcl::prices
