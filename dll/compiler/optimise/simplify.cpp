// Propagates constants and copies along each body, and tidies its control flow.
//
// It walks the body once, remembering what each variable is known to hold, and forgets whatever a branch or a loop may
// have changed.
//
//   mode = 2; if (mode == 1) Buy(); else Sell();        becomes        mode = 2; Sell();
#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include "compiler/ir/build.hpp"
#include "compiler/ir/walk.hpp"
#include "compiler/optimise/transformations.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;

constexpr int kMostUnrolled = 8;

// For each routine that is still called, the constants that hold at all its calls so far.
class Entries {
 public:
  [[nodiscard]] const Constants* of(const Function& routine) const {
    const auto found = constants_.find(key_of(routine));
    return found != constants_.end() ? &found->second : nullptr;
  }

  // `known` gives a variable's constant at the call, or null.
  void add(const Stmt& call, const std::function<ExprPtr(const Variable*)>& known) {
    const Function& routine = *call.callee;

    // A cycle's own calls are met too late, so all that holds in it is what it never writes.
    Constants given;
    for (size_t i = 0; i < call.values.size() && routine.cycle == 0; ++i) {
      if (is_fixed(*call.values[i])) given[routine.values[i]] = call.values[i];
    }
    for (size_t i = 0; i < call.references.size() && routine.cycle == 0; ++i) {
      if (ExprPtr value = known(call.references[i].root)) given[routine.references[i]] = std::move(value);
    }
    const auto [entry, is_first] = constants_.try_emplace(key_of(routine), given);
    if (is_first) {
      for (const Variable* global : routine.summary.reads) {
        const bool may_hold = routine.cycle == 0 || !routine.summary.writes.contains(global);
        if (ExprPtr value = may_hold ? known(global) : nullptr) entry->second[global] = std::move(value);
      }
      return;
    }
    std::erase_if(entry->second, [&](const auto& each) {
      const ExprPtr here = each.first->is_persistent() ? known(each.first) : given[each.first];
      return !here || here->bits != each.second->bits || here->intrinsic != each.second->intrinsic;
    });
  }

 private:
  using Key = std::pair<int, const Function*>;

  static Key key_of(const Function& routine) { return {routine.cycle, routine.cycle == 0 ? &routine : nullptr}; }

  std::map<Key, Constants> constants_;
};

class Simplifier {
 public:
  // Only the whole program has `entries`, and only there are loops unrolled, which then no longer count as steps.
  Simplifier(const Body& body, const Constants& given, Entries* entries)
      : entries_(entries), market_moves_(calls(body, &Intrinsic::sleeps)) {
    for (const auto& [variable, value] : given) known_[variable] = {value, 0};
  }

  [[nodiscard]] Constants constants() const {
    Constants constants;
    for (const auto& [variable, known] : known_) {
      if (variable->is_persistent() && known.value->is_constant()) constants[variable] = known.value;
    }
    return constants;
  }

  void run(Body& body) {
    Body out;
    add(std::move(body), out);
    body = std::move(out);
  }

 private:
  // What a variable is known to hold: a constant, a call that reads the market, or the value that another variable had
  // at its `version`, which counts the writes to it.
  struct Known {
    ExprPtr value;
    int version;
  };

  static bool is_variable(const Expr& expr) { return expr.op == Op::Load && expr.place.steps.empty(); }

  [[nodiscard]] bool is_worth_copying(const Expr& expr) const {
    const bool is_reading =
        expr.op == Op::Intrinsic && expr.intrinsic->kind == Intrinsic::Kind::Market && expr.operands.empty();
    return expr.is_constant() || is_variable(expr) || (is_reading && !market_moves_ && !expr.type->is_real());
  }

  // Whether the value is one of some constants, none of which is this, as in `up ? SYMBOL_ASK : SYMBOL_BID`.
  [[nodiscard]] bool cannot_be(const ExprPtr& value, std::int64_t bits) const {
    if (!value->type->is_integer()) return false;
    if (value->is_constant()) return value->bits != bits;
    if (value->op == Op::Select) return cannot_be(value->operands[1], bits) && cannot_be(value->operands[2], bits);
    if (value->op == Op::Convert) {
      const Type &from = *value->operands[0]->type, &to = *value->type;
      return from.size() == to.size() && from.is_unsigned() == to.is_unsigned() && !to.is(TypeKind::Bool) &&
             cannot_be(value->operands[0], bits);
    }
    const auto choice = is_variable(*value) ? choices_.find(value->place.root) : choices_.end();
    return choice != choices_.end() && cannot_be(choice->second, bits);
  }

