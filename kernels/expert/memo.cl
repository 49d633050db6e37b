// Memos: results that depend only on the market and a few keys are worked out by the first pass that needs them, and
// kept in a table for all the others.
//
// For example, the median of the last `Count` highs has the key `Count`, and one record for each bar of the chart. If
// the code has read something that changes within the bar, that record only says so, and each point has its own.
// dll/compiler/optimise/memo_regions.hpp finds such code.
//
// Passes fill the table while others read it, with no lock and in no known order. That is safe because a word is only
// ever 0 or its one right value: each is stored sealed, so that no value looks like 0, and whoever finds a 0 does the
// work itself.
#pragma once

#include "kernels/market/path.cl"
#include "kernels/pass/counts.cl"
#include "kernels/pass/pass.cl"
#include "kernels/pass/votes.cl"

#define at_rate(p, word, rate) (word)

// A word that equals this is never kept.
#define SEAL 0x7FF4A5A5C3C3D2D2UL

typedef volatile __global ulong* Record;

// `words` are the keys, of which the first numbers the memo, and then those of MemoWord.
typedef struct {
  ulong* words;
  int keys, length;
  bool reads_market, builds_strings;
} Memo;

// Code that is out of line works on a second Pass, so that the first can stay in registers. What that code reserves in
// the heap is given back.
INLINE Pass* step_aside(const Pass* p) {
  Pass* aside = p->aside;
  aside->now = p->now;
  aside->bar = p->bar;
  if (GENERATES_TICKS) aside->here = p->here;
  aside->complete = p->complete;
  aside->is_starting = p->is_starting;
  if (!IS_CPU) aside->share.is_open = p->share.is_open;
  aside->fuel = p->fuel;
  aside->heap = p->heap;
  aside->state.heap_used = p->state.heap_used;
  aside->state.status = p->state.status;
  aside->state.awaits_series = p->state.awaits_series;
#if COUNTS_SHORTCUTS
  aside->counts[SHORTCUT_MEMOS] = 0;
#endif
  return aside;
}

INLINE void step_back(Pass* p) {
  const Pass* aside = p->aside;
  p->fuel = aside->fuel;
  p->state.awaits_series = aside->state.awaits_series;
  if (has_stopped(aside)) fail(p, aside->state.status, aside->site, aside->detail);
#if COUNTS_SHORTCUTS
  add_count(p, SHORTCUT_MEMOS, aside->counts[SHORTCUT_MEMOS]);
#endif
}

// When replicas have had to work a memo out, each does so again for another of the bars to come, with the same keys.
// That takes no longer than one bar, and the pass then finds them all in the table.
INLINE bool is_worth_working_ahead(Memo memo) {
  return !IS_CPU && memo.reads_market && !memo.builds_strings &&
         (memo.words[memo.keys + MEMO_RATE] & WAKE_ON_TICK) == 0;
}

INLINE int bar_ahead(const Pass* p) { return p->bar + 1 + place_in_group(); }

INLINE bool has_bar_ahead(const Pass* p) {
  return has_replicas(p) && !has_stopped(p) && bar_ahead(p) <= chart_bar(p, p->launch.path.horizon);
}

// No `step_back` follows, so whatever goes wrong there is forgotten.
INLINE Pass* step_ahead(const Pass* p) {
  Pass* aside = step_aside(p);
  aside->share.is_open = true;
  move_to(aside, ON_CHART_BARS ? 4 * bar_ahead(p) : p->closes[bar_ahead(p) - 1] + 1);
  return aside;
}

// Claims an empty slot, and returns the place of its new record; or 0 if another pass was first or there is no room.
INLINE int add_record(const Pass* p, volatile __global int* slot, int words) {
  volatile __global MemoTableHead* head = (__global MemoTableHead*)p->memos;
  if (head->used < head->words) {
    if (atomic_cmpxchg(slot, 0, -1) != 0) return 0;
    const int place = atomic_add(&head->used, words);
    if (place <= head->words - words) return place;
  }
  if (p->signals->are_memos_full == 0) p->signals->are_memos_full = 1;
  return 0;
}

