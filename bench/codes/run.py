"""11-character base62 codes against the AES ceiling and nanoid, and their memory."""

import os
import shutil
import subprocess
from pathlib import Path

from harness import Bench, Run, Words

COUNT = 100_000_000
DRAWN = 10_000_000
ROUNDS = 10
VOUCHER = "--preset crockford --pattern SALE-####-#### --check-char --block-default"
# The least share of the speed of plain codes, in percent.
OPTIONS = {"--check-char": 70, "--format csv": 70, "--block-default": 50}


class Unavailable(Exception):
    """Why the rows that need nanoid cannot run."""


def has_vaes() -> bool:
    return {"avx2", "vaes"} <= set(Path("/proc/cpuinfo").read_text().split())


def codes(bench: Bench, count: int, *options: str | int) -> Words:
    return [bench.tessera, "codes", "--count", count, *options]


def rate(count: int, seconds: float) -> str:
    return f"{count / seconds / 1e6:.1f} million a second"


def permute(bench: Bench) -> float:
    """Returns the codes a second of one thread."""
    bench.time([bench.tessera, "series", "create", "bench"])
    ceiling, one, two, series, avx2, plain = bench.race(
        [bench.build / "bench/codes/aes-ceiling", COUNT * ROUNDS],
        codes(bench, COUNT, "--threads", 1),
        codes(bench, COUNT, "--threads", 2),
        [bench.tessera, "series", "issue", "bench", "--count", COUNT, "--threads", 1],
        ["env", "TESSERA_KERNELS=avx2", *codes(bench, COUNT, "--threads", 1)],
        ["env", "TESSERA_KERNELS=plain", *codes(bench, COUNT, "--threads", 1)],
    )
    bench.figure("the AES ceiling: blocks over 10 rounds", rate(COUNT, ceiling.seconds))
    bench.figure("permute, one thread", rate(COUNT, one.seconds))
    share = 100 * ceiling.seconds / one.seconds
    bench.at_least("permute against the AES ceiling", share, 120 if has_vaes() else 50, "%")
    for path, timed in (("libcrypto and AVX2", avx2), ("libcrypto and plain C", plain)):
        bench.figure(f"permute with {path}", rate(COUNT, timed.seconds))
        share = 100 * ceiling.seconds / timed.seconds
        bench.at_least(f"{path} against the ceiling", share, 50, "%")
    if len(os.sched_getaffinity(0)) < 2:
        bench.skip("two threads against one", "there is one processor")
    else:
        bench.figure("permute, two threads", rate(COUNT, two.seconds))
        bench.at_least("two threads against one", one.seconds / two.seconds, 1.7)
    bench.at_most("time of series issue against codes", series.seconds / one.seconds, 1.1)
    return COUNT / one.seconds


def threads_agree(bench: Bench) -> None:
    script = f'"$0" codes --count {DRAWN} --seed bench --threads "$1" | cksum'
    sums = {bench.time(["sh", "-c", script, bench.tessera, n], capture=True).output for n in (1, 2)}
    bench.at_most("different outputs from one and two threads", len(sums) - 1, 0, "")


def memory(bench: Bench) -> None:
    peaks = []
    for count in (10**7, 10**8, 2 * 10**9):
        what = f"memory at {count:,} codes"
        if count > COUNT and not bench.slow:
            bench.skip(what, "it is one of the slow rows")
            continue
        peaks.append(bench.time(codes(bench, count)).mebibytes)
        bench.at_most(what, peaks[-1], 32, " MiB")
    bench.at_most("the most of those against the least", max(peaks) / min(peaks), 1.1)


def other_shapes(bench: Bench) -> None:
    shapes = [*OPTIONS, "--format json", VOUCHER]
    plain, *others = bench.race(
        *(codes(bench, COUNT, "--threads", 1, *options.split()) for options in ["", *shapes])
    )
    for options, timed in zip(shapes, others):
        name = "a checked and blocked SALE-####-####" if options == VOUCHER else options
        bench.figure(f"one thread, {name}", rate(COUNT, timed.seconds))
        if options in OPTIONS:
            share = 100 * plain.seconds / timed.seconds
            bench.at_least(f"{name} against plain codes", share, OPTIONS[options], "%")


def find_node() -> Path:
    found = shutil.which(os.environ.get("NODE", "node"))
    if found:
        version = subprocess.run([found, "--version"], capture_output=True, text=True).stdout
        if version.startswith("v24."):
            return Path(found)
    raise Unavailable("no Node 24 on the PATH or in $NODE")


def install_nanoid(bench: Bench) -> list[Path]:
    """Returns the command that times nanoid."""
    node = find_node()
    folder = bench.build / "bench/codes/node"
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / "node_modules/nanoid").is_dir():
        path = os.pathsep.join([str(node.parent), os.environ["PATH"]])
        npm = shutil.which("npm", path=path)
        if not npm:
            raise Unavailable("npm is not installed")
        words = [npm, "install", "--prefix", str(folder), "--ignore-scripts", "nanoid@6"]
        if subprocess.run(words, env={**os.environ, "PATH": path}, capture_output=True).returncode:
            raise Unavailable("npm could not install nanoid 6")
    return [node, Path(shutil.copy(Path(__file__).with_name("nanoid.mjs"), folder))]


def time_nanoid(bench: Bench, command: list[Path], mode: str) -> tuple[float, float]:
    """Its best seconds without Node's start, and its least memory."""
    runs = [bench.time([*command, DRAWN, mode], capture=True) for _ in range(3)]
    return min(float(run.output) for run in runs), min(run.mebibytes for run in runs)


def against_nanoid(bench: Bench, permute_rate: float, draw: Run) -> None:
    try:
        command = install_nanoid(bench)
    except Unavailable as reason:
        bench.skip("permute and draw against nanoid 6", str(reason))
        return
    alone, _ = time_nanoid(bench, command, "alone")
    with_set, mebibytes = time_nanoid(bench, command, "set")
    bench.figure("nanoid 6 alone", rate(DRAWN, alone))
    bench.figure("nanoid 6 with a Set", f"{rate(DRAWN, with_set)} in {mebibytes:.0f} MiB")
    target = 2.8 if has_vaes() else 1.5
    bench.at_least("permute against nanoid alone", permute_rate * alone / DRAWN, target)
    bench.at_least("permute against nanoid with a Set", permute_rate * with_set / DRAWN, 25)
    bench.at_least("draw against nanoid with a Set", with_set / draw.seconds, 5)
    bench.at_most("memory of draw against nanoid with a Set", draw.mebibytes / mebibytes, 0.25)


def run(bench: Bench) -> None:
    permute_rate = permute(bench)
    threads_agree(bench)
    memory(bench)
    other_shapes(bench)
    draw = bench.time(codes(bench, DRAWN, "--method", "draw"), repeat=3)
    bench.figure("draw, 10 million", f"{rate(DRAWN, draw.seconds)} in {draw.mebibytes:.0f} MiB")
    against_nanoid(bench, permute_rate, draw)
