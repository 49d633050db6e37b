// A breakout: keeps a stop order beyond the nearer side of a channel. It has a twin in ../twins/channel.
#include "common.mqh"

input int Length = 20;  // bars
input int Buffer = 20;  // points
input int Stop   = 300;
input int Take   = 600;

void OnTick()
{
   if(!IsNewBar() || PositionsTotal() > 0)
      return;
   double high = iHigh(_Symbol, _Period, iHighest(_Symbol, _Period, MODE_HIGH, Length, 1));
   double low = iLow(_Symbol, _Period, iLowest(_Symbol, _Period, MODE_LOW, Length, 1));
   bool   buys = 2 * Bid() > high + low + _Point / 2;
   double point = buys ? _Point : -_Point, price = NormalizeDouble((buys ? high : low) + Buffer * point, _Digits);
   if(OrderGetTicket(0) > 0)
   {
      if(OrderGetDouble(ORDER_PRICE_OPEN) == price && (OrderGetInteger(ORDER_TYPE) == ORDER_TYPE_BUY_STOP) == buys)
         return;
      trade.OrderDelete(OrderGetTicket(0));
   }
   if((price - (buys ? Ask() : Bid())) / point > 0.5)
      trade.OrderOpen(_Symbol, buys ? ORDER_TYPE_BUY_STOP : ORDER_TYPE_SELL_STOP, 0.1, 0, price, price - Stop * point,
                      price + Take * point);
}
