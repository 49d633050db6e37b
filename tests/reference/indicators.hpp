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

// The averages.
Line dema(const Line& prices, size_t period);
Line tema(const Line& prices, size_t period);
Line ama(const Line& prices, size_t period, size_t fast, size_t slow);
Line vidya(const Line& prices, size_t momentum, size_t period);
Line frama(const Bars& bars, const Line& prices, size_t period);
Line standard_deviation(const Line& prices, size_t period, int method);
Lines envelopes(const Line& prices, size_t period, int method, double percent);

// Trend. Ichimoku's lines are not shifted.
Lines adx_wilder(const Bars& bars, size_t period);
Line sar(const Bars& bars, double step, double maximum);
Lines ichimoku(const Bars& bars, size_t tenkan, size_t kijun, size_t senkou);

// Oscillators. `power` is Bulls' with the applied price of the highs, and Bears' with that of the lows.
Line osma(const Line& prices, size_t fast, size_t slow, size_t signal);
Line cci(const Line& prices, size_t period);
Line momentum(const Line& prices, size_t period);
Line trix(const Line& prices, size_t period);
Line wpr(const Bars& bars, size_t period);
Line demarker(const Bars& bars, size_t period);
Line power(const Bars& bars, size_t period, int price);
Lines rvi(const Bars& bars, size_t period);

// Volume.
Line applied_volume(const Bars& bars, int volume);
Lines coloured_volumes(const Line& volumes);
Line obv(const Bars& bars, const Line& volumes);
Line accumulation(const Bars& bars, const Line& volumes);
Line chaikin(const Bars& bars, const Line& volumes, size_t fast, size_t slow, int method);
Line force(const Bars& bars, const Line& volumes, size_t period, int method);
Line mfi(const Bars& bars, const Line& volumes, size_t period);

// Bill Williams's. Each of the Alligator's lines is a moving average.
Lines awesome(const Bars& bars);
Lines accelerator(const Bars& bars);
Lines fractals(const Bars& bars);
Lines facilitation(const Bars& bars, const Line& volumes, double points_per_unit);

// The size and the colour of one histogram, of two averages that are drawn these many bars further on than it is.
Lines gator(const Line& prices, int method, size_t slow, size_t slow_lag, size_t fast, size_t fast_lag);

}  // namespace reference
