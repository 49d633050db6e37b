// The built-in indicators' handles, and CopyBuffer.

enum ENUM_MA_METHOD { MODE_SMA, MODE_EMA, MODE_SMMA, MODE_LWMA };
enum ENUM_STO_PRICE { STO_LOWHIGH, STO_CLOSECLOSE };
enum ENUM_APPLIED_VOLUME { VOLUME_TICK, VOLUME_REAL };

enum ENUM_APPLIED_PRICE
{
   PRICE_CLOSE = 1, PRICE_OPEN, PRICE_HIGH, PRICE_LOW, PRICE_MEDIAN, PRICE_TYPICAL, PRICE_WEIGHTED
};

const int MAIN_LINE = 0, SIGNAL_LINE = 1, PLUSDI_LINE = 1, MINUSDI_LINE = 2;
const int BASE_LINE = 0, UPPER_BAND = 1, LOWER_BAND = 2, UPPER_LINE = 0, LOWER_LINE = 1;
const int UPPER_HISTOGRAM = 0, LOWER_HISTOGRAM = 2, GATORJAW_LINE = 0, GATORTEETH_LINE = 1, GATORLIPS_LINE = 2;
const int TENKANSEN_LINE = 0, KIJUNSEN_LINE = 1, SENKOUSPANA_LINE = 2, SENKOUSPANB_LINE = 3, CHIKOUSPAN_LINE = 4;
const int CHINKOUSPAN_LINE = 4; // as older EAs spell it

// As IndicatorKind in kernels/indicators/series.h.
enum __Indicator
{
   __AC = 1, __AD, __ADX, __ADX_WILDER, __ALLIGATOR, __AMA, __AO, __ATR, __BANDS, __BEARS, __BULLS, __BWMFI, __CCI,
   __CHAIKIN, __DEMA, __DEMARKER, __ENVELOPES, __FORCE, __FRACTALS, __FRAMA, __GATOR, __ICHIMOKU, __MA, __MACD, __MFI,
   __MOMENTUM, __OBV, __OSMA, __RSI, __RVI, __SAR, __STDDEV, __STOCHASTIC, __TEMA, __TRIX, __VIDYA, __VOLUMES, __WPR
};

__request int __series_handle(__Indicator kind, int frame, int source, int a, int b, int c, int d, int e, int f, int g,
                              double x, double y) __changes(never) __needs(nothing) __role(built_in_indicator, kind);
__market int    __series_buffers(int handle) __changes(never) __speculate(always) __needs(nothing);
__lookup int    __series_frame(int handle);
__lookup long   __closed_plane(int handle, int buffer);
__lookup long   __opening_plane(int handle, int buffer);
__market double __plane_value(int handle, int buffer, int frame, long closed, long opening, int shift)
   __changes(with_shift, frame, shift) __speculate(if_bar_exists) __needs(nothing) __has_interval;
__pure int      __rare_difference(int newest, int start) __role(copy_start, start);
__market double __series_value(int handle, int buffer, int frame, int bar)
   __changes(with_value, handle, buffer, frame, bar) __speculate(if_bar_exists) __needs(nothing) __has_interval;

bool __is_source(int source) { return (source >= PRICE_CLOSE && source <= PRICE_WEIGHTED) || __series_buffers(source) > 0; }
bool __is_method(ENUM_MA_METHOD method) { return method >= MODE_SMA && method <= MODE_LWMA; }
bool __is_volume(ENUM_APPLIED_VOLUME volume) { return volume == VOLUME_TICK || volume == VOLUME_REAL; }
bool __is_field(ENUM_STO_PRICE field) { return field == STO_LOWHIGH || field == STO_CLOSECLOSE; }

// The whole parameters come in the order of the function that takes them, and then the real ones.
int __indicator(__Indicator kind, string symbol, ENUM_TIMEFRAMES timeframe, bool valid, int source = 0, int a = 0,
                int b = 0, int c = 0, int d = 0, int e = 0, int f = 0, int g = 0, double x = 0, double y = 0)
{
   int frame = __frame(symbol, timeframe);
   if(!valid || (source > PRICE_WEIGHTED && __series_frame(source) != frame))
      return __error(ERR_INDICATOR_CANNOT_CREATE, INVALID_HANDLE);
   return __series_handle(kind, frame, source, a, b, c, d, e, f, g, x, y);
}

