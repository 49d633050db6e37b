// Walks the code once, with a flag for each variable.
#include "compiler/optimise/definite_assignment.hpp"

#include <unordered_map>
#include <valarray>

#include "compiler/ir/walk.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;

class AssignmentWalk {
 public:
  explicit AssignmentWalk(const VariableSet& followed) {
    for (const Variable* variable : followed) numbers_.emplace(variable, numbers_.size());
  }

  Assignments run(std::span<const Stmt> statements) {
    Flags set(false, numbers_.size());
    follow(statements, set);
    for (const auto& [label, at_exit] : at_exits_) set &= at_exit;
    for (const auto& [variable, number] : numbers_) {
      if (set[number]) found_.always_set.insert(variable);
    }
    return std::move(found_);
  }

 private:
  using Flags = std::valarray<bool>;

  // `set` says which variables are set on every path to this point; where no path leads, all of them. Later turns of a
  // loop can only add to it, so one visit is enough.
  void follow(std::span<const Stmt> statements, Flags& set) {
    for (const Stmt& statement : statements) {
      const auto read = [&](const Variable* variable) {
        const auto found = numbers_.find(variable);
        if (found != numbers_.end() && !set[found->second]) found_.inherited.insert(variable);
      };
      each_part(statement, [&](const Expr& part) { read(part.place.root); });
      for (const Place& reference : statement.references) read(reference.root);
      if (!statement.place.steps.empty() && statement.place.root->type->is(TypeKind::Items)) read(statement.place.root);
      if (const auto found = numbers_.find(statement.place.root); found != numbers_.end()) {
        if (statement.place.steps.empty() && (statement.kind != StmtKind::Reserve || discards(statement)))
          set[found->second] = true;
      }
      follow_paths(statement, set);
      if (never_completes(statement)) set = true;
    }
  }

  void follow_paths(const Stmt& statement, Flags& set) {
    if (statement.kind == StmtKind::If) {
      Flags otherwise = set;
      follow(statement.body, set);
      follow(statement.otherwise, otherwise);
      set &= otherwise;
    } else if (statement.kind == StmtKind::Exit) {
      at_exits_.try_emplace(statement.label, set).first->second &= set;
    } else {
      follow(statement.body, set);
    }
    if (statement.kind != StmtKind::Block) return;
    if (const auto exits = at_exits_.extract(statement.label)) set &= exits.mapped();
  }

  std::unordered_map<const Variable*, size_t> numbers_;
  std::unordered_map<int, Flags> at_exits_;
  Assignments found_;
};

}  // namespace

Assignments assignments_in(std::span<const Stmt> statements, const VariableSet& followed) {
  return AssignmentWalk(followed).run(statements);
}

}  // namespace sweepcl::compiler
