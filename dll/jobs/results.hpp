// What a job found, in the forms that users get it.
#pragma once

#include "formats/table.hpp"
#include "jobs/settings.hpp"

namespace sweepcl {

struct Results {
  Table passes{};  // best first; a test has one
  Table table{};   // the command's own, which is its .csv: the passes of a sweep, or the deals of a test
  std::string summary{};
  std::map<std::string, std::function<std::string()>> files{};  // makes the bytes for each other extension
};

SettingGroup output_settings();

// Throws unless `write_outputs` can serve each path, which is better learned before a run than after it.
void check_outputs(const std::vector<std::string>& paths, std::string_view extensions);
void write_outputs(const std::vector<std::string>& paths, const Results& results);

}  // namespace sweepcl
