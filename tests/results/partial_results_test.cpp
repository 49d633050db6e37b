// Jobs that are cancelled, or lose their device, at each stage: what their files say, and what they leave alone.
#include <nlohmann/json.hpp>

#include "run/sweep_devices.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/fixtures.hpp"
#include "support/text.hpp"

using namespace tests;
using namespace sweepcl;

namespace {

enum class Mishap { Cancel, LostDevice };

// Picks the assignment at which the mishap strikes.
using Moment = std::function<bool(const Assignment&, const Monitor&)>;

class UnluckyWorker : public Worker {
 public:
  UnluckyWorker(std::unique_ptr<Worker> device, Mishap mishap, Moment moment, Monitor& monitor)
      : device_(std::move(device)), mishap_(mishap), moment_(std::move(moment)), monitor_(monitor) {}

  void give(Assignment assignment) override {
    if (assignment.range.size() > 0 && moment_(assignment, monitor_)) {
      if (mishap_ == Mishap::Cancel) monitor_.is_cancelled = true;
      is_lost_ = mishap_ == Mishap::LostDevice;
      has_just_struck_ = true;
    }
    device_->give(std::move(assignment));
  }

  // A quick device could otherwise end its work before the pool has seen the cancel.
  std::optional<WorkerReport> poll() override {
    if (std::exchange(has_just_struck_, false)) return std::nullopt;
    return is_lost_ ? WorkerReport{.kind = WorkerReport::Failed, .text = "the device <0> was lost\nand more"}
                    : device_->poll();
  }

 private:
  std::unique_ptr<Worker> device_;
  Mishap mishap_;
  Moment moment_;
  Monitor& monitor_;
  bool is_lost_ = false, has_just_struck_ = false;
};

Run run_unlucky(std::string_view command, const Options& options, Mishap mishap, const Moment& moment) {
  Request request;
  for (const auto& [name, value] :
       Options{{"expert", expert("EmaCross")}, {"device", device_name()}, {"bars", synthetic_bars()}} + options)
    request.settings.set(name, value);
  Monitor monitor;
  request.make_workers = [&](const std::shared_ptr<const Setup>& setup, const Settings& settings) {
    Workers workers = device_workers(setup, read_device_options(settings), monitor);
    workers[0] = std::make_unique<UnluckyWorker>(std::move(workers[0]), mishap, moment, monitor);
    return workers;
  };
  Results results = run_command(command_named(command), std::move(request), monitor);
  return {std::move(results), monitor.notes()};
}

const Options kSixPasses = {{"input", "Fast=5:1:10"}};
const Options kWithForward = kSixPasses + Options{{"forward", "1/3"}};
const Options kWindows = kSixPasses + Options{{"train", "30"}, {"trade", "15"}};

bool never(const Assignment& /*assignment*/, const Monitor& /*monitor*/) { return false; }
bool in_forward_period(const Assignment& assignment, const Monitor& /*monitor*/) {
  return !assignment.scope.is_filtered;
}
bool in_review(const Assignment& assignment, const Monitor& /*monitor*/) { return assignment.detail == Detail::Deals; }

// Of a walk-forward of six passes.
bool in_second_window(const Assignment& /*assignment*/, const Monitor& monitor) {
  return monitor.passes_done >= 6 && monitor.stage == Stage::Running;
}

Options outputs_in(const std::string& folder, std::string_view extensions = "csv json xml set html") {
  Options options;
  for (const std::string_view extension : split(extensions, " "))
    options.emplace_back("out", scratch_path(fmt::format("{}/best.{}", folder, extension)));
  return options;
}

std::string saved_text(const std::string& name) { return decode_text(read_file(scratch_path(name))); }

}  // namespace

BOOST_AUTO_TEST_SUITE(partial_results)

