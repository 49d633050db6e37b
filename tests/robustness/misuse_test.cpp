// The C interface under misuse, threads and cancels. None may crash, hang or leak.
#define BOOST_TEST_MODULE robustness
#include <array>
#include <atomic>
#include <boost/test/unit_test.hpp>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <functional>
#include <random>
#include <thread>

#include "exports.hpp"

namespace {

using Clock = std::chrono::steady_clock;

constexpr const char* kExpert = "mql/Experts/SweepCL/EmaCross.mq5";
constexpr const char* kFill = R"(
  __kernel void fill(__global long* out, long value, __local int* spare) { out[get_global_id(0)] = value; })";

const char* test_device() {
  const char* name = std::getenv("SWEEPCL_TEST_DEVICE");
  return name != nullptr ? name : "cpu";
}

std::string message() {
  std::array<char, 4096> text{};
  scl_last_error(text.data(), text.size(), nullptr);
  return text.data();
}

// Boost.Test's own checks are not for threads.
void ok(scl_status status) {
  if (status != SCL_OK) throw std::runtime_error(message());
}

double seconds_for(const std::function<void()>& action) {
  const Clock::time_point start = Clock::now();
  action();
  return std::chrono::duration<double>(Clock::now() - start).count();
}

void on_eight_threads(const std::function<void(size_t)>& work) {
  std::array<std::string, 8> errors;
  {
    std::vector<std::jthread> threads;
    threads.reserve(errors.size());
    for (size_t i = 0; i < errors.size(); ++i) {
      threads.emplace_back([&, i] {
        try {
          work(i);
        } catch (const std::exception& error) {
          errors.at(i) = error.what();
        }
      });
    }
  }
  for (const std::string& error : errors) BOOST_TEST(error == "");
}

scl_job started_sweep(const std::vector<std::array<std::string, 2>>& settings) {
  std::vector<scl_rate> bars;
  for (int bar = 0; bar < 1000; ++bar) {
    const double price = (110000 + std::round(900 * std::sin(bar / 17.0))) / 1e5;
    bars.push_back({1577836800 + int64_t{3600} * bar, price, price, price, price, 1, 5, 0});
  }
  scl_job job = 0;
  ok(scl_job_create(&job));
  ok(scl_job_set_rates(job, bars.data(), std::ssize(bars)));
  ok(scl_job_set(job, "expert", kExpert));
  ok(scl_job_set(job, "symbol", "EURUSD"));
  ok(scl_job_set(job, "device", test_device()));
  for (const auto& [name, value] : settings) ok(scl_job_set(job, name.c_str(), value.c_str()));
  ok(scl_job_start(job, "optimize"));
  return job;
}

scl_progress await(scl_job job, int64_t stage = SCL_STAGE_DONE) {
  scl_progress progress{};
  while (progress.stage < stage) ok(scl_job_poll(job, 1, &progress));
  return progress;
}

scl_job running_sweep() {
  const scl_job job = started_sweep({{"input", "StopLoss=100:1:1000000"}, {"input", "TakeProfit=100:1:1000000"}});
  for (scl_progress progress{}; progress.passes_done == 0;) ok(scl_job_poll(job, 1, &progress));
  return job;
}

// A sweep of an EA that no cache has seen. With our cache off, PoCL also compiles at the first launch.
scl_job unbuilt_sweep(int64_t stage) {
  const std::string number = std::to_string(std::random_device{}());
  const std::filesystem::path path = std::filesystem::temp_directory_path() / ("unbuilt" + number + ".mq5");
  std::ofstream(path) << "input long N = 0; void OnTick() { if(TimeCurrent() == N + " << number
                      << ") ExpertRemove(); }";
  const scl_job job = started_sweep({{"expert", path.string()}, {"cache", ""}, {"input", "N=1:1:1000000000"}});
  BOOST_TEST(await(job, stage).stage == stage);
  std::filesystem::remove(path);
  return job;
}

struct Filler {
  Filler() {
    ok(scl_context_create(test_device(), 0, &context));
    ok(scl_buffer_create(context, 64, &buffer));
    ok(scl_program_create(context, kFill, nullptr, &program));
    ok(scl_kernel_create(program, "fill", &kernel));
  }

  void free() const {
    scl_context_free(context);
    scl_program_free(program);
    scl_buffer_free(buffer);
    scl_kernel_free(kernel);
  }

  int64_t context = 0, buffer = 0, program = 0, kernel = 0;
};

// Every pointer is null, the first number is `first`, and the others are `rest`.
template <typename... Parameters>
scl_status call_with_nulls(scl_status (*function)(Parameters...), int64_t first, int64_t rest) {
  [[maybe_unused]] const auto make = [&]<typename Type>(Type /*unused*/) -> Type {
    if constexpr (std::is_pointer_v<Type>) {
      return nullptr;
    } else {
      return static_cast<Type>(std::exchange(first, rest));
    }
  };
  return std::apply(function, std::tuple<Parameters...>{make(Parameters{})...});
}

