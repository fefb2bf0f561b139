"""Choosing levels in the real window."""

import ctypes
import json
import os
import re
import struct

import pytest
from app import board_driver as driver
from app.levels.select_driver import (
    card, cards, choose, from_menu, rename, wait_for_focus, wait_for_levels,
)
from support.level_files import CORNER, level
from support.store import Store

FULL_PAGE = [f"L{number}" for number in range(1, 17)]


@pytest.fixture
def make_store(tessera, tmp_path):
    return lambda *args, **options: Store(tessera, tmp_path / "store", *args, **options)


def can_press(window, name):
    return "sensitive" in window.find(name, "push button").states


def test_the_pages_of_named_2017_can_be_walked(app, make_store, shared):
    game = shared / "blockade/named-2017"
    (order,) = game.rglob("levels.json")
    files = [name for name in re.findall(r'"([^"]+)"', order.read_text()) if name != "levels"]
    paths = [next(game.rglob(f"{name}.json")) for name in files]
    names = [json.loads(path.read_text())["info"]["name"] for path in paths]
    assert len(names) == 27
    store = make_store()
    window = app(*store.option, motion=False)
    from_menu(window, "Open and Import", "Import a Folder…")
    window.choose_path(game)
    window.find("27 added.")
    assert "crown.json" in window.find("Report").text
    window.click("Close")
    window.wait_gone("Import Finished")

    wait_for_focus(window, names[0])
    wait_for_levels(window, names[:16])
    assert not can_press(window, "Previous Page")
    window.press("End", "Right")
    wait_for_levels(window, names[16:])
    assert cards(window)[-1].startswith("Level 27: ")
    window.press("Next", "End", "Right")
    wait_for_focus(window, names[-1])
    window.find("Page 2 of 2")
    assert not can_press(window, "Next Page")
    window.click("Previous Page")
    wait_for_levels(window, names[:16])


def test_each_state_has_its_own_mark_and_the_panel_gives_the_scores(app, make_store):
    def corner(name, moves, **info):
        return level(name, CORNER, creator_score={"moves": moves, "distance": 4}, **info)

    page = ["New", corner("Plain", 1), corner("Even", 2)]
    page += [corner("Better", 3, creators=["A", "<b>&"])]
    page += [corner("Redrawn", 2), "Gone", "Torn", level("Bare", ["a.."])]
    store = make_store([page])
    for name in ("Plain", "Even", "Better", "Redrawn"):
        store.run("play", name, "--moves", "0,0R 2,0D")
    store.add("Redrawn")
    store.path("Gone").unlink()
    store.path("Torn").write_text('{"board": {"Ti')
    window = app(*store.option, motion=False)
    card(window, "New")
    assert [name.split(", ")[-1] for name in cards(window)] == [
        "Unsolved", "Solved", "Matched the creator’s score", "Beat the creator’s score",
        "Changed since you solved it", "Missing", "Can’t be read", "Unfinished",
    ]
    badges = set()
    for cell in window.find_all(re.compile("^Level "), "table cell"):
        picture = window.picture(cell)
        badges.add(picture.crop((*(side - 22 for side in picture.size), *picture.size)).tobytes())
    assert len(badges) == 8

    choose(window, "Better")
    for words in ("by A, <b>&", "Your moves: 2", "Creator’s moves: 3", "Your distance: 4"):
        window.find(words, "label")
    window.press("Down", "Left")
    window.find(re.compile(rf"{store.path('Torn').name}.*line 1", re.DOTALL), "label")
    assert not can_press(window, "Play")
    assert window.unnamed_controls() == []


def test_paging_keeps_empty_pages_stops_at_the_last_and_hides_a_17th_level(app, make_store):
    store = make_store([FULL_PAGE + ["Extra"], [], ["Far"], [], []])
    window = app(*store.option, motion=False)
    wait_for_levels(window, FULL_PAGE)
    window.press("Next")
    window.find("This page has no levels.", "label")
    window.press("Next", "Next", "Next")
    window.find("Page 3 of 3")
    assert cards(window) == ["Level 33: Far, Unsolved"]


class Openings:
    """The files that are opened in some folders, by any process."""

    IN_OPEN = 0x20

    def __init__(self, *folders):
        libc = ctypes.CDLL(None)
        self.fd = libc.inotify_init1(os.O_NONBLOCK)
        for folder in folders:
            assert libc.inotify_add_watch(self.fd, bytes(folder), self.IN_OPEN) > 0

    def take(self):
        events, names = os.read(self.fd, 1 << 20), set()
        while events:
            length = struct.unpack_from("iIII", events)[3]
            names.add(events[16:16 + length].rstrip(b"\0").decode().split(".")[0])
            events = events[16 + length:]
        return names


