// Interval arithmetic: builds the expressions that bound a value over a pass's look-ahead window.
//
// A value *moves* if it is computed from a price, the equity or the clock, and is *steady* if it is the same throughout
// the window. The bounds are worked out at run time by the `range_` functions of kernels/runtime/interval.cl:
//
//   bid - stop        has the interval        range_subtract(range_current_bid(0), range_of(stop))
//
// Some operations are *settled*: the test gives up unless they are steady, so what is made from them needs no interval.
// Those are a count of days, from which every date is worked out, and operations on bits, which intervals cannot bound.
//
// Intervals forget how values move together, so `ask - bid` would seem as wide as both. It is bounded by the spread.
#pragma once

#include <unordered_map>

#include "compiler/ir/ir.hpp"

namespace sweepcl::compiler {

// What a window spans: some ticks of one bar, or the time between two points, in which only the clock moves.
enum class Window { Ticks, Pause };

// Whether a call is sure to give the same answer throughout any such window, given the same arguments.
bool stands_still(const ir::Expr& call, Window window);

// Whether this is a call that reads the market or the account, and whose answer kernels/expert bounds. A bar that is
// plainly closed needs no bounds.
bool is_bounded_reading(const ir::Expr& expr, Window window);

// Each scalar variable of the body that may move has a *shadow*: a second variable that holds its interval.
class Intervals {
 public:
  Intervals(ir::Module& module, const ir::Body& body, Window window = Window::Ticks);

  // For expressions in which only these variables move.
  Intervals(ir::Module& module, const ir::VariableSet& moving);

  [[nodiscard]] bool moves(const ir::Variable* variable) const { return moving_.contains(variable); }
  [[nodiscard]] bool moves(const ir::ExprPtr& expr) const;

  // The expression's interval, and whether it is steady. Each is valid only where the expression itself is evaluated.
  ir::ExprPtr of(const ir::ExprPtr& expr);
  ir::ExprPtr is_steady(const ir::ExprPtr& expr);

  // What must hold before this operation, apart from its operands' own conditions, counts as steady.
  ir::ExprPtr condition_to_settle(const ir::Expr& expr);

  // Cuts the window short where a frame's newest bar ends. It is false if too little would be left.
  ir::ExprPtr keeps_to_bar_of(const ir::ExprPtr& frame);

  ir::Place shadow_of(const ir::Variable* variable);

  // The interval that holds only the present value.
  ir::ExprPtr at_present(const ir::ExprPtr& expr);

 private:
  [[nodiscard]] bool is_settled(const ir::Expr& expr) const;
  [[nodiscard]] ir::Role quote_in(const ir::Expr& expr) const;
  bool note_moving(const ir::Variable* variable, ir::Role quote);
  ir::ExprPtr holds_one_value(ir::ExprPtr interval);
  ir::ExprPtr are_operands_steady(const ir::Expr& expr);
  ir::ExprPtr apply(const std::string& name, std::vector<ir::ExprPtr> arguments);
  ir::ExprPtr point(ir::ExprPtr value);
  ir::ExprPtr unknown() { return apply("range_unknown", {}); }
  ir::ExprPtr within(const ir::Type* type, ir::ExprPtr interval);
  ir::ExprPtr only_if(const ir::ExprPtr& condition, const ir::ExprPtr& expr);
  ir::ExprPtr if_operands_are_steady(const ir::Expr& expr, ir::ExprPtr interval);

  // Each gives nothing if it has no rule for the expression.
  ir::ExprPtr of_call(const ir::Expr& expr);
  ir::ExprPtr of_choice(const ir::Expr& expr);
  ir::ExprPtr of_conversion(const ir::Expr& expr);
  ir::ExprPtr of_spread(const ir::Expr& expr);
  ir::ExprPtr of_operation(const ir::Expr& expr);

  const ir::Intrinsic* function(const std::string& name, ir::Intrinsic::Kind kind, const ir::Type* result,
                                ir::Role role = ir::Role::None);

  ir::Module& module_;
  Window window_ = Window::Ticks;
  bool has_window_ = false;  // only an interval test has one, and can give up

  // For each variable that moves: Role::Bid if it moves only while it holds the Bid, likewise Role::Ask, or else None.
  std::unordered_map<const ir::Variable*, ir::Role> moving_;
  std::unordered_map<const ir::Variable*, const ir::Variable*> shadows_;
  std::map<std::string, const ir::Intrinsic*> functions_;
};

}  // namespace sweepcl::compiler
