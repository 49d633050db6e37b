// The exports that describe devices.
#include "abi/boundary.hpp"
#include "compute/device.hpp"

using namespace sweepcl;
using namespace sweepcl::abi;

namespace {

compute::Device device_at(int32_t index) {
  const std::vector<compute::Device> devices = compute::list_devices();
  return devices[checked_index(index, devices.size(), "device")];
}

std::string text_property(const compute::Device& device, std::string_view name) {
  if (name == "name") return device.name;
  if (name == "kind") return device.kind_name();
  if (name == "platform") return device.platform;
  if (name == "driver") return device.driver;
  throw unknown_property(name);
}

int64_t integer_property(const compute::Device& device, std::string_view name) {
  if (name == "compute-units") return device.compute_units;
  if (name == "memory") return static_cast<int64_t>(device.memory);
  if (name == "fp64") return device.has_fp64 ? 1 : 0;
  throw unknown_property(name);
}

}  // namespace

scl_status scl_device_count(int32_t* count) {
  return guarded([&] { *required(count, "count") = static_cast<int32_t>(compute::list_devices().size()); });
}

scl_status scl_device_text(int32_t device, const char* property, char* text, int64_t capacity, int64_t* length) {
  return guarded(
      [&] { give_text(text_property(device_at(device), required(property, "property")), text, capacity, length); });
}

scl_status scl_device_integer(int32_t device, const char* property, int64_t* value) {
  return guarded(
      [&] { *required(value, "value") = integer_property(device_at(device), required(property, "property")); });
}

scl_status scl_device_choose(const char* wanted, int32_t* device) {
  return guarded([&] {
    *required(device, "device") = compute::choose_device(compute::list_devices(), required(wanted, "wanted")).index;
  });
}
