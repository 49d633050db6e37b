// Grows a region around each loop and each string that is built, until it holds all the uses of its arrays and strings.
#include "compiler/optimise/memo_regions.hpp"

#include <algorithm>
#include <span>
#include <unordered_map>

#include "compiler/ir/walk.hpp"
#include "compiler/optimise/data_flow.hpp"
#include "compiler/optimise/definite_assignment.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;
using Kind = Intrinsic::Kind;
using Statements = std::span<const Stmt>;
using UseCounts = std::unordered_map<const Variable*, int>;

// With these, a memo's words fit a private array.
constexpr size_t kMostKeys = 12, kMostResults = 14;
constexpr int kMostRegionStatements = 2000;

bool is_call_of(const Expr& expr, Kind kind) { return expr.op == Op::Intrinsic && expr.intrinsic->kind == kind; }
bool builds_string(const Expr& expr) { return is_call_of(expr, Kind::Text) && expr.type->is(TypeKind::String); }

// Each pass numbers such strings in its own way.
bool may_be_built(const Expr& expr) {
  return builds_string(expr) || (is_call_of(expr, Kind::Account) && expr.type->is(TypeKind::String));
}

bool is_continuous(const Expr& expr) {
  return is_call_of(expr, Kind::Market) && expr.intrinsic->change_rate == ChangeRate::Continuously;
}

bool differs_at_each_tick(const Expr& expr) { return is_continuous(expr) || is_call_of(expr, Kind::Account); }

bool is_clock(const Expr& expr) {
  return is_continuous(expr) && !expr.type->is_real() && std::ranges::all_of(expr.operands, &Expr::is_constant);
}

// Whether the expression is the clock, perhaps with arithmetic on constants, as in `@current_time() / 86400`.
bool is_of_clock(const Expr& expr) {
  if (expr.op == Op::Intrinsic || expr.op == Op::Load || expr.is_constant()) return is_clock(expr);
  const bool may_divide_by_zero = (expr.op == Op::Divide || expr.op == Op::Remainder) && expr.operands[1]->bits == 0;
  return !may_divide_by_zero && is_of_clock(*expr.operands[0]) &&
         std::all_of(expr.operands.begin() + 1, expr.operands.end(), std::mem_fn(&Expr::is_constant));
}

void add_clocks(const ExprPtr& expr, std::vector<ExprPtr>& clocks) {
  if (!expr) return;
  if (is_of_clock(*expr)) return clocks.push_back(expr);
  for (const Step& step : expr->place.steps) add_clocks(step.index, clocks);
  for (const ExprPtr& operand : expr->operands) add_clocks(operand, clocks);
}

// Whether all passes get the same answer at one point, and it is known how long that answer lasts.
bool may_be_shared(const Expr& call) {
  const Intrinsic& intrinsic = *call.intrinsic;
  switch (intrinsic.kind) {
    case Kind::Pure:
    case Kind::Lookup:
    case Kind::Text: return true;
    case Kind::Market:
      return is_clock(call) || (!is_continuous(call) && intrinsic.change_rate != ChangeRate::EveryTick);
    case Kind::Request: return intrinsic.is_invariant() && intrinsic.is_speculable();
    default: return false;
  }
}

void each_within(Statements statements, const std::function<void(const Stmt&)>& visit) {
  for (const Stmt& statement : statements) {
    visit(statement);
    each_statement(statement.body, visit);
    each_statement(statement.otherwise, visit);
  }
}

// What some statements use.
struct Uses {
  UseCounts reads, writes;
  int statements = 0;
  bool is_pure = true;

  void add(const Stmt& whole) {
    each_within({&whole, 1}, [&](const Stmt& statement) {
      ++statements;
      is_pure = is_pure && statement.kind != StmtKind::Call;
      if (statement.place.root != nullptr) ++writes[statement.place.root];
      for (const Place& reference : statement.references) ++reads[reference.root];
      each_part(statement, [&](const Expr& part) {
        if (part.op == Op::Load) ++reads[part.place.root];
        is_pure = is_pure && (part.op != Op::Intrinsic || may_be_shared(part));
      });
    });
  }

