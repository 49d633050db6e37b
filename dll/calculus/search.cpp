// The search from one start.
#include "calculus/search.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sweepcl::calculus {
namespace {

constexpr double kBottomless = -1e300;

bool all_finite(std::span<const double> numbers) {
  return std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); });
}

}  // namespace

double unit_of(double number) { return std::abs(number) < 0x1p-900 ? 1 : std::ldexp(1.0, std::ilogb(number)); }

Search::Search(Batcher& batcher, const Bounds& bounds, const SearchOptions& options, std::span<const double> start)
    : batcher_(batcher),
      bounds_(bounds),
      options_(options),
      start_(start),
      best_{{start.begin(), start.end()}, std::numeric_limits<double>::quiet_NaN(), 0, 0, Stop::BadStart} {}

bool Search::evaluate(const Question& question) {
  if (best_.evaluations == options_.most_evaluations) throw Ended{Stop::Limit};
  ++best_.evaluations;
  if (!all_finite(question.point)) return false;
  if (!batcher_.ask(question)) throw Ended{Stop::Cancelled};

  const std::span<const double> values = question.values;
  const double value = question.kind == Question::Gradient
                           ? values[0]
                           : std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
  if (!std::isfinite(value) || !all_finite(question.slopes)) {
    last_undefined_.assign(question.point.begin(), question.point.end());
    return false;
  }
  if (value > best_.value) return true;
  best_.point.assign(question.point.begin(), question.point.end());
  best_.value = value;
  if (value < kBottomless) throw Ended{Stop::Unbounded};
  return true;
}

// Parameters may differ by many powers of ten, which calls for measuring each by its own size. But one that passes
// near zero would then hardly move. So rounds take turns at the two ways, until neither gains anything.
Stop Search::descend() {
  std::vector<double> units(start_.size());
  double value = 0;
  if (!evaluate({Question::Gradient, start_, {&value, 1}, units})) return Stop::BadStart;

  Stop stop = Stop::Objective;
  for (int round = 0, idle = 0; idle < 2; ++round) {
    const double before = best_.value;
    std::ranges::transform(best_.point, units.begin(), [&](double x) { return round % 2 == 0 ? unit_of(x) : 1; });
    const bool fits = options_.minimizer == Minimizer::LevenbergMarquardt;
    if (fits) stop = descend_by_levenberg_marquardt(*this, units);
    if (!fits || bounds_.limit_anything()) stop = descend_by_lbfgs(*this, units);
    idle = before - best_.value > options_.tolerance * std::abs(before) ? 0 : idle + 1;
  }
  return stop != Stop::Gradient && is_at_edge() ? Stop::Edge : stop;
}

bool Search::is_at_edge() const {
  constexpr double kNear = 1e-9;
  for (size_t j = 0; j < last_undefined_.size(); ++j) {
    const double size = std::max(std::abs(best_.point[j]), unit_of(start_[j]));
    if (std::abs(last_undefined_[j] - best_.point[j]) > kNear * size) return false;
  }
  return !last_undefined_.empty();
}

Minimum Search::run() {
  try {
    best_.stop = descend();
  } catch (const Ended& ended) {
    best_.stop = ended.stop;
  }
  return best_;
}

}  // namespace sweepcl::calculus
