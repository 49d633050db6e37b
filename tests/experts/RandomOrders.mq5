// Sends a seeded stream of sound and unsound requests, and folds every answer into what OnTester returns.
// When it acts depends on Seed and Rarity alone, so a scout carries its generator for the passes.
input int    Seed   = 1;
input int    Rarity = 6;
input int    Reach  = 400;  // points
input double Size   = 1;

uint  clockState, choiceState;
ulong answers;

int Next(uint &state, int limit)
{
   state = state * 1664525 + 1013904223;
   return (int)((state >> 8) % limit);
}

int Choose(int limit) { return Next(choiceState, limit); }

void Remember(double value) { answers = (answers * 31 + (ulong)(long)MathFloor(value * 100 + 0.5)) % 1000000007; }

// None, on the wrong side, or (mostly) on the right one.
double Level(double price, int side)
{
   int distance = Choose(Reach) - Reach / 10;
   return Choose(4) == 0 ? 0 : price + side * distance * _Point;
}

int OnInit()
{
   clockState = Seed;
   choiceState = Seed + Reach;
   return INIT_SUCCEEDED;
}

void Act()
{
   MqlTradeRequest request;
   MqlTradeResult  result;
   ZeroMemory(request);
   request.action = TRADE_ACTION_DEAL;
   request.symbol = _Symbol;
   int  kind = Choose(10);
   bool isLong = Choose(2) == 0;
   if(kind >= 5 && PositionsTotal() > 0)
   {
      request.position = PositionGetTicket(Choose(PositionsTotal()));
      request.position += Choose(20) == 0 ? 1000000 : 0;
      isLong = PositionGetInteger(POSITION_TYPE) == POSITION_TYPE_BUY;
      Remember(PositionGetDouble(POSITION_PROFIT));
   }
   double price = SymbolInfoDouble(_Symbol, isLong ? SYMBOL_BID : SYMBOL_ASK);
   request.sl = Level(price, isLong ? -1 : 1);
   request.tp = Level(price, isLong ? 1 : -1);
   request.volume = Choose(30) * 0.01 * Size;
   request.volume += Choose(30) == 0 ? 0.004 : 0;
   request.type = isLong ? ORDER_TYPE_BUY : ORDER_TYPE_SELL;
   if(request.position != 0 && kind < 7)
      request.action = TRADE_ACTION_SLTP;
   else if(request.position != 0 && Choose(20) > 0)
   {
      request.type = isLong ? ORDER_TYPE_SELL : ORDER_TYPE_BUY;
      if(kind > 7)
         request.volume = PositionGetDouble(POSITION_VOLUME);
   }
   Remember(OrderSend(request, result));
   Remember(result.retcode);
   Remember((double)result.order);
   Remember(AccountInfoDouble(ACCOUNT_EQUITY));
   Remember(AccountInfoDouble(ACCOUNT_MARGIN_FREE));
}

void OnTick()
{
   if(Next(clockState, Rarity) != 0)
      return;
   for(int count = Choose(3); count >= 0; count--)
      Act();
}

double OnTester() { return (double)answers; }
