// Trades once a day within set hours, and tells the time at every tick by building strings from the clock.
#include "common.mqh"

input int    Lookback = 20;
input int    Stop     = 200;
input int    Take     = 300;
input string Opens    = "08:00";
input string Closes   = "20:00";

datetime lastDay;

void OnTick()
{
   datetime today = StringToTime(TimeToString(TimeCurrent(), TIME_DATE));
   string   now = TimeToString(TimeCurrent(), TIME_MINUTES);
   if(now >= Closes)
      CloseAll();
   else if(now >= Opens && today != lastDay)
   {
      lastDay = today;
      Enter(HasRisen(Lookback), Stop, Take);
   }
}
