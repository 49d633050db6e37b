// Whole-file reading and writing, with paths in UTF-8.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sweepcl {

std::filesystem::path path_of(std::string_view utf8);
std::string text_of(const std::filesystem::path& path);

std::string read_file(const std::filesystem::path& path);

// Readers see the old file or the new one, never a part.
void write_file_atomically(const std::filesystem::path& path, std::string_view bytes);

// Throws if `write_file_atomically` would be unable to start, so that a long run is not wasted.
void require_writable(const std::filesystem::path& path);

}  // namespace sweepcl
