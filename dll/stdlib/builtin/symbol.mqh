// The symbols: their quotes and their terms.

enum ENUM_SYMBOL_INFO_DOUBLE
{
   SYMBOL_BID = 1200, SYMBOL_ASK, SYMBOL_POINT, SYMBOL_TRADE_TICK_SIZE, SYMBOL_TRADE_TICK_VALUE,
   SYMBOL_TRADE_TICK_VALUE_PROFIT, SYMBOL_TRADE_TICK_VALUE_LOSS, SYMBOL_TRADE_CONTRACT_SIZE, SYMBOL_VOLUME_MIN,
   SYMBOL_VOLUME_MAX, SYMBOL_VOLUME_STEP, SYMBOL_VOLUME_LIMIT, SYMBOL_LAST, SYMBOL_SWAP_LONG, SYMBOL_SWAP_SHORT,
   SYMBOL_MARGIN_INITIAL, SYMBOL_MARGIN_MAINTENANCE, SYMBOL_MARGIN_HEDGED, SYMBOL_BIDHIGH, SYMBOL_BIDLOW, SYMBOL_ASKHIGH,
   SYMBOL_ASKLOW, SYMBOL_LASTHIGH, SYMBOL_LASTLOW, SYMBOL_VOLUME_REAL, SYMBOL_TRADE_FACE_VALUE, SYMBOL_SWAP_SUNDAY,
   SYMBOL_SWAP_MONDAY, SYMBOL_SWAP_TUESDAY, SYMBOL_SWAP_WEDNESDAY, SYMBOL_SWAP_THURSDAY, SYMBOL_SWAP_FRIDAY,
   SYMBOL_SWAP_SATURDAY,

   // What only the broker's server knows
   SYMBOL_SESSION_VOLUME, SYMBOL_SESSION_TURNOVER, SYMBOL_SESSION_INTEREST, SYMBOL_SESSION_BUY_ORDERS_VOLUME,
   SYMBOL_SESSION_SELL_ORDERS_VOLUME, SYMBOL_SESSION_OPEN, SYMBOL_SESSION_CLOSE, SYMBOL_SESSION_AW,
   SYMBOL_SESSION_PRICE_SETTLEMENT, SYMBOL_SESSION_PRICE_LIMIT_MIN, SYMBOL_SESSION_PRICE_LIMIT_MAX,
   SYMBOL_PRICE_CHANGE, SYMBOL_PRICE_VOLATILITY, SYMBOL_PRICE_THEORETICAL, SYMBOL_PRICE_DELTA, SYMBOL_PRICE_THETA,
   SYMBOL_PRICE_GAMMA, SYMBOL_PRICE_VEGA, SYMBOL_PRICE_RHO, SYMBOL_PRICE_OMEGA, SYMBOL_PRICE_SENSITIVITY,
   SYMBOL_VOLUMEHIGH_REAL, SYMBOL_VOLUMELOW_REAL, SYMBOL_OPTION_STRIKE, SYMBOL_TRADE_ACCRUED_INTEREST,
   SYMBOL_MARGIN_LONG, SYMBOL_MARGIN_SHORT, SYMBOL_MARGIN_LIMIT, SYMBOL_MARGIN_STOP, SYMBOL_MARGIN_STOPLIMIT,
   SYMBOL_TRADE_LIQUIDITY_RATE
};

enum ENUM_SYMBOL_INFO_INTEGER
{
   SYMBOL_DIGITS = 1300, SYMBOL_SPREAD, SYMBOL_TIME, SYMBOL_TIME_MSC, SYMBOL_TRADE_STOPS_LEVEL,
   SYMBOL_TRADE_FREEZE_LEVEL, SYMBOL_TRADE_MODE, SYMBOL_TRADE_EXEMODE, SYMBOL_FILLING_MODE, SYMBOL_SELECT,
   SYMBOL_VISIBLE, SYMBOL_EXIST, SYMBOL_TRADE_CALC_MODE, SYMBOL_SWAP_MODE, SYMBOL_SWAP_ROLLOVER3DAYS,
   SYMBOL_EXPIRATION_MODE, SYMBOL_ORDER_MODE, SYMBOL_SPREAD_FLOAT, SYMBOL_VOLUME, SYMBOL_VOLUMEHIGH, SYMBOL_VOLUMELOW,
   SYMBOL_TICKS_BOOKDEPTH, SYMBOL_START_TIME, SYMBOL_EXPIRATION_TIME, SYMBOL_CUSTOM, SYMBOL_MARGIN_HEDGED_USE_LEG,
   SYMBOL_CHART_MODE, SYMBOL_ORDER_GTC_MODE,

