// The indicator kernels against plain twins, and against values that MetaTrader saved.
#include "reference/indicators.hpp"

#include <cstring>

#include "compute/kernel_cache.hpp"
#include "indicators/catalogue.hpp"
#include "support/files.hpp"
#include "support/fixtures.hpp"

using namespace tests;
using namespace sweepcl;
using namespace sweepcl::layout;
using reference::Bars;
using reference::Line;
using reference::Lines;

namespace {

class Tables {
 public:
  Tables(const Bars& bars, double scale)
      : count_(bars.size()),
        store_(context_, context_.upload(in_points(bars, scale)), static_cast<int>(count_), scale, 64 << 20, [] {}) {}

  // The closed values of each buffer, or those as each bar opened.
  Lines lines(const SeriesKey& key, bool opening = false) {
    store_.clear();
    BOOST_TEST_REQUIRE(store_.add(std::span(&key, 1)));
    const Series& series = store_.series().back();
    Lines all(static_cast<size_t>(series.buffers), Line(count_));
    for (size_t i = 0; i < all.size(); ++i)
      context_.read(store_.tables(), std::span(all[i]),
                    static_cast<size_t>(opening ? series.opening : series.offset) + i * count_);
    return all;
  }

 private:
  static std::vector<Bar> in_points(const Bars& bars, double scale) {
    const auto points = [&](double price) { return static_cast<int>(std::lround(price * scale)); };
    std::vector<Bar> all;
    for (const MqlRates& bar : bars)
      all.push_back({points(bar.open), points(bar.low), points(bar.high), points(bar.close), 0, 0});
    return all;
  }

