// A pass's leeway: how many steps each swept input could be lower, and higher, without changing anything that it does.
//
// An input starts *loose*, with its whole range. A comparison that depends on it narrows its leeway to the values that
// give the same answer, and any other use *pins* it. For example, with `if(spread > Limit) return;` and spreads that
// never pass 42, a pass whose Limit is 50 has a leeway from 42 up. The host does not run the other passes within it.
// dll/compiler/leeway/leeway.hpp adds the calls to the EA.
#pragma once

#include "kernels/pass/pass.cl"
#include "kernels/runtime/interval.cl"

#if HAS_LEEWAY
INLINE void begin_leeway(Pass* p) { p->loose = p->launch.loose_inputs; }
INLINE void load_leeway(Pass* p) { p->loose = p->launch.loose_inputs != 0 ? p->leeway->loose : 0; }

INLINE void store_leeway(const Pass* p) {
  if (p->launch.loose_inputs != 0) p->leeway->loose = p->loose;
}

// `inputs` has a bit for each.
ALWAYS_INLINE void pin(Pass* p, ulong inputs) { p->loose &= ~inputs; }
#define pinned(p, inputs, value) (pin(p, inputs), value)

// A bisection for what is left of one input's leeway after a comparison. Each pair is the steps below and above.
typedef struct {
  int input;
  int2 safe;   // known to give the same answer
  int2 limit;  // any more is known not to
  int2 trial;
} Narrowing;

// A leeway must hold whatever values the other inputs take within theirs. So only one of a comparison's `inputs` stays
// loose.
INLINE void begin_narrowing(Narrowing* narrowing, __global const Leeway* leeway, ulong inputs) {
  const int input = 63 - (int)clz(inputs);
  const int2 steps = (int2)(leeway->steps[input].below, leeway->steps[input].above);
  *narrowing = (Narrowing){input, (int2)(0), steps, steps};
}

// The values that an input takes in the present trial. A real one's have a margin, since its steps are rounded.
INLINE Range tried_values(Narrowing* narrowing, __global const Axis* axes, int input, double value) {
  if (input != narrowing->input) return range_of(value);
  const Axis axis = axes[input];
  if (axis.grain == 0) return UNKNOWN;
  const int2 trial = narrowing->trial;
  const double margin = axis.divisor != 0 ? 0.0625 : 0;
  return (Range)(trial.x > 0 ? value - (trial.x + margin) * axis.grain : value,
                 trial.y > 0 ? value + (trial.y + margin) * axis.grain : value);
}

// Chooses the next trial, which moves one end of the leeway, and returns whether there is one.
NOINLINE bool bisect(Narrowing* narrowing, bool was_alike) {
  int2 safe = narrowing->safe, limit = narrowing->limit;
  const int2 trial = narrowing->trial;
  if (was_alike) {
    safe = trial;
  } else if (trial.y == safe.y) {
    limit.x = trial.x - 1;
  } else if (trial.x == safe.x) {
    limit.y = trial.y - 1;
  }
  const int2 middle = (safe + limit + 1) / 2;
  *narrowing = (Narrowing){narrowing->input, safe, limit,
                           safe.x < limit.x ? (int2)(middle.x, safe.y) : (int2)(safe.x, middle.y)};
  return safe.x < limit.x || safe.y < limit.y;
}

// Takes the result of a trial, and returns whether there is another. The first is of the whole leeway, and mostly the
// last.
INLINE bool tries_again(Narrowing* narrowing, bool is_alike) {
  if (!is_alike || as_long(narrowing->trial) != as_long(narrowing->limit)) return bisect(narrowing, is_alike);
  narrowing->safe = narrowing->trial;
  return false;
}

// Returns the input's bit if it is still loose.
INLINE ulong end_narrowing(Narrowing narrowing, __global Leeway* leeway) {
  leeway->steps[narrowing.input] = (Steps){(short)narrowing.safe.x, (short)narrowing.safe.y};
  return narrowing.safe.x + narrowing.safe.y > 0 ? 1UL << narrowing.input : 0;
}

// Follows a comparison whose answer `matters`. `narrow` is the call of a generated function that runs the trials.
#define NARROW_LEEWAY(matters, inputs, narrow)           \
  if (UNLIKELY((p->loose & (inputs)) != 0) && (matters)) \
  p->loose = (p->loose & ~(inputs)) | (p->launch.narrows_leeway != 0 ? (narrow) : 0)
#else
#define begin_leeway(p)
#define load_leeway(p)
#define store_leeway(p)
#define pin(p, inputs) (void)0
#define pinned(p, inputs, value) (value)
#define NARROW_LEEWAY(matters, inputs, narrow)
#endif
