"""What every benchmark shares: timing, peak memory, and targets as ratios within one run."""

import os
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

Words = Sequence[str | int | Path]


@dataclass(frozen=True, order=True)
class Run:
    seconds: float  # by the wall clock
    cpu_seconds: float
    mebibytes: float  # peak resident memory
    output: str  # empty unless captured


class Bench:
    """Handed to each part's `run`. `slow` asks for the rows that take minutes."""

    def __init__(self, build: Path, shared: Path, scratch: Path, slow: bool) -> None:
        self.build = build
        self.shared = shared
        self.scratch = scratch
        self.slow = slow
        self.tessera = build / "tessera"
        self.missed: list[str] = []

    def time(
        self,
        words: Words,
        repeat: int = 1,
        capture: bool = False,
        env: Mapping[str, str] | None = None,
    ) -> Run:
        """The fastest of `repeat` runs. Output goes to /dev/null unless it is captured."""
        return min(self._time_once(words, capture, env or {}) for _ in range(repeat))

    def race(self, *commands: Words, repeat: int = 5, capture: bool = False) -> list[Run]:
        """The fastest run of each command. They take turns, so drift slows them all alike."""
        rounds = [[self.time(words, capture=capture) for words in commands] for _ in range(repeat)]
        return [min(runs) for runs in zip(*rounds)]

    def _time_once(self, words: Words, capture: bool, env: Mapping[str, str]) -> Run:
        # GNU time reads the peak, since a child of Python starts with Python's own.
        with tempfile.NamedTemporaryFile("r") as report:
            start = time.perf_counter()
            done = subprocess.run(
                ["time", "-f", "%U %S %M", "-o", report.name, *map(str, words)],
                env={**os.environ, "TESSERA_HOME": str(self.scratch / "home"), **env},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE if capture else subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                text=True,
            )
            seconds = time.perf_counter() - start
            if done.returncode != 0:
                raise RuntimeError(f"{words} ended with {done.returncode}: {done.stderr}")
            user, system, kibibytes = map(float, report.read().split())
        return Run(seconds, user + system, kibibytes / 1024, done.stdout or "")

    def figure(self, what: str, value: str) -> None:
        print(f"  {what:<58} {value}", flush=True)

    def skip(self, what: str, why: str) -> None:
        self.figure(what, f"skipped: {why}")

    def at_least(self, what: str, value: float, target: float, unit: str = "x") -> None:
        self._judge(what, f"{value:,.2f}{unit} (at least {target:g}{unit})", value >= target)

    def at_most(self, what: str, value: float, target: float, unit: str = "x") -> None:
        self._judge(what, f"{value:,.2f}{unit} (at most {target:g}{unit})", value <= target)

    def _judge(self, what: str, text: str, holds: bool) -> None:
        self.figure(what, f"{text} {'holds' if holds else 'MISSED'}")
        if not holds:
            self.missed.append(what)
