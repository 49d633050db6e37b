"""One of the library's jobs, from its settings to its end."""

import ctypes
import itertools
import sys
import warnings
from collections.abc import Iterator, Mapping

import numpy as np
import pandas as pd
from tqdm import tqdm

from . import _library
from ._errors import SweepWarning
from ._prices import pack_rates, pack_ticks
from ._settings import as_settings

# The stages of sweepcl.h. Those from DONE on are final.
STAGES = ("new", "preparing", "building the kernels", "running", "finishing")
DONE = 5

WARNING = "warning: "


class _Progress(ctypes.Structure):
    _fields_ = [
        *((name, ctypes.c_int64) for name in ("stage", "passes_done", "passes_total", "passes_failed")),
        ("seconds", ctypes.c_double),
    ]


class Job:
    def __init__(self, command: str, keywords: Mapping[str, object]) -> None:
        self.command = command
        self.handle = _library.own(self, "job")
        self._progress = _Progress()
        self._notes_shown = 0
        for word, value in keywords.items():
            if word in ("bars", "ticks") and isinstance(value, Mapping):
                for symbol, prices in value.items():
                    self._set_prices(word, prices, symbol)
            elif word in ("bars", "ticks"):
                self._set_prices(word, value)
            else:
                self.set(word, value)

    def set(self, word: str, value: object) -> None:
        for name, text in as_settings(self.command, {word: value}):
            _library.call("scl_job_set", self.handle, name, text)

    def _set_prices(self, word: str, prices: object, symbol: str | None = None) -> None:
        if not isinstance(prices, pd.DataFrame | np.ndarray):
            self.set(word, prices if symbol is None else {symbol: prices})
            return
        self.set(word, None)  # fails if the command takes no prices
        kind, packed = ("rates", pack_rates(prices)) if word == "bars" else ("ticks", pack_ticks(prices))
        array = (ctypes.c_void_p(packed.ctypes.data), len(packed))
        if symbol is None:
            _library.call(f"scl_job_set_{kind}", self.handle, *array)
        else:
            _library.call(f"scl_job_set_symbol_{kind}", self.handle, symbol, *array)

    def start(self) -> None:
        _library.call("scl_job_start", self.handle, self.command)

    def cancel(self) -> None:
        _library.call("scl_job_cancel", self.handle)

    def is_whole(self) -> bool:
        return bool(self._progress.stage == DONE)

    def _is_running(self) -> bool:
        _library.call("scl_job_poll", self.handle, _library.POLL_MILLISECONDS, ctypes.byref(self._progress))
        return bool(self._progress.stage < DONE)

    def wait(self, quiet: bool) -> None:
        """Shows the progress and the assumptions until the job ends, and raises its failure."""
        with tqdm(unit=" passes", unit_scale=True, leave=False, miniters=0, disable=quiet) as bar:
            is_running = True
            while is_running:
                try:
                    is_running = self._is_running()
                finally:
                    notes = [] if quiet else self.notes()[self._notes_shown :]
                    self._notes_shown += len(notes)
                    for note in notes:
                        if not note.startswith(WARNING):
                            bar.write(note, file=sys.stderr)
                if is_running and not quiet:
                    bar.total = self._progress.passes_total or None
                    bar.set_description_str(STAGES[self._progress.stage], refresh=False)
                    bar.update(int(self._share_done() * self._progress.passes_total) - bar.n)

    def _share_done(self) -> float:
        share = ctypes.c_double()
        _library.call("scl_job_share_done", self.handle, ctypes.byref(share))
        return share.value

    def notes(self) -> list[str]:
        return self.text("notes").splitlines()

    def warn(self, stacklevel: int) -> None:
        for note in self.notes():
            if note.startswith(WARNING):
                warnings.warn(note.removeprefix(WARNING), SweepWarning, stacklevel=stacklevel + 1)

    def text(self, what: str) -> str:
        return _library.text("scl_job_text", self.handle, what)

    def text_parts(self, what: str) -> Iterator[str]:
        parts = (
            _library.text("scl_job_text_part", self.handle, what, part, room=1 << 19) for part in itertools.count()
        )
        return itertools.takewhile(bool, parts)
