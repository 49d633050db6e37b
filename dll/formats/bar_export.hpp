// Writes bars as MetaTrader 5 exports them.
#pragma once

#include "market/rates.hpp"

namespace sweepcl {

// Bars of a day or more have no column for the time.
std::string format_bars(const Rates& rates, const Timeframe& period, int digits);

}  // namespace sweepcl