def test_showing_a_page_reads_only_that_pages_files(app, make_store):
    pages = [[f"P{page}L{place}" for place in range(16)] for page in range(20)]
    store = make_store(pages, ["Loose"])
    for page in pages[:3]:
        store.run("play", page[0], "--moves", "0,0R")
    opened = Openings(store.folder / "levels", store.folder / "save-data/progress")
    window = app(*store.option, motion=False)
    for page in pages[:2]:
        wait_for_levels(window, page)
        assert opened.take() == {store.path(name).stem for name in page}
        if page is pages[0]:
            window.press("Next")
    os.close(opened.fd)


def test_changes_from_the_command_line_show_without_a_restart(app, make_store, tmp_path):
    store = make_store()
    other = Store(store.tessera, tmp_path / "other", [["One", "Two"]])
    window = app(*store.option, motion=False)
    window.find(re.compile("^No level is on a page yet"), "label")
    store.run("levels", "import", other.folder)
    choose(window, "Two")
    store.run("play", "Two", "--moves", "0,0R")
    window.find("Level 2: Two, Solved")
    store.run("levels", "rename", "Two", "Glücksklee 氷")
    store.run("levels", "place", 2, "--page", 1, "--at", 1)
    wait_for_levels(window, ["Glücksklee 氷", "One"])
    wait_for_focus(window, "Glücksklee 氷")
    window.press("ctrl+2")
    window.find("0 levels")
    store.run("levels", "unplace", "One")
    wait_for_levels(window, ["One"])


def test_my_levels_lists_the_unlisted_ones_and_searches_them(app, make_store):
    loose = [f"Loose {letter}" for letter in "ABCDEFGHIJKLMNOPQ"]
    store = make_store([["Zebra Placed"]], loose + [level("Zebra", creators=["Éclair Studio"])])
    window = app(*store.option, motion=False)
    window.click("My Levels")
    wait_for_levels(window, loose[:16])
    window.click("More Levels")
    wait_for_levels(window, [loose[16], "Zebra"])
    window.press("ctrl+f")
    window.type("nothing")
    window.find("No level matches.", "label")
    window.press("ctrl+a")
    window.type("eclair")
    wait_for_levels(window, ["Zebra"])
    window.press("Down", "Return")
    driver.play_moves(window, "0,0R")
    window.click(window.find("Levels", "push button"))
    window.find("Zebra, Solved")
    wait_for_focus(window, "Zebra")


def test_continue_crosses_pages_and_the_select_follows(app, make_store):
    store = make_store([["First", "Gone"], [], ["Far"]])
    store.path("Gone").unlink()
    order = store.sequence.read_bytes()
    window = app(*store.option, motion=False)
    window.click(card(window, "First"), times=2)
    driver.play_moves(window, "0,0R")
    window.click("Continue")
    window.find("33 · Far")
    window.press("Escape")
    wait_for_focus(window, "Far")
    window.press("ctrl+Home")
    wait_for_focus(window, "First")
    from_menu(window, "More for This Level", "Watch Your Fewest Moves")
    window.find(re.compile("your best"))
    assert store.sequence.read_bytes() == order


def test_rename_keeps_the_score_and_a_duplicate_starts_without_one(app, make_store):
    store = make_store([["One", "Two"]])
    store.run("play", "One", "--moves", "0,0R")
    order = store.sequence.read_bytes()
    window = app(*store.option, motion=False)
    wait_for_focus(window, "One")
    rename(window, "<i>Glücksklee</i> 氷")
    window.find("Level 1: <i>Glücksklee</i> 氷, Solved")
    window.press("ctrl+d")
    wait_for_focus(window, "<i>Glücksklee</i> 氷 (copy)")
    listing = store.listing()
    (copy,) = listing["unlisted"]
    assert copy["uuid"] != listing["pages"][0][0]["uuid"] and copy["best"] is None
    assert store.sequence.read_bytes() == order


