// Makes a local of each global that carries nothing from one handler to the next, such as the selected position.
// Writing it then counts as no change to a pass, and a driver can drop the writes that nothing reads. Here `bid`
// becomes a local, but `last_bid` is read before it is written and stays global:
//
//   void OnTick() { bid = Bid(); if (bid > last_bid) Buy(); last_bid = bid; }
#include "compiler/ir/walk.hpp"
#include "compiler/optimise/definite_assignment.hpp"
#include "compiler/optimise/transformations.hpp"

namespace sweepcl::compiler {

using namespace ir;

void localise_globals(Module& module) {
  VariableSet scratch;
  for (const auto& [name, handler] : module.handlers()) scratch.merge(written_in(handler->body));
  std::erase_if(scratch, [](const Variable* variable) {
    return variable->storage != Storage::Global ||
           (!variable->type->is_scalar() && !variable->type->is(TypeKind::Items));
  });
  for (const Function* routine : module.routines) {
    for (const Variable* variable : used_in(routine->body)) scratch.erase(variable);
  }

  // The starting handler finds each global zero, just as it would find a local.
  for (const auto& [name, handler] : module.later_handlers()) {
    for (const Variable* variable : assignments_in(handler->body, scratch).inherited) scratch.erase(variable);
  }
  for (Variable& variable : module.variables) {
    if (scratch.contains(&variable) && &variable != module.pool) variable.storage = Storage::Local;
  }
}

}  // namespace sweepcl::compiler
