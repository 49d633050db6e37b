// MetaTrader 5's .set files: an EA's inputs, with the ranges to optimise.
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

std::vector<InputText> parse_set(std::string_view text, std::string_view name);

// The file's bytes: UTF-16 with CRLF, as MetaTrader saves it.
std::string format_set(const std::vector<InputText>& inputs, std::string_view comment);

}  // namespace sweepcl
