// What every program starts with: doubles, and arithmetic that gives the same bits on every device.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL FP_CONTRACT OFF

#define INLINE static inline __attribute__((always_inline))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define NOT_A_NUMBER as_double(0x7FF8000000000000L)
#define EMPTY_VALUE DBL_MAX