def test_removing_can_be_undone_from_the_toast_and_by_key(app, make_store):
    store = make_store([["One", "Two", "Three"]])
    store.run("play", "Two", "--moves", "0,0R")
    window = app(*store.option, motion=False)
    choose(window, "Two")
    window.press("ctrl+Delete")
    wait_for_focus(window, "Three")
    from_menu(window, "More for This Level", "Remove")
    window.find("Removed “Three”")
    assert store.pages() == [["One"]]
    window.click("Undo")
    wait_for_levels(window, ["One", "Three"])
    window.press("ctrl+z")
    window.find("Level 2: Two, Solved")
    assert store.pages() == [["One", "Two", "Three"]]


def test_a_damaged_order_is_reported_and_kept_and_levels_still_play(app, make_store):
    store = make_store([["One"]])
    store.sequence.write_text('{"levels": [["')
    window = app(*store.option, motion=False)
    window.find(re.compile("all in My Levels.*sequence.json", re.DOTALL), "label")
    window.press("ctrl+3")
    choose(window, "One")
    window.press("Return")
    window.find("Could Not Move the Level")
    window.press("Escape")
    window.wait_gone("Could Not Move the Level")
    window.press("ctrl+2", "Return")
    driver.play_moves(window, "0,0R")
    window.wait(lambda: store.entry("One")["completed"], "the win")
    assert store.sequence.read_text() == '{"levels": [["'


def test_another_store_opens_and_the_way_back_is_offered(app, make_store, tessera, tmp_path):
    store = make_store([["Elsewhere"]])
    starters = [entry["name"] for entry in tessera.json("levels", "list")["pages"][0]]
    window = app("--page", "levels", motion=False)
    wait_for_levels(window, starters)
    from_menu(window, "Open and Import", "Open Another Store…")
    window.choose_path(store.folder)
    wait_for_levels(window, ["Elsewhere"])
    window.launch_again("--store", store.sequence)
    window.find("Could Not Open the Store")
    window.click("Close")
    from_menu(window, "Open and Import", "Back to Your Own Store")
    wait_for_levels(window, starters)
    window.launch_again(*store.option)
    wait_for_focus(window, "Elsewhere")
    window.close()


def test_a_draft_is_offered_after_a_kill_until_it_is_discarded(app, make_store):
    store = make_store([["One"]])
    window = app(*store.option, motion=False)
    wait_for_focus(window, "One")
    window.press("ctrl+n")
    driver.draw(window, ["a.A"])
    window.wait(lambda: list(store.folder.glob("drafts/*.draft")), "a draft")
    window.kill()
    window = app(*store.option, motion=False)
    window.find("There is unsaved work on a new level.")
    window.click("Discard")
    window.find("Discard the Unsaved Work?")
    window.click("Discard")
    window.wait_gone("Recover")
    assert not list(store.folder.glob("drafts/*.draft"))


def test_a_long_name_does_not_move_the_grid(app, make_store):
    window = app(*make_store([["Short", "Long name " * 8]]).option, motion=False)
    before = window.place(card(window, "Short"))
    window.press("Right")
    window.find(re.compile("^Long name"), "label")
    window.still_picture()
    assert window.place(card(window, "Short")) == before


def test_tab_reaches_every_part(app, make_store):
    window = app(*make_store([["One"], ["Two"]], ["Mine"]).option, motion=False)
    wait_for_focus(window, "One")
    for name in ("Next Page", "Play", "Edit", "More for This Level"):
        window.press("Tab")
        window.wait(lambda: window.focused().name == name, f"the focus on {name}")
    window.tab_to("Open and Import")
    window.press("ctrl+3")
    window.tab_to("Next Page")
    window.press("Tab")
    window.type("mi")
    window.wait(lambda: window.find("Search My Levels").text == "mi", "the search")
    window.tab_to(re.compile("^Mine, "))
    window.press("Return")
    window.find("Level 2: Mine, Unsolved")


@pytest.mark.parametrize("size", [(360, 640), (720, 480), (3840, 2160)], ids=str)
def test_every_view_fits_the_window_and_names_its_controls(app, make_store, size):
    long = level("W" * 80, creators=["W" * 80] * 3)
    store = make_store([[long] + FULL_PAGE[1:]], [level("M" * 80)])
    window = app(*store.option, size=size, motion=False)
    for key, name in enumerate(["W" * 80, "M" * 80, "L16"], 1):
        window.press(f"ctrl+{key}")
        card(window, name)
        assert window.windows()[0].box[2:] == size
        shown = window.find_all(role="table cell") + window.find_all(role="push button")
        assert max(each.box.x + each.box.width for each in shown) <= size[0]
        assert max(each.box.y + each.box.height for each in shown) <= size[1]
        assert window.unnamed_controls() == []
