// Adds to a losing basket at every Step, and closes it on its total profit. It has a twin in ../twins/grid.
#include "common.mqh"

input int    Lookback = 20;
input int    Step     = 200;
input double Take     = 20;  // money
input double Loss     = 300;

void Add(bool buys) { trade.PositionOpen(_Symbol, buys ? ORDER_TYPE_BUY : ORDER_TYPE_SELL, 0.1, 0, 0, 0); }

void OnTick()
{
   int    count = 0;
   bool   buys = false;
   double profit = 0, last = 0;
   for(int i = 0; i < PositionsTotal(); i++)
   {
      if(!PositionSelectByTicket(PositionGetTicket(i)) || PositionGetString(POSITION_SYMBOL) != _Symbol)
         continue;
      count++;
      buys = PositionGetInteger(POSITION_TYPE) == POSITION_TYPE_BUY;
      profit += PositionGetDouble(POSITION_PROFIT);
      last = PositionGetDouble(POSITION_PRICE_OPEN);
   }
   if(count == 0)
      Add(HasRisen(Lookback));
   else if(profit > Take - 0.005 || profit < 0.005 - Loss)
      CloseAll();
   else if(count < 8 && (buys ? last - Ask() : Bid() - last) > (Step - 0.5) * _Point)
      Add(buys);
}
