// Runs the stages that follow the preprocessor, in order.
#include "compiler/stages.hpp"

#include <stdexcept>

#include "compiler/check/checker.hpp"
#include "compiler/emit/emitter.hpp"
#include "compiler/indicator/transformations.hpp"
#include "compiler/interval/interval_test.hpp"
#include "compiler/ir/print.hpp"
#include "compiler/ir/verify.hpp"
#include "compiler/leeway/leeway.hpp"
#include "compiler/optimise/transformations.hpp"
#include "compiler/parse/parser.hpp"
#include "compiler/scout/scout.hpp"

namespace sweepcl::compiler {
namespace {

// In the order of kStageNames.
enum class Stage {
  Checked,
  Cloned,
  Simplified,
  Localised,
  Memoised,
  Hoisted,
  Placed,
  IntervalTest,
  Scout,
  Scan,
  Watched
};
static_assert(static_cast<size_t>(Stage::Watched) + 1 == kStageNames.size());

InputKind input_kind(const ir::Type& type) {
  switch (type.kind) {
    case ir::TypeKind::Bool: return InputKind::Bool;
    case ir::TypeKind::Enum: return InputKind::Enum;
    case ir::TypeKind::Datetime: return InputKind::Datetime;
    case ir::TypeKind::Color: return InputKind::Color;
    case ir::TypeKind::String: return InputKind::String;
    default: return type.is_real() ? InputKind::Real : InputKind::Integer;
  }
}

ProgramInput describe(const ir::Input& input, const std::optional<Scout>& scout) {
  const ir::Type& type = *input.variable->type;
  const std::uint64_t highest = UINT64_MAX >> (64 - 8 * type.size() + (type.is_unsigned() ? 0 : 1));
  return {.name = input.variable->name,
          .type_name = type.name,
          .kind = input_kind(type),
          .initial = input.initial->bits,
          .lowest = type.is_unsigned() ? 0 : -static_cast<std::int64_t>(highest) - 1,
          .highest = highest,
          .members = type.members,
          .steers_scout = scout && scout->inputs.contains(input.variable)};
}

// Shows each stage's result to SourceOptions::dump_ir, if that is set, and verifies it.
class Dumper {
 public:
  Dumper(ir::Module& module, const SourceOptions& options) : module_(module), options_(options) {}

  void handlers(Stage stage, ir::Form form) const {
    if (options_.dump_ir) dump(stage, form, module_.handlers());
  }

  void interval_tests(IntervalTests& tests) const {
    if (options_.dump_ir)
      dump(Stage::IntervalTest, ir::Form::Simplified, {{"interval_test", &tests.tick}, {"timer_test", &tests.timer}});
  }

  void scout(const std::optional<Scout>& derived) const {
    if (!options_.dump_ir) return;
    Scout scout = derived.value_or(Scout{});
    ir::Handler guard{scout.scan.guard}, scan{scout.scan.body};
    dump(Stage::Scout, ir::Form::Scout, {{"scout", &scout.slice}});
    dump(Stage::Scan, ir::Form::Scout, {{"scan_guard", &guard}, {"scan", &scan}});
    dump(Stage::Watched, ir::Form::Simplified, {{"tick", &module_.tick}});
  }

 private:
  // Verifying comes first, since the printer trusts the IR to be well formed.
  void dump(Stage stage, ir::Form form, const std::vector<ir::NamedHandler>& handlers) const {
    const std::string_view name = kStageNames.at(static_cast<size_t>(stage));
    try {
      ir::verify(handlers, form);
    } catch (const std::logic_error& error) {
      throw std::logic_error(fmt::format("the IR is broken after the stage '{}': {}", name, error.what()));
    }
    options_.dump_ir(name, ir::print(module_, handlers));
  }

  ir::Module& module_;
  const SourceOptions& options_;
};

}  // namespace

Program translate(TranslationUnit& unit, layout::Model model, ir::StringPool strings) {
  const std::vector<ast::Declaration> syntax = Parser(std::move(unit.tokens)).parse_program();
  ir::Module module;
  module.strings = std::move(strings);
  const Dumper dump(module, unit.options());

  Checker(module, unit.options()).check(syntax, unit.main_file());
  if (model == layout::MODEL_MATH) module.tick = module.timer = module.transaction = module.trade = {};
  if (unit.is_indicator) instrument_buffers(module);
  dump.handlers(Stage::Checked, ir::Form::Checked);

  clone_functions(module);
  dump.handlers(Stage::Cloned, ir::Form::Cloned);

  Program program;
  program.warnings = eliminate_dead_code(module, unit.options().inline_budget);
  if (unit.is_indicator || unit.uses_custom) find_custom_uses(module, unit, program);
  dump.handlers(Stage::Simplified, ir::Form::Simplified);

  localise_globals(module);
  const bool has_shortcuts = model != layout::MODEL_MATH && !unit.is_indicator;
  if (has_shortcuts) make_copies_lazy(module);
  eliminate_dead_stores(module);
  dump.handlers(Stage::Localised, ir::Form::Simplified);
  if (has_shortcuts) make_memos(module);
  dump.handlers(Stage::Memoised, ir::Form::Simplified);
  hoist_lookups(module);
  dump.handlers(Stage::Hoisted, ir::Form::Simplified);
  place_arrays(module);
  add_trampoline(module);
  dump.handlers(Stage::Placed, ir::Form::Simplified);

  // The interval tests come first, since deriving the scout adds statements to OnTick.
  IntervalTests tests = has_shortcuts ? derive_interval_tests(module) : IntervalTests{};
  dump.interval_tests(tests);
  std::optional<Scout> scout = has_shortcuts ? derive_scout(module) : std::nullopt;
  dump.scout(scout);

  program.tracks_leeway = has_shortcuts;
  if (has_shortcuts) track_leeway(module, scout, tests);
  emit_opencl(module, scout, tests, program);
  for (const ir::Input& input : module.inputs) program.inputs.push_back(describe(input, scout));
  program.strings = module.strings;
  program.has_on_tester = module.has_on_tester;
  return program;
}

}  // namespace sweepcl::compiler
