// The clock and the calendar. In a backtest the server's, the computer's and Greenwich's time are all one.

__market datetime __current_time();
__market long     __current_milliseconds();
__trade void      __set_timer(long milliseconds);
__trade void      __kill_timer();
__trade bool      __sleep_for(int milliseconds);

// Years are counted from March, which puts the leap day last. 719468 days lie between year 0 and 1970.
int __days_since_1970(int year, int month, int day)
{
   int years = month > 2 ? year : year - 1;
   int months = month > 2 ? month - 3 : month + 9;
   return years * 365 + years / 4 - years / 100 + years / 400 + (months * 153 + 2) / 5 + day - 1 - 719468;
}

bool TimeToStruct(datetime time, MqlDateTime &parts)
{
   if(time < 0 || time > D'3000.12.31 23:59:59')
   {
      ZeroMemory(parts);
      return __error(ERR_INVALID_DATETIME, false);
   }
   int days = (int)(time / 86400), seconds = (int)(time % 86400);
   int centuries = (4 * (days + 719468) + 3) / 146097;
   int in_century = (4 * (days + 719468) + 3) % 146097 / 4;
   int years = (4 * in_century + 3) / 1461;
   int in_year = (4 * in_century + 3) % 1461 / 4;
   int months = (5 * in_year + 2) / 153;
   parts.year = 100 * centuries + years + (months >= 10 ? 1 : 0);
   parts.mon = months >= 10 ? months - 9 : months + 3;
   parts.day = in_year - (months * 153 + 2) / 5 + 1;
   parts.hour = seconds / 3600;
   parts.min = seconds / 60 % 60;
   parts.sec = seconds % 60;
   parts.day_of_week = (days + THURSDAY) % 7;
   parts.day_of_year = days - __days_since_1970(parts.year, 1, 1);
   return true;
}

datetime StructToTime(const MqlDateTime &parts)
{
   long days = __days_since_1970(parts.year, parts.mon, parts.day);
   return (datetime)(days * 86400 + parts.hour * 3600 + parts.min * 60 + parts.sec);
}

#define __CLOCK(name)                             \
   datetime name() { return __current_time(); }   \
   datetime name(MqlDateTime &parts)              \
   {                                              \
      TimeToStruct(__current_time(), parts);      \
      return __current_time();                    \
   }

__CLOCK(TimeCurrent)
__CLOCK(TimeTradeServer)
__CLOCK(TimeLocal)
__CLOCK(TimeGMT)

int TimeGMTOffset() { return 0; }
int TimeDaylightSavings() { return 0; }

bool __start_timer(long milliseconds)
{
   if(milliseconds <= 0)
      return __error(ERR_INVALID_PARAMETER, false);
   __set_timer(milliseconds);
   return true;
}

bool EventSetTimer(int seconds) { return __start_timer((long)seconds * 1000); }
bool EventSetMillisecondTimer(int milliseconds) { return __start_timer(milliseconds); }
void EventKillTimer() { __kill_timer(); }

void Sleep(int milliseconds)
{
   if(!__sleep_for(milliseconds))
      __fail("Sleep({}) outlasts the ticks that are on the device; raise --tick-memory", milliseconds);
}