BOOST_AUTO_TEST_CASE(every_format_says_why_and_a_whole_result_survives) {
  BOOST_TEST(run_unlucky("optimize", kWithForward + outputs_in("formats"), Mishap::Cancel, never).partial == "");
  std::map<std::string, std::string> whole;
  for (const auto& [setting, path] : outputs_in("formats")) {
    whole[path] = read_file(path);
    BOOST_TEST(lower_case(decode_text(whole[path])).find("partial") == std::string::npos, path);
  }

  // The second partial result replaces the first.
  BOOST_TEST(run_unlucky("optimize", kWithForward + outputs_in("formats"), Mishap::Cancel, in_forward_period).partial ==
             "the forward period was not run: cancelled");
  const Run lost = run_unlucky("optimize", kWithForward + outputs_in("formats"), Mishap::LostDevice, in_forward_period);
  const std::string cause = "the forward period was not run: the device <0> was lost";
  BOOST_TEST(lost.partial == cause);
  BOOST_TEST(contains(lost.notes, "they are in " + scratch_path("formats/best.partial.csv")));
  for (const auto& [path, bytes] : whole) BOOST_TEST((read_file(path) == bytes), path);

  const std::string csv = saved_text("formats/best.partial.csv");
  BOOST_TEST(contains(csv, ",Fast,Stopped Out,Partial Result\n"));
  BOOST_TEST(split(csv, "," + cause + "\n").size() == 7U);
  const auto json = nlohmann::json::parse(saved_text("formats/best.partial.json"));
  BOOST_TEST((json["partial"] == cause && json["verdict"] == "none" && json["passes"].size() == 6));
  const std::string xml = output_of("xmllint --xpath 'string(/)' " + scratch_path("formats/best.partial.xml"));
  BOOST_TEST((contains(xml, "Partial result: " + cause) && split(xml, cause).size() == 8));
  BOOST_TEST(saved_text("formats/best.partial.set").starts_with("; Partial result: " + cause + "\r\n; saved by"));
  BOOST_TEST(contains(saved_text("formats/best.partial.html"),
                      "Partial result:</b> the forward period was not run: the device &lt;0> was lost</p>"));
}

BOOST_AUTO_TEST_CASE(the_file_beside_takes_nothing_either_and_is_as_private) {
  namespace fs = std::filesystem;
  constexpr fs::perms kPrivate = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(scratch_file("beside/best.set", "Fast=1\n"), kPrivate);
  scratch_file("beside/best.partial.set", "Fast=2\n");
  const std::string text = "; Partial result: of an earlier run\r\nSlow=60\r\n";
  const std::string input = scratch_file("beside/best.partial-2.set", encode_utf16(text));
  run_unlucky("optimize", kWithForward + outputs_in("beside", "set") + Options{{"set", input}}, Mishap::Cancel,
              in_forward_period);
  BOOST_TEST(saved_text("beside/best.set") + saved_text("beside/best.partial.set") == "Fast=1\nFast=2\n");
  BOOST_TEST(saved_text("beside/best.partial-2.set") == text);
  BOOST_TEST(contains(saved_text("beside/best.partial-3.set"), "\nSlow=60"));
  BOOST_TEST((fs::status(scratch_path("beside/best.partial-3.set")).permissions() == kPrivate));
}

BOOST_AUTO_TEST_CASE(a_cancelled_search_is_partial) {
  const Options search = {
      {"input", "StopLoss=100:1:1000"}, {"search", "genetic"}, {"budget", "160"}, {"population", "16"}};
  const Run cut = run_unlucky("optimize", search, Mishap::Cancel, [](const Assignment& assignment, const Monitor&) {
    return assignment.range.first >= 32;
  });
  BOOST_TEST((cut.partial.starts_with("cancelled after ") && cut.partial.ends_with(" of 160 passes")), cut.partial);
}

BOOST_AUTO_TEST_CASE(a_cancel_after_the_last_pass_costs_only_the_verdict) {
  BOOST_TEST(run_unlucky("optimize", kSixPasses, Mishap::Cancel, in_review).partial == "");
  const Run cut = run_unlucky("optimize", kSixPasses + Options{{"robustness", "yes"}}, Mishap::Cancel, in_review);
  BOOST_TEST(cut.partial == "the verdict was not reached: cancelled");
  BOOST_TEST((cut.passes.size == 6 && contains(cut.summary, "Verdict: none")));
}

BOOST_AUTO_TEST_CASE(a_walk_forward_keeps_the_windows_that_ended) {
  const Run whole = run_unlucky("walk-forward", kWindows, Mishap::Cancel, never);
  BOOST_TEST_REQUIRE((whole.partial.empty() && whole.passes.size > 1));
  for (const Mishap mishap : {Mishap::Cancel, Mishap::LostDevice}) {
    const Run cut = run_unlucky("walk-forward", kWindows + outputs_in("walk", "csv json"), mishap, in_second_window);
    BOOST_TEST(contains(cut.partial, mishap == Mishap::Cancel ? "cancelled" : "was lost"));
    BOOST_TEST((cut.passes.size == 1 && cut.passes.row(0) == whole.passes.row(0)));
    BOOST_TEST(contains(saved_text("walk/best.csv"), ",Comment,Partial Result\n"));
    const auto json = nlohmann::json::parse(saved_text("walk/best.json"));
    BOOST_TEST((json["partial"] == cut.partial && json["verdict"] == "none"));
  }
}

BOOST_AUTO_TEST_SUITE_END()
