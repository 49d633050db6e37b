// Scalar replacement of arrays: an array that is read only at constant positions becomes a variable for each, a *cell*.
//
// An EA often copies more than it reads. Here only one value is left of the hundred, and since it is of a closed bar,
// the shortcuts see that nothing changes within the forming one:
//
//   ArraySetAsSeries(ma, true);
//   CopyBuffer(handle, 0, 0, 100, ma);        becomes, in effect,        ma_1 = the value at shift 1;
//   if (ma[1] > level) Buy();                                            if (ma_1 > level) Buy();
//
// A series counts its positions from the end of memory, so its cells would shift if its size changed. It is therefore
// split only if each new size comes with new values for all the elements, as in the Copy functions. Those write in a
// *fill loop*, of which only the turns that set a cell are kept.
#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "compiler/ir/build.hpp"
#include "compiler/ir/call_graph.hpp"
#include "compiler/ir/walk.hpp"
#include "compiler/optimise/fill_loop.hpp"
#include "compiler/optimise/transformations.hpp"
#include "kernels/launch.h"

namespace sweepcl::compiler {
namespace {

using namespace ir;

// A fill loop's body is copied for each position.
constexpr size_t kMostPositions = 16;

struct Position {
  bool is_from_end;
  std::int64_t index;

  auto operator<=>(const Position&) const = default;
};

// The positions that an index may be: one, or two if it is not known whether the array is a series. Nothing if the
// index is not constant.
std::vector<Position> positions_of(const Expr& index) {
  if (index.is_constant()) return {{false, index.bits}};
  if (index.has_role(Role::FromEnd) && index.role_operand()->is_constant()) return {{true, index.role_operand()->bits}};
  if (index.op != Op::Select) return {};
  const std::vector<Position> chosen = positions_of(*index.operands[1]), other = positions_of(*index.operands[2]);
  return chosen.size() == 1 && other.size() == 1 ? std::vector{chosen[0], other[0]} : std::vector<Position>{};
}

// The checker holds each index in a temporary. This puts a constant position back where it is used.
void inline_positions(Body& body) {
  std::unordered_map<const Variable*, ExprPtr> held;
  const Change restore = [&](const ExprPtr& expr) {
    const auto found = held.find(expr->place.root);
    return found != held.end() ? found->second : expr;
  };
  for (Stmt& statement : body) {
    if (!held.empty()) rewrite_own_expressions(statement, restore);
    inline_positions(statement.body);
    inline_positions(statement.otherwise);
    const Variable* written = statement.place.root;
    const auto is_outdated = [&](const auto& each) {
      bool reads = each.first == written;
      each_part(each.second, [&](const Expr& part) { reads = reads || part.place.root == written; });
      return reads;
    };
    if (statement.kind == StmtKind::Assign) {
      std::erase_if(held, is_outdated);
      bool counts_from_end = false;
      for (const Position& position : positions_of(*statement.value)) counts_from_end |= position.is_from_end;
      if (counts_from_end && statement.place.steps.empty()) held[written] = statement.value;
    } else if (statement.kind != StmtKind::If || !never_completes(statement.body) || !statement.otherwise.empty()) {
      held.clear();
    }
  }
}

struct ArrayUses {
  std::map<std::pair<Position, Fields>, const Type*> cells;
  bool escapes = false;    // it is read at an unknown position, or used as a whole
  bool may_shift = false;  // its size or its elements change other than by filling it anew
  bool is_filled_at_start = false, is_resized_at_start = false;

  [[nodiscard]] std::set<Position> positions() const {
    std::set<Position> all;
    for (const auto& [cell, type] : cells) all.insert(cell.first);
    return all;
  }

