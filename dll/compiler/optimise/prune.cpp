// Removes what cannot affect a result, and refuses the unsupported features that remain.
#include <algorithm>

#include "compiler/ir/build.hpp"
#include "compiler/ir/walk.hpp"
#include "compiler/optimise/liveness.hpp"
#include "compiler/optimise/passes.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;

// Each round of simplifying and pruning can open the way for another, but little is gained after this many.
constexpr int kRounds = 4;

bool has_effect(const Stmt& statement) { return statement.kind == StmtKind::Effect; }

// A run-time error ends a pass in MetaTrader even in code that only logs, and so does an endless loop.
bool is_observable(const Stmt& statement) {
  return has_effect(statement) || statement.kind == StmtKind::Fail ||
         (statement.kind == StmtKind::Loop && !statement.ends);
}

bool is_missing(const Expr& expr) {
  return expr.op == Op::Intrinsic && expr.intrinsic->kind == Intrinsic::Kind::Missing;
}

const Expr* first_missing(const Liveness& liveness) {
  const auto found = std::ranges::find_if(liveness.calls(), [](const Expr* call) { return is_missing(*call); });
  return found == liveness.calls().end() ? nullptr : *found;
}

VariableSet results_of(const Module& module) { return {module.start.result, module.finish.result}; }

void remove_dead_code(Module& module, const Liveness::Test& is_root) {
  const Liveness liveness(module.bodies(), is_root, results_of(module));
  for (Body* body : module.bodies()) liveness.remove_dead(*body);
}

// The variables whose values depend on something missing, such as the number of objects on a chart.
VariableSet unknowable_variables(Module& module) {
  VariableSet unknowable;
  for (size_t before = SIZE_MAX; before != unknowable.size();) {
    before = unknowable.size();
    for (const Body* body : module.bodies()) {
      each_statement(*body, [&](const Stmt& statement) {
        each_part(statement, [&](const Expr& part) {
          if (statement.place.root != nullptr && (is_missing(part) || unknowable.contains(part.place.root)))
            unknowable.insert(statement.place.root);
        });
      });
    }
  }
  return unknowable;
}

// Collects the failures and loops whose running is decided by something missing. They are in code that only
// logs or draws, or else the program has been refused, so they go with it.
class Undecidable {
 public:
  explicit Undecidable(Module& module) : variables_(unknowable_variables(module)) {
    for (const Body* body : module.bodies()) scan(*body, false);
  }

  [[nodiscard]] bool contains(const Stmt& statement) const { return statements_.contains(&statement); }

 private:
  void scan(const Body& body, bool undecided) {
    for (const Stmt& statement : body) {
      bool inside = undecided;
      each_part(statement,
                [&](const Expr& part) { inside = inside || is_missing(part) || variables_.contains(part.place.root); });
      if (statement.kind == StmtKind::Exit && inside) labels_.insert(statement.label);
      scan(statement.body, inside);
      scan(statement.otherwise, inside);
      if (inside) statements_.insert(&statement);
      if (statement.kind == StmtKind::Block && labels_.contains(statement.label)) {
        each_statement(statement.body, [&](const Stmt& inner) { statements_.insert(&inner); });
      }
    }
  }

  VariableSet variables_;
  std::unordered_set<int> labels_;
  std::unordered_set<const Stmt*> statements_;
};

void blank_computed_comments(Body& body) {
  for (Stmt& statement : body) {
    if (has_effect(statement)) {
      std::vector<ExprPtr> arguments = statement.value->operands;
      for (ExprPtr& argument : arguments) {
        if (argument->type->is(TypeKind::String) && !argument->is_constant()) argument = zero(argument->type);
      }
      statement.value = rebuild(*statement.value, std::move(arguments));
    }
    blank_computed_comments(statement.body);
    blank_computed_comments(statement.otherwise);
  }
}

// An order's comment matters only to the list of deals, unless the EA reads it back.
std::vector<std::string> settle_missing(Module& module) {
  const Liveness strict(module.bodies(), is_observable, results_of(module), false);
  const Liveness full(module.bodies(), is_observable, results_of(module));
  const bool reads_comments =
      std::ranges::any_of(strict.calls(), [](const Expr* call) { return call->intrinsic->name.ends_with("_comment"); });
  if (const Expr* needed = first_missing(reads_comments ? full : strict)) {
    throw unsupported(needed->where, needed->intrinsic->missing_feature,
                      "this value may be logged or drawn, but here the EA acts on it");
  }
  const Expr* comment = first_missing(full);
  if (comment == nullptr) return {};
  std::string warning = file_and_line(comment->where) +
                        ": an order comment is built at run time, so only literal comments appear in the list of deals";
  for (Body* body : module.bodies()) blank_computed_comments(*body);
  return {std::move(warning)};
}

}  // namespace

std::vector<std::string> prune(Module& module) {
  std::vector<std::string> warnings;
  for (int round = 0; round < kRounds; ++round) {
    for (Body* body : module.bodies()) simplify(*body, Unrolling::On);
    if (round == 1) {
      const Undecidable undecidable(module);
      remove_dead_code(module, [&](const Stmt& statement) {
        return has_effect(statement) || (is_observable(statement) && !undecidable.contains(statement));
      });
      warnings = settle_missing(module);
    } else if (round > 1) {
      remove_dead_code(module, is_observable);
    }
  }
  return warnings;
}

}  // namespace sweepcl::compiler
