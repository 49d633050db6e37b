// The chart's symbol: its quotes and its terms. Execution is at market, and any filling mode is accepted.

enum ENUM_SYMBOL_INFO_DOUBLE
{
   SYMBOL_BID = 1200, SYMBOL_ASK, SYMBOL_POINT, SYMBOL_TRADE_TICK_SIZE, SYMBOL_TRADE_TICK_VALUE,
   SYMBOL_TRADE_TICK_VALUE_PROFIT, SYMBOL_TRADE_TICK_VALUE_LOSS, SYMBOL_TRADE_CONTRACT_SIZE, SYMBOL_VOLUME_MIN,
   SYMBOL_VOLUME_MAX, SYMBOL_VOLUME_STEP, SYMBOL_VOLUME_LIMIT, SYMBOL_LAST, SYMBOL_SWAP_LONG, SYMBOL_SWAP_SHORT,
   SYMBOL_MARGIN_INITIAL, SYMBOL_MARGIN_MAINTENANCE, SYMBOL_MARGIN_HEDGED
};

enum ENUM_SYMBOL_INFO_INTEGER
{
   SYMBOL_DIGITS = 1300, SYMBOL_SPREAD, SYMBOL_TIME, SYMBOL_TIME_MSC, SYMBOL_TRADE_STOPS_LEVEL,
   SYMBOL_TRADE_FREEZE_LEVEL, SYMBOL_TRADE_MODE, SYMBOL_TRADE_EXEMODE, SYMBOL_FILLING_MODE, SYMBOL_SELECT,
   SYMBOL_VISIBLE, SYMBOL_EXIST, SYMBOL_TRADE_CALC_MODE, SYMBOL_SWAP_MODE, SYMBOL_SWAP_ROLLOVER3DAYS,
   SYMBOL_EXPIRATION_MODE, SYMBOL_ORDER_MODE, SYMBOL_SPREAD_FLOAT
};

enum ENUM_SYMBOL_INFO_STRING { SYMBOL_CURRENCY_BASE = 1400, SYMBOL_CURRENCY_PROFIT, SYMBOL_CURRENCY_MARGIN };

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
   __TICK_SIZE, __CALC_MODE, __MARGIN_INITIAL, __MARGIN_HEDGED, __MARGIN_RATE, __SWAP_MODE, __SWAP_LONG, __SWAP_SHORT,
   __TRIPLE_DAY, __STOP_OUT_MODE, __STOP_OUT
};

const int SYMBOL_EXPIRATION_GTC = 1, SYMBOL_EXPIRATION_DAY = 2, SYMBOL_EXPIRATION_SPECIFIED = 4,
          SYMBOL_EXPIRATION_SPECIFIED_DAY = 8;
const int SYMBOL_ORDER_MARKET = 1, SYMBOL_ORDER_LIMIT = 2, SYMBOL_ORDER_STOP = 4, SYMBOL_ORDER_STOP_LIMIT = 8,
          SYMBOL_ORDER_SL = 16, SYMBOL_ORDER_TP = 32, SYMBOL_ORDER_CLOSEBY = 64;
const int SYMBOL_FILLING_FOK = 1, SYMBOL_FILLING_IOC = 2, SYMBOL_FILLING_BOC = 4;
const int TICK_FLAG_BID = 2, TICK_FLAG_ASK = 4, TICK_FLAG_LAST = 8, TICK_FLAG_VOLUME = 16, TICK_FLAG_BUY = 32,
          TICK_FLAG_SELL = 64;

__market string          __chart_symbol();
__market ENUM_TIMEFRAMES __chart_timeframe();
__market string          __base_currency();
__market string          __profit_currency();
__market string          __margin_currency();
__market int             __symbol_digits();
__market int             __stops_level();
__market int             __freeze_level();
__market int             __current_spread();
__market int             __current_flags();
__market double          __listed_term(__Listed which);
__market double          __volume_limit();
__market double          __symbol_point();
__market double          __contract_size();
__market double          __tick_value();
__market double          __volume_min();
__market double          __volume_max();
__market double          __volume_step();
__market double          __current_bid();
__market double          __current_ask();

#define _Symbol __chart_symbol()
#define _Period __chart_timeframe()
#define _Point __symbol_point()
#define _Digits __symbol_digits()

string          Symbol() { return _Symbol; }
ENUM_TIMEFRAMES Period() { return _Period; }
double          Point() { return _Point; }
int             Digits() { return _Digits; }

void __require_symbol(string symbol)
{
   if(symbol != _Symbol && symbol != NULL && symbol != "")
      __fail("the EA asks for the symbol {string}, and only the chart's is supported; "
             "name it with --symbol if these are its bars", symbol);
}

