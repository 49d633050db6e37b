// Writes the functions of a program's memos.
#pragma once

#include "compiler/emit/names.hpp"
#include "compiler/emit/sites.hpp"

namespace sweepcl::compiler {

// This must come before any code that calls one.
std::string write_memos(const ir::Module& module, Names& names, Sites& sites);

}  // namespace sweepcl::compiler
