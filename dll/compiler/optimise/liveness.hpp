// Liveness: which of a body's variables may still be used after each of its statements. Globals are left out.
//
//   x = 0                         a dead store, since `x` is set again before it is used
//   call Sum(&rest, n - 1)        `n` and `rest` are live after this, and so is the reference `result`
//   x = n + rest
//   result = x
#pragma once

#include <unordered_map>

#include "compiler/ir/ir.hpp"

namespace sweepcl::compiler {

using LiveVariables = std::unordered_map<const ir::Stmt*, ir::VariableSet>;

// The routine's own references are always live, and so are those that the call is given.
LiveVariables live_after_calls(const ir::Function& routine);

// Removes the assignments to scalar locals that are not live afterwards. `result`, if any, is live at the body's end.
void remove_dead_stores(ir::Body& body, const ir::Variable* result);

}  // namespace sweepcl::compiler
