// Lowers object pointers, `new` and `delete`. ir/pool.hpp gives the layout that they rely on.
#include "compiler/check/checker.hpp"
#include "compiler/check/conversions.hpp"
#include "compiler/ir/build.hpp"
#include "compiler/ir/pool.hpp"

namespace sweepcl::compiler {

using ir::basic;
using ir::ExprPtr;
using ir::Op;
using ir::Place;
using ir::TypeKind;

// A deleted object has no class, and one that took its place has another serial number.
ExprPtr Checker::is_valid(const ExprPtr& pointer) const {
  const ExprPtr offset = ir::offset_in(pointer);
  return ir::binary(Op::And, ir::binary(Op::NotEqual, ir::load(ir::class_word(module_, offset)), ir::word(0)),
                    ir::binary(Op::Equal, ir::load(ir::serial_word(module_, offset)), ir::serial_in(pointer)));
}

ExprPtr Checker::is_a(const Place& object, const Type* wanted) const {
  ExprPtr is_one = ir::boolean(false);
  for (const Type* type : module_.classes) {
    if (type->distance_to(wanted)) is_one = ir::binary(Op::Or, is_one, ir::is_exactly(object, type));
  }
  return is_one;
}

Operand Checker::object_of(const Operand& operand) {
  if (!operand.type->is(TypeKind::Pointer)) return operand;
  const ExprPtr pointer = hold(value_of(operand));
  emit(ir::branch(ir::unary(Op::Not, is_valid(pointer)),
                  ir::only(ir::failure("invalid pointer access", ir::integer(0), operand.where))));
  return operand_at(ir::object_at(module_, ir::offset_in(pointer), operand.type->pointee), false, operand.where);
}

ExprPtr Checker::pointer_to(const Operand& operand) {
  if (operand.type->is(TypeKind::Pointer)) return value_of(operand);
  if (!operand.place || !operand.type->distance_to(object_base()))
    throw source_error(operand.where, "only an object of a class has a pointer, and this is {}", operand.type->name);
  return hold(ir::address_of(*operand.place, module_.types.pointer(operand.type), operand.where));
}

// To a derived class, the cast is checked as it runs. If it is wrong, it gives NULL or else ends the pass.
ExprPtr Checker::pointer_as(const Type* type, const Operand& operand, bool may_fail) {
  const bool is_zero = operand.value && operand.value->is_constant() && operand.value->bits == 0;
  if (is_zero) return ir::zero(type);
  const ExprPtr pointer = hold(pointer_to(operand));
  const Type* from = pointer->type->pointee;
  if (from->distance_to(type->pointee)) return ir::convert(type, pointer);
  if (!may_fail && !type->pointee->distance_to(from))
    throw source_error(operand.where, "{} cannot be converted to {}", operand.type->name, type->name);

  const ExprPtr fits = is_a(ir::object_at(module_, ir::offset_in(pointer), from), type->pointee);
  if (may_fail) return hold(ir::select(fits, ir::convert(type, pointer), ir::zero(type)));
  emit(ir::branch(ir::binary(Op::And, is_valid(pointer), ir::unary(Op::Not, fits)),
                  ir::only(ir::failure("incorrect casting of pointers", ir::integer(0), operand.where))));
  return ir::convert(type, pointer);
}

Operand Checker::compare_pointers(Op op, const Operand& left, const Operand& right, Location where) {
  const Type* any = module_.types.pointer(object_base());
  return operand_of(ir::binary(op, pointer_as(any, left, false), pointer_as(any, right, false)), where);
}

Operand Checker::check_pointer(const Operand& operand) {
  enum { kInvalid, kDynamic, kAutomatic };
  const ExprPtr pointer = pointer_as(module_.types.pointer(object_base()), operand, false);
  const ExprPtr is_made = ir::binary(Op::NotEqual, ir::serial_in(pointer), ir::word(0));
  const ExprPtr kind = ir::select(
      is_valid(pointer), ir::select(is_made, ir::integer(kDynamic), ir::integer(kAutomatic)), ir::integer(kInvalid));
  return operand_of(ir::convert(builtins_->types.at("ENUM_POINTER_TYPE"), kind), operand.where);
}

Place Checker::first_free(const Type* type) {
  const ir::Variable*& variable = first_free_[type];
  if (variable == nullptr)
    variable = module_.add_variable("free_" + type->name, basic(TypeKind::Int), ir::Storage::Global);
  return {variable};
}

// An object takes the place of a deleted one of its class, and so the heap blocks of its arrays too.
Operand Checker::new_object(const ast::Expr& syntax) {
  const Location where = syntax.token.where;
  const Type* type = type_named(syntax.token);
  if (!type->distance_to(object_base())) throw source_error(where, "'new' needs a class, and this is {}", type->name);
  const Place place = temporary(basic(TypeKind::Int));
  const ExprPtr offset = ir::load(place);
  const Place serial = ir::serial_word(module_, offset);
  emit(ir::assign(place, ir::load(first_free(type))));
  emit(ir::branch(ir::binary(Op::Equal, offset, ir::integer(0)), ir::allocate(module_, type, place, where),
                  ir::only(ir::assign(first_free(type), ir::convert(offset->type, ir::load(serial))))));
  emit(ir::assign({module_.last_serial}, ir::binary(Op::Add, ir::load({module_.last_serial}), ir::word(1))));
  emit(ir::assign(serial, ir::load({module_.last_serial})));
  const ExprPtr pointer = hold(ir::pointer_at(module_, offset, module_.types.pointer(type)));
  construct(ir::object_at(module_, offset, type), syntax.operands, where);
  return operand_of(pointer, where);
}

// As in MetaTrader, deleting what `new` did not make, or deleting twice, does nothing.
void Checker::delete_object(const Operand& operand) {
  if (!operand.type->is(TypeKind::Pointer))
    throw source_error(operand.where, "'delete' needs a pointer, and this is {}", operand.type->name);
  const ExprPtr pointer = hold(value_of(operand));
  const ExprPtr offset = ir::offset_in(pointer);
  ir::Body by_class;
  for (const Type* type : std::vector(module_.classes)) {
    if (!type->distance_to(operand.type->pointee)) continue;
    const Place object = ir::object_at(module_, offset, type);
    ir::Body body = collect([&] {
      destroy(object, operand.where);
      emit(ir::assign(ir::class_word(module_, offset), ir::word(0)));
      emit(
          ir::assign(ir::serial_word(module_, offset), ir::convert(basic(TypeKind::Long), ir::load(first_free(type)))));
      emit(ir::assign(first_free(type), offset));
    });
    by_class.push_back(ir::branch(ir::is_exactly(object, type), std::move(body)));
  }
  const ExprPtr is_made = ir::binary(Op::NotEqual, ir::serial_in(pointer), ir::word(0));
  emit(ir::branch(ir::binary(Op::And, is_made, is_valid(pointer)), std::move(by_class)));
}

}  // namespace sweepcl::compiler
