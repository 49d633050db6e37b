// Definite assignment: finds which variables some code sets on every path, and which it may read before it has set
// them. Here `bid` is always set, and `last_bid` is *inherited*:
//
//   bid = Bid(); if (bid > last_bid) Buy(); last_bid = bid;
//
// An array counts as set only by a reservation that discards its elements. Before that, even writing to a dynamic array
// inherits it, since the write needs the room that was reserved earlier.
#pragma once

#include <span>

#include "compiler/ir/ir.hpp"

namespace sweepcl::compiler {

struct Assignments {
  ir::VariableSet inherited, always_set;
};

// Considers only the variables that are `followed`, which a routine that is called may use only by reference.
Assignments assignments_in(std::span<const ir::Stmt> statements, const ir::VariableSet& followed);

}  // namespace sweepcl::compiler
