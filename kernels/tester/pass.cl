// What a pass works with during a launch, and the ways in which it stops.

typedef struct {
  Launch launch;
  PassState state;

  __global const Bar* bars;
  __global const long* times;
  __global const Volumes* volumes;
  __global const int4* extremes;
  __global const Series* series;
  __global const int* series_slots;
  __global const double* tables;
  __global SeriesRequest* requests;
  __global Signals* signals;
  __global Position* later_positions;
  __global long* heap;
  __global Deal* deals;

  int bar;         // the newest bar that the EA may see
  bool complete;   // whether it has closed: true before the first tick and after the last
  bool trading;    // whether the market takes orders: only in OnTick
  int last_point;  // of the bar at which the pass ended early
  long fuel;       // loop steps left to the running handler
  long work;       // steps taken in this launch
  int site;        // where the pass failed, and the number at fault
  long detail;
} Pass;

INLINE void fail(Pass* p, int status, int site, long detail) {
  p->state.status = status;
  p->site = site;
  p->detail = detail;
}

INLINE bool has_stopped(const Pass* p) { return UNLIKELY(p->state.status != PASS_RUNNING); }

INLINE long loop_limit(const Pass* p) { return p->launch.loop_limit; }
INLINE bool is_optimising(const Pass* p) { return p->launch.optimising != 0; }
INLINE bool is_removed(const Pass* p) { return p->state.ending == ENDING_REMOVED; }

INLINE void remove_expert(Pass* p) {
  if (p->state.ending == ENDING_NONE) p->state.ending = ENDING_REMOVED;
}
