/* The part of SweepCL's C interface that differentiates, minimises and reduces. The rules of sweepcl.h apply. */
#ifndef SWEEPCL_CALCULUS_H
#define SWEEPCL_CALCULUS_H

#include "sweepcl.h"

#ifdef __cplusplus
extern "C" {
#endif

/* An objective is the MQL5 function `double F(int i, const double &x[], const double &data[])`, built for a context's
 * device. Each i is a row. Rows and coordinates are numbered from 0, in errors too. */
typedef int64_t scl_objective;
SCL_API scl_status scl_objective_create(scl_context context, scl_objective* objective);

/* The settings are those of `sweepcl minimize`, but for the points, bounds, data, device and output. "rows" is needed,
 * and so is either "objective", which names the file, or the source itself. They may change between calls. */
SCL_API scl_status scl_objective_set(scl_objective objective, const char* name, const char* value);
SCL_API scl_status scl_objective_set_source(scl_objective objective, const char* source);

/* The data are copied to the device, and stay there until they are replaced. */
SCL_API scl_status scl_objective_set_data(scl_objective objective, const double* data, int64_t count);

/* Starts to build, and returns at once. It is optional: a call that needs the kernels builds them, and waits. */
SCL_API scl_status scl_objective_build(scl_objective objective);

/* Waits up to `milliseconds` for the last build or search that was started, and returns its failure if it failed.
 * Every other call but cancel and free waits for its end. */
SCL_API scl_status scl_objective_poll(scl_objective objective, int32_t milliseconds, int32_t* is_idle);

/* Returns at once. A search ends with its best points so far, and another thread's call with SCL_ERROR_CANCELLED. */
SCL_API scl_status scl_objective_cancel(scl_objective objective);

/* In these, `points` holds `count` numbers: one or more points of `coordinates` each. Results follow point by point.
 * A row that fails, or whose value or derivative is not finite, gives SCL_ERROR_RUN. */

/* The value of each row. */
SCL_API scl_status scl_objective_values(scl_objective objective, const double* points, int64_t count,
                                        int64_t coordinates, double values[], int64_t capacity);

/* The sum of the rows, or with "least-squares" of their squares; and its gradient, unless that capacity is 0. */
SCL_API scl_status scl_objective_sums(scl_objective objective, const double* points, int64_t count, int64_t coordinates,
                                      double sums[], int64_t capacity, double gradients[], int64_t gradient_capacity);

/* jacobian[(point * rows + row) * coordinates + coordinate]. One too large for the device is worked through in parts.
 */
SCL_API scl_status scl_objective_jacobian(scl_objective objective, const double* points, int64_t count,
                                          int64_t coordinates, double jacobian[], int64_t capacity);

/* The same for `row_count` rows from `first_row` on, left at the start of a buffer of the same context. */
SCL_API scl_status scl_objective_jacobian_to_buffer(scl_objective objective, const double* points, int64_t count,
                                                    int64_t coordinates, int64_t first_row, int64_t row_count,
                                                    scl_buffer buffer);

/* Starts a search from each point, and returns at once. Each array of bounds has a number for every coordinate, one for
 * them all, or none. A start outside the bounds is moved onto them. */
SCL_API scl_status scl_objective_minimize(scl_objective objective, const double* points, int64_t count,
                                          int64_t coordinates, const double* lower_bounds, int64_t lower_count,
                                          const double* upper_bounds, int64_t upper_count);

/* Why a search ended. */
enum {
  SCL_STOP_GRADIENT = 0, /* this and the next two are convergence */
  SCL_STOP_OBJECTIVE = 1,
  SCL_STOP_STEP = 2,
  SCL_STOP_LIMIT = 3,
  SCL_STOP_EDGE = 4,
  SCL_STOP_UNBOUNDED = 5,
  SCL_STOP_BAD_START = 6,
  SCL_STOP_CANCELLED = 7
};

/* Properties: "name", "explanation". */
SCL_API scl_status scl_stop_text(int32_t stop, const char* property, char* text, int64_t capacity, int64_t* length);

typedef struct {
  double value;  /* of the objective; a NaN if the start was never evaluated, or is bad */
  int64_t start; /* its number, the random ones coming last */
  int64_t evaluations;
  int64_t stop;
} scl_minimum;

/* What the last search found from each start, best first. */
SCL_API scl_status scl_objective_minimum_count(scl_objective objective, int64_t* count);
SCL_API scl_status scl_objective_minimum(scl_objective objective, int64_t rank, scl_minimum* minimum, double point[],
                                         int64_t capacity);

/* Stops what it is doing. */
SCL_API scl_status scl_objective_free(scl_objective objective);

/* A reducer works on the first `count` doubles of its context's buffers, and creating it builds its kernels. Each call
 * waits for its result, which has the same bits on every device. A NaN among the numbers makes it a NaN. */
typedef int64_t scl_reducer;
SCL_API scl_status scl_reducer_create(scl_context context, scl_reducer* reducer);

/* In one pass over memory: a = rate * a + (1 - rate) * b; `largest` is the largest |a - b| after that; then b = a. */
SCL_API scl_status scl_reducer_blend(scl_reducer reducer, scl_buffer a, scl_buffer b, int64_t count, double rate,
                                     double* largest);
SCL_API scl_status scl_reducer_dot(scl_reducer reducer, scl_buffer a, scl_buffer b, int64_t count, double* dot);
SCL_API scl_status scl_reducer_sum(scl_reducer reducer, scl_buffer buffer, int64_t count, double* sum);

/* These need a number or more. `index` is that of the first NaN, or else of the first of the largest numbers. */
SCL_API scl_status scl_reducer_min(scl_reducer reducer, scl_buffer buffer, int64_t count, double* smallest);
SCL_API scl_status scl_reducer_max(scl_reducer reducer, scl_buffer buffer, int64_t count, double* largest);
SCL_API scl_status scl_reducer_argmax(scl_reducer reducer, scl_buffer buffer, int64_t count, int64_t* index,
                                      double* largest);
SCL_API scl_status scl_reducer_free(scl_reducer reducer);

#ifdef __cplusplus
}
#endif

#endif
