// Fades a shifted Bollinger band when the forming bar's stochastic agrees, and takes half off at the middle.
#include <Trade/Trade.mqh>

input group "Signal"
input int            BandPeriod = 20;
input double         Width      = 1.5;
input int            BandShift  = 1;
input ENUM_MA_METHOD Method     = MODE_SMA;
input ENUM_STO_PRICE Field      = STO_LOWHIGH;
input group "Orders"
input int            Stop       = 400;
sinput string        Label      = "fade";

CTrade trade;
int    bands, stochastic;
double middle[], upper[], lower[], fast[], slow[];

int OnInit()
{
   if(Stop <= 0)
      return INIT_PARAMETERS_INCORRECT;
   trade.SetExpertMagicNumber(7);
   bands = iBands(_Symbol, _Period, BandPeriod, BandShift, Width, PRICE_TYPICAL);
   stochastic = iStochastic(_Symbol, _Period, 8, 3, 4, Method, Field);
   ArraySetAsSeries(middle, true);
   ArraySetAsSeries(fast, true);
   return INIT_SUCCEEDED;
}

bool Crossed(const double &line[], double price)
{
   return (iOpen(_Symbol, _Period, 1) - line[1]) * (price - line[0]) < 0;
}

void OnTick()
{
   if(CopyBuffer(bands, 0, 0, 2, middle) < 2 || CopyBuffer(bands, 1, 0, 1, upper) < 1 ||
      CopyBuffer(bands, 2, 0, 1, lower) < 1 || CopyBuffer(stochastic, 0, 0, 3, fast) < 3 ||
      CopyBuffer(stochastic, 1, 0, 1, slow) < 1 || middle[0] == EMPTY_VALUE)
      return;
   double price = iClose(_Symbol, _Period, 0);
   if(price < lower[0] && fast[0] > slow[0] - 5)
      trade.Buy(0.2, NULL, 0, price - Stop * _Point, upper[0], Label);
   else if(price > upper[0] && fast[0] < fast[2] + 5)
      trade.Sell(0.2, NULL, 0, price + Stop * _Point, lower[0], Label);
   else if(Crossed(middle, price))
      trade.PositionClosePartial(_Symbol, 0.1);
}
