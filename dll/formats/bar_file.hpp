// Reads the bars that MetaTrader 5 exports.
#pragma once

#include <string_view>

#include "market/rates.hpp"

namespace sweepcl {

// The first row names the columns, in any order. Tabs, commas or semicolons separate them.
// `name` is for messages, which give the row at fault.
Rates parse_bars(std::string_view text, std::string_view name);

}  // namespace sweepcl
