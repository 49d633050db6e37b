// Writes the functions of a program's decisions.
#pragma once

#include "compiler/ir/ir.hpp"

namespace sweepcl::compiler {

// This must come before any code that calls one.
std::string write_decisions(const ir::Module& module);

}  // namespace sweepcl::compiler
