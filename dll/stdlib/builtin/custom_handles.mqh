// Asking for a custom indicator, and reading its recording. The compiler adds an iCustom for each number of arguments.

enum ENUM_DATATYPE
{
   TYPE_BOOL = 1, TYPE_CHAR, TYPE_UCHAR, TYPE_SHORT, TYPE_USHORT, TYPE_COLOR, TYPE_INT, TYPE_UINT, TYPE_DATETIME,
   TYPE_LONG, TYPE_ULONG, TYPE_FLOAT, TYPE_DOUBLE, TYPE_STRING
};

struct MqlParam
{
   ENUM_DATATYPE type;
   long          integer_value;
   double        double_value;
   string        string_value;
};

bool __is_real(const MqlParam &parameter) { return parameter.type == TYPE_DOUBLE || parameter.type == TYPE_FLOAT; }

// A recording's first cells. The first cell and the shift of each buffer follow, and then the buffers' values.
enum __Fact
{
   __FAILURE,       // the host's number for the run-time error that has stopped the indicator
   __BARS_LEFT,     // rates_total, less what OnCalculate returned
   __DRAW_BEGIN,    // the first plot's setting
   __BARS_REDRAWN,  // how far the first buffer's latest changes reach behind the bar that was forming before
   __BUFFERS,
   __BARS,          // rates_total, if there are several symbols
   __FACTS
};

int __first_cell_fact(int buffer) { return __FACTS + 2 * buffer; }
int __shift_fact(int buffer) { return __FACTS + 2 * buffer + 1; }

__pure long    __real_as_word(double value);
__request void __write_message(int message, int position, long word) __needs(nothing);
__market bool  __is_bar_start(int frame) __needs(nothing);

#ifdef __HAS_CUSTOM

__pure string  __named_indicator(string name) __role(indicator_name, name);
__pure int     __wanted_buffer(int buffer) __role(indicator_buffer, buffer);
__market int   __custom_handle(int frame, long digest, long second_digest) __needs(nothing);
__request int  __request_custom(int frame, long digest, long second_digest, int words)
   __needs(nothing) __role(custom_indicator);
__lookup bool  __is_recorded(int handle);
__request long __recording_of(int handle, bool every_tick) __changes(never) __needs(nothing);
__market double __recorded(long recording, int cell) __changes(with_cell, recording, cell) __needs(nothing);
__market double __recorded_value(long recording, int cell) __changes(with_cell, recording, cell) __needs(nothing) __has_interval;

const int __AWAITED_HANDLE = INT_MAX;

template<typename T>
void __assign(MqlParam &parameter, T value)
{
   parameter.type = TYPE_LONG;
   parameter.integer_value = (long)value;
}

void __assign(MqlParam &parameter, double value)
{
   parameter.type = TYPE_DOUBLE;
   parameter.double_value = value;
}

void __assign(MqlParam &parameter, float value) { __assign(parameter, (double)value); }

void __assign(MqlParam &parameter, string value)
{
   parameter.type = TYPE_STRING;
   parameter.string_value = value;
}

// A request for an indicator, in the words that the host's series provider reads. Its digest names the series, and the
// words are written out only if that series is new.
struct __Description
{
   ulong digest, second_digest;
   int   message, words;
};

void __describe_word(__Description &description, long word)
{
   ulong first = (description.digest ^ (ulong)word) * 0x9E3779B97F4A7C15;
   ulong second = (description.second_digest + (ulong)word + 1) * 0xC2B2AE3D27D4EB4F;
   description.digest = first ^ (first >> 29);
   description.second_digest = second ^ (second >> 32);
   __write_message(description.message, description.words++, word);
}

