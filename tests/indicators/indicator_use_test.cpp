// The indicators as users reach them: in batches, through the C interface, the command, an EA and the manual.
#include <fmt/format.h>

#include "support/files.hpp"
#include "support/indicator_twins.hpp"
#include "support/text.hpp"
#include "sweepcl.h"

using namespace tests;
using namespace sweepcl;

namespace {

Bars scaled(Bars bars, double factor) {
  for (MqlRates& bar : bars) {
    for (double* price : {&bar.open, &bar.high, &bar.low, &bar.close}) *price *= factor;
  }
  return bars;
}

Results run_indicator(const std::string& words, const Options& options) {
  Settings settings;
  settings.set("device", device_name());
  for (const std::string_view word : split(words, " ")) settings.set("indicator", std::string(word));
  for (const auto& [name, value] : options) settings.set(name, value);
  Monitor monitor;
  return run_command(command_named("indicator"), {settings}, monitor);
}

Line column_of(const Table& table, size_t column) {
  Line line;
  for (size_t i = 0; i < table.size; ++i)
    line.push_back(parse_number<double>(table.row(i).at(column)).value_or(kNoValue));
  return line;
}

Line without_warm_up(Line line, size_t bars, size_t warm_up) {
  line.resize(bars);
  std::fill_n(line.begin(), warm_up, kNoValue);
  return line;
}

// Every parameter differs from its default, and from the others of its kind.
Call unusual_call(const Indicator& indicator) {
  Line values;
  for (const IndicatorParameter& parameter : indicator.parameters) {
    const auto constants = parameter.constants();
    values.push_back(!constants.empty()    ? constants.back().value
                     : parameter.is_real() ? parameter.initial * 1.5
                                           : parameter.initial + 1);
  }
  return Call(indicator.name, values);
}

// Enumerations are spelled by name.
std::string mql_call(const Call& call) {
  std::string text = fmt::format("{}(_Symbol, _Period", call.indicator->name);
  for (size_t i = 0; i < call.parameters.size(); ++i) {
    const auto constants = call.indicator->parameters[i].constants();
    const auto named = std::ranges::find(constants, call.parameters[i], &NamedConstant::value);
    text += named != constants.end() ? fmt::format(", {}", named->name) : fmt::format(", {}", call.parameters[i]);
  }
  return text + ")";
}

}  // namespace

BOOST_AUTO_TEST_SUITE(indicator_use)

BOOST_FIXTURE_TEST_CASE(each_buffer_scales_with_the_price_by_its_declared_power, OnDevice) {
  // Wide bars, so that no two prices tie: rounding may break a tie either way.
  const Bars bars = walk_with_volumes({8, 300, 5, 100'000'000, 1'000'000});
  std::vector<Lines> plain;
  chart.set_rates(rates_of(bars));
  for (const Indicator& indicator : all_indicators()) plain.push_back(charted(Call(indicator.name), bars.size()));
  for (const auto& [factor, digits] : {std::pair{1e-7, 12}, {1e5, 0}, {1e7, -1}}) {
    const Rates rates = rates_of(scaled(bars, factor));
    BOOST_TEST(chart_digits(rates) <= digits);
    BOOST_TEST(chart_digits(rates) >= digits - 1);
    chart.set_rates(rates);
    auto expected = plain.begin();
    for (const Indicator& indicator : all_indicators()) {
      Lines lines = charted(Call(indicator.name), bars.size());
      for (size_t i = 0; i < lines.size(); ++i) {
        BOOST_TEST_INFO_SCOPE(indicator.name << ", buffer " << i << ", times " << factor);
        BOOST_TEST(std::ranges::any_of(lines[i], [](double value) { return value != 0 && value != kNoValue; }));
        for (double& value : lines[i]) value /= value == kNoValue ? 1 : std::pow(factor, indicator.buffers[i].power);
        BOOST_TEST(largest_gap((*expected)[i], lines[i]) < 1e-7);
      }
      ++expected;
    }
  }
  BOOST_TEST(contains(error_of([&] { chart.set_rates(rates_of(scaled(bars, 1 / 3.0))); }), "has too many digits"));
}

