// Makes expressions and statements, and folds constants. kernels/runtime/numbers.cl has the same rules.
#include "compiler/ir/build.hpp"

#include <bit>
#include <cmath>
#include <limits>

namespace sweepcl::compiler::ir {
namespace {

using Signed = std::int64_t;
using Unsigned = std::uint64_t;

ExprPtr make(Op op, const Type* type, std::vector<ExprPtr> operands) {
  return std::make_shared<const Expr>(Expr{.op = op, .type = type, .operands = std::move(operands)});
}

bool is_comparison(Op op) { return op >= Op::Equal && op <= Op::GreaterEqual; }

template <typename Number>
bool compare(Op op, Number a, Number b) {
  switch (op) {
    case Op::Equal: return a == b;
    case Op::NotEqual: return a != b;
    case Op::Less: return a < b;
    case Op::LessEqual: return a <= b;
    case Op::Greater: return a > b;
    default: return a >= b;
  }
}

Signed real_to_whole(const Type* type, double x) {
  if (type->is(TypeKind::Bool)) return x != 0 ? 1 : 0;
  if (type->is(TypeKind::ULong) && x >= 0x1p63 && x < 0x1p64) return static_cast<Signed>(static_cast<Unsigned>(x));
  if (type->size() == 8 || type->is(TypeKind::UInt)) {
    return std::abs(x) < 0x1p63 ? static_cast<Signed>(x) : std::numeric_limits<Signed>::min();
  }
  return std::abs(x) < 0x1p31 ? static_cast<Signed>(x) : std::numeric_limits<std::int32_t>::min();
}

ExprPtr fold_reals(Op op, const Type* type, double a, double b) {
  if (is_comparison(op)) return boolean(compare(op, a, b));
  return real(type, op == Op::Add ? a + b : op == Op::Subtract ? a - b : op == Op::Multiply ? a * b : a / b);
}

Unsigned fold_wholes(Op op, const Type* type, Signed a, Signed b) {
  const auto x = static_cast<Unsigned>(a);
  const auto y = static_cast<Unsigned>(b);
  const Unsigned shift = y & static_cast<Unsigned>(type->size() * 8 - 1);
  const bool is_unsigned = type->is_unsigned();
  switch (op) {
    case Op::Add: return x + y;
    case Op::Subtract: return x - y;
    case Op::Multiply: return x * y;
    case Op::Divide: return is_unsigned ? x / y : b == -1 ? 0 - x : static_cast<Unsigned>(a / b);
    case Op::Remainder: return is_unsigned ? x % y : b == -1 ? 0 : static_cast<Unsigned>(a % b);
    case Op::ShiftLeft: return x << shift;
    case Op::ShiftRight: return is_unsigned ? x >> shift : static_cast<Unsigned>(a >> shift);
    case Op::BitAnd: return x & y;
    case Op::BitOr: return x | y;
    default: return x ^ y;
  }
}

ExprPtr logical(Op op, ExprPtr left, ExprPtr right) {
  const Signed decisive = op == Op::Or ? 1 : 0;
  if (left->is_constant()) return left->bits == decisive ? left : right;
  if (right->is_constant()) return right->bits == decisive ? right : left;
  return make(op, basic(TypeKind::Bool), {std::move(left), std::move(right)});
}

// Whether both are the same call that reads the market, such as `_Symbol` and `_Symbol`, and so are equal.
bool is_same_reading(const Expr& a, const Expr& b) {
  if (a.op == Op::Convert && b.op == Op::Convert)
    return !a.type->is_real() && is_same_reading(*a.operands[0], *b.operands[0]);
  return a.op == Op::Intrinsic && a.intrinsic == b.intrinsic && a.intrinsic->kind == Intrinsic::Kind::Market &&
         a.operands.empty() && !a.type->is_real();
}

}  // namespace

ExprPtr whole(const Type* type, Signed value) {
  const auto spare = static_cast<int>(64 - type->size() * 8);
  const Unsigned raised = static_cast<Unsigned>(value) << spare;
  Signed bits = type->is_unsigned() ? static_cast<Signed>(raised >> spare) : static_cast<Signed>(raised) >> spare;
  if (type->is(TypeKind::Bool)) bits = value != 0 ? 1 : 0;
  return std::make_shared<const Expr>(Expr{Op::Constant, type, bits});
}

ExprPtr real(const Type* type, double value) {
  const double rounded = type->is(TypeKind::Float) ? static_cast<float>(value) : value;
  return std::make_shared<const Expr>(Expr{Op::Constant, type, std::bit_cast<Signed>(rounded)});
}

ExprPtr integer(Signed value) { return whole(basic(TypeKind::Int), value); }
ExprPtr boolean(bool value) { return whole(basic(TypeKind::Bool), value ? 1 : 0); }
ExprPtr zero(const Type* type) { return whole(type, 0); }

ExprPtr load(Place place) {
  const Type* type = place.type();
  return std::make_shared<const Expr>(Expr{Op::Load, type, 0, std::move(place)});
}

ExprPtr call(const Intrinsic* intrinsic, std::vector<ExprPtr> arguments, Location where) {
  return std::make_shared<const Expr>(
      Expr{Op::Intrinsic, intrinsic->result, 0, {}, intrinsic, std::move(arguments), where});
}

ExprPtr convert(const Type* type, ExprPtr value) {
  if (value->type == type) return value;
  if (!value->is_constant()) return make(Op::Convert, type, {std::move(value)});
  if (value->type->is_real())
    return type->is_real() ? real(type, value->real()) : whole(type, real_to_whole(type, value->real()));
  if (!type->is_real()) return whole(type, value->bits);
  return real(type, value->type->is_unsigned() ? static_cast<double>(static_cast<Unsigned>(value->bits))
                                               : static_cast<double>(value->bits));
}

ExprPtr unary(Op op, ExprPtr value) {
  const Type* type = value->type;
  if (op == Op::Not && value->op == Op::Not) return value->operands[0];
  if (!value->is_constant()) return make(op, type, {std::move(value)});
  if (op == Op::Not) return boolean(value->bits == 0);
  if (op == Op::Complement) return whole(type, ~value->bits);
  return type->is_real() ? real(type, -value->real())
                         : whole(type, static_cast<Signed>(0 - static_cast<Unsigned>(value->bits)));
}

ExprPtr binary(Op op, ExprPtr left, ExprPtr right) {
  if (op == Op::And || op == Op::Or) return logical(op, std::move(left), std::move(right));
  const Type* type = left->type;
  if (is_comparison(op) && is_same_reading(*left, *right)) return boolean(compare(op, 0, 0));
  if (op == Op::Add && type->is_integer() && left->is_constant() && left->bits == 0) return convert(type, right);
  const bool divides_by_zero = (op == Op::Divide || op == Op::Remainder) && right->bits == 0;
  if (!left->is_constant() || !right->is_constant() || divides_by_zero) {
    return make(op, is_comparison(op) ? basic(TypeKind::Bool) : type, {std::move(left), std::move(right)});
  }
  if (type->is_real()) return fold_reals(op, type, left->real(), right->real());
  if (!is_comparison(op)) return whole(type, static_cast<Signed>(fold_wholes(op, type, left->bits, right->bits)));
  return boolean(type->is_unsigned()
                     ? compare(op, static_cast<Unsigned>(left->bits), static_cast<Unsigned>(right->bits))
                     : compare(op, left->bits, right->bits));
}

ExprPtr select(ExprPtr condition, ExprPtr chosen, ExprPtr other) {
  if (condition->is_constant()) return condition->bits != 0 ? chosen : other;
  const Type* type = chosen->type;
  return make(Op::Select, type, {std::move(condition), std::move(chosen), std::move(other)});
}

ExprPtr bits_of(const ExprPtr& value) {
  static const Intrinsic kBitsOfDouble{
      .name = "as_ulong", .kind = Intrinsic::Kind::Pure, .result = basic(TypeKind::ULong), .role = Role::Bits};
  if (!value->type->is_real()) return convert(basic(TypeKind::ULong), value);
  return call(&kBitsOfDouble, {convert(basic(TypeKind::Double), value)}, {});
}

ExprPtr from_end(ExprPtr size, ExprPtr index) {
  static const Intrinsic kFromEnd{.name = "from_end",
                                  .kind = Intrinsic::Kind::Pure,
                                  .result = basic(TypeKind::Int),
                                  .role = Role::FromEnd,
                                  .role_operand = 1};
  return call(&kFromEnd, {std::move(size), std::move(index)}, {});
}

bool is_fixed(const Expr& expr) {
  return expr.is_constant() ||
         (is_same_reading(expr, expr) && expr.op == Op::Intrinsic && expr.intrinsic->is_invariant());
}

ExprPtr rebuild(const Expr& expr, std::vector<ExprPtr> operands) {
  switch (expr.op) {
    case Op::Intrinsic: return call(expr.intrinsic, std::move(operands), expr.where);
    case Op::Convert: return convert(expr.type, operands[0]);
    case Op::Select: return select(operands[0], operands[1], operands[2]);
    default: return operands.size() == 1 ? unary(expr.op, operands[0]) : binary(expr.op, operands[0], operands[1]);
  }
}

Stmt assign(Place place, ExprPtr value) {
  return {.kind = StmtKind::Assign, .place = std::move(place), .value = std::move(value)};
}

Stmt add_bits(const Place& place, ExprPtr bits) {
  return assign(place, binary(Op::BitOr, load(place), std::move(bits)));
}

Stmt branch(ExprPtr condition, Body body, Body otherwise) {
  return {
      .kind = StmtKind::If, .value = std::move(condition), .body = std::move(body), .otherwise = std::move(otherwise)};
}

Stmt block(int label, Body body) { return {.kind = StmtKind::Block, .body = std::move(body), .label = label}; }

Stmt leave(int label) { return {.kind = StmtKind::Exit, .label = label}; }

Stmt failure(std::string text, ExprPtr number, Location where) {
  return {.kind = StmtKind::Fail, .where = where, .value = std::move(number), .text = std::move(text)};
}

Body only(Stmt statement) {
  Body body;
  body.push_back(std::move(statement));
  return body;
}

void append(Body& body, Body more) { std::move(more.begin(), more.end(), std::back_inserter(body)); }

}  // namespace sweepcl::compiler::ir
