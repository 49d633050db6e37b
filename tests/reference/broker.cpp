// The reference tester's account.
#include "broker.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <utility>

namespace reference {
namespace {

enum { kIn, kOut, kInOut };
enum { kCanceled = 2, kFilled = 4, kRejected, kExpired };
enum { kOrderAdd, kOrderUpdate, kOrderDelete, kHistoryAdd, kDealAdd = 6 };
enum { kStopLoss = 4, kTakeProfit, kStopOut };
constexpr long kDay = 86400000;

}  // namespace

std::string text_or(const char* name, const char* otherwise) {
  const char* text = std::getenv(name);
  return text != nullptr ? text : otherwise;
}

double number_or(const char* name, double otherwise) {
  return text_or(name, "").empty() ? otherwise : std::stod(text_or(name, ""));
}

double rounded(double value, int decimals) {
  const double scale = std::pow(10, decimals);
  return std::round(value * scale + std::copysign(1e-7, value)) / scale + 0.0;
}

std::string fixed(double value, int decimals) {
  std::array<char, 400> text{};
  std::snprintf(text.data(), text.size(), "%.*f", decimals, value);
  return text.data();
}

double Broker::profit(const Position& position, double lots, double price) const {
  const double move = rounded(position.is_long ? price - position.price : position.price - price, digits + 9);
  return rounded(converted(move * contract * lots, price), 2);
}

double Broker::margin_of(double lots, double price) const {
  return rounded(converted(lots * contract * price / leverage, price), 2);
}

double Broker::margin(const std::vector<Position>& held) const {
  std::array<double, 2> lots{}, margins{};
  for (const Position& position : held) {
    lots.at(position.is_long ? 0 : 1) += position.lots;
    margins.at(position.is_long ? 0 : 1) += position.margin;
  }
  const double covered = std::min(lots[0], lots[1]), all = margins[0] + margins[1];
  if (hedged_size < 0 || covered == 0) return rounded(all, 2);
  const size_t larger = lots[0] >= lots[1] ? 0 : 1;
  return rounded(
      margins[larger] * (1 - covered / lots[larger]) + all / (lots[0] + lots[1]) * covered * hedged_size / contract, 2);
}

double Broker::equity() const {
  double sum = balance;
  for (const Position& held : positions) sum += profit(held, held.lots, closing_price(held.is_long)) + held.swap;
  return rounded(sum, 2);
}

double Broker::commission(double opened, double closed, double price) const {
  const double lots = (charged != "OUT" ? opened : 0) + (charged != "IN" ? closed : 0);
  return lots == 0
             ? 0
             : rounded(-(lots * per_lot + per_deal + converted(lots * contract * price, price) * percent / 100), 2);
}

Position* Broker::position(long ticket) {
  const auto found = std::ranges::find(positions, ticket, &Position::ticket);
  return found == positions.end() ? nullptr : &*found;
}

Order* Broker::order(long ticket) {
  const auto found = std::ranges::find(orders, ticket, &Order::ticket);
  return found == orders.end() ? nullptr : &*found;
}

std::vector<Position> Broker::positions_after(const Order& order, double price) const {
  Position fresh{order.ticket,
                 order.ticket,
                 order.magic,
                 time,
                 order.buys(),
                 order.lots,
                 price,
                 order.stop,
                 order.target,
                 0,
                 margin_of(order.lots, price),
                 order.comment};
  std::vector<Position> after = positions;
  if (!nets || positions.empty()) {
    after.push_back(fresh);
    return after;
  }
  Position held = positions[0];
  fresh.identifier = held.identifier;
  if (held.is_long == fresh.is_long) {
    fresh.lots = rounded(held.lots + order.lots, 2);
    fresh.price = (held.price * held.lots + price * order.lots) / fresh.lots;
    fresh.margin += held.margin;
    std::tie(fresh.ticket, fresh.time, fresh.swap) = std::tie(held.ticket, held.time, held.swap);
    return {fresh};
  }
  Position& left = order.lots > held.lots ? fresh : held;
  left.lots = rounded(std::abs(order.lots - held.lots), 2);
  left.margin = margin_of(left.lots, rounded(left.price, digits));
  return {left};
}

bool Broker::can_afford(const Order& order, double price) const {
  return margin(positions_after(order, price)) <= std::max(equity(), margin(positions));
}

Order Broker::accept(Order wanted) {
  wanted.ticket = ++last_order;
  wanted.placed = time;
  transactions.push_back({kOrderAdd, 0, wanted});
  return wanted;
}

void Broker::retire(Order ended, int state) {
  ended.state = state;
  ended.done = time;
  transactions.push_back({kOrderDelete, 0, ended});
  transactions.push_back({kHistoryAdd, 0, ended});
  past_orders.push_back(ended);
}

void Broker::book(Deal deal, const Position& position) {
  deal.time = time;
  deal.position = position.identifier;
  deal.balance = balance = rounded(balance + deal.profit + deal.swap + deal.commission, 2);
  deals.push_back(deal);
  transactions.push_back(
      {kDealAdd,
       std::ssize(deals) + 1,
       {.ticket = deal.order.ticket, .position = position.ticket, .lots = deal.lots, .price = deal.price}});
}

// A close by an opposite position has no commission.
void Broker::reduce(Position& position, const Order& closing, int entry, double price, double gain) {
  const double swap = rounded(position.swap * closing.lots / position.lots, 2);
  book({closing, 0, 0, !position.is_long, entry, closing.lots, price, gain, swap,
        entry == kOut ? commission(0, closing.lots, price) : 0},
       position);
  position.swap = rounded(position.swap - swap, 2);
  position.lots = rounded(position.lots - closing.lots, 2);
  position.margin = margin_of(position.lots, rounded(position.price, digits));
  std::erase_if(positions, [](const Position& each) { return each.lots == 0; });
}

void Broker::close(Position& position, Order closing, double price) {
  closing.type = position.is_long ? 1 : 0;
  closing.position = position.identifier;
  closing.price = price;
  closing = accept(closing);
  reduce(position, closing, kOut, price, profit(position, closing.lots, price));
  retire(closing, kFilled);
}

void Broker::fill(Order filled, double price) {
  const bool opposes = nets && !positions.empty() && positions[0].is_long != filled.buys();
  const Position held = opposes ? positions[0] : Position{};
  if (opposes && filled.lots <= held.lots) {
    reduce(positions[0], filled, kOut, price, profit(held, filled.lots, price));
  } else {
    positions = positions_after(filled, price);
    book({filled, 0, 0, filled.buys(), opposes ? kInOut : kIn, filled.lots, price,
          opposes ? profit(held, held.lots, price) : 0, held.swap,
          commission(rounded(filled.lots - held.lots, 2), held.lots, price)},
         positions.back());
  }
  filled.position = deals.back().position;
  retire(filled, kFilled);
}

void Broker::close_all(int reason, const std::string& comment) {
  for (const Order& resting : std::exchange(orders, {})) retire(resting, kCanceled);
  while (!positions.empty()) {
    Position& oldest = positions[0];
    close(oldest, {.magic = oldest.magic, .reason = reason, .lots = oldest.lots, .comment = comment},
          closing_price(oldest.is_long));
  }
}

void Broker::sample_equity() {
  const double now = equity(), used = margin(positions);
  peak = std::max(peak, now);
  drawdown = std::max(drawdown, peak - now);
  relative_drawdown = std::max(relative_drawdown, (peak - now) / peak * 100);
  lowest_equity = std::min(lowest_equity, now);
  if (used > 0 && (lowest_margin_level == 0 || now / used * 100 < lowest_margin_level))
    lowest_margin_level = now / used * 100;
}

void Broker::charge_swaps(long now) {
  int days = 0;
  for (long day = time / kDay; day < now / kDay && !positions.empty(); ++day) {
    const std::time_t seconds = day * (kDay / 1000);
    days += std::array{0, 1, 1, 3, 1, 1, 0}.at(static_cast<size_t>(std::gmtime(&seconds)->tm_wday));
  }
  for (Position& held : positions) {
    const double amount = (held.is_long ? long_swap : short_swap) * held.lots * days,
                 price = closing_price(held.is_long);
    const double unit = swap_mode == "POINTS"
                            ? point
                            : (swap_mode == "INTEREST_OPEN" ? rounded(held.price, digits) : price) / 100 / 360;
    held.swap += rounded(swap_mode == "CURRENCY_DEPOSIT" ? amount : converted(amount * contract * unit, price), 2);
  }
}

void Broker::trigger_orders(bool fills_at_market) {
  for (Order waiting : std::vector(orders)) {
    const double market = closing_price(!waiting.buys());
    const auto is_reached = [&] {
      return (waiting.type >= 4) == waiting.buys() ? market >= waiting.price : market <= waiting.price;
    };
    const bool has_expired = waiting.expires != 0 && waiting.expires <= time;
    if (!has_expired && waiting.type >= 6 && is_reached()) {
      waiting.type -= 4;
      waiting.price = std::exchange(waiting.limit, 0);
      *order(waiting.ticket) = waiting;
      transactions.push_back({kOrderUpdate, 0, waiting});
    }
    if (!has_expired && !is_reached()) continue;
    std::erase_if(orders, [&](const Order& each) { return each.ticket == waiting.ticket; });
    const double price = fills_at_market ? market : waiting.price;
    if (has_expired || !can_afford(waiting, price)) {
      retire(waiting, has_expired ? kExpired : kRejected);
    } else {
      fill(waiting, price);
    }
  }
}

bool Broker::visit(long now, double new_bid, double new_ask, bool fills_at_market) {
  bid = new_bid;
  ask = new_ask;
  charge_swaps(now);
  time = now;
  trigger_orders(fills_at_market);
  for (const Position& held : std::vector(positions)) {
    const double at = closing_price(held.is_long);
    const bool stopped = held.stop > 0 && (held.is_long ? at <= held.stop : at >= held.stop);
    if (!stopped && !(held.target > 0 && (held.is_long ? at >= held.target : at <= held.target))) continue;
    const double level = stopped ? held.stop : held.target;
    close(*position(held.ticket),
          {.magic = held.magic,
           .reason = stopped ? kStopLoss : kTakeProfit,
           .lots = held.lots,
           .comment = (stopped ? "sl " : "tp ") + fixed(level, digits)},
          fills_at_market ? at : level);
  }
  sample_equity();
  if (positions.empty() || equity() > margin(positions) / 2) return true;
  close_all(kStopOut, "so");
  return false;
}

}  // namespace reference