   // What only the broker's server knows
   SYMBOL_SESSION_DEALS, SYMBOL_SESSION_BUY_ORDERS, SYMBOL_SESSION_SELL_ORDERS,
   SYMBOL_OPTION_MODE, SYMBOL_OPTION_RIGHT, SYMBOL_SUBSCRIPTION_DELAY, SYMBOL_BACKGROUND_COLOR
};

enum ENUM_SYMBOL_INFO_STRING
{
   SYMBOL_CURRENCY_BASE = 1400, SYMBOL_CURRENCY_PROFIT, SYMBOL_CURRENCY_MARGIN, SYMBOL_DESCRIPTION, SYMBOL_PATH, SYMBOL_BANK,

   // What only the broker's server knows
   SYMBOL_BASIS, SYMBOL_CATEGORY, SYMBOL_COUNTRY, SYMBOL_SECTOR_NAME, SYMBOL_INDUSTRY_NAME, SYMBOL_EXCHANGE,
   SYMBOL_FORMULA, SYMBOL_ISIN, SYMBOL_PAGE
};

enum ENUM_SYMBOL_OPTION_MODE { SYMBOL_OPTION_MODE_EUROPEAN, SYMBOL_OPTION_MODE_AMERICAN };
enum ENUM_SYMBOL_OPTION_RIGHT { SYMBOL_OPTION_RIGHT_CALL, SYMBOL_OPTION_RIGHT_PUT };
enum ENUM_SYMBOL_CHART_MODE { SYMBOL_CHART_MODE_BID, SYMBOL_CHART_MODE_LAST };
enum ENUM_SYMBOL_ORDER_GTC_MODE { SYMBOL_ORDERS_GTC, SYMBOL_ORDERS_DAILY, SYMBOL_ORDERS_DAILY_EXCLUDING_STOPS };

enum ENUM_SYMBOL_TRADE_MODE
{
   SYMBOL_TRADE_MODE_DISABLED, SYMBOL_TRADE_MODE_LONGONLY, SYMBOL_TRADE_MODE_SHORTONLY, SYMBOL_TRADE_MODE_CLOSEONLY,
   SYMBOL_TRADE_MODE_FULL
};

enum ENUM_SYMBOL_TRADE_EXECUTION
{
   SYMBOL_TRADE_EXECUTION_REQUEST, SYMBOL_TRADE_EXECUTION_INSTANT, SYMBOL_TRADE_EXECUTION_MARKET,
   SYMBOL_TRADE_EXECUTION_EXCHANGE
};

enum ENUM_SYMBOL_CALC_MODE
{
   SYMBOL_CALC_MODE_FOREX, SYMBOL_CALC_MODE_FUTURES, SYMBOL_CALC_MODE_CFD, SYMBOL_CALC_MODE_CFDINDEX,
   SYMBOL_CALC_MODE_CFDLEVERAGE, SYMBOL_CALC_MODE_FOREX_NO_LEVERAGE, SYMBOL_CALC_MODE_EXCH_STOCKS = 32,
   SYMBOL_CALC_MODE_EXCH_FUTURES, SYMBOL_CALC_MODE_EXCH_FUTURES_FORTS, SYMBOL_CALC_MODE_EXCH_BONDS = 37,
   SYMBOL_CALC_MODE_EXCH_STOCKS_MOEX, SYMBOL_CALC_MODE_EXCH_BONDS_MOEX, SYMBOL_CALC_MODE_SERV_COLLATERAL = 64
};

