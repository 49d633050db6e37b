// iRSI and iStochastic.

// Parameters: period. Planes: RSI, mean rise, mean fall. Until the first value the last two hold sums.
INLINE void step_rsi(const Step* s, double* next) {
  const int period = s->key.whole[0], age = s->source.age;
  if (age < 1) return;
  const double change = s->source.latest - back(s->source, 1);
  const double kept = age > period ? period - 1 : 1, share = age >= period ? period : 1;
  next[1] = (s->last[1] * kept + fmax(change, 0.0)) / share;
  next[2] = (s->last[2] * kept + fmax(-change, 0.0)) / share;
  if (age >= period) next[0] = next[2] != 0 ? 100 - 100 / (1 + next[1] / next[2]) : next[1] != 0 ? 100 : 50;
}

// Parameters: %K, %D, slowing, method, whether closes alone make the range.
// Planes: main, signal, close above the lowest price, range.
INLINE void step_stochastic(const Step* s, double* next) {
  const int period = s->key.whole[0], slowing = s->key.whole[2];
  const bool closes = s->key.whole[4] != 0;
  if (s->bar >= period - 1) {
    int low = INT_MAX, high = 0;
    for (int bar = s->bar - period + 1; bar < s->bar; ++bar) {
      const Bar b = s->bars[bar];
      low = min(low, closes ? b.close : min(b.first, b.second));
      high = max(high, closes ? b.close : max(b.first, b.second));
    }
    const double lowest = fmin(low / s->points_per_unit, closes ? s->prices.close : s->prices.low);
    const double highest = fmax(high / s->points_per_unit, closes ? s->prices.close : s->prices.high);
    next[2] = s->prices.close - lowest;
    next[3] = highest - lowest;
  }
  if (s->bar >= (long)period + slowing - 2) {
    double above = 0, range = 0;
    for (int distance = slowing - 1; distance >= 0; --distance) {
      above += back(own_run(s, 2, next[2]), distance);
      range += back(own_run(s, 3, next[3]), distance);
    }
    next[0] = range == 0 ? 100 : above / range * 100;
  }
  next[1] = moving_average(s->key.whole[3], s->key.whole[1], own_run(s, 0, next[0]), s->last[1]);
}