int iAC(string symbol, ENUM_TIMEFRAMES timeframe)
{
   return __indicator(__AC, symbol, timeframe, true);
}

int iAD(string symbol, ENUM_TIMEFRAMES timeframe, ENUM_APPLIED_VOLUME volume)
{
   return __indicator(__AD, symbol, timeframe, __is_volume(volume), 0, volume);
}

int iADX(string symbol, ENUM_TIMEFRAMES timeframe, int period)
{
   return __indicator(__ADX, symbol, timeframe, period > 0, 0, period);
}

int iADXWilder(string symbol, ENUM_TIMEFRAMES timeframe, int period)
{
   return __indicator(__ADX_WILDER, symbol, timeframe, period > 0, 0, period);
}

int iAlligator(string symbol, ENUM_TIMEFRAMES timeframe, int jaw_period, int jaw_shift, int teeth_period,
               int teeth_shift, int lips_period, int lips_shift, ENUM_MA_METHOD method, int source)
{
   bool valid = jaw_period > 0 && teeth_period > 0 && lips_period > 0 && __is_method(method) && __is_source(source);
   return __indicator(__ALLIGATOR, symbol, timeframe, valid, source, jaw_period, jaw_shift, teeth_period, teeth_shift,
                      lips_period, lips_shift, method);
}

int iAMA(string symbol, ENUM_TIMEFRAMES timeframe, int period, int fast, int slow, int shift, int source)
{
   bool valid = period > 0 && fast > 0 && slow > 0 && __is_source(source);
   return __indicator(__AMA, symbol, timeframe, valid, source, period, fast, slow, shift);
}

int iAO(string symbol, ENUM_TIMEFRAMES timeframe)
{
   return __indicator(__AO, symbol, timeframe, true);
}

int iATR(string symbol, ENUM_TIMEFRAMES timeframe, int period)
{
   return __indicator(__ATR, symbol, timeframe, period > 0, 0, period);
}

int iBands(string symbol, ENUM_TIMEFRAMES timeframe, int period, int shift, double deviation, int source)
{
   bool valid = period > 0 && __is_source(source);
   return __indicator(__BANDS, symbol, timeframe, valid, source, period, shift, 0, 0, 0, 0, 0, deviation);
}

int iBearsPower(string symbol, ENUM_TIMEFRAMES timeframe, int period)
{
   return __indicator(__BEARS, symbol, timeframe, period > 0, 0, period);
}

int iBullsPower(string symbol, ENUM_TIMEFRAMES timeframe, int period)
{
   return __indicator(__BULLS, symbol, timeframe, period > 0, 0, period);
}

int iBWMFI(string symbol, ENUM_TIMEFRAMES timeframe, ENUM_APPLIED_VOLUME volume)
{
   return __indicator(__BWMFI, symbol, timeframe, __is_volume(volume), 0, volume);
}

int iCCI(string symbol, ENUM_TIMEFRAMES timeframe, int period, int source)
{
   return __indicator(__CCI, symbol, timeframe, period > 0 && __is_source(source), source, period);
}

int iChaikin(string symbol, ENUM_TIMEFRAMES timeframe, int fast, int slow, ENUM_MA_METHOD method,
             ENUM_APPLIED_VOLUME volume)
{
   bool valid = fast > 0 && slow > 0 && __is_method(method) && __is_volume(volume);
   return __indicator(__CHAIKIN, symbol, timeframe, valid, 0, fast, slow, method, volume);
}

int iDEMA(string symbol, ENUM_TIMEFRAMES timeframe, int period, int shift, int source)
{
   return __indicator(__DEMA, symbol, timeframe, period > 0 && __is_source(source), source, period, shift);
}

int iDeMarker(string symbol, ENUM_TIMEFRAMES timeframe, int period)
{
   return __indicator(__DEMARKER, symbol, timeframe, period > 0, 0, period);
}

int iEnvelopes(string symbol, ENUM_TIMEFRAMES timeframe, int period, int shift, ENUM_MA_METHOD method, int source,
               double deviation)
{
   bool valid = period > 0 && __is_method(method) && __is_source(source);
   return __indicator(__ENVELOPES, symbol, timeframe, valid, source, period, shift, method, 0, 0, 0, 0, deviation);
}

