// Specialises a compiled program for one kind of run.
#include "compiler/program.hpp"

namespace sweepcl::compiler {

std::string specialised(const Program& program) {
  const Variant& variant = program.variant;
  const std::initializer_list<std::pair<std::string_view, bool>> switches = {
      {"MODEL_IS_MATH", variant.model == layout::MODEL_MATH},
      {"ON_CHART_BARS", variant.is_on_chart_bars},
      {"TICKS_ONLY_AT_OPENS", variant.model == layout::MODEL_OPEN && !variant.is_on_chart_bars},
      {"HAS_THIN_BARS", variant.has_thin_bars},
      {"GENERATES_TICKS", variant.model == layout::MODEL_EVERY_TICK},
      {"ON_TICKS", variant.model == layout::MODEL_TICKS},
      {"NETTING", variant.is_netting},
      {"PLAIN_TERMS", variant.has_plain_terms},
      {"MANY_SYMBOLS", variant.has_many_symbols},
      {"IS_RECORDER", program.custom.is_recorder}};
  std::string definitions;
  for (const auto& [name, is_on] : switches) definitions += fmt::format("#define {} {:d}\n", name, is_on);
  return definitions + "\n" + program.source;
}

std::string for_quick_build(const std::string& source) { return "#define IS_QUICK 1\n" + source; }
std::string for_lean_build(const std::string& source) { return "#define IS_LEAN 1\n" + source; }

}  // namespace sweepcl::compiler
