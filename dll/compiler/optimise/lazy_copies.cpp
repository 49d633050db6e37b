// Lazy copies: a local array that a Copy function fills, and that is then only read, is never made. Each read goes to
// the market instead, which cannot move before the handler ends.
//
//   CopyHigh(_Symbol, _Period, 0, 1000, highs);
//   level = highs[ArrayMaximum(highs, 1, Count)];
//
// This reads `Count` bars and not a thousand. None of them is the forming one, so the shortcuts see that `level` lasts
// for the whole bar. optimise/split_arrays.cpp does better for an array that is read only at constant positions.
#include <algorithm>
#include <map>
#include <span>
#include <unordered_map>

#include "compiler/ir/build.hpp"
#include "compiler/ir/call_graph.hpp"
#include "compiler/ir/walk.hpp"
#include "compiler/optimise/fill_loop.hpp"
#include "compiler/optimise/memo_regions.hpp"
#include "compiler/optimise/transformations.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;
using Values = std::unordered_map<const Variable*, ExprPtr>;

// Each read has code for each fill loop that it may follow.
constexpr size_t kMostCases = 128;

ExprPtr substituted(const ExprPtr& expr, const Values& values) {
  return rewritten(expr, [&](const ExprPtr& part) {
    const auto found = values.find(part->place.root);
    return found != values.end() ? found->second : part;
  });
}

// Only scalars can be kept for later, and only the market stays as it is.
bool cannot_be_deferred(const Expr& part) {
  using Kind = Intrinsic::Kind;
  const Kind kind = part.op == Op::Intrinsic ? part.intrinsic->kind : Kind::Pure;
  return !part.place.steps.empty() || (kind != Kind::Pure && kind != Kind::Lookup && kind != Kind::Market);
}

bool reads_indicator(const Expr& part) {
  return part.op == Op::Intrinsic &&
         (part.intrinsic->change_rate == ChangeRate::WithShift || part.intrinsic->change_rate == ChangeRate::WithValue);
}

// What a fill loop stores in each cell of the element at `counter`.
struct Fill {
  const Variable *counter, *array = nullptr;
  std::map<Fields, ExprPtr> cells{};
  bool is_of_indicator = false;
};

// Nothing unless the statement is a fill loop that has no branches and may be deferred.
std::optional<Fill> fill_of(const Stmt& statement) {
  const FillLoop loop(statement);
  if (loop.counter == nullptr || any_part(loop.count, cannot_be_deferred)) return std::nullopt;
  Fill fill{loop.counter};
  Values temporaries;
  for (const Stmt& step : std::span(statement.body).subspan(1, statement.body.size() - 2)) {
    if (step.kind != StmtKind::Assign || any_part(step.value, cannot_be_deferred)) return std::nullopt;
    ExprPtr value = substituted(step.value, temporaries);
    if (step.place.steps.empty()) {
      temporaries[step.place.root] = std::move(value);
    } else if (loop.fills(step.place) && is_cell(step.place)) {
      fill.array = step.place.root;
      fill.is_of_indicator = any_part(value, reads_indicator);
      fill.cells[fields_of(step.place)] = std::move(value);
    } else {
      return std::nullopt;
    }
  }
  return fill.array != nullptr ? std::optional(std::move(fill)) : std::nullopt;
}

struct CopyUses {
  std::vector<Fill> fills;
  std::vector<Fields> reads;
  bool needs_memory = false;
  bool is_scanned = false;  // one of the EA's own loops reads it

  [[nodiscard]] bool can_be_lazy() const {
    const auto serves_all_reads = [&](const Fill& fill) {
      return std::ranges::all_of(reads, [&](const Fields& fields) { return fill.cells.contains(fields); });
    };
    return !needs_memory && !fills.empty() && fills.size() * reads.size() <= kMostCases &&
           std::ranges::all_of(fills, serves_all_reads);
  }
};

// Finds how the program uses its arrays. One that was a global may be used by several handlers.
class CopySurvey {
 public:
  explicit CopySurvey(Module& module) {
    for (const Body* body : module.bodies()) add(*body, {});
  }

  std::unordered_map<const Variable*, CopyUses> arrays;

 private:
  struct Loops {
    int depth = 0;
    bool is_own = false;  // the innermost is the EA's, and not the library's
  };

  void add(const Body& body, Loops loops) {
    for (const Stmt& statement : body) {
      if (std::optional<Fill> fill = fill_of(statement)) {
        arrays[fill->array].fills.push_back(std::move(*fill));
        continue;
      }
      each_part(statement, [&](const Expr& part) { add_part(part, loops); });
      for (const Place& reference : statement.references) arrays[reference.root].needs_memory = true;
      if (statement.place.root != nullptr && !forgets(statement)) arrays[statement.place.root].needs_memory = true;
      add(statement.body, statement.kind == StmtKind::Loop ? Loops{loops.depth + 1, !statement.ends} : loops);
      add(statement.otherwise, loops);
    }
  }

  // Nested loops read each element many times, and memory is then quicker than the market. A read that is evaluated
  // only on a condition could not be made ahead of its statement.
  void add_part(const Expr& part, Loops loops) {
    if (part.op == Op::Load && !part.place.root->type->is_scalar()) {
      CopyUses& uses = arrays[part.place.root];
      uses.reads.push_back(fields_of(part.place));
      uses.needs_memory = uses.needs_memory || !is_cell(part.place) || loops.depth > 1;
      uses.is_scanned = uses.is_scanned || loops.is_own;
    }
    if (part.op != Op::Select && part.op != Op::And && part.op != Op::Or) return;
    for (const ExprPtr& operand : std::span(part.operands).subspan(1)) {
      each_part(operand, [&](const Expr& inner) {
        if (inner.op == Op::Load) arrays[inner.place.root].needs_memory = true;
      });
    }
  }

