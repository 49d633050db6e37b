// A command that runs on a thread of its own.
#include "jobs/job.hpp"

namespace sweepcl {

// The first ending counts: a job cancelled in its build has ended before its thread has.
void Job::Shared::end(Stage stage, std::shared_ptr<const Results> found, std::exception_ptr cause) {
  const std::scoped_lock lock(mutex);
  if (ending) return;
  ending = stage;
  results = std::move(found);
  error = std::move(cause);
  ended.notify_all();
}

Job::~Job() {
  if (!thread_.joinable()) return;
  shared_->monitor.is_abandoned = true;
  if (shared_->monitor.stage == Stage::Building) {
    thread_.detach();
  } else {
    thread_.join();
  }
}

void Job::require_new() const {
  if (shared_->monitor.stage != Stage::New) throw Error(ErrorKind::Argument, "this job has already been started");
}

void Job::set(std::string_view name, std::string value) {
  const std::scoped_lock lock(shared_->mutex);
  require_new();
  request_.settings.set(name, std::move(value));
}

void Job::set_rates(Rates rates) {
  const std::scoped_lock lock(shared_->mutex);
  require_new();
  request_.rates = std::move(rates);
}

void Job::start(std::string_view command) {
  const std::scoped_lock lock(shared_->mutex);
  require_new();
  const Command& chosen = command_named(command);
  chosen.require_takes(request_.settings);
  shared_->monitor.stage = Stage::Preparing;
  thread_ = std::thread([shared = shared_, &chosen, request = std::move(request_)]() mutable {
    Monitor& monitor = shared->monitor;
    try {
      auto results = std::make_shared<const Results>(run_command(chosen, std::move(request), monitor));
      shared->end(monitor.passes_done < monitor.passes_total ? Stage::Cancelled : Stage::Done, std::move(results),
                  nullptr);
    } catch (const Error& error) {
      shared->end(error.kind() == ErrorKind::Cancelled ? Stage::Cancelled : Stage::Failed, nullptr,
                  std::current_exception());
    } catch (...) {
      shared->end(Stage::Failed, nullptr, std::current_exception());
    }
  });
}

void Job::cancel() {
  shared_->monitor.is_cancelled = true;
  if (shared_->monitor.stage != Stage::Building) return;
  shared_->end(Stage::Cancelled, nullptr,
               std::make_exception_ptr(Error(ErrorKind::Cancelled, "cancelled while the kernels were being built")));
}

Stage Job::wait(std::chrono::milliseconds patience) {
  std::unique_lock lock(shared_->mutex);
  if (shared_->monitor.stage != Stage::New)
    shared_->ended.wait_for(lock, patience, [&] { return shared_->ending.has_value(); });
  if (shared_->ending == Stage::Failed) std::rethrow_exception(shared_->error);
  return shared_->ending.value_or(shared_->monitor.stage);
}

std::shared_ptr<const Results> Job::results() const {
  const std::scoped_lock lock(shared_->mutex);
  if (shared_->error) std::rethrow_exception(shared_->error);
  if (!shared_->results) throw Error(ErrorKind::Argument, "this job has no results yet");
  return shared_->results;
}

}  // namespace sweepcl
