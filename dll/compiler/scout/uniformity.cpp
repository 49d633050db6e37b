// Uniformity analysis: finds which parts of OnTick are the same for every pass of a gang.
#include "compiler/scout/uniformity.hpp"

#include <algorithm>
#include <unordered_map>

#include "compiler/ir/walk.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;

// Every event holds a copy of the uniform globals that OnTick writes. Beyond this size, the largest are made varying.
constexpr std::int64_t kMostCarriedBytes = 512;

bool is_heap_load(const Expr& expr) { return expr.op == Op::Load && expr.place.root->type->holds_items(); }

// A string operation is varying, since each pass numbers the strings that it builds in its own way.
bool is_varying_call(const Expr& expr) {
  if (expr.op != Op::Intrinsic || expr.intrinsic->kind == Intrinsic::Kind::Market) return false;
  return expr.intrinsic->kind == Intrinsic::Kind::Text || !expr.intrinsic->is_invariant();
}

bool cannot_be_speculated(const Expr& expr) {
  return is_heap_load(expr) || (expr.op == Op::Intrinsic && !expr.intrinsic->is_speculable());
}

// Whether the expression is safe only where a test before it has passed.
bool needs_guard(const Expr& expr) {
  if (expr.op == Op::Divide || expr.op == Op::Remainder) return !expr.type->is_real() && expr.operands[1]->bits == 0;
  return expr.op == Op::Intrinsic && expr.intrinsic->speculation == Speculation::IfBarExists;
}

// Adds the variables that a value is calculated from, but not those that only say where in the market to look.
void add_terms(const ExprPtr& expr, std::vector<const Variable*>& terms) {
  if (expr->op == Op::Load) terms.push_back(expr->place.root);
  if (expr->op == Op::Intrinsic && expr->intrinsic->kind != Intrinsic::Kind::Pure) return;
  for (const ExprPtr& operand : expr->operands) add_terms(operand, terms);
}

using TermsOf = std::unordered_map<const Variable*, std::vector<const Variable*>>;

VariableSet with_sources(std::vector<const Variable*> left, TermsOf& sources) {
  VariableSet all;
  while (!left.empty()) {
    const Variable* variable = left.back();
    left.pop_back();
    if (all.insert(variable).second) left.insert(left.end(), sources[variable].begin(), sources[variable].end());
  }
  return all;
}

}  // namespace

bool is_guard(const Stmt& branch) { return !branch.body.empty() && branch.body.back().kind == StmtKind::Fail; }

Uniformity::Uniformity(Module& module) {
  find_invariants(module);
  find_varying_globals(module);
  find_order_inputs(module.tick.body);
  for (size_t before = SIZE_MAX; before != varying_.size() + varying_statements_.size();) {
    before = varying_.size() + varying_statements_.size();
    writes_.clear();
    divergent_.clear();
    has_passed_guard_ = false;
    classify(module.tick.body);
    if (before != varying_.size() + varying_statements_.size()) continue;

    std::vector<const Variable*> carried = in_order(written_in(module.tick.body));
    std::erase_if(carried,
                  [&](const Variable* variable) { return !variable->is_persistent() || is_varying(variable); });
    std::ranges::stable_sort(carried, {}, [](const Variable* variable) { return variable->type->size(); });
    std::int64_t bytes = 0;
    for (const Variable* variable : carried) {
      bytes += variable->type->size();
      if (bytes > kMostCarriedBytes) varying_.insert(variable);
    }
  }
}

// A local is loop-invariant if it is assigned only once, and from a loop-invariant value.
void Uniformity::find_invariants(Module& module) {
  changing_ = written_in(module.tick.body);
  for (const Body* body : module.event_bodies()) changing_.merge(written_in(*body));
  std::unordered_map<const Variable*, int> writes;
  each_statement(module.tick.body, [&](const Stmt& statement) {
    each_written(statement, [&](const Variable* variable) { ++writes[variable]; });
  });
  each_statement(module.tick.body, [&](const Stmt& statement) {
    const Variable* variable = statement.place.root;
    if (statement.kind == StmtKind::Assign && !variable->is_persistent() && statement.place.steps.empty() &&
        writes[variable] == 1 && is_invariant(statement.value))
      invariant_locals_.insert(variable);
  });
}

// Some globals must be varying whatever they hold. The other handlers run between the scout's events, when a pass's
// copies of the uniform globals are out of date. Built strings and dynamic arrays live in each pass's own heap.
void Uniformity::find_varying_globals(Module& module) {
  VariableSet read_between = read_in(module.finish.body);
  for (const Body* body : module.event_bodies()) {
    read_between.merge(read_in(*body));
    varying_.merge(written_in(*body));
  }
  const bool makes_strings = needs(module, Need::Texts);
  // After Sleep, a pass sees a later market than its scout does.
  bool has_slept = false;
  each_statement(module.tick.body, [&](const Stmt& statement) {
    has_slept = has_slept || calls(statement, &Intrinsic::sleeps);
    if (has_slept && statement.place.root != nullptr && statement.place.root->is_persistent())
      varying_.insert(statement.place.root);
  });
  VariableSet used = written_in(module.tick.body);
  for (const Variable* variable : used) {
    const bool must_be_varying = read_between.contains(variable) || (makes_strings && variable->type->holds_strings());
    if (variable->is_persistent() && must_be_varying) varying_.insert(variable);
  }
  used.merge(read_in(module.tick.body));
  for (const Variable* variable : used) {
    if (variable->is_persistent() && variable->type->holds_items()) varying_.insert(variable);
  }
}

