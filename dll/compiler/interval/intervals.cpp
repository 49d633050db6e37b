// Builds the expressions that give a value's interval.
#include "compiler/interval/intervals.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "compiler/ir/build.hpp"
#include "compiler/ir/walk.hpp"
#include "compiler/optimise/change_rate.hpp"

namespace sweepcl::compiler {
namespace {

using namespace ir;
using Kind = Intrinsic::Kind;

// A double holds the sum of any two whole numbers up to this size exactly.
constexpr double kLargestWhole = 0x1p52;

ExprPtr number(double value) { return real(basic(TypeKind::Double), value); }

bool divides_by_at_least(const Expr& expr, std::int64_t least) {
  return expr.operands[1]->is_constant() && expr.operands[1]->bits >= least;
}

// A whole variable, or a constant place within an array of fixed length.
bool is_sure_to_exist(const Place& place) {
  if (place.steps.empty()) return true;
  const ExprPtr& index = place.steps[0].index;
  return place.steps.size() == 1 && place.root->type->is(TypeKind::FixedArray) && index->is_constant() &&
         index->bits >= 0 && index->bits < place.root->type->length;
}

// Whether the expression is safe to evaluate even where a test before it has failed.
bool is_total(const ExprPtr& expr) {
  bool total = true;
  each_part(expr, [&](const Expr& part) {
    const bool divides = (part.op == Op::Divide || part.op == Op::Remainder) && !part.type->is_real();
    const bool looks_up = part.op == Op::Intrinsic && part.intrinsic->kind != Kind::Pure && !part.operands.empty();
    total = total && (!divides || divides_by_at_least(part, 1)) && !looks_up && is_sure_to_exist(part.place);
  });
  return total;
}

bool counts_days(const Expr& expr) {
  constexpr std::int64_t kSecondsInDay = 86400;
  return expr.op == Op::Divide && expr.type->is_integer() && divides_by_at_least(expr, kSecondsInDay);
}

bool works_on_bits(const Expr& expr) {
  return expr.has_role(Role::Bits) ||
         (expr.op >= Op::ShiftLeft && expr.op <= Op::BitXor && !expr.type->is(TypeKind::Bool));
}

bool is_same(const ExprPtr& a, const ExprPtr& b) {
  return a->op == b->op && a->type == b->type && a->bits == b->bits && a->intrinsic == b->intrinsic &&
         a->place.root == b->place.root && a->place.steps.empty() && b->place.steps.empty() &&
         std::ranges::equal(a->operands, b->operands, is_same);
}

// As in `time - time % 86400`, which is steadier than either of its operands.
bool rounds_down(const Expr& expr) {
  return expr.op == Op::Subtract && expr.type->is_integer() && expr.operands[1]->op == Op::Remainder &&
         is_same(expr.operands[0], expr.operands[1]->operands[0]);
}

}  // namespace

bool stands_still(const Expr& call, Window window) {
  const ChangeRate rate = call.intrinsic->change_rate;
  return window == Window::Pause && rate != ChangeRate::EveryTick && rate != ChangeRate::Continuously;
}

// A wrong guess at the shift costs only time, since a reading without bounds must be shown to be steady.
bool is_bounded_reading(const Expr& expr, Window window) {
  return expr.op == Op::Intrinsic && expr.intrinsic->has_interval && expr.intrinsic->kind != Kind::Pure &&
         plain_shift_of(expr).value_or(0) <= 0 && !stands_still(expr, window);
}

Intervals::Intervals(Module& module, const Body& body, Window window)
    : module_(module), window_(window), has_window_(true) {
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    each_statement(body, [&](const Stmt& statement) {
      if (statement.kind == StmtKind::Assign && statement.place.steps.empty() && moves(statement.value))
        has_changed |= note_moving(statement.place.root, quote_in(*statement.value));
    });
  }
}

// Returns whether that is news.
bool Intervals::note_moving(const Variable* variable, Role quote) {
  const auto [known, is_new] = moving_.emplace(variable, quote);
  return is_new || (known->second != quote && std::exchange(known->second, Role::None) != Role::None);
}

Role Intervals::quote_in(const Expr& expr) const {
  if (expr.has_role(Role::Bid) || expr.has_role(Role::Ask)) return expr.intrinsic->role;
  return expr.op == Op::Load && expr.place.steps.empty() && moves(expr.place.root) ? moving_.at(expr.place.root)
                                                                                   : Role::None;
}

