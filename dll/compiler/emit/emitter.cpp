// Assembles an EA's OpenCL program. kernels/pass/switches.cl and kernels/expert/expert.cl list what it must define.
#include "compiler/emit/emitter.hpp"

#include <algorithm>

#include "compiler/emit/decisions.hpp"
#include "compiler/emit/functions.hpp"
#include "compiler/emit/memos.hpp"
#include "compiler/emit/scout.hpp"
#include "compiler/emit/texts.hpp"
#include "compiler/ir/walk.hpp"
#include "compiler/optimise/effects.hpp"
#include "indicators/step_source.hpp"
#include "support/embedded.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;
using Variables = std::vector<const Variable*>;

// Past this many places that send orders, inlining them all makes the driver's build slow.
constexpr int kMostInlinedOrders = 8;

// Past this many statements, inlining the rest of the kernels' functions makes it slow too.
constexpr int kMostInlinedStatements = 700;

// A lean build has less else to do, and goes on beside the full one. Up to this size it inlines everything.
constexpr int kMostInlinedStatementsIfLean = 2500;

struct Record {
  std::string definition;
  size_t size;
};

// A structure of the variables. The widest come first, after a word that sets the alignment, so that it has no gaps.
// Its end is filled too: NVIDIA's driver keeps the whole Pass out of registers if a record has any padding.
Record record_of(std::string_view name, Variables variables, Names& names) {
  std::ranges::stable_sort(variables, std::greater(),
                           [](const Variable* variable) { return variable->type->alignment(); });
  const bool is_aligned = !variables.empty() && variables[0]->type->alignment() == 8;
  std::string members = is_aligned ? "" : "  long unused;\n";
  std::int64_t size = is_aligned ? 0 : 8;
  for (const Variable* variable : variables) {
    members += fmt::format("  {} {};\n", names.type(variable->type), names.variable(variable));
    size += variable->type->size();
  }
  for (; size % 8 != 0; ++size) members += fmt::format("  char unused_{};\n", size % 8);
  return {fmt::format("typedef struct {{\n{}}} {};\n\n", members, name), static_cast<size_t>(size)};
}

std::string input_reader(const Module& module, const VariableSet& used, Names& names) {
  std::string text = "INLINE void read_inputs(Scalars* scalars, Inputs inputs) {\n";
  for (size_t i = 0; i < module.inputs.size(); ++i) {
    const Variable* variable = module.inputs[i].variable;
    if (!used.contains(variable)) continue;
    text += fmt::format("  {} = ({}){}_input(inputs, {});\n", names.access(variable), names.type(variable->type),
                        variable->type->is_real() ? "real" : "whole", i);
  }
  return text + "}\n\n";
}

// Writes the function that saves a pass's scalars between launches. One that only OnInit sets is never stored again, so
// a launch loads it only if it needs it. Strings are always stored, since tidying their store renumbers them.
std::string change_storer(Module& module, const Variables& scalars, VariableSet changed, Names& names) {
  const std::vector<NamedHandler> later = module.later_handlers();
  for (const auto& [event, handler] : later) changed.merge(written_in(handler->body));
  for (const Function* routine : called_functions(later)) changed.merge(written_in(routine->body));
  std::string text = "INLINE void store_changed(__global Scalars* other_scalars, const Scalars* scalars) {\n";
  for (const Variable* variable : scalars) {
    if (changed.contains(variable) || variable->type->holds_strings())
      text += fmt::format("  {} = {};\n", names.access(variable, "other_"), names.access(variable));
  }
  return text + "}\n\n";
}

int count_statements(Module& module, const std::function<bool(const Stmt&)>& counts) {
  int count = 0;
  for (const Body* body : module.bodies())
    each_statement(*body, [&](const Stmt& statement) { count += counts(statement) ? 1 : 0; });
  return count;
}

IndicatorKinds indicators_of(Module& module) {
  IndicatorKinds kinds = 0;
  each_call(module, [&](const Expr& call) {
    if (!call.has_role(Role::BuiltInIndicator) && !call.has_role(Role::IndicatorStep)) return;
    const Expr& kind = *call.role_operand();
    kinds |= kind.is_constant() ? kind_bit(static_cast<int>(kind.bits)) : kAllIndicatorKinds;
  });
  return kinds;
}

