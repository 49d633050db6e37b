// The loop in which a Copy function sets every element of an array, and the parts of those elements.
#pragma once

#include <algorithm>

#include "compiler/ir/ir.hpp"

namespace sweepcl::compiler {

// `finite loop { if (!@fills(counter < count)) ...; ...; counter = counter + 1 }`
struct FillLoop {
  const ir::Variable* counter = nullptr;  // null if the statement is no fill loop
  ir::ExprPtr count{};

  explicit FillLoop(const ir::Stmt& loop) {
    if (loop.kind != ir::StmtKind::Loop || loop.body.empty() || loop.body.front().kind != ir::StmtKind::If) return;
    const ir::Expr& test = *loop.body.front().value;
    if (test.op != ir::Op::Not || !test.operands[0]->has_role(ir::Role::FillLoop)) return;
    counter = loop.body.back().place.root;
    count = test.operands[0]->role_operand()->operands[1];
  }

  [[nodiscard]] bool fills(const ir::Place& place) const {
    return counter != nullptr && !place.steps.empty() && place.steps[0].index &&
           place.steps[0].index->place.root == counter;
  }
};

// A *cell* is one scalar of an array's element, such as `rates[i].close`.
inline bool is_cell(const ir::Place& place) {
  const auto is_field = [](const ir::Step& step) { return !step.index && step.as == nullptr; };
  return place.root->storage != ir::Storage::Reference && !place.steps.empty() && place.steps[0].index &&
         place.steps[0].as == nullptr && std::all_of(place.steps.begin() + 1, place.steps.end(), is_field) &&
         place.type()->is_scalar();
}

// The way from an element to one of its cells.
using Fields = std::vector<int>;

inline Fields fields_of(const ir::Place& place) {
  Fields fields;
  for (size_t i = 1; i < place.steps.size(); ++i) fields.push_back(place.steps[i].field);
  return fields;
}

}  // namespace sweepcl::compiler
