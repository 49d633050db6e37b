// The exports for jobs and their settings.
#include <algorithm>
#include <cmath>

#include "abi/boundary.hpp"
#include "abi/handles.hpp"
#include "abi/prices.hpp"
#include "commands/job.hpp"
#include "support/text.hpp"

using namespace sweepcl;
using namespace sweepcl::abi;

namespace {

static_assert(static_cast<int>(Stage::Partial) == SCL_STAGE_PARTIAL);

constexpr Handles<Job> kJobs("job");

std::string commands_taking(const Setting& setting) {
  std::vector<std::string> names;
  for (const Command& command : all_commands()) {
    if (command.find_setting(setting.name) != nullptr) names.emplace_back(command.name);
  }
  return joined(names, " ");
}

std::string_view command_property(const Command& command, std::string_view name) {
  if (name == "name") return command.name;
  if (name == "operand") return command.operand != nullptr ? command.operand->name : "";
  if (name == "help") return command.help;
  throw unknown_property(name);
}

std::string setting_property(const Setting& setting, std::string_view name) {
  if (name == "name") return std::string(setting.name);
  if (name == "value") return setting.shown_value();
  if (name == "commands") return commands_taking(setting);
  if (name == "repeats") return setting.repeats ? "yes" : "no";
  if (name == "help") return setting.shown_help();

  // "help:minimize" is the help as that command has it. Some settings, such as --seed, differ between commands.
  constexpr std::string_view kHelpFor = "help:";
  if (name.starts_with(kHelpFor)) {
    const Setting* own = command_named(name.substr(kHelpFor.size())).find_setting(setting.name);
    if (own != nullptr) return own->shown_help();
  }
  throw unknown_property(name);
}

std::string job_text(const Job& job, std::string_view what) {
  if (what == "notes") return job.monitor().notes();
  const std::shared_ptr<const Results> results = job.results();
  if (what == "summary") return summary_of(*results);
  if (what == "csv") return bytes_of([&](const Sink& sink) { write_results(*results, ".csv", sink); });
  if (what == "columns") return joined(results->passes.header, "\n");
  if (what == "partial") return results->partial;
  if (results->tables.contains(std::string(what)))
    return bytes_of([&](const Sink& sink) { write_results(table_results(*results, std::string(what)), ".csv", sink); });
  if (const auto fact = std::ranges::find(results->facts, what, &Facts::value_type::first);
      fact != results->facts.end())
    return fact->second;
  throw unknown_property(what);
}

std::string job_text_part(const Job& job, std::string_view what, size_t part) {
  if (what == "summary") return summary_part(*job.results(), part);
  if (what == "csv") return csv_part(*job.results(), part);
  const std::string text = job_text(job, what);
  return part == 0 ? text : "";
}

double pass_value(const Table& passes, int64_t rank, std::string_view column) {
  const auto title = std::ranges::find(passes.header, column);
  if (title == passes.header.end())
    throw Error(ErrorKind::Argument, "there is no column '{}'; there are {}", column, joined(passes.header, ", "));
  const std::string cell =
      passes.row(checked_index(rank, passes.size, "pass"))[static_cast<size_t>(title - passes.header.begin())];
  return cell == "true" ? 1 : cell == "false" ? 0 : parse_number<double>(cell).value_or(std::nan(""));
}

}  // namespace

scl_status scl_command_count(int32_t* count) {
  return guarded([&] { *required(count, "count") = static_cast<int32_t>(all_commands().size()); });
}

scl_status scl_command_text(int32_t command, const char* property, char* text, int64_t capacity, int64_t* length) {
  return guarded([&] {
    const Command& info = all_commands()[checked_index(command, all_commands().size(), "command")];
    give_text(command_property(info, required(property, "property")), text, capacity, length);
  });
}

scl_status scl_setting_count(int32_t* count) {
  return guarded([&] { *required(count, "count") = static_cast<int32_t>(all_settings().size()); });
}

