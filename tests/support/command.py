"""Runs the real `tessera`, piped or on a terminal."""

import fcntl
import json
import os
import pty
import re
import resource
import select
import struct
import subprocess
import termios
import time

from support.paths import BUILD, ROOT

PATIENCE = 120  # seconds; only a hang should reach it
SUPPRESSIONS = ROOT / "tests/support/leaks.supp"


class Command:
    """`tessera` with a data folder of its own."""

    def __init__(self, home, program=BUILD / "tessera"):
        self.home = home
        self.program = program
        self.env = dict(os.environ, TESSERA_HOME=str(home), TERM="xterm-256color")
        self.env["G_DEBUG"] = "fatal-criticals"
        self.env["LSAN_OPTIONS"] = f"suppressions={SUPPRESSIONS}:print_suppressions=0"
        for name in ("NO_COLOR", "COLORTERM"):
            self.env.pop(name, None)

    def start(self, *args, env=None, **options):
        """A running process, with its output piped unless `options` say otherwise."""
        streams = dict(stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        words = [arg if isinstance(arg, bytes) else str(arg) for arg in (self.program, *args)]
        return subprocess.Popen(words, env={**self.env, **(env or {})}, **{**streams, **options})

    def run(self, *args, status=0, stdin=None, **options):
        """Runs to the end and checks the exit status, unless `status` is None."""
        if stdin is not None:
            options["stdin"] = subprocess.PIPE
            stdin = stdin.encode() if isinstance(stdin, str) else stdin
        with self.start(*args, **options) as process:
            try:
                out, err = process.communicate(stdin, PATIENCE)
            finally:
                process.kill()
        out, err = (out or b"").decode(), (err or b"").decode()
        assert "Sanitizer" not in err and "runtime error" not in err, err
        assert status in (None, process.returncode), f"exit {process.returncode}: {err}{out[:999]}"
        return subprocess.CompletedProcess(process.args, process.returncode, out, err)

    def lines(self, *args, **options):
        return self.run(*args, **options).stdout.split("\n")[:-1]

    def json(self, *args, **options):
        return json.loads(self.run(*args, "--json", **options).stdout)

    def refuses(self, *args, **options):
        """The message of a call that must fail before it prints any result."""
        result = self.run(*args, status=2, **options)
        assert result.stdout == ""
        return result.stderr

    def on_terminal(self, *args, **options):
        return Terminal(self, args, **options)


def capped(mebibytes, cpu_seconds):
    """A `preexec_fn` that ends a process which needs more memory or processor time."""

    def apply():
        resource.setrlimit(resource.RLIMIT_AS, (mebibytes << 20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (cpu_seconds,) * 2)

    return apply


def without_escapes(text):
    return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", text).replace("\r\n", "\n")


class Terminal:
    """The command on a pseudo-terminal. `output` is all that it has written, escapes included."""

    def __init__(self, command, args, columns=80, rows=24, **options):
        self.fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        self.process = command.start(
            *args,
            **{"stdin": child, "stdout": child, "stderr": child, **options},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(2, termios.TIOCSCTTY, 0),
        )
        os.close(child)
        self.received = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.fd)

    @property
    def output(self):
        return self.received.decode(errors="replace")

    @property
    def text(self):
        return without_escapes(self.output)

    def _read(self, deadline):
        ready = select.select([self.fd], [], [], max(0, deadline - time.monotonic()))[0]
        assert ready and time.monotonic() < deadline, f"timed out after: {self.text[-2000:]}"
        try:
            chunk = os.read(self.fd, 65536)
        except OSError:
            chunk = b""
        self.received += chunk
        return chunk

    def type(self, keys):
        os.write(self.fd, keys.encode())

    def wait_for(self, words):
        deadline = time.monotonic() + PATIENCE
        while words not in self.text:
            assert self._read(deadline), f"ended without {words!r}: {self.text[-2000:]}"

    def finish(self):
        """Reads to the end, and returns the exit status."""
        deadline = time.monotonic() + PATIENCE
        while self._read(deadline):
            pass
        return self.process.wait(PATIENCE)
