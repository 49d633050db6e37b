// A command that runs on a thread of its own: set up, start, poll, cancel.
#pragma once

#include <condition_variable>
#include <exception>
#include <thread>

#include "jobs/commands.hpp"

namespace sweepcl {

class Job {
 public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  // Stops the work. It does not wait for a kernel build, which cannot be interrupted.
  ~Job();

  void set(std::string_view name, std::string value);
  void set_rates(Rates rates);
  void start(std::string_view command);
  void cancel();

  // Waits for the end, but no longer than `patience`. Rethrows the error of a job that has failed.
  Stage wait(std::chrono::milliseconds patience);

  [[nodiscard]] const Monitor& monitor() const { return shared_->monitor; }

  // Throws unless the job has ended with results.
  [[nodiscard]] std::shared_ptr<const Results> results() const;

 private:
  // Outlives the job if its thread does.
  struct Shared {
    Monitor monitor;
    std::mutex mutex;
    std::condition_variable ended;
    std::optional<Stage> ending;
    std::shared_ptr<const Results> results;
    std::exception_ptr error;

    void end(Stage stage, std::shared_ptr<const Results> found, std::exception_ptr cause);
  };

  void require_new() const;

  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
  Request request_;
  std::thread thread_;
};

}  // namespace sweepcl
