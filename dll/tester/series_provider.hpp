// Gives the passes of one program the series that they ask for: built-in ones as tables, and custom ones as recordings.
#pragma once

#include "indicators/requests.hpp"
#include "tester/device_market.hpp"
#include "tester/settling_watch.hpp"

namespace sweepcl {

struct TesterOptions;

// What a tester needs of whoever runs it.
struct Services {
  std::function<void()> throw_if_cancelled;              // is called between launches, and may throw to stop the work
  std::function<compute::Context&()> recording_context;  // for custom indicators, whose first call is long
  SettlingWatch& settling;

  // Is told how many passes the running batch has, and what share of their ticks are behind them.
  std::function<void(int passes, double share)> note_progress = [](int, double) {};
};

// What a program runs on. The programs of its custom indicators are given the same.
struct Surroundings {
  compute::Context& context;
  const compiler::Program& program;
  const Market& market;
  const compiler::ir::StringPool& strings;
  const TesterOptions& options;
  const Services& services;
  std::optional<Dates> dates{};
  int depth = 0;  // how many indicators lie between the EA and the program, itself included
};

class SeriesProvider {
 public:
  explicit SeriesProvider(const Surroundings& surroundings);

  // Makes this the provider for a custom indicator's program, `depth` indicators below the EA. Its passes name the
  // series that they are applied to by its position in `sources`, counted from 1.
  void serve_indicator(int depth, std::vector<std::shared_ptr<const RecordingKey>> sources);

  // A recording depends on where the test starts, so new dates clear a store that holds any.
  void set_dates(const std::optional<Dates>& dates, SeriesStore& store);

  // Adds what has been asked for. Returns false if that does not all fit the store.
  bool supply(SeriesStore& store);

  SeriesRequests requests;

 private:
  // A series that must be recorded.
  struct Task {
    layout::SeriesKey key;
    std::shared_ptr<const RecordingKey> recording_key;  // null if it cannot be made
    bool on_every_tick = false;
  };

  std::optional<Task> custom_task(const layout::SeriesKey& key, std::span<const std::int64_t> message,
                                  const SeriesStore& store);
  std::shared_ptr<const RecordingKey> recording_key_of(std::int64_t handle, const RecordingKey& user,
                                                       const SeriesStore& store);
  std::shared_ptr<const RecordingKey> built_in_recording_key(const layout::SeriesKey& key, const RecordingKey& user,
                                                             const SeriesStore& store);
  bool fill(std::span<const Task> tasks, SeriesStore& store);
  bool keep(std::span<const Task> tasks, std::span<const RecordedSeries> recorded, SeriesStore& store);

  Surroundings surroundings_;
  std::vector<std::shared_ptr<const RecordingKey>> sources_;
  std::map<std::int64_t, std::shared_ptr<const RecordingKey>> recording_keys_;               // by the series' handle
  std::map<std::pair<const compiler::CustomIndicator*, bool>, size_t> smallest_recordings_;  // in bytes
};

}  // namespace sweepcl