int iForce(string symbol, ENUM_TIMEFRAMES timeframe, int period, ENUM_MA_METHOD method, ENUM_APPLIED_VOLUME volume)
{
   bool valid = period > 0 && __is_method(method) && __is_volume(volume);
   return __indicator(__FORCE, symbol, timeframe, valid, 0, period, method, volume);
}

int iFractals(string symbol, ENUM_TIMEFRAMES timeframe)
{
   return __indicator(__FRACTALS, symbol, timeframe, true);
}

int iFrAMA(string symbol, ENUM_TIMEFRAMES timeframe, int period, int shift, int source)
{
   return __indicator(__FRAMA, symbol, timeframe, period > 0 && __is_source(source), source, period, shift);
}

int iGator(string symbol, ENUM_TIMEFRAMES timeframe, int jaw_period, int jaw_shift, int teeth_period, int teeth_shift,
           int lips_period, int lips_shift, ENUM_MA_METHOD method, int source)
{
   bool valid = jaw_period > 0 && teeth_period > 0 && lips_period > 0 && __is_method(method) && __is_source(source);
   return __indicator(__GATOR, symbol, timeframe, valid, source, jaw_period, jaw_shift, teeth_period, teeth_shift,
                      lips_period, lips_shift, method);
}

int iIchimoku(string symbol, ENUM_TIMEFRAMES timeframe, int tenkan, int kijun, int senkou)
{
   bool valid = tenkan > 0 && kijun > 0 && senkou > 0;
   return __indicator(__ICHIMOKU, symbol, timeframe, valid, 0, tenkan, kijun, senkou);
}

int iMA(string symbol, ENUM_TIMEFRAMES timeframe, int period, int shift, ENUM_MA_METHOD method, int source)
{
   bool valid = period > 0 && __is_method(method) && __is_source(source);
   return __indicator(__MA, symbol, timeframe, valid, source, period, shift, method);
}

int iMACD(string symbol, ENUM_TIMEFRAMES timeframe, int fast, int slow, int signal, int source)
{
   bool valid = fast > 0 && slow > 0 && signal > 0 && __is_source(source);
   return __indicator(__MACD, symbol, timeframe, valid, source, fast, slow, signal);
}

int iMFI(string symbol, ENUM_TIMEFRAMES timeframe, int period, ENUM_APPLIED_VOLUME volume)
{
   return __indicator(__MFI, symbol, timeframe, period > 0 && __is_volume(volume), 0, period, volume);
}

int iMomentum(string symbol, ENUM_TIMEFRAMES timeframe, int period, int source)
{
   return __indicator(__MOMENTUM, symbol, timeframe, period > 0 && __is_source(source), source, period);
}

int iOBV(string symbol, ENUM_TIMEFRAMES timeframe, ENUM_APPLIED_VOLUME volume)
{
   return __indicator(__OBV, symbol, timeframe, __is_volume(volume), 0, volume);
}

int iOsMA(string symbol, ENUM_TIMEFRAMES timeframe, int fast, int slow, int signal, int source)
{
   bool valid = fast > 0 && slow > 0 && signal > 0 && __is_source(source);
   return __indicator(__OSMA, symbol, timeframe, valid, source, fast, slow, signal);
}

int iRSI(string symbol, ENUM_TIMEFRAMES timeframe, int period, int source)
{
   return __indicator(__RSI, symbol, timeframe, period > 0 && __is_source(source), source, period);
}

int iRVI(string symbol, ENUM_TIMEFRAMES timeframe, int period)
{
   return __indicator(__RVI, symbol, timeframe, period > 0, 0, period);
}

int iSAR(string symbol, ENUM_TIMEFRAMES timeframe, double step, double maximum)
{
   return __indicator(__SAR, symbol, timeframe, step >= 0 && maximum >= 0, 0, 0, 0, 0, 0, 0, 0, 0, step, maximum);
}

int iStdDev(string symbol, ENUM_TIMEFRAMES timeframe, int period, int shift, ENUM_MA_METHOD method, int source)
{
   bool valid = period > 0 && __is_method(method) && __is_source(source);
   return __indicator(__STDDEV, symbol, timeframe, valid, source, period, shift, method);
}

