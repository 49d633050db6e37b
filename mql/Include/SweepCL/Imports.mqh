// The DLL's functions, which sweepcl.h documents. scripts/make-imports writes this file from that one.

#define SCL_OK (0)
#define SCL_ERROR_ARGUMENT (1)
#define SCL_ERROR_HANDLE (2)
#define SCL_ERROR_INPUT (3)
#define SCL_ERROR_SOURCE (4)
#define SCL_ERROR_UNSUPPORTED (5)
#define SCL_ERROR_DEVICE (6)
#define SCL_ERROR_FILE (7)
#define SCL_ERROR_RUN (8)
#define SCL_ERROR_CANCELLED (9)
#define SCL_ERROR_MEMORY (10)
#define SCL_ERROR_INTERNAL (11)
#define SCL_LAUNCH_COMPLETE (0)
#define SCL_LAUNCH_RUNNING (1)
#define SCL_LAUNCH_SUBMITTED (2)
#define SCL_LAUNCH_QUEUED (3)
#define SCL_STAGE_NEW (0)
#define SCL_STAGE_PREPARING (1)
#define SCL_STAGE_BUILDING (2)
#define SCL_STAGE_RUNNING (3)
#define SCL_STAGE_FINISHING (4)
#define SCL_STAGE_DONE (5)
#define SCL_STAGE_CANCELLED (6)
#define SCL_STAGE_FAILED (7)
#define SCL_STAGE_PARTIAL (8)
#define SCL_INFER_DIGITS (-1)
#define SCL_ALL_BUFFERS (-1)
#define SCL_STOP_GRADIENT (0)
#define SCL_STOP_OBJECTIVE (1)
#define SCL_STOP_STEP (2)
#define SCL_STOP_LIMIT (3)
#define SCL_STOP_EDGE (4)
#define SCL_STOP_UNBOUNDED (5)
#define SCL_STOP_BAD_START (6)
#define SCL_STOP_CANCELLED (7)

struct SclProgress
{
   long stage;
   long passes_done, passes_total;
   long passes_failed;
   double seconds;
};

struct SclMinimum
{
   double value;
   long start;
   long evaluations;
   long stop;
};