bool creates_indicators_after_start(Module& module) {
  const auto creates = [](const Intrinsic& intrinsic) {
    return intrinsic.role == Role::BuiltInIndicator || intrinsic.role == Role::CustomIndicator;
  };
  return std::ranges::any_of(module.later_handlers(),
                             [&](const NamedHandler& each) { return calls(each.handler->body, creates); });
}

// CopyBuffer is known to stay clear of the forming bar only if it starts from a constant position of 1 or more.
bool reads_forming_values(Module& module) {
  bool reads = false;
  each_call(module, [&](const Expr& call) {
    const bool may_start_at_zero =
        call.has_role(Role::CopyStart) && (!call.role_operand()->is_constant() || call.role_operand()->bits < 1);
    reads = reads || may_start_at_zero || call.intrinsic->needs(Need::FormingValues);
  });
  return reads;
}

Needs needs_of(Module& module, bool has_scout) {
  const bool texts = needs(module, Need::Texts);
  return {.scout = has_scout,
          .heap = texts || count_statements(
                               module, [](const Stmt& statement) { return statement.kind == StmtKind::Reserve; }) > 0,
          .texts = texts,
          .orders = needs(module, Need::PendingOrders),
          .deals = needs(module, Need::Deals),
          .past_orders = needs(module, Need::PastOrders),
          .trade_events = !module.transaction.body.empty() || !module.trade.body.empty(),
          .log = calls(module, &Intrinsic::logs),
          .sharpe = needs(module, Need::Sharpe),
          .relative_drawdown = needs(module, Need::RelativeDrawdown),
          .equity_details = needs(module, Need::EquityDetails),
          .forming_values = reads_forming_values(module),
          .late_indicators = creates_indicators_after_start(module),
          .indicators = indicators_of(module)};
}

std::string definitions_of(std::initializer_list<std::pair<const char*, bool>> switches) {
  std::string text;
  for (const auto& [name, value] : switches) text += fmt::format("#define {} {:d}\n", name, value);
  return text;
}

std::string constants_of(Module& module, const Program& program) {
  const int orders = count_statements(
      module, [](const Stmt& statement) { return is_order(statement) && !statement.value->intrinsic->is_cheap; });
  const Needs& needs = program.needs;
  const std::string text =
      fmt::format("#define VARIABLES_SIZE {}\n#define CARRIED_SIZE {}\n", program.variables_size, program.carried_size);
  return text + definitions_of({{"HAS_MANY_ORDERS", orders > kMostInlinedOrders},
                                {"HAS_SCOUT", needs.scout},
                                {"HAS_MEMOS", needs.memos},
                                {"TRACKS_LEEWAY", program.tracks_leeway},
                                {"HAS_TEXTS", needs.texts},
                                {"HAS_LOG", needs.log},
                                {"HAS_ORDERS", needs.orders},
                                {"HAS_TRANSFERS", ir::needs(module, Need::Transfers)},
                                {"READS_DEALS", needs.deals},
                                {"READS_PAST_ORDERS", needs.past_orders},
                                {"READS_POSITION_TIMES", ir::needs(module, Need::PositionTimes)},
                                {"HAS_TRANSACTIONS", !module.transaction.body.empty()},
                                {"HAS_ON_TRADE", !module.trade.body.empty()},
                                {"HAS_TIMER", !module.timer.body.empty()},
                                {"SLEEPS", calls(module, &Intrinsic::sleeps)},
                                {"MANY_FRAMES", ir::needs(module, Need::Frames)}});
}

}  // namespace

