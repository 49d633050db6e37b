/* SweepCL's C interface.
 *
 * Every function returns a status, and any thread may call any of them. Text is UTF-8 and ends in a zero.
 * A function that gives text takes a buffer and its capacity in bytes, and sets `length` (if not null) to
 * the text's length without the zero. With a capacity of 0 it only measures; a buffer that is too small gets
 * SCL_ERROR_ARGUMENT and is left empty. */
#ifndef SWEEPCL_H
#define SWEEPCL_H

#include <stdint.h>

#ifndef SCL_BUILDING
#define SCL_API
#elif defined(_WIN32)
#define SCL_API __declspec(dllexport)
#else
#define SCL_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t scl_status;
enum {
  SCL_OK = 0,
  SCL_ERROR_ARGUMENT = 1,    /* a call or a setting is malformed */
  SCL_ERROR_HANDLE = 2,      /* a handle is stale, or never was one */
  SCL_ERROR_INPUT = 3,       /* the bars, the inputs or the symbol's terms are refused */
  SCL_ERROR_SOURCE = 4,      /* the EA is not valid MQL5 */
  SCL_ERROR_UNSUPPORTED = 5, /* it is valid, but needs something that SweepCL lacks */
  SCL_ERROR_DEVICE = 6,
  SCL_ERROR_FILE = 7,
  SCL_ERROR_RUN = 8, /* no pass reached its end */
  SCL_ERROR_CANCELLED = 9,
  SCL_ERROR_MEMORY = 10, /* the computer ran out of memory; if a device does, that is SCL_ERROR_DEVICE */
  SCL_ERROR_INTERNAL = 11
};

SCL_API scl_status scl_version(char* text, int64_t capacity, int64_t* length);

/* The message of this thread's last failed call. */
SCL_API scl_status scl_last_error(char* text, int64_t capacity, int64_t* length);

/* What a handle stands for, such as "job" or "buffer", and how many handles the process has not freed. */
SCL_API scl_status scl_handle_kind(int64_t handle, char* text, int64_t capacity, int64_t* length);
SCL_API scl_status scl_handle_count(int64_t* count);

/* Devices are numbered from 0. A machine with no OpenCL driver has none.
 * Texts: "name", "kind" (cpu, gpu or other), "vendor", "driver", "version", "language-version", "profile",
 * "extensions", "built-in-kernels", "platform", and "platform-" before "vendor", "version", "profile" or "extensions".
 * Integers: "compute-units", "clock" (MHz), "fp64" (1 or 0), "vendor-id", "largest-group" (work-items), and in bytes
 * "memory", "local-memory" and "largest-buffer". */
SCL_API scl_status scl_device_count(int32_t* count);
SCL_API scl_status scl_device_text(int32_t device, const char* property, char* text, int64_t capacity, int64_t* length);
SCL_API scl_status scl_device_integer(int32_t device, const char* property, int64_t* value);

/* The driver's own bytes for one of OpenCL's CL_DEVICE_ or CL_PLATFORM_ numbers. A capacity of 0 only measures. */
SCL_API scl_status scl_device_info(int32_t device, int32_t property, void* data, int64_t capacity, int64_t* size);

/* The index of the device that a job would take for "cpu", "gpu", "auto" or an index. */
SCL_API scl_status scl_device_choose(const char* wanted, int32_t* device);

/* A context is an open device, with a queue that runs its work in order. `device` is "cpu", "gpu", "auto" or an
 * index; double precision is preferred but not required. `threads` limits a CPU, and 0 means every core.
 * A context lives on until everything made in it has been freed too, so handles may be freed in any order.
 * Integers: "device" (its index), "compute-units". */
typedef int64_t scl_context;
SCL_API scl_status scl_context_create(const char* device, int32_t threads, scl_context* context);
SCL_API scl_status scl_context_integer(scl_context context, const char* property, int64_t* value);

/* Waits up to `milliseconds` for every launch to end, and sets `is_idle` to 1 or 0. */
SCL_API scl_status scl_context_poll(scl_context context, int32_t milliseconds, int32_t* is_idle);
SCL_API scl_status scl_context_free(scl_context context);

/* A buffer is memory on the device, and starts as zeros. Sizes and offsets are in bytes.
 * Integers: "size", "device". */
typedef int64_t scl_buffer;
SCL_API scl_status scl_buffer_create(scl_context context, int64_t size, scl_buffer* buffer);

/* A buffer over the caller's memory, which must stay where it is until the buffer is freed. A CPU works on that memory
 * in place. Writing from it or reading into it brings any other device up to date, and costs a CPU nothing. */
SCL_API scl_status scl_buffer_borrow(scl_context context, void* data, int64_t size, scl_buffer* buffer);
SCL_API scl_status scl_buffer_integer(scl_buffer buffer, const char* property, int64_t* value);

