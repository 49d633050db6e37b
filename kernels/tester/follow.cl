// How a pass follows its scout: which tick it runs next, and what it is concerned with afterwards.

INLINE bool is_following(const Pass* p) { return HAS_SCOUT && p->state.following != FOLLOWS_NONE; }
INLINE bool is_restless(const Pass* p) { return !HAS_SCOUT || (p->state.concerns & CONCERN_TICK) != 0; }

typedef struct {
  int tick, event;  // past the scout's events if the pass has caught up with it
} Appointment;

// A restless pass runs every tick of every event. A calm one runs the first tick of an event that concerns it.
INLINE Appointment next_appointment(const Pass* p, ScoutState scout, __global const Event* list) {
  const int from = p->state.next_tick;
  const long concerns = p->state.concerns;
  for (int event = p->state.events_seen; event < scout.events; ++event) {
    if ((list[event].head.news & concerns) == 0) continue;
    const EventHead head = list[event].head;
    if (is_restless(p) ? head.end > from : head.tick >= from) return (Appointment){max(head.tick, from), event};
  }
  return (Appointment){max(scout.next_tick, from), scout.events};
}

INLINE void keep_appointment(Pass* p, Scalars* scalars, Arrays* arrays, Appointment appointment,
                             __global const Event* event) {
  restore_carried(scalars, arrays, event->carried);
  p->state.events_seen = appointment.event + (appointment.tick + 1 == event->head.end);
  if (UNLIKELY(event->head.end == ENDLESS)) p->state.following = FOLLOWS_NONE;
}

// After a change of the account, or another handler: the last tick says nothing of the next.
INLINE void stir(Pass* p) {
  if (!HAS_SCOUT) return;
  p->state.concerns = ALL_CONCERNS;
  p->state.next_tick = max(p->state.next_tick, (p->state.walked + POINTS_PER_TICK - 1) / POINTS_PER_TICK);
}

// The ticks that Sleep loses are some that the scout ran, so its variables no longer serve.
INLINE void note_concerns(Pass* p, long concerns, int tick) {
  if (!HAS_SCOUT) return;
  if (SLEEPS && CARRIES && p->state.next_tick != tick + 1) p->state.following = FOLLOWS_NONE;
  const bool moves = (concerns & CONCERN_EQUITY) != 0 && p->state.book.positions > 0;
  const bool is_calm = (concerns & CONCERN_TICK) == 0 && !moves && !has_used_half_its_fuel(p) && is_following(p);
  p->state.concerns = is_calm ? concerns | CONCERN_FAULT : ALL_CONCERNS;
}
