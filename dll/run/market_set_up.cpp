// Drafts a set-up for each market, and brings their dates into line.
#include "run/market_set_up.hpp"

#include <algorithm>
#include <list>
#include <set>

#include "run/batch_runner.hpp"
#include "run/sweep_devices.hpp"
#include "run/warm_up.hpp"
#include "setup/date_split.hpp"
#include "setup/markets.hpp"

namespace sweepcl {
namespace {

using Drafts = std::list<SetupDraft>;

Dates tested_dates(const Setup& setup) {
  const Path& path = setup.market->path;
  return {std::max(setup.start_time, path.period.bar_start(path.time_at(path.first_point))),
          path.time_at(path.points() - 1) + 1};
}

Dates shared_dates(Drafts& drafts) {
  Dates shared{0, kEndOfTime};
  std::string spans;
  for (SetupDraft& draft : drafts) {
    const Dates own = tested_dates(draft.setup());
    shared = {std::max(shared.from, own.from), std::min(shared.to, own.to)};
    spans +=
        fmt::format("\n  {} from {} to {}", draft.setup().market_name(), format_date(own.from), format_date(own.to));
  }
  if (shared.from < shared.to) return shared;
  throw Error(ErrorKind::Input, "the markets have no dates in common, after warming up; give prices that overlap:{}",
              spans);
}

// The mean of sums in two currencies, or of two deposits' balances, would mean nothing.
void require_one_account(Drafts& drafts) {
  const auto account_of = [](const Setup& setup) {
    const layout::Terms& terms = setup.options.terms;
    return fmt::format("{} {}", static_cast<double>(terms.deposit) / terms.cents_per_unit,
                       setup.specification.deposit_currency);
  };
  const Setup& first = drafts.front().setup();
  std::set<std::string> names;
  for (SetupDraft& draft : drafts) {
    const Setup& setup = draft.setup();
    if (!names.insert(setup.market_name()).second)
      throw Error(ErrorKind::Argument, "--markets has {} twice", setup.market_name());
    if (account_of(setup) == account_of(first)) continue;
    throw Error(
        ErrorKind::Input,
        "the deposit is {} in {} and {} in {}, so their results cannot be compared; give --deposit and --currency",
        account_of(first), first.market_name(), account_of(setup), setup.market_name());
  }
}

Workload whole_workload(Drafts& drafts) {
  Workload whole = workload_of(drafts.front().setup());
  whole.steps = 0;
  for (SetupDraft& draft : drafts) whole.steps += workload_of(draft.setup()).steps;
  return whole;
}

// Runs a step, and adds the market's name to its error.
template <typename Step>
void in_market(const std::string& name, Step step) try {
  step();
} catch (const Error& error) {
  if (error.kind() == ErrorKind::Cancelled || name.empty()) throw;
  throw Error(error.kind(), "{}: {}", name, error.what());
}

}  // namespace

std::shared_ptr<const Setup> set_up_markets(const RunOptions& options, const PriceArrays& arrays, Monitor& monitor) {
  std::vector<MarketJob> jobs = market_jobs(options, arrays);
  Drafts drafts;
  for (MarketJob& job : jobs) {
    job.options.tester.sharers = jobs.size();
    in_market(job.name, [&] { drafts.emplace_back(job.options, std::move(job.arrays), monitor); });
    if (drafts.size() > 1) drafts.back().drop_notes();
  }
  require_one_account(drafts);
  shared_dates(drafts);
  if (options.shares_devices) start_early_builds(drafts.front().setup(), whole_workload(drafts), options.devices);
  for (SetupDraft& draft : drafts) {
    if (!options.market.from) in_market(draft.setup().market_name(), [&] { choose_start(draft, options, monitor); });
  }

  const Dates shared = shared_dates(drafts);
  std::vector<std::shared_ptr<const Setup>> markets;
  for (SetupDraft& draft : drafts) {
    const std::string name = draft.setup().market_name();
    in_market(name, [&] {
      if (!options.market.from && draft.setup().start_time < shared.from) draft.start_at(shared.from);
      if (options.market.to || tested_dates(draft.setup()).to <= shared.to + kLongestHoliday) return;
      draft.end_at(shared.to);
      draft.note(fmt::format("warning: another market's prices end on {}, and so does the test of {}",
                             format_date(shared.to), name));
    });
    markets.push_back(draft.finish(fmt::format(" ({})", name)));
  }
  const auto all = std::make_shared<Setup>(*markets.front());
  all->markets = std::move(markets);
  all->across = options.across;
  return all;
}

}  // namespace sweepcl
