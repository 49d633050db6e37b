// Keeps the best passes of a sweep.
#include "sweep/ranking.hpp"

#include <algorithm>
#include <cmath>

namespace sweepcl {

Figures figures_of(const layout::Statistics& statistics) {
  return {statistics.profit, statistics.payoff, statistics.profit_factor,     statistics.recovery,
          statistics.sharpe, statistics.custom, statistics.relative_drawdown, statistics.drawdown,
          statistics.trades};
}

void KeptPass::write(ByteWriter& out) const {
  out.put(number, result);
  out.put_flag(has_traded);
  out.put_flag(figures.has_value());
  if (!figures) return;
  out.put(figures->profit, figures->payoff, figures->profit_factor, figures->recovery, figures->sharpe, figures->custom,
          figures->relative_drawdown, figures->drawdown, figures->trades);
}

KeptPass KeptPass::read(ByteReader& in) {
  KeptPass pass{in.take<std::int64_t>(), in.take<double>(), in.take_flag()};
  if (!in.take_flag()) return pass;
  Figures& figures = pass.figures.emplace();
  in.take_into(figures.profit, figures.payoff, figures.profit_factor, figures.recovery, figures.sharpe, figures.custom,
               figures.relative_drawdown, figures.drawdown, figures.trades);
  return pass;
}

Rank Selection::rank_of(const KeptPass& pass) const {
  const int tier = pass.has_traded ? 0 : 2;
  if (std::isnan(pass.result)) return {tier + 1, 0, pass.number};
  return {tier, smallest_first ? pass.result : -pass.result, pass.number};
}

void Ranking::add(std::span<const KeptPass> passes) {
  if (kept_.capacity() < kept_.size() + passes.size()) kept_.reserve(kept_.size() * 3 / 2 + passes.size());
  for (const KeptPass& pass : passes) {
    if (!selection_.admits(pass)) continue;
    kept_.push_back(pass);
    is_sorted_ = false;
  }
  if (kept_.size() / 2 >= selection_.top) trim();
}

void Ranking::describe(const KeptPass& twin) {
  best();
  const auto found = std::ranges::lower_bound(kept_, selection_.rank_of(twin), {},
                                              [&](const KeptPass& pass) { return selection_.rank_of(pass); });
  if (found != kept_.end() && found->number == twin.number) found->figures = twin.figures;
}

void Ranking::trim() {
  if (kept_.size() <= selection_.top) return;
  const auto last = kept_.begin() + static_cast<std::ptrdiff_t>(selection_.top - 1);
  std::ranges::nth_element(kept_, last, {}, [&](const KeptPass& pass) { return selection_.rank_of(pass); });
  selection_.cut = selection_.rank_of(*last);
  kept_.erase(last + 1, kept_.end());
}

const std::vector<KeptPass>& Ranking::best() {
  if (is_sorted_) return kept_;
  trim();
  std::ranges::sort(kept_, {}, [&](const KeptPass& pass) { return selection_.rank_of(pass); });
  is_sorted_ = true;
  return kept_;
}

}  // namespace sweepcl
