// The classes for objectives and reductions, and the script that fits a GARCH model.
#include "FitGarch.mq5.hpp"
#include "fixture.hpp"

using namespace mql;

namespace {

Array<double> array_with(std::initializer_list<double> numbers) {
  Array<double> array;
  for (const double number : numbers) array.cells.push_back({number});
  return array;
}

bool holds(const Array<double>& array, std::initializer_list<double> numbers) {
  return std::ranges::equal(array.cells, numbers, [](const auto& cell, double number) { return cell.value == number; });
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(mql_calculus, Fixture)

BOOST_AUTO_TEST_CASE(an_objective_is_differentiated_and_minimised) {
  CSclDevice device;
  CSclObjective objective;
  BOOST_TEST_REQUIRE(device.Open(test_device()));
  BOOST_TEST(objective.CreateFromSource(
      device, "double F(int i, const double &x[], const double &data[]) { return x[i] * x[i] - data[i]; }", 2));
  BOOST_TEST((objective.Set("least-squares", "yes") && objective.SetData(array_with({4, 9}))));

  const Array<double> points = array_with({1, 2, 3, 4});
  Array<double> found, sums;
  BOOST_TEST((objective.Values(points, found, 2) && holds(found, {-3, -5, 5, 7})));
  BOOST_TEST((objective.Jacobian(points, found, 2) && holds(found, {2, 0, 0, 4, 6, 0, 0, 8})));
  BOOST_TEST((objective.Gradients(points, sums, found, 2) && holds(sums, {34, 74})));
  BOOST_TEST(holds(found, {-12, -40, 60, 112}));
  CSclBuffer buffer;
  BOOST_TEST((buffer.Create(device, 32) && objective.JacobianToBuffer(points, buffer, 1, 1, 2)));
  BOOST_TEST((buffer.Read(found) && holds(found, {0, 4, 0, 8})));

  SclMinimum best{};
  BOOST_TEST((objective.StartMinimize(points, {}, array_with({5, 2.5}), 2) && objective.Minimum(found, best)));
  BOOST_TEST((std::abs(found[0] - 2) < 1e-7 && std::abs(found[1] - 2.5) < 1e-12));
  BOOST_TEST((SclHasConverged(best) && objective.MinimumCount() == 2));

  BOOST_TEST(!objective.Values(array_with({1}), found));
  BOOST_TEST(contains(objective.Error(), "row 1: source:1: array out of range"));
}

BOOST_AUTO_TEST_CASE(buffers_are_reduced) {
  CSclDevice device;
  CSclReducer reducer;
  CSclBuffer a, b;
  BOOST_TEST_REQUIRE((device.Open(test_device()) && reducer.Create(device)));
  BOOST_TEST((a.Create(device, 24) && b.Create(device, 24) && a.Write(array_with({4, 12, -16}))));
  double result = 0;
  long index = 0;
  BOOST_TEST((reducer.Blend(a, b, 3, 0.25, result) && result == 4));
  BOOST_TEST((reducer.Dot(a, b, 3, result) && result == 26));
  BOOST_TEST((reducer.Sum(b, 2, result) && result == 4));
  BOOST_TEST((reducer.Min(b, 3, result) && result == -4));
  BOOST_TEST((reducer.Max(b, 3, result) && result == 3));
  BOOST_TEST((reducer.ArgMax(b, 3, index, result) && index == 1));
  BOOST_TEST((!reducer.Sum(b, 4, result) && contains(reducer.Error(), "holds 3 doubles")));
}

BOOST_AUTO_TEST_CASE(the_script_fits_the_function_in_its_own_file) {
  FitGarch::inputs::Device = test_device();
  FitGarch::inputs::Count = 300;
  FitGarch::OnStart();
  BOOST_TEST(contains(journal, "omega "));
  BOOST_TEST(contains(journal, ": the "));
}

BOOST_AUTO_TEST_SUITE_END()
