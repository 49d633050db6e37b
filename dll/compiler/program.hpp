// An expert advisor, compiled: its OpenCL source, and what the host must know to run it.
#pragma once

#include <filesystem>

#include "compiler/ir/ir.hpp"
#include "kernels/layout.h"

namespace sweepcl::compiler {

enum class InputKind { Bool, Integer, Real, Enum, Datetime, Color, String };

struct ProgramInput {
  std::string name, type_name;
  InputKind kind = InputKind::Integer;
  std::int64_t initial = 0;  // an integer, a string's number or a double's bit pattern
  std::int64_t lowest = 0;   // the range of an integer's type
  std::uint64_t highest = 0;
  std::vector<ir::EnumMember> members{};
  bool steers_scout = false;  // passes that differ in this input cannot share a scout
};

// A place at which a pass can fail.
struct FailureSite {
  std::string where;  // file:line
  std::string text;   // with {}, {string} or {timeframe} for the number at fault
};

// What a program needs of the tester. kernels/pass/switches.cl says what each costs.
struct Needs {
  bool scout = false, heap = false, texts = false, orders = false, deals = false, past_orders = false,
       trade_events = false;
  bool memos = false;          // it keeps results in the table of kernels/expert/memo.cl
  bool interval_test = false;  // its OnTick can be run on intervals
  bool scout_test = false;     // so can its scout
  bool log = false;            // what the EA prints is kept
  bool sharpe = false, relative_drawdown = false, equity_details = false;
  bool forming_values = true;    // an indicator may be read at position 0, the forming bar
  bool late_indicators = false;  // indicators may be created outside OnInit
  std::uint64_t indicators = 0;  // a bit for each kind
};

class CustomLibrary;

// What a program may ask of custom indicators.
struct CustomUses {
  struct Call {
    std::string where;
    std::vector<std::string> names;  // the indicators' names that can be seen in the source
    bool is_certain;                 // the call can be given no other name
  };

  std::vector<Call> calls;
  std::vector<Call> listed;                // by #property tester_indicator
  bool has_unseen_name = false;            // some call may be given a name that is not among its `names`
  std::uint64_t buffers = 0;               // a bit for each buffer that may be read; the last stands for all the rest
  std::filesystem::path caller;            // the program's main file, beside which indicators are looked for
  std::shared_ptr<CustomLibrary> library;  // null if the program uses no custom indicator
  bool is_recorder = false;                // the program is itself an indicator
};

// The few facts about a run that the code is built for. Everything else is an argument of the kernel.
struct Variant {
  layout::Model model = layout::MODEL_OPEN;
  bool is_on_chart_bars = true, has_thin_bars = false;
  bool is_netting = false, has_plain_terms = true, has_many_symbols = false;
};

struct Program {
  std::string source;  // OpenCL C, without the switches that `specialised` adds
  std::vector<ProgramInput> inputs;
  std::vector<FailureSite> sites;
  ir::StringPool strings;
  std::vector<std::string> warnings;
  std::vector<std::string> idle_calls;     // the built-ins that the EA calls and that do nothing in a sweep
  std::vector<std::string> polling_lines;  // file:line of each place after which a pass must run the next tick too
  size_t variables_size = 0, carried_size = 0;
  bool has_on_tester = false;
  bool tracks_leeway = false;  // see kernels/pass/leeway.cl
  Needs needs;
  CustomUses custom;
  Variant variant;
};

// The source to build: the switches of the program's variant, and then its own source.
std::string specialised(const Program& program);

// Makes a specialised source quicker to build, and slower to run. It must then be run without the shortcuts.
std::string for_quick_build(const std::string& source);

// Makes a specialised source into that of kernels/sweep/lean.cl.
std::string for_lean_build(const std::string& source);

}  // namespace sweepcl::compiler
