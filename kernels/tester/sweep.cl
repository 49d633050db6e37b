// The kernel of a sweep, and its three stages. The compiler's output comes before this file and defines:
//   Scalars, Arrays    the EA's variables that outlive a handler
//   Carried            those of them that the scout changes
//   expert_start, expert_tick, expert_finish, expert_scout and the helpers that move variables between them.

typedef struct {
  PassState state;
  Scalars scalars;
  Arrays arrays;
} PassRecord;

typedef struct {
  ScoutState state;
  Scalars scalars, first_scalars;
  Arrays arrays, first_arrays;
} ScoutRecord;

typedef struct {
  EventHead head;
  Carried carried;  // as they stood before the tick
} Event;

// The host sizes its buffers by the compiler's figures.
typedef char
    sizes_agree[sizeof(Scalars) + sizeof(Arrays) == VARIABLES_SIZE && sizeof(Carried) == CARRIED_SIZE ? 1 : -1];

// A pass that loops for ever takes far longer than the launch was sized for. After a few of them, the passes
// that have not begun wait for the next launch.
INLINE bool is_overdue(const Pass* p) {
  if (((volatile __global Signals*)p->signals)->runaways < p->launch.most_runaways) return false;
  p->signals->paused = 1;
  return true;
}

INLINE void begin_handler(Pass* p, int bar, bool complete, bool trading) {
  p->bar = bar;
  p->complete = complete;
  p->trading = trading;
  p->fuel = p->launch.loop_limit;
}

INLINE void end_handler(Pass* p) {
  p->work += 1 + p->launch.loop_limit - p->fuel;
  if (UNLIKELY(p->state.awaits_series)) p->state.status = PASS_NEEDS_SERIES;
}

INLINE void report_stop(const Pass* p, __global Outcome* outcome) {
  const int status = p->state.status;
  const Outcome stopped = {(double)p->detail, status, p->site};
  *outcome = stopped;
  if (status == PASS_NEEDS_SERIES) p->signals->needs_series = 1;
  if (status == PASS_NEEDS_HEAP) p->signals->needs_heap = 1;
  if (status == PASS_NEEDS_POSITIONS) p->signals->needs_positions = 1;
  if (p->fuel < 0) atomic_inc(&p->signals->runaways);
}

// Sets the inputs and globals and runs OnInit, which sees the market as the bar before the test closed.
STAGE void start_pass(Pass pass, Inputs inputs, __global PassRecord* record, __global Outcome* outcome) {
  Pass* p = &pass;
  if (outcome->status != PASS_NEW || is_overdue(p)) return;

  p->state.status = PASS_RUNNING;
  p->state.ledger.balance = p->state.ledger.peak = p->state.ledger.last_close_equity = p->launch.terms.deposit;
  p->state.walked = p->state.next_tick = p->launch.first_bar;
  Scalars scalars = {0};
  Arrays arrays = {0};
  read_inputs(&scalars, inputs);
  begin_handler(p, max(p->launch.first_bar - 1, 0), p->launch.first_bar > 0, false);
  const int code = expert_start(p, &scalars, &arrays);
  if (!has_stopped(p) && code != 0) fail(p, PASS_REJECTED, code, 0);
  end_handler(p);

  report_stop(p, outcome);
  p->state.following = p->launch.crew > 0;
  record->state = p->state;
  record->scalars = scalars;
  record->arrays = arrays;
}

