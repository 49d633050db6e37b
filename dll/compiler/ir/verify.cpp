// Checks the invariants of the IR.
#include "compiler/ir/verify.hpp"

#include <algorithm>
#include <stdexcept>

#include "compiler/ir/walk.hpp"

namespace sweepcl::compiler::ir {
namespace {

size_t operand_count(Op op) {
  if (op == Op::Select) return 3;
  return op >= Op::Add ? 2 : op >= Op::Convert ? 1 : 0;
}

class Verifier {
 public:
  // `function` is null for a handler, which may have a `result`.
  Verifier(std::string_view owner, const Function* function, Form form, const Variable* result = nullptr)
      : owner_(owner), function_(function), result_(result), form_(form) {}

  void body(const Body& statements) {
    for (const Stmt& each : statements) statement(each);
  }

 private:
  [[nodiscard]] bool is_cloned() const { return form_ != Form::Checked; }

  void require(bool holds, std::string_view fault) const {
    if (holds) return;
    throw std::logic_error(
        fmt::format("{}, in {}{}", fault, owner_, where_.file != nullptr ? " near " + file_and_line(where_) : ""));
  }

  void require_type(const Type* found, const Type* wanted, std::string_view what) const {
    if (found != wanted) require(false, fmt::format("{} is {}, not {}", what, found->name, wanted->name));
  }

  void statement(const Stmt& each) {
    if (each.where.file != nullptr) where_ = each.where;
    const bool nests = each.kind == StmtKind::If || each.kind == StmtKind::Block || each.kind == StmtKind::Loop;
    require((nests || each.body.empty()) && (each.kind == StmtKind::If || each.otherwise.empty()),
            "a statement has a body that its kind never runs");
    switch (each.kind) {
      case StmtKind::Assign: return assignment(each);
      case StmtKind::Effect: return effect(each);
      case StmtKind::Call: return function_call(each);
      case StmtKind::Reserve: return reservation(each);
      case StmtKind::If:
        require_type(expression(each.value), basic(TypeKind::Bool), "a condition");
        body(each.body);
        return body(each.otherwise);
      case StmtKind::Block:
        require(std::ranges::count(open_labels_, each.label) == 0, "a block lies inside another of the same label");
        open_labels_.push_back(each.label);
        body(each.body);
        return open_labels_.pop_back();
      case StmtKind::Loop: return body(each.body);
      case StmtKind::Exit:
        return require(std::ranges::count(open_labels_, each.label) > 0, "an exit has no enclosing block");
      case StmtKind::Fail: return require(expression(each.value)->is_scalar(), "a failure's number is not a scalar");
      case StmtKind::Wake: return require(form_ == Form::Scout, "only a scout can wake a gang");
    }
  }

  void assignment(const Stmt& each) {
    const Type* target = place(each.place);
    const bool copies_array = !target->is_scalar() && is_cloned() && function_ != nullptr && each.value->op == Op::Load;
    if (copies_array) return require_type(place(each.value->place), target, "a copied array");
    require(target->is_scalar(), "only scalars are assigned");
    require_type(expression(each.value, true), target, "an assigned value");
  }

  void effect(const Stmt& each) {
    require(each.value && each.value->op == Op::Intrinsic && each.value->intrinsic != nullptr &&
                each.value->intrinsic->has_effect(),
            "an effect statement must call an intrinsic that has an effect");
    intrinsic_call(*each.value);
    if (each.place.root != nullptr) require_type(each.value->type, place(each.place), "an effect's result");
  }

  void reservation(const Stmt& each) {
    const Type* items = place(each.place);
    require(items->is(TypeKind::Items) || items->is(TypeKind::FixedArray), "room is reserved in what is not an array");
    require(each.values.size() == 2 || discards(each), "a reservation takes a count and a limit");
    for (const ExprPtr& value : each.values) require(expression(value)->is_integer(), "a count is not an integer");
  }

  // A reference may be to a fixed array where the parameter is a dynamic one.
  void function_call(const Stmt& each) {
    require(form_ != Form::Scout, "a scout calls a routine");
    require(each.callee != nullptr && each.values.size() == each.callee->values.size() &&
                each.references.size() == each.callee->references.size(),
            "a call has the wrong number of arguments");
    for (size_t i = 0; i < each.values.size(); ++i)
      require_type(expression(each.values[i]), each.callee->values[i]->type, "an argument");
    for (size_t i = 0; i < each.references.size(); ++i) {
      const Type *given = place(each.references[i]), *wanted = each.callee->references[i]->type;
      if (is_cloned() || !given->is_array() || given->element != wanted->element)
        require_type(given, wanted, "a reference");
    }
    if (!is_cloned()) return;
    require(each.callee->is_routine, "a function that is no routine is called after cloning");
    VariableSet passed;
    for (const Place& reference : each.references) {
      const Summary& summary = each.callee->summary;
      const bool is_named = summary.reads.contains(reference.root) || summary.writes.contains(reference.root);
      require(reference.steps.empty() && !is_named && passed.insert(reference.root).second,
              "a routine's reference is not a whole variable that it can reach in no other way");
    }
  }

