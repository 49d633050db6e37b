// The indicators' tables and forming values, against plain twins.
#include <bit>
#include <numeric>

#include "support/embedded.hpp"
#include "support/files.hpp"
#include "support/indicator_twins.hpp"

using namespace tests;
using namespace sweepcl;
using namespace sweepcl::layout;

namespace {

constexpr double kScale = 1e5;
constexpr double kTolerance = 1e-10;

// It starts with no range and no movement, and falls flat again later.
Bars awkward_bars(int count) {
  Bars bars = walk_with_volumes({2, count});
  for (size_t i = 0; i < bars.size(); ++i) {
    if (i < 8 || (i >= 200 && i < 220)) bars[i].open = bars[i].high = bars[i].low = bars[i].close = 1.1;
  }
  return bars;
}

// Each indicator with its defaults, and with periods from 1 to the largest and every constant in turn.
std::vector<Call> varied_calls() {
  constexpr std::array<double, 7> kPeriods = {1, 2, 3, 7, 40, 5000, INT32_MAX};
  constexpr std::array<double, 7> kShifts = {0, 2, -3, INT32_MAX, 11, INT32_MIN, -1};
  constexpr std::array<double, 7> kReals = {0, 0.01, 0.3, 2.5, 0.05, 1, 0.02};
  std::vector<Call> calls;
  for (const Indicator& indicator : all_indicators()) {
    calls.emplace_back(indicator.name);
    for (size_t turn = 0; turn < (indicator.parameters.empty() ? 0 : 21); ++turn) {
      Line values;
      for (const IndicatorParameter& parameter : indicator.parameters) {
        const size_t pick = turn < 7 ? turn : (turn + values.size() * (turn / 7)) % 5;
        const auto constants = parameter.constants();
        values.push_back(!constants.empty()    ? constants[turn % constants.size()].value
                         : parameter.is_real() ? kReals.at(pick)
                         : parameter.kind == ParameterKind::Shift
                             ? kShifts.at((turn + values.size()) % (turn < 14 ? 7 : 3))
                             : kPeriods.at(pick));
      }
      calls.emplace_back(indicator.name, values);
    }
  }
  return calls;
}

FormingBar in_points(const MqlRates& bar) {
  const auto points = [](double price) { return static_cast<int>(std::lround(price * kScale)); };
  return {points(bar.open), points(bar.high), points(bar.low), points(bar.close), {bar.tick_volume, bar.real_volume}};
}

// The bars up to one that is still forming.
using Moments = std::vector<Bars>;

struct Tables : OnDevice {
  Tables() { store.expect(kAllIndicatorKinds); }

  int add_frame(const Bars& bars) {
    market.frames.push_back({static_cast<int>(all_bars.size()), static_cast<int>(bars.size())});
    for (const MqlRates& rates : bars) {
      const FormingBar whole = in_points(rates);
      Bar& bar = all_bars.emplace_back();
      std::tie(bar.open, bar.first, bar.second, bar.close) = std::tie(whole.open, whole.low, whole.high, whole.close);
      all_volumes.push_back(whole.volumes);
    }
    market.bars = context.upload(all_bars);
    market.volumes = context.upload(all_volumes);
    store.set_market(market);
    return static_cast<int>(market.frames.size()) - 1;
  }

  size_t add(const Call& call, int frame, std::optional<size_t> source = {}) {
    SeriesKey key = call.key();
    key.frame = frame;
    if (source) key.source = FIRST_HANDLE + static_cast<int>(*source);
    BOOST_TEST_REQUIRE(store.add({&key, 1}));
    return static_cast<size_t>(store.row_of(key));
  }

  Line stored(size_t row, size_t buffer, bool opening = false) {
    const Series& series = store.series()[row];
    Line line(static_cast<size_t>(series.bar_count));
    context.read(store.tables(), std::span(line),
                 static_cast<size_t>(opening ? series.opening : series.offset) + buffer * line.size());
    return line;
  }

