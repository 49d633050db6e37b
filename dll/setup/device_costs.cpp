// Estimates, measures and keeps the costs of devices.
#include "setup/device_costs.hpp"

#include <algorithm>
#include <chrono>

#include "kernels/runtime/cost_probe.h"
#include "support/embedded.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace sweepcl {
namespace {

constexpr std::string_view kCostsHeading = "SweepCL costs 1";
constexpr double kStepsOfMathPass = 2000;

bool is_cpu(const compute::Device& device) { return device.kind == compute::DeviceKind::Cpu; }

// Only one small loop is timed (cost_probe.h). The weights say how many of its steps a step of each kind of work costs;
// docs/performance.md says where they were measured.
DeviceCosts costs_from(const compute::Device& device, double opening, DeviceCosts::Step probe) {
  using Weights = std::array<DeviceCosts::Step, Workload::kKinds>;
  constexpr Weights kOnCpu = {{{2, 0.8}, {12, 12}, {2, 2}, {0.3, 0.3}}};
  constexpr Weights kOnGpu = {{{10, 18}, {30, 10'000}, {40, 150}, {1, 1}}};
  DeviceCosts costs{opening, is_cpu(device) ? kOnCpu : kOnGpu};
  for (DeviceCosts::Step& step : costs.steps) step = {step.alone * probe.alone, step.in_a_crowd * probe.in_a_crowd};
  return costs;
}

template <typename Action>
double seconds_of(const Action& action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

template <typename Action>
double best_of_three(const Action& action) {
  return std::min({action(), action(), action()});
}

// Times the loop as host code, since building it with a CPU's OpenCL driver would take longer than many whole jobs.
DeviceCosts measure_cpu(const compute::Device& device) {
  constexpr int kSteps = 500'000;
  volatile double walked = 1;
  const double step =
      best_of_three([&] { return seconds_of([&] { walked = probe_walk(static_cast<unsigned>(walked), kSteps); }); }) /
      kSteps;
  return costs_from(device, typical_costs(device).opening, {step, step / device.compute_units});
}

std::string costs_key(const compute::Device& device) {
  return replaced(fmt::format("{}|{}|{}|{}", device.platform, device.name, device.driver, device.compute_units), "\t",
                  " ");
}

// The lines below the heading, unless the file is absent or of another version.
std::vector<std::string> stored_lines(const std::filesystem::path& folder) {
  std::vector<std::string> lines;
  try {
    const std::string bytes = folder.empty() ? "" : read_file(folder / kCostsFile);
    std::string_view text = bytes;
    if (take_line(text) != kCostsHeading) return {};
    while (!text.empty()) lines.emplace_back(take_line(text));
  } catch (const Error&) {
    return {};
  }
  return lines;
}

}  // namespace

double Workload::expected_steps() const { return kind == Math ? kStepsOfMathPass : steps; }

double DeviceCosts::seconds_for(const Workload& workload, double share) const {
  const Step& step = steps.at(workload.kind);
  const double count = workload.expected_steps();
  return count * std::max(step.alone, workload.lanes * step.in_a_crowd / share);
}

DeviceCosts typical_costs(const compute::Device& device) {
  const double units = std::max(device.compute_units, 1);
  return is_cpu(device) ? costs_from(device, 0.01, {9e-9, 9e-9 / units})
                        : costs_from(device, 0.3, {3e-8, 1e-10 / units});
}

DeviceCosts measure_costs(const compute::Device& device, const std::filesystem::path& cache_folder) {
  if (is_cpu(device)) return measure_cpu(device);
  constexpr int kSteps = 1000;
  std::optional<compute::Context> context;
  const size_t crowd = static_cast<size_t>(device.compute_units) * 4096;
  compute::Buffer results;
  const double opening = seconds_of([&] {
    context.emplace(device, cache_folder, [](const std::string&) {});
    results = context->allocate(crowd * sizeof(double));
  });
  const compute::Kernel kernel = context->build(kernel_program("runtime/cost_probe.h")).kernel("probe");
  const auto step_among = [&](size_t lanes) {
    return best_of_three([&] {
             return context->start(kernel, lanes, {results, compute::by_value(kSteps)}).seconds();
           }) /
           kSteps;
  };
  return costs_from(device, opening, {step_among(1), step_among(crowd) / static_cast<double>(crowd)});
}

std::optional<DeviceCosts> load_costs(const compute::Device& device, const std::filesystem::path& cache_folder) {
  for (const std::string& line : stored_lines(cache_folder)) {
    const std::vector<std::string_view> cells = split(line, "\t");
    std::vector<double> numbers;
    for (const std::string_view cell : std::span(cells).subspan(1)) {
      if (const auto number = parse_number<double>(cell); number && *number > 0 && *number < 1e6)
        numbers.push_back(*number);
    }
    if (cells[0] != costs_key(device) || numbers.size() != 1 + 2 * Workload::kKinds) continue;
    DeviceCosts costs{numbers[0]};
    for (size_t kind = 0; kind < Workload::kKinds; ++kind)
      costs.steps.at(kind) = {numbers[1 + 2 * kind], numbers[2 + 2 * kind]};
    return costs;
  }
  return std::nullopt;
}

void store_costs(const compute::Device& device, const DeviceCosts& costs, const std::filesystem::path& cache_folder) {
  if (cache_folder.empty()) return;
  const std::string key = costs_key(device) + "\t";
  std::string text = fmt::format("{}\n", kCostsHeading);
  for (const std::string& line : stored_lines(cache_folder)) {
    if (!line.starts_with(key)) text += line + "\n";
  }
  text += fmt::format("{}{:.3g}", key, costs.opening);
  for (const DeviceCosts::Step& step : costs.steps)
    text += fmt::format("\t{:.3g}\t{:.3g}", step.alone, step.in_a_crowd);
  std::error_code ignored;  // if this fails, so does writing the file, which says why
  std::filesystem::create_directories(cache_folder, ignored);
  write_file_atomically(cache_folder / kCostsFile, text + "\n");
}

}  // namespace sweepcl
