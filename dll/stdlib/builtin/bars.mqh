// The bars of every symbol and timeframe. An EA counts them back from the forming one; the kernels count from the oldest.

enum ENUM_SERIESMODE { MODE_OPEN, MODE_LOW, MODE_HIGH, MODE_CLOSE, MODE_VOLUME, MODE_REAL_VOLUME, MODE_SPREAD };
enum ENUM_SERIES_INFO_INTEGER
{
   SERIES_BARS_COUNT = 1500, SERIES_FIRSTDATE, SERIES_LASTBAR_DATE, SERIES_SYNCHRONIZED, SERIES_SERVER_FIRSTDATE,
   SERIES_TERMINAL_FIRSTDATE
};

__request int     __find_frame(int symbol, ENUM_TIMEFRAMES timeframe)
   __changes(never) __speculate(always) __needs(frames);
__market int      __newest_bar(int frame) __changes(with_frame, frame) __speculate(always) __needs(nothing);
__market datetime __bar_time(int frame, int bar) __changes(never) __speculate(if_bar_exists) __needs(nothing);
__market double   __bar_open(int frame, int bar) __changes(never) __speculate(if_bar_exists) __needs(nothing);
__market double   __bar_high(int frame, int bar)
   __changes(with_bar, frame, bar) __speculate(if_bar_exists) __needs(nothing) __has_interval;
__market double   __bar_low(int frame, int bar)
   __changes(with_bar, frame, bar) __speculate(if_bar_exists) __needs(nothing) __has_interval;
__market double   __bar_close(int frame, int bar)
   __changes(with_bar, frame, bar) __speculate(if_bar_exists) __needs(nothing) __has_interval;
__market long     __bar_tick_volume(int frame, int bar)
   __changes(with_bar, frame, bar) __speculate(if_bar_exists) __needs(nothing) __has_interval;
__market long     __bar_real_volume(int frame, int bar)
   __changes(with_bar, frame, bar) __speculate(if_bar_exists) __needs(nothing) __has_interval;
__market int      __bar_spread(int frame, int bar)
   __changes(with_bar, frame, bar) __speculate(if_bar_exists) __needs(nothing) __has_interval;
__market int      __bar_seconds(int frame, int bar) __changes(never) __speculate(if_bar_exists) __needs(nothing);
__market int      __bar_at(int frame, datetime time)
   __changes(with_frame, frame) __speculate(if_bar_exists) __needs(forming_values);

const int __FRAME_SLOTS = 57;  // as in kernels/layout.h

