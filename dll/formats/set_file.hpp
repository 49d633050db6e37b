// MetaTrader's .set files: an EA's inputs, with the ranges to optimise.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace sweepcl {

struct RangeText {
  std::string start, step, stop;
};

// One line: `name=value`, or `name=value||start||step||stop||Y`.
struct InputText {
  std::string name, value;
  std::optional<RangeText> range{};
  bool is_swept = false;
  std::string origin{};  // where it was written, for messages
};

// A line of a .set or an .ini file.
struct KeyLine {
  std::string section;  // in lower case; empty before the first
  std::string key, value, origin;
};

std::vector<KeyLine> parse_key_lines(std::string_view text, std::string_view name);

// Those outside any section or in [TesterInputs], as MetaTrader 5 or 4 spells them.
std::vector<InputText> inputs_of(const std::vector<KeyLine>& lines);

// Throws if there are none.
std::vector<InputText> parse_set(std::string_view text, std::string_view name);

// The file's bytes: UTF-16 with CRLF, as MetaTrader saves it.
std::string format_set(const std::vector<InputText>& inputs, std::string_view comment);

}  // namespace sweepcl