  [[nodiscard]] int reads_of(const Variable* variable) const {
    return reads.contains(variable) ? reads.at(variable) : 0;
  }
  [[nodiscard]] int all_of(const Variable* variable) const {
    return reads_of(variable) + (writes.contains(variable) ? writes.at(variable) : 0);
  }

  [[nodiscard]] VariableSet variables() const {
    VariableSet all;
    for (const UseCounts* counts : {&reads, &writes}) {
      for (const auto& [variable, count] : *counts) all.insert(variable);
    }
    return all;
  }
};

// A loop that counts up to a small constant takes less time than a look-up.
bool is_long_loop(const Stmt& loop) {
  constexpr std::int64_t kFewestTurns = 8;
  if (loop.kind != StmtKind::Loop) return false;
  if (loop.body.empty() || loop.body[0].kind != StmtKind::If || loop.body[0].value->op != Op::Not) return true;
  const Expr& test = *loop.body[0].value->operands[0];
  if (test.op != Op::Less && test.op != Op::LessEqual) return true;
  const Expr& bound = *test.operands[1];
  return !bound.is_constant() || !bound.type->is_integer() || bound.bits >= kFewestTurns;
}

bool is_costly(const Stmt& statement) {
  bool builds = false;
  each_part(statement, [&](const Expr& part) { builds = builds || builds_string(part); });
  const bool wraps_loop = statement.kind == StmtKind::Block && statement.body.size() == 1;
  return builds || is_long_loop(wraps_loop ? statement.body[0] : statement);
}

class RegionFinder {
 public:
  explicit RegionFinder(Module& module)
      : built_(DataFlow(module, may_be_built, any_statement).computed()),
        drifting_(DataFlow(module, differs_at_each_tick, any_statement).computed()) {
    for (const Body* body : module.bodies()) {
      for (const Stmt& statement : *body) program_.add(statement);
    }
  }

  // Returns whether costly code is left that has uses of its arrays or strings outside this body.
  bool search(Body& body, bool repeats = false, int depth = 0) {
    bool is_open = false;
    std::vector<size_t> found_before;  // how many regions had been found as each statement was reached
    for (size_t floor = 0, at = 0; at < body.size(); ++at) {
      found_before.resize(at + 1, regions.size());
      Stmt& statement = body[at];
      const auto search_within = [&] {
        const bool first = search(statement.body, repeats || statement.kind == StmtKind::Loop, depth + 1);
        return search(statement.otherwise, repeats, depth + 1) || first;
      };
      const bool is_seed = is_costly(statement);
      if (!is_seed && !search_within()) continue;

      MemoRegion region{&body, at, at + 1, depth};
      Uses uses;
      const bool is_closed = grow(region, floor, uses);
      if (is_closed) take_in_constants(region, floor, uses);
      if (is_closed && find_keys_and_results(region, uses, repeats)) {
        regions.resize(found_before[region.first], region);
        floor = region.end;
        at = region.end - 1;
        regions.push_back(std::move(region));
        continue;
      }
      if (is_seed) search_within();
      is_open = is_open || (!is_closed && uses.is_pure);
    }
    return is_open;
  }

  std::vector<MemoRegion> regions;

 private:
  // Whether the variable cannot be a key or a result, so that a region must have all its uses or none.
  [[nodiscard]] bool is_confined(const Variable* variable) const {
    return !variable->type->is_scalar() || variable->type->is(TypeKind::Pointer) ||
           (variable->type->is(TypeKind::String) && built_.contains(variable));
  }

  [[nodiscard]] VariableSet leaking(const Uses& uses) const {
    VariableSet variables = uses.variables();
    std::erase_if(variables, [&](const Variable* each) {
      return !is_confined(each) || uses.all_of(each) == program_.all_of(each);
    });
    return variables;
  }

