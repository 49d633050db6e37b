// Reverse-mode differentiation: one run forwards and one backwards give the derivative for every coordinate.
#pragma once

#include "compiler/ir/ir.hpp"

namespace sweepcl::compiler {

// `function` is flat, has only local variables, and reads the point through `coordinate`. The result is the same
// function, which also adds its derivatives to a row by calling add_slope of kernels/calculus/row.cl.
ir::Handler differentiate(ir::Module& module, const ir::Handler& function, const ir::Intrinsic* coordinate);

}  // namespace sweepcl::compiler
