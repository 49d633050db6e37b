// Gathers inputs from a .set file and from --input.
#include "jobs/inputs.hpp"

#include "jobs/sources.hpp"

namespace sweepcl {

SettingGroup input_settings() {
  static constexpr auto kSettings = std::to_array<SettingInfo>({
      {"set", "FILE", false, "Inputs and ranges from a MetaTrader 5 .set file"},
      {"input", "NAME=VALUE", true, "An input's value, or its range as start:step:stop; wins over --set"},
  });
  return {"Inputs", kSettings};
}

std::vector<InputText> input_texts(const Settings& settings, const compiler::Program& program, bool optimising) {
  const auto set_file = settings.text("set");
  std::vector<InputText> texts =
      set_file ? parse_set(read_text(*set_file, settings), *set_file) : std::vector<InputText>{};
  for (InputText& text : texts) text.is_swept = text.is_swept && optimising;
  for (const std::string& argument : settings.all("input")) {
    texts.push_back(parse_input_argument(argument, program.inputs));
    if (texts.back().is_swept && !optimising)
      throw Error(ErrorKind::Argument, "--input {} is a range, and test runs one pass; use optimize", argument);
  }
  return texts;
}

}  // namespace sweepcl
