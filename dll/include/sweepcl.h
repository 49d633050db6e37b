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
  SCL_ERROR_MEMORY = 10,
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

/* A context is one device at work, and carries out what it is given in order. `device` is "cpu", "gpu", "auto" or an
 * index; double precision is preferred but not required. `threads` limits a CPU, and 0 means all of it.
 * A context lives on until all that was made in it is freed too, so handles may be freed in any order.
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

/* These wait for earlier launches, and go straight between the two places. `data_offset` is where in `data` to start,
 * for languages that cannot point into an array. */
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

/* Arguments are numbered from 0 and keep their values between launches. One of the wrong kind is refused. */
SCL_API scl_status scl_kernel_set_value(scl_kernel kernel, int32_t index, const void* value, int64_t size);
SCL_API scl_status scl_kernel_set_buffer(scl_kernel kernel, int32_t index, scl_buffer buffer);
SCL_API scl_status scl_kernel_set_local(scl_kernel kernel, int32_t index, int64_t size);

/* Queues a launch in 1 to 3 dimensions, and returns at once. Each array has `dimensions` numbers. `offsets` may be
 * null; so may `group`, or all zeros, which leaves the size of a work-group to the driver. */
SCL_API scl_status scl_kernel_launch(scl_kernel kernel, int32_t dimensions, const int64_t* offsets,
                                     const int64_t* items, const int64_t* group);

enum { SCL_LAUNCH_COMPLETE = 0, SCL_LAUNCH_RUNNING = 1, SCL_LAUNCH_SUBMITTED = 2, SCL_LAUNCH_QUEUED = 3 };

/* Waits up to `milliseconds` for the kernel's last launch. Once that is complete, `seconds` (if not null) is how long
 * it ran by the device's clock. */
SCL_API scl_status scl_kernel_poll(scl_kernel kernel, int32_t milliseconds, int32_t* state, double* seconds);
SCL_API scl_status scl_kernel_free(scl_kernel kernel);

/* The commands that jobs run. Properties: "name", "help", "operand" (the setting that needs no flag, or empty). */
SCL_API scl_status scl_command_count(int32_t* count);
SCL_API scl_status scl_command_text(int32_t command, const char* property, char* text, int64_t capacity,
                                    int64_t* length);

/* The settings that jobs take. Properties: "name", "value", "commands", "repeats" (yes or no), "help". */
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
  SCL_STAGE_DONE = 5, /* this and the later stages are final */
  SCL_STAGE_CANCELLED = 6,
  SCL_STAGE_FAILED = 7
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

/* Names and values are the command line's, without the dashes. The EA's file is "expert". */
SCL_API scl_status scl_job_set(scl_job job, const char* name, const char* value);

/* Bars from memory, oldest first, instead of the setting "bars". They are copied. */
SCL_API scl_status scl_job_set_rates(scl_job job, const scl_rate* rates, int64_t count);

/* The same for the setting "ticks". */
SCL_API scl_status scl_job_set_ticks(scl_job job, const scl_tick* ticks, int64_t count);

/* `command` is a command's name, such as "optimize". Returns at once. */
SCL_API scl_status scl_job_start(scl_job job, const char* command);

/* Waits up to `milliseconds` for the end. For a job that has failed, it returns that failure. */
SCL_API scl_status scl_job_poll(scl_job job, int32_t milliseconds, scl_progress* progress);

/* Returns at once. The job goes on to SCL_STAGE_CANCELLED, with the best passes so far as its results.
 * If no pass has ended it gets there within a second, even from the middle of a kernel build. */
SCL_API scl_status scl_job_cancel(scl_job job);

/* "notes": assumptions and warnings, a line each, at any time. After the end also "summary", for people, and
 * "csv": the passes of an optimize, or the deals of a test. */
SCL_API scl_status scl_job_text(scl_job job, const char* what, char* text, int64_t capacity, int64_t* length);

/* The ranked passes, best first; a test has one. `column` is a title of optimize's CSV, and the value is the
 * number printed there: NaN for an empty cell, 1 or 0 for a bool. */
SCL_API scl_status scl_job_pass_count(scl_job job, int64_t* count);
SCL_API scl_status scl_job_pass_value(scl_job job, int64_t rank, const char* column, double* value);

/* Stops the job if it is running, and returns within a second. */
SCL_API scl_status scl_job_free(scl_job job);

#ifdef __cplusplus
}
#endif

#endif