int iStochastic(string symbol, ENUM_TIMEFRAMES timeframe, int k, int d, int slowing, ENUM_MA_METHOD method,
                ENUM_STO_PRICE field)
{
   bool valid = k > 0 && d > 0 && slowing > 0 && __is_method(method) && __is_field(field);
   return __indicator(__STOCHASTIC, symbol, timeframe, valid, 0, k, d, slowing, method, field);
}

int iTEMA(string symbol, ENUM_TIMEFRAMES timeframe, int period, int shift, int source)
{
   return __indicator(__TEMA, symbol, timeframe, period > 0 && __is_source(source), source, period, shift);
}

int iTriX(string symbol, ENUM_TIMEFRAMES timeframe, int period, int source)
{
   return __indicator(__TRIX, symbol, timeframe, period > 0 && __is_source(source), source, period);
}

int iVIDyA(string symbol, ENUM_TIMEFRAMES timeframe, int cmo_period, int ema_period, int shift, int source)
{
   bool valid = cmo_period > 0 && ema_period > 0 && __is_source(source);
   return __indicator(__VIDYA, symbol, timeframe, valid, source, cmo_period, ema_period, shift);
}

int iVolumes(string symbol, ENUM_TIMEFRAMES timeframe, ENUM_APPLIED_VOLUME volume)
{
   return __indicator(__VOLUMES, symbol, timeframe, __is_volume(volume), 0, volume);
}

int iWPR(string symbol, ENUM_TIMEFRAMES timeframe, int period)
{
   return __indicator(__WPR, symbol, timeframe, period > 0, 0, period);
}

#include "custom_handles.mqh"
#include "custom_buffers.mqh"
#include "indicator_create.mqh"

// The Strategy Tester keeps every indicator to the end of the test.
bool IndicatorRelease(int handle) { return __series_buffers(handle) > 0; }

int BarsCalculated(int handle)
{
#ifdef __HAS_CUSTOM
   if(__is_recorded(handle))
      return __recorded_bars(__recording_for(handle), __series_frame(handle));
#endif
   return __series_buffers(handle) > 0 ? __newest_bar(__series_frame(handle)) + 1 : __error(ERR_INDICATOR_WRONG_HANDLE, -1);
}

int __copy_buffer(int handle, int buffer, const __Bars &bars, double &target[])
{
   int count = __is_buffer(target) ? MathMin(bars.count, target.__size) : bars.count;
   int first = bars.first + bars.count - count;
#ifdef __HAS_CUSTOM
   if(__is_recorded(handle))
      return __copy_recorded(handle, buffer, first, count, bars.most, target);
#endif
   if(buffer < 0 || buffer >= __series_buffers(handle) || count <= 0)
      return __error(__series_buffers(handle) == 0 ? ERR_INDICATOR_WRONG_HANDLE : ERR_INDICATOR_DATA_NOT_FOUND, -1);
   if(!__fit(target, count, bars.most))
      return -1;
   for(int i = 0; __fills(i < count); i++)
      target.__items[__landing(target, count) + i] = __series_value(handle, buffer, __series_frame(handle), first + i);
   return count;
}

// The usual call has a path of its own, with no test for each element.
// A negative start reads the values that a positive shift draws ahead of the forming bar.
int CopyBuffer(int handle, int buffer, int start, int count, double &target[])
{
   int  frame = __series_frame(handle);
   long closed = __closed_plane(handle, buffer), opening = __opening_plane(handle, buffer);
   if(__is_buffer(target) || __is_rare(closed < 0 || start < 0 || count <= 0 || __newest_bar(frame) < (long)start + count - 1))
      return __copy_buffer(handle, buffer, __bars_ending_at(__rare_difference(__newest_bar(frame), start), count), target);
   if(!__fit(target, count, count))
      return -1;
   for(int i = 0; __fills(i < count); i++)
      target.__items[i] = __plane_value(handle, buffer, frame, closed, opening, start + count - 1 - i);
   return count;
}

int CopyBuffer(int handle, int buffer, datetime newest, int count, double &target[])
{
   return __copy_buffer(handle, buffer, __bars_of(__series_frame(handle), newest, count), target);
}

int CopyBuffer(int handle, int buffer, datetime start, datetime stop, double &target[])
{
   return __copy_buffer(handle, buffer, __bars_of(__series_frame(handle), start, stop), target);
}
