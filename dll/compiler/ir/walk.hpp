// Ways to look through and rewrite the IR.
#pragma once

#include "compiler/ir/ir.hpp"

namespace sweepcl::compiler::ir {

// Every statement, parents first.
void each_statement(const Body& body, const std::function<void(const Stmt&)>& visit);

void change_each(Body& body, const std::function<void(Stmt&)>& change);

// In statements.
std::int64_t size_of(const Body& body);

// Every part of an expression, indexes included.
void each_part(const ExprPtr& expr, const std::function<void(const Expr&)>& visit);

bool any_part(const ExprPtr& expr, const std::function<bool(const Expr&)>& test);

// Every part of a statement's own expressions, but not those of the statements in it.
void each_part(const Stmt& statement, const std::function<void(const Expr&)>& visit);

// Rebuilds from the leaves up, offering each part to `change`.
using Change = std::function<ExprPtr(const ExprPtr&)>;
ExprPtr rewritten(const ExprPtr& expr, const Change& change);
void rewrite_own_expressions(Stmt& statement, const Change& change);

// Every call of an intrinsic, at any depth, but not those in the routines that a body calls.
void each_call(const Body& body, const std::function<void(const Expr&)>& visit);
void each_call(Module& module, const std::function<void(const Expr&)>& visit);

// Whether the code, or a routine that it calls, calls an intrinsic that passes the test, as in
// `calls(body, &Intrinsic::sleeps)`. The statements within a statement do not count.
using IntrinsicTest = std::function<bool(const Intrinsic&)>;
bool calls(const Stmt& statement, const IntrinsicTest& test);
bool calls(const Body& body, const IntrinsicTest& test);
bool calls(Module& module, const IntrinsicTest& test);

// Whether any handler calls an intrinsic that needs this part of the tester.
bool needs(Module& module, Need need);

// The functions that the handlers call, directly or not, with the nearest first.
std::vector<const Function*> called_functions(const std::vector<NamedHandler>& handlers);

// The places given to a call that it may write.
void each_written_reference(const Stmt& call, const std::function<void(const Variable*)>& visit);

// These count the globals that a called routine uses, and the references that it is given.
void each_written(const Stmt& statement, const std::function<void(const Variable*)>& visit);
VariableSet written_in(const Body& body);
VariableSet read_in(const Body& body);
VariableSet used_in(const Body& body);

std::vector<const Variable*> in_order(const VariableSet& variables);

// Whether the statement itself, or a routine that it calls, may end the pass with an error or run for ever.
bool may_fail(const Stmt& statement);

// The labels outside a statement that it may leave for, in the order they are met.
std::vector<int> exits_from(const Stmt& statement);

// Whether the statement reserves room for an array whose elements will all be set before any is read. Such a statement
// has a third value.
bool discards(const Stmt& statement);

// Whether control cannot pass the statement, or reach the body's end.
bool never_completes(const Stmt& statement);
bool never_completes(const Body& body);

}  // namespace sweepcl::compiler::ir
