"""A page costs about the same in a store of any size; importing and checking grow linearly."""

import json
import shutil
import uuid
from pathlib import Path

from harness import Bench, Run, Words

SIDE = 5
SMALL, MEDIUM, LARGE = 100, 1_000, 10_000
MOST_FOR_TEN_TIMES = 15


def level(n: int) -> str:
    cells = [{"class": "Standard", "position": [i % SIDE, i // SIDE]} for i in range(SIDE * SIDE)]
    board = {"Tiles": cells, "Plates": [cells[n % len(cells)]], "Blocks": cells[:3]}
    return json.dumps({"format": 1, "board": board, "info": {"name": f"Level {n}"}})


def make_game(folder: Path, count: int) -> Path:
    (folder / "levels").mkdir(parents=True)
    names = [f"{uuid.uuid5(uuid.NAMESPACE_OID, str(n))}.level" for n in range(count)]
    for n, name in enumerate(names):
        (folder / "levels" / name).write_text(level(n))
    (folder / "sequence.json").write_text(json.dumps({"levels": names}))
    return folder


def run(bench: Bench) -> None:
    def levels(count: int, *words: str | Path) -> Words:
        return [bench.tessera, "levels", *words, "--store", bench.scratch / f"store-{count}"]

    def import_game(count: int, repeat: int) -> Run:
        game = make_game(bench.scratch / f"game-{count}", count)
        runs = []
        for _ in range(repeat):
            shutil.rmtree(bench.scratch / f"store-{count}", ignore_errors=True)
            runs.append(bench.time(levels(count, "import", game)))
        return min(runs, key=lambda each: each.seconds)

    def compare(what: str, few: int, runs: list[Run], most: float) -> None:
        for count, each in zip((few, LARGE), runs):
            cost = f"{each.seconds * 1000:,.1f} ms, {each.mebibytes:.0f} MiB"
            bench.figure(f"{what}, {count:,} levels", cost)
        bench.at_most(f"{what}, {LARGE:,} against {few:,}", runs[1].seconds / runs[0].seconds, most)

    import_game(SMALL, 1)
    compare("import", MEDIUM, [import_game(n, 2) for n in (MEDIUM, LARGE)], MOST_FOR_TEN_TIMES)
    checks = bench.race(levels(MEDIUM, "check"), levels(LARGE, "check"), repeat=3)
    compare("check", MEDIUM, checks, MOST_FOR_TEN_TIMES)
    pages = bench.race(*(levels(n, "list", "--page", "1") for n in (SMALL, LARGE)), repeat=25)
    compare("list --page 1", SMALL, pages, 3)
