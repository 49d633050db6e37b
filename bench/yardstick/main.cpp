// Sweeps the yardstick, EmaCross.mq5 written by hand, and prints the speed of its pass loop alone.
#include <algorithm>
#include <iomanip>
#include <thread>
#include <utility>

#include "handwritten.hpp"
#include "pass.h"
#include "pass_source.hpp"

namespace {

using namespace handwritten;

constexpr double kMoneyPerPoint = 0.1;  // on EmaCross's tenth of a lot

// The kernel reads this as an int4.
struct Inputs {
  int fast_row, slow_row, stop, target;
};

struct Sweep {
  std::vector<Bar> bars;
  int first = 0;
  Values table;  // a row for each average, with a value for each bar
  std::vector<Inputs> inputs;
  std::vector<size_t> numbers;  // of the passes, as MetaTrader counts them
  std::vector<Score> scores;

  int count() const { return static_cast<int>(bars.size()); }
  const double* row(int index) const { return &table[static_cast<size_t>(index) * bars.size()]; }
};

void add_ema(const std::vector<Bar>& bars, double period, Values& table) {
  const double weight = 2 / (period + 1);
  table.push_back(bars[0].close / kPointsPerUnit);
  for (size_t i = 1; i < bars.size(); ++i)
    table.push_back(bars[i].close / kPointsPerUnit * weight + table.back() * (1 - weight));
}

// Neighbouring passes share their averages, which suits both a CPU's caches and a GPU's warps.
void plan(const Axes& axes, size_t every, Sweep& sweep) {
  const auto& [fasts, slows, stops, targets] = axes;
  for (const double period : fasts) add_ema(sweep.bars, period, sweep.table);
  for (const double period : slows) add_ema(sweep.bars, period, sweep.table);
  for (size_t place = 0; place < fasts.size() * slows.size() * stops.size() * targets.size(); ++place) {
    size_t rest = place;
    const auto take = [&](const Values& axis) { return std::exchange(rest, rest / axis.size()) % axis.size(); };
    const size_t target = take(targets), stop = take(stops), slow = take(slows), fast = take(fasts);
    const size_t number = ((target * stops.size() + stop) * slows.size() + slow) * fasts.size() + fast;
    if (number % every != 0) continue;
    sweep.inputs.push_back({static_cast<int>(fast), static_cast<int>(fasts.size() + slow),
                            static_cast<int>(stops[stop]), static_cast<int>(targets[target])});
    sweep.numbers.push_back(number);
  }
  sweep.scores.resize(sweep.inputs.size());
}

Seconds sweep_on_threads(Sweep& sweep) {
  std::vector<std::thread> threads(std::max(std::thread::hardware_concurrency(), 1U));
  const auto work = [&](size_t thread) {
    for (size_t i = thread; i < sweep.inputs.size(); i += threads.size()) {
      const Inputs& pass = sweep.inputs[i];
      sweep.scores[i] = score_pass(sweep.bars.data(), sweep.first, sweep.count(), sweep.row(pass.fast_row),
                                   sweep.row(pass.slow_row), pass.stop, pass.target);
    }
  };
  const auto start = Clock::now();
  for (size_t i = 0; i < threads.size(); ++i) threads[i] = std::thread(work, i);
  for (std::thread& thread : threads) thread.join();
  return Clock::now() - start;
}

void write_scores(const Sweep& sweep, const std::string& path) {
  std::ofstream file(path);
  file << "Pass,Profit,Gross Profit,Equity DD,Trades\n" << std::fixed << std::setprecision(2);
  for (size_t i = 0; i < sweep.scores.size(); ++i) {
    const Score score = sweep.scores[i];
    file << sweep.numbers[i] << ',' << score.profit * kMoneyPerPoint << ',' << score.gross_profit * kMoneyPerPoint
         << ',' << score.drawdown * kMoneyPerPoint << ',' << score.trades << '\n';
  }
  if (!file.flush()) throw std::runtime_error(path + " could not be written");
}

}  // namespace

int main(int count, char** arguments) {
  return run_command<Sweep>({arguments + 1, arguments + count}, {plan, sweep_on_threads, write_scores, kPassSource});
}
