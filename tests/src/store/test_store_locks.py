"""Commands that find another program holding the lock."""

import signal

import pytest
from support.command import PATIENCE
from support.level_files import WIN, lane, uid, write
from support.store import locked, snapshot

WRITERS = {
    "import": ["import", "new.level"],
    "rename": ["rename", 1, "New"],
    "duplicate": ["duplicate", 1],
    "place": ["place", 1, "--page", 2],
    "unplace": ["unplace", 1],
    "remove": ["remove", 1],
    "restore": ["restore"],
    "generate": ["generate", "--seed", "a", "--size", "4x4", "--blocks", 1, "--moves", 2],
    "win": ["play", 1, "--moves", WIN],
}


def assert_waits_aloud_and_stops(tessera, folder, words, **options):
    before = snapshot(folder)
    with locked(folder), tessera.on_terminal(*words, **options) as terminal:
        terminal.wait_for(f"waiting for another program that has locked {folder}; Ctrl-C stops")
        terminal.type("\x03")
        assert terminal.finish() == 130
    assert snapshot(folder) == before


@pytest.mark.parametrize("writer", WRITERS)
def test_a_change_to_a_locked_store_says_so_and_can_be_stopped(store, tessera, tmp_path, writer):
    store.fill([1, 2]).run("remove", 2)
    write(tmp_path / "new.level", lane())
    assert_waits_aloud_and_stops(tessera, store.folder, store.words(*WRITERS[writer]), cwd=tmp_path)


@pytest.mark.parametrize("words", [["save", "New", "Ada", "Ben"], ["remove", "Old"]])
def test_a_change_to_locked_wheels_says_so_and_can_be_stopped(tessera, words):
    tessera.run("wheels", "save", "Old", "Ada", "Ben")
    assert_waits_aloud_and_stops(tessera, tessera.home / "wheels", ["wheels", *words])


def test_a_first_run_that_waits_for_another_says_so_and_can_be_stopped(tessera):
    tessera.home.mkdir()
    assert_waits_aloud_and_stops(tessera, tessera.home, ["levels", "list"])


@pytest.mark.parametrize("stop", [True, False])
def test_a_piped_import_says_once_that_it_waits_until_stopped_or_let_in(
    store, tessera, tmp_path, stop
):
    words = store.fill([1]).words("import", write(tmp_path / "new.level", lane()))
    with locked(store.folder):
        process = tessera.start(*words)
        assert b"waiting for another program" in process.stderr.readline()
        if stop:
            process.send_signal(signal.SIGTERM)
            process.wait(PATIENCE)
    assert b"waiting" not in process.communicate(timeout=PATIENCE)[1]
    assert (process.returncode, "new" in store.numbers()) == ((130, False) if stop else (0, True))


@pytest.mark.parametrize("stop", [True, False])
def test_a_game_says_that_its_win_waits_until_stopped_or_let_in(store, tessera, stop):
    with tessera.on_terminal(*store.fill([1]).words("play", uid(1))) as terminal:
        with locked(store.folder):
            terminal.wait_for("Moves 0")
            terminal.type("dq")
            terminal.wait_for("Waiting to save")
            if stop:
                terminal.type("\x03")
                terminal.wait_for("a win was not saved")
        assert terminal.finish() == (130 if stop else 0)
    assert store.entry("L1")["completed"] != stop
