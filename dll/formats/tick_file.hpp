// Reads the ticks that MetaTrader 5 exports.
#pragma once

#include "market/ticks.hpp"

namespace sweepcl {

bool holds_ticks(std::string_view text);
Ticks parse_ticks(std::string_view text, std::string_view name);

}  // namespace sweepcl
