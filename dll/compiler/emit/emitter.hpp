// Assembles an EA's OpenCL program: the tester's kernels around the EA's own variables and handlers.
#pragma once

#include "compiler/interval/interval_test.hpp"
#include "compiler/program.hpp"
#include "compiler/scout/scout.hpp"

namespace sweepcl::compiler {

// Sets the program's source, its failure sites, and the facts about it that follow from the code.
void emit_opencl(ir::Module& module, const std::optional<Scout>& scout, const IntervalTests& tests, Program& program);

}  // namespace sweepcl::compiler
