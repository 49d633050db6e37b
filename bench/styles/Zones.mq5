// Scans hundreds of bars for swings at each new bar, keeps them as zones, and trades a touch of one.
#include "common.mqh"

input int Strength = 5;   // bars on each side of a swing
input int Width    = 20;  // points
input int Stop     = 200;

struct Zone
{
   double price;
   bool   isSupport;
};

Zone zones[];

bool IsSwing(int bar, bool isLow)
{
   int from = bar - Strength, count = 2 * Strength + 1;
   return bar == (isLow ? iLowest(_Symbol, _Period, MODE_LOW, count, from) : iHighest(_Symbol, _Period, MODE_HIGH, count, from));
}

void AddZone(double price, bool isSupport)
{
   int last = ArrayResize(zones, ArraySize(zones) + 1) - 1;
   zones[last].price = price;
   zones[last].isSupport = isSupport;
}

void FindZones()
{
   ArrayResize(zones, 0);
   for(int bar = Strength + 1; bar < 200; bar++)
   {
      if(IsSwing(bar, true))
         AddZone(iLow(_Symbol, _Period, bar), true);
      if(IsSwing(bar, false))
         AddZone(iHigh(_Symbol, _Period, bar), false);
   }
}

void OnTick()
{
   if(IsNewBar())
      FindZones();
   for(int i = 0; i < ArraySize(zones) && PositionsTotal() == 0; i++)
   {
      if(MathAbs(Bid() - zones[i].price) < Width * _Point)
         Enter(zones[i].isSupport, Stop, 2 * Stop);
   }
}
