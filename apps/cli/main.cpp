// The sweepcl command. Its commands and options come from the library's tables.
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <cstdlib>

#include "commands.hpp"
#include "console.hpp"
#include "install/install.hpp"
#include "library.hpp"
#include "repeats.hpp"

namespace {

void add_options(CLI::App& command, const std::string& operand, cli::Settings& settings) {
  int32_t count = 0;
  cli::check(scl_setting_count(&count));
  for (int32_t setting = 0; setting < count; ++setting) {
    const auto property = [&](const char* name) { return cli::text_from(scl_setting_text, setting, name); };
    if ((" " + property("commands") + " ").find(" " + command.get_name() + " ") == std::string::npos) continue;
    const std::string name = property("name"), help = property(("help:" + command.get_name()).c_str());
    const bool is_operand = name == operand;
    const bool repeats = property("repeats") == "yes" || (is_operand && command.get_name() == "check");
    const bool takes_many = is_operand && repeats;
    const auto add = [&values = settings[name], repeats](const std::string& value) {
      if (!repeats && !values.empty()) cli::require_one_value(values.front(), value);
      if (repeats || values.empty()) values.push_back(value);
    };
    if (property("value").empty()) {
      command.add_flag_callback(
          "--" + name, [add] { add("yes"); }, help);
      continue;
    }
    command.add_option(is_operand ? name : "--" + name)
        ->description(help)
        ->type_name(property("value"))
        ->expected(1, takes_many ? CLI::detail::expected_max_vector_size : 1)
        ->allow_extra_args(takes_many)
        ->each(add)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }
}

// Only the command that is named gets its options, since CLI11 compares each new one with all the others.
void add_command(CLI::App& app, int32_t index, cli::Settings& settings) {
  const auto about = [&](const char* name) { return cli::text_from(scl_command_text, index, name); };
  CLI::App* command = app.add_subcommand(about("name"), about("help"));
  command->preparse_callback(
      [command, operand = about("operand"), &settings](size_t) { add_options(*command, operand, settings); });
}

CLI::App* add_terminals_command(CLI::App& app, const char* name, const char* help, install::Options& options) {
  CLI::App* command = app.add_subcommand(name, help);
  command->add_option("--terminal", options.terminals, "Only the terminal with this data folder; may repeat")
      ->type_name("FOLDER");
  return command;
}

CLI::App* add_install(CLI::App& app, install::Options& options) {
  CLI::App* command = add_terminals_command(app, "install", "Install SweepCL in each MetaTrader 5 terminal", options);
  command->add_flag("--replace", options.replaces, "Rename changed or unknown files to NAME.bak, and install ours");
  command->add_flag("--accept-licence", options.accepts_licence, "Accept Intel's licences, if its runtime is needed");
  command->add_flag("--runtime-only", options.is_runtime_only, "Only get Intel's CPU runtime, even beside a GPU")
      ->excludes("--terminal");
  command->add_flag("--skip-self-test", options.skips_self_test, "Do not check the devices afterwards");
  return command;
}

cli::ExitCode run(const std::vector<std::string>& arguments) {
  CLI::App app("Backtests and optimises MQL5 expert advisors on a CPU or a GPU.", "sweepcl");
  app.set_version_flag("--version", "sweepcl " + cli::text_from(scl_version));
  app.require_subcommand(1);
  app.allow_windows_style_options(false);  // /tmp/bars.csv is a path
  const CLI::App* devices = app.add_subcommand("devices", "List the OpenCL devices");

  cli::Settings settings;
  int32_t commands = 0;
  cli::check(scl_command_count(&commands));
  for (int32_t index = 0; index < commands; ++index) add_command(app, index, settings);
  install::Options installing;
  const CLI::App* install = add_install(app, installing);
  const CLI::App* uninstall = add_terminals_command(app, "uninstall", "Remove what install put there", installing);
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? cli::kSuccess : cli::kWrongUsage;
  }

  if (devices->parsed()) return cli::list_devices();
  if (install->parsed()) return install::install(installing) ? cli::kSuccess : cli::kRefused;
  if (uninstall->parsed()) return install::uninstall(installing) ? cli::kSuccess : cli::kRefused;
  const std::string command = app.get_subcommands().front()->get_name();
  const std::vector<std::string> experts = settings["expert"];
  if (experts.size() < 2) return cli::run_job(command, settings);
  if (!settings["out"].empty()) {
    std::fputs("error: each EA would write over the last one's --out; check them one at a time\n", stderr);
    return cli::kWrongUsage;
  }
  cli::ExitCode worst = cli::kSuccess;
  for (const std::string& expert : experts) {
    settings["expert"] = {expert};
    worst = std::max(worst, cli::run_job(command, settings));
  }
  return worst;
}

}  // namespace

int main(int argc, char** argv) {
  cli::tune_drivers();
  cli::ExitCode code = cli::kRefused;
  try {
    code = run(cli::open_console(argc, argv));
  } catch (const std::exception& error) {
    std::fflush(stdout);
    fmt::print(stderr, "error: {}\n", error.what());
  }
  std::cout.flush();
  if (std::fflush(stdout) != 0) {
    std::perror("error: cannot write the results");
    code = cli::kRefused;
  }
  std::_Exit(code);  // an abandoned kernel build may still be running, and must not meet the static destructors
}
