"""The solver beside the textbook search."""

import json
from dataclasses import dataclass
from pathlib import Path

from harness import Bench

STARTER_LEVELS = Path(__file__).resolve().parents[2] / "data/levels/levels"
YARDSTICK = "blockade/named-2017/source/levels/phase-shift.json"
COURTYARD = ["H.....H", ".......", "..a.a..", "...a...", ".......", "A..A..A"]


@dataclass(frozen=True)
class Searches:
    moves: list[int]
    positions: int
    seconds: list[float]
    mebibytes: float

    def __str__(self) -> str:
        return f"{sum(self.seconds):.3f} s, {self.mebibytes:,.0f} MiB, {self.positions:,} positions"


def search(bench: Bench, method: str, levels: list[Path], repeat: int) -> Searches:
    program = bench.build / "bench/puzzle/time-search"
    done = bench.time([program, method, *levels], repeat, capture=True)
    moves, positions, seconds = zip(*map(str.split, done.output.splitlines()))
    stored = sum(map(int, positions))
    return Searches(list(map(int, moves)), stored, list(map(float, seconds)), done.mebibytes)


def speed_up(bench: Bench, name: str, levels: list[Path], ours: Searches) -> float:
    textbook = search(bench, "textbook", levels, repeat=1)
    if textbook.moves != ours.moves:
        raise RuntimeError(f"{name}: the textbook found {textbook.moves}, and we {ours.moves}")
    bench.figure(f"{name}, textbook search", str(textbook))
    return sum(textbook.seconds) / sum(ours.seconds)


def compare(bench: Bench, name: str, levels: list[Path]) -> Searches:
    ours = search(bench, "tessera", levels, repeat=3)
    bench.figure(f"{name}, Tessera", str(ours))
    bench.figure(f"{name}, speed-up", f"{speed_up(bench, name, levels, ours):,.1f}x")
    return ours


def write_courtyard(path: Path) -> Path:
    def pieces(marks: str, kind: str = "Standard") -> list[object]:
        cells = ((x, y, mark) for y, row in enumerate(COURTYARD) for x, mark in enumerate(row))
        return [{"class": kind, "position": [x, y]} for x, y, mark in cells if mark in marks]

    blocks = pieces("A") + pieces("H", "Hollow")
    board = {"Tiles": pieces(".aAH"), "Plates": pieces("a"), "Blocks": blocks}
    path.write_text(json.dumps({"board": board}))
    return path


def yardstick(bench: Bench, level: Path) -> None:
    ours = search(bench, "tessera", [level], repeat=3)
    bench.figure("Phase Shift, Tessera", str(ours))
    alone = bench.time([bench.tessera, "solve", level, "--threads", 1])
    bench.figure("Phase Shift, Tessera on one thread", f"{alone.seconds:.3f} s")
    bench.at_most("Phase Shift, peak memory", ours.mebibytes, 256, " MiB")
    if bench.slow:
        bench.at_least("Phase Shift, speed-up", speed_up(bench, "Phase Shift", [level], ours), 100)
    else:
        bench.skip("Phase Shift, speed-up", "the textbook search takes minutes, and 4 GiB")


def run(bench: Bench) -> None:
    starters = compare(bench, "48 starter levels", sorted(STARTER_LEVELS.iterdir()))
    bench.figure("The slowest of them, Tessera", f"{max(starters.seconds) * 1000:.1f} ms")
    compare(bench, "5 blocks on 42 tiles", [write_courtyard(bench.scratch / "courtyard.json")])
    if (bench.shared / YARDSTICK).exists():
        yardstick(bench, bench.shared / YARDSTICK)
    else:
        bench.skip("Phase Shift", "Blockade's levels are absent")
