"""Usage: embed.py STORE OUTPUT.c DEPFILE

Writes a store's sequence and levels as the C table that src/store/starter.h declares.
"""

import sys
from pathlib import Path

BYTES_TO_A_LINE = 24


def array(name: str, content: bytes) -> str:
    starts = range(0, len(content), BYTES_TO_A_LINE)
    lines = (",".join(map(str, content[start:][:BYTES_TO_A_LINE])) for start in starts)
    return f"static const unsigned char {name}[] = {{\n" + ",\n".join(lines) + "};\n"


def source(store: Path, files: list[Path]) -> str:
    arrays = [array(f"file{i}", file.read_bytes()) for i, file in enumerate(files)]
    rows = [
        f'    {{"{file.relative_to(store).as_posix()}", file{i}, sizeof file{i}}},\n'
        for i, file in enumerate(files)
    ]
    table = ["const TsrStarterFile tsr_starter_files[] = {\n", *rows, "    {NULL},\n};\n"]
    return "".join(['#include "store/starter.h"\n', *arrays, *table])


def for_make(path: Path) -> str:
    return str(path).replace(" ", "\\ ").replace("#", "\\#").replace("$", "$$")


def main() -> None:
    store, output, depfile = map(Path, sys.argv[1:])
    files = sorted([*store.glob("sequence.json"), *store.glob("levels/*.level")])
    output.write_text(source(store, files), encoding="utf-8")
    # The folder is listed too, so that a level added to it or taken from it is noticed.
    inputs = " ".join(map(for_make, [store / "levels", *files]))
    depfile.write_text(f"{for_make(output)}: {inputs}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
