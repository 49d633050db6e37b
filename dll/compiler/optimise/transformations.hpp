// The transformations of the IR, in the order in which they run.
#pragma once

#include <unordered_map>

#include "compiler/ir/ir.hpp"

namespace sweepcl::compiler {

// Makes routines of the functions (see ir::Function), and splits every structure into its fields. Afterwards a
// variable is a scalar, a fixed array or a dynamic array's items.
void clone_functions(ir::Module& module);

// Inlines the calls that are worth it, while OnTick has fewer statements than `budget`, and any other body fewer than a
// quarter of that. Returns whether there were any.
bool inline_calls(ir::Module& module, std::int64_t budget);

// Leaves no routine, as differentiating needs. Recursion is inlined to a fixed depth, past which it fails.
void inline_every_call(ir::Module& module);

using Constants = std::unordered_map<const ir::Variable*, ir::ExprPtr>;

// Propagates constants, and drops branches, blocks and exits that do nothing.
void simplify(ir::Body& body);

// Simplifies the whole program, and unrolls the library's short loops. `given` holds at the start. A global that the
// starting handler leaves constant if it succeeds, and that no other writes, is a constant in the others. A routine
// knows the constants on which all its calls agree, and is emptied if no call is left.
void simplify_all(ir::Module& module, const Constants& given = {});

// Copies a test that leaves into each of the paths that lead to it, where most of them decide it. Simplify afterwards.
void thread_jumps(ir::Body& body);

// Makes scalars of the arrays that are read only at constant positions. Returns whether there were any.
bool split_arrays(ir::Module& module);

// Inlines and simplifies in turn, and removes all that cannot affect a result, such as logging. Refuses what is left if
// it is unsupported. Returns warnings.
std::vector<std::string> eliminate_dead_code(ir::Module& module, std::int64_t inline_budget = kDefaultInlineBudget);

// Makes locals of the globals that every handler writes before it reads them.
void localise_globals(ir::Module& module);

// Reads the market in place of each local array that only holds a copy of it. An EA that can sleep keeps its copies.
void make_copies_lazy(ir::Module& module);

// Removes the assignments to locals that nothing reads, such as most fields of each position that is selected.
void eliminate_dead_stores(ir::Module& module);

// Makes a memo (see ir::Memo) of each costly stretch of code that depends only on the market and on a few scalars.
void make_memos(ir::Module& module);

// Moves the look-ups whose arguments never change after OnInit out of OnTick, so that each is made once.
void hoist_lookups(ir::Module& module);

// Keeps small dynamic arrays out of the heap, and moves large fixed ones into it.
void place_arrays(ir::Module& module);

// Turns recursion, and the upper part of a long chain of calls, into jumps.
void add_trampoline(ir::Module& module);

}  // namespace sweepcl::compiler