/* Writing, reading and copying wait for earlier launches, and use no temporary copy. `data_offset` is the byte of
 * `data` at which to start, for languages that cannot point into an array. */
SCL_API scl_status scl_buffer_write(scl_buffer buffer, int64_t offset, const void* data, int64_t data_offset,
                                    int64_t size);
SCL_API scl_status scl_buffer_read(scl_buffer buffer, int64_t offset, void* data, int64_t data_offset, int64_t size);
SCL_API scl_status scl_buffer_copy(scl_buffer to, int64_t to_offset, scl_buffer from, int64_t from_offset,
                                   int64_t size);
SCL_API scl_status scl_buffer_free(scl_buffer buffer);

/* Starts to build OpenCL C with the driver's `options`, and returns at once. Freeing the program abandons the build. */
typedef int64_t scl_program;
SCL_API scl_status scl_program_create(scl_context context, const char* source, const char* options,
                                      scl_program* program);

/* Waits up to `milliseconds`, and sets `is_built` to 1 or 0. A failed build gives SCL_ERROR_SOURCE and its log. */
SCL_API scl_status scl_program_poll(scl_program program, int32_t milliseconds, int32_t* is_built);

/* "log": what the compiler said. It waits for the build, as does scl_kernel_create. */
SCL_API scl_status scl_program_text(scl_program program, const char* what, char* text, int64_t capacity,
                                    int64_t* length);
SCL_API scl_status scl_program_free(scl_program program);

/* Integers: "arguments", "largest-group" (work-items), "local-memory" and "private-memory" (bytes), "device". */
typedef int64_t scl_kernel;
SCL_API scl_status scl_kernel_create(scl_program program, const char* name, scl_kernel* kernel);
SCL_API scl_status scl_kernel_integer(scl_kernel kernel, const char* property, int64_t* value);

/* Arguments are numbered from 0 and keep their values between launches. The wrong kind of argument is refused. */
SCL_API scl_status scl_kernel_set_value(scl_kernel kernel, int32_t index, const void* value, int64_t size);
SCL_API scl_status scl_kernel_set_buffer(scl_kernel kernel, int32_t index, scl_buffer buffer);
SCL_API scl_status scl_kernel_set_local(scl_kernel kernel, int32_t index, int64_t size);

/* Queues a launch in 1 to 3 dimensions, and returns at once. Each array has `dimensions` numbers. `offsets` may be
 * null; so may `group_sizes`, or all zeros, which leaves the size of a work-group to the driver. */
SCL_API scl_status scl_kernel_launch(scl_kernel kernel, int32_t dimensions, const int64_t* offsets,
                                     const int64_t* items, const int64_t* group_sizes);

enum { SCL_LAUNCH_COMPLETE = 0, SCL_LAUNCH_RUNNING = 1, SCL_LAUNCH_SUBMITTED = 2, SCL_LAUNCH_QUEUED = 3 };

/* Waits up to `milliseconds` for the kernel's last launch. Once that is complete, `seconds` (if not null) is how long
 * it ran by the device's clock. */
SCL_API scl_status scl_kernel_poll(scl_kernel kernel, int32_t milliseconds, int32_t* state, double* seconds);
SCL_API scl_status scl_kernel_free(scl_kernel kernel);

/* The commands that jobs run. Properties: "name", "help", "operand" (the setting that needs no flag, or empty). */
SCL_API scl_status scl_command_count(int32_t* count);
SCL_API scl_status scl_command_text(int32_t command, const char* property, char* text, int64_t capacity,
                                    int64_t* length);

/* The settings that jobs take. Properties: "name", "value", "commands", "repeats" (yes or no), "help", and
   "help:COMMAND", the help as that command has it. */
SCL_API scl_status scl_setting_count(int32_t* count);
SCL_API scl_status scl_setting_text(int32_t setting, const char* property, char* text, int64_t capacity,
                                    int64_t* length);

/* MQL5's MqlRates: 60 bytes, with no padding. */
#pragma pack(push, 1)
typedef struct {
  int64_t time;
  double open, high, low, close;
  int64_t tick_volume;
  int32_t spread;
  int64_t real_volume;
} scl_rate;

/* MQL5's MqlTick, of 60 bytes too. Only `time_msc` gives the time. */
typedef struct {
  int64_t time;
  double bid, ask, last;
  uint64_t volume;
  int64_t time_msc;
  uint32_t flags;
  double volume_real;
} scl_tick;
#pragma pack(pop)

