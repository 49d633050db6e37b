// Bounded L-BFGS, from LBFGS++.
#include <LBFGSB.h>

#include <cfloat>
#include <cmath>

#include "calculus/search.hpp"

namespace sweepcl::calculus {
namespace {

using Eigen::VectorXd;

struct NoDescent {};

// Finds a step that meets Wolfe's conditions. The library's own search cannot back away from a point at which the
// objective is not defined.
template <typename Scalar>
struct CarefulLineSearch {
  template <typename Function, typename Parameters>
  static void LineSearch(Function& function, double& value, VectorXd& x, VectorXd& gradient, double& step,
                         const double& longest, const VectorXd& direction, const VectorXd& origin,
                         const Parameters& parameters) {
    constexpr int kMostTrials = 100;
    const double first_value = value;
    const double first_slope = gradient.dot(direction);
    double too_short = 0;
    double too_long = INFINITY;
    for (int trial = 0; trial < kMostTrials && first_slope < 0; ++trial) {
      x = origin + step * direction;
      if (x == origin) break;
      value = function(x, gradient);
      const double expected = step * first_slope;
      if (value <= first_value + parameters.ftol * expected) {
        if (gradient.dot(direction) >= parameters.wolfe * first_slope || step >= longest)
          return function.note_step(first_value, value);
        too_short = step;
        step = std::isfinite(too_long) ? (step + too_long) / 2 : std::min(4 * step, longest);
      } else if (first_value + expected == first_value) {
        break;
      } else {
        // The lowest point of the parabola through what is known, unless that is too near either end.
        const double share = std::isfinite(value) ? expected / (2 * (first_value + expected - value)) : 0.25;
        too_long = step;
        step = too_short > 0 ? (too_short + step) / 2 : step * std::clamp(share, 0.1, 0.5);
      }
      if (step == too_short || step == too_long) break;
    }
    throw NoDescent();
  }

  // The same, as LBFGS++ calls it from version 0.2 on.
  template <typename Function, typename Parameters>
  static void LineSearch(Function& function, const Parameters& parameters, const VectorXd& origin,
                         const VectorXd& direction, const double& longest, double& step, double& value,
                         VectorXd& gradient, double& slope, VectorXd& x) {
    LineSearch(function, value, x, gradient, step, longest, direction, origin, parameters);
    slope = gradient.dot(direction);
  }
};

VectorXd vector_of(std::span<const double> numbers) {
  return Eigen::Map<const VectorXd>(numbers.data(), std::ssize(numbers));
}

// The objective with its coordinates in their units, and in a unit of its own.
class ScaledObjective {
 public:
  ScaledObjective(Search& search, std::span<const double> units)
      : unit(vector_of(units)),
        lower(vector_of(search.bounds().lower).cwiseQuotient(unit)),
        upper(vector_of(search.bounds().upper).cwiseQuotient(unit)),
        search_(search) {}

  double operator()(const VectorXd& scaled, VectorXd& gradient) {
    const Bounds& bounds = search_.bounds();
    const VectorXd x = scaled.cwiseProduct(unit).cwiseMax(vector_of(bounds.lower)).cwiseMin(vector_of(bounds.upper));
    const auto size = static_cast<size_t>(x.size());
    double value = 0;
    if (!search_.evaluate({Question::Gradient, {x.data(), size}, {&value, 1}, {gradient.data(), size}}))
      return INFINITY;
    gradient = gradient.cwiseProduct(unit) / height_;
    return value / height_;
  }

  // The library ignores a curvature that is very far from 1, so the objective's unit is taken from it. Returns the
  // reason if there is no way down.
  std::optional<Stop> choose_height(const VectorXd& x) {
    constexpr double kProbe = 1e-4;
    VectorXd here(x.size());
    if (!std::isfinite((*this)(x, here))) return Stop::Edge;
    const VectorXd down =
        ((here.array() > 0 && x.array() <= lower.array()) || (here.array() < 0 && x.array() >= upper.array()))
            .select(0, -here);
    const double slope = down.stableNorm();
    if (slope == 0) return Stop::Gradient;
    VectorXd there(x.size());
    const bool is_defined = std::isfinite((*this)(x + down / slope * kProbe, there));
    const double curvature = is_defined ? std::abs((there - here).dot(down / slope)) / kProbe : 0;
    height_ = unit_of(std::max(slope, std::min(curvature, DBL_MAX)));
    return std::nullopt;
  }

  void note_step(double before, double after) {
    constexpr int kPatience = 5;
    idle_steps_ = before - after > search_.tolerance() * std::abs(before) ? 0 : idle_steps_ + 1;
    if (idle_steps_ == kPatience) throw NoDescent();
  }

  const VectorXd unit, lower, upper;

 private:
  Search& search_;
  double height_ = 1;
  int idle_steps_ = 0;
};

}  // namespace

Stop descend_by_lbfgs(Search& search, std::span<const double> units) {
  ScaledObjective function(search, units);
  VectorXd x = vector_of(search.best().point).cwiseQuotient(function.unit);
  if (const auto stop = function.choose_height(x)) return *stop;

  // The library's own tests for the end are absolute ones.
  LBFGSpp::LBFGSBParam<double> parameters;
  parameters.m = 12;
  parameters.epsilon = parameters.epsilon_rel = 0;
  parameters.past = 0;
  try {
    double value = 0;
    LBFGSpp::LBFGSBSolver<double, CarefulLineSearch>(parameters)
        .minimize(function, x, value, function.lower, function.upper);
    return Stop::Gradient;
  } catch (const NoDescent&) {
    return Stop::Objective;
  }
}

}  // namespace sweepcl::calculus
