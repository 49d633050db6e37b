// Classes that need no pointers: virtual calls, destructors, operators, statics, templates; and recursion.
#include "check.mqh"

long story;

void Tell(int digit) { story = story * 10 + digit; }

class CShape
{
public:
   static int made;
   int        first_sides;

   CShape() { made++; first_sides = Twice(); }
   int         Twice() { return 2 * Sides(); }
   virtual int Sides() { return 0; }
};

int CShape::made = 10;

class CSquare : public CShape
{
public:
   int Sides() override { return 4 * One + CShape::Sides(); }
};

class CLoud
{
public:
   int id;
   CLoud(int given = 9) : id(given) {}
   CLoud(const CLoud &other) : id(other.id + 1) {}
   ~CLoud() { Tell(id); }
};

struct Pair
{
   int a, b;

   Pair operator+(const Pair &other) const
   {
      Pair sum = {a + other.a, b + other.b};
      return sum;
   }

   void operator+=(int more) { a += more; }
   bool operator==(const Pair &other) const { return a == other.a; }
   int  operator[](int index) const { return index == 0 ? a : b; }
};

template<typename T>
class CStack
{
   T m_items[];

public:
   void Push(T item) { m_items[ArrayResize(m_items, ArraySize(m_items) + 1) - 1] = item; }
   T    Top();
};

template<typename T>
T CStack::Top() { return m_items[ArraySize(m_items) - 1]; }

int SidesOf(CShape &shape) { return shape.Twice(); }
double MathMax(const double &values[]) { return MathMax(values[0], values[1]); }
int Factorial(int n) { return n < 2 ? 1 : n * Factorial(n - 1); }

int Scopes()
{
   CLoud outer(1);
   for(int i = 2; i < 9; i++)
   {
      CLoud inner(i);
      if(i == 2 * One)
         continue;
      if(i == 3 * One)
         break;
   }
   CLoud copy = outer;
   return 7;
}

void Run()
{
   CShape  shape;
   CSquare square;
   CHECK(SidesOf(shape) == 0 && SidesOf(square) == 8 && square.first_sides == 0);
   CHECK(CShape::made == 12 && square.made == 12);
   CHECK(Scopes() == 7 && story == 2321);

   story = 0;
   CLoud many[];
   ArrayResize(many, 3 * One);
   many[2].id = 5;
   ArrayResize(many, One);
   CHECK(story == 95);

   Pair one = {1, 2}, two = one + one;
   two += One;
   CHECK(two[0] == 3 && two[One] == 4 && !(one == two));

   CStack<double> reals;
   CStack<string> words;
   reals.Push(Unit / 2);
   words.Push("top");
   CHECK(reals.Top() == 0.5 && words.Top() == "top");
   CHECK(Factorial(10 * One) == 3628800);

   double both[] = {1, 2};
   CHECK(MathMax(both) == 2);
   two = Pair();
   CHECK(two.b == 0 && typename(two) == "Pair" && typename(double) == "double" && Blue == clrBlue);
}