  // An array that OnInit only sizes and zeroes holds zeros at every position, whichever way they count.
  [[nodiscard]] bool can_split() const {
    const std::set<Position> all = positions();
    const bool counts_from_end = std::ranges::any_of(all, &Position::is_from_end);
    return !escapes && !all.empty() && all.size() <= kMostPositions &&
           !(counts_from_end && (may_shift || (is_filled_at_start && is_resized_at_start)));
  }
};

class Survey {
 public:
  explicit Survey(Module& module) {
    for (const Body* body : module.bodies()) {
      is_start_ = body == &module.start.body;
      add(*body, FillLoop({}));
    }
  }

  std::unordered_map<const Variable*, ArrayUses> arrays;

 private:
  void add(const Body& body, const FillLoop& loop) {
    for (const Stmt& statement : body) {
      each_part(statement, [&](const Expr& part) {
        if (part.op == Op::Load && !part.place.root->type->is_scalar()) add_read(part.place);
      });
      for (const Place& reference : statement.references) arrays[reference.root].escapes = true;
      if (statement.place.root != nullptr && !statement.place.root->type->is_scalar()) add_write(statement, loop);
      if (is_start_ && statement.callee != nullptr)
        each_written(statement, [&](const Variable* variable) { arrays[variable].is_filled_at_start = true; });
      add(statement.body, statement.kind == StmtKind::Loop ? FillLoop(statement) : loop);
      add(statement.otherwise, loop);
    }
  }

  void add_read(const Place& place) {
    ArrayUses& uses = arrays[place.root];
    const auto positions = is_cell(place) ? positions_of(*place.steps[0].index) : std::vector<Position>{};
    uses.escapes = uses.escapes || positions.empty();
    for (const Position& position : positions) uses.cells[{position, fields_of(place)}] = place.type();
  }

  void add_write(const Stmt& statement, const FillLoop& loop) {
    ArrayUses& uses = arrays[statement.place.root];
    const bool is_reservation = statement.kind == StmtKind::Reserve && statement.place.steps.empty();
    if (!is_reservation && (statement.kind != StmtKind::Assign || !is_cell(statement.place))) uses.escapes = true;
    // A fill loop's index becomes plain only once the library's calls are inlined.
    if (loop.counter != nullptr && !loop.fills(statement.place)) uses.escapes = true;
    if (discards(statement) || loop.fills(statement.place)) {
      uses.is_filled_at_start = uses.is_filled_at_start || is_start_;
      return;
    }
    const Expr& amount = is_reservation ? *statement.values[0] : *(statement.value ? statement.value : integer(1));
    const bool is_zero = amount.is_constant() && amount.bits == 0;
    if (is_start_ && (is_reservation || is_zero)) {
      uses.is_resized_at_start = true;
    } else if (!is_reservation || !is_zero) {
      uses.may_shift = true;
    }
  }

  bool is_start_ = false;
};

// The heap's size no longer bounds a split array, and so would not bound the library's loops over it.
Stmt limit_on_size(const Stmt& reservation) {
  const ExprPtr& count = reservation.values[0];
  const std::string text = fmt::format("arrays, strings and recursion need more than the {} MB that a pass may have",
                                       layout::MOST_HEAP_WORDS >> 17);
  const auto most =
      std::int64_t{layout::MOST_HEAP_WORDS} * 8 / std::max<std::int64_t>(reservation.place.type()->element->size(), 1);
  return branch(binary(Op::Greater, count, whole(count->type, most)),
                only(failure(text, integer(0), reservation.where)));
}

class Splitter {
 public:
  explicit Splitter(Module& module) : module_(module) {
    const Survey survey(module);
    VariableSet chosen;
    for (const auto& [array, uses] : survey.arrays) {
      if (uses.can_split()) chosen.insert(array);
    }
    for (const Variable* array : in_order(chosen)) {
      for (const auto& [cell, type] : survey.arrays.at(array).cells) {
        const std::string name =
            fmt::format("{}_{}{}", array->name, cell.first.is_from_end ? "back" : "", cell.first.index);
        cells_[array][cell] = module.add_variable(name, type, array->storage);
      }
    }
  }

