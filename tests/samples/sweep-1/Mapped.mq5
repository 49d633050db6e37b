// Only a pass that trades is in a heat map. This one's result still follows from its inputs alone.
#include <Trade/Trade.mqh>

input int A = 1;
input int B = 1;

CTrade trade;

void OnTick()
{
   if(PositionsTotal() == 0)
      trade.Buy(0.01);
}

double OnTester() { return 10 * A + B; }
