// The indicators of the true range: iATR and iADX. MetaTrader smooths neither in Wilder's way.

// Parameters: period. Planes: ATR, true range.
INLINE void step_atr(const Step* s, double* next) {
  if (s->bar == 0) return;
  next[1] = true_range(s->prices, closed_prices(s, s->bar - 1));
  Run ranges = own_run(s, 1, next[1]);
  ranges.age -= 1;
  next[0] = moving_average(MODE_SMA, s->key.whole[0], ranges, s->last[0]);
}

// Parameters: period. Planes: ADX, +DI, -DI.
INLINE void step_adx(const Step* s, double* next) {
  if (s->bar == 0) return;
  const int period = s->key.whole[0];
  const Prices before = closed_prices(s, s->bar - 1);
  const double up = fmax(s->prices.high - before.high, 0.0), down = fmax(before.low - s->prices.low, 0.0);
  const double range = true_range(s->prices, before);
  next[1] = exponential_step(s->last[1], range != 0 && up > down ? 100 * up / range : 0, period);
  next[2] = exponential_step(s->last[2], range != 0 && down > up ? 100 * down / range : 0, period);
  const double sum = next[1] + next[2];
  next[0] = exponential_step(s->last[0], sum != 0 ? 100 * fabs((next[1] - next[2]) / sum) : 0, period);
}
