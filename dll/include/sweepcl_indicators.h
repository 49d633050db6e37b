/* The part of SweepCL's C interface that computes MetaTrader's built-in indicators. The rules of sweepcl.h apply. */
#ifndef SWEEPCL_INDICATORS_H
#define SWEEPCL_INDICATORS_H

#include "sweepcl.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Indicators are numbered from 0. Texts: "name" (such as iMACD), "title". Integers: "parameters", "buffers". */
SCL_API scl_status scl_indicator_count(int32_t* count);
SCL_API scl_status scl_indicator_find(const char* name, int32_t* indicator);
SCL_API scl_status scl_indicator_text(int32_t indicator, const char* property, char* text, int64_t capacity,
                                      int64_t* length);
SCL_API scl_status scl_indicator_integer(int32_t indicator, const char* property, int64_t* value);

/* Parameters are in MQL5's order, after the symbol and the timeframe.
 * Properties: "name", "default" (a number), "kind" (period, shift, real, factor, method, price, volume or field). */
SCL_API scl_status scl_indicator_parameter_text(int32_t indicator, int32_t parameter, const char* property, char* text,
                                                int64_t capacity, int64_t* length);

/* Buffers are numbered as for CopyBuffer. Properties: "name", "power" (by which it scales with the price). */
SCL_API scl_status scl_indicator_buffer_text(int32_t indicator, int32_t buffer, const char* property, char* text,
                                             int64_t capacity, int64_t* length);

/* A chart holds bars on a device, and keeps its kernels and its memory from call to call. */
typedef int64_t scl_chart;

/* `device` is "cpu", "gpu", "auto" or an index. */
SCL_API scl_status scl_chart_create(const char* device, scl_chart* chart);

/* Starts to build the kernel that the indicator needs, in the background, waits up to `milliseconds`, and sets
 * `is_ready` to 1 or 0. It is optional: scl_chart_compute builds too, but takes seconds the first time. Setting rates
 * and computing wait for a build; freeing the chart abandons it. */
SCL_API scl_status scl_chart_prepare(scl_chart chart, const char* indicator, int32_t milliseconds, int32_t* is_ready);

enum { SCL_INFER_DIGITS = -1, SCL_ALL_BUFFERS = -1 };

/* Replaces the bars, which come oldest first and are copied. `digits` is the symbol's, or SCL_INFER_DIGITS. */
SCL_API scl_status scl_chart_set_rates(scl_chart chart, const scl_rate* rates, int64_t count, int32_t digits);

/* Computes an indicator, such as "iMACD", for `sets` sets of parameters, and returns when it is done. A caller that
 * must stay responsive gives a long batch a slice of sets at a time.
 *
 * `parameters` holds the sets one after another, `parameter_count` numbers in all. Constants have MQL5's values, and
 * parameters left off the end of every set take their defaults.
 *
 * `values` gets `bar_count` numbers for each buffer of each set, from bar `first_bar` on; bar 0 is the oldest:
 *   values[(set * buffers + buffer) * bar_count + bar - first_bar]
 * `buffer` is one buffer's number, which makes `buffers` 1, or SCL_ALL_BUFFERS. Each value stands at the bar where
 * MetaTrader draws it, so the bars may run past the newest. Where there is none, it is DBL_MAX: EMPTY_VALUE. */
SCL_API scl_status scl_chart_compute(scl_chart chart, const char* indicator, const double* parameters,
                                     int64_t parameter_count, int64_t sets, int32_t buffer, int64_t first_bar,
                                     int64_t bar_count, double values[], int64_t capacity);

SCL_API scl_status scl_chart_free(scl_chart chart);

#ifdef __cplusplus
}
#endif

#endif
