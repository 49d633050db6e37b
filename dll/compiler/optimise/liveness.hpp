// Finds the statements on which a chosen set of statements and variables depends.
#pragma once

#include <unordered_map>

#include "compiler/ir/ir.hpp"

namespace sweepcl::compiler {

// A statement is live if it is a root, sets a variable that a live one reads, or decides whether a live one
// runs. The order of statements plays no part.
class Liveness {
 public:
  using Test = std::function<bool(const ir::Stmt&)>;

  // Without `with_comments`, an order does not depend on its comment.
  Liveness(const std::vector<ir::Body*>& bodies, const Test& is_root, const ir::VariableSet& needed,
           bool with_comments = true);

  [[nodiscard]] bool is_live(const ir::Stmt& statement) const { return live_.contains(&statement); }
  [[nodiscard]] const ir::VariableSet& variables() const { return variables_; }

  // The calls of intrinsics that live statements need, in the order they were found.
  [[nodiscard]] const std::vector<const ir::Expr*>& calls() const { return calls_; }

  // This object describes the body no longer.
  void remove_dead(ir::Body& body) const;

 private:
  void index(const ir::Body& body, const ir::Stmt* parent, const Test& is_root);
  void mark(const ir::Stmt* statement);
  void need(const ir::Variable* variable);
  void follow(const ir::Stmt& statement, bool with_comments);

  std::unordered_map<const ir::Stmt*, const ir::Stmt*> parents_;
  std::unordered_map<const ir::Variable*, std::vector<const ir::Stmt*>> writers_;
  std::unordered_map<int, std::vector<const ir::Stmt*>> exits_;
  std::unordered_set<const ir::Stmt*> live_;
  std::vector<const ir::Stmt*> unfollowed_;
  ir::VariableSet variables_;
  std::vector<const ir::Expr*> calls_;
};

}  // namespace sweepcl::compiler
