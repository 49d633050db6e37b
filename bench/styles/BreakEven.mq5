// Moves its stop to the entry once a trade is in profit, and then trails it behind the forming bar.
#include "common.mqh"

input int Lookback = 20;
input int Trigger  = 80;
input int Gap      = 60;

void ManageStop()
{
   double side = PositionGetInteger(POSITION_TYPE) == POSITION_TYPE_BUY ? 1 : -1;
   double entry = PositionGetDouble(POSITION_PRICE_OPEN), old = PositionGetDouble(POSITION_SL);
   if(side * (PositionGetDouble(POSITION_PRICE_CURRENT) - entry) < Trigger * _Point)
      return;
   double behind = side > 0 ? iLow(_Symbol, _Period, 0) - Gap * _Point : iHigh(_Symbol, _Period, 0) + Gap * _Point;
   double stop = NormalizeDouble(side * (behind - entry) > 0 ? behind : entry, _Digits);
   if(side * (stop - old) > 10 * _Point)
      trade.PositionModify(_Symbol, stop, PositionGetDouble(POSITION_TP));
}

void OnTick()
{
   bool isNewBar = IsNewBar();
   if(PositionSelect(_Symbol))
      ManageStop();
   else if(isNewBar)
      Enter(HasRisen(Lookback), 300, 900);
}
