// The clock and the calendar. In a backtest the server's, the computer's and Greenwich's time are all one.

__market datetime __current_time() __changes(continuously) __speculate(always) __needs(nothing) __has_interval;
__market long     __current_milliseconds() __changes(continuously) __speculate(always) __needs(nothing) __has_interval;
__trade void      __set_timer(long milliseconds) __effect(program) __needs(nothing) __in_indicators;
__trade void      __kill_timer() __effect(program) __needs(nothing) __in_indicators;
__trade bool      __sleep_for(int milliseconds) __effect(sleep) __needs(nothing);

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

int __clamped(int value, int least, int most) { return value < least ? least : value > most ? most : value; }

// A field out of its range is clamped, with an error. A day that only its own month lacks, such as February 30, carries
// over. A small year counts from 1900.
datetime StructToTime(const MqlDateTime &parts)
{
   int year = parts.year < 1900 ? parts.year + 1900 : parts.year;
   if(year < 1970 || year > 3000)
      return __error(ERR_INVALID_DATETIME, (datetime)WRONG_VALUE);
   int month = __clamped(parts.mon, 1, 12), day = __clamped(parts.day, 1, 31);
   int hour = __clamped(parts.hour, 0, 23), minute = __clamped(parts.min, 0, 59), second = __clamped(parts.sec, 0, 59);
   if(month != parts.mon || day != parts.day || hour != parts.hour || minute != parts.min || second != parts.sec)
      _LastError = ERR_INVALID_DATETIME;
   long days = __days_since_1970(year, month, day);
   return (datetime)(days * 86400 + hour * 3600 + minute * 60 + second);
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

// The computer's clock is the test's, so that a pass repeats. Microseconds count from the program's start.
long __started = __current_milliseconds();

ulong GetTickCount64() { return __current_milliseconds(); }
uint  GetTickCount() { return (uint)__current_milliseconds(); }
ulong GetMicrosecondCount() { return (__current_milliseconds() - __started) * 1000; }

__text string __text_of_time(int date, int seconds, int fields);

string TimeToString(datetime time, int mode = TIME_DATE | TIME_MINUTES)
{
   MqlDateTime parts;
   TimeToStruct(time, parts);
   int fields = (mode & TIME_SECONDS) != 0 ? 3 : (mode & TIME_MINUTES) != 0 ? 2 : 0;
   return __text_of_time((mode & TIME_DATE) == 0 ? -1 : parts.year * 10000 + parts.mon * 100 + parts.day,
                         fields == 0 ? 0 : parts.hour * 3600 + parts.min * 60 + (fields == 3 ? parts.sec : 0), fields);
}

// A date as yyyy.mm.dd, dd.mm.yyyy or yyyymmdd, and a time as hh:mi:ss or hhmiss. A time alone is today's, and text
// that is neither gives the start of today.
datetime StringToTime(string text)
{
   long first = __text_digit_run(text, 0), length = __text_digit_run(text, 0, true);
   long days = __current_time() / 86400;
   int  used = 0;
   bool has_date = (length > 2 && length != 6) || __text_digit_run(text, 2, true) == 4;
   if(first < 0 || (!has_date && length != 6 && __text_digit_run(text, 1) < 0))
      return __error(ERR_WRONG_STRING_DATE, (datetime)(days * 86400));
   if(has_date)
   {
      long second = __text_digit_run(text, 1), third = __text_digit_run(text, 2);
      bool is_packed = length == 8, starts_with_year = length > 2;
      long year = is_packed ? first / 10000 : starts_with_year ? first : third;
      long month = is_packed ? first / 100 % 100 : second, day = is_packed ? first % 100 : starts_with_year ? third : first;
      if(year < 1970 || year > 3000 || month < 1 || month > 12 || day < 1 || day > 31)
         return __error(ERR_WRONG_STRING_DATE, (datetime)(days * 86400));
      days = __days_since_1970((int)year, (int)month, (int)day);
      used = is_packed ? 1 : 3;
   }
   long hour = MathMax(__text_digit_run(text, used), 0);
   if(__text_digit_run(text, used, true) == 6)
      return (datetime)(days * 86400 + hour / 10000 * 3600 + hour / 100 % 100 * 60 + hour % 100);
   return (datetime)(days * 86400 + hour * 3600 + MathMax(__text_digit_run(text, used + 1), 0) * 60 + MathMax(__text_digit_run(text, used + 2), 0));
}

// The compiler calls this to convert a datetime to a string.
string __time_text(datetime time) { return TimeToString(time, TIME_DATE | TIME_SECONDS); }
