// Factors a number by trial division. For the math model.
// Each pass tries its own block of divisors, and returns the largest one that divides the number and is no more than
// its root, or 0. So a number is prime if every pass gives 0:
//   sweepcl optimize Factors.mq5 --model math --criterion custom --input Block=0:1:99999
input long Number    = 999999866000004473;
input long Block     = 0;
input int  BlockSize = 10000;

int OnInit() { return Number < 2 || Block < 0 || BlockSize < 1 ? INIT_PARAMETERS_INCORRECT : INIT_SUCCEEDED; }

double OnTester()
{
   long first = 2 + Block * BlockSize, found = 0;
   for(long divisor = first; divisor < first + BlockSize; divisor++)
      if(Number % divisor == 0 && divisor <= Number / divisor)
         found = divisor;
   return (double)found;
}