  // What `forming_value` gives, by row, moment and buffer.
  std::vector<std::array<double, MOST_BUFFERS>> probe(const Moments& moments,
                                                      IndicatorKinds kinds = kAllIndicatorKinds) {
    std::vector<int> numbers;
    std::vector<FormingBar> forming;
    for (const Bars& seen : moments) {
      numbers.push_back(static_cast<int>(seen.size()) - 1);
      forming.push_back(in_points(seen.back()));
    }
    const std::string source = table_source(kinds) + read_file("tests/indicators/forming.cl");
    const auto rows = static_cast<int>(store.series().size());
    const auto count = static_cast<int>(moments.size());
    std::vector<std::array<double, MOST_BUFFERS>> values(store.series().size() * moments.size());
    const compute::Buffer out = context.upload(values);
    using compute::by_value;
    context.launch(context.build(source).kernel("probe"), values.size(),
                   {store.series_buffer(), by_value(rows), store.tables(), market.bars, market.volumes,
                    context.upload(numbers), context.upload(forming), by_value(count), out});
    context.read(out, std::span(values));
    return values;
  }

  using Twin = std::function<Lines(const Bars&)>;

  void check_closed(size_t row, const Lines& expected) {
    BOOST_TEST_REQUIRE(store.series()[row].buffers == std::ssize(expected));
    for (size_t buffer = 0; buffer < expected.size(); ++buffer)
      BOOST_TEST(largest_gap(expected[buffer], drawn(stored(row, buffer), store.series()[row].shifts[buffer])) <
                 kTolerance);
  }

  // All that an EA can read while a bar forms must be what the twin makes of the bars so far. The opening and closed
  // tables must have the very bits of the forming value at their moments.
  void check_forming(const Bars& bars, const std::vector<size_t>& numbers,
                     const std::vector<std::tuple<std::string, size_t, Twin>>& cases) {
    Moments moments;
    for (const size_t bar : numbers) {
      moments.push_back(reference::while_opening(bars, bar + 1));
      moments.push_back(moments.back());
      MqlRates& midway = moments.back().back();
      midway.close = midway.low = bars[bar].low;
      midway.tick_volume = midway.real_volume = 2;
      moments.emplace_back(bars.begin(), bars.begin() + static_cast<std::ptrdiff_t>(bar) + 1);
    }
    const auto values = probe(moments);
    for (const auto& [name, row, twin] : cases) {
      std::vector<Lines> expected(moments.size());
      std::ranges::transform(moments, expected.begin(), twin);
      for (size_t buffer = 0; buffer < expected[0].size(); ++buffer) {
        const Line closed = stored(row, buffer);
        const Line opening = stored(row, buffer, true);
        for (size_t i = 0; i < moments.size(); ++i) {
          BOOST_TEST_INFO_SCOPE(name << ", buffer " << buffer << ", bar " << numbers[i / 3] << ", moment " << i % 3);
          Line seen(closed.begin(), closed.begin() + std::ssize(moments[i]));
          seen.back() = values[row * moments.size() + i].at(buffer);
          BOOST_TEST(largest_gap(expected[i][buffer], drawn(seen, store.series()[row].shifts[buffer])) < kTolerance);
          const double tabled = (i % 3 == 0 ? opening : closed)[numbers[i / 3]];
          if (i % 3 != 1) BOOST_TEST(std::bit_cast<std::int64_t>(seen.back()) == std::bit_cast<std::int64_t>(tabled));
        }
      }
    }
  }

  std::vector<Bar> all_bars;
  std::vector<Volumes> all_volumes;
  SeriesMarket market{{}, {}, kScale};
  SeriesStore store{context, market, 128 << 20, [] {}};
};

Tables::Twin plain_twin(const Call& call) {
  return [call](const Bars& bars) { return twin_of(call, bars, kScale); };
}

// The inner twin's first buffer, which must not be shifted, is the source from bar `begin` on.
Tables::Twin chained_twin(const Call& call, Tables::Twin inner, std::ptrdiff_t begin) {
  return [call, inner = std::move(inner), begin](const Bars& bars) {
    const Line source = inner(bars)[0];
    const std::ptrdiff_t end = std::ssize(bars);
    return twin_of(call, bars, kScale, Line(source.begin() + std::min(begin, end), source.begin() + end));
  };
}

}  // namespace

BOOST_AUTO_TEST_SUITE(indicators)

BOOST_FIXTURE_TEST_CASE(closed_values_equal_the_twins_however_few_the_bars, Tables) {
  BOOST_TEST(all_indicators().size() == 38U);
  for (const int count : {1, 2, 5, 1100}) {
    const Bars bars = count < 10 ? walk_with_volumes({3, count}) : awkward_bars(count);
    const int frame = add_frame(bars);
    for (const Call& call : varied_calls()) {
      BOOST_TEST_INFO_SCOPE(call.text() << " on " << count << " bars");
      check_closed(add(call, frame), twin_of(call, bars, kScale));
    }
  }
}

