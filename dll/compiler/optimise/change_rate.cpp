// Works out how soon the answer of a call may change.
#include "compiler/optimise/change_rate.hpp"

#include "compiler/ir/build.hpp"
#include "compiler/ir/walk.hpp"
#include "kernels/launch.h"

namespace sweepcl::compiler {

using namespace ir;

ExprPtr ChangeRates::of(const Expr& call) {
  const Intrinsic& intrinsic = *call.intrinsic;
  if (intrinsic.is_invariant()) return wake_mask(0);

  // Frame 0 is the chart's and shift 0 is the forming bar. Those usual cases need no code.
  const auto is_zero = [&](size_t rate_operand) {
    const Expr& operand = *call.operands[intrinsic.rate_operands[rate_operand]];
    return operand.is_constant() && operand.bits == 0;
  };
  switch (intrinsic.change_rate) {
    case ChangeRate::WithTrades: return wake_mask(0);
    case ChangeRate::WithEquity: return wake_mask(layout::WAKE_ON_EQUITY);
    case ChangeRate::WithFrame:
      return is_zero(0) ? wake_mask(layout::WAKE_ON_BAR) : at_run_time("change_rate_of_frame", call);
    case ChangeRate::WithShift:
      return is_zero(1) ? wake_mask(layout::WAKE_ON_TICK) : at_run_time("change_rate_of_shift", call);
    case ChangeRate::WithBar: return at_run_time("change_rate_of_bar", call);
    case ChangeRate::WithValue: return at_run_time("change_rate_of_value", call);
    case ChangeRate::WithCell: return at_run_time("change_rate_of_cell", call);
    case ChangeRate::Given: return call.operands[intrinsic.rate_operands[0]];
    default: return wake_mask(layout::WAKE_ON_TICK);
  }
}

std::optional<std::int64_t> plain_shift_of(const Expr& call) {
  const ChangeRate rate = call.intrinsic->change_rate;
  if (rate != ChangeRate::WithShift && rate != ChangeRate::WithBar) return std::nullopt;
  const Expr& position = *call.operands[call.intrinsic->rate_operands[1]];
  if (rate == ChangeRate::WithBar && position.op == Op::Intrinsic) return 0;
  const Expr& shift = rate == ChangeRate::WithBar && position.op == Op::Subtract ? *position.operands[1] : position;
  return shift.is_constant() ? std::optional(shift.bits) : std::nullopt;
}

ExprPtr frame_that_paces(const Expr& call) {
  const ChangeRate rate = call.intrinsic->change_rate;
  const bool is_paced = rate == ChangeRate::WithFrame || (rate == ChangeRate::WithShift && plain_shift_of(call) > 0);
  return is_paced ? call.operands[call.intrinsic->rate_operands[0]] : nullptr;
}

void ChangeRates::gather(Body& body, const Variable* mask) {
  Body out;
  for (Stmt& statement : body) {
    each_part(statement, [&](const Expr& part) {
      const ExprPtr rate = part.op == Op::Intrinsic ? of(part) : wake_mask(0);
      if (!rate->is_constant() || rate->bits != 0) out.push_back(add_bits({mask}, rate));
    });
    gather(statement.body, mask);
    gather(statement.otherwise, mask);
    out.push_back(std::move(statement));
  }
  body = std::move(out);
}

ExprPtr ChangeRates::at_run_time(const char* function, const Expr& call) {
  const Intrinsic*& helper = functions_[call.intrinsic->change_rate];
  if (helper == nullptr) helper = module_.add_helper(function, Intrinsic::Kind::Market, basic(TypeKind::ULong));
  std::vector<ExprPtr> arguments;
  arguments.reserve(call.intrinsic->rate_operands.size());
  for (const size_t operand : call.intrinsic->rate_operands) arguments.push_back(call.operands[operand]);
  return ir::call(helper, std::move(arguments), call.where);
}

ExprPtr wake_mask(std::uint64_t bits) { return whole(basic(TypeKind::ULong), static_cast<std::int64_t>(bits)); }

}  // namespace sweepcl::compiler
