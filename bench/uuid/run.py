"""Version 4 UUID strings against libuuid's, and the speed of the command."""

from harness import Bench

COUNT = 20_000_000


def against_libuuid(bench: Bench) -> None:
    what = "version 4 strings against libuuid"
    program = bench.build / "bench/uuid/uuid-strings"
    if not program.exists():
        bench.skip(what, "uuid-dev is not installed")
        return
    rounds = [line.split() for line in bench.time([program], capture=True).output.splitlines()]
    ours, theirs = (min(map(float, column)) for column in zip(*rounds))
    bench.figure("libuuid, one string a call", f"{1000 / theirs:.2f} million a second")
    bench.figure("Tessera, one string a call", f"{1000 / ours:.1f} million a second")
    bench.at_least(what, theirs / ours, 50)


def run(bench: Bench) -> None:
    against_libuuid(bench)
    for kind in ("v4", "v7"):
        timed = bench.time([bench.tessera, "uuid", "--kind", kind, "--count", COUNT], repeat=3)
        speed = COUNT / timed.seconds / 1e6
        bench.figure(f"tessera uuid --kind {kind}, to /dev/null", f"{speed:.1f} million a second")
