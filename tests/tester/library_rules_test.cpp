// The rules of the trading functions and of the Trade classes, as MQL5's reference, its book and the terminal's own
// Standard Library have them.
#include "compiler/compile.hpp"
#include "support/fixtures.hpp"

using namespace tests;

namespace {

// After one bar of history: a rising bar, a falling one, and one after a gap down. The spread is 10 points.
Options three_bars(const std::string& name = "EURUSD_H1.csv") {
  return {{"from", "2024.01.02"},
          {"bars", scratch_file(name,
                                "<DATE>\t<TIME>\t<OPEN>\t<HIGH>\t<LOW>\t<CLOSE>\t<TICKVOL>\t<VOL>\t<SPREAD>\n"
                                "2024.01.01\t23:00:00\t1.10000\t1.10000\t1.10000\t1.10000\t9\t0\t10\n"
                                "2024.01.02\t01:00:00\t1.10000\t1.10300\t1.09900\t1.10200\t9\t0\t10\n"
                                "2024.01.02\t02:00:00\t1.10200\t1.10500\t1.09800\t1.10100\t9\t0\t10\n"
                                "2024.01.02\t03:00:00\t1.09000\t1.09100\t1.08800\t1.09000\t9\t0\t10\n")}};
}

std::string with_trade(const std::string& source) {
  return scratch_file("EA.mq5",
                      "#include <Trade/Trade.mqh>\n#include <Trade/SymbolInfo.mqh>\nCTrade trade;\n" + source);
}

// Buys at the market and with a limit order, after SetTypeFilling(mode) or, given -1, SetTypeFillingBySymbol. Gives the
// two orders' filling modes, or the code of a refusal.
std::string fillings(const std::string& execution, const std::string& listed, const std::string& mode) {
  const std::string path = with_trade(R"(
    input int Mode = 0;
    void OnTick() {
      if(Mode < 0) trade.SetTypeFillingBySymbol(_Symbol); else trade.SetTypeFilling((ENUM_ORDER_TYPE_FILLING)Mode);
      if(trade.Buy(1) && trade.BuyLimit(1, 1) && OrderSelect(3) && HistoryOrderSelect(2))
        Print("got ", EnumToString((ENUM_ORDER_TYPE_FILLING)HistoryOrderGetInteger(2, ORDER_TYPE_FILLING)), " ",
              EnumToString((ENUM_ORDER_TYPE_FILLING)OrderGetInteger(ORDER_TYPE_FILLING)), " at ",
              HistoryOrderGetDouble(2, ORDER_PRICE_OPEN));
      else
        Print("got ", trade.ResultRetcode());
      ExpertRemove();
    })");
  const Options terms = {{"term", "SYMBOL_TRADE_EXEMODE=" + execution},
                         {"term", "SYMBOL_FILLING_MODE=" + listed},
                         {"input", "Mode=" + mode}};
  return run("test", path, three_bars() + terms).notes;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(library_rules)

BOOST_AUTO_TEST_CASE(requests_selections_and_comments_are_as_in_metatrader) {
  const Run result = run("test", expert("TradeRules"), three_bars() + Options{{"model", "ohlc"}});
  BOOST_TEST(result.cell("Custom") == "0.000000");
  BOOST_TEST(result.deals().at(0).ends_with(",0123456789abcdefghijklmnopqrstu"));
}

BOOST_AUTO_TEST_CASE(a_stop_outs_comment_gives_the_margin_level) {
  BOOST_TEST(run("test", expert("TradeRules"), three_bars() + Options{{"model", "ohlc"}, {"input", "StopsOut=true"}})
                 .cell("Custom") == "0.000000");
}

BOOST_AUTO_TEST_CASE(ctrade_picks_a_filling_mode_at_market_execution_whatever_it_was_told) {
  BOOST_TEST(contains(fillings("MARKET", "FOK,IOC", "2"), "got ORDER_FILLING_FOK ORDER_FILLING_FOK at 0.0\n"));
  BOOST_TEST(contains(fillings("MARKET", "IOC", "0"), "got ORDER_FILLING_IOC ORDER_FILLING_IOC at 0.0\n"));
  BOOST_TEST(contains(fillings("MARKET", "BOC", "0"), "got 10030"));
  BOOST_TEST(contains(fillings("INSTANT", "IOC", "1"), "got ORDER_FILLING_FOK ORDER_FILLING_FOK at 1.1001\n"));
}

BOOST_AUTO_TEST_CASE(ctrade_heeds_its_filling_mode_on_an_exchange) {
  BOOST_TEST(contains(fillings("EXCHANGE", "IOC", "0"), "got 10030"));
  BOOST_TEST(contains(fillings("EXCHANGE", "IOC", "-1"), "got ORDER_FILLING_IOC ORDER_FILLING_RETURN"));
  BOOST_TEST(contains(fillings("EXCHANGE", "IOC", "2"), "got ORDER_FILLING_RETURN ORDER_FILLING_RETURN"));
}

BOOST_AUTO_TEST_CASE(an_asynchronous_request_waits_out_the_delay_as_in_the_strategy_tester) {
  const std::string path = with_trade(R"(
    long waited;
    void OnTick() {
      MqlTradeRequest request = {};
      MqlTradeResult result;
      trade.SetAsyncMode(true);
      trade.Buy(1);
      trade.Request(request);
      if(OrderSendAsync(request, result) && result.deal == 3) waited = TimeCurrent() - D'2024.01.02 01:00';
      ExpertRemove();
    }
    double OnTester() { return waited; })");
  BOOST_TEST(run("test", path, three_bars() + Options{{"delay", "3000"}}).cell("Custom") == "6.000000");
}

// A tick of this symbol is worth one franc, which in dollars is one over the price.
BOOST_AUTO_TEST_CASE(csymbolinfo_keeps_the_tick_value_until_it_is_refreshed) {
  const std::string path = with_trade(R"(
    CSymbolInfo symbol;
    void OnTick() {
      symbol.Name(_Symbol);
      symbol.RefreshRates();
    }
    double OnTester() {
      Print("kept ", DoubleToString(symbol.TickValue(), 3));
      symbol.Refresh();
      Print("renewed ", DoubleToString(symbol.TickValue(), 3), " ", symbol.SessionDeals(), " ", symbol.MarginLong());
      return symbol.SessionOpen();
    })");
  const std::string notes = run("test", path, three_bars("USDCHF_H1.csv")).notes;
  BOOST_TEST(contains(notes, "kept 0.909\n"));
  BOOST_TEST(contains(notes, "renewed 0.917 0 0.0\n"));
  BOOST_TEST(contains(notes, "the result may depend on this: an exchange's figures for the session are zero"));
}

BOOST_AUTO_TEST_CASE(an_ea_that_reads_no_comment_builds_no_strings) {
  const std::string path = with_trade(R"(
    input string Note = "0123456789abcdefghijklmnopqrstuvwxyz";
    CTrade *made = new CTrade;
    uint last;
    void OnTick() {
      if(HistorySelect(0, TimeCurrent()) && HistoryOrderGetDouble(2, ORDER_VOLUME_INITIAL) < last)
        made.Buy(1, _Symbol, 0, 0, 0, Note);
    }
    void OnTradeTransaction(const MqlTradeTransaction &change, const MqlTradeRequest &request,
                            const MqlTradeResult &result) { last = result.retcode; })");
  const sweepcl::compiler::Needs needs = sweepcl::compiler::compile(path, {}).needs;
  BOOST_TEST(!needs.texts);
  BOOST_TEST(!needs.deals);
}

BOOST_AUTO_TEST_CASE(ctrades_rules_leave_no_variable_in_an_ordinary_ea) {
  const std::string path = with_trade("void OnTick() { if(!trade.Buy(1)) trade.PositionClose(_Symbol); }");
  const std::string source = sweepcl::compiler::compile(path, {}).source;
  for (const char* name : {"stop_flag", "last_request", "started", "m_result"}) BOOST_TEST(!contains(source, name));
  BOOST_TEST(contains(source, "#define HAS_MANY_ORDERS 0"));
}

BOOST_AUTO_TEST_SUITE_END()
