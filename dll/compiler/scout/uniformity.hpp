// Uniformity analysis: finds which parts of OnTick are the same for every pass of a gang.
//
// A variable is *uniform* if it has the same value in every pass that reads it at a given place and tick, and otherwise
// *varying*. The account is varying, and so are the inputs that only shape orders, and whatever depends on either. At a
// branch with a varying condition the passes *diverge*. A local that is set while they are apart is still uniform for
// those that set it, but is varying if it is read after they reconverge.
//
//   signal = fast > slow;              uniform
//   if (PositionsTotal() == 0) {       varying: the passes diverge
//     entry = iLow(NULL, 0, 1);        uniform, if only this branch reads it
//     count = count + 1;               varying: a global that only some passes set
//   }
//
// A call of a routine is varying, with all that it writes.
//
// The analysis walks OnTick again and again, until it finds nothing more that is varying.
#pragma once

#include "compiler/ir/ir.hpp"
#include "compiler/scout/reconvergence.hpp"

namespace sweepcl::compiler {

// The answers refer to the statements of module.tick, which must not move while this is in use.
class Uniformity {
 public:
  explicit Uniformity(ir::Module& module);

  [[nodiscard]] bool is_varying(const ir::Variable* variable) const { return varying_.contains(variable); }

  // A branch is varying if its condition is. A loop is varying, with all that is in it, if anything in it is.
  [[nodiscard]] bool is_varying(const ir::Stmt& statement) const { return varying_statements_.contains(&statement); }
  [[nodiscard]] bool holds_varying(const ir::Stmt& statement) const { return holders_.contains(&statement); }

  // Whether the scout can evaluate the expression just before a varying statement. `is_guarded` says that a pass
  // evaluates it only if some varying test holds, so it must be safe even where that test would fail.
  [[nodiscard]] bool is_uniform(const ir::ExprPtr& expr, bool is_guarded) const;

  // Whether the expression is loop-invariant: the same at every tick of a pass.
  [[nodiscard]] bool is_invariant(const ir::ExprPtr& expr) const;

 private:
  void find_varying_globals(ir::Module& module);
  void find_order_inputs(const ir::Body& tick);
  void find_invariants(ir::Module& module);
  bool classify(const ir::Body& body);
  bool classify(const ir::Stmt& statement);
  bool must_vary(const ir::Stmt& statement);
  void diverge(const ir::Stmt& branch);
  bool classify_loop(const ir::Stmt& loop);
  void close_block();

  ir::VariableSet varying_, changing_, invariant_locals_;
  std::unordered_set<const ir::Stmt*> varying_statements_, holders_;

  // The state of one walk. `divergent_` holds the variables that were written while the passes were apart, and that
  // have therefore differed since they reconverged.
  Reconvergence reconvergence_;
  std::vector<const ir::Variable*> writes_;
  ir::VariableSet divergent_;
  bool has_passed_guard_ = false;  // a varying test for an error, without which a later index may be out of range
  int spare_label_ = 0;
};

// Whether a branch is the test for a run-time error.
bool is_guard(const ir::Stmt& branch);

}  // namespace sweepcl::compiler
