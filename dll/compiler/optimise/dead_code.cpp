// Dead-code elimination: removes whatever cannot affect a result.
//
// What stays is the backward slice (see optimise/slice.hpp) from orders, run-time errors and the handlers' results.
// Here the first line goes, with all the work on strings that it would need:
//
//   Comment("Spread: " + DoubleToString(ask - bid));
//   if (ask < level) trade.Buy(1);
#include <algorithm>

#include "compiler/ir/build.hpp"
#include "compiler/ir/call_graph.hpp"
#include "compiler/ir/walk.hpp"
#include "compiler/optimise/data_flow.hpp"
#include "compiler/optimise/effects.hpp"
#include "compiler/optimise/liveness.hpp"
#include "compiler/optimise/missing.hpp"
#include "compiler/optimise/slice.hpp"
#include "compiler/optimise/transformations.hpp"
#include "support/text.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;

// Each round of inlining, simplifying and removing can open the way for another, but little is gained after this many.
constexpr int kMostInliningRounds = 5, kLaterRounds = 2;

void simplify_and_slice(Module& module) {
  simplify_all(module);
  summarise(module);
  BackwardSlice(module, is_observable).remove_rest(module);
}

void simplify_and_remove(Module& module) {
  for (Body* body : module.bodies()) thread_jumps(*body);
  simplify_and_slice(module);
  if (split_arrays(module)) simplify_and_slice(module);
}

// Routines are inlined only once their dead code is gone, so that their sizes are true.
void inline_in_rounds(Module& module, std::int64_t budget) {
  for (int round = 0; round < kMostInliningRounds && inline_calls(module, budget); ++round) simplify_and_remove(module);
}

bool is_made_or_missing(const Expr& expr) {
  return is_missing(expr) || (expr.op == Op::Intrinsic && expr.intrinsic->kind == Intrinsic::Kind::Text);
}

// Finds the first order whose comment is built at run time. With `blanks`, no order keeps such a comment.
void find_built_comments(Body& body, const VariableSet& built, bool blanks, std::optional<Location>& first) {
  for (Stmt& statement : body) {
    if (is_order(statement)) {
      std::vector<ExprPtr> arguments = statement.value->operands;
      for (ExprPtr& argument : arguments) {
        bool is_built = false;
        each_part(argument, [&](const Expr& part) {
          is_built = is_built || is_made_or_missing(part) || built.contains(part.place.root);
        });
        if (!is_built || !argument->type->is(TypeKind::String)) continue;
        first = first.value_or(statement.where);
        if (blanks) argument = zero(argument->type);
      }
      statement.value = rebuild(*statement.value, std::move(arguments));
    }
    find_built_comments(statement.body, built, blanks, first);
    find_built_comments(statement.otherwise, built, blanks, first);
  }
}

// An order's comment matters only to the list of deals, unless the EA reads it back.
std::vector<std::string> drop_built_comments(Module& module) {
  const BackwardSlice uncommented(module, is_observable_without_log, false);
  const bool is_read =
      std::ranges::any_of(uncommented.calls(), [](const Expr* call) { return call->intrinsic->needs(Need::Comments); });
  const VariableSet built = DataFlow(module, is_made_or_missing, any_statement).computed();
  std::optional<Location> first;
  for (Body* body : module.bodies()) find_built_comments(*body, built, !is_read, first);
  if (!first) return {};
  return {file_and_line(*first) + ": an order comment is built at run time, so the list of deals leaves it out"};
}

// Every mistake that a handler reaches has been refused by now, so these are only worth a warning.
std::string mistake_warning(const std::vector<Error>& mistakes) {
  std::string_view first = mistakes.front().what();
  return fmt::format("{} (ignored, since the EA never runs this code)", take_line(first));
}

}  // namespace

void eliminate_dead_stores(Module& module) {
  for (const auto& [name, handler] : module.handlers()) remove_dead_stores(handler->body, handler->result);
  for (Function* routine : module.routines) remove_dead_stores(routine->body, nullptr);
  simplify_and_remove(module);
}

std::vector<std::string> eliminate_dead_code(Module& module, std::int64_t inline_budget) {
  simplify_and_remove(module);
  inline_in_rounds(module, inline_budget);
  simplify_all(module);
  summarise(module);
  std::vector<std::string> warnings = drop_built_comments(module);
  std::ranges::move(resolve_missing(module), std::back_inserter(warnings));
  if (!module.mistakes.empty()) warnings.push_back(mistake_warning(module.mistakes));
  for (int round = 0; round < kLaterRounds; ++round) {
    simplify_and_remove(module);
    inline_in_rounds(module, inline_budget);
  }
  return warnings;
}

}  // namespace sweepcl::compiler
