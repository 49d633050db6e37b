// Follows MACD under two averages, and adds ever larger positions against it, until the account gives way.
#include <Trade/Trade.mqh>

input ENUM_MA_METHOD     Method = MODE_LWMA;
input ENUM_APPLIED_PRICE Price  = PRICE_WEIGHTED;
input int                Shift  = 0;
input int                Gap    = 150;  // points
input double             Growth = 1.3;

CTrade trade;
int    macd, trend, smoothRsi, direction;
double entries[];

int OnInit()
{
   macd = iMACD(_Symbol, _Period, 12, 26, 9, PRICE_MEDIAN);
   trend = iMA(_Symbol, _Period, 30, Shift, Method, Price);
   smoothRsi = iMA(_Symbol, _Period, 5, 0, MODE_SMA, iRSI(_Symbol, _Period, 9, PRICE_CLOSE));
   return INIT_SUCCEEDED;
}

double Value(int handle, int buffer = 0, int shift = 0)
{
   double value[1];
   return CopyBuffer(handle, buffer, shift, 1, value) == 1 ? value[0] : EMPTY_VALUE;
}

void Add(double price)
{
   int    count = ArraySize(entries);
   double lots = 0.05;
   for(int i = 0; i < count; i++)
      lots *= Growth;
   lots = NormalizeDouble(lots, 2);
   if(!(direction > 0 ? trade.Buy(lots) : trade.Sell(lots)))
      return;
   ArrayResize(entries, count + 1);
   entries[count] = price;
}

void OnTick()
{
   double price = SymbolInfoDouble(_Symbol, SYMBOL_BID);
   if(PositionsTotal() == 0)
   {
      ArrayResize(entries, 0);
      direction = Value(macd) > Value(macd, 1) ? 1 : -1;
      if((price - Value(trend, 0, 2)) * direction > 0 && (Value(smoothRsi) - 50) * direction > 0)
         Add(price);
   }
   else if(AccountInfoDouble(ACCOUNT_EQUITY) > AccountInfoDouble(ACCOUNT_BALANCE) + 10)
   {
      while(PositionsTotal() > 0)
         trade.PositionClose(_Symbol);
   }
   else if((entries[ArraySize(entries) - 1] - price) * direction > Gap * _Point)
      Add(price);
}
