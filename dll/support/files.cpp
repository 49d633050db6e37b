// Whole-file reading and writing.
#include "support/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>
#include <thread>

#include "support/error.hpp"
#include "support/platform.hpp"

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
    std::error_code code = platform::flush_to_disk(path_);
    if (code) throw file_error("write", target_, code);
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

std::string read_file(const fs::path& path, size_t most_bytes) {
  std::error_code code;
  if (fs::is_directory(path, code)) throw file_error("read", path, make_error_code(std::errc::is_a_directory));
  std::ifstream stream(path, std::ios::binary);
  if (!stream) throw file_error("read", path);
  const std::uintmax_t expected = fs::file_size(path, code);  // a pipe has none

  // One byte more than expected, so that the first read also meets the end.
  std::string bytes;
  for (std::uintmax_t least = code ? 0 : expected; stream; least = bytes.size()) {
    if (least > most_bytes)
      throw Error(ErrorKind::Input, "{} is over {} MB, which is the limit", text_of(path), most_bytes >> 20);
    const size_t had = bytes.size();
    bytes.resize(std::min<size_t>(std::max<size_t>({least, 2 * had, 4096}), most_bytes) + 1);
    stream.read(bytes.data() + had, static_cast<std::streamsize>(bytes.size() - had));
    bytes.resize(had + static_cast<size_t>(stream.gcount()));
  }
  if (stream.bad()) throw file_error("read", path);
  return bytes;
}

void write_file_atomically(const fs::path& path, std::string_view bytes) { Draft(path).publish(bytes); }

void write_file_at(const fs::path& path, std::uint64_t offset, std::string_view bytes) {
  std::fstream stream(path, std::ios::binary | std::ios::in | std::ios::out);
  stream.seekp(static_cast<std::streamoff>(offset)).write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  if (stream) stream.close();
  if (!stream) throw file_error("write", path);
  if (const std::error_code code = platform::flush_to_disk(path)) throw file_error("write", path, code);
}

void require_writable(const fs::path& path) { const Draft draft(path); }

}  // namespace sweepcl