  size_t count_;
  compute::Context context_{compute::choose_device(compute::list_devices(), device_name()),
                            compute::default_cache_folder(), [](const std::string&) {}};
  SeriesStore store_;
};

double largest_gap(const Line& a, const Line& b, size_t from) {
  double gap = 0;
  for (size_t i = from; i < a.size(); ++i)
    gap = std::isnan(a[i] - b.at(i)) ? HUGE_VAL : std::max(gap, std::abs(a[i] - b[i]));
  return gap;
}

Lines twin_of(const SeriesKey& key, const Bars& bars) {
  const auto whole = [&](size_t i) { return static_cast<size_t>(key.whole[i]); };
  const Line prices = key.source != 0 ? reference::applied_price(bars, key.source) : Line{};
  switch (key.kind) {
    case INDICATOR_MA: return {reference::moving_average(prices, whole(0), key.whole[1])};
    case INDICATOR_ATR: return {reference::atr(bars, whole(0))};
    case INDICATOR_RSI: return {reference::rsi(prices, whole(0))};
    case INDICATOR_BANDS: return reference::bands(prices, whole(0), key.real);
    case INDICATOR_ADX: return reference::adx(bars, whole(0));
    case INDICATOR_MACD: return reference::macd(prices, whole(0), whole(1), whole(2));
    default: return reference::stochastic(bars, whole(0), whole(1), whole(2), key.whole[3], key.whole[4] != 0);
  }
}

template <typename Record>
std::vector<Record> read_records(const std::string& name) {
  const std::string bytes = read_file(real_data("indicators/mt4/" + name + ".bin"));
  std::vector<Record> records(bytes.size() / sizeof(Record));
  std::memcpy(records.data(), bytes.data(), bytes.size());
  return records;
}

void compare_with_mt4(const std::string& folder, const std::string& bids, const std::string& values,
                      const SeriesKey& key, size_t shift = 0) {
  constexpr size_t kWarmUp = 400;
  Bars bars;
  for (const auto& bid : read_records<std::array<double, 6>>(fmt::format("{}/bids_AUDJPY_M30_{}", folder, bids)))
    bars.push_back({0, bid[1], bid[2], bid[3], bid[4]});
  const Line saved = read_records<double>(folder + "/" + values);
  const Lines ours = Tables(bars, 1000).lines(key);
  for (size_t buffer = 0; buffer < ours.size(); ++buffer) {
    Line expected;
    for (size_t i = shift * ours.size() + buffer; i < saved.size(); i += ours.size()) expected.push_back(saved[i]);
    BOOST_TEST_INFO(values << ", buffer " << buffer);
    BOOST_TEST(largest_gap(expected, ours[buffer], kWarmUp) < 1e-9);
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(indicators)

BOOST_AUTO_TEST_CASE(closed_and_forming_values_equal_the_twins_from_the_first_bar) {
  Bars bars = reference::read_bars(synthetic_bars({2, 1300}));
  std::fill(bars.begin(), bars.begin() + 20, MqlRates{0, 1.1, 1.1, 1.1, 1.1});  // no range and no movement
  Tables tables(bars, 1e5);
  std::vector<SeriesKey> keys;
  for (const int period : {1, 2, 14, 5000}) {
    for (int method = 0; method < 4; ++method) {
      for (int price = 1; price <= 7; ++price) keys.push_back({0, INDICATOR_MA, price, 0, {period, method}});
      keys.push_back({0, INDICATOR_STOCHASTIC, 0, 0, {period, 3, 1 + method, method, method % 2}});
    }
    keys.insert(keys.end(), {{0, INDICATOR_ATR, 0, 0, {period}},
                             {0, INDICATOR_RSI, 5, 0, {period}},
                             {2.5, INDICATOR_BANDS, 1, 0, {period}},
                             {0, INDICATOR_ADX, 0, 0, {period}},
                             {0, INDICATOR_MACD, 1, 0, {12, 26, period}}});
  }
  for (const SeriesKey& key : keys) {
    BOOST_TEST_INFO_SCOPE("kind " << key.kind << ", source " << key.source << ", " << key.whole[0] << " "
                                  << key.whole[1] << " " << key.whole[2]);
    const Lines closed = tables.lines(key);
    const Lines opening = tables.lines(key, true);
    const Lines expected = twin_of(key, bars);
    BOOST_TEST_REQUIRE(closed.size() == expected.size());
    for (size_t buffer = 0; buffer < closed.size(); ++buffer) {
      BOOST_TEST(largest_gap(closed[buffer], expected[buffer], 0) < 1e-11);
      for (const size_t bar : {0UL, 1UL, 13UL, 14UL, 25UL, 1024UL, 1299UL}) {
        BOOST_TEST(std::abs(opening[buffer][bar] -
                            twin_of(key, reference::while_opening(bars, bar + 1))[buffer].back()) < 1e-11);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(values_equal_metatrader_4s_after_warming_up, *boost::unit_test::precondition(has_real_data)) {
  for (int method = 0; method < 4; ++method) {
    for (int price = 0; price < 7; ++price) {
      compare_with_mt4("MovingAverage", "12_1", fmt::format("MA_AUDJPY_M30_12_1_{}_{}", method, price),
                       {0, INDICATOR_MA, price + 1, 0, {12, method}}, 1);
    }
    for (int field = 0; field < 2; ++field) {
      compare_with_mt4("StochasticOscillator", "5_3_3", fmt::format("Stochastic_AUDJPY_M30_5_3_3_{}_{}", method, field),
                       {0, INDICATOR_STOCHASTIC, 0, 0, {5, 3, 3, method, field}});
    }
  }
  compare_with_mt4("RelativeStrengthIndex", "14", "RSI_AUDJPY_M30_14_0", {0, INDICATOR_RSI, 1, 0, {14}});
  compare_with_mt4("AverageTrueRange", "14", "ATR_AUDJPY_M30_14", {0, INDICATOR_ATR, 0, 0, {14}});
  compare_with_mt4("MACD", "12_26_9", "MACD_AUDJPY_M30_12_26_9_0", {0, INDICATOR_MACD, 1, 0, {12, 26, 9}});
  compare_with_mt4("BollingerBands", "20_0_2.000", "Bands_AUDJPY_M30_20_0_2.000_0", {2, INDICATOR_BANDS, 1, 0, {20}});
  compare_with_mt4("AverageDirectionalMovementIndex", "14", "ADX_AUDJPY_M30_14_0", {0, INDICATOR_ADX, 0, 0, {14}});
}

BOOST_AUTO_TEST_SUITE_END()
