// CSymbolInfo: reads a symbol's properties. Its prices are those of the last RefreshRates.
#ifndef SWEEPCL_SYMBOL_INFO_MQH
#define SWEEPCL_SYMBOL_INFO_MQH

class CSymbolInfo
{
protected:
   string  m_name;
   MqlTick m_tick;

public:
   string Name() const { return m_name; }
   bool   Refresh() { return SymbolSelect(m_name, true); }
   bool   RefreshRates() { return SymbolInfoTick(m_name, m_tick); }
   bool   Select(bool select = true) { return SymbolSelect(m_name, select); }
   bool   IsSynchronized() const { return SymbolIsSynchronized(m_name); }

   bool Name(string name)
   {
      m_name = name;
      return Refresh();
   }

   datetime Time() const { return m_tick.time; }
   double   Bid() const { return m_tick.bid; }
   double   Ask() const { return m_tick.ask; }
   double   Last() const { return m_tick.last; }
   ulong    Volume() const { return m_tick.volume; }

   int                         Spread() const { return (int)SymbolInfoInteger(m_name, SYMBOL_SPREAD); }
   bool                        SpreadFloat() const { return SymbolInfoInteger(m_name, SYMBOL_SPREAD_FLOAT) != 0; }
   int                         StopsLevel() const { return (int)SymbolInfoInteger(m_name, SYMBOL_TRADE_STOPS_LEVEL); }
   int                         FreezeLevel() const { return (int)SymbolInfoInteger(m_name, SYMBOL_TRADE_FREEZE_LEVEL); }
   int                         Digits() const { return (int)SymbolInfoInteger(m_name, SYMBOL_DIGITS); }
   int                         TradeTimeFlags() const { return (int)SymbolInfoInteger(m_name, SYMBOL_EXPIRATION_MODE); }
   int                         TradeFillFlags() const { return (int)SymbolInfoInteger(m_name, SYMBOL_FILLING_MODE); }
   ENUM_SYMBOL_CALC_MODE       TradeCalcMode() const { return (ENUM_SYMBOL_CALC_MODE)SymbolInfoInteger(m_name, SYMBOL_TRADE_CALC_MODE); }
   ENUM_SYMBOL_TRADE_MODE      TradeMode() const { return (ENUM_SYMBOL_TRADE_MODE)SymbolInfoInteger(m_name, SYMBOL_TRADE_MODE); }
   ENUM_SYMBOL_TRADE_EXECUTION TradeExecution() const { return (ENUM_SYMBOL_TRADE_EXECUTION)SymbolInfoInteger(m_name, SYMBOL_TRADE_EXEMODE); }
   ENUM_SYMBOL_SWAP_MODE       SwapMode() const { return (ENUM_SYMBOL_SWAP_MODE)SymbolInfoInteger(m_name, SYMBOL_SWAP_MODE); }
   ENUM_DAY_OF_WEEK            SwapRollover3days() const { return (ENUM_DAY_OF_WEEK)SymbolInfoInteger(m_name, SYMBOL_SWAP_ROLLOVER3DAYS); }
   double                      Point() const { return SymbolInfoDouble(m_name, SYMBOL_POINT); }
   double                      TickValue() const { return SymbolInfoDouble(m_name, SYMBOL_TRADE_TICK_VALUE); }
   double                      TickValueProfit() const { return SymbolInfoDouble(m_name, SYMBOL_TRADE_TICK_VALUE_PROFIT); }
   double                      TickValueLoss() const { return SymbolInfoDouble(m_name, SYMBOL_TRADE_TICK_VALUE_LOSS); }
   double                      TickSize() const { return SymbolInfoDouble(m_name, SYMBOL_TRADE_TICK_SIZE); }
   double                      ContractSize() const { return SymbolInfoDouble(m_name, SYMBOL_TRADE_CONTRACT_SIZE); }
   double                      LotsMin() const { return SymbolInfoDouble(m_name, SYMBOL_VOLUME_MIN); }
   double                      LotsMax() const { return SymbolInfoDouble(m_name, SYMBOL_VOLUME_MAX); }
   double                      LotsStep() const { return SymbolInfoDouble(m_name, SYMBOL_VOLUME_STEP); }
   double                      LotsLimit() const { return SymbolInfoDouble(m_name, SYMBOL_VOLUME_LIMIT); }
   double                      SwapLong() const { return SymbolInfoDouble(m_name, SYMBOL_SWAP_LONG); }
   double                      SwapShort() const { return SymbolInfoDouble(m_name, SYMBOL_SWAP_SHORT); }
   double                      MarginInitial() const { return SymbolInfoDouble(m_name, SYMBOL_MARGIN_INITIAL); }
   double                      MarginMaintenance() const { return SymbolInfoDouble(m_name, SYMBOL_MARGIN_MAINTENANCE); }
   double                      MarginHedged() const { return SymbolInfoDouble(m_name, SYMBOL_MARGIN_HEDGED); }
   string                      CurrencyBase() const { return SymbolInfoString(m_name, SYMBOL_CURRENCY_BASE); }
   string                      CurrencyProfit() const { return SymbolInfoString(m_name, SYMBOL_CURRENCY_PROFIT); }
   string                      CurrencyMargin() const { return SymbolInfoString(m_name, SYMBOL_CURRENCY_MARGIN); }

   bool InfoInteger(ENUM_SYMBOL_INFO_INTEGER id, long &value) const { return SymbolInfoInteger(m_name, id, value); }
   bool InfoDouble(ENUM_SYMBOL_INFO_DOUBLE id, double &value) const { return SymbolInfoDouble(m_name, id, value); }
   bool InfoString(ENUM_SYMBOL_INFO_STRING id, string &value) const { return SymbolInfoString(m_name, id, value); }

   double NormalizePrice(double price) const { return NormalizeDouble(MathRound(price / TickSize()) * TickSize(), Digits()); }
};

#endif
