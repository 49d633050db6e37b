// Makes expressions and statements. Constant operands are folded, to the bits that a device would give.
#pragma once

#include "compiler/ir/ir.hpp"

namespace sweepcl::compiler::ir {

ExprPtr whole(const Type* type, std::int64_t value);
ExprPtr real(const Type* type, double value);
ExprPtr integer(std::int64_t value);
ExprPtr boolean(bool value);
ExprPtr zero(const Type* type);
ExprPtr load(Place place);
ExprPtr call(const Intrinsic* intrinsic, std::vector<ExprPtr> arguments, Location where);

// Converts between scalar types, but does not make or read a string's text.
ExprPtr convert(const Type* type, ExprPtr value);
ExprPtr unary(Op op, ExprPtr value);

// The operands have one type.
ExprPtr binary(Op op, ExprPtr left, ExprPtr right);
ExprPtr select(ExprPtr condition, ExprPtr chosen, ExprPtr other);

// A scalar as 64 bits, for comparisons in which a NaN equals itself and 0 differs from -0.
ExprPtr bits_of(const ExprPtr& value);

// Where element `index` of a series lies in memory, which is `size - 1 - index`.
ExprPtr from_end(ExprPtr size, ExprPtr index);

// Whether this is a constant, or a reading such as `_Symbol` that never changes in a pass and costs as little.
bool is_fixed(const Expr& expr);

// The same operation on other operands.
ExprPtr rebuild(const Expr& expr, std::vector<ExprPtr> operands);

Stmt assign(Place place, ExprPtr value);
Stmt add_bits(const Place& place, ExprPtr bits);  // place |= bits
Stmt branch(ExprPtr condition, Body body, Body otherwise = {});
Stmt block(int label, Body body);
Stmt leave(int label);
Stmt failure(std::string text, ExprPtr number, Location where);

Body only(Stmt statement);
void append(Body& body, Body more);

}  // namespace sweepcl::compiler::ir
