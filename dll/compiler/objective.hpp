// An objective, compiled: the MQL5 function `double F(int i, const double &x[], const double &data[])`.
#pragma once

#include "compiler/program.hpp"

namespace sweepcl::compiler {

// How derivatives are found.
enum class Method { Exact, Forward, Central };

struct ObjectiveOptions {
  SourceOptions sources{};
  std::string function = "F";
  Method method = Method::Exact;
  std::map<std::string, std::string> inputs{};  // values by name
};

struct ObjectiveProgram {
  std::string source;
  std::vector<FailureSite> sites;
  std::string function;
  Method method = Method::Exact;
  int loop_depth = 0;  // of its most deeply nested loop
};

// Each throws an error that points at the source if the function is wrong or unsupported.
ObjectiveProgram compile_objective(const std::filesystem::path& path, const ObjectiveOptions& options);
ObjectiveProgram compile_objective(const SourceFile& file, const ObjectiveOptions& options);

}  // namespace sweepcl::compiler
