// The kernels and the MQL5 library, which the build compiles into the binary.
#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sweepcl {

struct EmbeddedFile {
  std::string_view path;  // from the project's root
  std::string_view text;
};

std::span<const EmbeddedFile> embedded_files();

// Letter case does not matter, as on Windows.
std::optional<EmbeddedFile> find_embedded(std::string_view path);

// The named files of kernels/, one after another.
std::string kernel_source(std::initializer_list<std::string_view> names);

}  // namespace sweepcl
