// Fits a GARCH(1,1) model to the chart's returns. The likelihood is in this very file, which SweepCL compiles.
#property script_show_inputs
#include <SweepCL/SweepCL.mqh>

input int    Count  = 2000;  // Returns to fit
input string Device = "cpu";

// x holds omega, alpha and beta, and data the returns.
double F(int i, const double &x[], const double &data[])
{
   double variance = 0, sum = 0;
   for(int t = 0; t < ArraySize(data); t++)
      variance += data[t] * data[t] / ArraySize(data);
   for(int t = 0; t < ArraySize(data); t++)
   {
      sum += MathLog(variance) + data[t] * data[t] / variance;
      variance = x[0] + x[1] * data[t] * data[t] + x[2] * variance;
   }
   return sum / 2;
}

#ifndef __SWEEPCL__
void Fill(double &numbers[], const double omega, const double alpha, const double beta)
{
   ArrayResize(numbers, 3);
   numbers[0] = omega;
   numbers[1] = alpha;
   numbers[2] = beta;
}

void OnStart()
{
   MqlRates bars[];
   double   returns[];
   ArrayResize(returns, MathMax(CopyRates(_Symbol, _Period, 1, Count + 1, bars) - 1, 0));
   for(int t = 0; t < ArraySize(returns); t++)
      returns[t] = MathLog(bars[t + 1].close / bars[t].close);
   if(ArraySize(returns) < 100)
   {
      Print("The chart has too few bars.");
      return;
   }

   double x[];
   double lower[];
   double upper[];
   Fill(x, 1e-6, 0.1, 0.8);
   Fill(lower, 1e-15, 0, 0);
   Fill(upper, 1, 1, 1);
   CSclDevice    device;
   CSclObjective garch;
   SclMinimum    best;
   if(!device.Open(Device))
      SclPrint(device.Error());
   else if(!garch.Create(device, __PATH__, 1) || !garch.SetData(returns) || !garch.StartMinimize(x, lower, upper) ||
           !garch.Minimum(x, best))
      SclPrint(garch.Error());
   else
      Print(StringFormat("omega %g, alpha %g, beta %g: %s", x[0], x[1], x[2], SclStopText(best)));
}
#endif
