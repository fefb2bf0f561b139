"""Programs that share a ledger with the command: one that keeps it open, and release 1.0.0."""

import fcntl
import hashlib
import select
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from support.command import PATIENCE, Command
from support.paths import BUILD, ROOT, require

RELEASE = "409c9b2ac90e13a646dd9dc6443917461cedd241"
ASK_SOURCE = Path(__file__).with_name("ask-series.c")
PACKAGES = ["glib-2.0", "jansson", "libcrypto", "libutf8proc", "gmp", "sqlite3"]
OTHER_COMMANDS = ["spin", "wheels", "roll", "odds", "uuid", "levels", "play", "solve"]


class Asker:
    """A running ask-series.c."""

    def __init__(self, ledger, name, program=BUILD / "tests/src/ledger/ask-series"):
        command = Command(ledger.tessera.home, program)
        command.env = ledger.tessera.env
        pipes = {"stdin": subprocess.PIPE, "stderr": None}
        self.process = command.start(ledger.location, name, text=True, **pipes)
        assert self.answer() == "open"

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if failure:
            self.process.kill()
        self.process.communicate(timeout=PATIENCE)
        assert failure or self.process.returncode == 0

    def send(self, line):
        print(line, file=self.process.stdin, flush=True)

    def answer(self):
        assert select.select([self.process.stdout], [], [], PATIENCE)[0], "it hangs"
        return self.process.stdout.readline().strip()

    def ask(self, line):
        self.send(line)
        return self.answer()


def words_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.split()


def compile_release(folder, packages):
    """Only what a series needs, from its sources as they were. Its whole build takes eight times
    as long."""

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
    cc("-Isrc", "-r", "-o", "library.o", *sources("src/base src/random src/codes src/ledger"))
    libraries = ["library.o", *words_of("pkg-config", "--libs", *packages), "-lcsv", "-lm"]
    absent = [f"-Wl,--defsym,cli_{name}_command=cli_codes_command" for name in OTHER_COMMANDS]
    command = sources("cli cli/common cli/codes cli/series")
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
            parts = ["cli", "common", "include", "src"]
            subprocess.run([*git, "archive", "-o", folder / "all.tar", RELEASE, *parts], check=True)
            shutil.unpack_archive(folder / "all.tar", folder)
            compile_release(folder, PACKAGES + ["libpq"] * has_libpq)
            (folder / "bin").mkdir()
            for name in ("tessera", "ask-series"):
                (folder / name).rename(folder / "bin" / name)
            (folder / "bin").rename(programs)
    return programs
