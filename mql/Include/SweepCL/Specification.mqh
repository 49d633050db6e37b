// The terminal's terms for a symbol and the account, as the lines of a specification file.

// %.15g keeps every digit that a broker can have typed.
string SclNumber(const double value) { return StringFormat("%.15g", value); }

string SclTerm(const string name, const string value) { return name + "=" + value + "\n"; }

string SclSymbolInteger(const string symbol, const ENUM_SYMBOL_INFO_INTEGER property)
{
   return SclTerm(EnumToString(property), IntegerToString(SymbolInfoInteger(symbol, property)));
}

string SclSymbolDouble(const string symbol, const ENUM_SYMBOL_INFO_DOUBLE property)
{
   return SclTerm(EnumToString(property), SclNumber(SymbolInfoDouble(symbol, property)));
}

string SclSymbolString(const string symbol, const ENUM_SYMBOL_INFO_STRING property)
{
   return SclTerm(EnumToString(property), SymbolInfoString(symbol, property));
}

string SclAccountInteger(const ENUM_ACCOUNT_INFO_INTEGER property)
{
   return SclTerm(EnumToString(property), IntegerToString(AccountInfoInteger(property)));
}

string SclSymbolTerms(const string symbol)
{
   ENUM_SYMBOL_CALC_MODE calc_mode  = (ENUM_SYMBOL_CALC_MODE)SymbolInfoInteger(symbol, SYMBOL_TRADE_CALC_MODE);
   ENUM_SYMBOL_SWAP_MODE swap_mode  = (ENUM_SYMBOL_SWAP_MODE)SymbolInfoInteger(symbol, SYMBOL_SWAP_MODE);
   ENUM_DAY_OF_WEEK      triple_day = (ENUM_DAY_OF_WEEK)SymbolInfoInteger(symbol, SYMBOL_SWAP_ROLLOVER3DAYS);
   double                initial = 0, maintenance = 0;
   bool                  has_rate = SymbolInfoMarginRate(symbol, ORDER_TYPE_BUY, initial, maintenance);
   return SclTerm("SYMBOL_NAME", symbol) +
          SclSymbolInteger(symbol, SYMBOL_DIGITS) +
          SclSymbolDouble(symbol, SYMBOL_TRADE_CONTRACT_SIZE) +
          SclSymbolDouble(symbol, SYMBOL_TRADE_TICK_SIZE) +
          SclSymbolDouble(symbol, SYMBOL_TRADE_TICK_VALUE) +
          SclTerm("SYMBOL_TRADE_CALC_MODE", EnumToString(calc_mode)) +
          SclSymbolString(symbol, SYMBOL_CURRENCY_BASE) +
          SclSymbolString(symbol, SYMBOL_CURRENCY_PROFIT) +
          SclSymbolString(symbol, SYMBOL_CURRENCY_MARGIN) +
          SclSymbolDouble(symbol, SYMBOL_VOLUME_MIN) +
          SclSymbolDouble(symbol, SYMBOL_VOLUME_MAX) +
          SclSymbolDouble(symbol, SYMBOL_VOLUME_STEP) +
          SclSymbolDouble(symbol, SYMBOL_VOLUME_LIMIT) +
          SclSymbolInteger(symbol, SYMBOL_TRADE_STOPS_LEVEL) +
          SclSymbolInteger(symbol, SYMBOL_TRADE_FREEZE_LEVEL) +
          SclSymbolDouble(symbol, SYMBOL_MARGIN_INITIAL) +
          SclSymbolDouble(symbol, SYMBOL_MARGIN_HEDGED) +
          (has_rate ? SclTerm("SYMBOL_MARGIN_RATE", SclNumber(initial)) : "") +
          SclTerm("SYMBOL_SWAP_MODE", EnumToString(swap_mode)) +
          SclSymbolDouble(symbol, SYMBOL_SWAP_LONG) +
          SclSymbolDouble(symbol, SYMBOL_SWAP_SHORT) +
          SclTerm("SYMBOL_SWAP_ROLLOVER3DAYS", EnumToString(triple_day));
}

// A line of NAME=value for each term. No function of MQL5 tells the commission, so the caller does.
string SclTerms(const string symbol, const double deposit, const double commission_per_lot)
{
   ENUM_ACCOUNT_MARGIN_MODE  margin_mode = (ENUM_ACCOUNT_MARGIN_MODE)AccountInfoInteger(ACCOUNT_MARGIN_MODE);
   ENUM_ACCOUNT_STOPOUT_MODE stop_out    = (ENUM_ACCOUNT_STOPOUT_MODE)AccountInfoInteger(ACCOUNT_MARGIN_SO_MODE);
   return SclSymbolTerms(symbol) +
          SclTerm("ACCOUNT_CURRENCY", AccountInfoString(ACCOUNT_CURRENCY)) +
          SclAccountInteger(ACCOUNT_CURRENCY_DIGITS) +
          SclTerm("ACCOUNT_BALANCE", SclNumber(deposit)) +
          SclAccountInteger(ACCOUNT_LEVERAGE) +
          SclTerm("ACCOUNT_MARGIN_MODE", EnumToString(margin_mode)) +
          SclTerm("ACCOUNT_MARGIN_SO_MODE", EnumToString(stop_out)) +
          SclTerm("ACCOUNT_MARGIN_SO_SO", SclNumber(AccountInfoDouble(ACCOUNT_MARGIN_SO_SO))) +
          SclAccountInteger(ACCOUNT_LIMIT_ORDERS) +
          SclTerm("COMMISSION_PER_LOT", SclNumber(commission_per_lot));
}
