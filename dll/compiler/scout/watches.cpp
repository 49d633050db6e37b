// Finds the watched values, and makes OnTick gather a pass's wake mask.
#include "compiler/scout/watches.hpp"

#include <utility>

#include "compiler/ir/build.hpp"
#include "compiler/ir/walk.hpp"
#include "compiler/optimise/effects.hpp"
#include "kernels/launch.h"

namespace sweepcl::compiler {
namespace {

using namespace ir;

constexpr size_t kWatchBits = 64 - layout::FIRST_WATCH_BIT;

// The most numbers that are watched, since the scout must remember the value of each. Conditions cost only a bit.
constexpr size_t kMostNumbers = 64;

// Whether the statement only sets a local, so that what it depends on matters where that is used.
bool is_calculation(const Stmt& statement) {
  return statement.kind == StmtKind::Assign && !statement.place.root->is_persistent();
}

bool is_operand_guarded(const Expr& expr, size_t operand) {
  return operand > 0 && (expr.op == Op::And || expr.op == Op::Or || expr.op == Op::Select);
}

}  // namespace

std::uint64_t Watch::bit() const { return std::uint64_t{1} << (layout::FIRST_WATCH_BIT + number % kWatchBits); }
size_t Watch::word() const { return number / kWatchBits; }

Watches::Watches(Module& module, const Uniformity& uniformity)
    : module_(module), uniformity_(uniformity), rates_(module) {
  find_relevant();
  find_drifting();
  survey(module.tick.body, nullptr);
  spread();
}

std::span<const Watch> Watches::before(const Stmt& statement) const {
  const auto found = watches_.find(&statement);
  return found != watches_.end() ? std::span(found->second) : std::span<const Watch>();
}

bool Watches::matters(const Stmt& statement) { return !is_calculation(statement); }

// Finds the varying locals that decide something. An order's arguments do not count, since a pass that has sent an
// order runs the next tick anyway.
void Watches::find_relevant() {
  std::unordered_map<const Variable*, std::vector<const Stmt*>> writers;
  std::vector<const Stmt*> left;
  each_statement(module_.tick.body, [&](const Stmt& statement) {
    if (is_calculation(statement)) {
      writers[statement.place.root].push_back(&statement);
    } else if (!acts(statement) && statement.kind != StmtKind::Fail) {
      left.push_back(&statement);
    }
  });
  for (size_t next = 0; next < left.size(); ++next) {
    each_part(*left[next], [&](const Expr& part) {
      const Variable* variable = part.place.root;
      if (uniformity_.is_varying(variable) && relevant_.insert(variable).second)
        left.insert(left.end(), writers[variable].begin(), writers[variable].end());
    });
  }
}

void Watches::find_drifting() {
  for (size_t before = SIZE_MAX; before != drifting_.size();) {
    before = drifting_.size();
    each_statement(module_.tick.body, [&](const Stmt& statement) {
      if (statement.kind == StmtKind::Assign && statement.place.steps.empty() &&
          !statement.place.root->is_persistent() && drifts(*statement.value))
        drifting_.insert(statement.place.root);
    });
  }
}

// Whether a value drifts: it changes at nearly every tick, as a price does, and is not worth watching. A value that is
// rounded, such as the hour or the day, is worth it.
bool Watches::drifts(const Expr& expr) const {
  if (expr.op == Op::Load) return drifting_.contains(expr.place.root);
  if (expr.op == Op::Intrinsic && expr.intrinsic->kind != Intrinsic::Kind::Pure)
    return expr.intrinsic->change_rate == ChangeRate::Continuously ||
           (expr.type->is_real() && plain_shift_of(expr) == 0);
  const bool is_coarse = expr.type->is(TypeKind::Bool) || (expr.type->is_integer() && expr.type->size() < 8) ||
                         (expr.type->is_integer() && (expr.op == Op::Divide || expr.op == Op::Remainder));
  const bool rounds_down = expr.op == Op::Subtract && expr.operands[1]->op == Op::Remainder;
  return !is_coarse && !rounds_down &&
         std::ranges::any_of(expr.operands, [&](const ExprPtr& operand) { return drifts(*operand); });
}

// Works out each statement's Dependence. Within a varying loop, which the scout skips, values are noted before the
// loop.
void Watches::survey(const Body& body, const Stmt* varying_loop) {
  for (const Stmt& statement : body) {
    if (varying_loop == nullptr && !uniformity_.holds_varying(statement)) {
      survey_uniform(statement);
      continue;
    }
    Dependence& dependence = dependences_[&statement];
    const auto depend_on = [&](const ExprPtr& expr) {
      if (expr) follow(expr, varying_loop != nullptr, varying_loop != nullptr ? *varying_loop : statement, dependence);
    };
    if (acts(statement)) {
      dependence.bits = layout::WAKE_ON_TICK;
    } else if (statement.kind == StmtKind::If && varying_loop == nullptr && !uniformity_.is_varying(statement)) {
      if (!uniformity_.is_invariant(statement.value)) dependence.bits = add_watch(statement, statement.value);
    } else if (statement.kind != StmtKind::Fail &&
               (!is_calculation(statement) || relevant_.contains(statement.place.root))) {
      for (const Step& step : statement.place.steps) depend_on(step.index);
      for (const ExprPtr& value : statement.values) depend_on(value);
      if (statement.kind == StmtKind::Effect) {
        for (const ExprPtr& argument : statement.value->operands) depend_on(argument);
      } else {
        depend_on(statement.value);
      }
    }
    const Stmt* loop = varying_loop == nullptr && statement.kind == StmtKind::Loop ? &statement : varying_loop;
    survey(statement.body, loop);
    survey(statement.otherwise, loop);
  }
}

// A pass needs to know only how a wholly uniform statement ends, so each exit from it becomes a watched condition.
void Watches::survey_uniform(const Stmt& statement) {
  bool is_invariant = !statement.value || uniformity_.is_invariant(statement.value);
  const auto each_inner = [&](const std::function<void(const Stmt&)>& visit) {
    each_statement(statement.body, visit);
    each_statement(statement.otherwise, visit);
  };
  each_inner([&](const Stmt& inner) {
    if (inner.kind == StmtKind::If) is_invariant = is_invariant && uniformity_.is_invariant(inner.value);
    if (inner.kind == StmtKind::Fail) watches_[&inner].push_back({Watch::Kind::Fault});
  });
  if (is_invariant) return;
  for (const int label : exits_from(statement)) {
    const Watch taken{Watch::Kind::Condition, boolean(true), count_++};
    dependences_[&statement].bits |= taken.bit();
    each_inner([&](const Stmt& inner) {
      if (inner.kind == StmtKind::Exit && inner.label == label) watches_[&inner].push_back(taken);
    });
  }
}

// Watches the largest uniform parts of a varying expression. In `range * Factor` only `range` is watched, since passes
// that differ in the loop-invariant `Factor` can then share the scout.
void Watches::follow(const ExprPtr& expr, bool is_guarded, const Stmt& host, Dependence& dependence) {
  if (uniformity_.is_invariant(expr)) return;
  const bool is_scaled = !expr->type->is(TypeKind::Bool) && expr->op != Op::Intrinsic &&
                         std::ranges::any_of(expr->operands, [&](const ExprPtr& operand) {
                           return !operand->is_constant() && uniformity_.is_invariant(operand);
                         });
  if (!is_scaled && uniformity_.is_uniform(expr, is_guarded)) {
    dependence.bits |= drifts(*expr) ? std::uint64_t{layout::WAKE_ON_TICK} : add_watch(host, expr);
    return;
  }
  if (expr->op == Op::Load && !uniformity_.is_varying(expr->place.root)) {
    const Variable* array = expr->place.root;
    const bool is_fixed = array->is_persistent() && uniformity_.is_invariant(load({array}));
    if (!is_fixed) dependence.bits |= layout::WAKE_ON_TICK;
  }
  if (expr->op == Op::Intrinsic) {
    ExprPtr rate = rates_.of(*expr);
    if (rate->is_constant()) {
      dependence.bits |= static_cast<std::uint64_t>(rate->bits);
    } else {
      dependence.rates.push_back(std::move(rate));
    }
  }
  for (const Step& step : expr->place.steps) {
    if (step.index) follow(step.index, is_guarded, host, dependence);
  }
  for (size_t i = 0; i < expr->operands.size(); ++i)
    follow(expr->operands[i], is_guarded || is_operand_guarded(*expr, i), host, dependence);
}

std::uint64_t Watches::add_watch(const Stmt& host, ExprPtr value) {
  std::vector<Watch>& watches = watches_[&host];
  for (const Watch& watch : watches) {
    const bool is_variable = value->op == Op::Load && value->place.steps.empty();
    if (is_variable && watch.value->place.root == value->place.root) return watch.bit();
  }
  const bool is_condition = value->type->is(TypeKind::Bool);
  if (!is_condition && ++numbers_ > kMostNumbers) return layout::WAKE_ON_TICK;
  return watches
      .emplace_back(Watch{is_condition ? Watch::Kind::Condition : Watch::Kind::Number, std::move(value), count_++})
      .bit();
}

std::uint64_t Watches::bits_at(const Stmt& statement) const {
  const auto found = dependences_.find(&statement);
  if (found == dependences_.end() || statement.kind == StmtKind::Fail) return 0;
  std::uint64_t bits = found->second.bits;
  each_part(statement, [&](const Expr& part) {
    if (const auto known = variable_bits_.find(part.place.root); known != variable_bits_.end()) bits |= known->second;
  });
  return bits;
}

// Gives each varying local the bits of all that it is computed from.
void Watches::spread() {
  for (bool has_grown = true; std::exchange(has_grown, false);) {
    each_statement(module_.tick.body, [&](const Stmt& statement) {
      if (!is_calculation(statement) || !relevant_.contains(statement.place.root)) return;
      const std::uint64_t more = bits_at(statement);
      std::uint64_t& bits = variable_bits_[statement.place.root];
      has_grown = has_grown || (more & ~bits) != 0;
      bits |= more;
    });
  }
}

Handler Watches::watched_tick() {
  const Variable* result = module_.add_variable("wake_mask", basic(TypeKind::ULong), Storage::Local);
  return {watched(module_.tick.body, result), result};
}

Body Watches::watched(const Body& body, const Variable* result) {
  Body out;
  for (const Stmt& statement : body) {
    const auto dependence = dependences_.find(&statement);
    if (dependence != dependences_.end()) {
      for (const ExprPtr& rate : dependence->second.rates) out.push_back(add_bits({result}, rate));
    }
    // A polling pass sets every bit, so that a driver can drop the work on the others on the way to an order.
    const std::uint64_t bits = matters(statement) ? bits_at(statement) : 0;
    if (bits != 0) out.push_back(add_bits({result}, wake_mask((bits & layout::WAKE_ON_TICK) != 0 ? UINT64_MAX : bits)));

    Stmt copy = statement.body.empty() && statement.otherwise.empty()
                    ? statement
                    : Stmt{.kind = statement.kind,
                           .where = statement.where,
                           .value = statement.value,
                           .body = watched(statement.body, result),
                           .otherwise = watched(statement.otherwise, result),
                           .label = statement.label,
                           .ends = statement.ends};
    // A write that changes a varying global sets the lowest bit, WAKE_ON_TICK, since the next tick may then differ.
    const Variable* written = statement.place.root;
    if (written != nullptr && written->is_persistent() && uniformity_.is_varying(written) &&
        statement.kind != StmtKind::Reserve && (bits & layout::WAKE_ON_TICK) == 0) {
      const Place value{module_.add_variable("value", statement.place.type(), Storage::Local)};
      copy.place = value;
      out.push_back(std::move(copy));
      const ExprPtr differs = binary(Op::NotEqual, bits_of(load(value)), bits_of(load(statement.place)));
      out.push_back(add_bits({result}, convert(result->type, differs)));
      copy = assign(statement.place, load(value));
    }
    out.push_back(std::move(copy));
  }
  return out;
}

std::vector<Location> Watches::polling_places() const {
  std::vector<Location> places;
  each_statement(module_.tick.body, [&](const Stmt& statement) {
    const bool is_polling = matters(statement) && !acts(statement) && (bits_at(statement) & layout::WAKE_ON_TICK) != 0;
    if (is_polling && statement.where.is_users()) places.push_back(statement.where);
  });
  return places;
}

}  // namespace sweepcl::compiler
