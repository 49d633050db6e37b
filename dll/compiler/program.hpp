// An expert advisor, compiled: its OpenCL source, and what the host must know to run it.
#pragma once

#include <filesystem>

#include "compiler/ir/ir.hpp"

namespace sweepcl::compiler {

enum class InputKind { Bool, Integer, Real, Enum, Datetime, Color, String };

struct ProgramInput {
  std::string name, type_name;
  InputKind kind = InputKind::Integer;
  std::int64_t initial = 0;  // an integer, a string's number or a double's bit pattern
  std::int64_t lowest = 0;   // the range of an integer's type
  std::uint64_t highest = 0;
  std::vector<ir::EnumMember> members{};
  bool steers_scout = false;  // passes that differ in it cannot share a scout
};

// A place at which a pass can fail.
struct FailureSite {
  std::string where;  // file:line
  std::string text;   // with {}, {string} or {timeframe} for the number at fault
};

struct Program {
  std::string source;
  std::vector<ProgramInput> inputs;
  std::vector<FailureSite> sites;
  ir::StringPool strings;
  std::vector<std::string> warnings;
  size_t variables_size = 0, carried_size = 0;
  bool has_scout = false, has_on_tester = false, uses_heap = false;
  bool reads_sharpe = false, reads_relative_drawdown = false;
};

// Throws an error that points at the source if the EA is wrong or unsupported.
Program compile(const std::filesystem::path& path, const SourceOptions& options);

}  // namespace sweepcl::compiler