enum {
  SCL_STAGE_NEW = 0,
  SCL_STAGE_PREPARING = 1,
  SCL_STAGE_BUILDING = 2,
  SCL_STAGE_RUNNING = 3,
  SCL_STAGE_FINISHING = 4,
  SCL_STAGE_DONE = 5,      /* the results are whole; this and the later stages are final */
  SCL_STAGE_CANCELLED = 6, /* any results are partial */
  SCL_STAGE_FAILED = 7,
  SCL_STAGE_PARTIAL = 8 /* there are results, but a later step failed, such as the forward period */
};

typedef struct {
  int64_t stage;
  int64_t passes_done, passes_total;
  int64_t passes_failed; /* of those done: rejected by OnInit, or ended by a run-time error */
  double seconds;        /* spent on the passes that are done */
} scl_progress;

/* A job is set up, started once, polled to its end, read and freed. */
typedef int64_t scl_job;
SCL_API scl_status scl_job_create(scl_job* job);

/* Names and values are the command line's, without the dashes. The EA's file is "expert".
 * A call adds to a setting that repeats, and replaces the value of any other. */
SCL_API scl_status scl_job_set(scl_job job, const char* name, const char* value);

/* Bars from memory, oldest first, instead of the setting "bars". They are copied. With "model" set to "every-tick" they
   must be M1 bars, and each gives as many ticks as its tick_volume. */
SCL_API scl_status scl_job_set_rates(scl_job job, const scl_rate* rates, int64_t count);

/* The same for one of several symbols, instead of "bars" set to SYMBOL=FILE. */
SCL_API scl_status scl_job_set_symbol_rates(scl_job job, const char* symbol, const scl_rate* rates, int64_t count);

/* Ticks from memory, instead of the setting "ticks". M1 bars beside them fill the minutes that have none. Ticks with
   no bid or ask, or with the ask under the bid, are dropped and counted in the notes. */
SCL_API scl_status scl_job_set_ticks(scl_job job, const scl_tick* ticks, int64_t count);

/* The same for one of several symbols, instead of "ticks" set to SYMBOL=FILE. */
SCL_API scl_status scl_job_set_symbol_ticks(scl_job job, const char* symbol, const scl_tick* ticks, int64_t count);

/* `command` is a command's name, such as "optimize". Returns at once. */
SCL_API scl_status scl_job_start(scl_job job, const char* command);

/* Waits up to `milliseconds` for the end. For a job that has failed, it returns that failure.
 * If it failed only to write an output, its results can still be read. */
SCL_API scl_status scl_job_poll(scl_job job, int32_t milliseconds, scl_progress* progress);

/* How much of the passes' work is done, from 0 to 1. It counts ticks, so it rises while a GPU's passes all still run.
 */
SCL_API scl_status scl_job_share_done(scl_job job, double* share);

/* Asks the job to stop, and returns at once. The job goes on to SCL_STAGE_CANCELLED, with the best passes so far as its
 * results, or to SCL_STAGE_DONE if no work was left. If no pass has ended, it gets there within a second, even from the
 * middle of a kernel build. */
SCL_API scl_status scl_job_cancel(scl_job job);

/* One of the job's texts. "notes" can be read at any time, and the others once the job has ended.
 *   "notes"    assumptions and warnings, a line each
 *   "summary"  the results, for people to read
 *   "csv"      the passes of an optimize, or the deals of a test
 *   "columns"  the titles that scl_job_pass_value takes, a line each
 *   "partial"  why the results lack some of the work that was asked for, or empty if they are whole
 * These are CSV too, where the job has them:
 *   "deals", "equity"  the winner's deals, and its equity day by day; an optimize has them with a verdict, or if the
 *                      setting of either name is given
 *   "by-market"        the winner's figures in each of the "markets"
 *   "shuffled"         the winner's profit on each shuffle of the bars
 * Any other name is a key of the .json results, such as "verdict" or "deflated-sharpe". */
SCL_API scl_status scl_job_text(scl_job job, const char* what, char* text, int64_t capacity, int64_t* length);

/* The same text in parts, numbered from 0, so that millions of rows need little memory. An empty part ends it. */
SCL_API scl_status scl_job_text_part(scl_job job, const char* what, int64_t part, char* text, int64_t capacity,
                                     int64_t* length);

/* The ranked passes, best first; a test has one, and a walk-forward one for each window. `column` is a title of
 * optimize's CSV, and the value is the number printed there: NaN for an empty cell, 1 or 0 for a bool. */
SCL_API scl_status scl_job_pass_count(scl_job job, int64_t* count);
SCL_API scl_status scl_job_pass_value(scl_job job, int64_t rank, const char* column, double* value);

/* Writes that pass's inputs as a .set file for the Strategy Tester. A file that the job reads or writes is refused.
 * A partial result never replaces a whole one: it is saved under another name, and the call returns SCL_ERROR_FILE with
 * that name in its message. */
SCL_API scl_status scl_job_pass_save(scl_job job, int64_t rank, const char* path);

