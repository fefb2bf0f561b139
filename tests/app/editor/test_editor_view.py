"""Designing a level in the real window."""

import json
import re
import resource
import signal
import uuid

import pytest
from app import board_driver as driver
from support.shelf import BEND, BEND_WIN, RING, RING_DETOUR, RING_WIN, board_json, cells

CURSOR = re.compile("^Cursor at ")
# What `lengthen` makes of BEND.
LONGER = board_json(BEND)
LONGER["Tiles"].append({"class": "Standard", "position": [-1, 0]})


def lengthen(window):
    x, y = driver.cursor(window)
    across = ["Left" if x > -1 else "Right"] * abs(x + 1)
    window.press(*across, *["Up" if y > 0 else "Down"] * abs(y), "1", "space")
    window.find("Cursor at -1, 0: tile")


def is_longer(body):
    return cells(body["board"]) == cells(LONGER)


def test_every_piece_is_drawn_by_keyboard_and_saved_under_the_first_uuid(shelf):
    rows = ["abcdefgh*o", "ABCDEFGH?."]
    window = shelf.edit()
    level = driver.level_uuid(window)
    driver.draw(window, rows)
    assert driver.save(window, "Glücksklee 氷", "Ada, , Bo ") == level
    assert shelf.holds(level, rows)
    assert shelf.read(level)["info"]["name"] == "Glücksklee 氷"
    assert shelf.read(level)["info"]["creators"] == ["Ada", "Bo"]

    window.press("Delete", "ctrl+s")
    window.wait(lambda: shelf.holds(level, [rows[0], rows[1][:-1]]), "the second save")
    assert list(shelf.folder.glob("levels/*")) == [shelf.path(level)]
    driver.leave(window)
    assert shelf.drafts() == []
    assert not (shelf.folder / "sequence.json").exists()


def test_a_fast_drag_paints_every_cell_and_the_right_button_erases(shelf):
    window = shelf.edit(motion=False)
    cell = {(x, y): driver.point(window, x, y) for x, y in [(0, 0), (5, 0), (5, 2), (4, 0), (2, 0)]}
    window.screen.xdotool(
        "mousemove", *cell[0, 0], "mousedown", 1, "mousemove", *cell[5, 0],
        "mousemove", *cell[5, 2], "mouseup", 1,
    )
    window.click("Orange")
    window.click("Block")
    window.drag(cell[0, 0], cell[4, 0], steps=1)
    window.drag(cell[4, 0], cell[2, 0], button=3, steps=1)
    window.click("Plate")
    window.click_at(cell[5, 2])
    level = driver.save(window, "Hook")
    assert cells(shelf.read(level)["board"]) == cells(board_json(["bb....", "     .", "     B"]))


def test_undo_and_redo_cover_strokes_clearing_and_names(shelf):
    level = shelf.add("Bend", BEND, creators=["Smith, J."])
    window = shelf.edit(motion=False)
    lengthen(window)
    window.press("F2")
    window.find("Creators", "text")
    window.type("Kink")
    window.press("Return")
    window.find("• Kink")
    window.click("Level Menu")
    window.click("Clear Board")
    window.find("Drag on the grid to lay tiles")
    window.press("ctrl+z", "ctrl+z")
    window.find("• Bend")
    window.click("Undo")
    window.find("Bend", "label")
    window.find("Cursor at -1, 0: wall")
    window.wait(lambda: shelf.drafts() == [], "the draft to go")
    window.press("ctrl+shift+z", "ctrl+shift+z")
    driver.save(window)
    assert is_longer(shelf.read(level))
    assert shelf.read(level)["info"]["name"] == "Kink"
    assert shelf.read(level)["info"]["creators"] == ["Smith, J."]


def test_the_view_follows_a_growing_board_and_zooms(shelf):
    window = shelf.edit(motion=False)
    first = window.place(CURSOR).width
    window.press(*["shift+Left"] * 24, *["shift+Up"] * 3)
    window.find("Cursor at -24, -3: tile")
    window.wait(lambda: window.announced() == "-24, -3: tile", "the cell to be spoken")
    canvas, fitted = window.place("Canvas"), window.place(CURSOR)
    assert fitted.width < first
    assert canvas.x < fitted.x < driver.point(window, 0, 0)[0] < canvas.x + canvas.width
    window.press("plus", "plus")
    window.wait(lambda: window.place(CURSOR).width > 1.5 * fitted.width, "larger cells")
    window.click("Zoom to Fit")
    window.wait(lambda: window.place(CURSOR).width < 1.2 * fitted.width, "the whole board")


def test_the_limit_of_the_board_is_named(shelf):
    shelf.add("Wide", ["a" + "." * 126 + "A"])
    window = shelf.edit()
    window.press("Left", "space")
    window.find(re.compile("the limit is 128 × 128"))
    window.find("Wide", "label")


