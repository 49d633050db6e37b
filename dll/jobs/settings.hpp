// A job's settings. One table names them for the C interface, the command line and the manual.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "support/calendar.hpp"

namespace sweepcl {

struct SettingInfo {
  std::string_view name;
  std::string_view value;     // what it takes: a word in capitals, or the choices between bars
  std::string_view commands;  // those that accept it
  bool repeats;
  std::string_view help;
};

std::span<const SettingInfo> all_settings();

// Each getter gives nothing for a setting that is absent, and throws for one that is malformed.
class Settings {
 public:
  // Adds to a setting that repeats, and replaces any other.
  void set(std::string_view name, std::string value);

  void require_all_apply_to(std::string_view command) const;

  [[nodiscard]] std::vector<std::string> all(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  [[nodiscard]] std::optional<double> number(std::string_view name, double lowest, double highest) const;
  [[nodiscard]] std::optional<std::int64_t> whole(std::string_view name, std::int64_t lowest,
                                                  std::int64_t highest) const;
  [[nodiscard]] std::optional<int> small(std::string_view name, int lowest, int highest) const;
  [[nodiscard]] std::optional<Time> time(std::string_view name) const;

  // The position of the value among the table's choices.
  [[nodiscard]] std::optional<int> choice(std::string_view name) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

}  // namespace sweepcl
