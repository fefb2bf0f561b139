"""The tools for whole areas, in the real window. tests/view/editor has their rules."""

import re

from app import board_driver as driver
from support.level_files import BEND


def drag(window, *cells):
    window.drag(*(driver.point(window, *cell) for cell in cells), steps=1)


def test_a_room_is_built_moved_and_mirrored_by_pointer(store):
    window = store.edit(motion=False)
    assert not window.find_all("Rotate")
    window.click("Rectangle")
    drag(window, (0, 0), (2, 1))
    window.click("Block")
    window.click_at(driver.point(window, 0, 0))
    window.click("Fill")
    window.click("Plate")
    window.click_at(driver.point(window, -2, 0))
    window.find(re.compile("^This space is open"))
    window.click_at(driver.point(window, 1, 1))
    window.click("Select")
    drag(window, (0, 0), (0, 1))
    window.find("Cut")
    drag(window, (0, 0), (0, -1))
    window.click("Mirror Top to Bottom")
    window.click("Plate")
    window.wait_gone("Rotate")
    window.press("ctrl+z")
    level = driver.save(window, "Room")
    assert [tuple(block["position"]) for block in store.read(level)["board"]["Blocks"]] == [(0, -1)]
    assert len(store.read(level)["board"]["Plates"]) == 5


def test_a_level_is_copied_to_another_turned_and_scored_by_keyboard(store):
    store.place("Bend", BEND)
    window = store.edit(motion=False)
    window.press("ctrl+a", "ctrl+c", "Escape")
    window.find("Drag to select")
    window.press("Escape")
    window.wait_gone("Canvas")
    window.press("ctrl+n")
    window.find("Canvas")
    window.press("ctrl+v", "t", "Right")
    window.find("Place")
    assert not window.unnamed_controls()
    window.press("space")
    window.wait(lambda: window.find_all("Use as Creator Score"), "the proved best")
    window.press("b")
    window.wait_gone("Use as Creator Score")
    cut, note = window.place("Cut"), window.place(re.compile("^The creator score is"))
    assert cut.y + cut.height <= note.y
    window.press("Escape", "h")
    window.wait(lambda: not window.find_all("Cut"), "the selection to go")
    body = store.read(driver.save(window, "Turned"))
    assert body["info"]["creator-score"] == {"moves": 2, "distance": 4}
    xs, ys = zip(*(tile["position"] for tile in body["board"]["Tiles"]))
    assert (len(set(xs)), len(set(ys))) == (len(BEND), len(BEND[0]))
