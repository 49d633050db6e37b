// Checks a formula against every line of its truth table. For the math model.
// Each pass takes 1024 lines, and returns how many make the formula false. It is a tautology if the best pass gives 0:
//   sweepcl optimize Tautology.mq5 --model math --criterion custom --input Block=0:1:1023
#define BLOCK_SIZE 1024

input int  Pigeons = 5;
input int  Holes   = 4;
input long Block   = 0;  // up to 2^(Pigeons * Holes) / 1024 - 1

// "If every pigeon is in a hole, then some hole has two." Bit `pigeon * Holes + hole` of the line says who is where.
// Put your own formula here.
bool Formula(long line)
{
   long allHoles = ((long)1 << Holes) - 1, taken = 0, shared = 0;
   int  homeless = 0;
   for(int pigeon = 0; pigeon < Pigeons; pigeon++)
   {
      long holes = (line >> (pigeon * Holes)) & allHoles;
      homeless += holes == 0 ? 1 : 0;
      shared |= taken & holes;
      taken |= holes;
   }
   return homeless > 0 || shared != 0;
}

int OnInit()
{
   bool fits = Pigeons >= 1 && Holes >= 1 && (long)Pigeons * Holes <= 62 && Block >= 0;
   return fits ? INIT_SUCCEEDED : INIT_PARAMETERS_INCORRECT;
}

double OnTester()
{
   long end = MathMin((Block + 1) * BLOCK_SIZE, (long)1 << (Pigeons * Holes));
   int  failures = 0;
   for(long line = Block * BLOCK_SIZE; line < end; line++)
      failures += Formula(line) ? 0 : 1;
   return failures;
}
