// The kernels of a sweep.
//
// A batch goes through stages: its passes start, then its scouts and its passes take turns until all have ended. Each
// launch runs one stage for a range of items, which are passes or scouts. One kernel serves nearly every stage, because
// a driver takes a second or so for each kernel that it builds.
#pragma once

#include "kernels/pass/inputs.cl"
#include "kernels/pass/pass.cl"
#include "kernels/pass/votes.cl"
#include "kernels/shortcuts/scan.cl"
#include "kernels/shortcuts/scout.cl"
#include "kernels/sweep/arguments.h"
#include "kernels/sweep/lean.cl"
#include "kernels/sweep/run.cl"

#define AS_PARAMETER(type, name) , __global type* restrict name
#define SWEEP_PARAMETERS const Launch launch SWEEP_BUFFERS(AS_PARAMETER)

// clang-format off
#define PASS_ON_MARKET                                                                                                \
  {.launch = launch, .bars = bars, .times = times, .volumes = volumes, .paces = paces, .bar_index = bar_index,        \
   .frames = frames, .links = links, .closes = closes, .ticks = ticks, .rollovers = rollovers, .rates = rates,        \
   .sparse_table = sparse_table, .symbols = symbols, .listings = listings, .series = series, .day_starts = day_starts, \
   .series_slots = series_slots, .tables = tables, .requests = requests, .literals = literals, .signals = signals}
// clang-format on

// The range of items that this work-item is to take next, which may be empty. On a GPU it has at most one item. On a
// CPU it claims a few at a time until none are left: a driver would give each thread one long run of items, and since
// neighbours cost alike, some threads would finish long before others.
INLINE int2 claim_items(const Pass* p) {
  const int items = p->launch.end_item - p->launch.first_item;
  const int id = (int)get_global_id(0), spacing = p->launch.spacing;
  const int count = IS_CPU                                 ? clamp(items / (int)get_global_size(0), 1, 32)
                    : id % spacing == 0 || has_replicas(p) ? 1
                                                           : 0;
  const int first = IS_CPU ? atomic_add(&p->signals->claimed, count) : id / spacing;
  return p->launch.first_item + (int2)(first, min(first + count, items));
}

// The item to run at a given turn. The gangs form a grid, and those in one column often read the same series. So a CPU
// takes a few columns at a time, down all the rows, and those series stay in its cache.
INLINE int item_in_turn(const Pass* p, int turn) {
  const uint kColumns = 8, row = p->launch.row, first = p->launch.first_item;
  if (!IS_CPU || row <= kColumns || p->launch.gang == 0) return turn;
  const uint each = p->launch.stage == STAGE_SCOUT ? 1 : p->launch.gang;
  const uint gang = (turn - first) / each, rows = (p->launch.end_item - first) / each / row;
  if (gang >= rows * row) return turn;
  const uint left = gang / (rows * kColumns) * kColumns, width = min(kColumns, row - left), place = gang - left * rows;
  return turn + (place / width * row + left + place % width - gang) * each;
}

INLINE int gang_size(const Pass* p, int gang) { return min(p->launch.gang, p->launch.passes - gang * p->launch.gang); }

// The sample is the passes whose numbers are multiples of a power of two.
INLINE void report_progress(const Pass* p, int item, __global const PassRecord* record) {
  if ((item & p->launch.unsampled_bits) != 0 || record->state.status != PASS_RUNNING) return;
  const PathShape path = p->launch.path;
  const long left = path.points - record->state.walked;
  atomic_add(&p->signals->parts_left, (int)(PARTS_OF_PATH * left / max(path.points - path.first_point, 1)));
}

REGISTER_LIMITED_KERNEL void sweep(SWEEP_PARAMETERS) {
  Pass pass = PASS_ON_MARKET;
  narrow_if_lean(&pass.launch);
#if HAS_MEMOS
  Pass aside = PASS_ON_MARKET;
  aside.memos = memos;
  pass.aside = &aside;
#endif
#if HAS_WARPS
  __local int ballots[BALLOTS];
  open_ballots(&pass, ballots);
#endif
  const bool is_scout = launch.stage == STAGE_SCOUT;
  pass.has_replicas = (is_scout ? launch.scout_replicas : launch.pass_replicas) > 1;
  for (int2 items = claim_items(&pass); items.x < items.y || VOTES;) {
    const bool has_item = items.x < items.y;
    const int item = item_in_turn(&pass, has_item ? items.x : launch.first_item);

    // Each buffer has the first replicas of all the items, then the second ones, and so on. Scouts' heaps and leeways
    // follow those of the passes.
    const long replica = has_replicas(&pass) ? place_in_group() : 0;
    const long index = item + replica * (is_scout ? (launch.passes - 1) / launch.gang + 1 : launch.passes);
    const long slot = index + (is_scout ? (long)launch.passes * launch.pass_replicas : 0);
    pass.heap = heaps + slot * launch.heap_words;
#if HAS_LEEWAY
    pass.axes = axes;
    pass.leeway = leeways + slot;
#endif
    attach_arena(&pass, arenas + index * (arena_size(pass.launch.capacities) / 8));
    if (!IS_LEAN && launch.stage == STAGE_START) {
      const Inputs inputs = {axes, members, launch.first_place + item * launch.stride};
      if (has_item) start_pass(&pass, inputs, &records[index], &outcomes[index]);
    } else if (!IS_LEAN && HAS_SCOUT && is_scout) {
      if (has_item)
        run_scout(&pass, &scouts[index], events + (long)item * launch.event_slots, &records[(long)item * launch.gang],
                  gang_size(&pass, item), scan_bitmaps + (long)item * launch.scan_bitmap_words);
    } else {
      const long gang = launch.gang > 0 ? item / launch.gang : 0;
      run_pass(&pass, has_item, &records[index], &scouts[gang], events + gang * launch.event_slots, &outcomes[index],
               &statistics[index]);
      if (has_item && replica == 0) report_progress(&pass, item, &records[index]);
    }
    if (!IS_CPU) return;
    if (++items.x == items.y) items = claim_items(&pass);
  }
}

#if HAS_SCOUT && SCANS && !IS_CPU && !IS_LEAN
// A GPU's scan stage, which is a kernel of its own because it needs few registers. It takes the first stretch of ticks
// for every scout, and then the next stretch, so that the indicator tables stay in the cache.
REGISTER_LIMITED_KERNEL void scan_ticks(SWEEP_PARAMETERS) {
  const uint item = (uint)(get_global_id(0) / SCAN_LANES), items = launch.end_item - launch.first_item;
  const long index = launch.first_item + item % items;
  Pass pass = PASS_ON_MARKET;
  pass.heap = heaps + (index + launch.passes) * launch.heap_words;
  run_scan(&pass, &records[index * launch.gang], gang_size(&pass, (int)index),
           scan_bitmaps + index * launch.scan_bitmap_words, item / items, get_global_id(0) % SCAN_LANES);
}
#endif
