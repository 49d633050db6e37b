// Turns a pass's record into the deals and the figures of a report.
#include "analysis/pass_record.hpp"

#include <algorithm>
#include <map>

namespace sweepcl {
namespace {

// The lowest and highest Bid and Ask between any two points, in time that hardly grows with their distance.
class PriceRanges {
 public:
  explicit PriceRanges(const Path& path)
      : path_(path), blocks_(static_cast<size_t>(path.points() / kBlock) + 1, kNothing) {
    for (int point = path.first_point; point < path.points(); ++point)
      widen(blocks_[static_cast<size_t>(point / kBlock)], at(point));
  }

  // As in Extremes, the lows are negated. `end` is not included.
  [[nodiscard]] Extremes between(int point, int end) const {
    Extremes range = kNothing;
    while (point < end) {
      const bool is_whole = point % kBlock == 0 && end - point >= kBlock;
      widen(range, is_whole ? blocks_[static_cast<size_t>(point / kBlock)] : at(point));
      point += is_whole ? kBlock : 1;
    }
    return range;
  }

 private:
  static constexpr int kBlock = 1024;
  static constexpr Extremes kNothing = {-INT32_MAX, -INT32_MAX, -INT32_MAX, -INT32_MAX};

  static void widen(Extremes& range, const Extremes& more) {
    for (size_t i = 0; i < range.size(); ++i) range[i] = std::max(range[i], more[i]);
  }

  [[nodiscard]] Extremes at(int point) const {
    const auto [bid, ask] = path_.quote_at(point);
    return {-bid, bid, -ask, ask};
  }

  const Path& path_;
  std::vector<Extremes> blocks_;
};

// The most and the least that each trade stood to make while it was open: its MFE and MAE.
void add_excursions(WalkStatistics& walk, const PassRecord& pass) {
  struct Held {
    int point = 0;
    double steps = 0, price = 0;
  };
  const PriceRanges ranges(pass.market.path);
  std::map<int, Held> positions;
  std::vector<double> profits, bests, worsts;
  for (const layout::Deal& deal : pass.deals) {
    Held& held = positions.try_emplace(deal.position, Held{deal.point}).first->second;
    if (deal.entry == layout::ENTRY_IN) {
      held.steps += deal.steps;
      held.price += (deal.price - held.price) * deal.steps / held.steps;
      continue;
    }
    const Extremes range = ranges.between(held.point + 1, deal.point);
    const bool was_long = deal.side < 0;
    const double low = std::min(-range[was_long ? 0 : 2], deal.price),
                 high = std::max(range[was_long ? 1 : 3], deal.price);
    const double share = std::min(held.steps / deal.steps, 1.0);
    profits.push_back(pass.money(deal.profit + deal.swap + deal.commission));
    bests.push_back(share * pass.worth_of(std::max(was_long ? high - held.price : held.price - low, 0.0), deal));
    worsts.push_back(share * pass.worth_of(std::min(was_long ? low - held.price : held.price - high, 0.0), deal));
    held.steps -= deal.steps;
    if (deal.entry == layout::ENTRY_INOUT) held = {deal.point, -held.steps, static_cast<double>(deal.price)};
  }
  walk.profit_to_best = correlation(profits, bests);
  walk.profit_to_worst = correlation(profits, worsts);
  walk.best_to_worst = correlation(bests, worsts);
}

}  // namespace

double PassRecord::worth_of(double points, const layout::Deal& deal) const {
  const double rate = terms.divides_by_price != 0 ? terms.points_per_unit / deal.price
                      : terms.has_rates != 0      ? market.rates[market.path.bar_at(deal.point)]
                                                  : 1;
  return points * deal.steps * terms.cents_per_point * rate / terms.cents_per_unit;
}

std::vector<ReportDeal> PassRecord::report_deals() const {
  std::vector<ReportDeal> listed;
  listed.reserve(deals.size());
  for (const layout::Deal& deal : deals) {
    listed.push_back({deal.time / 1000, deal.side, static_cast<Direction>(deal.entry), deal.steps / terms.steps_per_lot,
                      deal.price / terms.points_per_unit, money(deal.commission), money(deal.swap), money(deal.profit),
                      deal.position});
  }
  return listed;
}

std::vector<Figure> PassRecord::figures() const {
  const Path& path = market.path;
  const auto fall = [&](std::int64_t cents, std::int64_t peak) {
    return Fall{money(cents), 100.0 * static_cast<double>(cents) / static_cast<double>(peak)};
  };
  WalkStatistics walk{.bars = path.chart_bar_at(path.points() - 1) - path.chart_bar_at(path.first_point) + 1,
                      .ticks = path.tick_count(),
                      .absolute_drawdown = money(terms.deposit - details.lowest),
                      .largest_fall = fall(details.largest_fall, details.peak_before_largest),
                      .steepest_fall = fall(details.steepest_fall, details.peak_before_steepest),
                      .margin_level = details.lowest_margin_level,
                      .sharpe = statistics.sharpe,
                      .custom = statistics.custom};
  add_excursions(walk, *this);
  return report_figures(deal_statistics(money(terms.deposit), report_deals()), walk);
}

}  // namespace sweepcl
