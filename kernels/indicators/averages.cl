// Moving averages, and the indicators that are little more: iMA, iBands and iMACD.

enum { MODE_SMA, MODE_EMA, MODE_SMMA, MODE_LWMA };

INLINE double mean_of(Run run, int period) {
  double sum = 0;
  for (int distance = period - 1; distance >= 0; --distance) sum += back(run, distance);
  return sum / period;
}

INLINE double exponential_step(double previous, double value, int period) {
  const double weight = 2.0 / (period + 1.0);
  return value * weight + previous * (1 - weight);
}

INLINE double moving_average(int method, int period, Run run, double previous) {
  if (method == MODE_EMA && run.age >= 0) {
    return run.age == 0 ? run.latest : exponential_step(previous, run.latest, period);
  }
  if (run.age < period - 1) return 0;
  if (method == MODE_LWMA) {
    double sum = 0;
    for (int weight = 1; weight <= period; ++weight) sum += weight * back(run, period - weight);
    return sum / (period * (period + 1.0) / 2);
  }
  if (run.age == period - 1) return mean_of(run, period);
  if (method == MODE_SMMA) return (previous * (period - 1) + run.latest) / period;
  return previous + (run.latest - back(run, period)) / period;
}

// Parameters: period, method.
INLINE void step_ma(const Step* s, double* next) {
  next[0] = moving_average(s->key.whole[1], s->key.whole[0], s->source, s->last[0]);
}

// Parameters: period; the real one is the width in deviations. Planes: middle, upper, lower.
INLINE void step_bands(const Step* s, double* next) {
  const int period = s->key.whole[0];
  if (s->source.age < period - 1) return;
  const double middle = mean_of(s->source, period);
  double squares = 0;
  for (int distance = period - 1; distance >= 0; --distance) {
    const double deviation = back(s->source, distance) - middle;
    squares += deviation * deviation;
  }
  const double width = s->key.real * sqrt(squares / period);
  next[0] = middle;
  next[1] = middle + width;
  next[2] = middle - width;
}

// Parameters: fast, slow, signal. Planes: main, signal, fast EMA, slow EMA. The signal is a simple average.
INLINE void step_macd(const Step* s, double* next) {
  next[2] = moving_average(MODE_EMA, s->key.whole[0], s->source, s->last[2]);
  next[3] = moving_average(MODE_EMA, s->key.whole[1], s->source, s->last[3]);
  next[0] = next[2] - next[3];
  next[1] = moving_average(MODE_SMA, s->key.whole[2], own_run(s, 0, next[0]), s->last[1]);
}
