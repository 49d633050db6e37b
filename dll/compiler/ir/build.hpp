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

// Between numbers.
ExprPtr convert(const Type* type, ExprPtr value);
ExprPtr unary(Op op, ExprPtr value);

// The operands have one type.
ExprPtr binary(Op op, ExprPtr left, ExprPtr right);
ExprPtr select(ExprPtr condition, ExprPtr chosen, ExprPtr other);

// The same operation on other operands.
ExprPtr rebuild(const Expr& expr, std::vector<ExprPtr> operands);

Stmt assign(Place place, ExprPtr value);
Stmt branch(ExprPtr condition, Body body, Body otherwise = {});
Stmt block(int label, Body body);
Stmt leave(int label);
Stmt failure(std::string text, ExprPtr number, Location where);

Body only(Stmt statement);
void append(Body& body, Body more);

}  // namespace sweepcl::compiler::ir
