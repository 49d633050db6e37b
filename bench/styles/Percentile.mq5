// Follows the trend while the market is lively, which it judges at each bar by sorting a hundred values of the ATR.
#include "common.mqh"

input int Lookback = 20;
input int Stop     = 200;
input int Take     = 300;

int atr;

int OnInit()
{
   atr = iATR(_Symbol, _Period, 14);
   return INIT_SUCCEEDED;
}

bool IsLively()
{
   double ranges[];
   if(CopyBuffer(atr, 0, 1, 100, ranges) < 100)
      return false;
   double newest = ranges[99];
   ArraySort(ranges);
   return newest > ranges[70];
}

void OnTick()
{
   if(IsNewBar() && PositionsTotal() == 0 && IsLively())
      Enter(HasRisen(Lookback), Stop, Take);
}
