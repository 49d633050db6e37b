// The commands for one pass of an EA.
#include "jobs/pass_results.hpp"
#include "jobs/single_pass.hpp"
#include "jobs/sources.hpp"
#include "jobs/verify.hpp"

namespace sweepcl {
namespace {

Results test(Request& request, Monitor& monitor) {
  return run_only_pass(set_up(request, false, monitor), request.settings, monitor).results();
}

Results check(Request& request, Monitor& monitor) {
  const compiler::Program program = compile_expert(request.settings);
  for (const std::string& warning : program.warnings) monitor.note("warning: " + warning);
  return {.summary = fmt::format("{}: supported, with {} inputs\n", request.settings.text("expert").value_or(""),
                                 program.inputs.size()),
          .files = {{".cl", [source = compiler::specialised(program, {})] { return source; }}}};
}

}  // namespace

std::vector<Command> pass_commands() {
  return {
      {"check",
       "Say whether EAs are supported",
       "expert",
       ".cl",
       {expert_settings(), source_settings(), text_settings(), output_settings()},
       check},
      {"test", "Run one pass: its statistics, and its deals with --out", "expert", kPassOutputs, run_settings(), test},
      verify_command()};
}

}  // namespace sweepcl
