// The reference tester's account.
#include "broker.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <ctime>

namespace reference {
namespace {

enum : unsigned {
  kDone = 10009,
  kInvalid = 10013,
  kBadVolume = 10014,
  kBadStops = 10016,
  kNoMoney = 10019,
  kNoChanges = 10025,
  kClosed = 10036,
  kTooMuch = 10038
};

bool is_valid_volume(double lots) { return lots > 0.005 && lots < 500.005 && std::abs(lots - rounded(lots, 2)) < 1e-8; }

}  // namespace

double rounded(double value, int decimals) {
  const double scale = std::pow(10, decimals);
  return std::round(value * scale + std::copysign(1e-7, value)) / scale + 0.0;
}

std::string fixed(double value, int decimals) {
  std::array<char, 400> text{};
  std::snprintf(text.data(), text.size(), "%.*f", decimals, value);
  return text.data();
}

double Broker::point() const { return 1 / std::pow(10, digits); }

double Broker::profit(const Position& position, double price) const {
  const double gain =
      rounded(position.is_long ? price - position.price : position.price - price, digits) * contract * position.lots;
  return rounded(deposit_is_base ? gain / price : gain, 2);
}

double Broker::margin(double lots, double price) const {
  return rounded(lots * contract / leverage * (deposit_is_base ? 1 : price), 2);
}

double Broker::margin() const {
  double sum = 0;
  for (const Position& position : positions) sum += margin(position.lots, position.price);
  return rounded(sum, 2);
}

double Broker::equity() const {
  double sum = balance;
  for (const Position& position : positions) sum += profit(position, closing_price(position));
  return rounded(sum, 2);
}

long Broker::index_of(unsigned long ticket) const {
  const auto found = std::ranges::find(positions, ticket, &Position::ticket);
  return found == positions.end() ? -1 : found - positions.begin();
}

void Broker::book(bool buys, const char* direction, double lots, double price, double gain,
                  const std::string& comment) {
  balance = rounded(balance + gain, 2);
  std::array<char, 32> stamp{};
  std::strftime(stamp.data(), stamp.size(), "%Y.%m.%d %H:%M:%S", std::gmtime(&time));
  const std::string ticket = std::to_string(++last_ticket);
  deals.push_back(std::string(stamp.data()) + "," + ticket + "," + symbol + (buys ? ",buy," : ",sell,") + direction +
                  "," + fixed(lots, 2) + "," + fixed(price, digits) + "," + ticket + ",0.00,0.00," + fixed(gain, 2) +
                  "," + fixed(balance, 2) + "," + comment);
}

void Broker::close_at(size_t index, double lots, double price, const std::string& comment) {
  Position closed = positions[index];
  closed.lots = lots;
  const double gain = profit(closed, price);
  gross_profit += std::max(gain, 0.0);
  ++trades;
  book(!closed.is_long, "out", lots, price, gain, comment);
  positions[index].lots = rounded(positions[index].lots - lots, 2);
  if (positions[index].lots == 0) positions.erase(positions.begin() + static_cast<long>(index));
}

void Broker::close_all(const std::string& comment) {
  while (!positions.empty()) close_at(0, positions[0].lots, closing_price(positions[0]), comment);
}

void Broker::sample_equity() {
  peak = std::max(peak, equity());
  drawdown = std::max(drawdown, peak - equity());
  relative_drawdown = std::max(relative_drawdown, (peak - equity()) / peak * 100);
}

bool Broker::visit(long now, double price, int spread) {
  time = now;
  bid = price;
  ask = rounded(price + spread * point(), digits);
  for (const Position& position : std::vector(positions)) {
    const double at = closing_price(position);
    const auto index = static_cast<size_t>(index_of(position.ticket));
    if (position.stop > 0 && (position.is_long ? at <= position.stop : at >= position.stop)) {
      close_at(index, position.lots, position.stop, "sl " + fixed(position.stop, digits));
    } else if (position.target > 0 && (position.is_long ? at >= position.target : at <= position.target)) {
      close_at(index, position.lots, position.target, "tp " + fixed(position.target, digits));
    }
  }
  sample_equity();
  if (positions.empty() || equity() > margin() / 2) return true;
  close_all("so");
  return false;
}

bool Broker::are_valid(const Position& position, double stop, double target) const {
  const double at = closing_price(position);
  const double below = position.is_long ? stop : target;
  const double above = position.is_long ? target : stop;
  return below >= 0 && below <= at && (above == 0 || above >= at);
}

unsigned Broker::open(Position wanted) {
  if (!is_valid_volume(wanted.lots)) return kBadVolume;
  wanted.lots = rounded(wanted.lots, 2);
  wanted.stop = rounded(wanted.stop, digits);
  wanted.target = rounded(wanted.target, digits);
  if (!are_valid(wanted, wanted.stop, wanted.target)) return kBadStops;
  wanted.price = wanted.is_long ? ask : bid;
  if (margin(wanted.lots, wanted.price) > rounded(equity() - margin(), 2)) return kNoMoney;
  book(wanted.is_long, "in", wanted.lots, wanted.price, 0, wanted.comment);
  wanted.ticket = last_ticket;
  wanted.time = time;
  positions.push_back(wanted);
  return kDone;
}

unsigned Broker::close(unsigned long ticket, bool buys, double lots, const std::string& comment) {
  if (index_of(ticket) < 0) return kClosed;
  const auto index = static_cast<size_t>(index_of(ticket));
  if (buys == positions[index].is_long) return kInvalid;
  if (!is_valid_volume(lots)) return kBadVolume;
  if (rounded(lots, 2) > positions[index].lots) return kTooMuch;
  close_at(index, rounded(lots, 2), closing_price(positions[index]), comment);
  return kDone;
}

unsigned Broker::modify(unsigned long ticket, double stop, double target) {
  if (index_of(ticket) < 0) return kClosed;
  Position& position = positions[static_cast<size_t>(index_of(ticket))];
  stop = rounded(stop, digits);
  target = rounded(target, digits);
  if (stop == position.stop && target == position.target) return kNoChanges;
  if (!are_valid(position, stop, target)) return kBadStops;
  position.stop = stop;
  position.target = target;
  return kDone;
}

}  // namespace reference
