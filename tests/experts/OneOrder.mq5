// Sends one order on the first tick, for tests whose deals are worked out by hand. OnTester gives its code.
#include <Trade/Trade.mqh>

input bool   Long   = true;
input double Lots   = 1;
input double Stop   = 0;
input double Target = 0;
input bool   Leave  = false;

CTrade trade;
int    ticks;

void OnTick()
{
   if(++ticks == 1)
      trade.PositionOpen(_Symbol, Long ? ORDER_TYPE_BUY : ORDER_TYPE_SELL, Lots, 0, Stop, Target, "a, \"b\"");
   else if(Leave)
      ExpertRemove();
}

double OnTester() { return trade.ResultRetcode(); }