scl_status scl_setting_text(int32_t setting, const char* property, char* text, int64_t capacity, int64_t* length) {
  return guarded([&] {
    const Setting& info = *all_settings()[checked_index(setting, all_settings().size(), "setting")];
    give_text(setting_property(info, required(property, "property")), text, capacity, length);
  });
}

scl_status scl_job_create(scl_job* job) {
  return guarded([&] {
    required(job, "job");
    *job = kJobs.add(std::make_shared<Job>());
  });
}

scl_status scl_job_set(scl_job job, const char* name, const char* value) {
  return guarded([&] { kJobs.get(job)->set(required(name, "name"), required(value, "value")); });
}

scl_status scl_job_set_rates(scl_job job, const scl_rate* rates, int64_t count) {
  return guarded([&] { kJobs.get(job)->set_rates(copy_rates(rates, count)); });
}

scl_status scl_job_set_symbol_rates(scl_job job, const char* symbol, const scl_rate* rates, int64_t count) {
  return guarded([&] { kJobs.get(job)->set_rates(required(symbol, "symbol"), copy_rates(rates, count)); });
}

scl_status scl_job_set_ticks(scl_job job, const scl_tick* ticks, int64_t count) {
  return guarded([&] { kJobs.get(job)->set_ticks(copy_ticks(ticks, count)); });
}

scl_status scl_job_set_symbol_ticks(scl_job job, const char* symbol, const scl_tick* ticks, int64_t count) {
  return guarded([&] { kJobs.get(job)->set_ticks(required(symbol, "symbol"), copy_ticks(ticks, count)); });
}

scl_status scl_job_start(scl_job job, const char* command) {
  return guarded([&] { kJobs.get(job)->start(required(command, "command")); });
}

scl_status scl_job_poll(scl_job job, int32_t milliseconds, scl_progress* progress) {
  return guarded([&] {
    *required(progress, "progress") = {SCL_STAGE_FAILED, 0, 0, 0, 0};
    const std::shared_ptr<Job> found = kJobs.get(job);
    const Stage stage = found->wait(std::chrono::milliseconds(milliseconds));
    const Monitor& monitor = found->monitor();
    *progress = {static_cast<int64_t>(stage), monitor.passes_done, monitor.passes_total, monitor.passes_failed,
                 monitor.seconds};
  });
}

scl_status scl_job_share_done(scl_job job, double* share) {
  return guarded([&] { *required(share, "share") = kJobs.get(job)->monitor().share_done(); });
}

scl_status scl_job_cancel(scl_job job) {
  return guarded([&] { kJobs.get(job)->cancel(); });
}

scl_status scl_job_text(scl_job job, const char* what, char* text, int64_t capacity, int64_t* length) {
  return guarded([&] { give_text(job_text(*kJobs.get(job), required(what, "what")), text, capacity, length); });
}

scl_status scl_job_text_part(scl_job job, const char* what, int64_t part, char* text, int64_t capacity,
                             int64_t* length) {
  return guarded([&] {
    give_text(job_text_part(*kJobs.get(job), required(what, "what"), checked_size(part, "part")), text, capacity,
              length);
  });
}

scl_status scl_job_pass_count(scl_job job, int64_t* count) {
  return guarded([&] { *required(count, "count") = static_cast<int64_t>(kJobs.get(job)->results()->passes.size); });
}

scl_status scl_job_pass_value(scl_job job, int64_t rank, const char* column, double* value) {
  return guarded([&] {
    *required(value, "value") = pass_value(kJobs.get(job)->results()->passes, rank, required(column, "column"));
  });
}

scl_status scl_job_pass_save(scl_job job, int64_t rank, const char* path) {
  return guarded([&] {
    const std::shared_ptr<Job> found = kJobs.get(job);
    const std::shared_ptr<const Results> results = found->results();
    const size_t index = checked_index(rank, results->inputs ? results->passes.size : 0, "pass");
    save_pass(*results, index, required(path, "path"), found->file_roles());
  });
}

scl_status scl_job_free(scl_job job) {
  return guarded([&] { kJobs.remove(job); });
}
