// The reference tester's account: docs/tester.md followed to the letter, a point at a time, in plain doubles.
#pragma once

#include "bars.hpp"

namespace reference {

struct Position {
  unsigned long ticket = 0;
  long magic = 0, time = 0;
  bool is_long = false;
  double lots = 0, price = 0, stop = 0, target = 0;
  std::string comment;
};

struct Broker {
  std::string symbol;
  int digits = 5;
  double contract = 100000, leverage = 100, deposit = 0;
  bool deposit_is_base = false;

  long time = 0;
  double bid = 0, ask = 0;
  double balance = 0, gross_profit = 0, peak = 0, drawdown = 0, relative_drawdown = 0;
  int trades = 0;
  unsigned long last_ticket = 1;
  std::vector<Position> positions{};
  std::vector<std::string> deals{};

  [[nodiscard]] double point() const;
  [[nodiscard]] double closing_price(const Position& position) const { return position.is_long ? bid : ask; }
  [[nodiscard]] double profit(const Position& position, double price) const;
  [[nodiscard]] double margin(double lots, double price) const;
  [[nodiscard]] double margin() const;
  [[nodiscard]] double equity() const;
  [[nodiscard]] long index_of(unsigned long ticket) const;

  // Moves to a price. Returns false at a stop-out.
  bool visit(long now, double price, int spread);
  void sample_equity();
  void close_all(const std::string& comment);

  // These give MetaTrader's return codes.
  unsigned open(Position wanted);
  unsigned close(unsigned long ticket, bool buys, double lots, const std::string& comment);
  unsigned modify(unsigned long ticket, double stop, double target);

 private:
  void book(bool buys, const char* direction, double lots, double price, double gain, const std::string& comment);
  void close_at(size_t index, double lots, double price, const std::string& comment);
  [[nodiscard]] bool are_valid(const Position& position, double stop, double target) const;
};

double rounded(double value, int decimals);
std::string fixed(double value, int decimals);

}  // namespace reference
