"""Random EAs under random settings give the same results with the shortcuts as a CPU's quick build, which has none.

A seed decides an EA, its prices and its jobs. The folder of a seed that fails is kept, and the command is printed.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from random import Random

import markets
from experts import Expert

INDICATORS = Path(__file__).resolve().parents[1] / "experts" / "Indicators"
RANGES = ["Length=3:2:9", "Reach=20:55:130", "Stop=60:170:400", "Mode=0:1:2", "Lots=0.1:0.9:1.9"]
THRESHOLDS = ["Gate=-20:45:250", "Gate=30:1:36", "Share=0.1:0.7:2.9"]
COSTS = ["--commission=3.5", "--term=SYMBOL_SWAP_LONG=-7.3", "--term=SYMBOL_SWAP_SHORT=2.1", "--gap-fill=market"]
COSTS += ["--term=SYMBOL_TRADE_STOPS_LEVEL=30", "--term=SYMBOL_TRADE_FREEZE_LEVEL=8", "--slippage=4"]
TERMS = ["SYMBOL_SESSION_TRADE=01:02-12:00,13:07-23:30", "SYMBOL_SESSION_TRADE_TUESDAY=none", "SYMBOL_SWAP_SUNDAY=2"]
TERMS += ["SYMBOL_SWAP_ROLLOVER3DAYS=7", "SYMBOL_MARGIN_HEDGED_USE_LEG=1", "SYMBOL_MARGIN_RATE_BUY=2,1.5"]
TERMS += ["SYMBOL_MARGIN_RATE_SELL_STOP=1", "SYMBOL_FILLING_MODE=IOC", "SYMBOL_TRADE_TICK_SIZE=0.00002"]
TERMS += ["ACCOUNT_MARGIN_SO_SO=66.6", "SYMBOL_TRADE_EXEMODE=EXCHANGE"]

# The calculation modes, each with terms that make a lot cost about a thousand in margin.
UNLEVERED = ["SYMBOL_TRADE_CONTRACT_SIZE=1000"]
FUTURES = ["SYMBOL_TRADE_TICK_VALUE=1", "SYMBOL_MARGIN_INITIAL=900", "SYMBOL_MARGIN_MAINTENANCE=700"]
BONDS = [*UNLEVERED, "SYMBOL_TRADE_FACE_VALUE=100"]
MODES = {"FOREX": [], "CFDLEVERAGE": [], "CFDINDEX": ["SYMBOL_TRADE_CONTRACT_SIZE=30"], "SERV_COLLATERAL": []}
MODES |= dict.fromkeys(["FOREX_NO_LEVERAGE", "CFD", "EXCH_STOCKS", "EXCH_STOCKS_MOEX"], UNLEVERED)
MODES |= dict.fromkeys(["FUTURES", "EXCH_FUTURES", "EXCH_FUTURES_FORTS"], FUTURES)
MODES |= dict.fromkeys(["EXCH_BONDS", "EXCH_BONDS_MOEX"], BONDS)

CRITERIA = ["balance", "profit-factor", "payoff", "drawdown", "recovery", "sharpe", "custom"]
FORMULAS = ["Sortino", "Stagnation", "AnnualReturn - 9 * DailyLossPercent", "WinRate / (1 + TotalLossPercent)"]
FRONTS = ["Profit,Drawdown", "Sharpe,DailyLossPercent,Trades"]
NEEDING_EVENTS = ["watches", "bar-skips", "scans"]
STANDALONE = ["table-leaps", "single-position-leaps", "tight-loops", "interval-skips", "memos", "duplicates"]

# What a job may rightly end with, if it does so with and without the shortcuts.
REFUSALS = ["no pass reached its end", "meets --filter", "no window has a winner", "Random.mq5:", "trade events"]
REFUSALS += ["leaves none of these prices to test"]


def some(random, share, *words):
    return list(words) if random.random() < share else []


def instrument_of(seed, pair):
    """A symbol, its first price in points, and its terms. Most seeds keep the currency pair that they drew."""
    if seed % 5 == 0:
        mode = list(MODES)[seed // 5 % len(MODES)]
        return "EURUSD", 110000, [f"SYMBOL_TRADE_CALC_MODE={mode}", *MODES[mode]]
    if seed % 10 == 3:
        return "USOIL", -600, ["SYMBOL_TRADE_CONTRACT_SIZE=100000"]
    return pair, 110000, []


def write_market(seed, random, folder):
    """Writes the prices. Returns the settings that decide what is built, and the names of any other symbols."""
    model = random.choice(["open", "open", "ohlc", "ohlc", "every-tick", "every-tick", "ticks"])
    symbol, first_price, terms = instrument_of(seed, random.choice(["EURUSD", "USDCHF"]))
    others = some(random, 0.08, "GBPUSD")
    minutes = random.choice([5, 10] if model == "ohlc" else [15, 30])
    period = f"M{minutes}" if model == "open" else random.choice(["M30", "H1"])
    volumes = random.choice([(1, 12), (1, 70)] if model == "every-tick" else [(1, 9), (4, 900)])
    settings = [f"--model={model}", f"--period={period}", "--coarse-bars", *(f"--term={term}" for term in terms)]
    for name in [symbol, *others]:
        start = first_price if name == symbol else 110000
        prices = markets.ticks(random, start) if model == "ticks" else markets.bars(random, start, minutes, volumes)
        (folder / f"{name}.csv").write_text(prices)
        settings.append(f"--{'ticks' if model == 'ticks' else 'bars'}={name}.csv")
    if random.random() < 0.6:
        settings += random.sample(COSTS, 3) + [f"--term={term}" for term in random.sample(TERMS, 3)]
    settings += [f"--inline-budget={[0, 100, 400][seed // 3 % 3]}"] * (seed % 3 == 2)
    settings += some(random, 0.15, f"--delay={random.choice([250, 400_000, 'random'])}")
    return settings + some(random, 0.25, "--netting"), others


def draw_job(random):
    """A command, and settings that bear on its results."""
    command = random.choice(["optimize"] * 5 + ["walk-forward"] * 2 + ["test"])
    job = [command, "Random.mq5", f"--include={INDICATORS}", f"--deposit={random.choice([10000, 10000, 1500])}"]
    job += some(random, 0.5, f"--from={markets.date_of(random.randint(6, 12))} {random.randrange(24):02}:00")
    job += some(random, 0.3, f"--to={markets.date_of(random.randint(33, 41))} {random.randrange(24):02}:20")
    job += some(random, 0.3, "--robustness")
    if command == "test":
        return [*job, f"--input=Reach={random.randint(15, 150)}", f"--input=Mode={random.randrange(3)}"]
    ranges = random.sample(RANGES, 3)
    ranges[2:] = random.choice([ranges[2:], random.sample(THRESHOLDS, 1), random.sample(THRESHOLDS, 2)])
    job += [f"--input={each}" for each in ranges] + [f"--criterion={random.choice(CRITERIA)}"]
    job += some(random, 0.15, f"--filter={random.choice(['Trades > 2', 'Sharpe > -30'])}")
    search = random.choice([["--search=random"], ["--search=genetic", "--population=4"]])
    job += some(random, 0.25, *search, "--budget=14", f"--seed={random.randrange(99)}")
    if command == "walk-forward":
        job += [f"--train={random.randint(7, 12)}", f"--trade={random.randint(4, 9)}"]
        return job + some(random, 0.3, "--anchored")
    forward = random.choice(["1/2", "1/3", "1/4", markets.date_of(random.randint(22, 30))])
    return job + some(random, 0.6, f"--forward={forward}") + [f"--top={random.choice(['all', 'all', 5, 20])}"]


def draw_goals(random, job):
    """The job, perhaps with a formula in place of its criterion, a Pareto front, or a fixed number of shuffles."""
    job = job + some(random, 0.3, "--day-start=13:07")
    job += some(random, 0.4 * ("--robustness" in job), "--shuffles=20", "--challenge=1,2,4,9")
    if job[0] != "test" and random.random() < 0.3:
        job = [word for word in job if not word.startswith("--criterion")] + [f"--criterion={random.choice(FORMULAS)}"]
    if job[0] == "optimize" and random.random() < 0.2:
        job = [word for word in job if not word.startswith("--top")] + [f"--pareto={random.choice(FRONTS)}"]
    return job


def draw_shortcuts(random):
    """All the shortcuts, as users run them; or else a group of them, or any set that can work."""
    scouting = some(random, 0.7, "events", *(name for name in NEEDING_EVENTS if random.random() < 0.5))
    subset = ",".join(scouting + [name for name in STANDALONE if random.random() < 0.5]) or "all"
    return random.choice(["all", "all", "all", random.choice(["scout", "leap"]), subset, subset, subset])


def draw_tuning(random):
    """Settings that must change no result."""
    tuning = [f"--shortcuts={draw_shortcuts(random)}"]
    tuning += some(random, 0.3, "--threads=1") + some(random, 0.3, f"--launch-size={random.choice([29, 150, 1000])}")
    return tuning + some(random, 0.2, "--table-memory=0.2") + some(random, 0.3, "--tick-memory=0.05")


def run(words, folder, patience):
    """All that a job tells its user of its results. A crash, a hang or an error that is no refusal raises."""
    files = [folder / "results.json", folder / "results.csv", folder / "equity.csv"]
    for file in files:
        file.unlink(missing_ok=True)
    words = [*words, "--out=results.json", "--out=results.csv", "--equity=equity.csv"]
    try:
        done = subprocess.run(words, cwd=folder, capture_output=True, text=True, timeout=patience)
    except subprocess.TimeoutExpired:
        raise AssertionError(f"no end in {patience} s: {shlex.join(words)}") from None
    lines = done.stderr.splitlines()
    is_refused = done.returncode == 1 and any(cause in done.stderr for cause in REFUSALS)
    assert done.returncode == 0 or is_refused, f"exit {done.returncode}: {shlex.join(words)}\n{done.stderr}"
    remarks = [line for line in lines if "warning" in line or "failed" in line or "rejected" in line]
    return done.returncode, done.stdout, remarks, [file.read_text() for file in files if file.exists()]


def try_seed(seed, options):
    """Counts the seed's jobs, and those that gave results."""
    random, folder, counts = Random(seed), options.folder / f"seed-{seed}", Counter(experts=1)
    folder.mkdir(parents=True, exist_ok=True)
    market, others = write_market(seed, random, folder)
    (folder / "Random.mq5").write_text(Expert(random, others).source())
    goals = Random(-seed - 0.5)
    for _ in range(options.jobs):
        job = [str(options.sweepcl.resolve()), *draw_goals(goals, draw_job(random)), *market]
        tuned = [*job, *draw_tuning(random), f"--build={'lean' if seed % 2 else 'full'}", f"--device={options.device}"]
        try:
            expected = run([*job, "--shortcuts=none", "--build=quick", "--device=cpu"], folder, options.patience)
            assert run(tuned, folder, options.patience) == expected, f"other results: {shlex.join(tuned)}"
        except AssertionError as error:
            print(f"FAILED: seed {seed}, in {folder}: {error}", flush=True)
            return counts + Counter(failures=1)
        counts.update(jobs=1, traded=expected[0] == 0 and not any("made a trade" in line for line in expected[2]))
    shutil.rmtree(folder)
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sweepcl", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--experts", type=int, default=sys.maxsize, help="how many seeds to try")
    parser.add_argument("--minutes", type=float, default=float("inf"), help="start no seed after this long")
    parser.add_argument("--jobs", type=int, default=8, help="for each EA, which is built once")
    parser.add_argument("--parallel", type=int, default=1, help="how many EAs to try at once")
    parser.add_argument("--patience", type=int, default=300, help="the seconds after which a job has hung")
    parser.add_argument("--device", default=os.environ.get("SWEEPCL_TEST_DEVICE", "cpu"))
    options = parser.parse_args()
    seeds, end = count(options.first), time.monotonic() + 60 * options.minutes

    def work(_):
        counts: Counter[str] = Counter()
        while time.monotonic() < end and (seed := next(seeds)) - options.first < options.experts:
            counts += try_seed(seed, options)
        return counts

    with ThreadPoolExecutor(options.parallel) as threads:
        total: Counter[str] = sum(threads.map(work, range(options.parallel)), Counter())
    print(f"{total['experts']} EAs, {total['jobs']} jobs, {total['traded']} with trades, {total['failures']} failures")
    return 1 if total["failures"] or total["traded"] <= total["jobs"] / 3 else 0


sys.exit(main())
