// Text. Strings can be stored, passed and compared for equality; those built at run time can only be logged.

const int TIME_DATE = 1, TIME_MINUTES = 2, TIME_SECONDS = 4;

#define __TEXT __missing("run-time strings")

__TEXT string   DoubleToString(double value, int digits = 8);
__TEXT string   IntegerToString(long value, int length = 0, ushort filler = ' ');
__TEXT string   TimeToString(datetime value, int mode = TIME_DATE | TIME_MINUTES);
__TEXT string   EnumToString(int value);
__TEXT string   ColorToString(color value, bool name = false);
__TEXT string   CharToString(uchar code);
__TEXT string   ShortToString(ushort code);
__TEXT string   StringFormat(...);
__TEXT string   StringSubstr(string text, int start, int length = -1);
__TEXT int      StringLen(string text);
__TEXT int      StringFind(string text, string part, int start = 0);
__TEXT int      StringCompare(string a, string b, bool case_sensitive = true);
__TEXT ushort   StringGetCharacter(string text, int position);
__TEXT double   StringToDouble(string text);
__TEXT long     StringToInteger(string text);
__TEXT datetime StringToTime(string text);
__TEXT color    StringToColor(string text);
__TEXT string   __description_of(long code);
__TEXT string   __changed_text();
__TEXT int      __count_of_changes();

#define __CHANGES_TEXT(name)         \
   int name(string &text, ...)       \
   {                                 \
      text = __changed_text();       \
      return __count_of_changes();   \
   }

__CHANGES_TEXT(StringAdd)
__CHANGES_TEXT(StringConcatenate)
__CHANGES_TEXT(StringReplace)
__CHANGES_TEXT(StringToLower)
__CHANGES_TEXT(StringToUpper)
__CHANGES_TEXT(StringTrimLeft)
__CHANGES_TEXT(StringTrimRight)
