// What an indicator's step function works with.
//
// An indicator is a state and a step. The state is a few planes of numbers, one number for each bar; the
// first planes are the buffers that an EA reads. A step makes one bar's numbers from earlier bars' and from
// the bar itself, which may be closed or still forming. Values are 0 until enough bars have been seen.

typedef struct {
  double open, high, low, close;
} Prices;

// A run of values up to the present bar, whose own value is not stored yet.
typedef struct {
  __global const double* past;
  double latest;
  int bar;
  int age;  // how many earlier values there are; negative before the run begins
} Run;

typedef struct {
  SeriesKey key;
  __global const Bar* bars;
  __global const double* planes;
  double points_per_unit;
  int plane_size, bar;
  Prices prices;
  Run source;
  double last[MOST_PLANES];  // the previous bar's state
} Step;

INLINE double back(Run run, int distance) { return distance == 0 ? run.latest : run.past[run.bar - distance]; }

INLINE Run own_run(const Step* s, int plane, double latest) {
  const Run run = {s->planes + (long)plane * s->plane_size, latest, s->bar, s->source.age};
  return run;
}

INLINE Prices closed_prices(const Step* s, int bar) {
  const Bar b = s->bars[bar];
  const double scale = s->points_per_unit;
  const Prices prices = {b.open / scale, max(b.first, b.second) / scale, min(b.first, b.second) / scale,
                         b.close / scale};
  return prices;
}

INLINE double true_range(Prices now, Prices before) {
  return fmax(now.high, before.close) - fmin(now.low, before.close);
}

// The applied prices are series too, so that any series can be the source of another.
INLINE void step_price(const Step* s, double* next) {
  const Prices p = s->prices;
  switch (s->key.whole[0]) {
    case 1: next[0] = p.close; break;
    case 2: next[0] = p.open; break;
    case 3: next[0] = p.high; break;
    case 4: next[0] = p.low; break;
    case 5: next[0] = (p.high + p.low) / 2; break;
    case 6: next[0] = (p.high + p.low + p.close) / 3; break;
    default: next[0] = (p.high + p.low + p.close + p.close) / 4; break;
  }
}
