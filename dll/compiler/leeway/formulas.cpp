// Recognises formulas, and takes them apart.
#include "compiler/leeway/formulas.hpp"

#include "compiler/ir/build.hpp"
#include "kernels/launch.h"

namespace sweepcl::compiler {
namespace {

using namespace ir;

// A truth value has too few values to be worth bounding, and intervals do not round as floats do.
bool is_measurable(const Type* type) {
  return type->is_number() && !type->is(TypeKind::Bool) && !type->is(TypeKind::Float);
}

bool is_arithmetic(const Expr& expr, const Type* interval) {
  if (!is_measurable(expr.type)) return false;
  switch (expr.op) {
    case Op::Convert: return is_measurable(expr.operands[0]->type);
    case Op::Negate:
    case Op::Add:
    case Op::Subtract:
    case Op::Multiply:
    case Op::Divide: return true;
    case Op::Intrinsic:
      return expr.intrinsic->kind == Intrinsic::Kind::Pure && (expr.intrinsic->has_interval || expr.type == interval);
    default: return false;
  }
}

class OnceSetFinder {
 public:
  VariableSet find(const Body& body) {
    walk(body);
    std::erase_if(set_, [&](const Variable* local) { return ruled_out_.contains(local); });
    return std::move(set_);
  }

 private:
  void walk(const Body& body) {
    std::vector<const Variable*> own;
    for (const Stmt& statement : body) {
      each_part(statement, [&](const Expr& part) {
        if (!in_scope_.contains(part.place.root)) ruled_out_.insert(part.place.root);
      });
      for (const Place& reference : statement.references) ruled_out_.insert(reference.root);
      const Variable* written = statement.place.root;
      if (statement.kind == StmtKind::Assign && written->storage == Storage::Local && written->type->is_scalar() &&
          set_.insert(written).second) {
        own.push_back(*in_scope_.insert(written).first);
      } else {
        ruled_out_.insert(written);
      }
      walk(statement.body);
      walk(statement.otherwise);
    }
    for (const Variable* local : own) in_scope_.erase(local);
  }

  VariableSet set_, in_scope_, ruled_out_;
};

}  // namespace

Formulas::Formulas(const Module& module) : interval_(module.interval) {
  for (int i = 0; i < std::min<std::ptrdiff_t>(std::ssize(module.inputs), layout::LEEWAY_INPUTS); ++i)
    numbers_[module.inputs[static_cast<size_t>(i)].variable] = i;
}

void Formulas::define(const Variable* local, const ExprPtr& formula) { definitions_[local] = written_out(formula); }

InputBits Formulas::inputs_of(const ExprPtr& expr) const {
  if (const auto input = numbers_.find(expr->place.root); input != numbers_.end()) return InputBits{1} << input->second;
  if (const auto local = definitions_.find(expr->place.root); local != definitions_.end())
    return inputs_of(local->second);
  InputBits inputs = 0;
  if (!is_arithmetic(*expr, interval_)) return inputs;
  for (const ExprPtr& operand : expr->operands) inputs |= inputs_of(operand);
  return inputs;
}

InputBits Formulas::inputs_among(const VariableSet& variables) const {
  InputBits inputs = 0;
  for (const Variable* variable : variables) inputs |= inputs_of(load({variable}));
  return inputs;
}

ExprPtr Formulas::with_terms(const ExprPtr& formula, const Change& change) const {
  if (inputs_of(formula) == 0) return change(formula);
  if (formula->op == Op::Load) return formula;
  std::vector<ExprPtr> operands;
  for (const ExprPtr& operand : formula->operands) operands.push_back(with_terms(operand, change));
  return rebuild(*formula, std::move(operands));
}

ExprPtr Formulas::written_out(const ExprPtr& expr) const {
  if (const auto local = definitions_.find(expr->place.root); local != definitions_.end()) return local->second;
  if (expr->op == Op::Load || inputs_of(expr) == 0) return expr;
  std::vector<ExprPtr> operands;
  for (const ExprPtr& operand : expr->operands) operands.push_back(written_out(operand));
  return rebuild(*expr, std::move(operands));
}

VariableSet locals_set_once(const Body& body) { return OnceSetFinder().find(body); }

}  // namespace sweepcl::compiler
