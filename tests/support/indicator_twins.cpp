// Calls each indicator's twin with parameters in MQL5's order, and draws its lines where MetaTrader does.
#include "indicator_twins.hpp"

#include <fmt/format.h>

#include "compute/kernel_cache.hpp"

namespace tests {
namespace {

using namespace reference;

struct Plots {
  Lines lines;
  Line shifts{};  // the last serves for the rest
};

Plots gator_plots(const Line& prices, const Line& p) {
  Plots plots;
  for (const size_t i : {0U, 2U}) {
    const double shift = std::min(p[i + 1], p[i + 3]);
    const auto size = [](double value) { return static_cast<size_t>(value); };
    Lines both = gator(prices, static_cast<int>(p[6]), size(p[i]), size(p[i + 1] - shift), size(p[i + 2]),
                       size(p[i + 3] - shift));
    for (double& value : both[0]) value = i == 0 ? value : -value;
    plots.lines.insert(plots.lines.end(), both.begin(), both.end());
    plots.shifts.insert(plots.shifts.end(), 2, shift);
  }
  return plots;
}

Plots plots_of(std::string_view name, const Line& p, const Bars& bars, double scale,
               const std::optional<Line>& source) {
  const auto n = [&](size_t i) { return static_cast<size_t>(p.at(i)); };
  const auto code = [&](size_t i) { return static_cast<int>(p.at(i)); };
  const auto price = [&](size_t i) { return source ? *source : applied_price(bars, code(i)); };
  const auto volume = [&](size_t i) { return applied_volume(bars, code(i)); };
  const auto line = [&](size_t i) { return moving_average(price(7), n(i), code(6)); };
  if (name == "iAC") return {accelerator(bars)};
  if (name == "iAD") return {{accumulation(bars, volume(0))}};
  if (name == "iADX") return {adx(bars, n(0))};
  if (name == "iADXWilder") return {adx_wilder(bars, n(0))};
  if (name == "iAlligator") return {{line(0), line(2), line(4)}, {p[1], p[3], p[5]}};
  if (name == "iAMA") return {{ama(price(4), n(0), n(1), n(2))}, {p[3]}};
  if (name == "iAO") return {awesome(bars)};
  if (name == "iATR") return {{atr(bars, n(0))}};
  if (name == "iBands") return {bands(price(3), n(0), p[2]), {p[1]}};
  if (name == "iBearsPower") return {{power(bars, n(0), 4)}};
  if (name == "iBullsPower") return {{power(bars, n(0), 3)}};
  if (name == "iBWMFI") return {facilitation(bars, volume(0), scale)};
  if (name == "iCCI") return {{cci(price(1), n(0))}};
  if (name == "iChaikin") return {{chaikin(bars, volume(3), n(0), n(1), code(2))}};
  if (name == "iDEMA") return {{dema(price(2), n(0))}, {p[1]}};
  if (name == "iDeMarker") return {{demarker(bars, n(0))}};
  if (name == "iEnvelopes") return {envelopes(price(3), n(0), code(2), p[4]), {p[1]}};
  if (name == "iForce") return {{force(bars, volume(2), n(0), code(1))}};
  if (name == "iFractals") return {fractals(bars)};
  if (name == "iFrAMA") return {{frama(bars, price(2), n(0))}, {p[1]}};
  if (name == "iGator") return gator_plots(price(7), p);
  if (name == "iIchimoku") return {ichimoku(bars, n(0), n(1), n(2)), {0, 0, p[1], p[1], -p[1]}};
  if (name == "iMA") return {{moving_average(price(3), n(0), code(2))}, {p[1]}};
  if (name == "iMACD") return {macd(price(3), n(0), n(1), n(2))};
  if (name == "iMFI") return {{mfi(bars, volume(1), n(0))}};
  if (name == "iMomentum") return {{momentum(price(1), n(0))}};
  if (name == "iOBV") return {{obv(bars, volume(0))}};
  if (name == "iOsMA") return {{osma(price(3), n(0), n(1), n(2))}};
  if (name == "iRSI") return {{rsi(price(1), n(0))}};
  if (name == "iRVI") return {rvi(bars, n(0))};
  if (name == "iSAR") return {{sar(bars, p[0], p[1])}};
  if (name == "iStdDev") return {{standard_deviation(price(3), n(0), code(2))}, {p[1]}};
  if (name == "iStochastic") return {stochastic(bars, n(0), n(1), n(2), code(3), code(4) != 0)};
  if (name == "iTEMA") return {{tema(price(2), n(0))}, {p[1]}};
  if (name == "iTriX") return {{trix(price(1), n(0))}};
  if (name == "iVIDyA") return {{vidya(price(3), n(0), n(1))}, {p[2]}};
  if (name == "iVolumes") return {coloured_volumes(volume(0))};
  if (name == "iWPR") return {{wpr(bars, n(0))}};
  throw std::logic_error(fmt::format("{} has no twin", name));
}

}  // namespace

Call::Call(std::string_view name, Line given)
    : indicator(&sweepcl::indicator_named(name)), parameters(std::move(given)) {
  while (parameters.size() < indicator->parameters.size())
    parameters.push_back(indicator->parameters[parameters.size()].initial);
}

std::string Call::text() const { return fmt::format("{} {}", indicator->name, fmt::join(parameters, " ")); }

Line drawn(const Line& values, std::int64_t shift) {
  Line line(values.size() + kAhead, DBL_MAX);
  for (std::int64_t bar = 0; bar < std::ssize(values); ++bar) {
    if (bar + shift >= 0 && bar + shift < std::ssize(line))
      line[static_cast<size_t>(bar + shift)] = values[static_cast<size_t>(bar)];
  }
  return line;
}

Lines twin_of(const Call& call, const Bars& bars, double points_per_unit, const std::optional<Line>& source) {
  const Bars used(bars.end() - (source ? std::ssize(*source) : std::ssize(bars)), bars.end());
  Plots plots = plots_of(call.indicator->name, call.parameters, used, points_per_unit, source);
  plots.shifts.resize(plots.lines.size(), plots.shifts.empty() ? 0 : plots.shifts.back());
  for (size_t i = 0; i < plots.lines.size(); ++i) {
    plots.lines[i].insert(plots.lines[i].begin(), bars.size() - used.size(), 0);
    plots.lines[i] = drawn(plots.lines[i], static_cast<std::int64_t>(plots.shifts[i]));
  }
  return plots.lines;
}

double largest_gap(const Line& expected, const Line& actual, size_t from) {
  double largest = expected.size() == actual.size() && from < expected.size() ? 0 : HUGE_VAL;
  for (size_t i = from; i < expected.size() && largest != HUGE_VAL; ++i) {
    const double gap = std::abs(expected[i] - actual[i]) / std::max(std::abs(expected[i]), 1.0);
    largest = std::isnan(gap) ? HUGE_VAL : std::max(largest, gap);
  }
  return largest;
}

Bars walk_with_volumes(const Walk& walk) {
  Bars bars = read_bars(synthetic_bars(walk));
  for (MqlRates& bar : bars) bar.real_volume = bar.tick_volume % 7 * 1000;
  return bars;
}

sweepcl::Rates rates_of(const Bars& bars) {
  sweepcl::Rates rates;
  for (const MqlRates& b : bars)
    rates.bars.push_back({b.time, b.open, b.high, b.low, b.close, b.tick_volume, b.real_volume, b.spread});
  return rates;
}

// Expecting every kind makes one program serve all the tests.
OnDevice::OnDevice()
    : context(sweepcl::compute::choose_device(sweepcl::compute::list_devices(), device_name()),
              sweepcl::compute::default_cache_folder(), [](const std::string&) {}) {
  chart.expect(sweepcl::kAllIndicatorKinds);
}

Lines OnDevice::charted(const Call& call, size_t bars) {
  Lines lines(call.indicator->buffers.size(), Line(bars));
  const sweepcl::layout::SeriesKey key = call.key();
  for (size_t i = 0; i < lines.size(); ++i)
    chart.compute({&key, 1}, {static_cast<int>(i), 1, 0, static_cast<std::int64_t>(bars)}, lines[i]);
  return lines;
}

}  // namespace tests