BOOST_FIXTURE_TEST_CASE(a_line_is_empty_until_its_twin_has_a_value, OnDevice) {
  const Bars bars = walk_with_volumes({8, 200, 5, 100'000'000, 1'000'000});
  chart.set_rates(rates_of(bars));

  // These twins have stand-in values during the warm-up, or start at 0 by right.
  const std::map<std::string_view, std::vector<std::ptrdiff_t>> stated = {{"iADX", {1, 1, 1}},
                                                                          {"iADXWilder", {14, 14, 14}},
                                                                          {"iChaikin", {0}},
                                                                          {"iFrAMA", {27}},
                                                                          {"iIchimoku", {8, 25, 51, 77, 0}},
                                                                          {"iMACD", {0, 8}},
                                                                          {"iStochastic", {6, 8}},
                                                                          {"iVIDyA", {20}}};
  for (const Indicator& indicator : all_indicators()) {
    const Lines lines = charted(Call(indicator.name), bars.size() + kAhead);
    const Lines twin = twin_of(Call(indicator.name), bars, 1e5);
    std::ptrdiff_t first = 0;
    for (size_t i = 0; i < lines.size(); ++i) {
      if (stated.contains(indicator.name)) {
        first = stated.at(indicator.name).at(i);
      } else if (!indicator.buffers[i].name.ends_with("Color")) {
        first = std::ranges::find_if(twin[i], [](double v) { return v != 0 && v != kNoValue; }) - twin[i].begin();
      }
      BOOST_TEST_INFO(indicator.name << ", buffer " << i);
      BOOST_TEST(largest_gap(without_warm_up(twin[i], twin[i].size(), static_cast<size_t>(first)), lines[i]) < 1e-8);
    }
  }
}

BOOST_FIXTURE_TEST_CASE(the_gator_is_the_gaps_between_the_alligators_lines, OnDevice) {
  chart.set_rates(rates_of(walk_with_volumes({8, 100})));
  for (const Line& parameters : {Line{}, Line{5, -2, 9, 4, 3, 7}}) {
    const Lines lines = charted(Call("iAlligator", parameters), 120);
    const Lines gator = charted(Call("iGator", parameters), 120);
    for (size_t bar = 0; bar < 120; ++bar) {
      const auto gap = [&](size_t i, double sign) {
        const auto [low, high] = std::minmax(lines[i][bar], lines[i + 1][bar]);
        return high == kNoValue ? kNoValue : sign * (high - low);
      };
      BOOST_TEST((gator[0][bar] == gap(0, 1) && gator[2][bar] == gap(1, -1)), "bar " << bar);
    }
  }
}

BOOST_FIXTURE_TEST_CASE(thousands_of_sets_go_in_parts_and_can_be_stopped, OnDevice) {
  const Bars bars = walk_with_volumes({8, 120});
  std::vector<Call> calls;
  std::vector<layout::SeriesKey> keys;
  keys.reserve(2000);
  for (int i = 0; i < 2000; ++i)
    keys.push_back(calls.emplace_back("iMACD", Line{1.0 + i % 40, 1.0 + std::floor(i / 40.0), 9, 1.0 + i % 7}).key());
  bool stops = true;
  size_t parts = 0;
  const auto checkpoint = [&] {
    if (stops && parts == 2) throw Error(ErrorKind::Cancelled, "stopped");
  };
  Chart small(context, checkpoint, 1 << 20);
  small.set_rates(rates_of(bars));
  Line values(keys.size() * 20);
  const auto compute = [&] { small.compute(keys, {1, 1, 100, 20}, values, [&](size_t) { ++parts; }); };
  BOOST_TEST(error_of(compute) == "stopped");
  stops = false;
  keys.erase(keys.begin(), keys.begin() + 600);  // into the part that was stopped
  compute();
  BOOST_TEST(parts >= 2U + 5U);
  for (size_t i = 0; i < keys.size(); ++i) {
    const Line twin = twin_of(calls[600 + i], bars, 1e5)[1];
    BOOST_TEST(largest_gap(Line(&twin[100], &twin[120]), Line(&values[i * 20], &values[i * 20] + 20)) < 1e-12);
  }
}

