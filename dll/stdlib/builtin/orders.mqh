// OrderSend, for market orders and for changes to a position's stop and target.

__trade uint __order_open(bool buys, double lots, double stop, double target, long magic, string comment);
__trade uint __order_close(ulong ticket, bool buys, double lots, string comment);
__trade uint __order_modify(ulong ticket, double stop, double target);

__account int   __last_ticket();
__market double __calculated_margin(double lots, double price);
__market double __calculated_profit(double lots, double gain, double price);

// No order ever rests, since pending orders are refused.
int OrdersTotal() { return 0; }

uint __send_deal(const MqlTradeRequest &request)
{
   if(request.type != ORDER_TYPE_BUY && request.type != ORDER_TYPE_SELL)
      return TRADE_RETCODE_INVALID;
   bool buys = request.type == ORDER_TYPE_BUY;
   if(request.position != 0)
      return __order_close(request.position, buys, request.volume, request.comment);
   if(request.symbol == NULL || request.symbol == "")
      return TRADE_RETCODE_INVALID;
   return __order_open(buys, request.volume, request.sl, request.tp, request.magic, request.comment);
}

bool OrderSend(const MqlTradeRequest &request, MqlTradeResult &result)
{
   __require_symbol(request.symbol);
   ZeroMemory(result);
   if(request.action == TRADE_ACTION_DEAL)
      result.retcode = __send_deal(request);
   else if(request.action == TRADE_ACTION_SLTP && request.position != 0)
      result.retcode = __order_modify(request.position, request.sl, request.tp);
   else if(request.action == TRADE_ACTION_SLTP || request.action == 0)
      result.retcode = TRADE_RETCODE_INVALID;
   else
      __fail("trade action {} is not supported: only market orders and changes of stops are", request.action);

   result.bid = __current_bid();
   result.ask = __current_ask();
   if(result.retcode != TRADE_RETCODE_DONE)
      return __error(ERR_TRADE_SEND_FAILED, false);
   if(request.action == TRADE_ACTION_DEAL)
   {
      result.deal = result.order = __last_ticket();
      result.volume = request.volume;
      result.price = request.type == ORDER_TYPE_BUY ? result.ask : result.bid;
   }
   return true;
}

bool OrderSendAsync(const MqlTradeRequest &request, MqlTradeResult &result) { return OrderSend(request, result); }

bool OrderCalcMargin(ENUM_ORDER_TYPE type, string symbol, double lots, double price, double &margin)
{
   __require_symbol(symbol);
   if(!(lots > 0 && price > 0))
      return __error(ERR_INVALID_PARAMETER, false);
   margin = __calculated_margin(lots, price);
   return true;
}

bool OrderCalcProfit(ENUM_ORDER_TYPE type, string symbol, double lots, double open, double close, double &profit)
{
   __require_symbol(symbol);
   if((type != ORDER_TYPE_BUY && type != ORDER_TYPE_SELL) || !(lots > 0 && open > 0 && close > 0))
      return __error(ERR_INVALID_PARAMETER, false);
   profit = __calculated_profit(lots, type == ORDER_TYPE_BUY ? close - open : open - close, close);
   return true;
}
