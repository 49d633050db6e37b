// Pointers, `new` and `delete`, with objects and their strings kept from tick to tick.
#include "check.mqh"

int alive;

interface ISignal
{
   int Vote(int bias);
};

class CFixed : public ISignal
{
public:
   char small;
   int  Vote(int bias) { return bias + 1; }
};

class CNode;

class CHolder
{
public:
   bool   flag;
   CFixed signals[2];
   CNode *first;
};

class CNode : public ISignal
{
public:
   CNode *next;
   string name;
   double history[];

   CNode(CNode *rest, int number) : next(rest), name("node " + (string)number) { alive++; }
   ~CNode() { alive--; }
   int    Vote(int bias) { return bias - 1; }
   CNode *Self() { return GetPointer(this); }
};

CHolder holder;
int     ticks;

// A list that gains a node on each tick, and loses its second on nine in ten.
void OnTick()
{
   holder.first = new CNode(holder.first, ticks++);
   ArrayResize(holder.first.history, 3);
   holder.first.history[2] = ticks;
   CNode *second = holder.first.next;
   if(second != NULL && (ticks - 2) % 10 != 0)
   {
      holder.first.next = second.next;
      delete second;
   }
}

int ByReference(ISignal &signal) { return signal.Vote(10); }
int ByPointer(ISignal *signal) { return signal.Vote(20); }

void Run()
{
   int count = 0;
   for(CNode *node = holder.first.next; node != NULL; node = node.next, count++)
      CHECK(node.name == "node " + (string)(int)(node.history[2] - 1) && (int)node.history[2] % 10 == 1);
   CHECK(count == (ticks + 8) / 10 && alive == count + 1 && count > 20);

   CFixed   local;
   ISignal *all[4];
   all[0] = &local;
   all[1] = holder.first.Self();
   all[2] = GetPointer(holder.signals[One]);
   CHECK(all[0].Vote(0) == 1 && all[One].Vote(0) == -1 && ByReference(all[2]) == 11 && ByPointer(local) == 21);
   CHECK(all[1] == holder.first && all[0] != all[2] && all[3] == NULL && !all[3]);
   CHECK(CheckPointer(all[0]) == POINTER_AUTOMATIC && CheckPointer(all[1]) == POINTER_DYNAMIC);
   CHECK(dynamic_cast<CNode *>(all[0]) == NULL && dynamic_cast<CNode *>(all[1]) == holder.first);

   ((CFixed *)all[2]).small = 7;
   CHECK(holder.signals[1].small == 7 && holder.signals[0].small == 0);

   delete all[0];
   delete all[1];
   delete all[1];
   CNode *successor = new CNode(NULL, 0);
   CHECK(all[0] && CheckPointer(all[1]) == POINTER_INVALID && successor != all[1] && alive == count + 1);
   CHECK(ArraySize(successor.history) == 0);
}
