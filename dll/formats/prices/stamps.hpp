// Dates and times as exports and spreadsheets spell them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sweepcl::prices {

constexpr std::int64_t kMillisecondsPerDay = 86'400'000;

// Of a date whose spelling does not settle it, such as 01/02/2024. As in --date-order.
enum class DateOrder { DayFirst, MonthFirst, YearFirst };

struct Stamp {
  enum Kind {
    Calendar,
    Epoch,         // seconds, or their thousandths, millionths or billionths, since 1970
    RoundedEpoch,  // like 1.7E+12, which has lost the time
    DayNumber      // a spreadsheet's count of days since 1900
  };

  std::int64_t milliseconds = 0;  // since 1970, on the clock that it was written by
  Kind kind = Calendar;
  bool needs_order = false;
  int zone_minutes = 0;  // east of UTC
};

// A date, with or without a time of day.
std::optional<Stamp> parse_stamp(std::string_view cell, DateOrder order);

// The same, in whichever order makes it a date.
std::optional<Stamp> parse_any_stamp(std::string_view cell);

// A time of day in a cell of its own, in milliseconds. Bare digits are HHMM if `is_short`, else HHMMSS.
std::optional<std::int64_t> parse_time_of_day(std::string_view cell, bool is_short);

// As `parse_stamp`, but quick where many cells in a row have the same date.
class StampReader {
 public:
  explicit StampReader(DateOrder order) : order_(order) {}

  std::optional<Stamp> read(std::string_view cell);

 private:
  DateOrder order_;
  std::string date_text_;
  std::optional<Stamp> date_;
};

}  // namespace sweepcl::prices