// Each value is written as its type and one word. A string's word is its length, and its characters follow.
void __describe(__Description &description, const MqlParam &value)
{
   bool is_text = value.type == TYPE_STRING;
   int  length = is_text ? StringLen(value.string_value) : 0;
   __describe_word(description, is_text ? TYPE_STRING : __is_real(value) ? TYPE_DOUBLE : TYPE_LONG);
   __describe_word(description, is_text ? length : __is_real(value) ? __real_as_word(value.double_value) : value.integer_value);
   for(int i = 0; i < length; i++)
      __describe_word(description, StringGetCharacter(value.string_value, i));
}

// The first `count` of the parameters are the indicator's name and its arguments.
int __custom_indicator(string symbol, ENUM_TIMEFRAMES timeframe, string name, const MqlParam &parameters[], int count)
{
   int frame = __frame(symbol, timeframe);
   if(StringLen(__named_indicator(name)) == 0)
      return __error(ERR_INDICATOR_CANNOT_CREATE, INVALID_HANDLE);

   __Description description = {0, 0, -1, 0};
   for(int round = 0; round < 2; round++)
   {
      __describe_word(description, timeframe == PERIOD_CURRENT ? _Period : timeframe);
      __describe_word(description, count + 1);
      MqlParam value;
      __assign(value, symbol == NULL || symbol == "" ? _Symbol : symbol);
      for(int i = 0; i <= count; i++)
      {
         __describe(description, value);
         if(i < count)
            value = parameters.__items[i];
      }
      if(round == 1)
         break;
      int handle = __custom_handle(frame, description.digest, description.second_digest);
      if(handle != __AWAITED_HANDLE)
         return __is_recorded(handle) ? handle : __error(ERR_INDICATOR_CANNOT_CREATE, INVALID_HANDLE);
      description.message = __request_custom(frame, description.digest, description.second_digest, description.words);
      description.words = 0;
      if(description.message < 0)
         break;
   }
   return __AWAITED_HANDLE;
}

long __unfailed(long recording)
{
   int failure = (int)__recorded(recording, __FAILURE);
   if(failure != 0)
      __fail("{indicator}", failure);
   return recording;
}

// The tester calculates an indicator when it is read. So a program that reads only as bars start gets a recording of
// those calculations, and from its first read within a bar, one of every tick's.
bool __reads_within_bars;

long __recording_for(int handle)
{
   if(!__reads_within_bars && !__is_bar_start(__series_frame(handle)))
      __reads_within_bars = true;
   return __unfailed(__recording_of(handle, __reads_within_bars));
}

// Calculations are made on the chart's ticks. Another symbol may start a bar between two, which must wait for the next.
int __recorded_bars(long recording, int frame)
{
   if(__HAS_MANY_SYMBOLS && __recorded(recording, __BARS) != __newest_bar(frame) + 1)
      return 0;
   return __newest_bar(frame) + 1 - (int)__recorded(recording, __BARS_LEFT);
}

// The answer is 0 if the indicator has bound no such buffer.
int __first_cell(long recording, int buffer)
{
   if(__wanted_buffer(buffer) < 0 || buffer >= (int)__recorded(recording, __BUFFERS))
      return 0;
   return (int)__recorded(recording, __first_cell_fact(buffer));
}

int __copy_recorded(int handle, int buffer, int first_bar, int count, int most, double &target[])
{
   long recording = __recording_for(handle);
   int  frame = __series_frame(handle), first_cell = __first_cell(recording, buffer);
   if(first_cell == 0 || count <= 0 || __recorded_bars(recording, frame) <= 0)
      return __error(ERR_INDICATOR_DATA_NOT_FOUND, -1);
   if(!__fit(target, count, most))
      return -1;
   long first = first_bar - (long)__recorded(recording, __shift_fact(buffer));
   for(int i = 0; __fills(i < count); i++)
   {
      bool exists = (ulong)(first + i) <= (ulong)__newest_bar(frame);
      target.__items[__landing(target, count) + i] = exists ? __recorded_value(recording, first_cell + (int)first + i) : EMPTY_VALUE;
   }
   return count;
}

#endif