  static bool is_choice(const Expr& expr) {
    if (expr.op == Op::Convert) return is_choice(*expr.operands[0]);
    return expr.is_constant() ||
           (expr.op == Op::Select && is_choice(*expr.operands[1]) && is_choice(*expr.operands[2]));
  }

  ExprPtr substitute(const ExprPtr& expr) {
    if (expr->op == Op::Equal && expr->operands[1]->is_constant() &&
        cannot_be(expr->operands[0], expr->operands[1]->bits))
      return boolean(false);
    const auto found = is_variable(*expr) ? known_.find(expr->place.root) : known_.end();
    if (found == known_.end()) return expr;
    const auto& [value, version] = found->second;
    return is_variable(*value) && versions_[value->place.root] != version ? expr : value;
  }

  void forget(const Variable* variable) {
    known_.erase(variable);
    choices_.erase(variable);
    ++versions_[variable];
  }

  void forget_writes(const Body& body) {
    each_statement(body, [&](const Stmt& statement) {
      each_written(statement, [&](const Variable* variable) { forget(variable); });
    });
  }

  // A body that control may skip or leave early: nothing that it sets is known afterwards.
  void run_uncertain(Body& body) {
    run(body);
    forget_writes(body);
  }

  void add(Body body, Body& out) {
    for (Stmt& statement : body) {
      if (never_completes(out)) return;
      rewrite_own_expressions(statement, [&](const ExprPtr& expr) { return substitute(expr); });
      if (statement.kind == StmtKind::If) {
        add_branch(std::move(statement), out);
      } else if (statement.kind == StmtKind::Block) {
        add_block(std::move(statement), out);
      } else if (const auto turns = turns_of(statement)) {
        for (int turn = 0; turn <= *turns; ++turn) add(statement.body, out);
      } else {
        if (statement.kind == StmtKind::Loop) {
          forget_writes(statement.body);
          run_uncertain(statement.body);
        }
        note(statement);
        out.push_back(std::move(statement));
      }
    }
  }

  // How many turns a library loop of the form `if (test of i) exit; ...; i = i + 1` makes, if they are few.
  // Drivers do not reliably unroll these, and a computed index keeps a small array out of registers.
  std::optional<int> turns_of(const Stmt& loop) {
    if (entries_ == nullptr || loop.kind != StmtKind::Loop || !loop.ends || loop.body.size() < 2) return std::nullopt;
    const Stmt& test = loop.body.front();
    const Stmt& step = loop.body.back();
    const auto counter = known_.find(step.place.root);
    if (test.kind != StmtKind::If || !never_completes(test.body) || step.kind != StmtKind::Assign ||
        counter == known_.end())
      return std::nullopt;
    int writes = 0;
    each_statement(loop.body, [&](const Stmt& inner) {
      each_written(inner, [&](const Variable* variable) { writes += variable == step.place.root ? 1 : 0; });
    });
    const VariableSet written = written_in(loop.body);

    ExprPtr value = counter->second.value;
    const Change at_turn = [&](const ExprPtr& expr) {
      if (expr->place.root == step.place.root) return value;
      return is_variable(*expr) && !written.contains(expr->place.root) ? substitute(expr) : expr;
    };
    for (int turn = 0; turn <= kMostUnrolled && writes == 1 && value->is_constant(); ++turn) {
      const ExprPtr leaves = rewritten(test.value, at_turn);
      if (!leaves->is_constant()) break;
      if (leaves->bits != 0) return turn;
      value = rewritten(step.value, at_turn);
    }
    return std::nullopt;
  }

  void note(const Stmt& statement) {
    if (statement.kind == StmtKind::Exit) ++exits_[statement.label];
    if (statement.kind == StmtKind::Call) note_call(statement);
    if (statement.place.root == nullptr) return;
    const ExprPtr& value = statement.value;
    const bool is_known =
        statement.kind == StmtKind::Assign && statement.place.steps.empty() && is_worth_copying(*value);
    const int version = is_known && is_variable(*value) ? versions_[value->place.root] : 0;
    forget(statement.place.root);
    if (is_known) known_[statement.place.root] = {value, version};
    if (statement.kind == StmtKind::Assign && statement.place.steps.empty() && is_choice(*value))
      choices_[statement.place.root] = value;
  }

