// Lets searches that each want one point at a time share launches. A library's minimiser keeps control until it is
// done, so each search runs on a thread, and waits in `ask` until all the others are asking too.
#pragma once

#include <condition_variable>
#include <mutex>

#include "calculus/objective.hpp"

namespace sweepcl::calculus {

struct Question {
  enum Kind { Gradient, Values, Jacobian };  // a gradient comes with the objective's value, a Jacobian with the rows'

  Kind kind;
  std::span<const double> point;
  std::span<double> values, slopes;  // what is not defined is a NaN
};

class Batcher {
 public:
  Batcher(Objective& objective, size_t coordinates) : objective_(objective), coordinates_(coordinates) {}

  [[nodiscard]] size_t rows() const { return static_cast<size_t>(objective_.terms().rows); }

  // Runs `work` on that many threads, and answers their questions on this one. Rethrows any error but a cancel.
  void run(size_t threads, const std::function<void()>& work);

  // False, with no answer, if the work is to stop.
  bool ask(const Question& question);

 private:
  void stop(std::exception_ptr cause);
  void serve();
  void answer(Question::Kind kind);

  Objective& objective_;
  size_t coordinates_;
  std::mutex mutex_;
  std::condition_variable all_asked_, answered_;
  std::vector<Question> questions_;
  size_t working_ = 0, round_ = 0;
  std::exception_ptr error_;
};

}  // namespace sweepcl::calculus
