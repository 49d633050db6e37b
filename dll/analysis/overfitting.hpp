// How much of a result may be luck.
//
// Bailey and López de Prado, "The Deflated Sharpe Ratio" (2014); Bailey, Borwein, López de Prado and Zhu,
// "The Probability of Backtest Overfitting" (2015).
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace sweepcl {

// Of a series of returns. The Sharpe ratio is for one period, and is 0 if they do not vary.
struct Performance {
  double sharpe = 0, skewness = 0, kurtosis = 3, periods = 0;
};

Performance performance_of(std::span<const double> returns);

// Of the Sharpe ratios of several series.
double sharpe_variance(const std::vector<std::vector<double>>& series);

// The best Sharpe ratio that is to be expected of this many trials with no edge.
double lucky_sharpe(double variance, double trials);

// The confidence that the true Sharpe ratio is above a benchmark. Above the lucky one, it is the deflated Sharpe ratio.
double sharpe_confidence(const Performance& performance, double benchmark);

// Cuts time into an even number of `groups`, up to 16, which divides the series' length. Over every way to take half of
// them, how often the series with the best Sharpe ratio there is no better than the median in the other half.
double overfitting_probability(const std::vector<std::vector<double>>& series, int groups);

// What comes of drawing as many trades again from the same, with replacement.
struct Resampled {
  int rounds = 0;
  double low_profit = 0, high_profit = 0;         // the 5th and 95th percentiles
  double median_drawdown = 0, high_drawdown = 0;  // of the balance: the 50th and 95th
  double loss_share = 0;
};

Resampled resample_trades(std::span<const double> profits, std::uint64_t seed);

}  // namespace sweepcl
