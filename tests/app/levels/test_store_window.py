"""What the Levels page makes of huge names, files that differ, and a locked store."""

import re

import pytest
from app.levels.select_driver import card, cards, choose
from support.level_files import HUGE_NAMES, lane, read, uid, write
from support.store import locked


def open_levels(app, store):
    return app("--page", "levels", "--store", store.folder, motion=False)


@pytest.mark.parametrize("kind", HUGE_NAMES)
def test_a_stored_huge_name_shows_cut_short(app, store, kind):
    name = HUGE_NAMES[kind]
    write(store.fill([1, 2]).level_file(1), lane(name=name, creators=[name[:500000], "Ada"]))
    window = open_levels(app, store)
    window.find(re.compile(f"^by {name[:20]}.*…$"))
    assert re.fullmatch(f"Level 1: {name[:20]}.*…, Unsolved", cards(window)[0], re.IGNORECASE)
    assert max(len(each.name.encode()) for each in window.controls()) < 1100
    choose(window, "L2")
    assert read(store.level_file(1))["info"]["name"] == name


def test_a_file_that_differs_in_an_unknown_key_can_be_taken(app, store, tmp_path):
    write(store.fill([1]).level_file(1), lane(name="A", uuid=uid(1), music="old"))
    window = open_levels(app, store)
    window.launch_again(write(tmp_path / "a.blevel", lane(name="A", uuid=uid(1), music="new")))
    assert "info.music" in window.find("Report").text
    window.click("Replace")
    window.wait(lambda: read(store.level_file(1))["info"]["music"] == "new", "the new file")


def test_opening_a_level_that_plays_differently_says_so(app, store, tmp_path):
    level = lane(name="A")
    level["board"]["Blocks"][0]["attributes"]["moveable"] = False
    window = open_levels(app, store.fill([1]))
    window.launch_again(write(tmp_path / "a.blevel", level))
    assert "plays differently here" in window.find("Report").text


def test_an_import_that_waits_for_the_lock_can_be_stopped(app, store, tmp_path):
    window = open_levels(app, store.fill([1]))
    with locked(store.folder):
        window.launch_again(write(tmp_path / "a.blevel", lane()))
        window.click("Stop")
        window.find(re.compile("^Stopped"))
    assert list(store.numbers()) == ["L1"]


def test_a_locked_store_does_not_freeze_the_window_for_good(app, store):
    window = open_levels(app, store.fill([1]))
    choose(window, "L1")
    with locked(store.folder):
        window.press("ctrl+Delete")
        window.find(re.compile("another program that has locked"))
    window.click("Close")
    card(window, "L1")


def test_a_level_with_a_huge_name_can_be_played_and_renamed(app, store):
    name = HUGE_NAMES["letters"]
    write(store.fill([1]).level_file(1), lane(name=name, creators=[name]))
    window = open_levels(app, store)
    window.click("Play")
    window.find(re.compile("^1 · long.*…$"))
    assert max(len(each.name.encode()) for each in window.controls()) < 1100
    window.press("Escape")
    window.find(re.compile("^Level 1: long"), "table cell")
    window.press("F2")
    assert window.find("Name", "text").text.endswith("…")
