// Finds the statements on which a chosen set of statements and variables depends.
#include "compiler/optimise/liveness.hpp"

#include "compiler/ir/walk.hpp"

namespace sweepcl::compiler {

using namespace ir;

Liveness::Liveness(const std::vector<Body*>& bodies, const Test& is_root, const VariableSet& needed,
                   bool with_comments) {
  for (const Body* body : bodies) index(*body, nullptr, is_root);
  for (const Variable* variable : in_order(needed)) need(variable);
  for (size_t next = 0; next < unfollowed_.size();) follow(*unfollowed_[next++], with_comments);
}

void Liveness::index(const Body& body, const Stmt* parent, const Test& is_root) {
  for (const Stmt& statement : body) {
    parents_[&statement] = parent;
    if (statement.place.root != nullptr) writers_[statement.place.root].push_back(&statement);
    if (statement.kind == StmtKind::Exit) exits_[statement.label].push_back(&statement);
    if (is_root(statement)) mark(&statement);
    index(statement.body, &statement, is_root);
    index(statement.otherwise, &statement, is_root);
  }
}

void Liveness::mark(const Stmt* statement) {
  if (statement != nullptr && live_.insert(statement).second) unfollowed_.push_back(statement);
}

void Liveness::need(const Variable* variable) {
  if (!variables_.insert(variable).second) return;
  for (const Stmt* writer : writers_[variable]) mark(writer);
}

void Liveness::follow(const Stmt& statement, bool with_comments) {
  const auto use = [&](const Expr& part) {
    if (part.op == Op::Load) need(part.place.root);
    if (part.op == Op::Intrinsic) calls_.push_back(&part);
  };
  if (statement.kind == StmtKind::Effect && !with_comments) {
    for (const ExprPtr& argument : statement.value->operands) {
      if (!argument->type->is(TypeKind::String)) each_part(argument, use);
    }
  } else {
    each_part(statement, use);
  }

  // An element may be written only where room was made for it.
  if (!statement.place.steps.empty()) need(statement.place.root);
  mark(parents_.at(&statement));
  if (statement.kind != StmtKind::Block) return;
  for (const Stmt* exit : exits_[statement.label]) mark(exit);
}

void Liveness::remove_dead(Body& body) const {
  Body kept;
  for (Stmt& statement : body) {
    if (!is_live(statement)) continue;
    remove_dead(statement.body);
    remove_dead(statement.otherwise);
    if (statement.kind == StmtKind::Effect && !variables_.contains(statement.place.root)) statement.place = {};
    kept.push_back(std::move(statement));
  }
  body = std::move(kept);
}

}  // namespace sweepcl::compiler