bool SymbolSelect(string symbol, bool select)
{
   __require_symbol(symbol);
   return true;
}

bool SymbolIsSynchronized(string symbol) { return SymbolSelect(symbol, true); }

double SymbolInfoDouble(string symbol, ENUM_SYMBOL_INFO_DOUBLE property)
{
   __require_symbol(symbol);
   switch(property)
   {
      case SYMBOL_BID: return __current_bid();
      case SYMBOL_ASK: return __current_ask();
      case SYMBOL_POINT: return _Point;
      case SYMBOL_TRADE_TICK_SIZE: return __listed_term(__TICK_SIZE);
      case SYMBOL_TRADE_TICK_VALUE:
      case SYMBOL_TRADE_TICK_VALUE_PROFIT:
      case SYMBOL_TRADE_TICK_VALUE_LOSS: return __tick_value();
      case SYMBOL_TRADE_CONTRACT_SIZE: return __contract_size();
      case SYMBOL_VOLUME_MIN: return __volume_min();
      case SYMBOL_VOLUME_MAX: return __volume_max();
      case SYMBOL_VOLUME_STEP: return __volume_step();
      case SYMBOL_VOLUME_LIMIT: return __volume_limit();
      case SYMBOL_SWAP_LONG: return __listed_term(__SWAP_LONG);
      case SYMBOL_SWAP_SHORT: return __listed_term(__SWAP_SHORT);
      case SYMBOL_MARGIN_INITIAL:
      case SYMBOL_MARGIN_MAINTENANCE: return __listed_term(__MARGIN_INITIAL);
      case SYMBOL_MARGIN_HEDGED: return __listed_term(__MARGIN_HEDGED);
      case SYMBOL_LAST: return 0;
   }
   return __unknown_property(property);
}

long SymbolInfoInteger(string symbol, ENUM_SYMBOL_INFO_INTEGER property)
{
   __require_symbol(symbol);
   switch(property)
   {
      case SYMBOL_DIGITS: return _Digits;
      case SYMBOL_SPREAD: return __current_spread();
      case SYMBOL_TIME: return __current_time();
      case SYMBOL_TIME_MSC: return __current_milliseconds();
      case SYMBOL_TRADE_STOPS_LEVEL: return __stops_level();
      case SYMBOL_TRADE_FREEZE_LEVEL: return __freeze_level();
      case SYMBOL_TRADE_CALC_MODE: return (long)__listed_term(__CALC_MODE);
      case SYMBOL_SWAP_MODE: return (long)__listed_term(__SWAP_MODE);
      case SYMBOL_SWAP_ROLLOVER3DAYS: return (long)__listed_term(__TRIPLE_DAY);
      case SYMBOL_EXPIRATION_MODE: return 2 * SYMBOL_EXPIRATION_SPECIFIED_DAY - 1;
      case SYMBOL_ORDER_MODE: return 2 * SYMBOL_ORDER_CLOSEBY - 1;
      case SYMBOL_TRADE_MODE: return SYMBOL_TRADE_MODE_FULL;
      case SYMBOL_TRADE_EXEMODE: return SYMBOL_TRADE_EXECUTION_MARKET;
      case SYMBOL_FILLING_MODE: return SYMBOL_FILLING_FOK | SYMBOL_FILLING_IOC;
      case SYMBOL_SPREAD_FLOAT:
      case SYMBOL_SELECT:
      case SYMBOL_VISIBLE:
      case SYMBOL_EXIST: return true;
   }
   return __unknown_property(property);
}

string SymbolInfoString(string symbol, ENUM_SYMBOL_INFO_STRING property)
{
   __require_symbol(symbol);
   if(property < SYMBOL_CURRENCY_BASE || property > SYMBOL_CURRENCY_MARGIN)
      __unknown_property(property);
   if(property == SYMBOL_CURRENCY_MARGIN)
      return __margin_currency();
   return property == SYMBOL_CURRENCY_PROFIT ? __profit_currency() : __base_currency();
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

bool SymbolInfoTick(string symbol, MqlTick &tick)
{
   __require_symbol(symbol);
   ZeroMemory(tick);
   tick.time = __current_time();
   tick.time_msc = __current_milliseconds();
   tick.bid = __current_bid();
   tick.ask = __current_ask();
   tick.flags = __current_flags();
   return true;
}

bool SymbolInfoMarginRate(string symbol, ENUM_ORDER_TYPE type, double &initial, double &maintenance)
{
   __require_symbol(symbol);
   initial = maintenance = type == ORDER_TYPE_BUY || type == ORDER_TYPE_SELL ? __listed_term(__MARGIN_RATE) : 0;
   return true;
}
