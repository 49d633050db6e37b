"""The grids of inputs that the benchmarks sweep."""

from dataclasses import dataclass, replace
from decimal import Decimal
from math import prod
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
START = "2013.03.01"
DEPOSIT = 100_000

# Each EA's folder, and the program that is the same strategy written by hand.
EXPERTS = {
    "EmaCross": ("mql/Experts/SweepCL", "sweepcl-yardstick"),
    "RsiTrail": ("mql/Experts/SweepCL", "sweepcl-trail"),
    "Grid": ("bench/styles", "sweepcl-grid"),
    "Channel": ("bench/styles", "sweepcl-channel"),
}


def values_of(text: str) -> list[Decimal]:
    """The members of `start:step:stop`, or of a lone value."""
    start, *rest = map(Decimal, text.split(":"))
    step, stop = rest or (Decimal(1), start)
    return [start + index * step for index in range(int((stop - start) / step) + 1)]


@dataclass(frozen=True)
class Grid:
    expert: str
    ranges: dict[str, str]

    @property
    def passes(self) -> int:
        return prod(len(values_of(text)) for text in self.ranges.values())

    @property
    def arguments(self) -> list[str]:
        inputs = [f"--input={name}={text}" for name, text in self.ranges.items()]
        return [str(ROOT / EXPERTS[self.expert][0] / f"{self.expert}.mq5"), *inputs]

    def with_ranges(self, **ranges: str) -> "Grid":
        return replace(self, ranges=self.ranges | ranges)

    def thinned(self, most: int) -> "Grid":
        """The same spans, with at most so many values of each input."""
        ranges = {}
        for name, text in self.ranges.items():
            values = values_of(text)
            kept = values[:: -(-len(values) // most)]
            ranges[name] = f"{kept[0]}:{kept[1] - kept[0]}:{kept[-1]}" if len(kept) > 1 else str(kept[0])
        return replace(self, ranges=ranges)


def grid_named(name: str) -> Grid:
    lines = (line.split() for line in (ROOT / "bench/grids.txt").read_text().splitlines())
    _, expert, *ranges = next(words for words in lines if words[0] == name)
    return Grid(expert, dict(text.split("=") for text in ranges))
