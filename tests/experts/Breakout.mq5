// Trades breaks of a channel in chosen hours while ADX shows a trend. Written with classes of its own.
#include <Trade/Trade.mqh>

enum Sides { Both, LongOnly = 5, ShortOnly };

input int    Lookback  = 24;
input Sides  Allowed   = Both;
input int    FirstHour = 6;
input bool   Breakeven = true;
input double Reward    = 1.5;

struct Channel
{
   double top, bottom;
   double Height() const { return top - bottom; }
};

class CFilter
{
protected:
   int m_rejections;

public:
   CFilter() : m_rejections(0) {}
   int Rejections() const { return m_rejections; }
};

class CSession : public CFilter
{
   int m_first, m_length;

public:
   CSession(int first, int length = 12) : m_first(first), m_length(length) {}
   bool IsOpen(datetime time);
};

bool CSession::IsOpen(datetime time)
{
   MqlDateTime now;
   TimeToStruct(time, now);
   bool open = now.hour >= m_first && now.hour < m_first + m_length && now.day_of_week != 5 && now.day != 13;
   m_rejections += open ? 0 : 1;
   return open;
}

CTrade        trade;
CPositionInfo position;
CSession      session(FirstHour);
int           adx;

int OnInit()
{
   adx = iADX(_Symbol, _Period, 14);
   return INIT_SUCCEEDED;
}

Channel ChannelBefore(int shift)
{
   double closes[];
   ArraySetAsSeries(closes, true);
   CopyClose(_Symbol, _Period, 0, shift + Lookback, closes);
   Channel channel;
   channel.top = iHigh(_Symbol, _Period, iHighest(_Symbol, _Period, MODE_HIGH, Lookback, shift));
   channel.bottom = closes[ArrayMinimum(closes, shift, Lookback)];
   return channel;
}

void Protect()
{
   for(int i = PositionsTotal() - 1; i >= 0; i--)
      if(position.SelectByIndex(i) && position.Profit() > 15 && position.Comment() == "break")
         trade.PositionModify(position.Ticket(), position.PriceOpen(), position.TakeProfit());
}

void OnTick()
{
   static int lastSide = 0;
   if(Breakeven)
      Protect();
   MqlRates bars[2];
   double   strength[1], plus[1], minus[1];
   CopyRates(_Symbol, _Period, 0, 2, bars);
   CopyBuffer(adx, 0, 0, 1, strength);
   CopyBuffer(adx, 1, 1, 1, plus);
   CopyBuffer(adx, 2, 1, 1, minus);
   if(!session.IsOpen(bars[1].time) || strength[0] < 18 || bars[1].high != bars[1].low)
      return;

   Channel channel = ChannelBefore(2);
   int     side = bars[0].close > channel.top ? 1 : bars[0].close < channel.bottom ? -1 : 0;
   switch(Allowed)
   {
      case LongOnly: side = MathMax(side, 0); break;
      case ShortOnly: side = MathMin(side, 0); break;
      default: break;
   }
   if(side == 0 || (plus[0] - minus[0]) * side < 0 || (side == lastSide && PositionsTotal() > 1))
      return;
   lastSide = side;
   double risk = side * channel.Height() / 2;
   trade.PositionOpen(_Symbol, side > 0 ? ORDER_TYPE_BUY : ORDER_TYPE_SELL, 0.1, 0, bars[1].open - risk,
                      bars[1].open + Reward * risk, "break");
}

double OnTester() { return session.Rejections(); }
