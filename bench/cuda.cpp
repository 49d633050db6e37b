// The laps that run in CUDA, with the same transfers as OpenCL's.
#include <cuda_runtime_api.h>

#include "baselines.hpp"
#include "cuda_kernels.hpp"

namespace sweepcl::bench {
namespace {

void require(cudaError_t status) {
  if (status != cudaSuccess) throw Error(ErrorKind::Device, "{}", cudaGetErrorString(status));
}

template <typename Real>
void send(Real* target, const std::vector<Real>& numbers) {
  require(cudaMemcpy(target, numbers.data(), numbers.size() * sizeof(Real), cudaMemcpyHostToDevice));
}

template <typename Real>
void fetch(std::span<Real> numbers, const Real* source) {
  require(cudaGetLastError());
  require(cudaMemcpy(numbers.data(), source, numbers.size_bytes(), cudaMemcpyDeviceToHost));
}

template <typename Real>
std::shared_ptr<Real> on_device(const std::vector<Real>& numbers) {
  void* memory = nullptr;
  require(cudaMalloc(&memory, numbers.size() * sizeof(Real)));
  std::shared_ptr<Real> owner(static_cast<Real*>(memory), cudaFree);
  send(owner.get(), numbers);
  return owner;
}

}  // namespace

Lap cuda_blend(std::int64_t count) {
  return {[count, a = on_device(noises<double>(0, count)), b = on_device(noises<double>(count, count)),
           largest = on_device<double>({0})] {
    require(cudaMemsetAsync(largest.get(), 0, sizeof(double)));
    launch_blend(a.get(), b.get(), kRate, count, largest.get());
    double result = 0;
    fetch(std::span(&result, 1), largest.get());
    return result;
  }};
}

template <typename Real>
Lap cuda_matrix(std::int64_t side, int transfer_every) {
  const std::vector<Real> a = noises<Real>(0, side * side);
  const std::vector<Real> b = noises<Real>(side * side, side * side);
  const int launches = launches_in_lap(side, transfer_every);
  return {[=, product = a, left = on_device(a), right = on_device(b), result = on_device(a)]() mutable -> double {
            if (transfer_every > 0) {
              send(left.get(), a);
              send(right.get(), b);
            }
            for (int launch = 0; launch < launches; ++launch)
              launch_product(left.get(), right.get(), result.get(), static_cast<int>(side));
            const size_t first = transfer_every > 0 ? 0 : a.size() - 1;
            fetch(std::span<Real>(product).subspan(first), result.get() + first);
            return product.back();
          },
          launches};
}

template Lap cuda_matrix<float>(std::int64_t, int);
template Lap cuda_matrix<double>(std::int64_t, int);

}  // namespace sweepcl::bench
