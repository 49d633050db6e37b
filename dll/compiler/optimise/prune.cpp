// Removes what cannot affect a result, and refuses the unsupported features that remain.
#include <algorithm>

#include "compiler/ir/build.hpp"
#include "compiler/ir/walk.hpp"
#include "compiler/optimise/liveness.hpp"
#include "compiler/optimise/passes.hpp"
#include "support/text.hpp"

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

VariableSet results_of(const Module& module) { return {module.start.result, module.finish.result}; }

void remove_dead_code(Module& module, const Liveness::Test& is_root) {
  const Liveness liveness(module.bodies(), is_root, results_of(module));
  for (Body* body : module.bodies()) liveness.remove_dead(*body);
}

bool is_made_or_missing(const Expr& expr) {
  return is_missing(expr) || (expr.op == Op::Intrinsic && expr.intrinsic->kind == Intrinsic::Kind::Text);
}

// The variables whose values are computed from such expressions.
VariableSet computed_from(Module& module, bool (*is_source)(const Expr&)) {
  VariableSet variables;
  for (size_t before = SIZE_MAX; before != variables.size();) {
    before = variables.size();
    for (const Body* body : module.bodies()) {
      each_statement(*body, [&](const Stmt& statement) {
        if (statement.place.root == nullptr) return;
        const auto note = [&](const Expr& part) {
          if (is_source(part) || variables.contains(part.place.root)) variables.insert(statement.place.root);
        };
        if (!has_effect(statement)) return each_part(statement, note);
        for (const ExprPtr& argument : statement.value->operands) {
          if (!argument->type->is(TypeKind::String)) each_part(argument, note);  // a comment changes no result
        }
      });
    }
  }
  return variables;
}

// Collects the failures and loops whose running is decided by something missing. They are in code that only
// logs or draws, or else the program has been refused, so they go with it.
class Undecidable {
 public:
  explicit Undecidable(Module& module) : variables_(computed_from(module, is_missing)) {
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

// Finds the first order whose comment is built at run time. With `blanks`, no order keeps such a comment.
void find_built_comments(Body& body, const VariableSet& built, bool blanks, std::optional<Location>& first) {
  for (Stmt& statement : body) {
    if (has_effect(statement)) {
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
std::vector<std::string> settle_comments(Module& module) {
  const Liveness uncommented(module.bodies(), is_observable, results_of(module), false);
  const bool is_read = std::ranges::any_of(
      uncommented.calls(), [](const Expr* call) { return call->intrinsic->name.ends_with("_comment"); });
  const VariableSet built = computed_from(module, is_made_or_missing);
  std::optional<Location> first;
  for (Body* body : module.bodies()) find_built_comments(*body, built, !is_read, first);
  if (!first) return {};
  return {file_and_line(*first) + ": an order comment is built at run time, so the list of deals leaves it out"};
}

// All at once, so that the user can weigh the work.
void refuse_obstacles(Module& module) {
  constexpr size_t kMostListed = 20;
  const Liveness liveness(module.bodies(), is_observable, results_of(module));
  for (const Expr* call : liveness.calls()) {
    if (!is_missing(*call)) continue;
    module.obstacles.push_back(unsupported(call->where, call->intrinsic->missing_feature,
                                           "this value may be logged or drawn, but here the EA acts on it"));
  }
  std::vector<std::string> messages;
  for (const Error& obstacle : module.obstacles) {
    if (messages.size() < kMostListed && std::ranges::count(messages, obstacle.what()) == 0)
      messages.emplace_back(obstacle.what());
  }
  if (!messages.empty()) throw Error(ErrorKind::Unsupported, "{}", joined(messages, "\n"));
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
      warnings = settle_comments(module);
      refuse_obstacles(module);
    } else if (round > 1) {
      remove_dead_code(module, is_observable);
    }
  }
  return warnings;
}

}  // namespace sweepcl::compiler
