// Reads the bars that MetaTrader 5 exports.
#include "formats/bar_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "support/error.hpp"
#include "support/text.hpp"

namespace sweepcl {
namespace {

enum Column { kDate, kTime, kOpen, kHigh, kLow, kClose, kTickVolume, kRealVolume, kSpread, kColumns };

constexpr auto kColumnNames = std::to_array<std::pair<std::string_view, Column>>({{"date", kDate},
                                                                                  {"datetime", kDate},
                                                                                  {"time", kTime},
                                                                                  {"open", kOpen},
                                                                                  {"high", kHigh},
                                                                                  {"low", kLow},
                                                                                  {"close", kClose},
                                                                                  {"tickvol", kTickVolume},
                                                                                  {"tickvolume", kTickVolume},
                                                                                  {"vol", kRealVolume},
                                                                                  {"realvolume", kRealVolume},
                                                                                  {"spread", kSpread}});

constexpr size_t kAbsent = SIZE_MAX;

std::string_view unquoted(std::string_view cell) {
  cell = trimmed(cell);
  return cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"') ? trimmed(cell.substr(1, cell.size() - 2))
                                                                          : cell;
}

class BarReader {
 public:
  explicit BarReader(std::string_view name) : name_(name) { places_.fill(kAbsent); }

  Rates read(std::string_view text) {
    while (!text.empty()) {
      const std::string_view line = take_line(text);
      ++row_;
      if (line.find_first_not_of(" \t,;") == std::string_view::npos) continue;
      if (width_ == 0) {
        read_header(line);
      } else {
        read_bar(line);
      }
    }
    if (rates_.bars.empty()) throw Error(ErrorKind::Input, "{} holds no bars", name_);
    return std::move(rates_);
  }

 private:
  template <typename... Args>
  [[nodiscard]] Error fault(fmt::format_string<Args...> format, Args&&... args) const {
    return {ErrorKind::Input, "{}, row {}: {}", name_, row_, fmt::format(format, std::forward<Args>(args)...)};
  }

  void split_cells(std::string_view line) {
    cells_.clear();
    for (size_t start = 0; start <= line.size();) {
      const size_t end = std::min(line.find(separator_, start), line.size());
      cells_.push_back(unquoted(line.substr(start, end - start)));
      start = end + 1;
    }
    while (!cells_.empty() && cells_.back().empty() && cells_.size() > width_) cells_.pop_back();
  }

  void read_header(std::string_view line) {
    const size_t first_separator = line.find_first_of("\t,;");
    separator_ = first_separator == std::string_view::npos ? '\t' : line[first_separator];
    split_cells(line);
    width_ = cells_.size();
    for (size_t i = 0; i < width_; ++i) {
      std::string title = lower_case(cells_[i]);
      std::erase_if(title, [](char c) { return c == '<' || c == '>' || c == '_' || c == ' '; });
      if (title == "bid") throw fault("these are ticks, which are not supported; export bars instead");
      for (const auto& [name, column] : kColumnNames) {
        if (title == name && std::exchange(places_.at(column), i) != kAbsent)
          throw fault("the column '{}' appears twice", cells_[i]);
      }
    }
    if (!has(kDate)) std::swap(places_[kDate], places_[kTime]);
    if (!has(kDate) || !has(kOpen) || !has(kHigh) || !has(kLow) || !has(kClose)) {
      throw fault(
          "expected the header of MetaTrader 5's bar export: <DATE> <TIME> <OPEN> <HIGH> <LOW> <CLOSE> <TICKVOL> <VOL> "
          "<SPREAD>");
    }
  }

  [[nodiscard]] bool has(Column column) const { return places_.at(column) != kAbsent; }
  [[nodiscard]] std::string_view cell(Column column) const { return cells_[places_.at(column)]; }

  [[nodiscard]] Time time() const {
    const auto date = has(kTime) ? parse_date(cell(kDate)) : parse_time(cell(kDate));
    if (!date) throw fault("'{}' is not a date like 2024.01.31", cell(kDate));
    const auto clock = has(kTime) ? parse_clock(cell(kTime)) : 0;
    if (!clock) throw fault("'{}' is not a time like 13:30:00", cell(kTime));
    return *date + *clock;
  }

  double price(Column column) {
    const std::string_view text = cell(column);
    const auto value = parse_number<double>(text);
    if (!value) throw fault("'{}' is not a price like 1.08345", text);
    const size_t point = text.find('.');
    if (point != std::string_view::npos && text.find_first_of("eE", point) == std::string_view::npos) {
      rates_.written_digits = std::max(rates_.written_digits, static_cast<int>(text.size() - point - 1));
    }
    return *value;
  }

  [[nodiscard]] std::int64_t count(Column column, double most) const {
    const auto value = has(column) ? parse_number<double>(cell(column)) : 0;
    if (!value || !(std::abs(*value) <= most) || *value != std::floor(*value))
      throw fault("'{}' is not a whole number in range", cell(column));
    return static_cast<std::int64_t>(*value);
  }

  void read_bar(std::string_view line) {
    constexpr double kLargestVolume = 1e14;
    split_cells(line);
    if (cells_.size() != width_) throw fault("there are {} cells, and the header has {}", cells_.size(), width_);
    const Rate rate{time(),
                    price(kOpen),
                    price(kHigh),
                    price(kLow),
                    price(kClose),
                    count(kTickVolume, kLargestVolume),
                    count(kRealVolume, kLargestVolume),
                    static_cast<int>(count(kSpread, INT32_MAX))};
    if (const auto wrong = fault_of(rate, rates_.bars.empty() ? nullptr : &rates_.bars.back()))
      throw fault("{}", *wrong);
    rates_.bars.push_back(rate);
  }

  std::string_view name_;
  size_t row_ = 0, width_ = 0;
  char separator_ = '\t';
  std::array<size_t, kColumns> places_{};
  std::vector<std::string_view> cells_;
  Rates rates_;
};

}  // namespace

Rates parse_bars(std::string_view text, std::string_view name) { return BarReader(name).read(text); }

}  // namespace sweepcl
