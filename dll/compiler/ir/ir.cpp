// The few operations that the IR's own types have.
#include "compiler/ir/ir.hpp"

#include <array>
#include <bit>

namespace sweepcl::compiler::ir {

const Type* Place::type() const {
  const Type* type = root->type;
  for (const Step& step : steps) {
    if (step.as != nullptr) {
      type = step.as;
    } else if (step.index) {
      type = type->element;
    } else if (type->is(TypeKind::DynamicArray) && step.field == kResizable) {
      type = basic(TypeKind::Bool);
    } else {
      type = type->fields.at(static_cast<size_t>(step.field)).type;
    }
  }
  return type;
}

Place Place::field(int number) const {
  Place result = *this;
  result.steps.push_back({number});
  return result;
}

Place Place::element(ExprPtr index) const {
  Place result = *this;
  result.steps.push_back({0, std::move(index)});
  return result;
}

double Expr::real() const { return std::bit_cast<double>(bits); }

std::string_view symbol_of(Op op) {
  constexpr auto kSymbols = std::to_array<std::string_view>(
      {"+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^", "==", "!=", "<", "<=", ">", ">=", "&&", "||"});
  return kSymbols.at(static_cast<size_t>(op) - static_cast<size_t>(Op::Add));
}

const Intrinsic* Module::add_helper(std::string name, Intrinsic::Kind kind, const Type* result, Role role) {
  return &intrinsics.emplace_back(Intrinsic{.name = std::move(name),
                                            .kind = kind,
                                            .result = result,
                                            .need_bits = 0,
                                            .effect = Effect::Program,
                                            .role = role,
                                            .is_cheap = true});
}

const Intrinsic* Module::add_refusal(const Error& error, const Type* type) {
  return &intrinsics.emplace_back(
      Intrinsic{.name = "refused", .kind = Intrinsic::Kind::Missing, .result = type, .refusal = error});
}

const Intrinsic* Module::add_import(const std::string& function) {
  return &intrinsics.emplace_back(Intrinsic{.name = "imported",
                                            .kind = Intrinsic::Kind::Missing,
                                            .result = basic(TypeKind::Void),
                                            .missing_feature = function,
                                            .lack = Intrinsic::Lack::Imported});
}

std::vector<NamedHandler> Module::handlers() {
  std::vector<NamedHandler> all = {{"start", &start}, {"tick", &tick},
                                   {"timer", &timer}, {"transaction", &transaction},
                                   {"trade", &trade}, {"finish", &finish}};
  for (Memo& memo : memos) all.push_back({memo.intrinsic->name, &memo.handler});
  return all;
}

std::vector<NamedHandler> Module::later_handlers() {
  std::vector<NamedHandler> later = handlers();
  later.erase(later.begin());
  return later;
}

std::vector<Body*> Module::bodies() {
  std::vector<Body*> all;
  for (const NamedHandler& each : handlers()) all.push_back(&each.handler->body);
  for (Function* routine : routines) all.push_back(&routine->body);
  return all;
}

const Variable* Module::add_variable(std::string name, const Type* type, Storage storage) {
  return &variables.emplace_back(Variable{std::move(name), type, storage, variables.size()});
}

}  // namespace sweepcl::compiler::ir
