// Reads an intrinsic's kind and properties from its prototype.
#include "compiler/check/types/intrinsics.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace sweepcl::compiler {
namespace {

using ir::ChangeRate;
using ir::Intrinsic;
using Kind = Intrinsic::Kind;

template <typename Value>
struct Word {
  std::string_view text;
  Value value;
};

struct KindWord {
  std::string_view text;
  Kind kind;
  Intrinsic::Lack lack = Intrinsic::Lack::Refused;
};

constexpr auto kKinds = std::to_array<KindWord>({{"$pure", Kind::Pure},
                                                 {"$lookup", Kind::Lookup},
                                                 {"$market", Kind::Market},
                                                 {"$request", Kind::Request},
                                                 {"$account", Kind::Account},
                                                 {"$trade", Kind::Trade},
                                                 {"$text", Kind::Text},
                                                 {"$missing", Kind::Missing},
                                                 {"$late", Kind::Missing, Intrinsic::Lack::Late},
                                                 {"$assumed", Kind::Missing, Intrinsic::Lack::Assumed}});

struct RateWord {
  std::string_view text;
  ChangeRate rate;
  Kind kind;
  size_t operands = 0;
};

constexpr auto kRates = std::to_array<RateWord>({{"never", ChangeRate::Never, Kind::Market},
                                                 {"continuously", ChangeRate::Continuously, Kind::Market},
                                                 {"with_frame", ChangeRate::WithFrame, Kind::Market, 1},
                                                 {"with_bar", ChangeRate::WithBar, Kind::Market, 2},
                                                 {"with_shift", ChangeRate::WithShift, Kind::Market, 2},
                                                 {"with_value", ChangeRate::WithValue, Kind::Market, 4},
                                                 {"with_cell", ChangeRate::WithCell, Kind::Market, 2},
                                                 {"with_trades", ChangeRate::WithTrades, Kind::Account},
                                                 {"with_equity", ChangeRate::WithEquity, Kind::Account}});

constexpr auto kSpeculations = std::to_array<Word<ir::Speculation>>(
    {{"always", ir::Speculation::Always}, {"if_bar_exists", ir::Speculation::IfBarExists}});

constexpr auto kEffects = std::to_array<Word<ir::Effect>>({{"order", ir::Effect::Order},
                                                           {"log", ir::Effect::Log},
                                                           {"program", ir::Effect::Program},
                                                           {"sleep", ir::Effect::Sleep}});

constexpr auto kNeeds = std::to_array<Word<std::uint32_t>>({{"nothing", 0},
                                                            {"texts", bit_of(ir::Need::Texts)},
                                                            {"pending_orders", bit_of(ir::Need::PendingOrders)},
                                                            {"deals", bit_of(ir::Need::Deals)},
                                                            {"past_orders", bit_of(ir::Need::PastOrders)},
                                                            {"comments", bit_of(ir::Need::Comments)},
                                                            {"position_times", bit_of(ir::Need::PositionTimes)},
                                                            {"sharpe", bit_of(ir::Need::Sharpe)},
                                                            {"relative_drawdown", bit_of(ir::Need::RelativeDrawdown)},
                                                            {"equity_details", bit_of(ir::Need::EquityDetails)},
                                                            {"frames", bit_of(ir::Need::Frames)},
                                                            {"forming_values", bit_of(ir::Need::FormingValues)},
                                                            {"transfers", bit_of(ir::Need::Transfers)}});

constexpr auto kRoles = std::to_array<Word<ir::Role>>({{"rare_branch", ir::Role::RareBranch},
                                                       {"built_in_indicator", ir::Role::BuiltInIndicator},
                                                       {"indicator_step", ir::Role::IndicatorStep},
                                                       {"custom_indicator", ir::Role::CustomIndicator},
                                                       {"indicator_name", ir::Role::IndicatorName},
                                                       {"indicator_buffer", ir::Role::IndicatorBuffer},
                                                       {"copy_start", ir::Role::CopyStart},
                                                       {"fill_loop", ir::Role::FillLoop},
                                                       {"bid", ir::Role::Bid},
                                                       {"ask", ir::Role::Ask}});

constexpr auto kFlags =
    std::to_array<Word<bool Intrinsic::*>>({{"$has_interval", &Intrinsic::has_interval},
                                            {"$has_slope", &Intrinsic::has_slope},
                                            {"$in_indicators", &Intrinsic::is_allowed_in_indicators},
                                            {"$cheap", &Intrinsic::is_cheap}});

template <typename Entry, size_t kCount>
Entry entry_for(const std::array<Entry, kCount>& table, const Token& word) {
  const auto found = std::ranges::find(table, word.text, &Entry::text);
  if (found == table.end())
    throw source_error(word.where, "unknown property of an intrinsic; dll/stdlib/builtin/prelude.mqh lists them");
  return *found;
}

// The positions of the parameters that are named after an attribute's first value.
std::vector<size_t> named_operands(const ast::Attribute& attribute, const ast::Function& prototype) {
  std::vector<size_t> positions;
  for (const Token& name : std::span(attribute.arguments).subspan(1)) {
    const auto found = std::ranges::find_if(prototype.parameters,
                                            [&](const ast::Variable& each) { return each.name.text == name.text; });
    if (found == prototype.parameters.end()) throw source_error(name.where, "there is no parameter '{}'", name.text);
    positions.push_back(static_cast<size_t>(found - prototype.parameters.begin()));
  }
  return positions;
}

void apply_attribute(const ast::Attribute& attribute, const ast::Function& prototype, Intrinsic& intrinsic) {
  const Token& name = attribute.name;
  if (attribute.arguments.empty()) {
    intrinsic.*entry_for(kFlags, name).value = true;
    return;
  }
  const Token& value = attribute.arguments.front();
  const auto require_kind = [&](bool suits) {
    if (!suits) throw source_error(value.where, "'{}' does not suit this kind of intrinsic", value.text);
  };
  if (name.is("$changes")) {
    const RateWord word = entry_for(kRates, value);
    require_kind(intrinsic.kind == word.kind || (intrinsic.kind == Kind::Request && word.rate == ChangeRate::Never));
    intrinsic.change_rate = word.rate;
    intrinsic.rate_operands = named_operands(attribute, prototype);
    if (intrinsic.rate_operands.size() != word.operands)
      throw source_error(value.where, "'{}' is followed by the names of {} parameters", value.text, word.operands);
  } else if (name.is("$speculate")) {
    require_kind(intrinsic.kind == Kind::Market || intrinsic.kind == Kind::Request);
    intrinsic.speculation = entry_for(kSpeculations, value).value;
  } else if (name.is("$effect")) {
    require_kind(intrinsic.kind == Kind::Trade);
    intrinsic.effect = entry_for(kEffects, value).value;
  } else if (name.is("$needs")) {
    require_kind(intrinsic.kind != Kind::Pure && intrinsic.kind != Kind::Lookup && intrinsic.kind != Kind::Text);
    intrinsic.need_bits = 0;
    for (const Token& need : attribute.arguments) intrinsic.need_bits |= entry_for(kNeeds, need).value;
  } else if (name.is("$role")) {
    intrinsic.role = entry_for(kRoles, value).value;
    for (const size_t operand : named_operands(attribute, prototype)) intrinsic.role_operand = operand;
  } else {
    throw source_error(name.where,
                       "this is not a property that takes values; dll/stdlib/builtin/prelude.mqh lists them");
  }
}

}  // namespace

Intrinsic declared_intrinsic(const ast::Function& prototype, const ir::Type* result) {
  const Token& name = prototype.name;
  const KindWord word = entry_for(kKinds, {TokenKind::Name, prototype.intrinsic, name.where});
  Intrinsic intrinsic{.name = name.text.substr(name.text.starts_with('$') ? 1 : 0),
                      .kind = word.kind,
                      .result = result,
                      .missing_feature = prototype.missing_feature,
                      .lack = word.lack};
  for (const ast::Attribute& attribute : prototype.attributes) apply_attribute(attribute, prototype, intrinsic);
  return intrinsic;
}

}  // namespace sweepcl::compiler