enum ENUM_SYMBOL_SWAP_MODE
{
   SYMBOL_SWAP_MODE_DISABLED, SYMBOL_SWAP_MODE_POINTS, SYMBOL_SWAP_MODE_CURRENCY_SYMBOL,
   SYMBOL_SWAP_MODE_CURRENCY_MARGIN, SYMBOL_SWAP_MODE_CURRENCY_DEPOSIT, SYMBOL_SWAP_MODE_INTEREST_CURRENT,
   SYMBOL_SWAP_MODE_INTEREST_OPEN, SYMBOL_SWAP_MODE_REOPEN_CURRENT, SYMBOL_SWAP_MODE_REOPEN_BID,
   SYMBOL_SWAP_MODE_CURRENCY_PROFIT
};

// As Listed in kernels/layout.h.
enum __Listed
{
   __TICK_SIZE, __CALC_MODE, __MARGIN_INITIAL, __MARGIN_MAINTENANCE, __MARGIN_HEDGED, __HEDGES_BY_LEG, __SWAP_MODE,
   __SWAP_LONG, __SWAP_SHORT, __TRIPLE_DAY, __STOP_OUT_MODE, __STOP_OUT, __MARGIN_CALL, __FACE_VALUE,
   __SWAP_DAYS, __INITIAL_RATES = __SWAP_DAYS + 7, __MAINTENANCE_RATES = __INITIAL_RATES + 8
};

const int SYMBOL_EXPIRATION_GTC = 1, SYMBOL_EXPIRATION_DAY = 2, SYMBOL_EXPIRATION_SPECIFIED = 4,
          SYMBOL_EXPIRATION_SPECIFIED_DAY = 8;
const int SYMBOL_ORDER_MARKET = 1, SYMBOL_ORDER_LIMIT = 2, SYMBOL_ORDER_STOP = 4, SYMBOL_ORDER_STOP_LIMIT = 8,
          SYMBOL_ORDER_SL = 16, SYMBOL_ORDER_TP = 32, SYMBOL_ORDER_CLOSEBY = 64;
const int SYMBOL_FILLING_FOK = 1, SYMBOL_FILLING_IOC = 2, SYMBOL_FILLING_BOC = 4;
const int TICK_FLAG_BID = 2, TICK_FLAG_ASK = 4, TICK_FLAG_LAST = 8, TICK_FLAG_VOLUME = 16, TICK_FLAG_BUY = 32,
          TICK_FLAG_SELL = 64;

// The kernels number the symbols, and the chart's is 0.
__market string          __chart_symbol() __changes(never) __speculate(always) __needs(nothing);
__market ENUM_TIMEFRAMES __chart_timeframe() __changes(never) __speculate(always) __needs(nothing);
__market double          __symbol_point() __changes(never) __speculate(always) __needs(nothing);
__market int             __symbol_digits() __changes(never) __speculate(always) __needs(nothing);
__market int             __current_flags(int symbol) __speculate(always) __needs(nothing);
__market bool            __has_real_ticks() __changes(never) __speculate(always) __needs(nothing);
__market int             __symbol_count() __changes(never) __speculate(always) __needs(nothing);
__market int             __find_symbol(string name) __changes(never) __speculate(always) __needs(nothing);
__market long            __spelled(string name) __needs(nothing);
__request bool           __miss_symbol(long spelled) __needs(nothing);
__market string          __symbol_name(int symbol) __changes(never) __speculate(always) __needs(nothing);
__market string          __base_currency(int symbol) __changes(never) __speculate(always) __needs(nothing);
__market string          __profit_currency(int symbol) __changes(never) __speculate(always) __needs(nothing);
__market string          __margin_currency(int symbol) __changes(never) __speculate(always) __needs(nothing);
__market int             __own_digits(int symbol) __changes(never) __speculate(always) __needs(nothing);
__market int             __stops_level(int symbol) __changes(never) __speculate(always) __needs(nothing);
__market int             __freeze_level(int symbol) __changes(never) __speculate(always) __needs(nothing);
__market int             __current_spread(int symbol) __speculate(always) __needs(nothing) __has_interval;
__market long            __quote_milliseconds(int symbol)
   __changes(continuously) __speculate(always) __needs(nothing) __has_interval;
__market datetime        __quote_time(int symbol)
   __changes(continuously) __speculate(always) __needs(nothing) __has_interval;
