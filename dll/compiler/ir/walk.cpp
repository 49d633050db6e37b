// Ways to look through and rewrite the IR.
#include "compiler/ir/walk.hpp"

#include <algorithm>

#include "compiler/ir/build.hpp"

namespace sweepcl::compiler::ir {
namespace {

void each_index(const Place& place, const std::function<void(const Expr&)>& visit) {
  for (const Step& step : place.steps) each_part(step.index, visit);
}

bool rewrite_indexes(Place& place, const Change& change) {
  bool changed = false;
  for (Step& step : place.steps) {
    const ExprPtr index = rewritten(step.index, change);
    changed = changed || index != step.index;
    step.index = index;
  }
  return changed;
}

}  // namespace

void each_statement(const Body& body, const std::function<void(const Stmt&)>& visit) {
  for (const Stmt& statement : body) {
    visit(statement);
    each_statement(statement.body, visit);
    each_statement(statement.otherwise, visit);
  }
}

void change_each(Body& body, const std::function<void(Stmt&)>& change) {
  for (Stmt& statement : body) {
    change(statement);
    change_each(statement.body, change);
    change_each(statement.otherwise, change);
  }
}

std::int64_t size_of(const Body& body) {
  std::int64_t statements = 0;
  each_statement(body, [&](const Stmt&) { ++statements; });
  return statements;
}

void each_part(const ExprPtr& expr, const std::function<void(const Expr&)>& visit) {
  if (!expr) return;
  visit(*expr);
  each_index(expr->place, visit);
  for (const ExprPtr& operand : expr->operands) each_part(operand, visit);
}

bool any_part(const ExprPtr& expr, const std::function<bool(const Expr&)>& test) {
  bool found = false;
  each_part(expr, [&](const Expr& part) { found = found || test(part); });
  return found;
}

void each_part(const Stmt& statement, const std::function<void(const Expr&)>& visit) {
  each_index(statement.place, visit);
  each_part(statement.value, visit);
  for (const ExprPtr& value : statement.values) each_part(value, visit);
}

ExprPtr rewritten(const ExprPtr& expr, const Change& change) {
  if (!expr) return expr;
  if (Place place = expr->place; rewrite_indexes(place, change)) return change(load(std::move(place)));
  std::vector<ExprPtr> operands;
  operands.reserve(expr->operands.size());
  for (const ExprPtr& operand : expr->operands) operands.push_back(rewritten(operand, change));
  return change(operands == expr->operands ? expr : rebuild(*expr, std::move(operands)));
}

void rewrite_own_expressions(Stmt& statement, const Change& change) {
  rewrite_indexes(statement.place, change);
  statement.value = rewritten(statement.value, change);
  for (ExprPtr& value : statement.values) value = rewritten(value, change);
}

void each_call(const Body& body, const std::function<void(const Expr&)>& visit) {
  const std::function<void(const Expr&)> visit_call = [&](const Expr& part) {
    if (part.op == Op::Intrinsic) visit(part);
  };
  each_statement(body, [&](const Stmt& statement) { each_part(statement, visit_call); });
}

void each_call(Module& module, const std::function<void(const Expr&)>& visit) {
  for (const Body* body : module.bodies()) each_call(*body, visit);
}

bool calls(const Stmt& statement, const IntrinsicTest& test) {
  bool found = statement.callee != nullptr && std::ranges::any_of(statement.callee->summary.intrinsics,
                                                                  [&](const Intrinsic* each) { return test(*each); });
  each_part(statement, [&](const Expr& part) { found = found || (part.op == Op::Intrinsic && test(*part.intrinsic)); });
  return found;
}

bool calls(const Body& body, const IntrinsicTest& test) {
  bool found = false;
  each_statement(body, [&](const Stmt& statement) { found = found || calls(statement, test); });
  return found;
}

bool calls(Module& module, const IntrinsicTest& test) {
  bool found = false;
  each_call(module, [&](const Expr& call) { found = found || test(*call.intrinsic); });
  return found;
}

bool needs(Module& module, Need need) {
  return calls(module, [&](const Intrinsic& intrinsic) { return intrinsic.needs(need); });
}

std::vector<const Function*> called_functions(const std::vector<NamedHandler>& handlers) {
  std::vector<const Function*> functions;
  std::unordered_set<const Function*> seen;
  const auto note_callee = [&](const Stmt& statement) {
    if (statement.callee != nullptr && seen.insert(statement.callee).second) functions.push_back(statement.callee);
  };
  for (const NamedHandler& each : handlers) each_statement(each.handler->body, note_callee);
  for (size_t next = 0; next < functions.size();) each_statement(functions[next++]->body, note_callee);
  return functions;
}

// A function that is not yet a routine has no summary, and may write any of its references.
void each_written_reference(const Stmt& call, const std::function<void(const Variable*)>& visit) {
  const Function& callee = *call.callee;
  for (size_t i = 0; i < call.references.size(); ++i) {
    if (!callee.is_routine || callee.summary.written_references.contains(callee.references[i]))
      visit(call.references[i].root);
  }
}

void each_written(const Stmt& statement, const std::function<void(const Variable*)>& visit) {
  if (statement.place.root != nullptr) visit(statement.place.root);
  if (statement.callee == nullptr) return;
  for (const Variable* global : statement.callee->summary.writes) visit(global);
  each_written_reference(statement, visit);
}

VariableSet written_in(const Body& body) {
  VariableSet written;
  const std::function<void(const Variable*)> add = [&](const Variable* variable) { written.insert(variable); };
  std::unordered_set<const Function*> callees;
  each_statement(body, [&](const Stmt& statement) {
    const bool is_repeated_call = statement.callee != nullptr && !callees.insert(statement.callee).second;
    if (is_repeated_call) return each_written_reference(statement, add);
    each_written(statement, add);
  });
  return written;
}

VariableSet read_in(const Body& body) {
  VariableSet read;
  std::unordered_set<const Function*> callees;
  each_statement(body, [&](const Stmt& statement) {
    each_part(statement, [&](const Expr& part) {
      if (part.op == Op::Load) read.insert(part.place.root);
    });
    for (const Place& reference : statement.references) read.insert(reference.root);
    if (statement.callee != nullptr && callees.insert(statement.callee).second)
      read.insert(statement.callee->summary.reads.begin(), statement.callee->summary.reads.end());
  });
  return read;
}

VariableSet used_in(const Body& body) {
  VariableSet used = read_in(body);
  used.merge(written_in(body));
  return used;
}

std::vector<const Variable*> in_order(const VariableSet& variables) {
  std::vector<const Variable*> ordered(variables.begin(), variables.end());
  std::ranges::sort(ordered, {}, &Variable::id);
  return ordered;
}

bool may_fail(const Stmt& statement) {
  return statement.kind == StmtKind::Fail || (statement.kind == StmtKind::Loop && !statement.ends) ||
         (statement.callee != nullptr && statement.callee->summary.may_fail);
}

std::vector<int> exits_from(const Stmt& statement) {
  std::unordered_set<int> met{statement.kind == StmtKind::Block ? statement.label : 0};
  std::vector<int> labels;
  for (const Body* body : {&statement.body, &statement.otherwise}) {
    each_statement(*body, [&](const Stmt& inner) {
      if (met.insert(inner.label).second && inner.kind == StmtKind::Exit) labels.push_back(inner.label);
    });
  }
  return labels;
}

bool discards(const Stmt& statement) { return statement.kind == StmtKind::Reserve && statement.values.size() == 3; }

bool never_completes(const Stmt& statement) {
  if (statement.kind == StmtKind::If) return never_completes(statement.body) && never_completes(statement.otherwise);
  return statement.kind == StmtKind::Exit || statement.kind == StmtKind::Fail || statement.kind == StmtKind::Wake ||
         statement.kind == StmtKind::Loop;
}

bool never_completes(const Body& body) { return !body.empty() && never_completes(body.back()); }

}  // namespace sweepcl::compiler::ir
