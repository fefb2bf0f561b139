"""Levels coming and going, in the real window."""

import fcntl
import json
import os
import re

import pytest
from app import board_driver as driver
from app.levels.select_driver import card, move_to, rename, wait_for_focus, wait_for_levels
from support.level_files import CORNER, level, write
from support.store import Store


@pytest.fixture
def store(tessera, tmp_path):
    return Store(tessera, tmp_path / "store", [["One"]])


@pytest.fixture
def gift(tmp_path):
    return write(tmp_path / "from a friend/Gift.BLEVEL", level("Gift", CORNER))


def wins_the_gift(window, store):
    driver.play_moves(window, "0,0R 2,0D")
    driver.leave(window)
    window.find("Gift, Solved")
    assert store.unlisted() == ["Gift"]
    assert store.pages() == [["One"]]


def test_a_level_goes_from_a_drawing_to_a_second_store(app, store, tessera, tmp_path):
    solution = "0,0R 2,0D 2,2L"
    window = app(*store.option)
    order = store.sequence.read_bytes()
    window.click("New Level")
    driver.draw(window, ["a..", "  .", "A.."])
    window.find(re.compile("solvable in 3 moves", re.IGNORECASE))
    driver.playtest(window, solution)
    uuid = driver.save(window, "Hook", "Class 4")
    driver.leave(window)
    wait_for_focus(window, "Hook")
    assert store.sequence.read_bytes() == order

    window.click("Arrange")
    move_to(window, 2, 1)
    window.find("Level 17: Hook, Unsolved")
    order = store.sequence.read_bytes()
    window.click("Pages")
    window.click("Play")
    driver.play_moves(window, solution)
    window.find("You Matched the Creator!")
    driver.leave(window)
    wait_for_focus(window, "Hook")

    rename(window, "Glücksklee 氷")
    window.find("Level 17: Glücksklee 氷, Matched the creator’s score")
    window.find("Your moves: 3")
    assert store.entry("Glücksklee 氷") == dict(
        store.entry("Glücksklee 氷"), number=17, uuid=uuid, best={"moves": 3, "distance": 6}
    )
    assert store.sequence.read_bytes() == order

    exported = tmp_path / "hook.blevel"
    window.press("ctrl+shift+e")
    window.choose_path(exported)
    window.find("Exported “hook.blevel”")
    window.close()
    assert json.loads(exported.read_text())["info"]["creator-score"] == {"moves": 3, "distance": 6}

    second = Store(tessera, tmp_path / "second")
    window = app(*second.option, exported)
    window.find("by Class 4")
    assert second.entry("Glücksklee 氷") == dict(
        second.entry("Glücksklee 氷"), number=None, uuid=uuid, best=None
    )
    driver.play_moves(window, solution)
    driver.leave(window)
    window.find("Glücksklee 氷, Matched the creator’s score")


def test_a_second_launch_opens_the_level_in_the_running_window(app, store, gift):
    window = app(*store.option, "--page", "dice", motion=False)
    assert window.launch_again(gift).returncode == 0
    wins_the_gift(window, store)
    assert window.launch_again(gift).returncode == 0
    window.find("Board")
    assert len(window.windows()) == 1
    assert store.unlisted() == ["Gift"]


def test_a_file_of_the_store_itself_opens_without_changing_it(app, store):
    before = store.listing()
    app(*store.option, store.path("One"), motion=False).find("1 · One")
    assert store.listing() == before


def test_a_level_opens_from_the_dialog(app, store, gift):
    window = app(*store.option, motion=False)
    wait_for_focus(window, "One")
    window.press("ctrl+o")
    window.choose_path(gift)
    wins_the_gift(window, store)


def test_a_level_dropped_on_the_window_opens(app, store, gift):
    window = app(*store.option, motion=False)
    window.drop(gift, card(window, "One"), lambda: window.find_all("Board"))
    wins_the_gift(window, store)


@pytest.mark.parametrize("answer", ["Skip", "Replace", "Keep Both"])
def test_a_different_board_under_a_known_uuid_is_the_users_choice(app, store, tmp_path, answer):
    store.run("play", "One", "--moves", "0,0R")
    before = store.path("One").read_bytes()
    rival = write(tmp_path / "rival.blevel", level("One", CORNER))
    window = app(*store.option, motion=False)
    window.launch_again(rival)
    window.find(re.compile("^You have “One” with a different board"))
    window.click(answer)
    window.wait_gone("Replace or Keep Both?")
    if answer != "Skip":
        window.find("Board")
        driver.leave(window)
    window.find(
        {
            "Skip": "Level 1: One, Solved",
            "Replace": "Level 1: One, Changed since you solved it",
            "Keep Both": re.compile("^One.*, Unsolved$"),
        }[answer]
    )
    assert (store.path("One").read_bytes() == before) == (answer != "Replace")
    assert len(store.unlisted()) == (answer == "Keep Both")


@pytest.mark.parametrize(
    "content, words",
    [('{"board": {"Tiles": [', "line 1"), ("a shopping list", "line 1"), (None, "No such file")],
)
def test_a_file_that_is_no_level_is_named_with_its_fault(app, store, tmp_path, content, words):
    path = tmp_path / "odd.blevel"
    if content:
        path.write_text(content)
    window = app(*store.option, motion=False)
    window.launch_again(path)
    window.find(re.compile(f"odd.blevel.*{words}", re.DOTALL | re.IGNORECASE), "label")
    assert store.unlisted() == []


def test_an_opened_level_waits_for_unsaved_work(app, store, gift):
    window = app(*store.option, motion=False)
    wait_for_focus(window, "One")
    window.press("ctrl+n")
    driver.draw(window, ["a.A"])
    window.launch_again(gift)
    window.click("Cancel")
    window.find("Canvas")
    assert store.unlisted() == []
    window.launch_again(gift)
    window.click("Discard")
    wins_the_gift(window, store)


def test_an_import_shows_progress_can_be_stopped_and_reports_each_file(app, store, tmp_path):
    folder = tmp_path / "game"
    for name in ("A", "B"):
        write(folder / f"{name}.level", level(name))
    (folder / "torn.level").write_text('{"board": ')
    window = app(*store.option, motion=False)
    # Another writer's lock holds the import up for as long as the test needs.
    lock = os.open(store.folder, os.O_RDONLY)
    fcntl.flock(lock, fcntl.LOCK_EX)
    window.launch_again(folder)
    window.find("Progress", "progress bar")
    window.click("Stop")
    window.wait_gone("Importing Levels")
    os.close(lock)
    window.find("Stopped. Import again to finish.")
    assert store.unlisted() != ["A", "B"]

    window.launch_again(folder)
    window.find(re.compile(r"added, 1 with a problem\.$"))
    assert re.match(r"⚠ torn.level\n.*line 1", window.find("Report").text, re.IGNORECASE)
    window.press("Escape")
    wait_for_levels(window, ["A", "B"])