Intervals::Intervals(Module& module, const VariableSet& moving) : module_(module) {
  for (const Variable* variable : moving) moving_.emplace(variable, Role::None);
}

bool Intervals::moves(const ExprPtr& expr) const {
  if (!expr || is_settled(*expr)) return false;
  return moves(expr->place.root) || is_bounded_reading(*expr, window_) ||
         std::ranges::any_of(expr->operands, [&](const ExprPtr& operand) { return moves(operand); }) ||
         std::ranges::any_of(expr->place.steps, [&](const Step& step) { return moves(step.index); });
}

bool Intervals::is_settled(const Expr& expr) const {
  return has_window_ && (counts_days(expr) || works_on_bits(expr)) && std::ranges::all_of(expr.operands, is_total);
}

ExprPtr Intervals::condition_to_settle(const Expr& expr) {
  if (!is_settled(expr)) return boolean(true);
  if (counts_days(expr)) return moves(expr.operands[0]) ? holds_one_value(of_operation(expr)) : boolean(true);
  return are_operands_steady(expr);
}

ExprPtr Intervals::keeps_to_bar_of(const ExprPtr& frame) {
  if (frame->is_constant() && frame->bits == 0) return boolean(true);
  return call(function("keeps_to_bar_of", Kind::Market, basic(TypeKind::Bool)), {frame}, {});
}

Place Intervals::shadow_of(const Variable* variable) {
  const Variable*& shadow = shadows_[variable];
  if (shadow == nullptr) shadow = module_.add_variable(variable->name + "_range", module_.interval, Storage::Local);
  return {shadow};
}

// The interval of a string or a pointer tells only whether it is steady.
ExprPtr Intervals::at_present(const ExprPtr& expr) {
  if (!expr->type->is_number()) return point(number(0));
  const ExprPtr interval = point(convert(basic(TypeKind::Double), expr));
  return expr->type->size() == 8 ? within(expr->type, interval) : interval;
}

ExprPtr Intervals::of(const ExprPtr& expr) {
  if (!moves(expr)) return at_present(expr);
  if (expr->op == Op::Load && expr->place.steps.empty()) return load(shadow_of(expr->place.root));
  for (const auto rule : {&Intervals::of_call, &Intervals::of_choice, &Intervals::of_conversion, &Intervals::of_spread,
                          &Intervals::of_operation}) {
    if (ExprPtr interval = (this->*rule)(*expr)) return interval;
  }
  return if_operands_are_steady(*expr, at_present(expr));
}

ExprPtr Intervals::is_steady(const ExprPtr& expr) { return moves(expr) ? holds_one_value(of(expr)) : boolean(true); }

ExprPtr Intervals::holds_one_value(ExprPtr interval) {
  return call(function("is_steady", Kind::Pure, basic(TypeKind::Bool), Role::Steadiness), {std::move(interval)}, {});
}

ExprPtr Intervals::if_operands_are_steady(const Expr& expr, ExprPtr interval) {
  return select(are_operands_steady(expr), std::move(interval), unknown());
}

ExprPtr Intervals::are_operands_steady(const Expr& expr) {
  ExprPtr all = boolean(true);
  for (const ExprPtr& operand : expr.operands) all = binary(Op::And, all, is_steady(operand));
  for (const Step& step : expr.place.steps) {
    if (step.index) all = binary(Op::And, all, is_steady(step.index));
  }
  return all;
}

ExprPtr Intervals::of_call(const Expr& expr) {
  if (expr.op != Op::Intrinsic) return nullptr;
  const std::string& name = expr.intrinsic->name;
  if (is_bounded_reading(expr, window_))
    return if_operands_are_steady(expr,
                                  call(function("range_" + name, Kind::Market, module_.interval), expr.operands, {}));
  if (expr.has_role(Role::RareBranch)) return of(expr.role_operand());
  if (!expr.intrinsic->has_interval || expr.intrinsic->kind != Kind::Pure) return nullptr;
  std::vector<ExprPtr> arguments;
  for (const ExprPtr& operand : expr.operands) arguments.push_back(of(operand));
  return apply("range_" + name, std::move(arguments));
}

// The interval of an operand that the program evaluates only on a condition.
ExprPtr Intervals::only_if(const ExprPtr& condition, const ExprPtr& expr) {
  return is_total(expr) ? of(expr) : select(condition, of(expr), unknown());
}

