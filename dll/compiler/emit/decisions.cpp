// A decision becomes two functions: the intrinsic, which gives the answer; and one out of line, which it calls to
// narrow the leeway while any of its inputs is loose. See kernels/pass/leeway.cl.
#include "compiler/emit/decisions.hpp"

#include <map>

#include "compiler/emit/expressions.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;

std::string parameters_of(const Decision& decision, Names& names) {
  std::string text;
  for (const Variable* parameter : decision.parameters)
    text += fmt::format(", {} {}", names.type(parameter->type), names.variable(parameter));
  return text;
}

// Most decisions are alike but for their inputs, and share this function. So it is given the inputs' numbers.
std::string narrowing_of(const Decision& decision) {
  Names names;
  std::string parameters = parameters_of(decision, names), intervals;
  for (size_t i = 0; const Decision::Argument& input : decision.inputs) {
    parameters += fmt::format(", int input{}", i);
    intervals += fmt::format("    const Range {} = tried_values(&narrowing, axes, input{}, {});\n",
                             names.variable(input.interval), i++, names.variable(input.value));
  }
  return fmt::format(
      "(__global Leeway* leeway, __global const Axis* axes, ulong loose{}) {{\n"
      "  Narrowing narrowing;\n"
      "  begin_narrowing(&narrowing, leeway, loose);\n"
      "  for (;;) {{\n"
      "{}"
      "    if (!tries_again(&narrowing, {})) return end_narrowing(narrowing, leeway);\n"
      "  }}\n"
      "}}\n",
      parameters, intervals, spell(decision.is_alike, names));
}

std::string intrinsic_of(const Decision& decision, size_t narrowing) {
  Names names;
  const std::string parameters = parameters_of(decision, names);
  std::string arguments;
  for (const Variable* parameter : decision.parameters) arguments += ", " + names.variable(parameter);
  std::uint64_t inputs = 0;
  for (const Decision::Argument& input : decision.inputs) {
    inputs |= std::uint64_t{1} << input.input;
    arguments += fmt::format(", {}", input.input);
  }
  return fmt::format(
      "ALWAYS_INLINE uchar {0}(Pass* p{1}) {{\n"
      "  const uchar answer = {2};\n"
      "  NARROW_LEEWAY({3}, {4:#x}UL, narrow_{5}(p->leeway, p->axes, p->loose & {4:#x}UL{6}));\n"
      "  return answer;\n"
      "}}\n\n",
      decision.intrinsic->name, parameters, spell(decision.answer, names),
      decision.matters_if_false ? "true" : "answer", inputs, narrowing, arguments);
}

}  // namespace

std::string write_decisions(const Module& module) {
  std::string narrowings, intrinsics;
  std::map<std::string, size_t> numbers;
  for (const Decision& decision : module.decisions) {
    const auto [entry, is_new] = numbers.emplace(narrowing_of(decision), numbers.size() + 1);
    if (is_new) narrowings += fmt::format("NOINLINE ulong narrow_{}{}\n", entry->second, entry->first);
    intrinsics += intrinsic_of(decision, entry->second);
  }
  return intrinsics.empty() ? "" : fmt::format("#if HAS_LEEWAY\n{}#endif\n\n{}", narrowings, intrinsics);
}

}  // namespace sweepcl::compiler
