// A result that is worked out on a thread of its own, so that a caller who must stop need not wait for a driver.
#pragma once

#include <future>
#include <memory>

#include "support/platform.hpp"

namespace sweepcl {

// Destroying it abandons the work, which must therefore own all that it uses.
template <typename Result>
class Background {
 public:
  explicit Background(std::function<Result()> work) {
    const auto task = std::make_shared<std::packaged_task<Result()>>(std::move(work));
    result_ = task->get_future();
    platform::start_thread([task] { (*task)(); });
  }
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;

  ~Background() {
    if (!has_ended({})) platform::abandon_thread();
  }

  [[nodiscard]] bool has_ended(std::chrono::milliseconds patience) const {
    return result_.wait_for(patience) == std::future_status::ready;
  }

  // Waits for the end, and throws if the work did.
  decltype(auto) get() const { return result_.get(); }

 private:
  std::shared_future<Result> result_;
};

}  // namespace sweepcl
