// Arrays that are read only at constant positions, which the compiler splits into scalars. The bars are 400 hourly ones.
#include "check.mqh"

double Close(int shift) { return iClose(_Symbol, 0, shift); }

double sizedAtStart[], filledAtStart[];

int OnInit()
{
   ArrayResize(sizedAtStart, 5);
   ArraySetAsSeries(sizedAtStart, true);
   ArrayInitialize(sizedAtStart, 0);

   ArrayResize(filledAtStart, 2);
   filledAtStart[0] = 7;
   filledAtStart[1] = 8;
   ArraySetAsSeries(filledAtStart, true);
   return INIT_SUCCEEDED;
}

void EitherEnd()
{
   double forwards[], backwards[], either[];
   ArraySetAsSeries(backwards, true);
   ArraySetAsSeries(either, One == 1);
   CHECK(CopyClose(_Symbol, 0, 1, 100 * One, forwards) == 100 && forwards[0] == Close(100) && forwards[99] == Close(1));
   CHECK(CopyClose(_Symbol, 0, 1, 100 * One, backwards) == 100 && backwards[0] == Close(1) && backwards[99] == Close(100));
   CHECK(CopyClose(_Symbol, 0, 1, 9, either) == 9 && either[2] == Close(3));
   ArraySetAsSeries(either, One == 2);
   CHECK(either[2] == Close(7));
}

void ShortAndFailedCopies()
{
   double closes[];
   ArraySetAsSeries(closes, true);
   CHECK(CopyClose(_Symbol, 0, 397 * One, 10, closes) == 3 && closes[0] == Close(397) && closes[2] == Close(399));
   CHECK(CopyClose(_Symbol, 0, 400 * One, 10, closes) == -1 && ArraySize(closes) == 3 && closes[2] == Close(399));

   double fixed[4] = {1, 2, 3, 4};
   CHECK(CopyClose(_Symbol, 0, One, 2, fixed) == 2 && fixed[0] == Close(2) && fixed[1] == Close(1) && fixed[3] == 4);
}

void LaterWrites()
{
   double grown[], written[], plain[3];
   ArraySetAsSeries(grown, true);
   CopyClose(_Symbol, 0, 1, 3, grown);
   ArrayResize(grown, 3 + One);
   CHECK(grown[1] == Close(1) && grown[3] == Close(3));

   ArraySetAsSeries(written, true);
   CopyClose(_Symbol, 0, 1, 3, written);
   written[One] = 5;
   CHECK(written[0] == Close(1) && written[1] == 5);

   for(int i = 0; i < 3 * One; i++)
      plain[i] = 10 + i;
   CHECK(plain[0] == 10 && plain[2] == 12);
}

void Structures()
{
   MqlRates rates[];
   ArraySetAsSeries(rates, true);
   for(int shift = One; shift < 4; shift++)
   {
      CHECK(CopyRates(_Symbol, 0, shift, 2 + shift, rates) == 2 + shift && rates[0].close == Close(shift));
      CHECK(rates[2].time == iTime(_Symbol, 0, shift + 2) && rates[2].high == iHigh(_Symbol, 0, shift + 2));
   }
}

void Run()
{
   CHECK(sizedAtStart[1] == 0 && filledAtStart[0] == 8 && filledAtStart[1] == 7);
   CHECK(CopyClose(_Symbol, 0, One, 3, sizedAtStart) == 3 && sizedAtStart[1] == Close(2));
   EitherEnd();
   ShortAndFailedCopies();
   LaterWrites();
   Structures();
}
