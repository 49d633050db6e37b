// A set-up EA, built for one device and ready to run passes.
#pragma once

#include "jobs/device_choice.hpp"
#include "jobs/setup.hpp"

namespace sweepcl {

Workload workload_of(const Setup& setup);

class Engine {
 public:
  Engine(std::shared_ptr<const Setup> setup, const Settings& settings, const compute::Device& device, Monitor& monitor);

  void run(const Work& work, Detail detail, const std::function<void(const Batch&)>& receive) {
    tester_.run(work, detail, receive);
  }

 private:
  std::shared_ptr<const Setup> setup_;
  std::unique_ptr<compute::Context> context_;
  Tester tester_;
};

}  // namespace sweepcl