#import "sweepcl.dll"
int scl_version(uchar &text[], long capacity, long &length);
int scl_last_error(uchar &text[], long capacity, long &length);
int scl_handle_kind(long handle, uchar &text[], long capacity, long &length);
int scl_handle_count(long &count);
int scl_device_count(int &count);
int scl_device_text(int device, const uchar &property[], uchar &text[], long capacity, long &length);
int scl_device_integer(int device, const uchar &property[], long &value);
int scl_device_info(int device, int property, char &data[], long capacity, long &size);
int scl_device_info(int device, int property, uchar &data[], long capacity, long &size);
int scl_device_info(int device, int property, short &data[], long capacity, long &size);
int scl_device_info(int device, int property, ushort &data[], long capacity, long &size);
int scl_device_info(int device, int property, int &data[], long capacity, long &size);
int scl_device_info(int device, int property, uint &data[], long capacity, long &size);
int scl_device_info(int device, int property, long &data[], long capacity, long &size);
int scl_device_info(int device, int property, ulong &data[], long capacity, long &size);
int scl_device_info(int device, int property, float &data[], long capacity, long &size);
int scl_device_info(int device, int property, double &data[], long capacity, long &size);
int scl_device_info(int device, int property, MqlRates &data[], long capacity, long &size);
int scl_device_info(int device, int property, MqlTick &data[], long capacity, long &size);
int scl_device_choose(const uchar &wanted[], int &device);
int scl_context_create(const uchar &device[], int threads, long &context);
int scl_context_integer(long context, const uchar &property[], long &value);
int scl_context_poll(long context, int milliseconds, int &is_idle);
int scl_context_free(long context);
int scl_buffer_create(long context, long size, long &buffer);
int scl_buffer_borrow(long context, char &data[], long size, long &buffer);
int scl_buffer_borrow(long context, uchar &data[], long size, long &buffer);
int scl_buffer_borrow(long context, short &data[], long size, long &buffer);
int scl_buffer_borrow(long context, ushort &data[], long size, long &buffer);
int scl_buffer_borrow(long context, int &data[], long size, long &buffer);
int scl_buffer_borrow(long context, uint &data[], long size, long &buffer);
int scl_buffer_borrow(long context, long &data[], long size, long &buffer);
int scl_buffer_borrow(long context, ulong &data[], long size, long &buffer);
int scl_buffer_borrow(long context, float &data[], long size, long &buffer);
int scl_buffer_borrow(long context, double &data[], long size, long &buffer);
int scl_buffer_borrow(long context, MqlRates &data[], long size, long &buffer);
int scl_buffer_borrow(long context, MqlTick &data[], long size, long &buffer);
int scl_buffer_integer(long buffer, const uchar &property[], long &value);
int scl_buffer_write(long buffer, long offset, const char &data[], long data_offset, long size);
int scl_buffer_write(long buffer, long offset, const uchar &data[], long data_offset, long size);
int scl_buffer_write(long buffer, long offset, const short &data[], long data_offset, long size);
int scl_buffer_write(long buffer, long offset, const ushort &data[], long data_offset, long size);
int scl_buffer_write(long buffer, long offset, const int &data[], long data_offset, long size);
int scl_buffer_write(long buffer, long offset, const uint &data[], long data_offset, long size);
int scl_buffer_write(long buffer, long offset, const long &data[], long data_offset, long size);
int scl_buffer_write(long buffer, long offset, const ulong &data[], long data_offset, long size);
int scl_buffer_write(long buffer, long offset, const float &data[], long data_offset, long size);
int scl_buffer_write(long buffer, long offset, const double &data[], long data_offset, long size);
int scl_buffer_write(long buffer, long offset, const MqlRates &data[], long data_offset, long size);
int scl_buffer_write(long buffer, long offset, const MqlTick &data[], long data_offset, long size);
int scl_buffer_read(long buffer, long offset, char &data[], long data_offset, long size);
int scl_buffer_read(long buffer, long offset, uchar &data[], long data_offset, long size);
int scl_buffer_read(long buffer, long offset, short &data[], long data_offset, long size);
int scl_buffer_read(long buffer, long offset, ushort &data[], long data_offset, long size);
int scl_buffer_read(long buffer, long offset, int &data[], long data_offset, long size);
int scl_buffer_read(long buffer, long offset, uint &data[], long data_offset, long size);
int scl_buffer_read(long buffer, long offset, long &data[], long data_offset, long size);
int scl_buffer_read(long buffer, long offset, ulong &data[], long data_offset, long size);
int scl_buffer_read(long buffer, long offset, float &data[], long data_offset, long size);
int scl_buffer_read(long buffer, long offset, double &data[], long data_offset, long size);
int scl_buffer_read(long buffer, long offset, MqlRates &data[], long data_offset, long size);
int scl_buffer_read(long buffer, long offset, MqlTick &data[], long data_offset, long size);
int scl_buffer_copy(long to, long to_offset, long from, long from_offset, long size);
int scl_buffer_free(long buffer);
int scl_program_create(long context, const uchar &source[], const uchar &options[], long &program);
int scl_program_poll(long program, int milliseconds, int &is_built);
int scl_program_text(long program, const uchar &what[], uchar &text[], long capacity, long &length);
int scl_program_free(long program);
int scl_kernel_create(long program, const uchar &name[], long &kernel);
int scl_kernel_integer(long kernel, const uchar &property[], long &value);
int scl_kernel_set_value(long kernel, int index, const char &value[], long size);
int scl_kernel_set_value(long kernel, int index, const uchar &value[], long size);
int scl_kernel_set_value(long kernel, int index, const short &value[], long size);
int scl_kernel_set_value(long kernel, int index, const ushort &value[], long size);
int scl_kernel_set_value(long kernel, int index, const int &value[], long size);
int scl_kernel_set_value(long kernel, int index, const uint &value[], long size);
int scl_kernel_set_value(long kernel, int index, const long &value[], long size);
int scl_kernel_set_value(long kernel, int index, const ulong &value[], long size);
int scl_kernel_set_value(long kernel, int index, const float &value[], long size);
int scl_kernel_set_value(long kernel, int index, const double &value[], long size);
int scl_kernel_set_value(long kernel, int index, const MqlRates &value[], long size);
int scl_kernel_set_value(long kernel, int index, const MqlTick &value[], long size);
int scl_kernel_set_buffer(long kernel, int index, long buffer);
int scl_kernel_set_local(long kernel, int index, long size);
int scl_kernel_launch(long kernel, int dimensions, const long &offsets[], const long &items[],
                      const long &group_sizes[]);
