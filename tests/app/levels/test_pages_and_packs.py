"""Pages' titles and moves, and packs, in the real window."""

import json
import re
import zipfile

from app import board_driver as driver
from app.levels.select_driver import card, from_menu, wait_for_focus, wait_for_levels
from support.level_files import WIN
from support.store import Store


def test_a_page_is_titled_and_moved_and_each_is_undone(app, tessera, tmp_path):
    store = Store(tessera, tmp_path / "store", [["A"], ["B"], ["C"]])
    store.win("A")
    title = "<b>Ice</b> & " + "שלג " * 100 + "!"
    window = app(*store.option, size=(360, 640), motion=False)
    window.find("Finished")
    window.press("ctrl+3", "shift+F2")
    field = window.find("Title", "text")
    window.paste(title)
    window.wait(lambda: field.text == title, "the pasted title")
    window.press("Return")
    window.wait_gone("Page Title")
    assert window.place(window.find(title, "label")).width < 360

    window.click("Move Page…")
    window.find("Move Page", "dialog")
    window.press("3", "Return")
    wait_for_focus(window, "A")
    window.press("ctrl+shift+Page_Up")
    window.find(f"Page 2 of 3, {title}, Finished")
    assert store.pages() == [["B"], ["A"], ["C"]]
    window.press("ctrl+z", "ctrl+z", "ctrl+z")
    window.find("Page 1 of 3, Finished")
    assert store.pages() == [["A"], ["B"], ["C"]]


def test_a_pack_is_made_of_the_ticked_pages(app, tessera, tmp_path):
    store = Store(tessera, tmp_path / "store", [[f"L{n}"] for n in range(1, 301)])
    window = app(*store.option, motion=False)
    from_menu(window, "Open and Import", "Make a Pack…")
    field = window.find("Pages", "text")
    assert field.text == "1-300"
    window.type("301")
    window.find("The last page is page 300.")
    assert "sensitive" not in window.find(re.compile("Make Pack$"), "push button").states
    window.press("ctrl+a")
    window.type("299-")
    window.click("Page 2, 1 level")
    window.press("Down", "space")
    window.wait(lambda: field.text == "2-3, 299-300", "the ticks in the field")
    window.press("Tab", "Tab", "Return")
    window.find("Save the Pack")
    window.choose_path(tmp_path / "gift.blevels")
    window.find("Packed 4 pages, 4 levels into “gift.blevels”")
    with zipfile.ZipFile(tmp_path / "gift.blevels") as pack:
        pages = json.loads(pack.read("sequence.json"))["levels"]
    assert pages == [[store.path(f"L{n}").name] for n in (2, 3, 299, 300)]


def test_a_pack_opens_ready_to_play_and_a_dropped_edition_updates_it(app, tessera, tmp_path):
    friend = Store(tessera, tmp_path / "friend", [["X", "Y"]])
    store = Store(tessera, tmp_path / "store", [["One"]])
    gift = tmp_path / "gift.blevels"
    friend.run("pack", "--output", gift)
    window = app(*store.option, gift, motion=False)
    window.find("2 levels added")
    wait_for_focus(window, "X")
    window.press("Return")
    driver.play_moves(window, WIN)
    driver.leave(window)

    store.run("rename", "Y", "Mine")
    friend.run("rename", "Y", "Theirs")
    friend.run("pack", "--output", gift)
    window.press("alt+1")
    question = "Replace With the Pack’s Version?"
    window.drop(gift, window.windows()[-1], lambda: window.find_all(question))
    window.click("Replace")
    wait_for_levels(window, ["X", "Theirs"])
    assert card(window, "X").name.endswith("Solved")

    friend.run("rename", "Theirs", "Third")
    friend.run("pack", "--output", gift)
    window.press("ctrl+o")
    window.choose_path(gift)
    wait_for_levels(window, ["X", "Third"])


def test_a_folder_is_imported_without_its_wins(app, tessera, tmp_path):
    friend = Store(tessera, tmp_path / "friend", [["X"]])
    friend.win("X")
    window = app("--store", tmp_path / "store", motion=False)
    # A dialog that opens with the window lays its buttons out twice, and a click may miss.
    window.place(window.windows()[-1])
    window.launch_again(friend.folder)
    window.click("Levels Only")
    window.find("1 added.")
    window.press("Escape")
    window.find("Level 1: X, Unsolved")
