// Open positions. Selecting one copies it, as in MetaTrader; fields that an EA never reads cost nothing.

enum ENUM_POSITION_TYPE { POSITION_TYPE_BUY, POSITION_TYPE_SELL };
enum ENUM_POSITION_REASON { POSITION_REASON_CLIENT, POSITION_REASON_MOBILE, POSITION_REASON_WEB, POSITION_REASON_EXPERT };

enum ENUM_POSITION_PROPERTY_INTEGER
{
   POSITION_TICKET = 1900, POSITION_IDENTIFIER, POSITION_TYPE, POSITION_MAGIC, POSITION_TIME, POSITION_TIME_MSC,
   POSITION_TIME_UPDATE, POSITION_TIME_UPDATE_MSC, POSITION_REASON
};

enum ENUM_POSITION_PROPERTY_DOUBLE
{
   POSITION_VOLUME = 2000, POSITION_PRICE_OPEN, POSITION_PRICE_CURRENT, POSITION_SL, POSITION_TP, POSITION_PROFIT,
   POSITION_SWAP, POSITION_COMMISSION
};

enum ENUM_POSITION_PROPERTY_STRING { POSITION_SYMBOL = 2100, POSITION_COMMENT, POSITION_EXTERNAL_ID };

__account int    __positions_total() __changes(with_trades) __needs(nothing);
__account int    __find_position(ulong ticket) __changes(with_trades) __needs(nothing);
__account int    __first_position(int symbol) __changes(with_trades) __needs(nothing);
__account int    __position_symbol(int index) __changes(with_trades) __needs(nothing);
__account int    __position_ticket(int index) __changes(with_trades) __needs(nothing);
__account int    __position_identifier(int index) __changes(with_trades) __needs(nothing);
__account bool   __position_is_long(int index) __changes(with_trades) __needs(nothing);
__account long   __position_magic(int index) __changes(with_trades) __needs(nothing);
__account long   __position_opened(int index) __changes(with_trades) __needs(position_times);
__account long   __position_updated(int index) __changes(with_trades) __needs(position_times);
__account string __position_comment(int index) __changes(with_trades) __needs(comments);
__account double __position_lots(int index) __changes(with_trades) __needs(nothing);
__account double __position_price(int index) __changes(with_trades) __needs(nothing);
__account double __position_stop(int index) __changes(with_trades) __needs(nothing);
__account double __position_target(int index) __changes(with_trades) __needs(nothing);
__account double __position_profit(int index) __changes(with_equity) __needs(nothing) __has_interval;
__account double __position_swap(int index) __changes(with_equity) __needs(nothing);

struct __Position
{
   int    ticket;  // 0 while none is selected
   int    identifier, symbol, type, reason;
   long   magic, opened, updated;
   string comment;
   double lots, price, current_price, stop, target, profit, swap;
};

__Position __selected;

string __selected_symbol() { return __name_of(__selected.symbol); }

// The broker keeps 31 characters of a comment. The rest is cut off as it is read, so that sending one builds no string.
string __kept_comment(string sent) { return sent == NULL ? "" : __text_length(sent) > 31 ? __text_part(sent, 0, 31) : sent; }

bool __select(int index)
{
   if(index < 0 || index >= __positions_total())
   {
      ZeroMemory(__selected);  // every field is set, so that none seems to last from tick to tick
      return __error(ERR_TRADE_POSITION_NOT_FOUND, false);
   }
   int symbol = __numbered(__position_symbol(index));
   __selected.symbol = symbol;
   __selected.ticket = __position_ticket(index);
   __selected.identifier = __position_identifier(index);
   __selected.type = __position_is_long(index) ? POSITION_TYPE_BUY : POSITION_TYPE_SELL;
   __selected.reason = POSITION_REASON_EXPERT;
   __selected.magic = __position_magic(index);
   __selected.opened = __position_opened(index);
   __selected.updated = __position_updated(index);
   __selected.comment = __position_comment(index);
   __selected.lots = __position_lots(index);
   __selected.price = __position_price(index);
   __selected.current_price = __position_is_long(index) ? __current_bid(symbol) : __current_ask(symbol);
   __selected.stop = __position_stop(index);
   __selected.target = __position_target(index);
   __selected.profit = __position_profit(index);
   __selected.swap = __position_swap(index);
   return true;
}

int    PositionsTotal() { return __positions_total(); }
bool   PositionSelectByTicket(ulong ticket) { return __select(__find_position(ticket)); }
string PositionGetSymbol(int index) { return __select(index) ? __selected_symbol() : ""; }

ulong PositionGetTicket(int index)
{
   __select(index);
   return __selected.ticket;
}

bool PositionSelect(string symbol)
{
   if(__HAS_MANY_SYMBOLS)
      return __select(__first_position(symbol == NULL ? 0 : __find_symbol(symbol)));
   return __select(symbol == _Symbol || symbol == NULL ? __first_position(0) : -1);
}

// While no position is selected, every field is 0.
long PositionGetInteger(ENUM_POSITION_PROPERTY_INTEGER property)
{
   if(__selected.ticket == 0)
      _LastError = ERR_TRADE_POSITION_NOT_FOUND;
   switch(property)
   {
      case POSITION_TICKET: return __selected.ticket;
      case POSITION_IDENTIFIER: return __selected.identifier;
      case POSITION_TYPE: return __selected.type;
      case POSITION_MAGIC: return __selected.magic;
      case POSITION_TIME: return __selected.opened / 1000;
      case POSITION_TIME_MSC: return __selected.opened;
      case POSITION_TIME_UPDATE: return __selected.updated / 1000;
      case POSITION_TIME_UPDATE_MSC: return __selected.updated;
      case POSITION_REASON: return __selected.reason;
   }
   return __selected.ticket == 0 ? 0 : __unknown_property(property);
}

double PositionGetDouble(ENUM_POSITION_PROPERTY_DOUBLE property)
{
   if(__selected.ticket == 0)
      _LastError = ERR_TRADE_POSITION_NOT_FOUND;
   switch(property)
   {
      case POSITION_VOLUME: return __selected.lots;
      case POSITION_PRICE_OPEN: return __selected.price;
      case POSITION_PRICE_CURRENT: return __selected.current_price;
      case POSITION_SL: return __selected.stop;
      case POSITION_TP: return __selected.target;
      case POSITION_PROFIT: return __selected.profit;
      case POSITION_SWAP: return __selected.swap;
      case POSITION_COMMISSION: return 0;
   }
   return __selected.ticket == 0 ? 0 : __unknown_property(property);
}

string PositionGetString(ENUM_POSITION_PROPERTY_STRING property)
{
   if(__selected.ticket == 0)
      return __error(ERR_TRADE_POSITION_NOT_FOUND, "");
   switch(property)
   {
      case POSITION_SYMBOL: return __selected_symbol();
      case POSITION_COMMENT: return __kept_comment(__selected.comment);
      case POSITION_EXTERNAL_ID: return "";
   }
   __unknown_property(property);
   return "";
}

#define __POSITION_GET_BY_REFERENCE(name, Property, Value)   \
   bool name(Property property, Value &value)                \
   {                                                         \
      value = name(property);                                \
      return __selected.ticket != 0;                         \
   }

__POSITION_GET_BY_REFERENCE(PositionGetInteger, ENUM_POSITION_PROPERTY_INTEGER, long)
__POSITION_GET_BY_REFERENCE(PositionGetDouble, ENUM_POSITION_PROPERTY_DOUBLE, double)
__POSITION_GET_BY_REFERENCE(PositionGetString, ENUM_POSITION_PROPERTY_STRING, string)