/* Stops the job if it is running, and returns within a second. */
SCL_API scl_status scl_job_free(scl_job job);

/* The path of the newest .ini in a folder, such as MQL5/Profiles/Tester, where the Strategy Tester saves its settings.
 */
SCL_API scl_status scl_ini_newest(const char* folder, char* text, int64_t capacity, int64_t* length);

/* What a sweep would take from that file for a setting, or an empty text, so that a caller can fetch the prices for it.
 * Settings: "expert", "symbol", "model", "deposit", "currency"; "period", as its number in ENUM_TIMEFRAMES; and "from"
 * and "to", in seconds since 1970. */
SCL_API scl_status scl_ini_text(const char* path, const char* setting, char* text, int64_t capacity, int64_t* length);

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

/* Buffers are numbered as for CopyBuffer. Properties: "name", and "power", which is 1 if the values are proportional to
 * the price, and 0 if they do not depend on its scale. */
SCL_API scl_status scl_indicator_buffer_text(int32_t indicator, int32_t buffer, const char* property, char* text,
                                             int64_t capacity, int64_t* length);

/* A chart holds bars on a device, and keeps its kernels and its memory from call to call. */
typedef int64_t scl_chart;

/* `device` is "cpu", "gpu", an index, or "auto", which takes a CPU if there is one. */
SCL_API scl_status scl_chart_create(const char* device, scl_chart* chart);

/* The same, but it returns at once and the drivers start in the background. If they fail, so do the later calls. */
SCL_API scl_status scl_chart_start(const char* device, scl_chart* chart);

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

/* Asks the objective to stop, and returns at once. A search ends with its best points so far. A call that is running on
 * another thread returns SCL_ERROR_CANCELLED. */
SCL_API scl_status scl_objective_cancel(scl_objective objective);

/* In the functions below, `points` holds `count` numbers: one or more points of `coordinates` each. Results follow
 * point by point. A row that fails, or whose value or derivative is not finite, gives SCL_ERROR_RUN. */

/* The value of each row. */
SCL_API scl_status scl_objective_values(scl_objective objective, const double* points, int64_t count,
                                        int64_t coordinates, double values[], int64_t capacity);

/* The sum of the rows, or with "least-squares" of their squares; and its gradient, unless that capacity is 0. */
SCL_API scl_status scl_objective_sums(scl_objective objective, const double* points, int64_t count, int64_t coordinates,
                                      double sums[], int64_t capacity, double gradients[], int64_t gradient_capacity);

/* The derivative of each row by each coordinate, in jacobian[(point * rows + row) * coordinates + coordinate].
 * A Jacobian that is too large for the device is worked through in parts. */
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
  double value;  /* the objective there; a NaN if the start was never evaluated, or is bad */
  int64_t start; /* which start it was found from; the random starts come after the given ones */
  int64_t evaluations;
  int64_t stop;
} scl_minimum;

/* What the last search found from each start, best first. */
SCL_API scl_status scl_objective_minimum_count(scl_objective objective, int64_t* count);
SCL_API scl_status scl_objective_minimum(scl_objective objective, int64_t rank, scl_minimum* minimum, double point[],
                                         int64_t capacity);

/* Stops any build or search, and frees the objective. */
SCL_API scl_status scl_objective_free(scl_objective objective);

/* A reducer works on the first `count` doubles of its context's buffers, and creating it builds its kernels. Each call
 * waits for its result, which has the same bits on every device. A NaN among the numbers makes it a NaN. */
typedef int64_t scl_reducer;
SCL_API scl_status scl_reducer_create(scl_context context, scl_reducer* reducer);

/* In one trip through memory: a = rate * a + (1 - rate) * b; `largest` is the largest |a - b| after that; and then
 * b = a. */
SCL_API scl_status scl_reducer_blend(scl_reducer reducer, scl_buffer a, scl_buffer b, int64_t count, double rate,
                                     double* largest);
SCL_API scl_status scl_reducer_dot(scl_reducer reducer, scl_buffer a, scl_buffer b, int64_t count, double* dot);
SCL_API scl_status scl_reducer_sum(scl_reducer reducer, scl_buffer buffer, int64_t count, double* sum);

/* For these three, `count` must be 1 or more. `index` is that of the first NaN, or else of the first of the largest
 * numbers. */
SCL_API scl_status scl_reducer_min(scl_reducer reducer, scl_buffer buffer, int64_t count, double* smallest);
SCL_API scl_status scl_reducer_max(scl_reducer reducer, scl_buffer buffer, int64_t count, double* largest);
SCL_API scl_status scl_reducer_argmax(scl_reducer reducer, scl_buffer buffer, int64_t count, int64_t* index,
                                      double* largest);
SCL_API scl_status scl_reducer_free(scl_reducer reducer);

#ifdef __cplusplus
}
#endif

#endif
