// The sweepcl command. Its options come from the library's table of settings.
#include <CLI/CLI.hpp>
#include <cstdio>
#include <cstdlib>

#include "commands.hpp"
#include "library.hpp"

namespace {

void add_settings(CLI::App& command, cli::Settings& settings) {
  int32_t count = 0;
  cli::check(scl_setting_count(&count));
  for (int32_t setting = 0; setting < count; ++setting) {
    const auto property = [&](const char* name) { return cli::text_from(scl_setting_text, setting, name); };
    const std::string name = property("name");
    if (name == "expert" || property("commands").find(command.get_name()) == std::string::npos) continue;
    const auto add = [&values = settings[name]](const std::string& value) { values.push_back(value); };
    command.add_option("--" + name)
        ->description(property("help"))
        ->type_name(property("value"))
        ->expected(1)
        ->each(add)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }
}

cli::ExitCode run(int argc, char** argv) {
  CLI::App app("Backtests and optimises MQL5 expert advisors on a CPU or a GPU.", "sweepcl");
  app.set_version_flag("--version", "sweepcl " + cli::text_from(scl_version));
  app.require_subcommand(1);
  const CLI::App* devices = app.add_subcommand("devices", "List the OpenCL devices");

  std::vector<std::string> experts;
  cli::Settings settings;
  for (const auto& [name, help] : {std::pair("check", "Say whether EAs are supported"),
                                   {"test", "Run one pass: its statistics, and its deals with --out"},
                                   {"optimize", "Run every combination of the inputs' ranges, and rank them"}}) {
    CLI::App* command = app.add_subcommand(name, help);
    command->add_option("expert", experts, "The EA's source")->type_name("EA.mq5")->required();
    add_settings(*command, settings);
  }
  try {
    app.parse(argc, argv);
    if (experts.size() > 1 && !app.got_subcommand("check"))
      throw CLI::ExtrasError({experts.begin() + 1, experts.end()});
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? cli::kSuccess : cli::kWrongUsage;
  }

  if (devices->parsed()) return cli::list_devices();
  cli::ExitCode worst = cli::kSuccess;
  for (const std::string& expert : experts)
    worst = std::max(worst, cli::run_job(app.get_subcommands().front()->get_name(), expert, settings));
  return worst;
}

}  // namespace

int main(int argc, char** argv) {
  cli::ExitCode code = cli::kRefused;
  try {
    code = run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
  }
  std::cout.flush();
  if (std::fflush(stdout) != 0) {
    std::perror("error: cannot write the results");
    code = cli::kRefused;
  }
  std::_Exit(code);  // an abandoned kernel build may still be running, and must not meet the static destructors
}
