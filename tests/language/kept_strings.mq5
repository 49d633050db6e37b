// Strings outlive the ticks that make them, wherever they are held, while thousands of others come and go.
#include <Trade/Trade.mqh>
#include "check.mqh"

struct Note
{
   string title;
   string lines[];
};

CTrade trade;
Note   notes[];
string first, ring[3];
int    ticks;

void OnTick()
{
   for(int i = 0; i < 20; i++)
      ring[i % 3] = "tick " + (string)ticks + "/" + (string)i;
   if(ticks == 0)
      first = "first " + (string)One;
   if(ticks % 50 == 0)
   {
      int last = ArrayResize(notes, ticks / 50 + 1) - 1;
      notes[last].title = "note " + (string)last;
      StringSplit(notes[last].title + " end", ' ', notes[last].lines);
      trade.Buy(0.01, NULL, 0, 0, 0, "level " + (string)last);
      CHECK(PositionGetTicket(last) > 0 && PositionGetString(POSITION_COMMENT) == "level " + (string)last);
      CHECK(PositionGetTicket(0) > 0 && StringSubstr(PositionGetString(POSITION_COMMENT), 6) == "0");
   }
   ticks++;
}

void Run()
{
   CHECK(ticks > 200 && first == "first " + (string)One);
   CHECK(ring[1] == StringFormat("tick %d/19", ticks - 1));
   for(int i = 0; i < ArraySize(notes); i++)
      CHECK(notes[i].title == "note " + (string)i && notes[i].lines[1] == (string)i);
   HistorySelect(0, TimeCurrent());
   CHECK(HistoryDealGetString(HistoryDealGetTicket(3), DEAL_COMMENT) == "level " + (string)(2 * One));
}
