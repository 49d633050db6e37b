// Random numbers: the sequence of Microsoft's C library, as in the terminal. A pass starts from the seed 1.

uint _RandomSeed = 1;

void MathSrand(int seed) { _RandomSeed = (uint)seed; }

int MathRand()
{
   _RandomSeed = _RandomSeed * 214013 + 2531011;
   return (int)(_RandomSeed >> 16 & 32767);
}

void srand(int seed) { MathSrand(seed); }
int  rand() { return MathRand(); }
