// Lowers expressions: names, members, elements and conversions here, and the rest through the other classes.
#include "compiler/check/lower/expressions.hpp"

#include <algorithm>

#include "compiler/check/lower/literals.hpp"
#include "compiler/check/lower/lowering.hpp"
#include "compiler/check/types/conversions.hpp"
#include "compiler/ir/build.hpp"

namespace sweepcl::compiler {

using ast::ExprKind;
using ir::basic;
using ir::ExprPtr;
using ir::Op;
using ir::Type;
using ir::TypeKind;

ExpressionLowering::ExpressionLowering(Lowering& parts)
    : module_(parts.module),
      frame_(parts.frame),
      scopes_(parts.scopes),
      refusals_(parts.refusals),
      types_(parts.types),
      code_(parts.code),
      operators_(parts.operators),
      calls_(parts.calls),
      function_pointers_(parts.function_pointers),
      objects_(parts.objects),
      pointers_(parts.pointers),
      strings_(parts.strings),
      unions_(parts.unions) {}

Operand ExpressionLowering::expression(const ast::Expr& syntax) {
  const Location where = syntax.token.where;
  switch (syntax.kind) {
    case ExprKind::Literal: return operand_of(literal_value(syntax.token, module_.strings), where);
    case ExprKind::Name: return name(syntax);
    case ExprKind::Member: return member(syntax);
    case ExprKind::Index: return element(syntax);
    case ExprKind::Call: return calls_.call(syntax);
    case ExprKind::Cast:
      if (syntax.operands.empty())
        return {.type = types_.type_named(syntax.token), .where = where};  // under sizeof or typename
      return objects_.made_from(types_.type_named(syntax.token), syntax.operands, where);
    case ExprKind::View: return view(syntax);
    case ExprKind::CheckedCast: {
      const Type* type = types_.type_named(syntax.token);
      if (!type->is(TypeKind::Pointer)) throw source_error(where, "dynamic_cast needs a pointer's type");
      // Templates ask this of any type, and a number or a string is no object.
      const Operand operand = expression(syntax.operands[0]);
      const bool is_plain = operand.type->is_number() || operand.type->is(TypeKind::String);
      return operand_of(is_plain ? ir::zero(type) : pointers_.pointer_as(type, operand, true), where);
    }
    case ExprKind::Temporary: return objects_.made_from(types_.type_named(syntax.token), syntax.operands, where);
    case ExprKind::TypeName: return operand_of(code_.literal(aside(syntax.operands[0]).operand.type->name), where);
    case ExprKind::New: return objects_.new_object(syntax);
    case ExprKind::SizeOf:
      return operand_of(ir::integer(UnionLowering::packed_size(aside(syntax.operands[0]).operand.type, where)), where);
    case ExprKind::Prefix: return operators_.prefix(syntax);
    case ExprKind::Postfix: return operators_.increment(syntax);
    case ExprKind::Binary: return operators_.infix(syntax);
    case ExprKind::Assign: return operators_.assignment(syntax);
    case ExprKind::Conditional: return operators_.conditional(syntax);
    case ExprKind::List: break;
  }
  throw source_error(where, "a list in braces can only give a variable its first value");
}

Pending ExpressionLowering::aside(const ast::Expr& syntax) {
  ir::Body code;
  const auto out = code_.redirect(code);
  Operand operand = expression(syntax);
  return {std::move(code), std::move(operand)};
}

ir::ExprPtr ExpressionLowering::constant(const ast::Expr& syntax, const Type* type) {
  const Pending pending = aside(syntax);
  ir::ExprPtr value;
  code_.collect([&] { value = value_as(type, pending.operand); });
  if (!value->is_constant()) throw source_error(syntax.token.where, "a constant is needed here");
  return value;
}

Operand ExpressionLowering::value_symbol(const ValueSymbol& symbol, const std::optional<ir::Place>& object,
                                         const Token& name) {
  if (symbol.refusal) throw Error(*symbol.refusal);
  if (symbol.constant) return operand_of(symbol.constant, name.where);
  if (symbol.variable != nullptr) return operand_at({symbol.variable}, symbol.is_const, name.where);
  const auto owner = object ? as_base(*object, symbol.owner) : std::nullopt;
  if (!owner) throw source_error(name.where, "the member '{}' needs an object", name.text);
  if (symbol.owner->is_union) unions_.activate(*owner, symbol.field, name.where);
  return operand_at(owner->field(symbol.field), symbol.is_const, name.where);
}

Operand ExpressionLowering::name(const ast::Expr& syntax) {
  const Token& token = syntax.token;
  if (const Type* owner =
          !syntax.qualifier.empty() && syntax.qualifier != "::" ? scopes_.find_type(syntax.qualifier) : nullptr) {
    const auto found = std::ranges::find(owner->members, token.text, &ir::EnumMember::name);
    if (found != owner->members.end()) return operand_of(ir::whole(owner, found->value), token.where);
  }
  const std::vector<const Scope*> scopes = types_.scope_named(syntax)->chain();
  if (const ValueSymbol* symbol = find_value(scopes, token.text)) return value_symbol(*symbol, frame_.self, token);
  if (token.is("true") || token.is("false")) return operand_of(ir::boolean(token.is("true")), token.where);
  if (token.is("NULL")) return operand_of(ir::zero(basic(TypeKind::Null)), token.where);
  if (token.is("this") && frame_.self) return operand_at(*frame_.self, false, token.where);
  if (token.is("__FUNCTION__") || token.is("__FUNCSIG__")) return operand_of(code_.literal(frame_.name), token.where);
  if (token.is("__DATE__") || token.is("__DATETIME__"))
    return operand_of(calls_.call_builtin("$compile_time", {}, token.where), token.where);
  if (const auto function = function_pointers_.function_value(scopes, token)) return *function;
  // The terminal also accepts a colour without its prefix, as in `Red` for `clrRed`.
  if (const ValueSymbol* color = find_value({scopes_.builtins()}, "clr" + token.text))
    return value_symbol(*color, {}, token);
  throw refusals_.unknown(token, "name");
}

Operand ExpressionLowering::member(const ast::Expr& syntax) {
  const Token& name = syntax.token;
  const Operand owner = pointers_.object_of(expression(syntax.operands[0]));
  if (owner.place && owner.type->is(TypeKind::DynamicArray) && name.text.starts_with('$')) {
    const int field = name.is("$size")     ? ir::kSize
                      : name.is("$series") ? ir::kSeries
                      : name.is("$items")  ? ir::kItems
                                           : ir::kResizable;
    return operand_at(owner.place->field(field), false, name.where);
  }
  const ValueSymbol* symbol =
      scopes_.has_members(owner.type) ? find_value(scopes_.members_of(owner.type)->chain(false), name.text) : nullptr;
  if (symbol == nullptr) throw source_error(name.where, "{} has no member '{}'", owner.type->name, name.text);
  Operand result = value_symbol(*symbol, owner.place, name);
  result.is_const = result.is_const || owner.is_const;
  return result;
}

// `(Base&)object`, or a whole number seen with the other sign, as in `(uint&)width`.
Operand ExpressionLowering::view(const ast::Expr& syntax) {
  const Location where = syntax.token.where;
  const Type* type = types_.type_named(syntax.token);
  const Operand object = pointers_.object_of(expression(syntax.operands[0]));
  if (const auto base = object.place ? as_base(*object.place, type) : std::nullopt)
    return operand_at(*base, object.is_const, where);
  if (!type->is_integer() || !object.type->is_integer() || type->size() != object.type->size())
    throw source_error(where, "{} is not a {}", object.type->name, syntax.token.text);
  const ir::Place copy = code_.temporary(type);
  objects_.store(copy, object);
  return {.type = type, .place = copy, .where = where, .original = object.is_const ? std::nullopt : object.place};
}

Operand ExpressionLowering::element(const ast::Expr& syntax) {
  const Location where = syntax.token.where;
  const Operand array = expression(syntax.operands[0]);
  const Operand position = expression(syntax.operands[1]);
  if (auto result = operators_.overloaded(syntax.token, array, {position})) return *result;
  if (array.type->is(TypeKind::String))
    return operand_of(calls_.call_builtin("$text_unit", {value_of(array), value_of(position)}, where), where);
  if (!array.place || array.type->element == nullptr) throw source_error(where, "{} is not an array", array.type->name);
  if (!position.type->is_integer()) throw source_error(position.where, "an index must be a whole number");
  const ExprPtr given = code_.hold(value_of(position));
  ExprPtr index = ir::convert(basic(TypeKind::Int), given);

  if (array.type->is_array()) {
    // As an unsigned number, a negative index is too large as well.
    const Type* range = basic(given->type->size() > 4 ? TypeKind::ULong : TypeKind::UInt);
    const ExprPtr size = size_of(*array.place);
    code_.emit(ir::branch(ir::binary(Op::GreaterEqual, ir::convert(range, given), ir::convert(range, size)),
                          ir::only(ir::failure("array out of range (index {})", given, where))));
    if (array.type->is(TypeKind::DynamicArray)) {
      index = code_.hold(ir::select(ir::load(array.place->field(ir::kSeries)), ir::from_end(size, index), index));
    }
  }
  return operand_at(item_of(*array.place, index), array.is_const, where);
}

ExprPtr ExpressionLowering::condition(const ast::Expr& syntax) {
  return value_as(basic(TypeKind::Bool), expression(syntax));
}

ExprPtr ExpressionLowering::value_as(const Type* type, const Operand& operand) {
  if (type->is(TypeKind::Pointer)) return pointers_.pointer_as(type, operand, false);
  ExprPtr value = value_of(operand);
  if (operand.type->is(TypeKind::Pointer) && type->is(TypeKind::Bool)) return pointers_.is_valid(code_.hold(value));
  if (!type->is_scalar() || (operand.type->is(TypeKind::Pointer) && !type->is(TypeKind::String)))
    throw source_error(operand.where, "{} cannot be converted to {}", operand.type->name, type->name);
  if (operand.type->is(TypeKind::Null)) return ir::zero(type);
  if (type->is(TypeKind::String) == operand.type->is(TypeKind::String)) return ir::convert(type, std::move(value));
  return type->is(TypeKind::String) ? strings_.to_text(value, operand.where)
                                    : strings_.from_text(type, value, operand.where);
}

}  // namespace sweepcl::compiler
