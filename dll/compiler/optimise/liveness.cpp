// Finds the live variables, by walking a routine backwards.
#include "compiler/optimise/liveness.hpp"

#include <functional>

#include "compiler/ir/walk.hpp"
#include "compiler/optimise/definite_assignment.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;

class Liveness {
 public:
  Liveness(const Body& body, const Variable* result) {
    VariableSet live;
    use(result, live);
    walk(body, live);
  }

  LiveVariables after_calls;
  std::unordered_set<const Stmt*> dead_stores;

 private:
  static void use(const Variable* variable, VariableSet& live) {
    if (variable != nullptr && !variable->is_persistent()) live.insert(variable);
  }

  // `live` goes from what is live after the body to what is live before it.
  void walk(const Body& body, VariableSet& live) {
    for (auto statement = body.rbegin(); statement != body.rend(); ++statement) {
      const Variable* written = statement->place.root;
      if (statement->kind == StmtKind::Assign && written->storage == Storage::Local && written->type->is_scalar() &&
          !live.contains(written))
        dead_stores.insert(&*statement);
      pass_over(*statement, live);
      each_part(*statement, [&](const Expr& part) { use(part.place.root, live); });
    }
  }

  void pass_over(const Stmt& statement, VariableSet& live) {
    switch (statement.kind) {
      case StmtKind::Exit: live = at_ends_.at(statement.label); return;
      case StmtKind::Fail: return live.clear();
      case StmtKind::Block: at_ends_[statement.label] = live; return walk(statement.body, live);
      case StmtKind::If: {
        VariableSet otherwise = live;
        walk(statement.body, live);
        walk(statement.otherwise, otherwise);
        return live.merge(otherwise);
      }
      case StmtKind::Loop: live = live_between_turns(statement); return walk(statement.body, live);
      case StmtKind::Call:
        for (const Place& reference : statement.references) use(reference.root, live);
        return after_calls[&statement].insert(live.begin(), live.end());
      default: break;
    }
    // Writing an element, or reserving room, keeps the rest of an array.
    if (statement.kind == StmtKind::Reserve || !statement.place.steps.empty()) return use(statement.place.root, live);
    live.erase(statement.place.root);
  }

  // What a turn may use before it sets it, and all that is live where the loop can leave for. That may be more than is
  // needed, but saves walking nested loops again and again.
  [[nodiscard]] VariableSet live_between_turns(const Stmt& loop) const {
    VariableSet locals = used_in(loop.body);
    std::erase_if(locals, std::mem_fn(&Variable::is_persistent));
    VariableSet live = assignments_in(loop.body, locals).inherited;
    for (const Variable* local : locals) {
      if (!local->type->is_scalar()) live.insert(local);
    }
    for (const int label : exits_from(loop)) live.insert(at_ends_.at(label).begin(), at_ends_.at(label).end());
    return live;
  }

  std::unordered_map<int, VariableSet> at_ends_;
};

void remove_among(Body& body, const std::unordered_set<const Stmt*>& removed) {
  Body kept;
  for (Stmt& statement : body) {
    remove_among(statement.body, removed);
    remove_among(statement.otherwise, removed);
    if (!removed.contains(&statement)) kept.push_back(std::move(statement));
  }
  body = std::move(kept);
}

}  // namespace

LiveVariables live_after_calls(const Function& routine) {
  LiveVariables live = Liveness(routine.body, nullptr).after_calls;
  for (auto& [call, variables] : live) variables.insert(routine.references.begin(), routine.references.end());
  return live;
}

void remove_dead_stores(Body& body, const Variable* result) { remove_among(body, Liveness(body, result).dead_stores); }

}  // namespace sweepcl::compiler