__market bool            __has_negative_prices(int symbol) __changes(never) __speculate(always) __needs(nothing);
__market bool            __is_disabled(int symbol) __changes(never) __speculate(always) __needs(nothing);
__market int             __execution_mode(int symbol) __changes(never) __speculate(always) __needs(nothing);
__market int             __filling_modes(int symbol) __changes(never) __speculate(always) __needs(nothing);
__market int             __session_count(int symbol, int weekday) __changes(never) __needs(nothing);
__market int             __session_from(int symbol, int weekday, int session) __changes(never) __needs(nothing);
__market int             __session_to(int symbol, int weekday, int session) __changes(never) __needs(nothing);
__market double          __volume_limit(int symbol) __changes(never) __speculate(always) __needs(nothing);
__market double          __own_point(int symbol) __changes(never) __speculate(always) __needs(nothing);
__market double          __contract_size(int symbol) __changes(never) __speculate(always) __needs(nothing);
__market double          __tick_value(int symbol) __speculate(always) __needs(nothing) __has_interval;
__market double          __volume_min(int symbol) __changes(never) __speculate(always) __needs(nothing);
__market double          __volume_max(int symbol) __changes(never) __speculate(always) __needs(nothing);
__market double          __volume_step(int symbol) __changes(never) __speculate(always) __needs(nothing);
__market double          __current_bid(int symbol)
   __changes(continuously) __speculate(always) __needs(nothing) __has_interval __role(bid, symbol);
__market double          __current_ask(int symbol)
   __changes(continuously) __speculate(always) __needs(nothing) __has_interval __role(ask, symbol);
__market double          __listed_term(int symbol, int which)
   __changes(never) __speculate(always) __needs(nothing);

// The preprocessor chooses, so that a test with one symbol compiles to code with no trace of others.
#ifdef __MANY_SYMBOLS
const bool __HAS_MANY_SYMBOLS = true;
#else
const bool __HAS_MANY_SYMBOLS = false;
#endif

// A custom indicator has a symbol and a timeframe of its own.
#ifdef __INDICATOR
#define __OWN_NUMBER (__HAS_MANY_SYMBOLS ? __find_symbol(__own_symbol) : 0)
#define _Symbol __own_symbol
#define _Period ((ENUM_TIMEFRAMES)__own_timeframe)
#define _Point __point_of(__OWN_NUMBER)
#define _Digits __digits_of(__OWN_NUMBER)
#else
#define __OWN_NUMBER 0
#define _Symbol __chart_symbol()
#define _Period __chart_timeframe()
#define _Point __symbol_point()
#define _Digits __symbol_digits()
#endif

string          Symbol() { return _Symbol; }
ENUM_TIMEFRAMES Period() { return _Period; }
double          Point() { return _Point; }
int             Digits() { return _Digits; }

// These take a symbol's number, which is always the chart's if the test has only one.
int      __numbered(int symbol) { return __HAS_MANY_SYMBOLS ? symbol : 0; }
string   __name_of(int symbol) { return __HAS_MANY_SYMBOLS ? __symbol_name(symbol) : _Symbol; }
double   __point_of(int symbol) { return __HAS_MANY_SYMBOLS ? __own_point(symbol) : __symbol_point(); }
int      __digits_of(int symbol) { return __HAS_MANY_SYMBOLS ? __own_digits(symbol) : __symbol_digits(); }

// The last price of a bar's ticks is their Bid. That of real ticks is not kept.
double __last_price(int symbol) { return __has_real_ticks() ? 0 : __current_bid(symbol); }

#include "market_watch.mqh"

__late("the day's highest and lowest Ask") double __ask_extreme();
__assumed("a symbol's description, path and bank are its name") string __symbol_wording(string name);
__assumed("a symbol is quoted all day") bool __has_quote_session(bool has);
__late("a symbol's property that only its broker's server knows") double __servers_number();
__late("a symbol's property that only its broker's server knows") string __servers_text();

