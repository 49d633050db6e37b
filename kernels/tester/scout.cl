// The scouts' stage of a sweep.

// Lists events until the ticks, the allowance or the list run out. One loop does it all, which keeps the scouts
// of a GPU's warp in step.
INLINE int list_events(Pass* p, ScoutState* scout, Scalars* scalars, Arrays* arrays, __global Event* list) {
  const int first = scout->next_tick;
  const int end = (int)min(p->launch.path.horizon / POINTS_PER_TICK + 1L, first + p->launch.allowance);
  int listed = 0, tick = first;
  Event event = {{0, 0}};
  while (tick < end) {
    save_carried(&event.carried, scalars, arrays);
    begin_handler(p, POINTS_PER_TICK * tick++, false, false);
    const bool wakes = expert_scout(p, scalars, arrays);
    const bool is_stuck = has_stopped(p) || p->state.awaits_series;
    if (UNLIKELY(wakes || is_stuck)) {
      // A scout gives up at a fault, which the passes must meet for themselves, and where it wakes them so
      // often that it saves nothing.
      event.head.tick = tick - 1;
      event.head.last = is_stuck || (listed >= 32 && 4L * listed > 3L * (tick - first));
      list[listed++] = event;
      if (event.head.last || listed == p->launch.event_slots) break;
    }
    p->work += p->launch.loop_limit - p->fuel;
    if (p->fuel != p->launch.loop_limit && p->work >= p->launch.allowance) break;
  }
  scout->next_tick = tick;
  if (!event.head.last && listed < p->launch.event_slots) {
    event.head.tick = tick;
    event.head.last = tick == end_tick(p);
    if (event.head.last) {
      list[listed++] = event;
    } else if (POINTS_PER_TICK * tick <= p->launch.path.horizon) {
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
    scout.next_tick = first_tick(p);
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
