// Works out how soon the answer of a call may change, which the scout and the interval test both need to know.
//
// The answer is a wake mask: layout::WakeReason bits that say what must happen before the call can give anything else.
// It follows from the `__changes` property of the intrinsic. For example:
//
//   SymbolInfoDouble(_Symbol, SYMBOL_BID)   WAKE_ON_TICK
//   AccountInfoDouble(ACCOUNT_EQUITY)       WAKE_ON_EQUITY
//   PositionsTotal()                        0, since a change to its own account always wakes a pass
//   iClose(_Symbol, _Period, shift)         depends on `shift`, so kernels/expert/change_rate.cl works it out
#pragma once

#include <map>
#include <optional>

#include "compiler/ir/ir.hpp"

namespace sweepcl::compiler {

class ChangeRates {
 public:
  explicit ChangeRates(ir::Module& module) : module_(module) {}

  // The wake mask of a call of an intrinsic. It is a constant unless it depends on the call's arguments.
  ir::ExprPtr of(const ir::Expr& call);

  // Before each call that reads the market, adds its wake mask to the variable `mask`.
  void gather(ir::Body& body, const ir::Variable* mask);

 private:
  ir::ExprPtr at_run_time(const char* function, const ir::Expr& call);

  ir::Module& module_;
  std::map<ir::ChangeRate, const ir::Intrinsic*> functions_;
};

// How many bars back a call reads, if that is plain: 1 for `@bar_high(0, @newest_bar(0) - 1)`, and 0 for the forming
// bar.
std::optional<std::int64_t> plain_shift_of(const ir::Expr& call);

// The frame whose next bar is all that can change the call's answer, if that is plain.
ir::ExprPtr frame_that_paces(const ir::Expr& call);

ir::ExprPtr wake_mask(std::uint64_t bits);

}  // namespace sweepcl::compiler
