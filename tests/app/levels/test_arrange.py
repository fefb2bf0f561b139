"""Changing the order of levels in the real window."""

import pytest
from app.levels.select_driver import card, choose, move_to, wait_for_focus, wait_for_levels
from support.store import Store


@pytest.fixture
def store(tessera, tmp_path):
    return Store(tessera, tmp_path / "store", [list("ABCDEF"), ["G"]], ["Mine"])


def arranging(app, store):
    window = app(*store.option, motion=False)
    window.click("Arrange")
    card(window, "Mine")
    return window


def wait_for_order(window, store, *pages):
    wanted = [page.split() for page in pages]
    window.wait(lambda: store.pages() == wanted, wanted)


def drag(window, name, target):
    window.drag(window.point(card(window, name)), window.point(target))


def test_levels_move_by_keyboard_within_and_between_pages(app, store):
    store.run("play", "A", "--moves", "0,0R")
    window = arranging(app, store)
    wait_for_focus(window, "A")
    window.press("shift+Left", "shift+Up", "shift+Prior", "shift+Right", "shift+Down")
    wait_for_order(window, store, "B C D E F A", "G")
    window.wait(lambda: window.announced() == "“A” is now level 6, on page 1", "the news")
    window.press("shift+Next", "shift+Left")
    wait_for_order(window, store, "B C D E F", "A G")
    window.press("shift+Next")
    window.find("Level 33: A, Solved")
    move_to(window, 1, 2)
    wait_for_order(window, store, "B A C D E F", "G")
    wait_for_focus(window, "A")
    window.press("Delete")
    wait_for_order(window, store, "B C D E F", "G")
    wait_for_levels(window, [*"BCDEF", "A", "Mine"])
    window.press("ctrl+f", "Down", "End", "Return")
    wait_for_order(window, store, "B C D E F Mine", "G")
    window.press(*["ctrl+z"] * 9)
    wait_for_order(window, store, "A B C D E F", "G")
    assert store.unlisted() == ["Mine"]
    assert store.entry("A")["completed"]


def test_levels_move_by_dragging_within_and_between_pages(app, store):
    window = arranging(app, store)
    drag(window, "A", card(window, "C"))
    wait_for_order(window, store, "B C A D E F", "G")
    drag(window, "Mine", card(window, "B"))
    wait_for_order(window, store, "Mine B C A D E F", "G")
    drag(window, "D", "Search My Levels")
    wait_for_order(window, store, "Mine B C A E F", "G")
    drag(window, "B", "Empty place 16")
    wait_for_order(window, store, "Mine C A E F B", "G")

    # A drag that rests on an arrow turns the pages, as far as the spare one after the last.
    start, arrow = window.point(card(window, "C")), window.point("Next Page")
    window.screen.xdotool("mousemove", *start, "sleep", 0.05, "mousedown", 1)

    def move_until(point, name):
        def arrived():
            for dx in (3, 0):
                window.screen.xdotool("mousemove", point[0] + dx, point[1], "sleep", 0.05)
            return window.find_all(name)

        window.wait(arrived, name)

    move_until(arrow, "New page 3")
    window.drag(arrow, window.point("Empty place 34"))
    wait_for_order(window, store, "Mine A E F B", "G", "C")


def test_only_arrange_changes_the_order(app, store):
    order = store.sequence.read_bytes()
    window = app(*store.option, motion=False)
    drag(window, "A", card(window, "C"))
    window.press("shift+Right", "shift+Next", "Delete", "ctrl+m", "End")
    wait_for_focus(window, "F")
    assert store.sequence.read_bytes() == order


def test_a_full_page_refuses_a_level_and_says_what_to_do(app, tessera, tmp_path):
    store = Store(tessera, tmp_path / "store", [[f"L{n}" for n in range(16)]], ["Mine"])
    order = store.sequence.read_bytes()
    window = arranging(app, store)
    choose(window, "Mine")
    window.click("Add to Page")
    window.find("Page 1 is full. Take a level off it first.")
    assert store.sequence.read_bytes() == order
    window.click("Next Page")
    window.find("New page 2")
    window.click("Add to Page")
    window.find("Level 17: Mine, Unsolved")
