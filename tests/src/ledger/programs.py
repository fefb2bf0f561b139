"""A program that keeps a ledger open while the command uses it too."""

import select
import subprocess

from support.command import PATIENCE, Command
from support.paths import BUILD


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
