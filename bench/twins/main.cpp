// Sweeps the hand-written twin of an EA, and prints the speed of its pass loop alone. This file is built once for each
// folder beside it, whose pass.h has the strategy and whose plan.hpp has its table and its inputs.
#include <algorithm>
#include <atomic>
#include <iomanip>
#include <thread>

#include "handwritten.hpp"
#include "pass_source.hpp"
#include "plan.hpp"

namespace {

using namespace handwritten;

struct Sweep {
  std::vector<Bar> bars;
  int first = 0;
  Values table;
  std::vector<Inputs> inputs;
  std::vector<size_t> numbers;  // of the passes, as MetaTrader counts them
  std::vector<Score> scores;

  int count() const { return static_cast<int>(bars.size()); }
};

// The last input varies fastest, so that a warp's passes share their signals and read the same rows.
void plan(const Axes& axes, size_t every, Sweep& sweep) {
  sweep.table = table_of(sweep.bars, axes);
  size_t passes = 1;
  for (const Values& axis : axes) passes *= axis.size();
  for (size_t turn = 0; turn < passes; ++turn) {
    Place place{};
    size_t number = 0;
    for (size_t rest = turn, axis = axes.size(); axis-- > 0; rest /= axes[axis].size()) {
      place[axis] = rest % axes[axis].size();
      number = number * axes[axis].size() + place[axis];
    }
    if (number % every != 0) continue;
    sweep.inputs.push_back(inputs_at(axes, place));
    sweep.numbers.push_back(number);
  }
  sweep.scores.resize(sweep.inputs.size());
}

Seconds sweep_on_threads(Sweep& sweep) {
  std::atomic<size_t> taken = 0;
  const auto work = [&] {
    for (size_t i = taken++; i < sweep.inputs.size(); i = taken++)
      sweep.scores[i] = score_pass(sweep.bars.data(), sweep.first, sweep.count(), sweep.table.data(), sweep.inputs[i]);
  };
  const auto start = Clock::now();
  std::vector<std::thread> threads(std::max(std::thread::hardware_concurrency(), 1U));
  for (std::thread& thread : threads) thread = std::thread(work);
  for (std::thread& thread : threads) thread.join();
  return Clock::now() - start;
}

void write_scores(const Sweep& sweep, const std::string& path) {
  std::ofstream file(path);
  file << "Pass,Profit,Gross Profit,Equity DD,Trades\n" << std::fixed << std::setprecision(2);
  for (size_t i = 0; i < sweep.scores.size(); ++i) {
    const Score score = sweep.scores[i];
    file << sweep.numbers[i] << ',' << (score.balance - DEPOSIT) / 100.0 << ',' << score.gross_profit / 100.0 << ','
         << score.drawdown / 100.0 << ',' << score.trades << '\n';
  }
  if (!file.flush()) throw std::runtime_error(path + " could not be written");
}

}  // namespace

int main(int count, char** arguments) {
  return run_command<Sweep>({arguments + 1, arguments + count}, {plan, sweep_on_threads, write_scores, kPassSource});
}