  // Takes in the statements around the region that share its confined variables. Returns whether that was all of them.
  bool grow(MemoRegion& region, size_t floor, Uses& uses) const {
    const Body& body = *region.body;
    uses.add(body[region.first]);
    while (uses.is_pure && uses.statements <= kMostRegionStatements) {
      const VariableSet wanted = leaking(uses);
      if (wanted.empty()) return true;
      if (std::ranges::any_of(wanted, [](const Variable* each) { return each->storage != Storage::Local; })) break;
      const auto shares = [&](size_t at) {
        Uses own;
        own.add(body[at]);
        return std::ranges::any_of(wanted, [&](const Variable* each) { return own.all_of(each) > 0; });
      };
      size_t first = region.first, end = region.end;
      while (first > floor && !shares(first - 1)) --first;
      while (end < body.size() && !shares(end)) ++end;
      if (first == floor && end == body.size()) return false;
      while (first > floor && region.first >= first) uses.add(body[--region.first]);
      while (end < body.size() && region.end <= end) uses.add(body[region.end++]);
    }
    uses.is_pure = false;
    return false;
  }

  // A counter's first value, or a sum's, need not be a key.
  void take_in_constants(MemoRegion& region, size_t floor, Uses& uses) const {
    for (; region.first > floor; --region.first) {
      const Stmt& before = (*region.body)[region.first - 1];
      if (before.kind != StmtKind::Assign || !before.value->is_constant() || is_confined(before.place.root)) return;
      uses.add(before);
    }
  }

  // Returns false if the region would not pay, or would depend on what an earlier run of it had left in an array.
  bool find_keys_and_results(MemoRegion& region, const Uses& uses, bool repeats) const {
    const Body& body = *region.body;
    const Statements statements = Statements(body).subspan(region.first, region.end - region.first);
    const VariableSet variables = uses.variables();
    Assignments assignments = assignments_in(statements, variables);
    for (const Variable* variable : in_order(variables)) {
      const bool is_inherited = assignments.inherited.contains(variable);

      // Within a loop, each turn would have a record of its own, and so many would not stay in a cache.
      if (is_inherited && repeats) return false;
      if (is_confined(variable)) {
        if (variable->storage != Storage::Local) return false;
        continue;
      }
      // The interval test can bound a loop that compares with a price, but not a memo of it.
      if (is_inherited && variable->type->is_real() && drifting_.contains(variable)) return false;
      if (is_inherited) region.keys.push_back(variable);
      const bool is_read_later =
          variable->storage != Storage::Local || uses.reads_of(variable) < program_.reads_of(variable);
      if (uses.writes.contains(variable) && is_read_later) region.results.push_back(variable);
    }
    each_within(statements, [&](const Stmt& statement) {
      for (const Step& step : statement.place.steps) add_clocks(step.index, region.clocks);
      for (const ExprPtr& value : statement.values) add_clocks(value, region.clocks);
      add_clocks(statement.value, region.clocks);
    });
    region.always_set = std::move(assignments.always_set);
    return region.keys.size() + region.clocks.size() <= kMostKeys && region.results.size() <= kMostResults;
  }

  VariableSet built_, drifting_;
  Uses program_;
};

}  // namespace

std::vector<MemoRegion> find_memo_regions(Module& module) {
  RegionFinder finder(module);
  finder.search(module.tick.body);
  for (Body* body : module.event_bodies()) finder.search(*body);
  std::vector<NamedHandler> running = module.later_handlers();
  std::erase_if(running, [&](const NamedHandler& each) { return each.handler == &module.finish; });
  const std::vector<const Function*> called = called_functions(running);
  const std::unordered_set<const Function*> is_called(called.begin(), called.end());
  for (Function* routine : module.routines) {
    if (!routine->is_library && is_called.contains(routine)) finder.search(routine->body);
  }
  std::ranges::reverse(finder.regions);
  std::ranges::stable_sort(finder.regions, std::greater(), &MemoRegion::depth);
  return std::move(finder.regions);
}

}  // namespace sweepcl::compiler
