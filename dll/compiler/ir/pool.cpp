// Expressions and statements on the pool of objects.
#include "compiler/ir/pool.hpp"

#include "compiler/ir/build.hpp"

namespace sweepcl::compiler::ir {
namespace {

constexpr int kSerialShift = 32;

ExprPtr plus(const ExprPtr& offset, std::int64_t words) { return binary(Op::Add, offset, integer(words)); }

ExprPtr about(Op op, const Type* result, Place object, std::int64_t bits, Location where) {
  return std::make_shared<const Expr>(
      Expr{.op = op, .type = result, .bits = bits, .place = std::move(object), .where = where});
}

}  // namespace

ExprPtr word(std::int64_t value) { return whole(basic(TypeKind::Long), value); }
std::int64_t slot_words(const Type* type) { return 1 + (type->size() + 7) / 8; }

ExprPtr offset_in(const ExprPtr& pointer) { return convert(basic(TypeKind::Int), pointer); }

ExprPtr serial_in(const ExprPtr& pointer) {
  return binary(Op::ShiftRight, convert(basic(TypeKind::Long), pointer), word(kSerialShift));
}

ExprPtr pointer_at(const Module& module, const ExprPtr& offset, const Type* pointer_type) {
  const ExprPtr serial = binary(Op::ShiftLeft, load(serial_word(module, offset)), word(kSerialShift));
  return convert(pointer_type, binary(Op::BitOr, serial, convert(basic(TypeKind::Long), offset)));
}

Place class_word(const Module& module, const ExprPtr& offset) { return Place{module.pool}.element(offset); }
Place serial_word(const Module& module, const ExprPtr& offset) { return class_word(module, plus(offset, 1)); }

Place object_at(const Module& module, const ExprPtr& offset, const Type* type) {
  return {module.pool, {{.index = offset, .as = type}}};
}

Body grow_pool(const Module& module, const ExprPtr& end, Location where) {
  Body body = only(assign({module.pool_end}, end));
  body.push_back({.kind = StmtKind::Reserve,
                  .where = where,
                  .place = {module.pool},
                  .values = {load({module.pool_end}), integer(INT32_MAX)}});
  return body;
}

Body allocate(const Module& module, const Type* type, const Place& offset, Location where) {
  const ExprPtr end = load({module.pool_end});
  Body body = only(assign(offset, plus(end, 1)));
  append(body, grow_pool(module, plus(end, slot_words(type)), where));
  body.push_back(assign(class_word(module, plus(load(offset), -1)),
                        about(Op::SlotKind, basic(TypeKind::Long), object_at(module, integer(0), type), 0, where)));
  return body;
}

ExprPtr address_of(Place object, const Type* pointer_type, Location where) {
  return about(Op::Address, pointer_type, std::move(object), 0, where);
}

ExprPtr is_exactly(Place object, const Type* type) {
  return about(Op::IsClass, basic(TypeKind::Bool), std::move(object), type->class_number, {});
}

}  // namespace sweepcl::compiler::ir
