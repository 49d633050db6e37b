// Look-up in the embedded files.
#include "support/embedded.hpp"

#include <stdexcept>

#include "support/text.hpp"

namespace sweepcl {

std::optional<EmbeddedFile> find_embedded(std::string_view path) {
  const std::string wanted = lower_case(path);
  for (const EmbeddedFile& file : embedded_files()) {
    if (lower_case(file.path) == wanted) return file;
  }
  return std::nullopt;
}

std::string kernel_source(std::initializer_list<std::string_view> names) {
  std::string source;
  for (const std::string_view name : names) {
    const auto file = find_embedded("kernels/" + std::string(name));
    if (!file) throw std::logic_error("no kernel file " + std::string(name));
    source.append(file->text).append("\n");
  }
  return source;
}

}  // namespace sweepcl