// Lists events until the bars, the allowance or the list run out. One loop does it all, which keeps the scouts
// of a GPU's warp in step.
INLINE int list_events(Pass* p, ScoutState* scout, Scalars* scalars, Arrays* arrays, __global Event* list) {
  const int first = scout->next_tick;
  const int end = (int)min((long)p->launch.bars, first + p->launch.allowance);
  int listed = 0, bar = first;
  Event event = {{0, 0}};
  while (bar < end) {
    save_carried(&event.carried, scalars, arrays);
    begin_handler(p, bar++, false, false);
    const bool wakes = expert_scout(p, scalars, arrays);
    const bool is_stuck = has_stopped(p) || p->state.awaits_series;
    if (UNLIKELY(wakes || is_stuck)) {
      // A scout gives up at a fault, which the passes must meet for themselves, and where it wakes them so
      // often that it saves nothing.
      event.head.bar = bar - 1;
      event.head.last = is_stuck || (listed >= 32 && 4L * listed > 3L * (bar - first));
      list[listed++] = event;
      if (event.head.last || listed == p->launch.event_slots) break;
    }
    p->work += p->launch.loop_limit - p->fuel;
    if (p->fuel != p->launch.loop_limit && p->work >= p->launch.allowance) break;
  }
  scout->next_tick = bar;
  if (!event.head.last && listed < p->launch.event_slots) {
    event.head.bar = bar;
    event.head.last = bar == p->launch.bars;
    if (event.head.last) {
      list[listed++] = event;
    } else {
      p->signals->scouts_paused = 1;
    }
  }
  if (event.head.last) scout->stage = SCOUT_DONE;
  return listed;
}

// Runs the part of OnTick that needs no account, once for a crew of passes, and lists the ticks on which it
// reaches the rest. It takes its variables from the first pass of the crew that OnInit accepted.
STAGE void run_scout(Pass pass, __global ScoutRecord* record, __global Event* list, __global const PassRecord* crew,
                     int crew_size) {
  Pass* p = &pass;
  ScoutState scout = record->state;
  Scalars scalars = record->scalars;
  Arrays arrays = record->arrays;
  if (scout.stage == SCOUT_NEW) {
    int leader = 0;
    while (leader < crew_size && crew[leader].state.status != PASS_RUNNING) ++leader;
    scout.stage = leader < crew_size ? SCOUT_ACTIVE : SCOUT_DONE;
    scout.next_tick = p->launch.first_bar;
    if (leader < crew_size) {
      copy_scouted(&scalars, &arrays, &crew[leader].scalars, &crew[leader].arrays);
      record->first_scalars = scalars;
      record->first_arrays = arrays;
    }
  }

  p->state.status = PASS_RUNNING;
  p->state.heap_used = scout.heap_used;
  scout.first_event = scout.events;
  if (scout.stage == SCOUT_ACTIVE) scout.events += list_events(p, &scout, &scalars, &arrays, list);
  scout.heap_used = p->state.heap_used;
  record->state = scout;
  record->scalars = scalars;
  record->arrays = arrays;
}

// The most spans between two looks at the allowance.
#define LONGEST_ADVANCE 4096

// Runs ticks until the pass ends, uses up its allowance, or has caught up with its scout.
INLINE void run_ticks(Pass* p, Scalars* scalars, Arrays* arrays, ScoutState scout, __global const Event* list) {
  PassState* state = &p->state;
  while (state->ending == ENDING_NONE) {
    if (UNLIKELY(p->work >= p->launch.allowance)) {
      p->signals->paused = 1;
      return;
    }
    const bool following = HAS_SCOUT && state->following;
    if (UNLIKELY(following && state->events_seen == scout.events)) {
      p->signals->waiting = 1;
      return;
    }
    __global const Event* event = list + (state->events_seen - scout.first_event);
    if (following) state->next_tick = event->head.bar;
    const int bar = state->next_tick;
    advance(p, min(bar, state->walked + LONGEST_ADVANCE));
    if (UNLIKELY(state->ending != ENDING_NONE || state->walked < bar)) continue;
    if (UNLIKELY(bar == p->launch.bars)) {
      state->ending = ENDING_HISTORY;
      return;
    }
    if (following) {
      restore_carried(scalars, arrays, &event->carried);
      state->events_seen += 1;
      state->following = !event->head.last;
    }
    state->next_tick = bar + 1;
    begin_handler(p, bar, false, true);
    expert_tick(p, scalars, arrays);
    end_handler(p);
    if (has_stopped(p)) return;
  }
}