BOOST_FIXTURE_TEST_CASE(a_store_that_is_stopped_keeps_no_unfinished_series, OnDevice) {
  const std::vector<layout::Bar> bars(50, {100, 100, 100, 100, 1, 3600});
  const std::vector<layout::Volumes> volumes(bars.size());
  SeriesMarket market{{}, {}, 100, {{0, 50}}};
  context.write(market.bars, std::span(bars));
  context.write(market.volumes, std::span(volumes));
  bool stops = true;
  const auto checkpoint = [&] {
    if (stops) throw Error(ErrorKind::Cancelled, "stopped");
  };
  SeriesStore store(context, market, 1 << 20, checkpoint, SeriesStore::Values::Closed);
  const std::array keys{Call("iRSI", Line{14, 1}).key()};
  BOOST_TEST(error_of([&] { store.add(keys); }) == "stopped");
  BOOST_TEST(store.series().empty());
  stops = false;
  BOOST_TEST((store.add(keys) && store.row_of(keys[0]) >= 0));
}

BOOST_AUTO_TEST_CASE(the_c_interface_lists_the_table) {
  int32_t count = 0;
  int32_t bands = 0;
  int64_t number = 0;
  std::array<char, 32> text{};
  const auto gives = [&](scl_status status) { return status == SCL_OK ? text.data() : "an error"; };
  BOOST_TEST((scl_indicator_count(&count) == SCL_OK && count == 38 && scl_indicator_find("ibands", &bands) == SCL_OK));
  BOOST_TEST(gives(scl_indicator_text(bands, "name", text.data(), 32, nullptr)) == "iBands");
  BOOST_TEST((scl_indicator_integer(bands, "parameters", &number) == SCL_OK && number == 4));
  BOOST_TEST((scl_indicator_integer(bands, "buffers", &number) == SCL_OK && number == 3));
  BOOST_TEST(gives(scl_indicator_parameter_text(bands, 1, "kind", text.data(), 32, nullptr)) == "shift");
  BOOST_TEST(gives(scl_indicator_parameter_text(bands, 2, "default", text.data(), 32, nullptr)) == "2");
  BOOST_TEST(gives(scl_indicator_buffer_text(bands, 2, "name", text.data(), 32, nullptr)) == "Lower");
  BOOST_TEST(gives(scl_indicator_buffer_text(bands, 2, "power", text.data(), 32, nullptr)) == "1");
  BOOST_TEST(gives(scl_indicator_buffer_text(bands, 3, "name", text.data(), 32, nullptr)) == "an error");
  BOOST_TEST(scl_indicator_find("iCustom", &bands) == SCL_ERROR_ARGUMENT);
}