def test_the_solver_judges_each_stroke_and_plays_its_solution(shelf):
    window = shelf.edit()
    driver.draw(window, BEND)
    window.find("Solvable in 2 moves")
    window.press("1", "Down", "space")
    window.find("Can’t be solved")
    assert "sensitive" not in window.find("Play the Solution").states
    window.press("ctrl+z")
    window.click("Play the Solution")
    window.find("Blue block at column 4, row 2")
    window.click("Stop Watching")
    window.find("Solvable in 2 moves")
    assert "creator-score" not in shelf.read(driver.save(window, "Bend"))["info"]


def test_drawing_never_waits_for_a_long_search(shelf):
    rows = ["abcdoooo" + "." * 12] + ["." * 20] * 8 + ["....A...B...C...D..."] + ["." * 20] * 8
    level = shelf.add("Hard", rows)
    window = shelf.edit()
    window.find(re.compile("^Still searching"))
    window.press(*["shift+Left"] * 5)
    window.wait(
        lambda: len(window.find_all(re.compile("^Cursor at -5, 0: tile|^Still searching"))) == 2,
        "the strokes to be drawn while the search goes on",
    )
    driver.save(window)
    assert len(shelf.read(level)["board"]["Tiles"]) == 20 * 18 + 5
    window.close()


def test_a_playtest_loses_nothing_and_sets_the_creator_score_until_the_board_changes(shelf):
    window = shelf.edit(motion=False)
    driver.draw(window, RING)
    for moves in (RING_WIN, RING_DETOUR):
        driver.playtest(window, moves)
    window.press("ctrl+Return")
    window.find("Board")
    window.press("ctrl+z", "Right", "Escape")
    level = driver.save(window, "Ring")
    assert shelf.holds(level, RING)
    assert shelf.read(level)["info"]["creator-score"] == {"moves": 2, "distance": 4}
    assert shelf.entry(level)["best"] is None

    lengthen(window)
    window.press("ctrl+s")
    window.wait(lambda: "creator-score" not in shelf.read(level)["info"], "the score to go")
    window.press("ctrl+z", "ctrl+s")
    window.wait(lambda: "creator-score" in shelf.read(level)["info"], "the score to come back")


def test_saving_a_changed_board_says_what_becomes_of_its_scores(shelf):
    level = shelf.add("Bend", BEND)
    shelf.tessera.run("play", level, "--moves", BEND_WIN, "--store", shelf.folder)
    sequence = (shelf.folder / "sequence.json").read_bytes()
    window = shelf.edit()
    lengthen(window)
    for keys, words, best in [
        (["ctrl+s"], "are kept, and come back", None),
        (["ctrl+z", "ctrl+s"], "scores for it come back", {"moves": 2, "distance": 4}),
    ]:
        window.press(*keys)
        window.find(re.compile(words))
        window.press("Return")
        window.find("Bend", "label")
        assert shelf.entry(level)["best"] == best
    assert (shelf.folder / "sequence.json").read_bytes() == sequence


def test_duplicate_makes_a_new_uuid_and_leaves_the_original(shelf):
    level = shelf.add("Bend", BEND)
    shelf.tessera.run("play", level, "--moves", BEND_WIN, "--store", shelf.folder)
    before = shelf.path(level).read_bytes()
    window = shelf.edit()
    window.click("Level Menu")
    window.click("Duplicate")
    window.find("Bend (copy)")
    copy = driver.level_uuid(window)
    assert copy != level and not shelf.entry(copy)["completed"]
    lengthen(window)
    driver.save(window)
    assert is_longer(shelf.read(copy))
    assert shelf.path(level).read_bytes() == before


def test_open_a_open_b_save_leaves_a_as_it_was(shelf):
    first, second = shelf.add("Ring", RING), shelf.add("Bend", BEND, extra={"kept": [1]})
    before = shelf.path(first).read_bytes()
    window = shelf.edit()
    lengthen(window)
    window.click("Back to Levels")
    window.click("Discard")
    window.wait_gone("Canvas")
    window.press("Right", "ctrl+e")
    assert driver.level_uuid(window) == second
    lengthen(window)
    driver.save(window)
    assert is_longer(shelf.read(second)) and shelf.read(second)["info"]["extra"] == {"kept": [1]}
    assert shelf.path(first).read_bytes() == before
    window.wait(lambda: shelf.drafts() == [], "no draft")


def test_closing_asks_first_and_an_unfinished_level_can_be_saved(shelf):
    window = shelf.edit()
    level = driver.level_uuid(window)
    driver.draw(window, ["..."])
    assert "sensitive" not in window.find("Playtest").states
    window.press("ctrl+q")
    window.click("Cancel")
    window.find("Canvas")
    window.press("ctrl+q")
    window.find("Save Your Changes?")
    window.press("Return")
    driver.name_level(window, "Sketch")
    assert window.process.wait(60) == 0
    assert shelf.holds(level, ["..."]) and shelf.drafts() == []


