// Writes the functions of a program's decisions.
#pragma once

#include "compiler/emit/names.hpp"

namespace sweepcl::compiler {

// This must come before any code that calls one.
std::string write_decisions(const ir::Module& module, Names& names);

}  // namespace sweepcl::compiler
