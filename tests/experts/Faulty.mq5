// Trades like any other EA, but for the run-time error that Fault chooses. Tests name these lines.
#include <Trade/Trade.mqh>

enum Faults { None, BadIndex, ZeroDivide, RealZeroDivide, EndlessLoop, OtherTimeframe, OtherSymbol, HugeArray, Rejected };
input Faults Fault = None;
input int    Zero  = 0;

CTrade trade;
double values[];
int    ticks;

int OnInit() { return Fault == Rejected ? INIT_PARAMETERS_INCORRECT : INIT_SUCCEEDED; }

void OnTick()
{
   if(++ticks % 50 != 0)
      return;
   if(Fault == BadIndex) Print(values[ticks]);
   if(Fault == ZeroDivide) Print(ticks % Zero);
   if(Fault == RealZeroDivide) Print(1.5 / Zero);
   while(Fault == EndlessLoop) {}
   if(Fault == OtherTimeframe) Print(iClose(_Symbol, PERIOD_M5, 1));
   if(Fault == OtherSymbol) Print(iClose("GBPUSD", _Period, 1));
   if(Fault == HugeArray) ArrayResize(values, 2000000000);
   trade.PositionClose(_Symbol);
   trade.Buy(0.1);
}

double OnTester() { return ArraySize(values) > 0 ? values[0] : 0; }