// Passes that differ only in their stops or their lots should share a scout, so such inputs are made varying. But an
// input is part of the signal, and stays uniform, if a test depends on it before OnTick first looks at the account.
void Uniformity::find_order_inputs(const Body& tick) {
  TermsOf sources;
  std::vector<const Variable*> in_orders, in_signals;
  bool has_looked = false;
  each_statement(tick, [&](const Stmt& statement) {
    has_looked = has_looked || statement.kind == StmtKind::Call;
    each_part(statement, [&](const Expr& part) { has_looked = has_looked || is_varying_call(part); });
    if (statement.kind == StmtKind::Assign) add_terms(statement.value, sources[statement.place.root]);
    if (statement.kind == StmtKind::If && !has_looked && !is_invariant(statement.value))
      add_terms(statement.value, in_signals);
    if (statement.kind != StmtKind::Effect || statement.value->intrinsic->kind != Intrinsic::Kind::Trade) return;
    for (const ExprPtr& argument : statement.value->operands) {
      if (argument->type->is_real()) add_terms(argument, in_orders);
    }
  });
  const VariableSet signals = with_sources(std::move(in_signals), sources);
  for (const Variable* variable : with_sources(std::move(in_orders), sources)) {
    if (variable->is_persistent() && !changing_.contains(variable) && !signals.contains(variable))
      varying_.insert(variable);
  }
}

bool Uniformity::is_uniform(const ExprPtr& expr, bool is_guarded) const {
  return !any_part(expr, [&](const Expr& part) {
    return is_varying(part.place.root) || is_varying_call(part) || cannot_be_speculated(part) ||
           (is_guarded && needs_guard(part));
  });
}

bool Uniformity::is_invariant(const ExprPtr& expr) const {
  return !any_part(expr, [&](const Expr& part) {
    const Variable* variable = part.place.root;
    if (part.op == Op::Load)
      return variable->is_persistent() ? changing_.contains(variable) : !invariant_locals_.contains(variable);
    return part.op == Op::Intrinsic && !part.intrinsic->is_invariant();
  });
}

// This and the next two return whether anything in what they walked is varying.
bool Uniformity::classify(const Body& body) {
  bool holds = false;
  for (const Stmt& statement : body) {
    if (!classify(statement)) continue;
    holders_.insert(&statement);
    holds = true;
  }
  return holds;
}

bool Uniformity::classify(const Stmt& statement) {
  if (statement.kind == StmtKind::Loop) return classify_loop(statement);
  if (statement.kind == StmtKind::Exit) reconvergence_.send_all(statement.label, writes_.size());
  if (statement.kind == StmtKind::Block) {
    reconvergence_.open(statement.label);
    const bool holds = classify(statement.body);
    close_block();
    return holds;
  }
  each_written(statement, [&](const Variable* variable) { writes_.push_back(variable); });
  if (!must_vary(statement)) {
    const bool first = classify(statement.body);
    return classify(statement.otherwise) || first;
  }
  varying_statements_.insert(&statement);
  each_written(statement, [&](const Variable* variable) { varying_.insert(variable); });
  if (statement.kind == StmtKind::If) diverge(statement);
  return true;
}

bool Uniformity::classify_loop(const Stmt& loop) {
  if (!is_varying(loop) && !classify(loop.body)) return false;
  varying_statements_.insert(&loop);
  varying_.merge(written_in(loop.body));
  for (const Variable* variable : read_in(loop.body)) {
    if (divergent_.contains(variable)) varying_.insert(variable);
  }
  for (const int label : exits_from(loop)) reconvergence_.send_some(label, writes_.size());
  return true;
}

// Once the passes have diverged, the scout runs a branch speculatively: perhaps no pass takes it. So it must not write
// a global there, or make a call that could do harm.
bool Uniformity::must_vary(const Stmt& statement) {
  const bool is_speculative = reconvergence_.has_diverged();
  const Variable* written = statement.place.root;
  bool varies = statement.kind == StmtKind::Call || is_varying(written) ||
                (is_speculative && written != nullptr && (written->is_persistent() || written->type->holds_items()));
  each_part(statement, [&](const Expr& part) {
    if (divergent_.contains(part.place.root)) varying_.insert(part.place.root);
    varies = varies || is_varying(part.place.root) || is_varying_call(part) ||
             ((is_speculative || has_passed_guard_) && cannot_be_speculated(part));
  });
  return varies && statement.kind != StmtKind::Fail;
}

// Walks the two sides one after the other, as the scout will: `block both { block first { body } otherwise }`.
void Uniformity::diverge(const Stmt& branch) {
  has_passed_guard_ = has_passed_guard_ || is_guard(branch);
  const int both = --spare_label_, first = --spare_label_;
  reconvergence_.open(both);
  reconvergence_.open(first);
  reconvergence_.send_some(first, writes_.size());
  classify(branch.body);
  if (!never_completes(branch.body)) reconvergence_.send_all(both, writes_.size());
  close_block();
  classify(branch.otherwise);
  close_block();
}

void Uniformity::close_block() {
  const std::optional<size_t> since = reconvergence_.close();
  if (!since) return;
  divergent_.insert(writes_.begin() + static_cast<std::ptrdiff_t>(*since), writes_.end());
}

}  // namespace sweepcl::compiler
