// Propagates constants and copies along a flat body, and tidies its control flow.
#include <algorithm>
#include <unordered_map>

#include "compiler/ir/build.hpp"
#include "compiler/ir/walk.hpp"
#include "compiler/optimise/passes.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;

class Simplifier {
 public:
  void run(Body& body) {
    Body out;
    add(std::move(body), out);
    body = std::move(out);
  }

 private:
  // A variable's value: a constant, a reading of the market, or another variable as of its `version`.
  struct Known {
    ExprPtr value;
    int version;
  };

  static bool is_variable(const Expr& expr) { return expr.op == Op::Load && expr.place.steps.empty(); }

  static bool is_worth_copying(const Expr& expr) {
    const bool is_reading =
        expr.op == Op::Intrinsic && expr.intrinsic->kind == Intrinsic::Kind::Market && expr.operands.empty();
    return expr.is_constant() || is_variable(expr) || (is_reading && !expr.type->is_real());
  }

  ExprPtr substitute(const ExprPtr& expr) {
    const auto found = is_variable(*expr) ? known_.find(expr->place.root) : known_.end();
    if (found == known_.end()) return expr;
    const auto& [value, version] = found->second;
    return is_variable(*value) && versions_[value->place.root] != version ? expr : value;
  }

  void forget(const Variable* variable) {
    known_.erase(variable);
    ++versions_[variable];
  }

  void forget_writes(const Body& body) {
    each_statement(body, [&](const Stmt& statement) {
      if (statement.place.root != nullptr) forget(statement.place.root);
    });
  }

  // A body that control may skip or leave early: nothing that it sets is known afterwards.
  void run_uncertain(Body& body) {
    run(body);
    forget_writes(body);
  }

  void add(Body body, Body& out) {
    for (Stmt& statement : body) {
      if (never_completes(out)) return;
      rewrite_own_expressions(statement, [&](const ExprPtr& expr) { return substitute(expr); });
      if (statement.kind == StmtKind::If) {
        add_branch(std::move(statement), out);
      } else if (statement.kind == StmtKind::Block) {
        add_block(std::move(statement), out);
      } else {
        if (statement.kind == StmtKind::Loop) {
          forget_writes(statement.body);
          run_uncertain(statement.body);
        }
        note(statement);
        out.push_back(std::move(statement));
      }
    }
  }

  void note(const Stmt& statement) {
    if (statement.kind == StmtKind::Exit) ++exits_[statement.label];
    if (statement.place.root == nullptr) return;
    const ExprPtr& value = statement.value;
    const bool is_known =
        statement.kind == StmtKind::Assign && statement.place.steps.empty() && is_worth_copying(*value);
    const int version = is_known && is_variable(*value) ? versions_[value->place.root] : 0;
    forget(statement.place.root);
    if (is_known) known_[statement.place.root] = {value, version};
  }

  void add_branch(Stmt statement, Body& out) {
    if (statement.value->is_constant())
      return add(std::move(statement.value->bits != 0 ? statement.body : statement.otherwise), out);
    run_uncertain(statement.body);
    run_uncertain(statement.otherwise);
    if (statement.body.empty() && statement.otherwise.empty()) return;
    if (statement.body.empty()) statement = branch(unary(Op::Not, statement.value), std::move(statement.otherwise));
    out.push_back(std::move(statement));
  }

  // An exit that is the last thing its block would do anyway.
  void drop_final_exits(Body& body, int label) {
    if (body.empty()) return;
    Stmt& last = body.back();
    if (last.kind == StmtKind::Exit && last.label == label) {
      body.pop_back();
      --exits_[label];
      drop_final_exits(body, label);
    } else if (last.kind == StmtKind::If || last.kind == StmtKind::Block) {
      drop_final_exits(last.body, label);
      drop_final_exits(last.otherwise, label);
    }
  }

  void add_block(Stmt statement, Body& out) {
    run(statement.body);
    const int exits = exits_[statement.label];
    const bool only_falls_out =
        exits == 1 && statement.body.back().kind == StmtKind::Exit && statement.body.back().label == statement.label;
    if (exits > 0 && !only_falls_out) forget_writes(statement.body);
    drop_final_exits(statement.body, statement.label);
    if (exits_[statement.label] == 0) return append(out, std::move(statement.body));
    out.push_back(std::move(statement));
  }

  std::unordered_map<const Variable*, Known> known_;
  std::unordered_map<const Variable*, int> versions_;
  std::unordered_map<int, int> exits_;
};

}  // namespace

void simplify(Body& body) { Simplifier().run(body); }

}  // namespace sweepcl::compiler
