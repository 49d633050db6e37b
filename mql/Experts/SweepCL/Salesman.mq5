// The shortest round trip through some cities, by trying every one. For the math model.
// Each pass fixes the first two cities after home, and returns its shortest trip, negated so that the best ranks first:
//   sweepcl optimize Salesman.mq5 --model math --criterion custom --input First=1:1:9 --input Second=1:1:9
#define MOST_CITIES 16

input int Cities = 10;
input int First  = 1;
input int Second = 2;

double distances[MOST_CITIES][MOST_CITIES];

// City k stands at (37 k^2 mod 101, 53 k^3 mod 103). Put your own here.
double East(int city) { return 37 * city * city % 101; }
double North(int city) { return 53 * city * city * city % 103; }

int OnInit()
{
   if(Cities < 4 || Cities > MOST_CITIES || MathMin(First, Second) < 1 || MathMax(First, Second) >= Cities || First == Second)
      return INIT_PARAMETERS_INCORRECT;
   for(int from = 0; from < Cities; from++)
      for(int to = 0; to < Cities; to++)
         distances[from][to] = MathSqrt(MathPow(East(to) - East(from), 2) + MathPow(North(to) - North(from), 2));
   return INIT_SUCCEEDED;
}

double Length(const int &rest[], int count)
{
   double length = distances[0][First] + distances[First][Second];
   int    at = Second;
   for(int i = 0; i < count; i++)
   {
      length += distances[at][rest[i]];
      at = rest[i];
   }
   return length + distances[at][0];
}

double OnTester()
{
   int rest[MOST_CITIES], swaps[MOST_CITIES], count = 0;
   ArrayInitialize(swaps, 0);
   for(int city = 1; city < Cities; city++)
      if(city != First && city != Second)
         rest[count++] = city;

   // Heap's method reaches every order of the rest, one swap at a time.
   double shortest = Length(rest, count);
   for(int i = 1; i < count;)
   {
      if(swaps[i] == i)
      {
         swaps[i++] = 0;
         continue;
      }
      int other = i % 2 == 0 ? 0 : swaps[i], city = rest[i];
      rest[i] = rest[other];
      rest[other] = city;
      swaps[i]++;
      i = 1;
      shortest = MathMin(shortest, Length(rest, count));
   }
   return -shortest;
}
