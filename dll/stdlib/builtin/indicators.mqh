// The built-in indicators' handles, and CopyBuffer.

enum ENUM_MA_METHOD { MODE_SMA, MODE_EMA, MODE_SMMA, MODE_LWMA };
enum ENUM_STO_PRICE { STO_LOWHIGH, STO_CLOSECLOSE };
enum ENUM_APPLIED_VOLUME { VOLUME_TICK, VOLUME_REAL };

enum ENUM_APPLIED_PRICE
{
   PRICE_CLOSE = 1, PRICE_OPEN, PRICE_HIGH, PRICE_LOW, PRICE_MEDIAN, PRICE_TYPICAL, PRICE_WEIGHTED
};

const int MAIN_LINE = 0, SIGNAL_LINE = 1, PLUSDI_LINE = 1, MINUSDI_LINE = 2;
const int BASE_LINE = 0, UPPER_BAND = 1, LOWER_BAND = 2;

// As IndicatorKind in kernels/indicators/series.h.
enum __Indicator { __MA = 1, __ATR, __RSI, __BANDS, __ADX, __MACD, __STOCHASTIC };

__request int __series_handle(__Indicator kind, int source, int shift, int a, int b = 0, int c = 0, int d = 0,
                              int e = 0, double real = 0);
__market int    __series_buffers(int handle);
__lookup long   __closed_plane(int handle, int buffer);
__lookup long   __opening_plane(int handle, int buffer);
__market double __plane_value(long closed, long opening, int shift);
__pure int      __rare_difference(int a, int b);
__market double __series_value(int handle, int buffer, int bar);

bool __is_source(int source) { return (source >= PRICE_CLOSE && source <= PRICE_WEIGHTED) || __series_buffers(source) > 0; }
bool __is_method(ENUM_MA_METHOD method) { return method >= MODE_SMA && method <= MODE_LWMA; }
int  __no_handle() { return __error(ERR_INDICATOR_CANNOT_CREATE, INVALID_HANDLE); }

int iMA(string symbol, ENUM_TIMEFRAMES timeframe, int period, int shift, ENUM_MA_METHOD method, int source)
{
   __require_chart(symbol, timeframe);
   if(period < 1 || !__is_method(method) || !__is_source(source))
      return __no_handle();
   return __series_handle(__MA, source, shift, period, method);
}

int iATR(string symbol, ENUM_TIMEFRAMES timeframe, int period)
{
   __require_chart(symbol, timeframe);
   return period < 1 ? __no_handle() : __series_handle(__ATR, 0, 0, period);
}

int iRSI(string symbol, ENUM_TIMEFRAMES timeframe, int period, int source)
{
   __require_chart(symbol, timeframe);
   return period < 1 || !__is_source(source) ? __no_handle() : __series_handle(__RSI, source, 0, period);
}

int iBands(string symbol, ENUM_TIMEFRAMES timeframe, int period, int shift, double deviation, int source)
{
   __require_chart(symbol, timeframe);
   if(period < 1 || !__is_source(source))
      return __no_handle();
   return __series_handle(__BANDS, source, shift, period, 0, 0, 0, 0, deviation);
}

int iADX(string symbol, ENUM_TIMEFRAMES timeframe, int period)
{
   __require_chart(symbol, timeframe);
   return period < 1 ? __no_handle() : __series_handle(__ADX, 0, 0, period);
}

int iMACD(string symbol, ENUM_TIMEFRAMES timeframe, int fast, int slow, int signal, int source)
{
   __require_chart(symbol, timeframe);
   if(fast < 1 || slow < 1 || signal < 1 || !__is_source(source))
      return __no_handle();
   return __series_handle(__MACD, source, 0, fast, slow, signal);
}

int iStochastic(string symbol, ENUM_TIMEFRAMES timeframe, int k, int d, int slowing, ENUM_MA_METHOD method,
                ENUM_STO_PRICE field)
{
   __require_chart(symbol, timeframe);
   if(k < 1 || d < 1 || slowing < 1 || !__is_method(method) || field < STO_LOWHIGH || field > STO_CLOSECLOSE)
      return __no_handle();
   return __series_handle(__STOCHASTIC, 0, 0, k, d, slowing, method, field);
}

// The Strategy Tester keeps every indicator to the end of the test.
bool IndicatorRelease(int handle) { return __series_buffers(handle) > 0; }

int BarsCalculated(int handle)
{
   return __series_buffers(handle) > 0 ? __current_bar() + 1 : __error(ERR_INDICATOR_WRONG_HANDLE, -1);
}

int __copy_buffer(int handle, int buffer, const __Bars &bars, double &target[])
{
   if(buffer < 0 || buffer >= __series_buffers(handle) || bars.count <= 0)
      return __error(__series_buffers(handle) == 0 ? ERR_INDICATOR_WRONG_HANDLE : ERR_INDICATOR_DATA_NOT_FOUND, -1);
   if(!__fit(target, bars.count, bars.most))
      return -1;
   for(int i = 0; i < bars.most; i++)
   {
      if(i == bars.count)
         break;
      target.__items[i] = __series_value(handle, buffer, bars.first + i);
   }
   return bars.count;
}

// The usual call has a path of its own, with no test for each element.
// A negative start reads the values that a positive shift draws ahead of the forming bar.
int CopyBuffer(int handle, int buffer, int start, int count, double &target[])
{
   long closed = __closed_plane(handle, buffer), opening = __opening_plane(handle, buffer);
   if(__is_rare(closed < 0 || start < 0 || count <= 0 || __current_bar() < (long)start + count - 1))
      return __copy_buffer(handle, buffer, __bars_ending_at(__rare_difference(__current_bar(), start), count), target);
   if(!__fit(target, count, count))
      return -1;
   for(int i = 0; i < count; i++)
      target.__items[i] = __plane_value(closed, opening, start + count - 1 - i);
   return count;
}

int CopyBuffer(int handle, int buffer, datetime newest, int count, double &target[])
{
   return __copy_buffer(handle, buffer, __bars_of(newest, count), target);
}

int CopyBuffer(int handle, int buffer, datetime start, datetime stop, double &target[])
{
   return __copy_buffer(handle, buffer, __bars_of(start, stop), target);
}
