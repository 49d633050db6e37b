// What a job found, in the forms that users get it.
#pragma once

#include "formats/set_file.hpp"
#include "formats/table_files.hpp"
#include "jobs/settings.hpp"

namespace sweepcl {

struct Results {
  Table passes{};  // best first; a test has one
  Table table{};   // the command's own, which is its .csv: the passes of a sweep, or the deals of a test
  std::string summary{};
  std::map<std::string, std::function<std::string()>> files{};  // makes the bytes for each other extension
  Facts facts{};
  std::string table_name = "rows";                              // in JSON
  std::function<std::vector<InputText>(size_t rank)> inputs{};  // all those of one of `passes`
};

SettingGroup output_settings();

// Whether --out names a file with this extension.
bool asks_for(const Settings& settings, std::string_view extension);

// Throws unless `write_outputs` can serve each path, which is better learned before a run than after it.
void check_outputs(const std::vector<std::string>& paths, std::string_view extensions);

// Results that cannot go where they should are put in the folder for temporary files, and the error says so.
void write_outputs(const std::vector<std::string>& paths, const Results& results);

// Saves what would otherwise be lost in the folder for temporary files. Gives the file's path, unless that fails too.
std::optional<std::string> rescue(std::string_view bytes, std::string_view extension);

}  // namespace sweepcl
