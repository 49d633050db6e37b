// Maps the numbers that callers hold to the objects behind them. A number is never used twice.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "support/error.hpp"

namespace sweepcl::abi {

template <typename Object>
class Handles {
 public:
  // `tag` is the top of each handle, which keeps small numbers and other tables' handles from passing.
  Handles(std::string_view kind, std::int64_t tag) : kind_(kind), last_(tag << 48) {}

  std::int64_t add(std::shared_ptr<Object> object) {
    const std::scoped_lock lock(mutex_);
    objects_[++last_] = std::move(object);
    return last_;
  }

  std::shared_ptr<Object> get(std::int64_t handle) {
    const std::scoped_lock lock(mutex_);
    return find(handle)->second;
  }

  // Returns the object, so that it dies outside the lock.
  std::shared_ptr<Object> remove(std::int64_t handle) {
    const std::scoped_lock lock(mutex_);
    return std::move(objects_.extract(find(handle)).mapped());
  }

 private:
  auto find(std::int64_t handle) {
    const auto found = objects_.find(handle);
    if (found == objects_.end()) throw Error(ErrorKind::Handle, "{} is not a {}, or has been freed", handle, kind_);
    return found;
  }

  std::string_view kind_;
  std::int64_t last_;
  std::mutex mutex_;
  std::map<std::int64_t, std::shared_ptr<Object>> objects_;
};

}  // namespace sweepcl::abi