BOOST_AUTO_TEST_CASE(a_chart_computes_again_as_bars_arrive_and_refuses_bad_calls) {
  const Bars bars = walk_with_volumes({8, 60});
  std::vector<scl_rate> rates;
  for (const MqlRates& b : bars) rates.push_back({b.time, b.open, b.high, b.low, b.close, b.tick_volume, b.spread, 0});
  scl_chart chart = 0;
  BOOST_TEST_REQUIRE(scl_chart_create(device_name().c_str(), &chart) == SCL_OK);
  Line values(12);
  const auto compute = [&](const Line& parameters, int64_t sets, int32_t buffer = SCL_ALL_BUFFERS, int64_t first = 0) {
    return scl_chart_compute(chart, "iBands", parameters.data(), std::ssize(parameters), sets, buffer, first, 2,
                             values.data(), 12);
  };
  int32_t is_ready = 0;
  BOOST_TEST(scl_chart_prepare(chart, "iFoo", 0, &is_ready) == SCL_ERROR_ARGUMENT);
  while (is_ready == 0) BOOST_TEST_REQUIRE(scl_chart_prepare(chart, "iBands", 10, &is_ready) == SCL_OK);
  BOOST_TEST(compute({}, 1) == SCL_ERROR_ARGUMENT);
  for (const int count : {1, 30, 31, 60}) {
    BOOST_TEST(scl_chart_set_rates(chart, rates.data(), count, count == 30 ? SCL_INFER_DIGITS : 5) == SCL_OK);
    BOOST_TEST(compute({10, 0, 20, 1}, 2, SCL_ALL_BUFFERS, count - 1) == SCL_OK);
    Line expected;
    for (const Line& set : {Line{10, 0}, Line{20, 1}}) {
      for (const Line& line : twin_of(Call("iBands", set), {bars.begin(), bars.begin() + count}, 1e5))
        expected.insert(expected.end(), line.begin() + count - 1, line.begin() + count + 1);
    }
    BOOST_TEST(largest_gap(count == 1 ? Line(12, kNoValue) : expected, values) < 1e-12);
  }
  for (const Line& wrong : {Line{0}, Line{2.5}, Line{1e10}, Line{5, 0, NAN}, Line{5, 0, 2, 8}})
    BOOST_TEST(compute(wrong, 1) == SCL_ERROR_INPUT);
  for (const scl_status status :
       {compute({1, 2, 3}, 2), compute({1, 2, 3}, 3), compute({1, 0, 2, 1, 1}, 1), compute({}, 0),
        compute({}, INT64_MAX), compute({}, 1, 3), compute({}, 1, 0, -1), scl_chart_set_rates(chart, nullptr, 5, 5),
        scl_chart_set_rates(chart, rates.data(), 5, -2)})
    BOOST_TEST(status == SCL_ERROR_ARGUMENT);
  BOOST_TEST(scl_chart_set_rates(chart, rates.data(), 60, 2) == SCL_ERROR_INPUT);
  BOOST_TEST((scl_chart_free(chart) == SCL_OK && compute({}, 1) == SCL_ERROR_HANDLE));
}

BOOST_AUTO_TEST_CASE(the_command_writes_a_column_for_each_buffer_and_set) {
  const Options file = {{"bars", synthetic_bars({8, 80})}};
  const Bars bars = walk_with_volumes({8, 80});
  const Results macd = run_indicator("iMACD 12 26 9 PRICE_CLOSE", file);
  BOOST_TEST(summary_of(macd).starts_with("Time,Main,Signal\n2020.01.01 00:00:00,0,\n"));
  BOOST_TEST(summary_of(run_indicator("iMACD", file)) == summary_of(macd));
  BOOST_TEST((column_of(macd.table, 2) == without_warm_up(twin_of(Call("iMACD"), bars, 1e5)[1], 80, 8)));

  const Table batch = run_indicator("iMA 5:5:10 -1 MODE_SMMA:1:MODE_LWMA", file).table;
  BOOST_TEST(joined(batch.header, ",") ==
             "Time,Main(period=5 method=MODE_SMMA),Main(period=10 method=MODE_SMMA),"
             "Main(period=5 method=MODE_LWMA),Main(period=10 method=MODE_LWMA)");
  BOOST_TEST((column_of(batch, 2) == without_warm_up(twin_of(Call("iMA", {10, -1, 2}), bars, 1e5)[0], 80, 8)));

  const std::string out = scratch_path("h4.csv");
  run_indicator("iMA 1",
                file + Options{{"period", "H4"}, {"from", "2020.01.02"}, {"to", "2020.01.02 04:00"}, {"out", out}});
  BOOST_TEST(read_file(out).starts_with(
      fmt::format("Time,Main\n2020.01.02 00:00:00,{:.3f}", std::floor(bars[27].close * 1e3) / 1e3)));
  BOOST_TEST(split(read_file(out), "\n").size() == 3U);

  for (const auto& [words, message] : Options{{"iFoo", "there are iAC, iAD"},
                                              {"iATR 1 2", "iATR takes period"},
                                              {"iRSI 0:1:3", "period must be a whole number from 1"},
                                              {"iRSI 14 MODE_EMA", "MODE_EMA"},
                                              {"iSAR -1", "step must be"},
                                              {"iMACD 1:1:9999 1:1:9999", "narrow the ranges"}})
    BOOST_TEST(contains(error_of([&, given = words] { run_indicator(given, file); }), message));
  BOOST_TEST(contains(error_of([&] { run_indicator("iATR", file + Options{{"period", "M5"}}); }), "cannot be built"));
}

