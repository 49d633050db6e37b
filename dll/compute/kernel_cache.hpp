// Built kernels on disk, so that a second run starts at once.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "compute/device.hpp"

namespace sweepcl::compute {

// $SWEEPCL_CACHE, or a folder in the user's cache. Empty if there is no such place.
std::filesystem::path default_cache_folder();

// The file for one source, built with one set of options by one driver for one device.
// It holds a line with the format's version and a checksum, and then the driver's binary.
class CacheEntry {
 public:
  CacheEntry(const std::filesystem::path& folder, const Device& device, std::string_view source,
             std::string_view options);

  // Nothing if the entry is absent or damaged.
  [[nodiscard]] std::optional<std::string> load() const;
  void store(std::string_view binary) const;

 private:
  [[nodiscard]] std::string heading(std::string_view binary) const;

  std::string key_;
  std::filesystem::path path_;
};

}  // namespace sweepcl::compute
