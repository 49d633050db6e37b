// The chart's bars. An EA counts them back from the forming one; the kernels count from the oldest.

enum ENUM_SERIESMODE { MODE_OPEN, MODE_LOW, MODE_HIGH, MODE_CLOSE, MODE_VOLUME, MODE_REAL_VOLUME, MODE_SPREAD };
enum ENUM_SERIES_INFO_INTEGER { SERIES_BARS_COUNT = 1500, SERIES_FIRSTDATE, SERIES_LASTBAR_DATE, SERIES_SYNCHRONIZED };

__market datetime __bar_time(int bar);
__market double   __bar_open(int bar);
__market double   __bar_high(int bar);
__market double   __bar_low(int bar);
__market double   __bar_close(int bar);
__market long     __bar_tick_volume(int bar);
__market long     __bar_real_volume(int bar);
__market int      __bar_seconds(int bar);
__market int      __bar_at(datetime time);

void __require_chart(string symbol, ENUM_TIMEFRAMES timeframe)
{
   __require_symbol(symbol);
   if(timeframe != _Period && timeframe != PERIOD_CURRENT)
      __fail("the EA asks for {timeframe} bars, and timeframes other than the chart's are not supported; "
             "if it uses no other, run it with --period {timeframe}", timeframe);
}

// A timeframe's number holds its unit in the top two of sixteen bits, and a count below them.
int PeriodSeconds(ENUM_TIMEFRAMES timeframe = PERIOD_CURRENT)
{
   int code = timeframe == PERIOD_CURRENT ? _Period : timeframe;
   int unit = code >> 14;
   return (code & 0x3FFF) * (unit == 0 ? 60 : unit == 1 ? 3600 : unit == 2 ? 7 * 86400 : 30 * 86400);
}

// Consecutive bars, of which the caller asked for `most`. There are none if `count` is below 1.
struct __Bars
{
   int first, count, most;
};

__Bars __bars_ending_at(int last, int count)
{
   __Bars bars;
   bars.most = count;
   bars.count = MathMin(count, last + 1);
   bars.first = last + 1 - bars.count;
   return bars;
}

__Bars __bars_of(int shift, int count) { return __bars_ending_at(shift < 0 ? -1 : __current_bar() - shift, count); }
__Bars __bars_of(datetime newest, int count) { return __bars_ending_at(__bar_at(newest), count); }

__Bars __bars_of(datetime one_end, datetime other_end)
{
   int last = __bar_at(MathMax(one_end, other_end));
   return __bars_ending_at(last, last - __bar_at(MathMin(one_end, other_end) - 1));
}

int Bars(string symbol, ENUM_TIMEFRAMES timeframe)
{
   __require_chart(symbol, timeframe);
   return __current_bar() + 1;
}

int Bars(string symbol, ENUM_TIMEFRAMES timeframe, datetime start, datetime stop)
{
   __require_chart(symbol, timeframe);
   return MathMax(__bars_of(start, stop).count, 0);
}

int iBars(string symbol, ENUM_TIMEFRAMES timeframe) { return Bars(symbol, timeframe); }

long SeriesInfoInteger(string symbol, ENUM_TIMEFRAMES timeframe, ENUM_SERIES_INFO_INTEGER property)
{
   __require_chart(symbol, timeframe);
   switch(property)
   {
      case SERIES_BARS_COUNT: return __current_bar() + 1;
      case SERIES_FIRSTDATE: return __bar_time(0);
      case SERIES_LASTBAR_DATE: return __bar_time(__current_bar());
      case SERIES_SYNCHRONIZED: return true;
   }
   return __unknown_property(property);
}

// An exact search succeeds for any time within a bar.
int iBarShift(string symbol, ENUM_TIMEFRAMES timeframe, datetime time, bool exact = false)
{
   __require_chart(symbol, timeframe);
   int bar = __bar_at(time);
   if(bar < 0 || (exact && time - __bar_time(bar) >= __bar_seconds(bar)))
      return -1;
   return __current_bar() - bar;
}

#define __BAR_VALUE(name, Value, read)                               \
   Value name(string symbol, ENUM_TIMEFRAMES timeframe, int shift)   \
   {                                                                 \
      __require_chart(symbol, timeframe);                            \
      if(__is_rare((uint)shift > (uint)__current_bar()))                       \
         return __error(ERR_HISTORY_NOT_FOUND, 0);                   \
      return read(__current_bar() - shift);                          \
   }