// The EA adds up all that it can read near the forming bar, and the twins must come to the same sum.
BOOST_AUTO_TEST_CASE(an_ea_can_call_all_38) {
  constexpr size_t kBars = 110;
  const Bars bars = reference::read_bars(synthetic_bars({8, kBars}));
  std::string handles;
  std::string refusals;
  std::string sums;
  size_t count = 0;
  for (const Indicator& indicator : all_indicators()) {
    Call call = unusual_call(indicator);
    if (const auto last = indicator.parameters.empty() ? ParameterKind::Period : indicator.parameters.back().kind;
        last == ParameterKind::Volume)
      call.parameters.back() = 0;  // the file has no real volumes
    handles += fmt::format("  handles[{}] = {};\n", count++, mql_call(call));
    double sum = 0;
    for (size_t bar = 100; bar < kBars; ++bar) {
      double weight = 0;
      for (const Line& line : twin_of(call, reference::while_opening(bars, bar + 1), 1e5)) {
        for (size_t i = bar - 29; i <= bar + 10; ++i) sum += ++weight * (line[i] == kNoValue ? -1 : line[i]);
      }
    }
    sums += fmt::format("{:.17e}, ", sum);
    for (size_t i = 0; i < call.parameters.size(); ++i) {
      if (indicator.parameters[i].kind == ParameterKind::Shift || indicator.parameters[i].kind == ParameterKind::Real)
        continue;
      Call wrong = call;
      wrong.parameters[i] = indicator.parameters[i].kind == ParameterKind::Period ? 0 : -1;
      refusals += fmt::format("  if({} != INVALID_HANDLE) return INIT_FAILED;\n", mql_call(wrong));
    }
  }
  std::string source = read_file("tests/experts/AllIndicators.mq5.in");
  for (const auto& [mark, text] : Options{{"@HANDLES@", handles + refusals}, {"@SUMS@", sums + "0"}})
    source = replaced(source, mark, text);
  const Options options = {{"bars", synthetic_bars({8, kBars})}, {"from", "2020.01.05 04:00"}};
  BOOST_TEST(run("test", scratch_file("AllIndicators.mq5", source), options).cell("Custom") == "38.000000");
}

BOOST_AUTO_TEST_CASE(the_manual_has_each_indicators_parameters_and_buffers) {
  const std::string manual = read_file("docs/indicators.md");
  for (const Indicator& indicator : all_indicators()) {
    std::vector<std::string> parameters;
    std::vector<std::string> buffers;
    for (const IndicatorParameter& parameter : indicator.parameters) {
      const auto named = std::ranges::find(parameter.constants(), parameter.initial, &NamedConstant::value);
      parameters.push_back(named != parameter.constants().end()
                               ? std::string(named->name)
                               : fmt::format("{} {}", parameter.name, parameter.initial));
    }
    for (const IndicatorBuffer& buffer : indicator.buffers)
      buffers.push_back(fmt::format("{}{}", buffer.name, buffer.power == 1 ? "¹" : ""));
    const std::string row =
        fmt::format("| `{}` | {} | {} |", indicator.name, joined(parameters, ", "), joined(buffers, ", "));
    BOOST_TEST(manual.find(row) != std::string::npos, row);
  }
}

BOOST_AUTO_TEST_SUITE_END()