// A frame is the kernels' number for one symbol's bars of one timeframe.
int __frame(string name, ENUM_TIMEFRAMES timeframe)
{
   int symbol = __symbol(name);
#ifdef __INDICATOR
   timeframe = timeframe == PERIOD_CURRENT ? _Period : timeframe;
#endif
   if(timeframe == __chart_timeframe() || timeframe == PERIOD_CURRENT)
      return symbol * __FRAME_SLOTS;
   int frame = __find_frame(symbol,timeframe);
   if(frame < 0)
      __fail("the EA asks for {timeframe} bars, which cannot be built from the bars that this test walks; "
             "give bars at least as fine with --model ohlc, or ticks", timeframe);
   return frame;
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

__Bars __bars_of(int frame, int shift, int count)
{
   return __bars_ending_at(shift < 0 ? -1 : __newest_bar(frame) - shift, count);
}

__Bars __bars_of(int frame, datetime newest, int count) { return __bars_ending_at(__bar_at(frame, newest), count); }

__Bars __bars_of(int frame, datetime one_end, datetime other_end)
{
   int last = __bar_at(frame, MathMax(one_end, other_end));
   return __bars_ending_at(last, last - __bar_at(frame, MathMin(one_end, other_end) - 1));
}

int Bars(string symbol, ENUM_TIMEFRAMES timeframe)
{
   int frame = __frame(symbol, timeframe);
   return __newest_bar(frame) + 1;
}

int Bars(string symbol, ENUM_TIMEFRAMES timeframe, datetime start, datetime stop)
{
   int frame = __frame(symbol, timeframe);
   return MathMax(__bars_of(frame, start, stop).count, 0);
}

int iBars(string symbol, ENUM_TIMEFRAMES timeframe) { return Bars(symbol, timeframe); }

long SeriesInfoInteger(string symbol, ENUM_TIMEFRAMES timeframe, ENUM_SERIES_INFO_INTEGER property)
{
   int frame = __frame(symbol, timeframe);
   switch(property)
   {
      case SERIES_BARS_COUNT: return __newest_bar(frame) + 1;
      case SERIES_SERVER_FIRSTDATE:
      case SERIES_TERMINAL_FIRSTDATE:
      case SERIES_FIRSTDATE: return __bar_time(frame, 0);
      case SERIES_LASTBAR_DATE: return __bar_time(frame, __newest_bar(frame));
      case SERIES_SYNCHRONIZED: return true;
   }
   return __unknown_property(property);
}

bool SeriesInfoInteger(string symbol, ENUM_TIMEFRAMES timeframe, ENUM_SERIES_INFO_INTEGER property, long &value)
{
   value = SeriesInfoInteger(symbol, timeframe, property);
   return true;
}

// An exact search succeeds for any time within a bar.
int iBarShift(string symbol, ENUM_TIMEFRAMES timeframe, datetime time, bool exact = false)
{
   int frame = __frame(symbol, timeframe);
   int bar = __bar_at(frame, time);
   if(bar < 0 || (exact && time - __bar_time(frame, bar) >= __bar_seconds(frame, bar)))
      return -1;
   return __newest_bar(frame) - bar;
}

#define __BAR_VALUE(name, Value, read)                               \
   Value name(string symbol, ENUM_TIMEFRAMES timeframe, int shift)   \
   {                                                                 \
      int frame = __frame(symbol, timeframe);                        \
      if(__is_rare((uint)shift > (uint)__newest_bar(frame)))         \
         return __error(ERR_HISTORY_NOT_FOUND, 0);                   \
      return read(frame, __newest_bar(frame) - shift);               \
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

double __bar_value(int frame, ENUM_SERIESMODE mode, int bar)
{
   switch(mode)
   {
      case MODE_OPEN: return __bar_open(frame, bar);
      case MODE_LOW: return __bar_low(frame, bar);
      case MODE_HIGH: return __bar_high(frame, bar);
      case MODE_CLOSE: return __bar_close(frame, bar);
      case MODE_VOLUME: return __bar_tick_volume(frame, bar);
      case MODE_REAL_VOLUME: return __bar_real_volume(frame, bar);
      case MODE_SPREAD: return __bar_spread(frame, bar);
   }
   return __unknown_property(mode);
}

// If several values are equal, the newest wins.
int __extreme_shift(int frame, ENUM_SERIESMODE mode, int count, int start, bool highest)
{
   start = MathMax(start, 0);
   if(start > __newest_bar(frame))
      return __error(ERR_HISTORY_NOT_FOUND, -1);
   int    end = start + __clipped(__newest_bar(frame) + 1, start, count);
   int    found = start;
   double extreme = __bar_value(frame, mode, __newest_bar(frame) - start);
   for(int shift = start + 1; shift < end; shift++)
   {
      double value = __bar_value(frame, mode, __newest_bar(frame) - shift);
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
   return __extreme_shift(__frame(symbol, timeframe), mode, count, start, true);
}

int iLowest(string symbol, ENUM_TIMEFRAMES timeframe, ENUM_SERIESMODE mode, int count = WHOLE_ARRAY, int start = 0)
{
   return __extreme_shift(__frame(symbol, timeframe), mode, count, start, false);
}

MqlRates __bar_rates(int frame, int bar)
{
   MqlRates rates = {__bar_time(frame, bar),   __bar_open(frame, bar),  __bar_high(frame, bar),
                     __bar_low(frame, bar),    __bar_close(frame, bar), __bar_tick_volume(frame, bar),
                     __bar_spread(frame, bar), __bar_real_volume(frame, bar)};
   return rates;
}

// The oldest bar lands first in memory. It is counted back from the forming one, so that a memo of a lazy copy has the
// same keys at every bar.
#define __COPY_BY(Start, Stop, name, Value, read)                                                \
   int name(string symbol, ENUM_TIMEFRAMES timeframe, Start start, Stop stop, Value &target[])   \
   {                                                                                             \
      int frame = __frame(symbol, timeframe);                                                    \
      __Bars bars = __bars_of(frame, start, stop);                                               \
      if(bars.count <= 0)                                                                        \
         return __error(ERR_HISTORY_NOT_FOUND, -1);                                              \
      if(!__fit(target, bars.count, bars.most))                                                  \
         return -1;                                                                              \
      int back = __newest_bar(frame) - bars.first;                                               \
      for(int i = 0; __fills(i < bars.count); i++)                                               \
         target.__items[__landing(target, bars.count) + i] =                                     \
            read(frame, __newest_bar(frame) - back + i);                                         \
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

#include "ticks.mqh"
