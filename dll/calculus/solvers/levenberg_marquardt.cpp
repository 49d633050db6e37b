// Levenberg-Marquardt, from Eigen's port of MINPACK.
#include <unsupported/Eigen/LevenbergMarquardt>

#include "calculus/search.hpp"

namespace sweepcl::calculus {
namespace {

// The rows as a function of the coordinates that are free to move. Rows of zeros make up any that MINPACK is short of.
class Residuals : public Eigen::DenseFunctor<double> {
 public:
  Residuals(Search& search, std::span<const double> units, const std::vector<size_t>& moving)
      : DenseFunctor(static_cast<int>(moving.size()), static_cast<int>(std::max(search.rows(), moving.size()))),
        search_(search),
        units_(units),
        moving_(moving),
        point_(search.best().point) {}

  [[nodiscard]] Eigen::VectorXd start() const {
    Eigen::VectorXd x(inputs());
    for (Eigen::Index k = 0; const size_t j : moving_) x[k++] = point_[j] / units_[j];
    return x;
  }

  // A point that is not allowed gets rows so large that the step is refused.
  int operator()(const Eigen::VectorXd& x, Eigen::VectorXd& rows) {
    constexpr double kRepellent = 1e154;
    rows.setZero();
    if (!move_to(x) || !search_.evaluate({Question::Values, point_, {rows.data(), search_.rows()}, {}}))
      rows.setConstant(kRepellent);
    return 0;
  }

  int df(const Eigen::VectorXd& x, Eigen::MatrixXd& jacobian) {
    std::vector<double> rows(search_.rows());
    std::vector<double> slopes(rows.size() * point_.size());
    if (!move_to(x) || !search_.evaluate({Question::Jacobian, point_, rows, slopes})) return -1;
    jacobian.setZero();
    for (Eigen::Index k = 0; const size_t j : moving_) {
      for (size_t i = 0; i < rows.size(); ++i)
        jacobian(static_cast<Eigen::Index>(i), k) = slopes[i * point_.size() + j] * units_[j];
      ++k;
    }
    return 0;
  }

 private:
  bool move_to(const Eigen::VectorXd& x) {
    const Bounds& bounds = search_.bounds();
    for (Eigen::Index k = 0; const size_t j : moving_) point_[j] = x[k++] * units_[j];
    return std::ranges::none_of(moving_,
                                [&](size_t j) { return point_[j] < bounds.lower[j] || point_[j] > bounds.upper[j]; });
  }

  Search& search_;
  std::span<const double> units_;
  const std::vector<size_t>& moving_;
  std::vector<double> point_;
};

}  // namespace

Stop descend_by_levenberg_marquardt(Search& search, std::span<const double> units) {
  std::vector<size_t> moving;
  for (size_t j = 0; j < units.size(); ++j) {
    const double x = search.best().point[j];
    if (x > search.bounds().lower[j] && x < search.bounds().upper[j]) moving.push_back(j);
  }
  if (moving.empty()) return Stop::Gradient;

  constexpr Eigen::Index kRound = 10'000;  // the search has the real limit
  Residuals residuals(search, units, moving);
  Eigen::LevenbergMarquardt<Residuals> solver(residuals);
  solver.setFtol(search.tolerance());
  solver.setXtol(search.tolerance());
  solver.setMaxfev(kRound);
  solver.setFactor(1);  // a first step of a hundred times the point's size tends to land where exponentials are flat
  Eigen::VectorXd x = residuals.start();
  using enum Eigen::LevenbergMarquardtSpace::Status;
  switch (solver.minimize(x)) {
    case CosinusTooSmall:
    case GtolTooSmall: return Stop::Gradient;
    case RelativeErrorTooSmall:
    case XtolTooSmall: return Stop::Step;
    case UserAsked: return Stop::Edge;
    default: return Stop::Objective;
  }
}

}  // namespace sweepcl::calculus
