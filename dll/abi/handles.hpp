// Maps the numbers that callers hold to the objects behind them. A number is never used twice.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

namespace sweepcl::abi {

// The process's one table. `kind` is a literal that names the object's type; a handle of another kind is refused.
std::int64_t add_handle(std::string_view kind, std::shared_ptr<void> object);
std::shared_ptr<void> find_handle(std::string_view kind, std::int64_t handle);
void remove_handle(std::string_view kind, std::int64_t handle);

// The part of the table that holds one type.
template <typename Object>
class Handles {
 public:
  explicit constexpr Handles(std::string_view kind) : kind_(kind) {}

  [[nodiscard]] std::int64_t add(std::shared_ptr<Object> object) const { return add_handle(kind_, std::move(object)); }

  [[nodiscard]] std::shared_ptr<Object> get(std::int64_t handle) const {
    return std::static_pointer_cast<Object>(find_handle(kind_, handle));
  }

  // The object dies once no other thread is using it.
  void remove(std::int64_t handle) const { remove_handle(kind_, handle); }

 private:
  std::string_view kind_;
};

}  // namespace sweepcl::abi
