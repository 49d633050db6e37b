// Asks for its indicator and copies its bars anew at every tick, and reads both on the forming bar.
#include "common.mqh"

input int    RsiPeriod = 14;
input double Level     = 30;
input int    Stop      = 200;

void OnTick()
{
   double   rsi[];
   MqlRates rates[];
   ArraySetAsSeries(rsi, true);
   ArraySetAsSeries(rates, true);
   int handle = iRSI(_Symbol, _Period, RsiPeriod, PRICE_CLOSE);
   if(CopyBuffer(handle, 0, 0, 3, rsi) < 3 || CopyRates(_Symbol, _Period, 0, 10, rates) < 10 || PositionsTotal() > 0)
      return;
   if(rsi[0] < Level && rates[0].close > rates[1].low)
      Enter(true, Stop, Stop);
   else if(rsi[0] > 100 - Level && rates[0].close < rates[1].high)
      Enter(false, Stop, Stop);
}
