"""Runs the benchmarks: `make bench`, or `make bench ARGS="codes --slow"`."""

import argparse
import os
import runpy
import sys
import tempfile
from pathlib import Path

from harness import Bench


def main() -> int:
    here = Path(__file__).resolve().parent
    parts = sorted(path.parent.name for path in here.glob("*/run.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--slow", action="store_true", help="add the rows that take minutes")
    arguments = parser.parse_args()
    for part in set(arguments.parts) - set(parts):
        parser.error(f"there is no benchmark '{part}'")

    shared = Path(os.environ.get("TESSERA_SHARED", here.parent.parent / "shared")).resolve()
    missed = []
    for part in arguments.parts or parts:
        print(part, flush=True)
        with tempfile.TemporaryDirectory(prefix="tessera-bench-") as scratch:
            bench = Bench(arguments.build.resolve(), shared, Path(scratch), arguments.slow)
            runpy.run_path(str(here / part / "run.py"))["run"](bench)
        missed += bench.missed
    for what in missed:
        print(f"missed: {what}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
