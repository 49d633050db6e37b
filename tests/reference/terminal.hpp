// The state behind the reference's MQL5 functions, and the EA that it runs.
#pragma once

#include <functional>

#include "broker.hpp"
#include "indicators.hpp"

namespace reference {

struct Indicator {
  std::function<Lines(const Bars&)> compute;
  int shift;
  Lines closed;
};

struct Terminal {
  Bars bars;
  long bar = 0;
  bool is_forming = false;
  Broker broker;
  Position selected;
  double selected_price = 0, selected_profit = 0;
  std::vector<Indicator> indicators;

  // Counted from the oldest, as far as it has formed.
  [[nodiscard]] MqlRates rates(long index) const;
  bool select(long index);
  int add_indicator(std::function<Lines(const Bars&)> compute, int shift = 0);
  [[nodiscard]] Line indicator_values(int handle, int buffer, int start, int count) const;
};

Terminal& terminal();

// The value of the environment variable `name`, which is how a test gives inputs and settings.
double number_or(const char* name, double otherwise);

constexpr int kFirstHandle = 10;

}  // namespace reference

// An EA need define only OnTick.
int OnInit();
void OnTick();
double OnTester();