  // Whether it leaves none of the old elements: it comes before a fill loop, or frees the array.
  static bool forgets(const Stmt& statement) {
    if (statement.kind != StmtKind::Reserve || !statement.place.steps.empty()) return false;
    return discards(statement) || (statement.values[0]->is_constant() && statement.values[0]->bits == 0);
  }
};

// Stands in for one array. It remembers which fill loop came last, and the variables that this loop would have read.
class LazyCopy {
 public:
  LazyCopy(Module& module, const Variable* array, std::vector<Fill> fills)
      : module_(module), array_(array), fills_(std::move(fills)), last_fill_(add_local("fill", basic(TypeKind::Int))) {
    for (const Fill& fill : fills_) {
      std::vector<Kept>& own = kept_.emplace_back();
      for (const Variable* variable : variables_of(fill))
        own.push_back({variable, add_local(variable->name, variable->type)});
    }
  }

  // Meets the fill loops in the order in which the survey did.
  void replace_in(Body& body) {
    Body out;
    for (Stmt& statement : body) {
      if (const std::optional<Fill> fill = fill_of(statement); fill && fill->array == array_) {
        remember(fills_met_++, out);
        append(out, std::move(statement.body.front().body));
      } else if (statement.place.root == array_) {
        forget(out);
      } else {
        rewrite_own_expressions(statement, [&](const ExprPtr& expr) {
          return expr->place.root == array_ ? read(expr->place, statement.where, out) : expr;
        });
        replace_in(statement.body);
        replace_in(statement.otherwise);
        out.push_back(std::move(statement));
      }
    }
    body = std::move(out);
  }

 private:
  struct Kept {
    const Variable *original, *copy;
  };

  const Variable* add_local(std::string_view part, const Type* type) {
    return module_.add_variable(fmt::format("{}_{}", array_->name, part), type, Storage::Local);
  }

  static std::vector<const Variable*> variables_of(const Fill& fill) {
    VariableSet all;
    for (const auto& [fields, value] : fill.cells) {
      each_part(value, [&](const Expr& part) {
        if (part.op == Op::Load && part.place.root != fill.counter) all.insert(part.place.root);
      });
    }
    return in_order(all);
  }

  // These variables are set wherever the array's size is. Otherwise a scout, which goes both ways at a test of a size
  // that it does not know, could read an earlier fill beyond its end.
  void forget(Body& out) const {
    for (const std::vector<Kept>& own : kept_) {
      for (const Kept& kept : own) out.push_back(assign({kept.copy}, zero(kept.copy->type)));
    }
  }

  void remember(size_t number, Body& out) const {
    out.push_back(assign({last_fill_}, integer(static_cast<std::int64_t>(number))));
    for (const Kept& kept : kept_[number]) out.push_back(assign({kept.copy}, load({kept.original})));
  }

  // Adds the code that fetches the cell, and returns its value.
  ExprPtr read(const Place& cell, Location where, Body& out) {
    const Variable* value = add_local("cell", cell.type());
    Body cases;
    for (size_t number = 0; number < fills_.size(); ++number) {
      const Fill& fill = fills_[number];
      Values values{{fill.counter, convert(fill.counter->type, cell.steps[0].index)}};
      for (const Kept& kept : kept_[number]) values[kept.original] = load({kept.copy});
      Stmt fetch = assign({value}, substituted(fill.cells.at(fields_of(cell)), values));
      fetch.where = where;
      const ExprPtr is_last = binary(Op::Equal, load({last_fill_}), integer(static_cast<std::int64_t>(number)));
      cases = only(number == 0 ? std::move(fetch) : branch(is_last, only(std::move(fetch)), std::move(cases)));
    }
    append(out, std::move(cases));
    return load({value});
  }

  Module& module_;
  const Variable* array_;
  std::vector<Fill> fills_;
  std::vector<std::vector<Kept>> kept_;  // for each fill
  const Variable* last_fill_;
  size_t fills_met_ = 0;
};

VariableSet used_in_memos(Module& module) {
  VariableSet used;
  for (const MemoRegion& region : find_memo_regions(module)) {
    const std::span statements = std::span(*region.body).subspan(region.first, region.end - region.first);
    used.merge(used_in({statements.begin(), statements.end()}));
  }
  return used;
}

// An EA's own loop mostly reads every element, and often twice. That gains only if it lets the loop become a memo, and
// loses if an indicator's forming value is then worked out again.
bool pays(const CopyUses& uses, bool is_in_memo) {
  return !uses.is_scanned || (!is_in_memo && std::ranges::none_of(uses.fills, &Fill::is_of_indicator));
}

}  // namespace

void make_copies_lazy(Module& module) {
  if (calls(module, &Intrinsic::sleeps)) return;
  CopySurvey survey(module);
  VariableSet copies;
  for (const auto& [array, uses] : survey.arrays) {
    if (array->storage == Storage::Local && array->type->is(TypeKind::Items) && uses.can_be_lazy())
      copies.insert(array);
  }
  if (copies.empty()) return;
  const VariableSet in_memos = used_in_memos(module);
  for (const Variable* array : in_order(copies)) {
    CopyUses& uses = survey.arrays.at(array);
    if (!pays(uses, in_memos.contains(array))) continue;
    LazyCopy copy(module, array, std::move(uses.fills));
    for (Body* body : module.bodies()) copy.replace_in(*body);
  }
  summarise(module);
}

}  // namespace sweepcl::compiler
