// Sends random requests on ticks that depend on Seed and Rarity alone, so that a scout finds them.
#include "RandomRequests.mqh"

int OnInit()
{
   clockState = Seed;
   choiceState = Seed + Reach;
   return INIT_SUCCEEDED;
}

void OnTick()
{
   if(Next(clockState, Rarity) != 0)
      return;
   for(int count = Choose(3); count >= 0; count--)
      Act();
}
