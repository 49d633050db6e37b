// Holds one lot in the direction in which an average moved over the last closed bar, after a first purchase.
#include <Trade/Trade.mqh>

CTrade trade;
int    average, side;

void OnInit() { average = iMA(_Symbol, _Period, 20, 0, MODE_EMA, PRICE_CLOSE); }

void OnTick()
{
   double values[2];
   int    wanted = side == 0 ? 1 : side;
   if(side != 0 && CopyBuffer(average, 0, 1, 2, values) == 2 && MathAbs(values[1] - values[0]) > _Point)
      wanted = values[1] > values[0] ? 1 : -1;
   if(wanted == side)
      return;
   side = wanted;
   trade.PositionClose(_Symbol);
   trade.PositionOpen(_Symbol, side > 0 ? ORDER_TYPE_BUY : ORDER_TYPE_SELL, 1, 0, 0, 0);
}
