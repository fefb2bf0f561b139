"""Designing a level in the real window."""

import json
import re
import resource
import signal
import uuid

import pytest
from app import board_driver as driver
from support.level_files import BEND, BEND_WIN, RING, RING_DETOUR, RING_WIN, board_json, cells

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


def test_every_piece_is_drawn_by_keyboard_and_saved_under_the_first_uuid(store):
    rows = ["abcdefgh*o", "ABCDEFGH?."]
    window = store.edit()
    level = driver.level_uuid(window)
    driver.draw(window, rows)
    assert driver.save(window, "Glücksklee 氷", "Ada, , Bo ") == level
    assert store.holds(level, rows)
    assert store.read(level)["info"]["name"] == "Glücksklee 氷"
    assert store.read(level)["info"]["creators"] == ["Ada", "Bo"]

    window.press("Delete", "ctrl+s")
    window.wait(lambda: store.holds(level, [rows[0], rows[1][:-1]]), "the second save")
    assert list(store.folder.glob("levels/*")) == [store.path(level)]
    driver.leave(window)
    assert store.drafts() == []
    assert not (store.folder / "sequence.json").exists()


def test_a_fast_drag_paints_every_cell_and_the_right_button_erases(store):
    window = store.edit(motion=False)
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
    assert cells(store.read(level)["board"]) == cells(board_json(["bb....", "     .", "     B"]))


def test_undo_and_redo_cover_strokes_clearing_and_names(store):
    level = store.place("Bend", BEND, creators=["Smith, J."])
    window = store.edit(motion=False)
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
    window.wait(lambda: store.drafts() == [], "the draft to go")
    window.press("ctrl+shift+z", "ctrl+shift+z")
    driver.save(window)
    assert is_longer(store.read(level))
    assert store.read(level)["info"]["name"] == "Kink"
    assert store.read(level)["info"]["creators"] == ["Smith, J."]


def test_the_view_follows_a_growing_board_and_zooms(store):
    window = store.edit(motion=False)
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


def test_the_limit_of_the_board_is_named(store):
    store.place("Wide", ["a" + "." * 126 + "A"])
    window = store.edit()
    window.press("Left", "space")
    window.find(re.compile("the limit is 128 × 128"))
    window.find("Wide", "label")


def test_the_solver_judges_each_stroke_and_plays_its_solution(store):
    window = store.edit()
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
    assert "creator-score" not in store.read(driver.save(window, "Bend"))["info"]


def test_drawing_never_waits_for_a_long_search(store):
    rows = ["abcdoooo" + "." * 12] + ["." * 20] * 8 + ["....A...B...C...D..."] + ["." * 20] * 8
    level = store.place("Hard", rows)
    window = store.edit()
    window.find(re.compile("^Still searching"))
    window.press(*["shift+Left"] * 5)
    window.wait(
        lambda: len(window.find_all(re.compile("^Cursor at -5, 0: tile|^Still searching"))) == 2,
        "the strokes to be drawn while the search goes on",
    )
    driver.save(window)
    assert len(store.read(level)["board"]["Tiles"]) == 20 * 18 + 5
    window.close()


def test_a_playtest_loses_nothing_and_sets_the_creator_score_until_the_board_changes(store):
    window = store.edit(motion=False)
    driver.draw(window, RING)
    for moves in (RING_WIN, RING_DETOUR):
        driver.playtest(window, moves)
    window.press("ctrl+Return")
    window.find("Board")
    window.press("ctrl+z", "Right", "Escape")
    level = driver.save(window, "Ring")
    assert store.holds(level, RING)
    assert store.read(level)["info"]["creator-score"] == {"moves": 2, "distance": 4}
    assert store.entry(level)["best"] is None

    lengthen(window)
    window.press("ctrl+s")
    window.wait(lambda: "creator-score" not in store.read(level)["info"], "the score to go")
    window.press("ctrl+z", "ctrl+s")
    window.wait(lambda: "creator-score" in store.read(level)["info"], "the score to come back")


def test_saving_a_changed_board_says_what_becomes_of_its_scores(store):
    level = store.place("Bend", BEND)
    store.tessera.run("play", level, "--moves", BEND_WIN, "--store", store.folder)
    sequence = (store.folder / "sequence.json").read_bytes()
    window = store.edit()
    lengthen(window)
    for keys, words, best in [
        (["ctrl+s"], "are kept, and come back", None),
        (["ctrl+z", "ctrl+s"], "scores for it come back", {"moves": 2, "distance": 4}),
    ]:
        window.press(*keys)
        window.find(re.compile(words))
        window.press("Return")
        window.find("Bend", "label")
        assert store.entry(level)["best"] == best
    assert (store.folder / "sequence.json").read_bytes() == sequence


def test_duplicate_makes_a_new_uuid_and_leaves_the_original(store):
    level = store.place("Bend", BEND)
    store.tessera.run("play", level, "--moves", BEND_WIN, "--store", store.folder)
    before = store.path(level).read_bytes()
    window = store.edit()
    window.click("Level Menu")
    window.click("Duplicate")
    window.find("Bend (copy)")
    copy = driver.level_uuid(window)
    assert copy != level and not store.entry(copy)["completed"]
    lengthen(window)
    driver.save(window)
    assert is_longer(store.read(copy))
    assert store.path(level).read_bytes() == before