struct NoHandleIsLeft {
  NoHandleIsLeft() = default;
  NoHandleIsLeft(const NoHandleIsLeft&) = delete;
  NoHandleIsLeft& operator=(const NoHandleIsLeft&) = delete;

  ~NoHandleIsLeft() {
    int64_t count = -1;
    BOOST_CHECK(scl_handle_count(&count) == SCL_OK && count == 0);
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(misuse, NoHandleIsLeft)

BOOST_AUTO_TEST_CASE(every_export_refuses_null_arrays_and_foreign_handles) {
  const Filler filler;
  int64_t job = 0, chart = 0, stale = 0;
  ok(scl_job_create(&job));
  ok(scl_chart_create(test_device(), &chart));
  ok(scl_job_create(&stale));
  ok(scl_job_free(stale));
  const auto abuse = [&](const std::string& name, auto* function) {
    const bool takes_only_a_handle = std::is_same_v<decltype(function), scl_status (*)(int64_t)>;
    std::vector<int64_t> firsts = {stale, -1, 1};
    if (!takes_only_a_handle)
      firsts.insert(firsts.end(), {job, chart, filler.context, filler.buffer, filler.program, filler.kernel});
    for (const int64_t first : firsts) {
      for (const int64_t rest : {int64_t{7}, int64_t{-7}, INT64_MAX, INT64_MIN + 7}) {
        const scl_status status = call_with_nulls(function, first, rest);
        BOOST_TEST((status == SCL_ERROR_ARGUMENT || status == SCL_ERROR_HANDLE), name << " gave " << status);
      }
    }
  };
#define EXPORT(name) abuse(#name, name);
  EACH_EXPORT
  filler.free();
  ok(scl_job_free(job));
  ok(scl_chart_free(chart));
}

BOOST_AUTO_TEST_CASE(wrong_lengths_are_refused) {
  const Filler filler;
  std::array<int64_t, 8> data{};
  int64_t handle = 0;
  for (const auto [offset, size] : {std::array<int64_t, 2>{0, 65}, {64, 1}, {-1, 1}, {0, -1}, {INT64_MAX, INT64_MAX}}) {
    BOOST_TEST(scl_buffer_write(filler.buffer, offset, data.data(), 0, size) == SCL_ERROR_ARGUMENT);
    BOOST_TEST(scl_buffer_read(filler.buffer, offset, data.data(), 0, size) == SCL_ERROR_ARGUMENT);
    BOOST_TEST(scl_buffer_copy(filler.buffer, offset, filler.buffer, 0, size) == SCL_ERROR_ARGUMENT);
  }
  BOOST_TEST(scl_buffer_read(filler.buffer, 0, data.data(), -8, 8) == SCL_ERROR_ARGUMENT);
  BOOST_TEST(scl_buffer_copy(filler.buffer, 8, filler.buffer, 0, 16) == SCL_ERROR_ARGUMENT);
  BOOST_TEST(scl_buffer_create(filler.context, 0, &handle) == SCL_ERROR_ARGUMENT);
  BOOST_TEST(scl_buffer_create(filler.context, INT64_MAX, &handle) == SCL_ERROR_DEVICE);
  BOOST_TEST(scl_device_info(0, 0x102B, data.data(), 1, &handle) == SCL_ERROR_ARGUMENT);
  BOOST_TEST(scl_kernel_set_value(filler.kernel, 1, data.data(), 4) == SCL_ERROR_ARGUMENT);
  BOOST_TEST(scl_kernel_set_value(filler.kernel, 3, data.data(), 8) == SCL_ERROR_ARGUMENT);
  BOOST_TEST(scl_kernel_set_local(filler.kernel, 2, int64_t{1} << 40) == SCL_ERROR_ARGUMENT);
  filler.free();
}

BOOST_AUTO_TEST_CASE(a_launch_that_would_crash_the_driver_is_refused) {
  const Filler filler, other;
  const int64_t value = 5, eight = 8, three = 3, none = 0;
  int64_t handle = 0;
  const auto is_refused = [](scl_status status, const char* reason) {
    return status != SCL_OK && message().find(reason) != std::string::npos;
  };
  BOOST_TEST(is_refused(scl_kernel_create(filler.program, "absent", &handle), "no kernel of that name"));
  BOOST_TEST(is_refused(scl_kernel_launch(filler.kernel, 1, nullptr, &eight, nullptr), "0 has not been set"));
  BOOST_TEST(is_refused(scl_kernel_set_value(filler.kernel, 0, &value, 8), "is a buffer, not a value"));
  BOOST_TEST(is_refused(scl_kernel_set_buffer(filler.kernel, 1, filler.buffer), "is a value, not a buffer"));
  BOOST_TEST(is_refused(scl_kernel_set_buffer(filler.kernel, 0, other.buffer), "another context"));
  ok(scl_kernel_set_buffer(filler.kernel, 0, filler.buffer));
  ok(scl_kernel_set_value(filler.kernel, 1, &value, 8));
  ok(scl_kernel_set_local(filler.kernel, 2, 4));
  BOOST_TEST(is_refused(scl_kernel_launch(filler.kernel, 1, nullptr, &eight, &three), "must divide"));
  BOOST_TEST(is_refused(scl_kernel_launch(filler.kernel, 1, nullptr, &none, nullptr), "a work-item or more"));
  BOOST_TEST(is_refused(scl_kernel_launch(filler.kernel, 4, nullptr, &eight, nullptr), "1 to 3 dimensions"));

  // What was made in a context outlives its handle.
  int64_t last = 0;
  ok(scl_context_free(filler.context));
  ok(scl_program_free(filler.program));
  ok(scl_kernel_launch(filler.kernel, 1, nullptr, &eight, nullptr));
  ok(scl_buffer_read(filler.buffer, 56, &last, 0, 8));
  BOOST_TEST(last == 5);
  ok(scl_buffer_free(filler.buffer));
  BOOST_TEST(is_refused(scl_kernel_launch(filler.kernel, 1, nullptr, &eight, nullptr), "has been freed"));
  filler.free();
  other.free();
}

BOOST_AUTO_TEST_CASE(of_many_frees_at_once_exactly_one_succeeds) {
  const Filler filler;
  const scl_job job = running_sweep();
  std::array<char, 16> kind{};
  BOOST_TEST(
      (scl_handle_kind(filler.kernel, kind.data(), 16, nullptr) == SCL_OK && kind.data() == std::string("kernel")));
  BOOST_TEST(scl_job_free(filler.buffer) == SCL_ERROR_HANDLE);
  std::atomic<int> freed = 0;
  on_eight_threads([&](size_t /*thread*/) {
    scl_progress progress{};
    scl_job_poll(job, 5, &progress);
    for (const scl_status status : {scl_job_free(job), scl_context_free(filler.context), scl_kernel_free(filler.kernel),
                                    scl_buffer_free(filler.buffer), scl_program_free(filler.program)})
      freed += status == SCL_OK ? 1 : 0;
  });
  BOOST_TEST(freed == 5);
}

BOOST_AUTO_TEST_CASE(eight_threads_sweep_and_launch_at_once) {
  const Filler filler;
  std::array<double, 8> profits{};
  std::array<int64_t, 8> filled{};
  on_eight_threads([&](size_t thread) {
    const scl_job job = started_sweep({{"input", "Fast=4:4:40"}});
    const auto place = static_cast<int64_t>(thread);
    const int64_t one = 1;
    scl_kernel kernel = 0;
    ok(scl_kernel_create(filler.program, "fill", &kernel));
    ok(scl_kernel_set_buffer(kernel, 0, filler.buffer));
    ok(scl_kernel_set_local(kernel, 2, 4));
    for (int64_t value = 0; value <= 20 + place; ++value) {
      ok(scl_kernel_set_value(kernel, 1, &value, 8));
      ok(scl_kernel_launch(kernel, 1, &place, &one, nullptr));
      ok(scl_buffer_read(filler.buffer, 8 * place, filled.data(), 8 * place, 8));
    }
    await(job);
    ok(scl_job_pass_value(job, 0, "Profit", &profits.at(thread)));
    ok(scl_kernel_free(kernel));
    ok(scl_job_free(job));
  });
  BOOST_TEST((profits[0] > 0 && std::ranges::count(profits, profits[0]) == 8));
  BOOST_TEST((filled == std::array<int64_t, 8>{20, 21, 22, 23, 24, 25, 26, 27}));
  filler.free();
}

BOOST_AUTO_TEST_CASE(a_context_can_be_limited_to_one_thread) {
  scl_context context = 0;
  int64_t units = 0;
  ok(scl_context_create("cpu", 1, &context));
  BOOST_TEST((scl_context_integer(context, "compute-units", &units) == SCL_OK && units == 1));
  ok(scl_context_free(context));
}

BOOST_AUTO_TEST_CASE(a_running_job_is_cancelled_or_freed_within_a_second) {
  const scl_job cancelled = running_sweep();
  BOOST_TEST(seconds_for([&] { ok(scl_job_cancel(cancelled)); }) < 1);
  BOOST_TEST(await(cancelled).stage == SCL_STAGE_CANCELLED);
  ok(scl_job_free(cancelled));
  const scl_job freed = running_sweep();
  BOOST_TEST(seconds_for([&] { ok(scl_job_free(freed)); }) < 1);
}

// The last build is still running as the process exits, which must not crash either.
BOOST_AUTO_TEST_CASE(a_job_ends_within_a_second_while_the_driver_compiles) {
  for (const int64_t stage : {SCL_STAGE_RUNNING, SCL_STAGE_BUILDING}) {
    const scl_job job = unbuilt_sweep(stage);
    std::this_thread::sleep_for(std::chrono::milliseconds(20));  // past the last look at the flag
    BOOST_TEST(seconds_for([&] {
                 ok(scl_job_cancel(job));
                 BOOST_TEST(await(job).stage == SCL_STAGE_CANCELLED);
               }) < 1);
    BOOST_TEST(seconds_for([&] { ok(scl_job_free(job)); }) < 1);
  }
}

BOOST_AUTO_TEST_SUITE_END()
