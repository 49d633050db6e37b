// What a job found, in the forms that users get it.
#pragma once

#include "formats/table.hpp"
#include "jobs/setup.hpp"
#include "sweep/ranking.hpp"

namespace sweepcl {

enum class Command { Check, Test, Optimize };

struct Results {
  Table passes{};  // best first; a test has one
  Table table{};   // the command's own: the passes of a sweep, or the deals of a test
  std::string summary{}, set_file{}, kernel_source{};
};

Results check_results(const compiler::Program& program, std::string_view expert);
Results test_results(const std::shared_ptr<const Setup>& setup, const RankedPass& pass,
                     std::vector<layout::Deal> deals);
Results sweep_results(const std::shared_ptr<const Setup>& setup, std::vector<RankedPass> passes);

// Throws unless `write_outputs` can serve each path, which is better learned before a run than after it.
void check_outputs(const std::vector<std::string>& paths, Command command);
void write_outputs(const std::vector<std::string>& paths, const Results& results);

}  // namespace sweepcl
