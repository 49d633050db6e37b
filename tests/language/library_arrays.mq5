// The library's arrays and moving averages.
#include <Arrays\ArrayDouble.mqh>
#include <Arrays\ArrayObj.mqh>
#include <MovingAverages.mqh>
#include "check.mqh"

int deleted;

class CLevel : public CObject
{
public:
   int price;

   CLevel(int given) : price(given) {}
   ~CLevel() { deleted++; }
   int Compare(const CObject *other, const int mode = 0) const override { return price - ((const CLevel *)other).price; }
};

void Objects()
{
   CArrayObj levels;
   for(int i = 0; i < 5 * One; i++)
      levels.Add(new CLevel(i * 3 % 5));
   levels.Sort();
   CLevel *third = levels.At(2);
   CHECK(third.price == 2 && levels.At(5) == NULL && levels.Delete(0) && deleted == 1 && levels.Total() == 4);
}

void Run()
{
   Objects();
   CHECK(deleted == 5);

   CArrayDouble values;
   double       prices[] = {4, 1, 3};
   CHECK(values.AddArray(prices) && values.Insert(2 * Unit, 1) && values[1] == 2 && values.At(4) == DBL_MAX);
   values.Sort();
   CHECK(values.At(0) == 1 && values.Search(3) == 2 && values.SearchGreat(3) == 3 && values.Search(2.5) == -1);
   CHECK(SimpleMA(2, 2 * One, prices) == 2 && LinearWeightedMA(1, 2 * One, prices) == 2);
}
