"""The solver beside the textbook search, and beside the solver that it replaced."""

import json
from dataclasses import dataclass
from pathlib import Path

from harness import Bench
from puzzle import boards, earlier

STARTER_LEVELS = Path(__file__).resolve().parents[2] / "data/levels/levels"
YARDSTICK = "blockade/named-2017/source/levels/phase-shift.json"
PLAIN = ["env", "TESSERA_KERNELS=plain"]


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


def time_board(bench: Bench, before: Path, board: boards.Board) -> None:
    words: list[str | Path] = ["solve", board.write(bench.scratch), "--json"]
    words += ["--minimize", board.minimize]
    old, tuned, plain = runs = bench.race(
        [before, *words],
        [bench.tessera, *words],
        [*PLAIN, bench.tessera, *words],
        repeat=3,
        capture=True,
    )
    answers = [json.loads(run.output) for run in runs]
    scores = {(answer["moves"], answer["distance"], answer["ties-broken"]) for answer in answers}
    if len(scores) > 1 or tuned.output != plain.output:
        raise RuntimeError(f"{board.name}: the solvers disagree: {answers}")
    bench.figure(
        f"{board.name}, {answers[0]['moves']} moves: earlier, now, in plain C",
        "; ".join(f"{run.seconds:.2f} s, {run.mebibytes:.0f} MiB" for run in runs),
    )
    bench.at_least(f"{board.name}, speed-up", old.seconds / tuned.seconds, 1)
    bench.at_least(f"{board.name}, speed-up in plain C", old.seconds / plain.seconds, 1)


def hard_boards(bench: Bench) -> None:
    before = earlier.built_command(bench.build)
    if not before:
        bench.skip("Ten hard boards", "the earlier solver is not in this copy's history")
        return
    for board in boards.HARD:
        time_board(bench, before, board)


def yardstick(bench: Bench, level: Path) -> None:
    ours = search(bench, "tessera", [level], repeat=3)
    bench.figure("Phase Shift, Tessera", str(ours))
    alone = bench.time([bench.tessera, "solve", level, "--threads", 1], repeat=2)
    plain = bench.time([*PLAIN, bench.tessera, "solve", level], repeat=2)
    bench.figure("Phase Shift, Tessera on one thread", f"{alone.seconds:.3f} s")
    bench.figure("Phase Shift, Tessera in plain C", f"{plain.seconds:.3f} s")
    bench.at_most("Phase Shift, peak memory", ours.mebibytes, 256, " MiB")
    if bench.slow:
        bench.at_least("Phase Shift, speed-up", speed_up(bench, "Phase Shift", [level], ours), 350)
    else:
        bench.skip("Phase Shift, speed-up", "the textbook search takes minutes, and 4 GiB")


def run(bench: Bench) -> None:
    starters = compare(bench, "48 starter levels", sorted(STARTER_LEVELS.iterdir()))
    bench.figure("The slowest of them, Tessera", f"{max(starters.seconds) * 1000:.1f} ms")
    compare(bench, "5 blocks on 42 tiles", [boards.COURTYARD.write(bench.scratch)])
    hard_boards(bench)
    if (bench.shared / YARDSTICK).exists():
        yardstick(bench, bench.shared / YARDSTICK)
    else:
        bench.skip("Phase Shift", "Blockade's levels are absent")
