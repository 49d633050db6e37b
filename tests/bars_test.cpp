// Reading bars and joining them into longer ones.
#include "formats/bar_file.hpp"
#include "support/files.hpp"
#include "support/fixtures.hpp"

using namespace tests;
using namespace sweepcl;

namespace {

constexpr std::string_view kStart =
    "<DATE>\t<TIME>\t<OPEN>\t<HIGH>\t<LOW>\t<CLOSE>\t<TICKVOL>\t<VOL>\t<SPREAD>\r\n2024.01.02\t01:00:00\t1.100\t1."
    "300\t1.000\t1.200\t9\t4\t7\r\n";

History history_of(const Rates& rates, const char* period) {
  Notes notes;
  return build_history(rates, {timeframe_named(period).value_or(Timeframe{}), digits_of(rates), 0}, notes);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(bars)

BOOST_AUTO_TEST_CASE(an_export_is_read_with_the_digits_it_was_written_with) {
  for (const std::string_view text :
       {kStart, std::string_view("Close;Time;Open;High;Low;spread;tick_volume;real_volume\n\n\"1.200\";2024-01-02 "
                                 "01:00;1.1;1.3;1;7;9;4\n;;;\n")}) {
    const Rates rates = parse_bars(text, "bars.csv");
    const Rate& bar = rates.bars.at(0);
    BOOST_TEST(fmt::format("{} {} {} {} {} {} {} {}", bar.time, bar.open, bar.high, bar.low, bar.close, bar.tick_volume,
                           bar.real_volume, bar.spread) == "1704157200 1.1 1.3 1 1.2 9 4 7");
    BOOST_TEST(digits_of(rates) == 3);
    BOOST_TEST(timeframe_of(rates).name == "H1");
  }
}

BOOST_AUTO_TEST_CASE(a_broken_bar_is_refused_with_its_row) {
  for (const auto& [row, message] :
       {std::pair("2024.01.02\t02:00:00\t1.1\t1.0\t1.2\t1.1\t1\t0\t1", "the high 1 is under the low 1.2"),
        {"2024.01.02\t02:00:00\t1.4\t1.3\t1.0\t1.1\t1\t0\t1", "the open 1.4 or"},
        {"2024.01.02\t01:00:00\t1.1\t1.3\t1.0\t1.1\t1\t0\t1", "2024.01.02 01:00:00 is not after the bar before"},
        {"2024.02.30\t02:00:00\t1.1\t1.3\t1.0\t1.1\t1\t0\t1", "'2024.02.30' is not a date"},
        {"2024.01.02\t24:00:00\t1.1\t1.3\t1.0\t1.1\t1\t0\t1", "'24:00:00' is not a time"},
        {"2024.01.02\t02:00:00\t1,1\t1.3\t1.0\t1.1\t1\t0\t1", "'1,1' is not a price"},
        {"2024.01.02\t02:00:00\t1.1\tnan\t1.0\t1.1\t1\t0\t1", "a price is nan"},
        {"2024.01.02\t02:00:00\t1.1\t1.3\t0\t1.1\t1\t0\t1", "a price is 0"},
        {"2024.01.02\t02:00:00\t1.1\t1.3", "there are 4 cells"}}) {
    const std::string text = std::string(kStart) + row;
    BOOST_TEST(contains(error_of([&] { parse_bars(text, "bars.csv"); }), fmt::format("bars.csv, row 3: {}", message)));
  }
  BOOST_TEST(contains(error_of([] { parse_bars("", "bars.csv"); }), "holds no bars"));
  BOOST_TEST(contains(error_of([] { parse_bars("<DATE>\t<TIME>\t<BID>\t<ASK>", "bars.csv"); }), "these are ticks"));
}

BOOST_AUTO_TEST_CASE(weeks_start_on_sunday_and_take_their_smallest_positive_spread) {
  const History weeks = history_of(
      parse_bars("date,open,high,low,close,spread\n2024.01.05,5,6,4,5,9\n2024.01.06,5,9,5,8,3\n2024.01.07,8,8,2,3,0\n",
                 ""),
      "W1");
  BOOST_TEST_REQUIRE(weeks.size() == 2);
  const auto spelled = [&](size_t i) {
    const layout::Bar& bar = weeks.bars[i];
    return fmt::format("{} {} {} {} {} {}", format_time(weeks.times[i]), bar.open, bar.first, bar.second, bar.close,
                       bar.spread);
  };
  BOOST_TEST(spelled(0) == "2023.12.31 00:00:00 5 4 9 8 3");
  BOOST_TEST(spelled(1) == "2024.01.07 00:00:00 8 8 2 3 3");
}

BOOST_AUTO_TEST_CASE(hourly_bars_join_into_metatraders_own_longer_ones,
                     *boost::unit_test::precondition(has_real_data)) {
  const auto read = [](const char* name) {
    return parse_bars(read_file(real_data(fmt::format("bars/US30m_{}.csv", name))), name);
  };
  const Rates hours = read("H1_202401012300_202509082200");
  for (const auto& [name, period] :
       {std::pair("H4_202401012000_202509082000", "H4"), {"Daily_202401010000_202509080000", "D1"}}) {
    BOOST_TEST(timeframe_of(read(name)).name == period);
    const History joined = history_of(hours, period);
    const History exported = history_of(read(name), period);
    BOOST_TEST_REQUIRE(joined.times == exported.times);
    const auto prices = [](const layout::Bar& bar) { return std::array{bar.open, bar.first, bar.second, bar.close}; };
    for (size_t i = 0; i + 1 < joined.bars.size(); ++i)
      BOOST_TEST_REQUIRE(prices(joined.bars[i]) == prices(exported.bars[i]));  // the last was still forming
  }
}

BOOST_AUTO_TEST_SUITE_END()