int scl_kernel_poll(long kernel, int milliseconds, int &state, double &seconds);
int scl_kernel_free(long kernel);
int scl_command_count(int &count);
int scl_command_text(int command, const uchar &property[], uchar &text[], long capacity, long &length);
int scl_setting_count(int &count);
int scl_setting_text(int setting, const uchar &property[], uchar &text[], long capacity, long &length);
int scl_job_create(long &job);
int scl_job_set(long job, const uchar &name[], const uchar &value[]);
int scl_job_set_rates(long job, const MqlRates &rates[], long count);
int scl_job_set_symbol_rates(long job, const uchar &symbol[], const MqlRates &rates[], long count);
int scl_job_set_ticks(long job, const MqlTick &ticks[], long count);
int scl_job_set_symbol_ticks(long job, const uchar &symbol[], const MqlTick &ticks[], long count);
int scl_job_start(long job, const uchar &command[]);
int scl_job_poll(long job, int milliseconds, SclProgress &progress);
int scl_job_share_done(long job, double &share);
int scl_job_cancel(long job);
int scl_job_text(long job, const uchar &what[], uchar &text[], long capacity, long &length);
int scl_job_text_part(long job, const uchar &what[], long part, uchar &text[], long capacity, long &length);
int scl_job_pass_count(long job, long &count);
int scl_job_pass_value(long job, long rank, const uchar &column[], double &value);
int scl_job_pass_save(long job, long rank, const uchar &path[]);
int scl_job_free(long job);
int scl_ini_newest(const uchar &folder[], uchar &text[], long capacity, long &length);
int scl_ini_text(const uchar &path[], const uchar &setting[], uchar &text[], long capacity, long &length);
int scl_indicator_count(int &count);
int scl_indicator_find(const uchar &name[], int &indicator);
int scl_indicator_text(int indicator, const uchar &property[], uchar &text[], long capacity, long &length);
int scl_indicator_integer(int indicator, const uchar &property[], long &value);
int scl_indicator_parameter_text(int indicator, int parameter, const uchar &property[], uchar &text[], long capacity,
                                 long &length);
int scl_indicator_buffer_text(int indicator, int buffer, const uchar &property[], uchar &text[], long capacity,
                              long &length);
int scl_chart_create(const uchar &device[], long &chart);
int scl_chart_start(const uchar &device[], long &chart);
int scl_chart_prepare(long chart, const uchar &indicator[], int milliseconds, int &is_ready);
int scl_chart_set_rates(long chart, const MqlRates &rates[], long count, int digits);
int scl_chart_compute(long chart, const uchar &indicator[], const double &parameters[], long parameter_count, long sets,
                      int buffer, long first_bar, long bar_count, double &values[], long capacity);
int scl_chart_free(long chart);
int scl_objective_create(long context, long &objective);
int scl_objective_set(long objective, const uchar &name[], const uchar &value[]);
int scl_objective_set_source(long objective, const uchar &source[]);
int scl_objective_set_data(long objective, const double &data[], long count);
int scl_objective_build(long objective);
int scl_objective_poll(long objective, int milliseconds, int &is_idle);
int scl_objective_cancel(long objective);
int scl_objective_values(long objective, const double &points[], long count, long coordinates, double &values[],
                         long capacity);
int scl_objective_sums(long objective, const double &points[], long count, long coordinates, double &sums[],
                       long capacity, double &gradients[], long gradient_capacity);
int scl_objective_jacobian(long objective, const double &points[], long count, long coordinates, double &jacobian[],
                           long capacity);
int scl_objective_jacobian_to_buffer(long objective, const double &points[], long count, long coordinates,
                                     long first_row, long row_count, long buffer);
int scl_objective_minimize(long objective, const double &points[], long count, long coordinates,
                           const double &lower_bounds[], long lower_count, const double &upper_bounds[],
                           long upper_count);
int scl_stop_text(int stop, const uchar &property[], uchar &text[], long capacity, long &length);
int scl_objective_minimum_count(long objective, long &count);
int scl_objective_minimum(long objective, long rank, SclMinimum &minimum, double &point[], long capacity);
int scl_objective_free(long objective);
int scl_reducer_create(long context, long &reducer);
int scl_reducer_blend(long reducer, long a, long b, long count, double rate, double &largest);
int scl_reducer_dot(long reducer, long a, long b, long count, double &dot);
int scl_reducer_sum(long reducer, long buffer, long count, double &sum);
int scl_reducer_min(long reducer, long buffer, long count, double &smallest);
int scl_reducer_max(long reducer, long buffer, long count, double &largest);
int scl_reducer_argmax(long reducer, long buffer, long count, long &index, double &largest);
int scl_reducer_free(long reducer);
#import