def test_open_a_open_b_save_leaves_a_as_it_was(store):
    first, second = store.place("Ring", RING), store.place("Bend", BEND, extra={"kept": [1]})
    before = store.path(first).read_bytes()
    window = store.edit()
    lengthen(window)
    window.click("Back to Levels")
    window.click("Discard")
    window.wait_gone("Canvas")
    window.press("Right", "ctrl+e")
    assert driver.level_uuid(window) == second
    lengthen(window)
    driver.save(window)
    assert is_longer(store.read(second)) and store.read(second)["info"]["extra"] == {"kept": [1]}
    assert store.path(first).read_bytes() == before
    window.wait(lambda: store.drafts() == [], "no draft")


def test_closing_asks_first_and_an_unfinished_level_can_be_saved(store):
    window = store.edit()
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
    assert store.holds(level, ["..."]) and store.drafts() == []


def test_a_draft_is_recovered_after_a_kill(store):
    window = store.edit()
    level = driver.level_uuid(window)
    driver.draw(window, BEND)
    window.wait(
        lambda: [cells(each["board"]) for each in store.drafts()] == [cells(board_json(BEND))],
        "the draft",
    )
    window.kill()

    window = store.open()
    window.click("Recover")
    window.find("Solvable in 2 moves")
    assert driver.save(window, "Rescued") == level
    assert store.holds(level, BEND) and store.drafts() == []


@pytest.mark.parametrize("saved", [True, False])
def test_an_unreadable_draft_is_kept_aside_and_the_user_is_told(store, saved):
    level = store.place("Bend", BEND)
    draft = store.folder / "drafts" / f"{level if saved else uuid.UUID(int=1)}.draft"
    draft.parent.mkdir()
    draft.write_text('{"board": ')
    window = store.open(motion=False)
    window.find("There is unsaved work that can’t be read.")
    window.click("Recover")
    window.find(re.compile("(?s)cut short.*kept in the store’s trash"))
    window.press("Escape")
    if saved:
        lengthen(window)
        window.wait(lambda: any(map(is_longer, store.drafts())), "a new draft")
    else:
        window.wait_gone("Recover")
    assert [path.read_text() for path in store.folder.glob("trash/*")] == ['{"board": ']


def test_a_draft_of_a_newer_format_stays_and_does_not_keep_the_editor_open(store):
    draft = store.folder / "drafts" / f"{store.place('Bend', BEND)}.draft"
    draft.parent.mkdir()
    draft.write_text('{"format": 2}')
    window = store.open(motion=False)
    window.press("ctrl+e")
    window.find(re.compile("(?s)needs a newer Tessera.*left as it is"))
    window.press("Escape")
    lengthen(window)
    window.click("Back to Levels")
    window.find("Save Your Changes?")
    window.click("Discard")
    window.find("There is unsaved work that can’t be read.")
    assert draft.read_text() == '{"format": 2}'


def test_a_file_changed_on_disk_is_never_silently_overwritten(store):
    level = store.place("Bend", BEND)
    window = store.edit()
    lengthen(window)
    store.tessera.run("levels", "rename", level, "Theirs", "--store", store.folder)
    theirs = store.path(level).read_bytes()
    window.press("ctrl+s")
    window.find("This Level Has Changed on Disk")
    window.press("Escape")
    window.find("• Bend")
    window.press("ctrl+s")
    window.click("Keep Both")
    window.find("Bend (copy)")
    copy = driver.level_uuid(window)
    assert store.path(level).read_bytes() == theirs and is_longer(store.read(copy))

    store.tessera.run("levels", "rename", copy, "Theirs Again", "--store", store.folder)
    window.press("ctrl+s")
    window.click("Replace")
    window.wait(lambda: store.read(copy)["info"]["name"] == "Bend (copy)", "our version")
    assert any("Theirs Again" in path.read_text() for path in store.folder.rglob("*.level"))


def test_a_full_disk_leaves_the_old_file_whole_and_the_work_in_the_editor(store):
    level = store.place("Bend", BEND)
    before = store.path(level).read_bytes()
    window = store.edit(preexec_fn=lambda: signal.signal(signal.SIGXFSZ, signal.SIG_IGN))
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
    assert store.path(level).read_bytes() == before

    resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, room)
    driver.save(window)
    assert is_longer(store.read(level))
    window.find("Canvas")


def test_the_editor_exports_the_work_as_it_stands(store, tmp_path):
    level = store.place("Bend", BEND)
    window = store.edit()
    lengthen(window)
    window.click("Level Menu")
    window.click("Export…")
    window.choose_path(tmp_path / "gift.blevel")
    window.find("Exported gift.blevel")
    exported = json.loads((tmp_path / "gift.blevel").read_text())
    assert is_longer(exported) and exported["info"]["uuid"] == level


def test_the_editor_fits_360_pixels_and_every_control_is_named_and_reached_by_tab(store):
    store.place("<b>& " + "a long name " * 9, BEND)
    window = store.edit(motion=False)
    window.resize(360, 480)
    window.find("Solvable in 2 moves")
    assert window.unnamed_controls() == []
    for name in ("Zoom In", "Playtest", "Back to Levels", "Save", "Eraser", "Wildcard", "Canvas"):
        box = window.place(window.tab_to(name))
        assert 0 <= box.x and box.x + box.width <= 360 and box.y + box.height <= 480
