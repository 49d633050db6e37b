// Copies that the compiler never makes, which are named `lazy`, and others that it must keep. The bars are 400 hourly ones.
#include "check.mqh"

double Close(int shift) { return iClose(_Symbol, 0, shift); }

int average = iMA(_Symbol, 0, 2, 0, MODE_SMA, PRICE_CLOSE), shifted = iMA(_Symbol, 0, 2, 3, MODE_SMA, PRICE_CLOSE);

bool IsAverage(double value, int shift) { return MathAbs(value - (Close(shift) + Close(shift + 1)) / 2) < 1e-9; }

void EitherEnd()
{
   MqlRates lazyRates[];
   int      shift = 5 * One;
   CHECK(CopyRates(_Symbol, 0, shift, 20, lazyRates) == 20);
   shift = 9;
   CHECK(lazyRates[One].close == Close(23) && lazyRates[19 * One].time == iTime(_Symbol, 0, 5));
   ArraySetAsSeries(lazyRates, true);
   for(int i = 0; i < 20 * One; i++)
      CHECK(lazyRates[i].low == iLow(_Symbol, 0, 5 + i));
}

void TheLastCopyThatSucceeded()
{
   double lazyPrices[];
   CopyClose(_Symbol, 0, 397 * One, 10, lazyPrices);
   CHECK(CopyOpen(_Symbol, 0, 400 * One, 10, lazyPrices) == -1 && lazyPrices[One] == Close(398));
   CopyHigh(_Symbol, 0, 0, 300 * One, lazyPrices);
   CHECK(ArrayMaximum(lazyPrices) == 299 - iHighest(_Symbol, 0, MODE_HIGH, 300));
   ArrayFree(lazyPrices);
   CHECK(ArrayMaximum(lazyPrices) == -1);
}

void Indicators()
{
   double lazyLine[];
   ArraySetAsSeries(lazyLine, true);
   for(int turn = 0; turn < 2 * One; turn++)
      CopyBuffer(turn == 0 ? average : shifted, 0, 2, 30, lazyLine);
   CHECK(IsAverage(lazyLine[4 * One], 9));
   CopyBuffer(average, 0, 2, 30, lazyLine);
   CHECK(IsAverage(lazyLine[4 * One], 6));
}

void Changes()
{
   double written[], grown[];
   CopyClose(_Symbol, 0, 1, 30, written);
   written[One] = 5;
   CHECK(written[One] == 5 && written[2 * One] == Close(28));
   CopyClose(_Symbol, 0, 1, 30, grown);
   ArrayResize(grown, 40);
   CHECK(grown[35 * One] == 0 && grown[One] == Close(29));
}

void Run()
{
   EitherEnd();
   TheLastCopyThatSucceeded();
   Indicators();
   Changes();
}