  // Returns the type that the steps lead to.
  const Type* place(const Place& whole) {
    require(whole.root != nullptr, "a place has no variable");
    if (is_cloned()) {
      const bool is_parameter = function_ != nullptr && std::ranges::count(function_->references, whole.root) > 0;
      require(
          whole.root->storage != Storage::Reference || is_parameter || whole.root == result_ || form_ == Form::Scout,
          "a reference is not one of the routine's own");
      require(whole.steps.empty() || whole.steps.front().index, "a structure was not split into its fields");
    }
    Place reached{whole.root};
    for (const Step& step : whole.steps) {
      const Type* type = reached.type();
      if (step.index) {
        require(type->is(TypeKind::FixedArray) || type->is(TypeKind::Items), "what is indexed is not an array");
        require(expression(step.index)->is_integer(), "an index is not an integer");
      } else if (step.as != nullptr) {
        require(!is_cloned(), "a cast to a derived class is left after cloning");
      } else if (!type->is(TypeKind::DynamicArray) || step.field != kResizable || is_cloned()) {
        require(step.field >= 0 && step.field < std::ssize(type->fields), "a field does not exist");
      }
      reached.steps.push_back(step);
    }
    return reached.type();
  }

  void intrinsic_call(const Expr& call) {
    require(call.intrinsic->kind != Intrinsic::Kind::Missing || form_ == Form::Checked || form_ == Form::Cloned,
            "a missing function is left after dead-code elimination");
    require_type(call.type, call.intrinsic->result, "an intrinsic's result");
    for (const ExprPtr& operand : call.operands) expression(operand);
  }

  // Returns the expression's type.
  const Type* expression(const ExprPtr& pointer, bool is_assigned_whole = false) {
    require(pointer && pointer->type != nullptr, "a value is absent, or has no type");
    const Expr& expr = *pointer;
    require(expr.op == Op::Intrinsic || expr.operands.size() == operand_count(expr.op),
            "an operator has the wrong number of operands");
    if (expr.op == Op::Intrinsic) {
      require(expr.intrinsic != nullptr, "a call has no intrinsic");
      require(!expr.intrinsic->has_effect(), "an expression has an effect");
      require(expr.intrinsic->kind != Intrinsic::Kind::Missing || is_assigned_whole,
              "a missing function is called inside a larger expression");
      intrinsic_call(expr);
    } else if (expr.op == Op::Load) {
      require_type(expr.type, place(expr.place), "a load");
    } else if (expr.op == Op::Address || expr.op == Op::IsClass || expr.op == Op::SlotKind) {
      require(!is_cloned(), "a question about an object is left after cloning");
      place(expr.place);
    } else if (!expr.is_constant()) {
      operation(expr);
    }
    require(expr.type->is_scalar(), "an expression is not a scalar");
    return expr.type;
  }

  void operation(const Expr& expr) {
    const Type* truth = basic(TypeKind::Bool);
    const Type* first = expression(expr.operands[0]);
    if (expr.op == Op::Convert) return;
    if (expr.op == Op::Select) {
      require_type(first, truth, "a condition");
      require_type(expression(expr.operands[1]), expr.type, "a chosen value");
      return require_type(expression(expr.operands[2]), expr.type, "a chosen value");
    }
    if (expr.operands.size() == 2) require_type(expression(expr.operands[1]), first, "a second operand");
    if (expr.op == Op::Not || expr.op == Op::And || expr.op == Op::Or) require_type(first, truth, "a logical operand");
    const bool needs_integers = expr.op == Op::Complement || (expr.op >= Op::Remainder && expr.op <= Op::BitXor);
    require(!needs_integers || first->is_integer(), "an operator on integers is given something else");
    require_type(expr.type, expr.op >= Op::Equal ? truth : first, "an operator's result");
  }

  std::string_view owner_;
  const Function* function_;
  const Variable* result_;
  Form form_;
  Location where_;  // the last that is known
  std::vector<int> open_labels_;
};

}  // namespace

void verify(const std::vector<NamedHandler>& handlers, Form form) {
  for (const auto& [name, handler] : handlers) Verifier(name, nullptr, form, handler->result).body(handler->body);
  for (const Function* function : called_functions(handlers))
    Verifier(function->name, function, form).body(function->body);
}

}  // namespace sweepcl::compiler::ir
