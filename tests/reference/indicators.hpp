// MetaTrader's indicators over whole arrays, written for clarity alone.
#pragma once

#include "bars.hpp"

namespace reference {

using Line = std::vector<double>;
using Lines = std::vector<Line>;

Line applied_price(const Bars& bars, int price);

// The values before `begin` are not part of the input.
Line moving_average(const Line& values, size_t period, int method, size_t begin = 0);

Line rsi(const Line& prices, size_t period);
Line atr(const Bars& bars, size_t period);
Lines bands(const Line& prices, size_t period, double deviations);
Lines adx(const Bars& bars, size_t period);
Lines macd(const Line& prices, size_t fast, size_t slow, size_t signal);
Lines stochastic(const Bars& bars, size_t k, size_t d, size_t slowing, int method, bool closes);

}  // namespace reference