  void note_call(const Stmt& call) {
    if (entries_ != nullptr) {
      entries_->add(call, [&](const Variable* variable) {
        const auto found = known_.find(variable);
        return found != known_.end() && is_fixed(*found->second.value) ? found->second.value : nullptr;
      });
    }
    each_written(call, [&](const Variable* variable) { forget(variable); });
  }

  void add_branch(Stmt statement, Body& out) {
    if (statement.value->is_constant())
      return add(std::move(statement.value->bits != 0 ? statement.body : statement.otherwise), out);
    run_uncertain(statement.body);
    if (never_completes(statement.body) && !never_completes(statement.otherwise)) {
      Body rest = std::exchange(statement.otherwise, {});
      out.push_back(std::move(statement));
      return add(std::move(rest), out);
    }
    run_uncertain(statement.otherwise);
    if (statement.body.empty() && statement.otherwise.empty()) return;
    if (statement.body.empty()) statement = branch(unary(Op::Not, statement.value), std::move(statement.otherwise));
    out.push_back(std::move(statement));
  }

  // Drops each exit that is the last thing its block would do anyway.
  void drop_final_exits(Body& body, int label) {
    if (body.empty()) return;
    Stmt& last = body.back();
    if (last.kind == StmtKind::Exit && last.label == label) {
      body.pop_back();
      --exits_[label];
      drop_final_exits(body, label);
    } else if (last.kind == StmtKind::If || last.kind == StmtKind::Block) {
      drop_final_exits(last.body, label);
      drop_final_exits(last.otherwise, label);
    }
  }

  void add_block(Stmt statement, Body& out) {
    exits_[statement.label] = 0;  // unrolling repeats labels, though never one inside itself
    run(statement.body);
    const int exits = exits_[statement.label];
    const bool only_falls_out =
        exits == 1 && statement.body.back().kind == StmtKind::Exit && statement.body.back().label == statement.label;
    if (exits > 0 && !only_falls_out) forget_writes(statement.body);
    drop_final_exits(statement.body, statement.label);
    if (exits_[statement.label] == 0) return append(out, std::move(statement.body));
    out.push_back(std::move(statement));
  }

  Entries* entries_;
  bool market_moves_;  // the body calls Sleep, so two reads of the market may differ
  std::unordered_map<const Variable*, Known> known_;
  std::unordered_map<const Variable*, ExprPtr>
      choices_;  // variables set to one of some constants; the conditions may be stale
  std::unordered_map<const Variable*, int> versions_;
  std::unordered_map<int, int> exits_;
};

// No other handler runs if the starting one fails, so what it leaves undone on that path does not count.
Constants constants_on_success(const Handler& start, const Constants& given) {
  Body body = start.body;
  if (start.result != nullptr) {
    body.push_back(branch(binary(Op::NotEqual, load({start.result}), integer(0)), only(failure("", integer(0), {}))));
    thread_jumps(body);
  }
  Simplifier simplifier(body, given, nullptr);
  simplifier.run(body);
  return simplifier.constants();
}

}  // namespace

void simplify(Body& body) { Simplifier(body, {}, nullptr).run(body); }

void simplify_all(Module& module, const Constants& given) {
  Entries entries;
  Simplifier(module.start.body, given, &entries).run(module.start.body);
  Constants invariant = constants_on_success(module.start, given);

  const std::vector<NamedHandler> others = module.later_handlers();
  for (const auto& [name, handler] : others) {
    for (const Variable* variable : written_in(handler->body)) invariant.erase(variable);
  }
  for (const auto& [name, handler] : others) Simplifier(handler->body, invariant, &entries).run(handler->body);

  for (auto each = module.routines.rbegin(); each != module.routines.rend(); ++each) {
    Body& body = (*each)->body;
    if (const Constants* constants = entries.of(**each)) {
      Simplifier(body, *constants, &entries).run(body);
    } else {
      body.clear();
    }
  }
}

}  // namespace sweepcl::compiler
