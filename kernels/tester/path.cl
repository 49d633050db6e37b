// The points that a test walks: their prices and their times.

typedef struct {
  int bid, ask;
} Quote;

INLINE __global const Tick* tick_at(const Pass* p, int point) { return &p->ticks[point - p->launch.path.loaded_first]; }

// The path's bar that a point lies in, and where that is among all the bars.
INLINE int path_bar(const Pass* p, int point) { return ON_TICKS ? tick_at(p, point)->bar : point >> 2; }
INLINE long path_row(const Pass* p, int point) {
  return (ON_CHART_BARS ? 0L : p->launch.path.first_bar) + path_bar(p, point);
}

INLINE int chart_bar(const Pass* p, int point) { return ON_CHART_BARS ? point >> 2 : p->links[path_bar(p, point)].bar; }

INLINE Quote quote_at(const Pass* p, int point) {
  if (ON_TICKS) return (Quote){tick_at(p, point)->bid, tick_at(p, point)->ask};
  __global const Bar* bar = &p->bars[path_row(p, point)];
  const int bid = ((__global const int*)bar)[point & 3];
  return (Quote){bid, bid + bar->spread};
}

INLINE long seconds_at(const Pass* p, int point) {
  if (ON_TICKS) return tick_at(p, point)->milliseconds / 1000;
  const long row = path_row(p, point);
  const int third = point & 3;
  if (third == 0) return p->times[row];
  return p->times[row] + (third == 3 ? p->bars[row].seconds - 1 : p->bars[row].seconds * third / 3);
}

INLINE long milliseconds_at(const Pass* p, int point) {
  return ON_TICKS ? tick_at(p, point)->milliseconds : seconds_at(p, point) * 1000;
}

// The last point from `from` to `to` that is no later than a time; `from` if there is none. The search widens
// first, since the answer is mostly near.
INLINE int point_at(const Pass* p, long milliseconds, int from, int to) {
  int reach = 1;
  for (; reach <= to - from && milliseconds_at(p, from + reach) <= milliseconds; reach *= 2) from += reach;
  for (reach /= 2; reach > 0; reach /= 2) {
    if (reach <= to - from && milliseconds_at(p, from + reach) <= milliseconds) from += reach;
  }
  return from;
}

// The first point after this one that closes a bar of the chart, or one beyond the path.
INLINE int next_close(const Pass* p, int point) {
  if (ON_CHART_BARS) return (point + 1) | 3;
  const int bar = chart_bar(p, point);
  return p->closes[p->closes[bar] > point ? bar : bar + 1];
}

INLINE void move_to(Pass* p, int point) {
  p->now = point;
  p->bar = chart_bar(p, point);
}

INLINE Quote current_quote(const Pass* p) { return quote_at(p, p->now); }

INLINE long current_milliseconds(const Pass* p) {
  return HAS_CLOCK ? max(p->state.clock, milliseconds_at(p, p->now)) : milliseconds_at(p, p->now);
}

INLINE long current_time(const Pass* p) { return HAS_CLOCK ? current_milliseconds(p) / 1000 : seconds_at(p, p->now); }

// A timer or Sleep can wake an EA long after the last price, as at a weekend.
INLINE bool is_market_open(const Pass* p) {
  const long row = path_row(p, p->now);
  return p->trading && (!HAS_CLOCK || p->state.clock < (p->times[row] + p->bars[row].seconds + 3600) * 1000 ||
                        p->state.clock <= milliseconds_at(p, p->now));
}

// A division, so that a price is the same double as its decimal spelling.
INLINE double to_price(const Pass* p, int points) { return points / p->launch.terms.points_per_unit; }

INLINE double current_bid(const Pass* p) { return to_price(p, current_quote(p).bid); }
INLINE double current_ask(const Pass* p) { return to_price(p, current_quote(p).ask); }
INLINE int current_spread(const Pass* p) { return current_quote(p).ask - current_quote(p).bid; }

// MqlTick's, where 6 says that Bid and Ask have changed.
INLINE int current_flags(const Pass* p) { return ON_TICKS ? tick_at(p, p->now)->count_and_flags & 255 : 6; }
