// The families of MQL5's built-in names that SweepCL does not have.
#include "compiler/check/missing.hpp"

#include <array>

#include "support/text.hpp"

namespace sweepcl::compiler {
namespace {

struct Family {
  std::string_view feature;
  std::string_view names;  // a final * stands for any ending
};

// The first match counts.
constexpr auto kFamilies = std::to_array<Family>({
    {"custom indicators", "iCustom IndicatorCreate IndicatorParameters MqlParam IND_*"},
    {"tick history", "CopyTicks* COPY_TICKS_*"},
    {"this file function", "File* Folder* FILE_* SEEK_* Database*"},
    {"the network", "Socket*"},
    {"the economic calendar", "Calendar* MqlCalendar* CALENDAR_* ENUM_CALENDAR_*"},
    {"matrices and ONNX", "matrix matrixf vector vectorf complex Onnx*"},
    {"optimisation frames", "Frame* ParameterGetRange ParameterSetRange"},
    {"this Standard Library class", "CList CTree* CHashMap CArrayList"},
    {"this array function", "ArraySwap ArrayToFP* ArrayFromFP*"},
    {"this statistic or tester function", "STAT_* Tester*"},
    {"this symbol property or function", "SYMBOL_* ENUM_SYMBOL_* SymbolInfo* SymbolName SymbolsTotal SymbolExist"},
    {"this property of a deal or an order", "DEAL_* ORDER_*"},
    {"this account or terminal property", "ACCOUNT_* TERMINAL_* TerminalInfo* MQL_* MQL5_* SERIES_*"},
    {"this chart function", "Chart* Object* EventChartCustom MessageBox"},
});

constexpr std::string_view kMql4Names =
    "Ask Bid Point Digits Bars Open High Low Close Time Volume OP_* OrdersHistoryTotal OrderClose OrderTicket "
    "OrderType "
    "OrderLots AccountBalance AccountEquity AccountFreeMargin MarketInfo RefreshRates";

bool is_listed(std::string_view name, std::string_view names) {
  for (const std::string_view listed : split(names, " ")) {
    if (listed.ends_with('*') ? name.starts_with(listed.substr(0, listed.size() - 1)) : name == listed) return true;
  }
  return false;
}

}  // namespace

Error unknown_name(const Token& name, std::string_view kind) {
  for (const Family& family : kFamilies) {
    if (is_listed(name.text, family.names)) return unsupported(name.where, family.feature, name.text);
  }
  const bool is_mql4 = is_listed(name.text, kMql4Names);
  return source_error(name.where, "unknown {} '{}'{}", kind, name.text, is_mql4 ? "; that is MQL4, not MQL5" : "");
}

}  // namespace sweepcl::compiler
