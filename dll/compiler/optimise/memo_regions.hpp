// Finds the *regions* of code that are worth a memo: their results are computed once and shared by all passes.
//
// A region is some consecutive statements that loop or build a string, and neither read nor change the account. It
// takes in every use of its arrays and built strings, so only numbers go in and come out. The first four lines are one
// here, whose key is `Count` and whose result is `level`:
//
//   double highs[];
//   CopyHigh(_Symbol, _Period, 1, Count, highs);
//   ArraySort(highs);
//   double level = highs[Count / 2];
//   if (bid > level) Buy();
//
// optimise/memoise.cpp turns a region into an ir::Memo, and kernels/expert/memo.cl keeps the table.
#pragma once

#include "compiler/ir/ir.hpp"

namespace sweepcl::compiler {

struct MemoRegion {
  ir::Body* body;
  size_t first, end;
  int depth;  // how deeply `body` is nested
  std::vector<const ir::Variable*> keys{}, results{};
  ir::VariableSet always_set{};
  std::vector<ir::ExprPtr> clocks{};  // further keys: its largest expressions that depend on the clock alone
};

// Each region comes before any whose statements would move if it were replaced.
std::vector<MemoRegion> find_memo_regions(ir::Module& module);

}  // namespace sweepcl::compiler
