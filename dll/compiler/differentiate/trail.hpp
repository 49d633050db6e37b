// Makes a flat body leave a trail, by which its control flow can be retraced backwards.
#pragma once

#include <climits>

#include "compiler/differentiate/adjoints.hpp"

namespace sweepcl::compiler {

// Exits are numbered in the order of the text. This stands for none: control fell off the end.
constexpr int kNoExit = INT_MAX;

// A statement, with what is needed to undo it.
struct Trace {
  ir::Stmt statement;  // without the statements in it, unless it is passed over
  std::vector<Trace> body{}, otherwise{};
  bool is_passed_over = false;  // it has no bearing on a derivative

  ir::Body step_back{};    // of an assignment
  bool is_mark = false;    // an assignment that belongs to the trail
  bool is_undone = false;  // an assignment whose target must get its old value back
  ir::ExprPtr mark{};      // an If's choice, if both sides go on; the exit that ended a Block; a Loop's turns
  int exit = 0;            // the number of an Exit, or of the first one in an If's second side
  int last_escape = 0;     // the number of the last exit that leaves the statement from within, or 0
  bool goes_on = true;     // whether control can reach the next statement
};

bool goes_on(const std::vector<Trace>& body);

// The marks are ordinary variables, so that they reach the tape only where a loop overwrites them.
std::vector<Trace> lay_trail(ir::Module& module, const ir::Body& body, Adjoints& adjoints);

}  // namespace sweepcl::compiler
