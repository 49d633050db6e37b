// Cuts OnTick down to a dry run.
#include "compiler/interval/dry_run.hpp"

#include <unordered_map>

#include "compiler/ir/build.hpp"
#include "compiler/ir/walk.hpp"
#include "compiler/optimise/effects.hpp"
#include "compiler/optimise/slice.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;

using Locals = std::unordered_map<const Variable*, const Variable*>;

// Finds where OnTick has seen that a whole number differs from a global's, and then stores it there, as a test for a
// new bar does. Such a tick changes the pass, so the dry run can give up at once, and needs none of the code that
// follows. A wrong guess costs only time.
//
//   if (opened == last_bar) return;
//   last_bar = opened;
class ChangeFinder {
 public:
  explicit ChangeFinder(int gives_up) : gives_up_(gives_up) {}

  // `differing` are the globals that are known to differ from what they were compared with.
  void cut(Body& body, VariableSet differing) {
    for (Stmt& statement : body) {
      const Variable* written = statement.place.root;
      if (statement.kind == StmtKind::Assign && !statement.value->is_constant()) {
        if (written->type->is(TypeKind::Bool)) {
          conditions_[written] = differing_if(*statement.value, true);
          opposites_[written] = differing_if(*statement.value, false);
        }
        if (differing.contains(written)) statement = leave(gives_up_);
      } else if (statement.kind == StmtKind::If) {
        VariableSet if_true = differing_if(*statement.value, true), if_false = differing_if(*statement.value, false);
        for (VariableSet* each : {&if_true, &if_false}) each->insert(differing.begin(), differing.end());
        if (never_completes(statement.body)) differing = if_false;
        cut(statement.body, std::move(if_true));
        cut(statement.otherwise, std::move(if_false));
      } else {
        cut(statement.body, differing);
      }
    }
  }

 private:
  VariableSet differing_if(const Expr& condition, bool truth) {
    const std::vector<ExprPtr>& operands = condition.operands;
    if (condition.op == Op::Not) return differing_if(*operands[0], !truth);
    if (condition.op == Op::Load) return (truth ? conditions_ : opposites_)[condition.place.root];
    VariableSet globals;
    if (condition.op == (truth ? Op::And : Op::Or)) {
      for (const ExprPtr& operand : operands) globals.merge(differing_if(*operand, truth));
    }
    const bool is_strict = condition.op == Op::NotEqual || condition.op == Op::Less || condition.op == Op::Greater;
    const bool is_comparison = condition.op >= Op::Equal && condition.op <= Op::GreaterEqual;
    if (!is_comparison || is_strict != truth || operands[0]->is_constant() || operands[1]->is_constant())
      return globals;
    for (ExprPtr operand : operands) {
      while (operand->op == Op::Convert) operand = operand->operands[0];
      const Variable* variable = operand->place.root;
      if (variable != nullptr && variable->is_persistent() && variable->type->is_integer()) globals.insert(variable);
    }
    return globals;
  }

  int gives_up_;
  std::unordered_map<const Variable*, VariableSet> conditions_, opposites_;  // for each flag, if it is true or false
};

// Statements that reserve room for an array stay, since the tick itself would reserve the same.
void make_harmless(Body& body, const Locals& locals, int gives_up) {
  for (Stmt& statement : body) {
    rewrite_own_expressions(statement, [&](const ExprPtr& expr) {
      return locals.contains(expr->place.root) ? load({locals.at(expr->place.root)}) : expr;
    });
    if (locals.contains(statement.place.root)) statement.place = {locals.at(statement.place.root)};
    make_harmless(statement.body, locals, gives_up);
    make_harmless(statement.otherwise, locals, gives_up);

    const Variable* written = statement.place.root;
    const bool is_global = written != nullptr && (written->is_persistent() || written->storage == Storage::Reference);
    if (acts(statement) || statement.kind == StmtKind::Fail || (is_global && statement.kind == StmtKind::Effect)) {
      statement = leave(gives_up);
    } else if (is_global && statement.kind == StmtKind::Assign) {
      const ExprPtr differs = binary(Op::NotEqual, bits_of(statement.value), bits_of(load(statement.place)));
      statement = branch(differs, only(leave(gives_up)));
    }
  }
}

}  // namespace

DryRun dry_run_of(Module& module, const Body& tick) {
  const int gives_up = module.new_label();
  DryRun dry_run{tick, {}, {}};
  ChangeFinder(gives_up).cut(dry_run.body, {});
  Locals locals;
  VariableSet needed;
  for (const Variable* variable : in_order(written_in(dry_run.body))) {
    if (!variable->is_persistent() || !variable->type->is_scalar()) continue;
    const Variable* local = locals[variable] = module.add_variable(variable->name, variable->type, Storage::Local);
    dry_run.stand_ins.push_back({variable, local});
    needed.insert(local);
  }
  make_harmless(dry_run.body, locals, gives_up);

  // Only what sets a stand-in or decides whether the end is reached is kept.
  const Place end{module.add_variable("end", basic(TypeKind::Bool), Storage::Local)};
  needed.insert(end.root);
  dry_run.body.push_back(assign(end, boolean(true)));
  dry_run.body = only(block(gives_up, std::move(dry_run.body)));
  slice_body(dry_run.body, needed);
  dry_run.reaches_end = written_in(dry_run.body).contains(end.root) ? load(end) : boolean(false);
  return dry_run;
}

}  // namespace sweepcl::compiler
