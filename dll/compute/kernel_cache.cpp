// Built kernels on disk.
#include "compute/kernel_cache.hpp"

#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/platform.hpp"

namespace sweepcl::compute {

std::filesystem::path default_cache_folder() {
  if (const auto folder = platform::environment("SWEEPCL_CACHE")) return path_of(*folder);
  const std::filesystem::path folder = platform::cache_folder();
  return folder.empty() ? folder : folder / "sweepcl";
}

CacheEntry::CacheEntry(const std::filesystem::path& folder, const Device& device, std::string_view source,
                       std::string_view options)
    : key_(digest(fmt::format("{}\n{}\n{}\n{}\n{}", device.platform, device.name, device.driver, options, source))),
      path_(folder / (key_ + ".kernel")) {}

std::string CacheEntry::heading(std::string_view binary) const {
  return fmt::format("SweepCL kernel 1 {} {}\n", key_, digest(binary));
}

std::optional<std::string> CacheEntry::load() const {
  try {
    const std::string bytes = read_file(path_);
    std::string binary = bytes.substr(bytes.find('\n') + 1);
    return bytes.starts_with(heading(binary)) ? std::optional(std::move(binary)) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

void CacheEntry::store(std::string_view binary) const {
  std::error_code ignored;  // writing the file reports it
  std::filesystem::create_directories(path_.parent_path(), ignored);
  write_file_atomically(path_, heading(binary).append(binary));
}

}  // namespace sweepcl::compute
