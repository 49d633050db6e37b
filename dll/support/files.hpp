// Whole-file reading and writing, with paths in UTF-8.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace sweepcl {

std::filesystem::path path_of(std::string_view utf8);
std::string text_of(const std::filesystem::path& path);

std::string read_file(const std::filesystem::path& path, size_t most_bytes = SIZE_MAX);

// Readers see the old file or the new one, never a part, even after a power cut.
void write_file_atomically(const std::filesystem::path& path, std::string_view bytes);

// Overwrites or extends a file that exists, and waits until the bytes are on the disk.
void write_file_at(const std::filesystem::path& path, std::uint64_t offset, std::string_view bytes);

// Throws if `write_file_atomically` would be unable to start, so that a long run is not wasted.
void require_writable(const std::filesystem::path& path);

}  // namespace sweepcl
