// What the hand-written sweeps, yardstick/ and twins/, have in common: bars, ranges, the GPU launch and the command
// line. They share no code with SweepCL, so that their results are a check on it.
#pragma once

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>
#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace handwritten {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using Values = std::vector<double>;
using Axes = std::array<Values, 4>;   // the values of each input
using Place = std::array<size_t, 4>;  // a pass's position along each axis

constexpr double kPointsPerUnit = 1e5;

// The members of `start:step:stop`, or one value.
inline Values values_of(const std::string& range) {
  std::istringstream text(range);
  double start = 0, step = 0, stop = 0;
  char colon = 0;
  if (!(text >> start) || start <= 0) throw std::runtime_error(range + " does not start with a positive number");
  Values values = {start};
  if (!(text >> colon >> step >> colon >> stop) || step <= 0) return values;
  for (int i = 1; start + i * step <= stop + step / 1000; ++i) values.push_back(start + i * step);
  return values;
}

// Reads a terminal's export of EURUSD into `bars`, and returns the index of the first bar on or after the date `from`.
// A Bar is in points: the open, the two extremes in the order that the price meets them, the close and the spread.
template <typename Bar>
int read_bars(const std::string& path, const std::string& from, std::vector<Bar>& bars) {
  std::ifstream file(path);
  std::string day, unused;
  std::getline(file, unused);
  const auto next_price = [&] {
    double price = 0;
    file >> price;
    return static_cast<int>(std::lround(price * kPointsPerUnit));
  };
  int first = 0;
  bool rises = false;
  for (int spread = 0, given = 0; file >> day >> unused;) {
    const int open = next_price(), high = next_price(), low = next_price(), close = next_price();
    file >> unused >> unused >> given;
    spread = given > 0 ? given : spread;
    rises = close > open || (close == open && !rises);
    bars.push_back({open, rises ? low : high, rises ? high : low, close, spread});
    if (day < from) ++first;
  }
  if (first < 2 || first == std::ssize(bars))
    throw std::runtime_error(path + " needs bars both before and after " + from);
  return first;
}

// Runs the kernel `score_passes` of `source` on the first GPU, and fills the sweep's scores. It is launched twice, and
// only the second launch is timed, so the time leaves out the build and the transfers.
template <typename Sweep>
Seconds sweep_on_gpu(Sweep& sweep, const char* source) {
  const cl::Context context(CL_DEVICE_TYPE_GPU);
  cl::CommandQueue queue(context);
  cl::KernelFunctor<cl::Buffer, int, int, cl::Buffer, cl::Buffer, cl::Buffer> kernel(cl::Program(context, source, true),
                                                                                     "score_passes");
  const cl::Buffer bars(queue, sweep.bars.begin(), sweep.bars.end(), true);
  const cl::Buffer table(queue, sweep.table.begin(), sweep.table.end(), true);
  const cl::Buffer inputs(queue, sweep.inputs.begin(), sweep.inputs.end(), true);
  const cl::Buffer scores(queue, sweep.scores.begin(), sweep.scores.end(), false);
  Seconds taken{};
  for (int launch = 0; launch < 2; ++launch) {
    const auto start = Clock::now();
    kernel({queue, cl::NDRange(sweep.inputs.size())}, bars, sweep.first, sweep.count(), table, inputs, scores).wait();
    taken = Clock::now() - start;
  }
  cl::copy(queue, scores, sweep.scores.begin(), sweep.scores.end());
  return taken;
}

// What differs from one program to another.
template <typename Sweep>
struct Steps {
  void (*plan)(const Axes&, size_t every, Sweep&);
  Seconds (*sweep_on_threads)(Sweep&);
  void (*write_scores)(const Sweep&, const std::string& path);
  const char* source;
};

// Prints the speed of the pass loop alone, and returns the exit status.
template <typename Sweep>
int run_command(const std::vector<std::string>& words, const Steps<Sweep>& steps) try {
  if (words.size() < 8 || words.size() > 9 || (words[0] != "cpu" && words[0] != "gpu")) {
    std::cerr << "arguments: cpu|gpu BARS FROM RANGE RANGE RANGE RANGE EVERY [OUT.csv]\n"
                 "BARS is a terminal's export of EURUSD, and the ranges are in the order of grids.txt.\n"
                 "Only passes whose numbers are multiples of EVERY run.\n";
    return 2;
  }
  Sweep sweep;
  sweep.first = read_bars(words[1], words[2], sweep.bars);
  steps.plan({values_of(words[3]), values_of(words[4]), values_of(words[5]), values_of(words[6])},
             std::max<size_t>(std::stoul(words[7]), 1), sweep);
  const Seconds taken = words[0] == "cpu" ? steps.sweep_on_threads(sweep) : sweep_on_gpu(sweep, steps.source);
  const double bar_passes = static_cast<double>(sweep.inputs.size()) * (sweep.count() - sweep.first);
  std::cout << bar_passes / taken.count() << " bar-passes/s\n";
  if (words.size() == 9) steps.write_scores(sweep, words[8]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "error: " << error.what() << '\n';
  return 1;
}

}  // namespace handwritten
