// The compiled EA, after all the functions that its intrinsics may name. The compiler's output defines:
//   Scalars, Arrays    the EA's variables that outlive a handler
//   Carried            those of them that the scout changes
//   expert_start, expert_tick and the other handlers
//   expert_scout, expert_scan and the interval tests, for the shortcuts
//   read_inputs, carried_of and the other helpers that move or compare variables
#pragma once

#include "kernels/broker/account.cl"
#include "kernels/broker/clock.cl"
#include "kernels/broker/history.cl"
#include "kernels/broker/pending.cl"
#include "kernels/broker/requests.cl"
#include "kernels/broker/sessions.cl"
#include "kernels/broker/statistics.cl"
#include "kernels/broker/terms.cl"
#include "kernels/broker/transfers.cl"
#include "kernels/expert/change_rate.cl"
#include "kernels/expert/forming_ranges.cl"
#include "kernels/expert/look_ahead.cl"
#include "kernels/expert/memo.cl"
#include "kernels/expert/sleep.cl"
#include "kernels/market/charts.cl"
#include "kernels/market/custom.cl"
#include "kernels/market/quotes.cl"
#include "kernels/market/series.cl"
#include "kernels/pass/inputs.cl"
#include "kernels/pass/leeway.cl"
#include "kernels/runtime/exponential.cl"
#include "kernels/runtime/heap.cl"
#include "kernels/runtime/interval.cl"
#include "kernels/runtime/numbers.cl"
#include "kernels/runtime/steps.cl"
#include "kernels/runtime/trigonometry.cl"

// `spelled` turns a string into a number from which the host can show it in a message.
#if HAS_TEXTS
#include "kernels/expert/texts.cl"
#include "kernels/runtime/format.cl"
#include "kernels/runtime/text.cl"
#define spelled(p, text) spelling(texts_of(p), text)
#else
#define spelled(p, text) ((long)(text))
#endif

#include "generated/expert.cl"
