// Gathers the questions of many searches into batches.
#include "calculus/batcher.hpp"

#include <algorithm>
#include <thread>

namespace sweepcl::calculus {

void Batcher::stop(std::exception_ptr cause) {
  const std::scoped_lock lock(mutex_);
  if (!error_) error_ = std::move(cause);
  all_asked_.notify_one();
  answered_.notify_all();
}

void Batcher::run(size_t threads, const std::function<void()>& work) {
  const auto work_and_leave = [&] {
    try {
      work();
    } catch (...) {
      stop(std::current_exception());
    }
    const std::scoped_lock lock(mutex_);
    --working_;
    all_asked_.notify_one();
  };
  working_ = threads;
  std::vector<std::thread> workers;
  try {
    while (workers.size() < threads) workers.emplace_back(work_and_leave);
    serve();
  } catch (...) {
    stop(std::current_exception());
  }
  for (std::thread& worker : workers) worker.join();
  try {
    if (error_) std::rethrow_exception(error_);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::Cancelled) throw;
  }
}

bool Batcher::ask(const Question& question) {
  std::unique_lock lock(mutex_);
  if (error_) return false;
  questions_.push_back(question);
  if (questions_.size() == working_) all_asked_.notify_one();
  const size_t round = round_;
  answered_.wait(lock, [&] { return round_ != round || error_; });
  return round_ != round;
}

void Batcher::serve() {
  std::unique_lock lock(mutex_);
  for (;; ++round_, answered_.notify_all()) {
    all_asked_.wait(lock, [&] { return questions_.size() == working_ || error_; });
    if (working_ == 0 || error_) return;
    for (const Question::Kind kind : {Question::Gradient, Question::Values, Question::Jacobian}) answer(kind);
    questions_.clear();
  }
}

void Batcher::answer(Question::Kind kind) {
  std::vector<Question> asked;
  std::vector<double> numbers;
  for (const Question& question : questions_) {
    if (question.kind != kind) continue;
    asked.push_back(question);
    numbers.insert(numbers.end(), question.point.begin(), question.point.end());
  }
  if (asked.empty()) return;
  const Points points(numbers, coordinates_);
  std::vector<double> values(asked.size() * asked[0].values.size());
  std::vector<double> slopes(asked.size() * asked[0].slopes.size());
  if (kind == Question::Gradient) {
    objective_.sums(points, values, slopes, Undefined::GivesNan);
  } else {
    objective_.rows(points, values, slopes, Undefined::GivesNan);
  }
  for (size_t i = 0; i < asked.size(); ++i) {
    const Question& question = asked[i];
    std::copy_n(values.data() + i * question.values.size(), question.values.size(), question.values.data());
    std::copy_n(slopes.data() + i * question.slopes.size(), question.slopes.size(), question.slopes.data());
  }
}

}  // namespace sweepcl::calculus
