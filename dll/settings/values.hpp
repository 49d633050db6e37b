// The types of settings' values that no lower layer defines, and the names by which users choose among them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "kernels/layout.h"
#include "support/calendar.hpp"

namespace sweepcl {

// One choice of a setting: the word that the user types, and the value that it stands for.
template <typename Value>
struct Named {
  std::string_view name;
  Value value;
};

template <typename Value, size_t Count>
std::string choice_name(const std::array<Named<Value>, Count>& choices, Value value) {
  return std::string(std::ranges::find(choices, value, &Named<Value>::value)->name);
}

// Results and checkpoints also hold the names in these two tables.
inline constexpr auto kModelNames = std::to_array<Named<layout::Model>>({
    {"open", layout::MODEL_OPEN},
    {"ohlc", layout::MODEL_OHLC},
    {"every-tick", layout::MODEL_EVERY_TICK},
    {"ticks", layout::MODEL_TICKS},
    {"math", layout::MODEL_MATH},
});

inline constexpr auto kCriterionNames = std::to_array<Named<layout::Criterion>>({
    {"balance", layout::BY_BALANCE},
    {"profit-factor", layout::BY_PROFIT_FACTOR},
    {"payoff", layout::BY_PAYOFF},
    {"drawdown", layout::BY_DRAWDOWN},
    {"recovery", layout::BY_RECOVERY},
    {"sharpe", layout::BY_SHARPE},
    {"custom", layout::BY_CUSTOM},
});

// One of those, or else a formula, for which the kernels give the balance.
struct CriterionChoice {
  layout::Criterion built_in = layout::BY_BALANCE;
  std::optional<std::string> formula{};
};

// Which of a pass's results in several markets ranks it.
enum class Across { Mean, Worst };

inline constexpr auto kAcrossNames = std::to_array<Named<Across>>({{"mean", Across::Mean}, {"worst", Across::Worst}});

// A prop firm's challenge. The amounts are percentages of the deposit.
struct Challenge {
  double target = 0, daily_loss = 0, total_loss = 0;
  std::optional<int> days{};  // calendar days
};

// Where an order fills when a bar opens beyond its price: at that price, or at the bar's open.
enum class GapFill { Level, Market };

// How long each of the EA's requests takes: so many milliseconds, or layout::RANDOM_DELAY with a seed.
struct Delay {
  int milliseconds = 0, seed = 0;
};

enum class SearchMethod { Complete, Genetic, Random };

enum class BuildEffort { Auto, Quick, Full, Lean };

constexpr std::int64_t kMostSearchedPasses = 10'000'000;

// How far a search goes.
struct Budget {
  enum class Unit { Passes, PercentOfGrid, Seconds };

  double amount = 0;
  Unit unit = Unit::Passes;
};

// The most shards that --shard takes. A sweep file may state up to `kMostShards` of grid/ranges.hpp.
constexpr int kMostShardsAsked = 100'000;

// One of the parts that a sweep is cut into, counted from 1.
struct Shard {
  int number = 1, count = 1;
};

// Where the forward period starts: on `date`, or else so that it is the last 1/`divisor` of the test.
struct ForwardStart {
  std::optional<Time> date{};
  int divisor = 0;
};

// What converts a profit into the deposit's currency: a fixed rate, or else a file of a currency pair's bars.
struct ConversionSource {
  std::optional<double> rate{};
  std::string file{};
};

// One line of a specification that was given as a flag: --deposit 500 is {"ACCOUNT_BALANCE", "500", "--deposit"}.
struct TermValue {
  std::string_view term;
  std::string text, origin;
};

}  // namespace sweepcl