// A choice between strings needs a steady condition: two steady strings may differ, which their intervals do not show.
ExprPtr Intervals::of_choice(const Expr& expr) {
  if (expr.op != Op::And && expr.op != Op::Or && expr.op != Op::Select) return nullptr;
  const ExprPtr& condition = expr.operands[0];
  const ExprPtr chosen = only_if(condition, expr.op == Op::Or ? boolean(true) : expr.operands[1]);
  const ExprPtr other = only_if(unary(Op::Not, condition), expr.op == Op::And ? boolean(false) : expr.operands.back());
  if (!expr.type->is_number()) return select(is_steady(condition), select(condition, chosen, other), unknown());
  return apply("range_select", {of(condition), chosen, other});
}

ExprPtr Intervals::of_conversion(const Expr& expr) {
  if (expr.op != Op::Convert || !expr.type->is_number() || expr.type->is(TypeKind::Float)) return nullptr;
  const ExprPtr& operand = expr.operands[0];
  if (!operand->type->is_number()) return nullptr;
  if (expr.type->is(TypeKind::Bool)) return apply("range_truth", {of(operand)});
  const bool truncates = operand->type->is_real() && !expr.type->is_real();
  return within(expr.type, truncates ? apply("range_trunc", {of(operand)}) : of(operand));
}

ExprPtr Intervals::of_spread(const Expr& expr) {
  if (expr.op != Op::Subtract || !has_window_) return nullptr;
  const ExprPtr &ask = expr.operands[0], &bid = expr.operands[1];
  if (quote_in(*ask) != Role::Ask || quote_in(*bid) != Role::Bid) return nullptr;
  return call(function("range_ask_less_bid", Kind::Market, module_.interval), {of(ask), of(bid)}, {});
}

ExprPtr Intervals::of_operation(const Expr& expr) {
  if (expr.operands.empty() || !expr.operands[0]->type->is_number() || expr.type->is(TypeKind::Float)) return nullptr;
  const ExprPtr &left = expr.operands.front(), &right = expr.operands.back();
  const auto both = [&](const char* name, const ExprPtr& a, const ExprPtr& b) { return apply(name, {of(a), of(b)}); };
  if (rounds_down(expr)) return within(expr.type, both("range_rounded_down", left, right->operands[1]));
  switch (expr.op) {
    case Op::Not: return apply("range_not", {of(left)});
    case Op::Negate: return within(expr.type, apply("range_negate", {of(left)}));
    case Op::Add: return within(expr.type, both("range_add", left, right));
    case Op::Subtract: return within(expr.type, both("range_subtract", left, right));
    case Op::Multiply: return within(expr.type, both("range_multiply", left, right));
    case Op::Divide: return both(expr.type->is_real() ? "range_divide" : "range_quotient", left, right);
    case Op::Remainder: return expr.type->is_real() ? nullptr : both("range_remainder", left, right);
    case Op::Equal: return both("range_equal", left, right);
    case Op::NotEqual: return apply("range_not", {both("range_equal", left, right)});
    case Op::Less: return both("range_less", left, right);
    case Op::LessEqual: return both("range_less_equal", left, right);
    case Op::Greater: return both("range_less", right, left);
    case Op::GreaterEqual: return both("range_less_equal", right, left);
    default: return nullptr;
  }
}

// An integer wraps round when it overflows, so its interval holds only while it fits the type.
ExprPtr Intervals::within(const Type* type, ExprPtr interval) {
  if (type->is_real()) return interval;
  const double count = type->is(TypeKind::Bool) ? 2 : std::ldexp(1, 8 * static_cast<int>(type->size()));
  const bool is_signed = !type->is_unsigned() && !type->is(TypeKind::Bool);
  const double lowest = is_signed ? std::max(-count / 2, -kLargestWhole) : 0;
  const double highest = std::min((is_signed ? count / 2 : count) - 1, kLargestWhole);
  return apply("range_within", {std::move(interval), number(lowest), number(highest)});
}

ExprPtr Intervals::apply(const std::string& name, std::vector<ExprPtr> arguments) {
  return call(function(name, Kind::Pure, module_.interval), std::move(arguments), {});
}

ExprPtr Intervals::point(ExprPtr value) {
  return call(function("range_of", Kind::Pure, module_.interval, Role::PointInterval), {std::move(value)}, {});
}

const Intrinsic* Intervals::function(const std::string& name, Kind kind, const Type* result, Role role) {
  const Intrinsic*& found = functions_[name];
  if (found == nullptr) found = module_.add_helper(name, kind, result, role);
  return found;
}

}  // namespace sweepcl::compiler
