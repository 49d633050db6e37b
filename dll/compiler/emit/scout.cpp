// Writes a scout's functions, and those that move its variables.
#include "compiler/emit/scout.hpp"

#include "compiler/emit/functions.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;

// Compares bit for bit, so that a NaN equals itself and 0 differs from -0.
std::string comparisons(const Type* type, const std::string& a, const std::string& b) {
  std::string text;
  if (type->is_scalar()) {
    const char* bits = type->is(TypeKind::Double) ? "as_long" : type->is(TypeKind::Float) ? "as_int" : "";
    return fmt::format("\n      & ({0}({1}) == {0}({2}))", bits, a, b);
  }
  for (std::int64_t i = 0; i < type->length; ++i)
    text += comparisons(type->element, fmt::format("{}.at[{}]", a, i), fmt::format("{}.at[{}]", b, i));
  for (size_t i = 0; i < type->fields.size(); ++i) {
    const std::string field = "." + Names::field(type, static_cast<int>(i));
    text += comparisons(type->fields[i].type, a + field, b + field);
  }
  return text;
}

std::string uniform_helpers(const Scout& scout, Names& names) {
  std::string copies, tests;
  for (const Variable* variable : scout.uniform) {
    copies += fmt::format("  {} = {};\n", names.access(variable), names.access(variable, "other_"));
    tests += comparisons(variable->type, names.access(variable), names.access(variable, "other_"));
  }
  return fmt::format(
      "INLINE void copy_scouted({0}, {1}) {{\n{2}}}\n\n"
      "INLINE bool is_like_scout({0}, {1}) {{\n  return true{3};\n}}\n\n",
      "Scalars* scalars, Arrays* arrays", "__global const Scalars* other_scalars, __global const Arrays* other_arrays",
      copies, tests);
}

std::string carried_helpers(const Scout& scout, Names& names) {
  std::string saves, restores, tests;
  for (const Variable* variable : scout.carried) {
    const std::string &name = names.variable(variable), own = names.access(variable);
    saves += fmt::format("  carried.{} = {};\n", name, own);
    restores += fmt::format("  {} = carried.{};\n", own, name);
    tests += comparisons(variable->type, "a." + name, "b." + name);
  }
  return fmt::format(
      "INLINE Carried carried_of({0}) {{\n  Carried carried = {{0}};\n{1}  return carried;\n}}\n\n"
      "INLINE void restore_carried({0}, Carried carried) {{\n{2}}}\n\n"
      "INLINE bool is_same_carried(Carried a, Carried b) {{\n  return true{3};\n}}\n\n",
      "Scalars* scalars, Arrays* arrays", saves, restores, tests);
}

}  // namespace

std::string write_scout(const Scout& scout, Names& names, Sites& sites) {
  std::string text = uniform_helpers(scout, names) + carried_helpers(scout, names);
  text += fmt::format("typedef {} WatchedValues;\n#define HAS_SCAN {:d}\n#define CARRIES {:d}\n\n",
                      scout.sight != nullptr ? names.type(scout.sight->type) : "struct { ulong at[1]; }",
                      !scout.scan.body.empty(), !scout.carried.empty());
  text += fmt::format("#define SCANNED_INPUTS {:#x}UL\n\n", scout.scanned_inputs);
  text += write_handler("INLINE int expert_scan_guard", scout.scan.guard, "0", names, sites);
  text += write_handler("INLINE int expert_scan", scout.scan.body, "0", names, sites);
  if (scout.sight == nullptr) return text + "#define expert_scout(p, scalars, arrays, sight) 0\n\n";
  text += write_handler("INLINE int expert_scout", scout.slice.body, names.variable(scout.slice.result), names, sites,
                        scout.sight);
  const Handler& test = scout.interval_test;
  if (test.body.empty()) return text;
  return fmt::format(
      "{}#if SCOUT_SKIPS_INTERVALS\n{}#endif\n\n", text,
      write_handler("INLINE int expert_scout_test", test.body, names.variable(test.result), names, sites, scout.sight));
}

}  // namespace sweepcl::compiler
