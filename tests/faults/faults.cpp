// A library that is preloaded to make the world fail around an unchanged sweepcl.
//
// FAULT_PAUSE is the milliseconds that each launch is made to last. Once the file FAULT_WHEN exists, FAULT strikes:
//   kill         the process is killed at its next launch
//   torn-write   it is killed half-way through its next long write to a file under a folder named `disk`
//   full-disk    writes to such files fail
//   lost-device  the device that launches next fails, and stays so
//   lost-devices so do all the others
//   dropped      launches of the kernel FAULT_KERNEL do not run, and only their events say so
//   stuck-build  the build of a source that holds the text FAULT_SOURCE never ends
//   no-build     such a build fails
//   memory       the next allocation after a launch fails
//   late-memory  the next allocation after a file under `disk` is renamed fails
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>
#include <sys/uio.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

namespace {

thread_local bool next_allocation_fails = false;

bool strikes(const char* fault) {
  const char* wanted = std::getenv("FAULT");
  const char* trigger = std::getenv("FAULT_WHEN");
  return wanted != nullptr && trigger != nullptr && std::strcmp(wanted, fault) == 0 && access(trigger, F_OK) == 0;
}

template <typename Function>
Function* original(const char* name, void* library = RTLD_NEXT) {
  return reinterpret_cast<Function*>(dlsym(library, name));
}

bool is_on_disk(int file) {
  std::array<char, 4096> link{}, path{};
  std::snprintf(link.data(), link.size(), "/proc/self/fd/%d", file);
  return readlink(link.data(), path.data(), path.size() - 1) > 0 && std::strstr(path.data(), "/disk/") != nullptr;
}

void* opencl() { return dlopen("libOpenCL.so.1", RTLD_NOW); }

bool is_named(cl_kernel kernel, const char* wanted) {
  std::array<char, 100> name{};
  original<decltype(clGetKernelInfo)>("clGetKernelInfo", opencl())(kernel, CL_KERNEL_FUNCTION_NAME, name.size(),
                                                                   name.data(), nullptr);
  return wanted != nullptr && std::strcmp(name.data(), wanted) == 0;
}

cl_event failed_event(cl_command_queue queue) {
  cl_context context = nullptr;
  original<decltype(clGetCommandQueueInfo)>("clGetCommandQueueInfo", opencl())(queue, CL_QUEUE_CONTEXT,
                                                                               sizeof(cl_context), &context, nullptr);
  cl_event event = original<decltype(clCreateUserEvent)>("clCreateUserEvent", opencl())(context, nullptr);
  original<decltype(clSetUserEventStatus)>("clSetUserEventStatus", opencl())(event, CL_INVALID_OPERATION);
  return event;
}

}  // namespace

extern "C" cl_int clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
                                         const size_t* global_work_offset, const size_t* global_work_size,
                                         const size_t* local_work_size, cl_uint num_events_in_wait_list,
                                         const cl_event* event_wait_list, cl_event* event) {
  static auto* const launch = original<decltype(clEnqueueNDRangeKernel)>("clEnqueueNDRangeKernel", opencl());
  static std::atomic<cl_command_queue> lost = nullptr;
  if (const char* pause = std::getenv("FAULT_PAUSE")) usleep(static_cast<unsigned>(std::atoi(pause)) * 1000);
  if (strikes("kill")) std::raise(SIGKILL);
  if (cl_command_queue none = nullptr; strikes("lost-device")) lost.compare_exchange_strong(none, command_queue);
  if (lost == command_queue || strikes("lost-devices")) return CL_OUT_OF_RESOURCES;
  if (strikes("dropped") && is_named(kernel, std::getenv("FAULT_KERNEL"))) {
    *event = failed_event(command_queue);
    return CL_SUCCESS;
  }
  const cl_int status = launch(command_queue, kernel, work_dim, global_work_offset, global_work_size, local_work_size,
                               num_events_in_wait_list, event_wait_list, event);
  next_allocation_fails = strikes("memory");
  return status;
}

extern "C" cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char** strings,
                                                const size_t* lengths, cl_int* errcode_ret) {
  static auto* const create = original<decltype(clCreateProgramWithSource)>("clCreateProgramWithSource", opencl());
  const char* text = std::getenv("FAULT_SOURCE");
  const bool is_meant = text != nullptr && std::strstr(strings[0], text) != nullptr;
  while (is_meant && strikes("stuck-build")) pause();
  if (!is_meant || !strikes("no-build")) return create(context, count, strings, lengths, errcode_ret);
  *errcode_ret = CL_OUT_OF_RESOURCES;
  return nullptr;
}

extern "C" ssize_t write(int fd, const void* buf, size_t n) {
  static auto* const put = original<decltype(write)>("write");
  if (strikes("full-disk") && is_on_disk(fd)) {
    errno = ENOSPC;
    return -1;
  }
  if (n < 200 || !strikes("torn-write") || !is_on_disk(fd)) return put(fd, buf, n);
  put(fd, buf, n / 2);
  return std::raise(SIGKILL);
}

// A short write is allowed, and the caller comes again for the rest.
extern "C" ssize_t writev(int fd, const iovec* iovec, int count) {
  for (int i = 0; i < count; ++i) {
    if (iovec[i].iov_len > 0) return write(fd, iovec[i].iov_base, iovec[i].iov_len);
  }
  return 0;
}

extern "C" int rename(const char* from, const char* to) noexcept {  // NOLINT(readability-inconsistent-*)
  const int result = original<decltype(rename)>("rename")(from, to);
  next_allocation_fails = std::strstr(to, "/disk/") != nullptr && strikes("late-memory");
  return result;
}

void* operator new(size_t size) {
  static auto* const allocate = original<void*(size_t)>("_Znwm");
  if (std::exchange(next_allocation_fails, false)) throw std::bad_alloc();
  return allocate(size);
}
