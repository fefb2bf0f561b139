"""The largest pictures, through the window's canvas."""

from harness import Bench

PICTURES = {
    "wheel": "A wheel of 500 names, 2,000 pixels wide",
    "board": "A 128 x 128 board, 1,000 pixels wide",
    "close-up": "The same at 2,000, where each tile is drawn",
}


def run(bench: Bench) -> None:
    program = bench.build / "bench/art/time-drawing"
    for name, what in PICTURES.items():
        if program.exists():
            seconds = float(bench.time([program, name], capture=True).output)
            bench.figure(what, f"{seconds * 1000:.0f} ms")
        else:
            bench.skip(what, "the app is not built")