  bool run() {
    if (cells_.empty()) return false;
    for (Body* body : module_.bodies()) *body = split(std::move(*body));
    return true;
  }

 private:
  using Cells = std::map<std::pair<Position, Fields>, const Variable*>;

  [[nodiscard]] ExprPtr cell_at(const Place& place, const ExprPtr& index) const {
    const std::vector<Position> positions = positions_of(*index);
    if (positions.size() == 1) return load({cells_.at(place.root).at({positions[0], fields_of(place)})});
    return select(index->operands[0], cell_at(place, index->operands[1]), cell_at(place, index->operands[2]));
  }

  Body split(Body body) {
    Body out;
    for (Stmt& statement : body) {
      rewrite_own_expressions(statement, [&](const ExprPtr& expr) {
        return cells_.contains(expr->place.root) ? cell_at(expr->place, expr->place.steps[0].index) : expr;
      });
      if (const Variable* array = filled_by(statement)) {
        add_turns(statement, array, out);
      } else if (cells_.contains(statement.place.root)) {
        add_write(statement, out);
      } else {
        statement.body = split(std::move(statement.body));
        statement.otherwise = split(std::move(statement.otherwise));
        out.push_back(std::move(statement));
      }
    }
    return out;
  }

  // The array to be split, if the statement is a fill loop of one.
  [[nodiscard]] const Variable* filled_by(const Stmt& statement) const {
    const FillLoop loop(statement);
    const Variable* array = nullptr;
    if (loop.counter == nullptr) return nullptr;
    each_statement(statement.body, [&](const Stmt& inner) {
      if (loop.fills(inner.place) && cells_.contains(inner.place.root)) array = inner.place.root;
    });
    return array;
  }

  // Discarded cells are zeroed, so that none seems to last from one copy to the next.
  void add_write(const Stmt& statement, Body& out) const {
    if (statement.kind == StmtKind::Reserve && !discards(statement)) out.push_back(limit_on_size(statement));
    for (const auto& [key, cell] : cells_.at(statement.place.root)) {
      const auto& [position, fields] = key;
      if (discards(statement)) out.push_back(assign({cell}, zero(cell->type)));
      if (statement.kind == StmtKind::Reserve || position.is_from_end || fields != fields_of(statement.place)) continue;
      const ExprPtr& index = statement.place.steps[0].index;
      out.push_back(
          branch(binary(Op::Equal, index, whole(index->type, position.index)), only(assign({cell}, statement.value))));
    }
  }

  void add_turns(const Stmt& statement, const Variable* array, Body& out) {
    const FillLoop loop(statement);
    const Cells& cells = cells_.at(array);
    std::set<Position> positions;
    for (const auto& [key, cell] : cells) positions.insert(key.first);
    for (const Position& position : positions) {
      const ExprPtr index = integer(position.index);
      Body turn(statement.body.begin() + 1, statement.body.end() - 1);
      change_each(turn, [&](Stmt& inner) {
        if (inner.place.root != array) return;
        const auto cell = cells.find({position, fields_of(inner.place)});
        inner = cell != cells.end() ? assign({cell->second}, inner.value) : branch(boolean(false), {});
      });
      turn.insert(turn.begin(),
                  assign({loop.counter},
                         position.is_from_end ? binary(Op::Subtract, loop.count, integer(position.index + 1)) : index));
      out.push_back(branch(binary(Op::Less, index, loop.count), split(std::move(turn))));
    }
    append(out, split(statement.body.front().body));
  }

  Module& module_;
  std::unordered_map<const Variable*, Cells> cells_;
};

}  // namespace

bool split_arrays(Module& module) {
  for (Body* body : module.bodies()) inline_positions(*body);
  const bool has_split = Splitter(module).run();
  summarise(module);
  return has_split;
}

}  // namespace sweepcl::compiler
