/* SweepCL's C interface.
 *
 * Every function returns a status, and any thread may call any of them. Text is UTF-8 and ends in a zero.
 * A function that gives text takes a buffer and its capacity in bytes, and sets `length` (if not null) to
 * the text's length without the zero. With a capacity of 0 it only measures; a buffer that is too small gets
 * SCL_ERROR_ARGUMENT and is left empty. */
#ifndef SWEEPCL_H
#define SWEEPCL_H

#include <stdint.h>

#ifdef SCL_BUILDING
#define SCL_API __attribute__((visibility("default")))
#else
#define SCL_API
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

/* Devices are numbered from 0.
 * Texts: "name", "kind" (cpu, gpu or other), "platform", "driver".
 * Integers: "compute-units", "memory" (bytes), "fp64" (1 or 0). */
SCL_API scl_status scl_device_count(int32_t* count);
SCL_API scl_status scl_device_text(int32_t device, const char* property, char* text, int64_t capacity, int64_t* length);
SCL_API scl_status scl_device_integer(int32_t device, const char* property, int64_t* value);

/* The index of the device that a job would take for "cpu", "gpu", "auto" or an index. */
SCL_API scl_status scl_device_choose(const char* wanted, int32_t* device);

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

/* `command` is a command's name, such as "optimize". Returns at once. */
SCL_API scl_status scl_job_start(scl_job job, const char* command);

/* Waits up to `milliseconds` for the end. For a job that has failed, it returns that failure. */
SCL_API scl_status scl_job_poll(scl_job job, int32_t milliseconds, scl_progress* progress);

/* Returns at once. The job goes on to SCL_STAGE_CANCELLED, with the best passes so far as its results. */
SCL_API scl_status scl_job_cancel(scl_job job);

/* "notes": assumptions and warnings, a line each, at any time. After the end also "summary", for people, and
 * "csv": the passes of an optimize, or the deals of a test. */
SCL_API scl_status scl_job_text(scl_job job, const char* what, char* text, int64_t capacity, int64_t* length);

/* The ranked passes, best first; a test has one. `column` is a title of optimize's CSV, and the value is the
 * number printed there: NaN for an empty cell, 1 or 0 for a bool. */
SCL_API scl_status scl_job_pass_count(scl_job job, int64_t* count);
SCL_API scl_status scl_job_pass_value(scl_job job, int64_t rank, const char* column, double* value);

/* Stops the job if it is running. */
SCL_API scl_status scl_job_free(scl_job job);

#ifdef __cplusplus
}
#endif

#endif