double SymbolInfoDouble(string name, ENUM_SYMBOL_INFO_DOUBLE property)
{
   int symbol = __symbol(name);
   switch(property)
   {
      case SYMBOL_BID: return __current_bid(symbol);
      case SYMBOL_ASK: return __current_ask(symbol);
      case SYMBOL_POINT: return __point_of(symbol);
      case SYMBOL_TRADE_TICK_SIZE: return __listed_term(symbol, __TICK_SIZE);
      case SYMBOL_TRADE_TICK_VALUE:
      case SYMBOL_TRADE_TICK_VALUE_PROFIT:
      case SYMBOL_TRADE_TICK_VALUE_LOSS: return __tick_value(symbol);
      case SYMBOL_TRADE_CONTRACT_SIZE: return __contract_size(symbol);
      case SYMBOL_VOLUME_MIN: return __volume_min(symbol);
      case SYMBOL_VOLUME_MAX: return __volume_max(symbol);
      case SYMBOL_VOLUME_STEP: return __volume_step(symbol);
      case SYMBOL_VOLUME_LIMIT: return __volume_limit(symbol);
      case SYMBOL_SWAP_LONG: return __listed_term(symbol, __SWAP_LONG);
      case SYMBOL_SWAP_SHORT: return __listed_term(symbol, __SWAP_SHORT);
      case SYMBOL_MARGIN_INITIAL: return __listed_term(symbol, __MARGIN_INITIAL);
      case SYMBOL_MARGIN_MAINTENANCE: return __listed_term(symbol, __MARGIN_MAINTENANCE);
      case SYMBOL_TRADE_FACE_VALUE: return __listed_term(symbol, __FACE_VALUE);
      case SYMBOL_SWAP_SUNDAY:
      case SYMBOL_SWAP_MONDAY:
      case SYMBOL_SWAP_TUESDAY:
      case SYMBOL_SWAP_WEDNESDAY:
      case SYMBOL_SWAP_THURSDAY:
      case SYMBOL_SWAP_FRIDAY:
      case SYMBOL_SWAP_SATURDAY: return __listed_term(symbol, __SWAP_DAYS + property - SYMBOL_SWAP_SUNDAY);
      case SYMBOL_MARGIN_HEDGED: return __listed_term(symbol, __MARGIN_HEDGED);
      case SYMBOL_BIDHIGH: return iHigh(name, PERIOD_D1, 0);
      case SYMBOL_BIDLOW: return iLow(name, PERIOD_D1, 0);
      case SYMBOL_ASKHIGH:
      case SYMBOL_ASKLOW: return __ask_extreme();
      case SYMBOL_LASTHIGH:
      case SYMBOL_LASTLOW:
      case SYMBOL_VOLUME_REAL: return 0;
      case SYMBOL_LAST: return __last_price(symbol);
   }
   if(property >= SYMBOL_SESSION_VOLUME && property <= SYMBOL_TRADE_LIQUIDITY_RATE)
      return __servers_number();
   return __unknown_property(property);
}

long SymbolInfoInteger(string name, ENUM_SYMBOL_INFO_INTEGER property)
{
   if(property == SYMBOL_EXIST)
      return __exists(name);
   if(property == SYMBOL_SELECT || property == SYMBOL_VISIBLE)
      return __exists(name) && __is_watched(__numbered(__number_of(name)));
   int symbol = __symbol(name);
   switch(property)
   {
      case SYMBOL_DIGITS: return __digits_of(symbol);
      case SYMBOL_SPREAD: return __current_spread(symbol);
      case SYMBOL_TIME: return __quote_time(symbol);
      case SYMBOL_TIME_MSC: return __quote_milliseconds(symbol);
      case SYMBOL_TRADE_STOPS_LEVEL: return __stops_level(symbol);
      case SYMBOL_TRADE_FREEZE_LEVEL: return __freeze_level(symbol);
      case SYMBOL_TRADE_CALC_MODE: return (long)__listed_term(symbol, __CALC_MODE);
      case SYMBOL_SWAP_MODE: return (long)__listed_term(symbol, __SWAP_MODE);
      case SYMBOL_SWAP_ROLLOVER3DAYS: return (long)__listed_term(symbol, __TRIPLE_DAY);
      case SYMBOL_EXPIRATION_MODE: return 2 * SYMBOL_EXPIRATION_SPECIFIED_DAY - 1;
      case SYMBOL_ORDER_MODE: return 2 * SYMBOL_ORDER_CLOSEBY - 1;
      case SYMBOL_TRADE_MODE: return __is_disabled(symbol) ? SYMBOL_TRADE_MODE_DISABLED : SYMBOL_TRADE_MODE_FULL;
      case SYMBOL_TRADE_EXEMODE: return __execution_mode(symbol);
      case SYMBOL_FILLING_MODE: return __filling_modes(symbol);
      case SYMBOL_MARGIN_HEDGED_USE_LEG: return (long)__listed_term(symbol, __HEDGES_BY_LEG);
      case SYMBOL_SPREAD_FLOAT: return true;
      case SYMBOL_CHART_MODE: return SYMBOL_CHART_MODE_BID;
      case SYMBOL_ORDER_GTC_MODE: return SYMBOL_ORDERS_GTC;
      case SYMBOL_VOLUME:
      case SYMBOL_VOLUMEHIGH:
      case SYMBOL_VOLUMELOW:
      case SYMBOL_TICKS_BOOKDEPTH:
      case SYMBOL_START_TIME:
      case SYMBOL_EXPIRATION_TIME:
      case SYMBOL_CUSTOM: return 0;
   }
   if(property >= SYMBOL_SESSION_DEALS && property <= SYMBOL_BACKGROUND_COLOR)
      return (long)__servers_number();
   return __unknown_property(property);
}

