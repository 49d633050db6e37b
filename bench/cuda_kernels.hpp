// Launches of the CUDA kernels. The pointers are the device's, and nothing waits.
#pragma once

#include <cstdint>

namespace sweepcl::bench {

// `count` is even, and `largest` starts as zero.
void launch_blend(double* a, double* b, double rate, std::int64_t count, double* largest);

template <typename Real>
void launch_product(const Real* a, const Real* b, Real* c, int side);

}  // namespace sweepcl::bench
