// What the EAs of this folder share.
#include <Trade/Trade.mqh>

CTrade trade;

double Bid() { return SymbolInfoDouble(_Symbol, SYMBOL_BID); }
double Ask() { return SymbolInfoDouble(_Symbol, SYMBOL_ASK); }

bool IsNewBar()
{
   static datetime lastBar;
   if(iTime(_Symbol, _Period, 0) == lastBar)
      return false;
   lastBar = iTime(_Symbol, _Period, 0);
   return true;
}

bool HasRisen(int bars) { return iClose(_Symbol, _Period, 1) > iClose(_Symbol, _Period, bars); }

// `stop` and `take` are in points.
void Enter(bool buys, int stop, int take)
{
   double price = buys ? Ask() : Bid(), point = buys ? _Point : -_Point;
   trade.PositionOpen(_Symbol, buys ? ORDER_TYPE_BUY : ORDER_TYPE_SELL, 0.1, price, price - stop * point, price + take * point);
}

void CloseAll()
{
   for(int i = PositionsTotal() - 1; i >= 0; i--)
      trade.PositionClose(PositionGetTicket(i));
}
