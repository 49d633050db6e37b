// Writes results to the files that --out names.
#include "jobs/results.hpp"

#include <algorithm>
#include <random>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace sweepcl {
namespace {

std::string extension_of(const std::string& path) { return lower_case(text_of(path_of(path).extension())); }

std::string bytes_for(const std::string& extension, const Results& results) {
  if (const auto maker = results.files.find(extension); maker != results.files.end()) return maker->second();
  if (extension == ".csv") return format_csv(results.table);
  if (extension != ".json") throw Error(ErrorKind::Argument, "these results make no {} file", extension);
  std::vector<std::pair<std::string, const Table*>> tables;
  if (!results.passes.header.empty()) tables.emplace_back("passes", &results.passes);
  if (results.table.header != results.passes.header) tables.emplace_back(results.table_name, &results.table);
  return format_json(results.facts, tables);
}

}  // namespace

SettingGroup output_settings() {
  static constexpr auto kSettings = std::to_array<SettingInfo>({
      {"out", "FILE", true,
       "Write the results; the extension picks the format: .csv, .json, .xml, .set, .html, .shard or .cl"},
  });
  return {"Output", kSettings};
}

bool asks_for(const Settings& settings, std::string_view extension) {
  return std::ranges::count(settings.all("out"), extension, extension_of) > 0;
}

void check_outputs(const std::vector<std::string>& paths, std::string_view extensions) {
  for (const std::string& path : paths) {
    if (std::ranges::count(split(extensions, " "), extension_of(path)) == 0)
      throw Error(ErrorKind::Argument, "--out {}: the name must end in {}", path, replaced(extensions, " ", " or "));
    require_writable(path_of(path));
  }
}

void write_outputs(const std::vector<std::string>& paths, const Results& results) {
  std::vector<std::string> failures;
  for (const std::string& path : paths) {
    const std::string bytes = bytes_for(extension_of(path), results);
    try {
      write_file_atomically(path_of(path), bytes);
    } catch (const Error& error) {
      const auto copy = rescue(bytes, extension_of(path));
      failures.push_back(copy ? fmt::format("{}; it is saved as {} instead", error.what(), *copy)
                              : fmt::format("{}\n{}", error.what(), results.summary));
    }
  }
  if (!failures.empty()) throw Error(ErrorKind::File, "{}", joined(failures, "\n"));
}

std::optional<std::string> rescue(std::string_view bytes, std::string_view extension) {
  try {
    const std::filesystem::path path =
        std::filesystem::temp_directory_path() / fmt::format("sweepcl-{:08x}{}", std::random_device{}(), extension);
    write_file_atomically(path, bytes);
    return text_of(path);
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace sweepcl
