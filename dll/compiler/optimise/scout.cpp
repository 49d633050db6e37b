// Derives an EA's scout.
#include "compiler/optimise/scout.hpp"

#include <algorithm>

#include "compiler/ir/walk.hpp"
#include "compiler/optimise/liveness.hpp"
#include "compiler/optimise/passes.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;

constexpr std::int64_t kMostCarriedBytes = 512;

// Divides the globals into the scout's and each pass's own.
class Ownership {
 public:
  explicit Ownership(Module& module) {
    // The other handlers run between the scout's events, when a pass's carried variables are out of date.
    VariableSet read_between = read_in(module.finish.body);
    for (const Body* body : module.event_bodies()) {
      read_between.merge(read_in(*body));
      own_.merge(written_in(*body));
    }
    VariableSet used = written_in(module.tick.body);
    // Only a pass knows what the numbers of the strings that it made stand for.
    const bool makes_strings =
        std::ranges::any_of(module.bodies(), [](const Body* body) { return calls(*body, "text_"); });
    for (const Variable* variable : used) {
      const bool is_private = read_between.contains(variable) || (makes_strings && variable->type->holds_strings());
      if (variable->is_persistent() && is_private) own_.insert(variable);
    }
    used.merge(read_in(module.tick.body));
    for (const Variable* variable : used) {
      if (variable->is_persistent() && variable->type->holds_items()) own_.insert(variable);
    }
    for (size_t before = SIZE_MAX; before != own_.size() + awake_exits_.size() + awake_loops_.size();) {
      before = own_.size() + awake_exits_.size() + awake_loops_.size();
      spread(module.tick.body, false);
    }
  }

  [[nodiscard]] bool wakes(const Stmt& statement) const {
    bool wakes = own_.contains(statement.place.root);
    each_part(statement, [&](const Expr& part) {
      using enum Intrinsic::Kind;
      const auto kind = part.op == Op::Intrinsic ? part.intrinsic->kind : Pure;
      wakes = wakes || kind == Account || kind == Trade || kind == Text || own_.contains(part.place.root);
    });
    return wakes;
  }

 private:
  // What a tick may write once awake, the scout would miss, so it is the pass's own.
  // Returns whether control may reach the body's end awake.
  bool spread(const Body& body, bool awake) {
    for (const Stmt& statement : body) {
      awake = awake || wakes(statement);
      const Variable* written = statement.place.root;
      if (awake && written != nullptr && written->is_persistent()) own_.insert(written);
      if (statement.kind == StmtKind::If) {
        const bool first = spread(statement.body, awake);
        awake = spread(statement.otherwise, awake) || first;
      } else if (statement.kind == StmtKind::Block) {
        awake = spread(statement.body, awake) || awake_exits_.contains(statement.label);
      } else if (statement.kind == StmtKind::Loop) {
        if (spread(statement.body, awake || awake_loops_.contains(&statement))) awake_loops_.insert(&statement);
      } else if (statement.kind == StmtKind::Exit && awake) {
        awake_exits_.insert(statement.label);
      }
      if (never_completes(statement)) return false;
    }
    return awake;
  }

  VariableSet own_;
  std::unordered_set<int> awake_exits_;
  std::unordered_set<const Stmt*> awake_loops_;
};

void cut(Body& body, const Ownership& ownership) {
  for (Stmt& statement : body) {
    if (ownership.wakes(statement)) statement = {StmtKind::Wake};
    cut(statement.body, ownership);
    cut(statement.otherwise, ownership);
  }
}

VariableSet persistent(VariableSet variables) {
  std::erase_if(variables, [](const Variable* variable) { return !variable->is_persistent(); });
  return variables;
}

// Adds what the variables are computed from, and what the branches around those assignments test. Early
// returns are ignored: `if (Stop <= 0) return INIT_FAILED;` does not make a later handle depend on Stop.
// A wrong guess costs time only, since each pass is compared with its scout.
bool add_sources(const Body& body, VariableSet& variables) {
  bool sets_any = false;
  for (const Stmt& statement : body) {
    const bool first = add_sources(statement.body, variables);
    const bool sets = add_sources(statement.otherwise, variables) || first || variables.contains(statement.place.root);
    if (!sets) continue;
    sets_any = true;
    each_part(statement, [&](const Expr& part) {
      if (part.op == Op::Load) variables.insert(part.place.root);
    });
  }
  return sets_any;
}

}  // namespace

std::optional<Scout> derive_scout(Module& module) {
  // A sleeping pass misses ticks that its scout would run.
  if (std::ranges::any_of(module.bodies(), [](const Body* body) { return calls(*body, "sleep_for"); }))
    return std::nullopt;
  Scout scout{module.tick.body, {}, {}, {}};
  cut(scout.body, Ownership(module));
  simplify(scout.body);

  // Every loop stays, so that the scout counts the same steps against the limit as a pass would.
  const VariableSet carried = persistent(written_in(scout.body));
  const auto is_root = [](const Stmt& statement) {
    return statement.kind == StmtKind::Wake || statement.kind == StmtKind::Fail || statement.kind == StmtKind::Loop ||
           statement.kind == StmtKind::Effect || statement.kind == StmtKind::Reserve;
  };
  Liveness({&scout.body}, is_root, carried).remove_dead(scout.body);
  simplify(scout.body);

  std::int64_t carried_bytes = 0;
  for (const Variable* variable : carried) carried_bytes += variable->type->size();
  if (never_completes(scout.body) || carried_bytes > kMostCarriedBytes) return std::nullopt;

  VariableSet shared = persistent(read_in(scout.body));
  shared.insert(carried.begin(), carried.end());
  scout.shared = in_order(shared);
  scout.carried = in_order(carried);
  for (size_t before = 0; before != shared.size();) {
    before = shared.size();
    add_sources(module.start.body, shared);
  }
  std::ranges::copy_if(shared, std::inserter(scout.inputs, scout.inputs.end()),
                       [](const Variable* variable) { return variable->storage == Storage::Input; });
  return scout;
}

}  // namespace sweepcl::compiler
