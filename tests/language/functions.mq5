// Calls, scopes and control flow.
#include "check.mqh"

int trace;

int Note(int digit)
{
   trace = trace * 10 + digit;
   return digit;
}

int  Three(int a, int b, int c = 9) { return a * 100 + b * 10 + c; }
int  Kind(int value) { return 1; }
int  Kind(double value) { return 2; }
int  Kind(string value) { return 3; }
int  Kind(datetime value) { return 4; }
void Bump(int &a, int &b) { a++; b += a; }

template<typename T>
T Larger(T a, T b) { return a > b ? a : b; }

int Count(int first)
{
   static int calls = first;
   return calls++;
}

int Fall(int value)
{
   int sum = 0;
   switch(value)
   {
      case 1: sum += 1;
      case 2: sum += 2; break;
      default: sum += 10;
      case 3: sum += 100;
   }
   return sum;
}

void Run()
{
   CHECK(Three(Note(1), Note(2), Note(3)) == 123 && trace == 321);
   trace = One;
   CHECK(Three(Note(2), trace) == 219);
   trace = One;
   CHECK(trace + Note(2) == 3);
   trace = 0;
   CHECK(!(One == 0 && Note(1) > 0) && (One == 1 || Note(2) > 0) && (One == 1 ? Note(3) : Note(4)) == 3 && trace == 3);
   CHECK(Kind(One) == 1 && Kind(Unit) == 2 && Kind("") == 3 && Kind(TimeCurrent()) == 4 && Kind((char)One) == 1);
   CHECK(Larger(One, 3) == 3 && Larger(Unit, 0.5) == 1 && DefinedBelow() == 7);
   CHECK(Count(5 * One) == 5 && Count(0) == 6);
   CHECK(Fall(One) == 3 && Fall(2 * One) == 2 && Fall(3 * One) == 100 && Fall(4 * One) == 110);

   int same = One;
   Bump(same, same);
   CHECK(same == 4);

   int sum = 0, turns = 0;
   for(int i = 0, j = 9; i < j; i++, j--)
   {
      int fresh;
      fresh++;
      if(i == One)
         continue;
      while(true)
         break;
      sum += i * fresh;
   }
   do
      turns++;
   while(turns < -One);
   CHECK(sum == 9 && turns == 1);

   string unset, word = One == 1 ? "a" + "b" : "c";
   CHECK(unset == NULL && unset != "" && word == "ab" && word != "AB" && _Symbol == "EURUSD");
}

int DefinedBelow() { return 7; }
