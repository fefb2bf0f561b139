"""Runs the command with each step that changes the disk logged, or one of them spoiled."""

import os
import signal

from support.paths import BUILD

SHIM = {
    "LD_PRELOAD": str(BUILD / "tests/src/store/libfaults.so"),
    "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0",
}
SPOILED = {"fail": 2, "kill": -signal.SIGKILL}


def logged(tessera, words, folder):
    log = folder / "log"
    log.write_text("")
    tessera.run(*words, env={**SHIM, "FAULT_LOG": str(log)}, cwd=folder)
    return [line.split(" ", 1) for line in log.read_text().splitlines()]


def steps_of(tessera, words, folder):
    return [step for step in logged(tessera, words, folder) if step[0] != "read"]


def spoil(tessera, words, folder, kind, step):
    env = {**SHIM, "FAULT_KIND": kind, "FAULT_AT": str(step)}
    result = tessera.run(*words, env=env, cwd=folder, status=SPOILED[kind])
    assert kind == "kill" or "No space left on device" in result.stderr
    return result