string SymbolInfoString(string name, ENUM_SYMBOL_INFO_STRING property)
{
   int symbol = __symbol(name);
   if(property < SYMBOL_CURRENCY_BASE || property > SYMBOL_PAGE)
      __unknown_property(property);
   if(property >= SYMBOL_BASIS)
      return __servers_text();
   if(property >= SYMBOL_DESCRIPTION)
      return __symbol_wording(__name_of(symbol));
   if(property == SYMBOL_CURRENCY_MARGIN)
      return __margin_currency(symbol);
   return property == SYMBOL_CURRENCY_PROFIT ? __profit_currency(symbol) : __base_currency(symbol);
}

#define __SYMBOL_INFO_BY_REFERENCE(name, Property, Value)      \
   bool name(string symbol, Property property, Value &value)   \
   {                                                           \
      value = name(symbol, property);                          \
      return true;                                             \
   }

__SYMBOL_INFO_BY_REFERENCE(SymbolInfoDouble, ENUM_SYMBOL_INFO_DOUBLE, double)
__SYMBOL_INFO_BY_REFERENCE(SymbolInfoInteger, ENUM_SYMBOL_INFO_INTEGER, long)
__SYMBOL_INFO_BY_REFERENCE(SymbolInfoString, ENUM_SYMBOL_INFO_STRING, string)

bool SymbolInfoTick(string name, MqlTick &tick)
{
   int symbol = __symbol(name);
   ZeroMemory(tick);
   tick.time = __quote_time(symbol);
   tick.time_msc = __quote_milliseconds(symbol);
   tick.bid = __current_bid(symbol);
   tick.ask = __current_ask(symbol);
   tick.last = __last_price(symbol);
   tick.flags = __current_flags(symbol);
   return true;
}

bool SymbolInfoMarginRate(string name, ENUM_ORDER_TYPE type, double &initial, double &maintenance)
{
   int symbol = __symbol(name);
   if(type < ORDER_TYPE_BUY || type > ORDER_TYPE_SELL_STOP_LIMIT)
      return __error(ERR_INVALID_PARAMETER, false);
   initial = __listed_term(symbol, __INITIAL_RATES + type);
   maintenance = __listed_term(symbol, __MAINTENANCE_RATES + type);
   return true;
}

bool SymbolInfoSessionTrade(string name, ENUM_DAY_OF_WEEK day, uint session, datetime &from, datetime &to)
{
   int symbol = __symbol(name);
   if(day < SUNDAY || day > SATURDAY || session >= (uint)__session_count(symbol, day))
      return __error(ERR_MARKET_SESSION_INDEX, false);
   from = __session_from(symbol, day, (int)session);
   to = __session_to(symbol, day, (int)session);
   return true;
}

bool SymbolInfoSessionQuote(string name, ENUM_DAY_OF_WEEK day, uint session, datetime &from, datetime &to)
{
   __symbol(name);
   if(!__has_quote_session(session == 0))
      return __error(ERR_MARKET_SESSION_INDEX, false);
   from = 0;
   to = 86400;
   return true;
}
