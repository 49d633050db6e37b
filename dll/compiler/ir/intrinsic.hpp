// An intrinsic: a function of kernels/ that the IR can call, with all that the compiler knows about it.
//
// Each is declared by a prototype in dll/stdlib, and dll/stdlib/builtin/prelude.mqh explains the kinds and the
// properties. Every property's default here is the cautious one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "compiler/ir/types.hpp"
#include "support/error.hpp"

namespace sweepcl::compiler::ir {

// When the answer to the same arguments may change.
enum class ChangeRate {
  EveryTick,
  Continuously,
  Never,
  WithTrades,
  WithEquity,
  WithFrame,
  WithBar,
  WithShift,
  WithValue,
  WithCell,
  Given,  // an argument is the rate, as a wake mask
};

// Whether a scout may make the call on a branch that perhaps no pass takes.
enum class Speculation { Never, IfBarExists, Always };

// What an intrinsic of the kind Trade does.
enum class Effect { Sleep, Order, Log, Program };

// A part of the tester that is compiled in only if some call needs it.
enum class Need {
  Texts,
  PendingOrders,
  Deals,
  PastOrders,
  Comments,
  PositionTimes,
  Sharpe,
  RelativeDrawdown,
  EquityDetails,
  Frames,
  FormingValues,
  Transfers,
};

constexpr std::uint32_t bit_of(Need need) { return std::uint32_t{1} << static_cast<int>(need); }

// What a call, or one argument of it, tells the compiler.
enum class Role {
  None,
  RareBranch,        // the argument is a condition that seldom holds, and is also the result
  BuiltInIndicator,  // the call creates an indicator, and the argument is its layout::IndicatorKind
  IndicatorStep,     // the call calculates one bar of an indicator, and the argument is its kind
  CustomIndicator,   // the call creates a custom indicator
  IndicatorName,     // the argument is the name of a custom indicator
  IndicatorBuffer,   // the argument is the number of a buffer that is read from a custom indicator
  CopyStart,         // the argument is the position from which CopyBuffer reads; 0 is the forming bar
  FillLoop,          // the argument, `i < count`, is the test of a loop that only sets element i of one array
  Bid,               // the call gives the Bid of its argument, a symbol
  Ask,               // and likewise the Ask
  Memo,              // the call is of an ir::Memo
  PointInterval,     // the call gives the interval that holds only its argument
  Steadiness,        // the call says whether its argument, an interval, holds only one value
  Bits,              // the call gives the bits of its argument, a double
  FromEnd,           // the call gives the place in memory of a series' element, and the argument is its index
};

struct Intrinsic {
  enum class Kind { Pure, Lookup, Market, Request, Account, Trade, Text, Missing };

  // What becomes of a call of the kind Missing if a result depends on it. See optimise/missing.hpp.
  enum class Lack { Refused, Late, Assumed, Imported };

  std::string name;  // for writing the call, never for deciding anything
  Kind kind;
  const Type* result;

  ChangeRate change_rate = ChangeRate::EveryTick;
  std::vector<size_t> rate_operands{};  // the arguments that the change rate depends on
  Speculation speculation = Speculation::Never;
  std::uint32_t need_bits = UINT32_MAX;
  Effect effect = Effect::Sleep;
  Role role = Role::None;
  size_t role_operand = 0;
  bool has_interval = false, has_slope = false, is_allowed_in_indicators = false, is_cheap = false;

  std::string missing_feature{};
  Lack lack = Lack::Refused;
  std::optional<Error> refusal{};  // set if the call stands for code that could not be compiled

  // Whether a call must be a statement of its own, rather than part of an expression.
  [[nodiscard]] bool has_effect() const {
    return kind == Kind::Request || kind == Kind::Trade || (kind == Kind::Missing && result->is(TypeKind::Void));
  }

  // Whether it gives the same answer to the same arguments throughout a pass.
  [[nodiscard]] bool is_invariant() const { return reads_nothing_that_changes() || change_rate == ChangeRate::Never; }

  [[nodiscard]] bool is_speculable() const { return reads_nothing_that_changes() || speculation != Speculation::Never; }

  [[nodiscard]] bool needs(Need need) const {
    if (kind == Kind::Text) return need == Need::Texts;
    return !reads_nothing_that_changes() && kind != Kind::Missing && (need_bits & bit_of(need)) != 0;
  }

  [[nodiscard]] bool sleeps() const { return kind == Kind::Trade && effect == Effect::Sleep; }
  [[nodiscard]] bool sends_order() const { return kind == Kind::Trade && effect == Effect::Order; }
  [[nodiscard]] bool logs() const { return kind == Kind::Trade && effect == Effect::Log; }

 private:
  [[nodiscard]] bool reads_nothing_that_changes() const {
    return kind == Kind::Pure || kind == Kind::Lookup || kind == Kind::Text;
  }
};

}  // namespace sweepcl::compiler::ir