// The words that follow the keys in the record for a `moment`, which is a bar, or the complement of a point. Null if
// there is none and none is added. Neighbouring moments have neighbouring slots, which suits a cache.
INLINE Record record_for(const Pass* p, Memo memo, int moment, bool may_add) {
  const int kMostTried = 8, kNeighbours = 16;
  const ulong name = memo.words[0] | (ulong)moment << 32;
  ulong hash = memo.words[0] ^ (ulong)(moment & -kNeighbours) << 32;
  for (int i = 1; i < memo.keys; ++i) {
    if (memo.words[i] == SEAL) return 0;
    hash = rotate(hash * 0x9E3779B97F4A7C15UL, 32UL) ^ memo.words[i];
  }
  const uint first = (uint)((hash ^ hash >> 32) * 0x9E3779B97F4A7C15UL >> 32) + (moment & (kNeighbours - 1));
  __global const MemoTableHead* head = (__global MemoTableHead*)p->memos;
  NO_UNROLL
  for (int tried = 0; tried < kMostTried; ++tried) {
    volatile __global int* slot = (__global int*)(head + 1) + ((first + tried * kNeighbours) & (head->slots - 1));
    const int held = *slot;
    const int place = held == 0 && may_add ? add_record(p, slot, memo.length) : held;
    if (place <= 0) return 0;
    const Record record = p->memos + place;
    if (held == 0) {
      for (int i = 0; i < memo.keys; ++i) record[i] = (i == 0 ? name : memo.words[i]) ^ SEAL;
      *slot = place;
    }
    bool is_same = record[0] == (name ^ SEAL);
    for (int i = 1; is_same && i < memo.keys; ++i) is_same = record[i] == (memo.words[i] ^ SEAL);
    if (is_same) return record + memo.keys;
  }
  return 0;
}

// OnInit and OnTester see the newest bar otherwise than a tick does.
INLINE bool may_use_memos(const Pass* p) { return takes(p, SHORTCUT_MEMOS) && !p->complete && !p->is_starting; }

// A memo whose keys are seldom met twice, or whose code is short, costs more than it saves. So each has an account, in
// loop steps, of what it has saved on a sample of the bars. Once that is clearly in credit it is no longer kept, and
// once it is clearly in debt the memo goes unused.
enum { COST_OF_RECALL = 12, COST_OF_RECORD = 40, SAVED_BY_STRINGS = 100, CLEAR_BALANCE = 1 << 16, SAMPLED_BARS = 32 };

// Both costs are several times higher once the table has outgrown a CPU's cache.
INLINE int cost_of(const Pass* p, int steps) {
  const int kCachedWords = 1 << 19, kCostOfMisses = 6;
  return IS_CPU && ((__global MemoTableHead*)p->memos)->used > kCachedWords ? kCostOfMisses * steps : steps;
}

INLINE __global int* balance_of(const Pass* p, Memo memo) {
  return &((__global MemoTableHead*)p->memos)->balances[memo.words[0] % MEMO_ACCOUNTS];
}

INLINE void credit(const Pass* p, Memo memo, long steps) {
  if (p->bar % SAMPLED_BARS == 0 && *balance_of(p, memo) < CLEAR_BALANCE)
    atomic_add(balance_of(p, memo), (int)min(steps, 1024L));
}

INLINE bool pays(const Pass* p, Memo memo) { return may_use_memos(p) && *balance_of(p, memo) > -CLEAR_BALANCE; }

// Fills in the memo's words, and returns true, if the table has them. The steps count against the loop limit all the
// same, so that no result depends on which pass came first.
NOINLINE bool recall(Pass* p, Memo memo) {
  Record record = record_for(p, memo, memo.reads_market ? p->bar : 0, false);
  if (record != 0 && record[MEMO_RATE] == (WAKE_ON_TICK ^ SEAL)) record = record_for(p, memo, ~p->now, false);
  if (record == 0) return false;
  ulong* words = memo.words + memo.keys;
  for (int i = 0; i < memo.length - memo.keys; ++i) {
    words[i] = record[i] ^ SEAL;
    if (words[i] == SEAL) return false;
  }
  if (words[MEMO_STEPS] > 0 && (long)words[MEMO_STEPS] > p->fuel) return false;
  p->fuel -= (long)words[MEMO_STEPS];
  add_count(p, SHORTCUT_MEMOS, 1);
  credit(p, memo, (long)words[MEMO_STEPS] + (memo.builds_strings ? SAVED_BY_STRINGS : 0) - cost_of(p, COST_OF_RECALL));
  return true;
}

NOINLINE void remember(Pass* p, Memo memo, long steps) {
  if (has_stopped(p) || p->state.awaits_series) return;
  credit(p, memo, -cost_of(p, COST_OF_RECORD));
  ulong* words = memo.words + memo.keys;
  words[MEMO_STEPS] = steps;
  Record record = record_for(p, memo, memo.reads_market ? p->bar : 0, true);
  if (record != 0 && (words[MEMO_RATE] & WAKE_ON_TICK) != 0) {
    if (record[MEMO_RATE] == 0) record[MEMO_RATE] = WAKE_ON_TICK ^ SEAL;
    record = record_for(p, memo, ~p->now, true);
  }
  for (int i = 0; record != 0 && i < memo.length - memo.keys; ++i) record[i] = words[i] ^ SEAL;
}