// Closes what is open, and runs OnTester and OnDeinit. A pass that ended early sees its last bar's open.
INLINE double finish(Pass* p, Scalars* scalars, Arrays* arrays) {
  const bool whole = p->state.ending == ENDING_HISTORY;
  begin_handler(p, whole ? p->launch.bars - 1 : p->state.walked, whole, false);
  close_all(p, quote_at(p, p->bar, whole ? 3 : p->last_point),
            p->state.ending == ENDING_STOP_OUT ? REASON_STOP_OUT : REASON_END);
  sample_equity(p, p->state.ledger.balance);
  if (p->launch.wants_sharpe) sample_return(p, p->state.ledger.balance);
  const double custom = expert_finish(p, scalars, arrays);
  end_handler(p);
  return custom;
}

STAGE void run_pass(Pass pass, __global PassRecord* record, __global const ScoutRecord* leader,
                    __global const Event* list, __global Outcome* outcome, __global Statistics* statistics) {
  Pass* p = &pass;
  if (record->state.status != PASS_RUNNING || is_overdue(p)) return;
  p->state = record->state;
  Scalars scalars = record->scalars;
  Arrays arrays = record->arrays;

  // Crews are only a guess at which passes agree. One that starts unlike its scout goes alone.
  ScoutState scout = {0};
  if (HAS_SCOUT && p->state.following) {
    scout = leader->state;
    if (p->state.events_seen == 0) {
      p->state.following = is_like_scout(&scalars, &arrays, &leader->first_scalars, &leader->first_arrays);
    }
  }
  run_ticks(p, &scalars, &arrays, scout, list);

  if (!has_stopped(p) && p->state.ending != ENDING_NONE) {
    const double custom = finish(p, &scalars, &arrays);
    if (!has_stopped(p)) {
      const Outcome ended = {criterion_value(p, custom), trade_count(p) > 0 ? PASS_TRADED : PASS_IDLE, 0};
      *outcome = ended;
      if (p->launch.keeps_statistics) *statistics = statistics_of(p, custom);
      record->state.status = ended.status;
      return;
    }
  }
  if (has_stopped(p)) report_stop(p, outcome);
  record->state = p->state;
  record->scalars = scalars;
  record->arrays = arrays;
}

// One kernel serves every stage, because a driver takes a second or so for each kernel that it builds.
KERNEL void sweep(const Launch launch, __global const Bar* restrict bars, __global const long* restrict times,
                  __global const Volumes* restrict volumes, __global const int4* restrict extremes,
                  __global const Series* restrict series, __global const int* restrict series_slots,
                  __global const double* restrict tables, __global SeriesRequest* restrict requests,
                  __global const Axis* restrict axes, __global const long* restrict members,
                  __global const long* restrict places, __global PassRecord* restrict records,
                  __global Position* restrict positions, __global long* restrict heaps,
                  __global ScoutRecord* restrict scouts, __global Event* restrict events, __global Deal* restrict deals,
                  __global Outcome* restrict outcomes, __global Statistics* restrict statistics,
                  __global Signals* restrict signals) {
  const long index = get_global_id(0);
  const bool is_scout = launch.stage == STAGE_SCOUT;
  if ((is_scout ? index * launch.crew : index) >= launch.passes) return;

  // Scouts' heaps follow those of the passes.
  const Pass pass = {.launch = launch,
                     .bars = bars,
                     .times = times,
                     .volumes = volumes,
                     .extremes = extremes,
                     .series = series,
                     .series_slots = series_slots,
                     .tables = tables,
                     .requests = requests,
                     .signals = signals,
                     .later_positions = positions + index * launch.extra_positions,
                     .heap = heaps + (index + (is_scout ? launch.passes : 0)) * launch.heap_words,
                     .deals = deals};
  if (launch.stage == STAGE_START) {
    const Inputs inputs = {axes, members, launch.first_place < 0 ? places[index] : launch.first_place + index};
    start_pass(pass, inputs, &records[index], &outcomes[index]);
  } else if (HAS_SCOUT && is_scout) {
    const int first = (int)index * launch.crew;
    run_scout(pass, &scouts[index], events + index * launch.event_slots, &records[first],
              min(launch.crew, launch.passes - first));
  } else {
    const long crew = launch.crew > 0 ? (int)index / launch.crew : 0;
    run_pass(pass, &records[index], &scouts[crew], events + crew * launch.event_slots, &outcomes[index],
             &statistics[index]);
  }
}
