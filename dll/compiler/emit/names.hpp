// What types, variables and fields are called in the generated OpenCL C.
#pragma once

#include <unordered_map>

#include "compiler/ir/ir.hpp"

namespace sweepcl::compiler {

class Names {
 public:
  // Whether a variable is kept in the pass's record between handlers. A local that holds heap blocks is kept too, so
  // that the next call reuses them.
  static bool is_kept(const ir::Variable* variable) {
    return variable->is_persistent() || (variable->storage == ir::Storage::Local && variable->type->holds_items());
  }

  // Kept arrays have a structure apart from kept scalars: one computed index would keep a whole structure out of
  // registers.
  static bool is_in_arrays(const ir::Variable* variable) { return variable->type->is(ir::TypeKind::FixedArray); }

  std::string type(const ir::Type* type);
  const std::string& variable(const ir::Variable* variable);
  static std::string field(const ir::Type* owner, int number);

  // The variable's name, with `scalars->` or `arrays->` in front if it is kept, or `*` if it is a reference.
  std::string access(const ir::Variable* variable, std::string_view prefix = "");

  const std::string& routine(const ir::Function& routine);

  // The number, below zero, by which the trampoline goes to the start of a routine or a loop.
  int beginning(const void* routine_or_loop);

  // From now on, the kernels' larger functions are called through wrappers that the driver does not inline.
  void call_out_of_line() { calls_out_of_line_ = true; }

  // Whether the code that is written next is worth the longer build that inlining its readings takes.
  void set_hot(bool is_hot) { is_hot_ = is_hot; }

  // The parameters that every handler and routine starts with.
  [[nodiscard]] std::string_view common_parameters() const;

  // What to call for an intrinsic.
  std::string callee(const ir::Expr& call);

  // The wrappers and the typedefs of every type named so far, each after those that it uses.
  [[nodiscard]] const std::string& definitions() const { return definitions_; }

 private:
  std::unordered_map<const ir::Type*, std::string> types_;
  std::unordered_map<const ir::Variable*, std::string> variables_;
  std::unordered_map<const ir::Function*, std::string> routines_;
  std::unordered_map<const void*, int> beginnings_;
  std::unordered_set<std::string> wrapped_;
  std::string definitions_;
  bool calls_out_of_line_ = false, is_hot_ = false;
};

}  // namespace sweepcl::compiler
