// MQL5's integer division, conversions and rounding, defined for every operand.
#pragma once

#include "kernels/runtime/prologue.cl"

// The one quotient that overflows traps on a CPU, so it is made to wrap.
INLINE int divide_int(int a, int b) { return b == -1 ? (int)(0u - (uint)a) : a / b; }
INLINE long divide_long(long a, long b) { return b == -1 ? (long)(0ul - (ulong)a) : a / b; }
INLINE int remainder_int(int a, int b) { return b == -1 ? 0 : a % b; }
INLINE long remainder_long(long a, long b) { return b == -1 ? 0 : a % b; }

// A real out of range gives the lowest integer, as on the x64 processors that MetaTrader runs on.
INLINE int real_to_int(double x) { return fabs(x) < 0x1p31 ? (int)x : INT_MIN; }
INLINE long real_to_long(double x) { return fabs(x) < 0x1p63 ? (long)x : LONG_MIN; }
INLINE ulong real_to_ulong(double x) { return x >= 0x1p63 && x < 0x1p64 ? (ulong)x : (ulong)real_to_long(x); }

// Halves go away from zero. The nudge keeps a decimal half, such as 1.005 * 100, from falling short.
INLINE double nudged(double x) { return x + (x < 0 ? -0.5000001 : 0.5000001); }
INLINE long nearest_long(double x) { return (long)nudged(x); }

// PoCL's floor and ceil take a dozen instructions where the processor has one.
#ifdef __SSE4_1__
INLINE double math_floor(double x) { return __builtin_floor(x); }
INLINE double math_ceil(double x) { return __builtin_ceil(x); }
#else
INLINE double math_floor(double x) { return floor(x); }
INLINE double math_ceil(double x) { return ceil(x); }
#endif

// `whole / power`, where `power` is a power of ten. A GPU divides slowly, so it multiplies by the inverse and corrects
// the product once. That gives the same bits, since such a quotient is never within 2^-30 of a last place of halfway
// between two doubles.
INLINE double scaled_down(double whole, double power, double inverse) {
  if (IS_CPU) return whole / power;
  const double guess = whole * inverse;
  return fma(fma(-guess, power, whole), inverse, guess);
}

__constant double kInversePowersOfTen[] = {1e0, 1e-1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6, 1e-7, 1e-8};
__constant double kPowersOfTen[] = {1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8};

INLINE double normalize_double(double value, int digits) {
  const uint places = min((uint)digits, 8U);
  const double scaled = value * kPowersOfTen[places];
  if (!UNLIKELY(!(scaled >= 0 && scaled < 0x1p51)))
    return scaled_down(math_floor(scaled + 0.5000001), kPowersOfTen[places], kInversePowersOfTen[places]);
  return fabs(scaled) < 0x1p51 ? (double)nearest_long(scaled) / kPowersOfTen[places] : value;
}

#define is_rare(condition) UNLIKELY(condition)
#define fills(goes_on) (goes_on)
#define from_end(size, index) ((int)((uint)(size)-1 - (uint)(index)))

// These are exact on every device, so the driver's will do.
INLINE double math_abs(double x) { return fabs(x); }
INLINE double math_sqrt(double x) { return sqrt(x); }
INLINE double math_mod(double x, double y) { return fmod(x, y); }

INLINE double math_round(double x) {
  const double size = math_floor(fabs(x));
  return copysign(fabs(x) - size >= 0.5 ? size + 1 : size, x);
}

INLINE ulong double_bits(double x) { return as_ulong(x); }
INLINE ulong float_bits(float x) { return as_uint(x); }
INLINE double bits_to_double(ulong bits) { return as_double(bits); }
INLINE float bits_to_float(ulong bits) { return as_float((uint)bits); }
