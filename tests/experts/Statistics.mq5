// Trades by the clock, through the Trade classes, and returns one of the tester's statistics.
#include <Trade/AccountInfo.mqh>
#include <Trade/SymbolInfo.mqh>
#include <Trade/Trade.mqh>

input int Which = 0;

CTrade       trade;
CSymbolInfo  symbol;
CAccountInfo account;
int          ticks;

void OnInit() { symbol.Name(_Symbol); }

void OnTick()
{
   if(++ticks % 7 != 0 || !symbol.RefreshRates())
      return;
   int    side = ticks % 3 == 0 ? -1 : 1;
   double reach = side * 400 * symbol.Point();
   double lots = account.MaxLotCheck(_Symbol, ORDER_TYPE_BUY, symbol.Ask(), 2);
   trade.PositionOpen(_Symbol, side > 0 ? ORDER_TYPE_BUY : ORDER_TYPE_SELL, lots, 0, symbol.NormalizePrice(symbol.Bid() - reach), symbol.Bid() + reach);
}

// The history must add up to the profit, or the answer is spoiled.
double Discrepancy()
{
   CDealInfo         deal;
   CHistoryOrderInfo order;
   double            sum = -account.Balance();
   HistorySelect(0, TimeCurrent());
   for(int i = 0; deal.SelectByIndex(i); i++)
      sum += deal.Profit() + deal.Swap() + deal.Commission();
   for(int i = 0; order.SelectByIndex(i); i++)
      sum += order.State() == ORDER_STATE_FILLED ? 1 : 0;
   return NormalizeDouble(sum - (HistoryDealsTotal() - 1), 2);
}

double OnTester()
{
   ENUM_STATISTICS all[] = {STAT_BALANCEMIN, STAT_BALANCE_DD, STAT_BALANCEDD_PERCENT, STAT_BALANCE_DDREL_PERCENT,
                            STAT_BALANCE_DD_RELATIVE, STAT_EQUITYMIN, STAT_EQUITY_DD, STAT_EQUITYDD_PERCENT,
                            STAT_EQUITY_DDREL_PERCENT, STAT_EQUITY_DD_RELATIVE, STAT_MIN_MARGINLEVEL, STAT_MAX_PROFITTRADE,
                            STAT_MAX_LOSSTRADE, STAT_CONPROFITMAX, STAT_CONPROFITMAX_TRADES, STAT_MAX_CONPROFIT_TRADES,
                            STAT_MAX_CONWINS, STAT_CONLOSSMAX, STAT_CONLOSSMAX_TRADES, STAT_MAX_CONLOSS_TRADES,
                            STAT_MAX_CONLOSSES, STAT_SHORT_TRADES, STAT_PROFIT_SHORTTRADES, STAT_LONG_TRADES,
                            STAT_PROFIT_LONGTRADES, STAT_PROFITTRADES_AVGCON, STAT_LOSSTRADES_AVGCON, STAT_DEALS,
                            STAT_GROSS_LOSS};
   return TesterStatistics(all[Which]) + Discrepancy();
}
