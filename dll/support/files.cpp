// Whole-file reading and writing.
#include "support/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>
#include <thread>

#include "support/error.hpp"

namespace sweepcl {
namespace {

namespace fs = std::filesystem;

constexpr int kRenameAttempts = 25;

Error file_error(std::string_view verb, const fs::path& path, std::error_code code = {errno, std::generic_category()}) {
  return {ErrorKind::File, "cannot {} {}: {}", verb, text_of(path), code.message()};
}

// A file beside `target` that is removed unless it takes the target's place.
class Draft {
 public:
  explicit Draft(const fs::path& target) : target_(target), path_(target) {
    std::error_code ignored;
    if (fs::is_directory(target, ignored))
      throw file_error("write", target, make_error_code(std::errc::is_a_directory));
    path_ += fmt::format(".{:08x}.part", std::random_device{}());
    stream_.open(path_, std::ios::binary);
    if (!stream_) throw file_error("write", target);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  ~Draft() {
    stream_.close();
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  void publish(std::string_view bytes) {
    stream_.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream_.close();
    if (!stream_) throw file_error("write", target_);
    std::error_code code;
    // Windows refuses while anyone is reading the old file, such as another process or a virus scanner.
    for (int attempt = 0; attempt < kRenameAttempts; ++attempt) {
      fs::rename(path_, target_, code);
      if (code != std::errc::permission_denied && code != std::errc::io_error) break;
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    if (code) throw file_error("write", target_, code);
  }

 private:
  fs::path target_, path_;
  std::ofstream stream_;
};

}  // namespace

fs::path path_of(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string text_of(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string read_file(const fs::path& path) {
  std::error_code code;
  if (fs::is_directory(path, code)) throw file_error("read", path, make_error_code(std::errc::is_a_directory));
  std::ifstream stream(path, std::ios::binary);
  if (!stream) throw file_error("read", path);
  std::string bytes;
  if (const auto size = fs::file_size(path, code); !code) bytes.reserve(size);
  std::array<char, 65536> chunk{};
  while (stream.read(chunk.data(), chunk.size()).gcount() > 0)
    bytes.append(chunk.data(), static_cast<size_t>(stream.gcount()));
  if (stream.bad()) throw file_error("read", path);
  return bytes;
}

void write_file_atomically(const fs::path& path, std::string_view bytes) { Draft(path).publish(bytes); }

void require_writable(const fs::path& path) { const Draft draft(path); }

}  // namespace sweepcl
