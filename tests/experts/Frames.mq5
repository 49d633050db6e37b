// Trades on the forming bars and indicators of three timeframes, and folds all that it sees into OnTester's result.
#include <Trade/Trade.mqh>

input int Length = 9;
input int Every  = 3; // ticks
input int Stop   = 300;

CTrade trade;
int    average, ahead, strength, smoothed, stochastic, range, ticks;
ulong  seen;

void Remember(double value) { seen = (seen * 31 + (ulong)(long)MathFloor(value + 0.4321)) % 1000000007; }

double Value(int handle, int buffer, int shift)
{
   double values[];
   return CopyBuffer(handle, buffer, shift, 1, values) == 1 && values[0] != EMPTY_VALUE ? values[0] : 0;
}

void Look(ENUM_TIMEFRAMES timeframe)
{
   MqlRates rates[];
   Remember(Bars(_Symbol, timeframe));
   for(int i = CopyRates(_Symbol, timeframe, 0, 2, rates) - 1; i >= 0; i--)
      Remember((rates[i].open + 2 * rates[i].high + 3 * rates[i].low + 5 * rates[i].close) / _Point + rates[i].time + rates[i].tick_volume);
}

int OnInit()
{
   average = iMA(_Symbol, PERIOD_H4, Length, 0, MODE_EMA, PRICE_TYPICAL);
   ahead = iMA(_Symbol, PERIOD_D1, 2, -1, MODE_SMA, PRICE_CLOSE);
   strength = iRSI(_Symbol, _Period, Length, PRICE_CLOSE);
   smoothed = iMA(_Symbol, _Period, 3, 0, MODE_LWMA, strength);
   stochastic = iStochastic(_Symbol, PERIOD_H4, 5, 3, 3, MODE_SMA, STO_LOWHIGH);
   range = iATR(_Symbol, PERIOD_D1, 2);
   Look(PERIOD_D1);
   Look(_Period);
   return INIT_SUCCEEDED;
}

void OnTick()
{
   if(++ticks % Every != 0)
      return;
   bool rises = iClose(_Symbol, PERIOD_D1, 0) > Value(average, 0, 0);
   if(rises != Value(smoothed, 0, 0) > 50)
      return;
   Look(_Period);
   Look(PERIOD_H4);
   Look(PERIOD_D1);
   Remember((Value(ahead, 0, 1) + Value(range, 0, 0) + Value(average, 0, 1)) / _Point + 100 * Value(stochastic, 1, 0));
   double bid = SymbolInfoDouble(_Symbol, SYMBOL_BID), reach = (rises ? Stop : -Stop) * _Point;
   if(PositionsTotal() == 0)
      trade.PositionOpen(_Symbol, rises ? ORDER_TYPE_BUY : ORDER_TYPE_SELL, 0.1, 0, bid - reach, bid + reach);
}

double OnTester() { return (double)seen; }
