// Removing, inserting, reversing, searching and comparing.
#include "check.mqh"

string Listed(const int &values[])
{
   string text = "";
   for(int i = 0; i < ArraySize(values); i++)
      text += (string)values[i];
   return text;
}

void Run()
{
   int fixed[5] = {1, 2, 3, 4, 5}, pair[2] = {8, 9}, grown[];
   ArrayCopy(grown, fixed);
   CHECK(ArrayCompare(grown, fixed) == 0 && ArrayCompare(grown, pair) == -1 && ArrayCompare(grown, pair, 0, 0, 3) == -2);
   CHECK(ArrayRemove(grown, One, 2) && Listed(grown) == "145" && !ArrayRemove(grown, 3));
   CHECK(ArrayInsert(grown, pair, One) && Listed(grown) == "18945");
   CHECK(ArrayReverse(grown, One) && Listed(grown) == "15498");
   CHECK(ArrayRemove(fixed, One, 2) && Listed(fixed) == "14545");
   CHECK(ArrayInsert(fixed, pair, One) && Listed(fixed) == "18945");

   double sorted[4] = {1, 2, 4, 10};
   CHECK(ArrayBsearch(sorted, 4 * Unit) == 2 && ArrayBsearch(sorted, 5 * Unit) == 2 && ArrayBsearch(sorted, 9 * Unit) == 3);
   CHECK(ArrayBsearch(sorted, -Unit) == 0 && ArrayBsearch(sorted, 99 * Unit) == 3);

   int table[][3];
   ArrayResize(table, 2 * One);
   CHECK(ArrayRange(table, 0) == 2 && ArrayRange(table, 1) == 3);
}
