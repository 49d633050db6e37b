// Arrays and structures, in registers and in the heap.
#include "check.mqh"

struct Track
{
   int    id;
   double prices[];
   int    marks[2];
};

class CCounter
{
public:
   int value;
   CCounter() { value = 5; }
};

double large[1000];
int    table[2][3] = {{1, 2, 3}, {4}};

double Sum(const double &values[])
{
   double sum = 0;
   for(int i = 0; i < ArraySize(values); i++)
      sum += values[i];
   return sum;
}

void Run()
{
   double fixed[4] = {3, 9, 9}, listed[] = {5, 1, 4};
   CHECK(Sum(fixed) == 21 && Sum(listed) == 10 && ArraySize(table) == 6 && table[One][0] == 4 && (table[One, 2]) == 0);
   CHECK(!ArraySetAsSeries(fixed, true) && fixed[One - 1] == 3 && ArrayResize(fixed, 5) == -1);
   CHECK(ArrayMaximum(fixed) == 1 && ArrayMinimum(fixed) == 3 && ArrayMinimum(fixed, One, 2) == 1 && ArrayMaximum(fixed, 9) == -1);
   ArraySetAsSeries(listed, true);
   CHECK(listed[0] == 4 && ArrayMaximum(listed) == 2);
   ArrayInitialize(large, Unit);
   large[999 * One] = 2;
   CHECK(Sum(large) == 1001);

   double grown[];
   for(int i = 0; i < 300 * One; i++)
   {
      ArrayResize(grown, i + 1);
      grown[i] = i * 7 % 300;
   }
   ArraySort(grown);
   CHECK(Sum(grown) == 44850 && grown[0] == 0 && grown[123] == 123 && grown[299] == 299);
   CHECK(ArrayCopy(grown, grown, 1, 0, 3) == 3 && grown[1] == 0 && grown[3] == 2 && grown[4] == 4);
   ArrayFree(grown);
   CHECK(ArraySize(grown) == 0 && ArrayResize(grown, 200) == 200 && grown[123] == 0);

   Track tracks[];
   ArrayResize(tracks, 2 * One);
   ArrayCopy(tracks[0].prices, fixed);
   tracks[0].marks[One] = 8;
   tracks[1] = tracks[0];
   tracks[0].prices[0] = -1;
   ArrayResize(tracks, 50 * One);
   CHECK(Sum(tracks[1].prices) == 21 && Sum(tracks[0].prices) == 17 && tracks[1].marks[1] == 8 && ArraySize(tracks[49].prices) == 0);

   CCounter counters[];
   ArrayResize(counters, 3 * One);
   CHECK(counters[2].value == 5);
}
