"""The workloads that race SweepCL against code written by hand."""

import re
import zlib
from collections.abc import Callable
from math import ceil, sqrt
from pathlib import Path

from timing.bench import Bench, Job
from timing.grids import EXPERTS, START, Grid
from timing.processes import Failure, in_turns, read_scores, run

MOST_COMPARED = 1 << 18
SAMPLE = 17  # odd, so that it meets every value of every input


def baseline_rate(bench: Bench, grid: Grid, every: int, *out: Path) -> float:
    """The bar-passes a second of the baseline's loop."""
    options = bench.options
    program = options.build / "bin" / EXPERTS[grid.expert][1]
    words = [program, options.device, options.bars, START, *grid.ranges.values(), str(every), *out]
    return float(run(words).output.split()[0])


def require_agreement(bench: Bench, name: str, job: Job) -> list[str]:
    """Compares every pass, or in a huge grid a sample of the best. Returns the lines of the best hundred."""
    is_huge = job.grid.passes > MOST_COMPARED
    every = SAMPLE if is_huge else bench.options.every
    baseline_rate(bench, job.grid, every, bench.scratch / "theirs.csv")
    bench.sweep(job, "100000" if is_huge else "all")
    theirs, ours = read_scores(bench.scratch / "theirs.csv"), read_scores(bench.best)
    compared = [number for number in ours if number % every == 0] if is_huge else list(theirs)
    if not compared:
        raise Failure("no pass could be compared")
    if wrong := [number for number in compared if ours.get(number) != theirs.get(number)]:
        first = wrong[0]
        raise Failure(f"{len(wrong)} passes differ; pass {first} gives {ours.get(first)}, not {theirs.get(first)}")
    text = bench.best.read_text()
    checksum = zlib.crc32(text.encode())
    print(f"{name}: profit, drawdown and trades agree in all {len(compared)} passes compared; checksum {checksum:08x}")
    return text.splitlines()[:101]


def race(bench: Bench, name: str, grid: Grid) -> None:
    job = bench.on_real_bars(grid)
    cold = bench.cold_start(job)
    best = require_agreement(bench, name, job)
    work = 0

    def ours() -> float:
        nonlocal work
        done = bench.sweep(job)
        if bench.best.read_text().splitlines() != best:
            raise Failure("the best passes are not those that were checked")
        work = done.bars * grid.passes
        return done.seconds

    seconds, rate = in_turns(bench.rounds, ours, lambda: baseline_rate(bench, grid, bench.options.every))
    print(
        f"{name}: {work / rate / seconds:.2f} times the baseline's speed on {grid.passes} passes: "
        f"baseline {work / rate:.3f} s, SweepCL {seconds:.3f} s warm{cold}; {work / seconds:.2e} bar-passes a second"
    )


def race_on(name: str) -> Callable[[Bench], None]:
    return lambda bench: race(bench, name, bench.grid(name))


def signals(bench: Bench) -> None:
    """On a GPU both ranges of periods grow, until the yardstick runs for a second."""
    grid = bench.grid("signals")
    if bench.is_gpu and not bench.options.trial:
        bars = sum(line >= START for line in bench.options.bars.read_text().splitlines()[1:])
        scale, seconds = 1, grid.passes * bars / baseline_rate(bench, grid, 1)
        while seconds < 1:
            scale = ceil(scale * sqrt(1.1 / seconds))
            grid = grid.with_ranges(Fast=f"2:1:{128 * scale + 1}", Slow=f"{128 * scale + 2}:1:{640 * scale + 1}")
            seconds = grid.passes * bars / baseline_rate(bench, grid, 1)
        print(f"signals: enlarged to Fast {grid.ranges['Fast']} and Slow {grid.ranges['Slow']}")
    race(bench, "signals", grid)


def small(bench: Bench) -> None:
    job = bench.on_real_bars(bench.grid("small"))
    require_agreement(bench, "small", job)
    work = bench.sweep(job).bars * job.grid.passes
    ours, devices, yardstick = in_turns(
        bench.rounds,
        lambda: bench.sweep(job).seconds,
        lambda: run([bench.sweepcl, "devices"], job.environment).seconds,
        lambda: work / baseline_rate(bench, job.grid, 1),
    )
    print(
        f"small: {job.grid.passes} passes take {ours:.3f} s, `sweepcl devices` {devices:.3f} s and the yardstick "
        f"{yardstick:.3f} s: {ours / (devices + yardstick):.2f} times their sum"
    )


def launches(bench: Bench) -> None:
    """The longest launch in each sweep, with a timer preloaded."""
    timer = {"LD_PRELOAD": str(bench.options.build / "lib/libsweepcl_launch_timer.so")}
    for name in ("large" if bench.is_gpu else "stops", "signals", "trail"):
        job = bench.on_real_bars(bench.grid(name))
        bench.warm_up(job)
        notes = run(bench.sweep_words(job), job.environment | timer).notes
        times = [float(text) for text in re.findall(r"launch: (\S+)", notes)]
        if not times:
            raise Failure(f"no launch was timed:\n{notes}")
        print(f"launches: {name} has {len(times)}, of {sum(times):.2f} s in all and {max(times) * 1e3:.0f} ms at most")
