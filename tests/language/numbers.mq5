// Integer widths, conversions and operators, each both folded and computed on the device.
#include "check.mqh"

#define TWICE(x) ((x) * 2)
#define JOIN(a, b) a##b
#ifndef __SWEEPCL__
#import "never.dll"
#endif

enum Level { Low = -1, Middle, High = Middle + 10 };

void Arithmetic(int one, double unit)
{
   CHECK((char)(400 * one) == -112 && (uchar)(400 * one) == 144 && (short)(70000 * one) == 4464);
   CHECK(INT_MAX + one == INT_MIN && (long)INT_MAX + one == 2147483648);
   CHECK(-7 * one / 2 == -3 && -7 * one % 2 == -1 && one / 2 == 0 && one / 2.0 == 0.5);
   CHECK(INT_MIN / -one == INT_MIN && LONG_MIN % -one == 0);
   CHECK((uint)-one == UINT_MAX && (uint)-one > 0 && (ulong)-one == ULONG_MAX && -one > (uint)0);
   CHECK((-8 * one >> 1) == -4 && ((uint)(-8 * one) >> 28) == 15 && ((long)one << 40) == 1099511627776);
   CHECK((6 * one & 3) == 2 && (6 * one | 3) == 7 && (6 * one ^ 3) == 5 && ~one == -2);
   CHECK((int)(2.9 * unit) == 2 && (int)(-2.9 * unit) == -2 && (bool)(0.1 * unit) && (bool)(256 * one));
   CHECK((int)(1e20 * unit) == INT_MIN && (ulong)(1e19 * unit) == 10000000000000000000);
   CHECK((float)(123456789 * one) == 123456792.0 && (float)unit / 3 != unit / 3);
   CHECK(0.1 * unit + 0.2 != 0.3 && NormalizeDouble(0.1 * unit + 0.2, 8) == 0.3);
   CHECK(NormalizeDouble(1.005 * unit, 2) == 1.01 && NormalizeDouble(-2.5 * unit, 0) == -3);
   CHECK(MathRound(2.5 * unit) == 3 && MathRound(-0.49999999999999994 * unit) == 0 && MathMod(7.5 * unit, 2) == 1.5);
   CHECK(MathPow(2 * unit, 10) == 1024 && MathPow(10 * unit, -2) == 0.01 && MathLog10(1000 * unit) == 3);
   CHECK(MathMax(one, 2) / 4 == 0 && MathMax(one, 2.0) / 4 == 0.5 && MathAbs(-3 * one) / 2 == 1);
   CHECK(!MathIsValidNumber(MathSqrt(-unit)) && MathIsValidNumber(DBL_MAX * unit));
}

void Run()
{
   Arithmetic(1, 1);
   Arithmetic(One, Unit);
   int JOIN(fi, ve) = 5 * One;
   CHECK(TWICE(TWICE(five)) == 20 && High == 10 && sizeof(MqlRates) == 60 && sizeof(five) == 4);
   CHECK(0x1F == 31 && 010 == 10 && 'a' == 97 && C'1,2,3' == 0x030201 && clrRed == 255);
   CHECK(D'2020.03.01 12:00' == 1583064000 && D'01.03.2020' == 1583020800);
   five += 2.9;
   five <<= 1;
   CHECK(five++ == 14 && --five == 14);
}