void emit_opencl(Module& module, const std::optional<Scout>& scout, const IntervalTests& tests, Program& program) {
  const Scout scouted = scout.value_or(Scout{});
  VariableSet used(scouted.uniform.begin(), scouted.uniform.end());
  for (const Body* body : module.bodies()) used.merge(used_in(*body));
  for (const Function* routine : module.routines) {
    if (routine->first_site != nullptr) used.insert(routine->first_site);
  }
  VariableSet changed = written_in(tests.tick.body);
  changed.merge(written_in(tests.timer.body));
  used.merge(written_in(scouted.interval_test.body));
  used.insert(changed.begin(), changed.end());

  Variables kept = in_order(used);
  std::erase_if(kept, std::not_fn(Names::is_kept));
  Variables kept_scalars;
  Variables kept_arrays;
  std::ranges::partition_copy(kept, std::back_inserter(kept_arrays), std::back_inserter(kept_scalars),
                              Names::is_in_arrays);
  Names names;
  const int statements = count_statements(module, [](const Stmt&) { return true; });
  const bool is_large = statements > kMostInlinedStatements || !module.routines.empty();
  const bool is_huge = statements > kMostInlinedStatementsIfLean || !module.routines.empty();
  if (is_large) names.call_out_of_line();
  const Record scalars = record_of("Scalars", kept_scalars, names);
  const Record arrays = record_of("Arrays", kept_arrays, names);
  const Record carried = record_of("Carried", scouted.carried, names);
  program.variables_size = scalars.size + arrays.size;
  program.carried_size = carried.size;
  program.needs = needs_of(module, scout.has_value());
  program.needs.interval_test = !tests.tick.body.empty();
  program.needs.scout_test = !scouted.interval_test.body.empty();
  program.needs.memos = !module.memos.empty() ||
                        (program.needs.forming_values && (program.needs.interval_test || program.needs.scout_test));

  // In the order of layout::FixedSite.
  program.sites = {{"the account's history", "more than {} deals or orders would have to be kept for the EA to read"},
                   {"the trade events", "more than {} follow one another with no new tick"},
                   {"the EA's strings", ""}};
  Sites sites(program.sites);

  std::string code = scalars.definition + arrays.definition + carried.definition;
  code += input_reader(module, used, names);
  changed.insert(scouted.carried.begin(), scouted.carried.end());
  code += change_storer(module, kept_scalars, std::move(changed), names);
  const bool texts = program.needs.texts;
  if (texts) code += write_text_tidier(module, kept, names);
  const ColdCode cold = is_large ? find_cold_code(module) : ColdCode{};
  code += write_decisions(module);
  code += write_memos(module, names, sites);
  code += write_routines(module, cold, names, sites);
  const auto add_handler = [&](std::string_view event, const Handler& handler) {
    const std::string name = fmt::format("expert_{}", event);
    const char* type = &handler == &module.finish ? "double" : "long";
    const char* attribute = cold.contains(&handler.body) ? "COLD" : "INLINE";
    code += write_handler(fmt::format("{} {} {}{}", attribute, type, name, texts ? "_body" : ""), handler.body,
                          used.contains(handler.result) ? names.variable(handler.result) : "0", names, sites);
    if (texts) code += write_text_handler(type, name, &handler == &module.start);
  };
  std::vector<NamedHandler> handlers = module.handlers();
  handlers.resize(handlers.size() - module.memos.size());
  for (const auto& [event, handler] : handlers) add_handler(event, *handler);
  code += "#if SKIPS_INTERVALS\n";
  add_handler("interval_test", tests.tick);
  code += "#endif\n\n#if SKIPS_TIMERS\n";
  add_handler("timer_test", tests.timer);
  code += "#endif\n\n";
  code += write_scout(scouted, names, sites);

  if (is_large)
    code = "#if IS_LARGE\n#undef INLINE\n#define INLINE NOINLINE\n#endif\n" + code +
           "#undef INLINE\n#define INLINE USUAL_INLINE\n";

  program.polling_lines = scouted.polling_lines;
  program.idle_calls.assign(module.idle_calls.begin(), module.idle_calls.end());
  const std::string switches =
      constants_of(module, program) + definitions_of({{"HAS_MANY_STATEMENTS", is_large},
                                                      {"IS_HUGE", is_huge},
                                                      {"HAS_INTERVAL_TEST", program.needs.interval_test},
                                                      {"HAS_SCOUT_TEST", program.needs.scout_test},
                                                      {"HAS_TIMER_TEST", !tests.timer.body.empty()}});
  program.source = kernel_program("sweep/program.cl", {{"switches.h", switches},
                                                       {"indicator_steps.cl", step_source(program.needs.indicators)},
                                                       {"expert.cl", names.definitions() + "\n" + code}});
}

}  // namespace sweepcl::compiler