__BAR_VALUE(iTime, datetime, __bar_time)
__BAR_VALUE(iOpen, double, __bar_open)
__BAR_VALUE(iHigh, double, __bar_high)
__BAR_VALUE(iLow, double, __bar_low)
__BAR_VALUE(iClose, double, __bar_close)
__BAR_VALUE(iVolume, long, __bar_tick_volume)
__BAR_VALUE(iTickVolume, long, __bar_tick_volume)
__BAR_VALUE(iRealVolume, long, __bar_real_volume)
__BAR_VALUE(iSpread, int, __bar_spread)

double __bar_value(ENUM_SERIESMODE mode, int bar)
{
   switch(mode)
   {
      case MODE_OPEN: return __bar_open(bar);
      case MODE_LOW: return __bar_low(bar);
      case MODE_HIGH: return __bar_high(bar);
      case MODE_CLOSE: return __bar_close(bar);
      case MODE_VOLUME: return __bar_tick_volume(bar);
      case MODE_REAL_VOLUME: return __bar_real_volume(bar);
      case MODE_SPREAD: return __bar_spread(bar);
   }
   return __unknown_property(mode);
}

// Of equal values, the newest.
int __extreme_shift(ENUM_SERIESMODE mode, int count, int start, bool highest)
{
   start = MathMax(start, 0);
   if(start > __current_bar())
      return __error(ERR_HISTORY_NOT_FOUND, -1);
   int    end = start + __clipped(__current_bar() + 1, start, count);
   int    found = start;
   double extreme = __bar_value(mode, __current_bar() - start);
   for(int shift = start + 1; shift < end; shift++)
   {
      double value = __bar_value(mode, __current_bar() - shift);
      if(highest ? value > extreme : value < extreme)
      {
         extreme = value;
         found = shift;
      }
   }
   return found;
}

int iHighest(string symbol, ENUM_TIMEFRAMES timeframe, ENUM_SERIESMODE mode, int count = WHOLE_ARRAY, int start = 0)
{
   __require_chart(symbol, timeframe);
   return __extreme_shift(mode, count, start, true);
}

int iLowest(string symbol, ENUM_TIMEFRAMES timeframe, ENUM_SERIESMODE mode, int count = WHOLE_ARRAY, int start = 0)
{
   __require_chart(symbol, timeframe);
   return __extreme_shift(mode, count, start, false);
}

MqlRates __bar_rates(int bar)
{
   MqlRates rates = {__bar_time(bar),  __bar_open(bar),        __bar_high(bar),   __bar_low(bar),
                     __bar_close(bar), __bar_tick_volume(bar), __bar_spread(bar), __bar_real_volume(bar)};
   return rates;
}

// The oldest bar lands first in memory. The loop also tests `most`, so that a constant one unrolls it.
#define __COPY_BY(Start, Stop, name, Value, read)                                                \
   int name(string symbol, ENUM_TIMEFRAMES timeframe, Start start, Stop stop, Value &target[])   \
   {                                                                                             \
      __require_chart(symbol, timeframe);                                                        \
      __Bars bars = __bars_of(start, stop);                                                      \
      if(bars.count <= 0)                                                                        \
         return __error(ERR_HISTORY_NOT_FOUND, -1);                                              \
      if(!__fit(target, bars.count, bars.most))                                                  \
         return -1;                                                                              \
      for(int i = 0; i < bars.most; i++)                                                         \
      {                                                                                          \
         if(i == bars.count)                                                                     \
            break;                                                                               \
         target.__items[i] = read(bars.first + i);                                               \
      }                                                                                          \
      return bars.count;                                                                         \
   }

#define __COPY(name, Value, read)                \
   __COPY_BY(int, int, name, Value, read)        \
   __COPY_BY(datetime, int, name, Value, read)   \
   __COPY_BY(datetime, datetime, name, Value, read)

__COPY(CopyRates, MqlRates, __bar_rates)
__COPY(CopyTime, datetime, __bar_time)
__COPY(CopyOpen, double, __bar_open)
__COPY(CopyHigh, double, __bar_high)
__COPY(CopyLow, double, __bar_low)
__COPY(CopyClose, double, __bar_close)
__COPY(CopyTickVolume, long, __bar_tick_volume)
__COPY(CopyRealVolume, long, __bar_real_volume)
__COPY(CopySpread, int, __bar_spread)
