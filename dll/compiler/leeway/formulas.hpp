// Formulas: arithmetic whose result depends on inputs, and can be bounded if they are.
//
// The operands of a formula that depend on no input are its *terms*. In `bid - Stop * _Point` they are `bid` and
// `_Point`. See leeway/leeway.hpp.
#pragma once

#include <unordered_map>

#include "compiler/ir/walk.hpp"

namespace sweepcl::compiler {

// A bit for each of the module's first inputs, as in layout::Leeway.
using InputBits = std::uint64_t;

class Formulas {
 public:
  explicit Formulas(const ir::Module& module);

  // From now on the local stands for the formula, whose terms must keep their values until it has been read.
  void define(const ir::Variable* local, const ir::ExprPtr& formula);
  void forget_locals() { definitions_.clear(); }

  // The inputs of a formula, or 0 if the expression is none.
  [[nodiscard]] InputBits inputs_of(const ir::ExprPtr& expr) const;
  [[nodiscard]] InputBits inputs_among(const ir::VariableSet& variables) const;
  [[nodiscard]] int number_of(const ir::Variable* input) const { return numbers_.at(input); }

  // The same formula with other terms.
  [[nodiscard]] ir::ExprPtr with_terms(const ir::ExprPtr& formula, const ir::Change& change) const;

  // The expression with each local that stands for a formula replaced by it.
  [[nodiscard]] ir::ExprPtr written_out(const ir::ExprPtr& expr) const;

 private:
  const ir::Type* interval_;
  std::unordered_map<const ir::Variable*, int> numbers_;
  std::unordered_map<const ir::Variable*, ir::ExprPtr> definitions_;
};

// The scalar locals that are set in one place, and read only by the statements that follow it in the same body. Whoever
// reads one has therefore just come through that place.
ir::VariableSet locals_set_once(const ir::Body& body);

}  // namespace sweepcl::compiler
