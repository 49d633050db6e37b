// Writes results to the files that --out names.
#include "jobs/results.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace sweepcl {
namespace {

std::string extension_of(const std::string& path) { return lower_case(text_of(path_of(path).extension())); }

}  // namespace

SettingGroup output_settings() {
  static constexpr auto kSettings = std::to_array<SettingInfo>({
      {"out", "FILE", true, "Write a .csv of the results, a .set of the best inputs, or the generated .cl"},
  });
  return {"Output", kSettings};
}

void check_outputs(const std::vector<std::string>& paths, std::string_view extensions) {
  for (const std::string& path : paths) {
    if (std::ranges::count(split(extensions, " "), extension_of(path)) == 0)
      throw Error(ErrorKind::Argument, "--out {}: the name must end in {}", path, replaced(extensions, " ", " or "));
    require_writable(path_of(path));
  }
}

void write_outputs(const std::vector<std::string>& paths, const Results& results) {
  for (const std::string& path : paths) {
    const std::string extension = extension_of(path);
    write_file_atomically(path_of(path),
                          extension == ".csv" ? format_csv(results.table) : results.files.at(extension)());
  }
}

}  // namespace sweepcl
