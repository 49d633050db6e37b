// Files, the network, the calendar and the order book. As in the terminal's own optimisation runs, the last three
// fail. Files may be written, and the writing is dropped; an EA that acts on what it reads from one is refused.

const int FILE_READ = 1, FILE_WRITE = 2, FILE_BIN = 4, FILE_CSV = 8, FILE_TXT = 16, FILE_ANSI = 32, FILE_UNICODE = 64,
          FILE_SHARE_READ = 128, FILE_SHARE_WRITE = 256, FILE_REWRITE = 512, FILE_COMMON = 4096;
const int CHAR_VALUE = 1, SHORT_VALUE = 2, INT_VALUE = 4;

enum ENUM_FILE_POSITION { SEEK_SET, SEEK_CUR, SEEK_END };

#define __READS __missing("reading files")

__READS int      __file_to_read();
__READS bool     FileIsExist(string name, int common = 0);
__READS bool     FileIsEnding(int handle);
__READS bool     FileIsLineEnding(int handle);
__READS ulong    FileSize(int handle);
__READS ulong    FileTell(int handle);
__READS string   FileReadString(int handle, int length = -1);
__READS double   FileReadNumber(int handle);
__READS double   FileReadDouble(int handle);
__READS float    FileReadFloat(int handle);
__READS int      FileReadInteger(int handle, int size = INT_VALUE);
__READS long     FileReadLong(int handle);
__READS bool     FileReadBool(int handle);
__READS datetime FileReadDatetime(int handle);

int FileOpen(string name, int flags, short separator = '\t', uint code_page = CP_ACP)
{
   return (flags & FILE_WRITE) != 0 ? 1 : __file_to_read();
}

// What they wrote is counted as one byte.
uint FileWrite(...) { return 1; }
uint FileWriteString(...) { return 1; }
uint FileWriteInteger(...) { return 1; }
uint FileWriteLong(...) { return 1; }
uint FileWriteDouble(...) { return 1; }
uint FileWriteFloat(...) { return 1; }
uint FileWriteArray(...) { return 1; }
uint FileWriteStruct(...) { return 1; }
bool FileSave(...) { return true; }
bool FileSeek(int handle, long offset, ENUM_FILE_POSITION origin) { return true; }
void FileFlush(int handle) {}
void FileClose(int handle) {}
bool FileDelete(...) { return true; }
bool FileCopy(...) { return true; }
bool FileMove(...) { return true; }
bool FolderCreate(...) { return true; }
bool FolderDelete(...) { return true; }
bool FolderClean(...) { return true; }
bool FrameAdd(...) { return true; }

int  WebRequest(...) { return __error(ERR_FUNCTION_NOT_ALLOWED, -1); }
bool SendFTP(...) { return __error(ERR_FUNCTION_NOT_ALLOWED, false); }

enum ENUM_BOOK_TYPE { BOOK_TYPE_SELL = 1, BOOK_TYPE_BUY, BOOK_TYPE_SELL_MARKET, BOOK_TYPE_BUY_MARKET };

struct MqlBookInfo
{
   ENUM_BOOK_TYPE type;
   double         price;
   long           volume;
   double         volume_real;
};

bool MarketBookAdd(string symbol) { return __error(ERR_BOOKS_CANNOT_ADD, false); }
bool MarketBookGet(string symbol, MqlBookInfo &book[]) { return __error(ERR_BOOKS_CANNOT_GET, false); }
bool MarketBookRelease(string symbol) { return __error(ERR_BOOKS_CANNOT_DELETE, false); }

enum ENUM_CALENDAR_EVENT_TYPE { CALENDAR_TYPE_EVENT, CALENDAR_TYPE_INDICATOR, CALENDAR_TYPE_HOLIDAY };
enum ENUM_CALENDAR_EVENT_IMPACT { CALENDAR_IMPACT_NA, CALENDAR_IMPACT_POSITIVE, CALENDAR_IMPACT_NEGATIVE };

enum ENUM_CALENDAR_EVENT_IMPORTANCE
{
   CALENDAR_IMPORTANCE_NONE, CALENDAR_IMPORTANCE_LOW, CALENDAR_IMPORTANCE_MODERATE, CALENDAR_IMPORTANCE_HIGH
};

enum ENUM_CALENDAR_EVENT_TIMEMODE
{
   CALENDAR_TIMEMODE_DATETIME, CALENDAR_TIMEMODE_DATE, CALENDAR_TIMEMODE_NOTIME, CALENDAR_TIMEMODE_TENTATIVE
};

struct MqlCalendarCountry
{
   ulong  id;
   string name, code, currency, currency_symbol, url_name;
};

struct MqlCalendarEvent
{
   ulong                          id;
   ENUM_CALENDAR_EVENT_TYPE       type;
   int                            sector, frequency;
   ENUM_CALENDAR_EVENT_TIMEMODE   time_mode;
   ulong                          country_id;
   int                            unit;
   ENUM_CALENDAR_EVENT_IMPORTANCE importance;
   int                            multiplier;
   uint                           digits;
   string                         source_url, event_code, name;
};

struct MqlCalendarValue
{
   ulong                      id, event_id;
   datetime                   time, period;
   int                        revision;
   long                       actual_value, prev_value, revised_prev_value, forecast_value;
   ENUM_CALENDAR_EVENT_IMPACT impact_type;

   bool   HasActualValue() const { return actual_value != LONG_MIN; }
   bool   HasPreviousValue() const { return prev_value != LONG_MIN; }
   bool   HasRevisedValue() const { return revised_prev_value != LONG_MIN; }
   bool   HasForecastValue() const { return forecast_value != LONG_MIN; }
   double GetActualValue() const { return actual_value / 1e6; }
   double GetPreviousValue() const { return prev_value / 1e6; }
   double GetRevisedValue() const { return revised_prev_value / 1e6; }
   double GetForecastValue() const { return forecast_value / 1e6; }
};

#define __NO_CALENDAR(name) int name(...) { return __error(ERR_FUNCTION_NOT_ALLOWED, 0); }

__NO_CALENDAR(CalendarCountries)
__NO_CALENDAR(CalendarCountryById)
__NO_CALENDAR(CalendarEventById)
__NO_CALENDAR(CalendarEventByCountry)
__NO_CALENDAR(CalendarEventByCurrency)
__NO_CALENDAR(CalendarValueById)
__NO_CALENDAR(CalendarValueHistory)
__NO_CALENDAR(CalendarValueHistoryByEvent)
__NO_CALENDAR(CalendarValueLast)
__NO_CALENDAR(CalendarValueLastByEvent)
