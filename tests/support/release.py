"""Release 1.0.0's own programs, built from this repository's history."""

import fcntl
import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from support.paths import BUILD, ROOT, require

RELEASE = "409c9b2ac90e13a646dd9dc6443917461cedd241"
ASK_SOURCE = ROOT / "tests/src/ledger/ask-series.c"
PACKAGES = ["glib-2.0", "jansson", "libcrypto", "libutf8proc", "gmp", "sqlite3"]
LIBRARY_PARTS = "src/base src/random src/codes src/ledger src/uuid src/puzzle/** src/store/**"
OTHER_COMMANDS = ["spin", "wheels", "roll", "odds", "uuid"]


def words_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.split()


def compile_release(folder, packages):
    """Only what series and levels need, from its sources as they were. Its whole build takes
    several times as long."""

    def cc(*words):
        subprocess.run(["cc", *flags, *words], cwd=folder, check=True)

    def sources(parts):
        return [file for part in parts.split() for file in folder.glob(f"{part}/*.c")]

    flags = ["-w", "-pipe", "-std=c11", "-D_GNU_SOURCE", '-DTSR_VERSION_STRING="1.0.0"']
    flags += ["-DTSR_WITH_POSTGRESQL"] * ("libpq" in packages)
    flags += ["-Iinclude", "-Icommon", *words_of("pkg-config", "--cflags", *packages)]
    (folder / "precompiled.h").write_text("#include <glib.h>\n")
    cc("precompiled.h")
    flags += ["-include", "precompiled.h"]
    embed = [sys.executable, "tools/embed.py", "data/levels", "src/store/starters.c", "starters.d"]
    subprocess.run(embed, cwd=folder, check=True)
    cc("-Isrc", "-r", "-o", "library.o", *sources(LIBRARY_PARTS))
    libraries = ["library.o", *words_of("pkg-config", "--libs", *packages), "-lcsv", "-lm"]
    absent = [f"-Wl,--defsym,cli_{name}_command=cli_codes_command" for name in OTHER_COMMANDS]
    command = sources("cli cli/common cli/codes cli/series cli/levels cli/play cli/solve")
    cc("-Icli", "-o", "tessera", *command, *absent, *libraries)
    cc("-DRELEASE_1_0", "-o", "ask-series", ASK_SOURCE, *libraries)


def built_release():
    """The folder of release 1.0.0's `tessera` and `ask-series`. Every worker and every build beside
    this one shares it."""
    require(shutil.which("git"), "git")
    git = ["git", "-c", f"safe.directory={ROOT}", "-C", ROOT]
    if subprocess.run([*git, "cat-file", "-e", RELEASE], capture_output=True).returncode:
        pytest.skip("release 1.0.0 is not in this copy's history")  # even CI's may be shallow
    has_libpq = subprocess.run(["pkg-config", "--exists", "libpq"]).returncode == 0
    recipe = ASK_SOURCE.read_bytes() + Path(__file__).read_bytes() + bytes([has_libpq])
    cache = BUILD.parent / "build-1.0.0"
    programs = cache / hashlib.sha256(recipe).hexdigest()[:12]
    cache.mkdir(exist_ok=True)
    with open(cache / "lock", "w") as lock, tempfile.TemporaryDirectory(dir=cache) as scratch:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not programs.exists():
            folder = Path(scratch)
            parts = ["cli", "common", "data/levels", "include", "src", "tools/embed.py"]
            subprocess.run([*git, "archive", "-o", folder / "all.tar", RELEASE, *parts], check=True)
            shutil.unpack_archive(folder / "all.tar", folder)
            compile_release(folder, PACKAGES + ["libpq"] * has_libpq)
            (folder / "bin").mkdir()
            for name in ("tessera", "ask-series"):
                (folder / name).rename(folder / "bin" / name)
            (folder / "bin").rename(programs)
    return programs
