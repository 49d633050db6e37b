// Spells the IR's expressions in OpenCL C, with nothing left undefined.
#pragma once

#include "compiler/emit/names.hpp"

namespace sweepcl::compiler {

std::string spell(const ir::ExprPtr& expr, Names& names);
std::string spell(const ir::Place& place, Names& names);

}  // namespace sweepcl::compiler
