// Reads and writes .set files.
#include "formats/set_file.hpp"

#include <set>

#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace sweepcl {

std::vector<InputText> parse_set(std::string_view text, std::string_view name) {
  std::vector<InputText> inputs;
  std::set<std::string> seen;
  for (int row = 1; !text.empty(); ++row) {
    const std::string_view line = take_line(text);
    if (trimmed(line).empty() || trimmed(line).starts_with(';')) continue;
    const std::string origin = fmt::format("{}, line {}", name, row);
    const size_t equals = line.find('=');
    if (equals == std::string_view::npos)
      throw Error(ErrorKind::Input, "{}: expected name=value, as in an EA's .set file", origin);
    InputText input{std::string(trimmed(line.substr(0, equals))), std::string(line.substr(equals + 1)), std::nullopt,
                    false, origin};
    if (input.name.find(',') != std::string::npos)
      throw Error(ErrorKind::Input, "{}: this is a MetaTrader 4 .set file, which is not supported", origin);
    if (!seen.insert(input.name).second) throw Error(ErrorKind::Input, "{}: {} is set twice", origin, input.name);

    // A string's value may hold bars of its own, so only the whole pattern makes a range.
    const auto parts = split(line.substr(equals + 1), "||");
    const std::string flag = upper_case(trimmed(parts.back()));
    if (parts.size() == 5 && (flag == "Y" || flag == "N")) {
      input.value = parts[0];
      input.range = RangeText{std::string(parts[1]), std::string(parts[2]), std::string(parts[3])};
      input.is_swept = flag == "Y";
    }
    inputs.push_back(std::move(input));
  }
  if (inputs.empty()) throw Error(ErrorKind::Input, "{} sets no inputs", name);
  return inputs;
}

std::string format_set(const std::vector<InputText>& inputs, std::string_view comment) {
  std::string text = fmt::format("; {}\r\n", comment);
  for (const InputText& input : inputs) {
    text += input.name + "=" + input.value;
    if (const auto& range = input.range)
      text += fmt::format("||{}||{}||{}||{}", range->start, range->step, range->stop, input.is_swept ? "Y" : "N");
    text += "\r\n";
  }
  return encode_utf16(text);
}

}  // namespace sweepcl