def test_a_draft_is_recovered_after_a_kill(shelf):
    window = shelf.edit()
    level = driver.level_uuid(window)
    driver.draw(window, BEND)
    window.wait(
        lambda: [cells(each["board"]) for each in shelf.drafts()] == [cells(board_json(BEND))],
        "the draft",
    )
    window.kill()

    window = shelf.open()
    window.click("Recover")
    window.find("Solvable in 2 moves")
    assert driver.save(window, "Rescued") == level
    assert shelf.holds(level, BEND) and shelf.drafts() == []


@pytest.mark.parametrize("saved", [True, False])
def test_an_unreadable_draft_is_kept_aside_and_the_user_is_told(shelf, saved):
    level = shelf.add("Bend", BEND)
    draft = shelf.folder / "drafts" / f"{level if saved else uuid.UUID(int=1)}.draft"
    draft.parent.mkdir()
    draft.write_text('{"board": ')
    window = shelf.open(motion=False)
    window.find("There is unsaved work that can’t be read.")
    window.click("Recover")
    window.find(re.compile("(?s)cut short.*kept in the store’s trash"))
    window.press("Escape")
    if saved:
        lengthen(window)
        window.wait(lambda: any(map(is_longer, shelf.drafts())), "a new draft")
    else:
        window.wait_gone("Recover")
    assert [path.read_text() for path in shelf.folder.glob("trash/*")] == ['{"board": ']


def test_a_draft_of_a_newer_format_stays_and_does_not_keep_the_editor_open(shelf):
    draft = shelf.folder / "drafts" / f"{shelf.add('Bend', BEND)}.draft"
    draft.parent.mkdir()
    draft.write_text('{"format": 2}')
    window = shelf.open(motion=False)
    window.press("ctrl+e")
    window.find(re.compile("(?s)needs a newer Tessera.*left as it is"))
    window.press("Escape")
    lengthen(window)
    window.click("Back to Levels")
    window.find("Save Your Changes?")
    window.click("Discard")
    window.find("There is unsaved work that can’t be read.")
    assert draft.read_text() == '{"format": 2}'


def test_a_file_changed_on_disk_is_never_silently_overwritten(shelf):
    level = shelf.add("Bend", BEND)
    window = shelf.edit()
    lengthen(window)
    shelf.tessera.run("levels", "rename", level, "Theirs", "--store", shelf.folder)
    theirs = shelf.path(level).read_bytes()
    window.press("ctrl+s")
    window.find("This Level Has Changed on Disk")
    window.press("Escape")
    window.find("• Bend")
    window.press("ctrl+s")
    window.click("Keep Both")
    window.find("Bend (copy)")
    copy = driver.level_uuid(window)
    assert shelf.path(level).read_bytes() == theirs and is_longer(shelf.read(copy))

    shelf.tessera.run("levels", "rename", copy, "Theirs Again", "--store", shelf.folder)
    window.press("ctrl+s")
    window.click("Replace")
    window.wait(lambda: shelf.read(copy)["info"]["name"] == "Bend (copy)", "our version")
    assert any("Theirs Again" in path.read_text() for path in shelf.folder.rglob("*.level"))


def test_a_full_disk_leaves_the_old_file_whole_and_the_work_in_the_editor(shelf):
    level = shelf.add("Bend", BEND)
    before = shelf.path(level).read_bytes()
    window = shelf.edit(preexec_fn=lambda: signal.signal(signal.SIGXFSZ, signal.SIG_IGN))
    room = resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, (200, room[1]))
    lengthen(window)
    window.find(re.compile("^No draft is being kept"))
    window.press("Escape")
    window.find("Save Your Changes?")
    window.press("Return")
    window.find(re.compile("Your work is still in the editor"))
    window.press("Escape")
    window.find("• Bend")
    assert shelf.path(level).read_bytes() == before

    resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, room)
    driver.save(window)
    assert is_longer(shelf.read(level))
    window.find("Canvas")


def test_the_editor_exports_the_work_as_it_stands(shelf, tmp_path):
    level = shelf.add("Bend", BEND)
    window = shelf.edit()
    lengthen(window)
    window.click("Level Menu")
    window.click("Export…")
    window.choose_path(tmp_path / "gift.blevel")
    window.find("Exported gift.blevel")
    exported = json.loads((tmp_path / "gift.blevel").read_text())
    assert is_longer(exported) and exported["info"]["uuid"] == level


def test_the_editor_fits_360_pixels_and_every_control_is_named_and_reached_by_tab(shelf):
    shelf.add("<b>& " + "a long name " * 9, BEND)
    window = shelf.edit(motion=False)
    window.resize(360, 480)
    window.find("Solvable in 2 moves")
    assert window.unnamed_controls() == []
    for name in ("Zoom In", "Playtest", "Back to Levels", "Save", "Eraser", "Wildcard", "Canvas"):
        box = window.place(window.tab_to(name))
        assert 0 <= box.x and box.x + box.width <= 360 and box.y + box.height <= 480