BOOST_FIXTURE_TEST_CASE(a_forming_bar_shows_what_the_bars_so_far_give, Tables) {
  add_frame(walk_with_volumes({9, 50}));
  const Bars bars = walk_with_volumes({4, 100});
  const int frame = add_frame(bars);
  std::vector<std::tuple<std::string, size_t, Twin>> cases;
  for (const Call& call : varied_calls()) cases.emplace_back(call.text(), add(call, frame), plain_twin(call));
  check_forming(bars, {0, 1, 2, 13, 14, 37, 99}, cases);
}

BOOST_FIXTURE_TEST_CASE(fractals_stops_and_chikou_never_show_a_later_price, Tables) {
  const Bars bars = walk_with_volumes({5, 120});
  const int frame = add_frame(bars);
  std::vector<std::tuple<std::string, size_t, Twin>> cases;
  for (const Call& call : {Call("iFractals"), Call("iSAR"), Call("iIchimoku")}) {
    const size_t row = add(call, frame);
    cases.emplace_back(call.text(), row, plain_twin(call));
    BOOST_TEST((stored(row, 0) != stored(row, 0, true)));  // some bar does change its mind
  }
  std::vector<size_t> every_bar(bars.size());
  std::iota(every_bar.begin(), every_bar.end(), 0);
  check_forming(bars, every_bar, cases);
}

BOOST_FIXTURE_TEST_CASE(a_source_may_be_a_chain_of_series_that_begin_late, Tables) {
  const Bars bars = walk_with_volumes({6, 150});
  const int frame = add_frame(bars);
  const Call rsi("iRSI", {9});
  const Call average("iMA", {4, 0, 3});
  const size_t source = add(average, frame, add(rsi, frame));
  const Twin inner = chained_twin(average, plain_twin(rsi), 9);
  std::vector<std::tuple<std::string, size_t, Twin>> cases;
  for (const Indicator& indicator : all_indicators()) {
    const Call call(indicator.name);
    if (call.key().source == 0) continue;
    const auto& [name, row, twin] =
        cases.emplace_back(call.text(), add(call, frame, source), chained_twin(call, inner, 12));
    BOOST_TEST_INFO_SCOPE(name);
    check_closed(row, twin(bars));
  }
  BOOST_TEST(cases.size() == 17U);
  check_forming(bars, {0, 11, 12, 13, 25, 26, 149}, cases);

  SeriesKey astray = average.key();
  astray.frame = add_frame(bars);
  astray.source = FIRST_HANDLE + static_cast<int>(source);
  BOOST_TEST(contains(error_of([&] { store.add({&astray, 1}); }), "iMA of another timeframe"));
}

BOOST_FIXTURE_TEST_CASE(forming_values_need_only_the_kinds_in_use, Tables) {
  const Bars bars = walk_with_volumes({7, 60});
  const int frame = add_frame(bars);
  const size_t chosen = add(Call("iMA"), frame);
  const size_t other = add(Call("iRSI"), frame);
  const auto values = probe({bars}, kind_bit(INDICATOR_MA));
  BOOST_TEST(values[chosen][0] == stored(chosen, 0).back());
  BOOST_TEST((values[other][0] == 0 && stored(other, 0).back() != 0));
}

// A pass looks its series up in the device's hash table, with the size that the store reports.
BOOST_FIXTURE_TEST_CASE(series_that_do_not_fit_leave_the_hash_table_as_the_device_has_it, Tables) {
  add_frame(awkward_bars(1100));
  const auto momenta = [](int count) {
    std::vector<SeriesKey> keys;
    for (int period = 1; period <= count; ++period) keys.push_back(Call("iMomentum", {1.0 * period, 1}).key());
    return keys;
  };
  for (const int fitting : {20, 50}) {
    BOOST_TEST_REQUIRE(store.add(momenta(fitting)));
    BOOST_TEST(!store.add(momenta(20000)));
    BOOST_TEST(static_cast<size_t>(store.slot_count()) * sizeof(std::int32_t) == store.slots_buffer().size);
  }
}

BOOST_AUTO_TEST_SUITE_END()
