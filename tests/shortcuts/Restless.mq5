// Has what makes a skip hard: a spread that no interval can bound, a stop that trails, a price that is stored at some
// ticks and read at others, and a loop over bars.
#include <Trade/Trade.mqh>

input int Count = 9;
input int Reach = 60;

CTrade trade;
double lastHigh;

double MeanRange()
{
   double sum = 0;
   for(int i = 1; i <= Count; i++)
      sum += iHigh(_Symbol, _Period, i) - iLow(_Symbol, _Period, i);
   return sum / Count;
}

void OnTick()
{
   double bid = SymbolInfoDouble(_Symbol, SYMBOL_BID), ask = SymbolInfoDouble(_Symbol, SYMBOL_ASK);
   if(ask - bid > 25.5 * _Point)
      return;
   double stop = NormalizeDouble(bid - MeanRange() / 4 - Reach * _Point, _Digits);
   if(!PositionSelect(_Symbol))
      trade.Buy(0.1, _Symbol, 0, stop);
   else if(stop > PositionGetDouble(POSITION_SL) + 30 * _Point)
      trade.PositionModify(_Symbol, stop, 0);
   else if(bid > iOpen(_Symbol, _Period, 0))
      lastHigh = bid;
   else if(lastHigh - bid > Reach * _Point)
   {
      lastHigh = 0;
      trade.PositionClose(_Symbol);
   }
}
