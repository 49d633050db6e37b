// Writes the heads of functions and their locals, around the statements that emit/statements.hpp writes.
#include "compiler/emit/functions.hpp"

#include <algorithm>

#include "compiler/emit/statements.hpp"
#include "compiler/ir/walk.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;

// A driver's time grows faster than a function's length.
constexpr std::int64_t kLongestHotBody = 5000;

std::string parameter(const Variable* variable, Names& names) {
  return fmt::format(", {}{} {}", names.type(variable->type),
                     variable->storage == Storage::Reference ? "* restrict" : "", names.variable(variable));
}

std::string locals_among(const VariableSet& variables, Names& names) {
  std::string text;
  for (const Variable* variable : in_order(variables)) {
    if (Names::is_kept(variable) || variable->storage == Storage::Reference) continue;
    text += fmt::format("  {} {} = {};\n", names.type(variable->type), names.variable(variable),
                        variable->type->is_scalar() ? "0" : "{0}");
  }
  return text;
}

std::string head_of(const Function& routine, Names& names) {
  std::string text = fmt::format("int {}({}", names.routine(routine), names.common_parameters());
  if (routine.return_to != nullptr) return text + ", int next)";
  if (routine.is_library) text += ", int first_site";
  for (const Variable* reference : routine.references) text += parameter(reference, names);
  for (const Variable* value : routine.values) text += parameter(value, names);
  return text + ")";
}

// Writes the functions of a program's routines, and the trampoline if any needs it. See optimise/trampoline.cpp.
class RoutineWriter {
 public:
  RoutineWriter(const ColdCode& cold, Names& names, Sites& sites) : cold_(cold), names_(names), sites_(sites) {}

  void add(const Function& routine) {
    VariableSet used = used_in(routine.body);
    for (const Variable* value : routine.values) used.erase(value);
    StatementWriter writer(names_, sites_, &routine);
    names_.set_hot(false);
    writer.write_routine();
    const bool jumps = routine.return_to != nullptr;
    const char* attribute = routine.is_wrapper              ? "ALWAYS_INLINE "
                            : cold_.contains(&routine.body) ? "COLD "
                                                            : "NOINLINE ";
    const std::string locals = locals_among(used, names_);
    define(attribute + head_of(routine, names_),
           locals + (jumps ? dispatch(routine, writer.targets()) : "") + writer.text());
  }

  std::string finish() {
    if (!cases_.empty()) {
      define(fmt::format("NOINLINE void trampoline({}, int next)", names_.common_parameters()),
             fmt::format("  while (next != 0) {{\n    switch (next) {{\n{}    }}\n  }}\n", cases_));
    }
    return prototypes_.empty() ? "" : prototypes_ + "\n" + definitions_;
  }

 private:
  void define(const std::string& head, const std::string& body) {
    prototypes_ += head + ";\n";
    definitions_ += fmt::format("{} {{\n{}}}\n\n", head, body);
  }

  // The switch at the start of a routine that is entered by jumps. Also adds the routine to the trampoline.
  std::string dispatch(const Function& routine, const std::vector<int>& targets) {
    std::string text = "dispatch:\n  switch (next) {\n";
    for (const int target : targets) {
      text += fmt::format("    case {}: goto {};\n", target, StatementWriter::label_of(target));
      cases_ += fmt::format("      case {}:\n", target);
    }
    cases_ += fmt::format("        next = {}(p, scalars, arrays, next);\n        break;\n", names_.routine(routine));
    return text + "  }\n";
  }

  const ColdCode& cold_;
  Names& names_;
  Sites& sites_;
  std::string cases_, prototypes_, definitions_;
};

}  // namespace

std::string write_handler(std::string_view head, const Body& body, const std::string& result, Names& names,
                          Sites& sites, const Variable* reference) {
  const std::string last_parameter = reference != nullptr ? parameter(reference, names) : "";
  const std::string locals = locals_among(used_in(body), names);
  StatementWriter writer(names, sites, nullptr);
  names.set_hot(!head.starts_with("COLD") && size_of(body) <= kLongestHotBody);
  writer.write(body);
  return fmt::format("{}({}{}) {{\n{}{}  return {};\n}}\n\n", head, names.common_parameters(), last_parameter, locals,
                     writer.text(), result);
}

std::string write_routines(const Module& module, const ColdCode& cold, Names& names, Sites& sites) {
  // The library's come first, so that all their errors are known before anything of the user's calls them.
  std::vector<Function*> routines = module.routines;
  std::ranges::stable_sort(routines, std::greater(), [](const Function* routine) { return routine->is_library; });
  RoutineWriter writer(cold, names, sites);
  for (const Function* routine : routines) writer.add(*routine);
  return writer.finish();
}

}  // namespace sweepcl::compiler
