"""Playing a level in the real window."""

import re

import pytest
from app import board_driver as driver
from support.level_files import BEND, BEND_WIN, RING, RING_DETOUR, RING_WIN
from PIL import ImageChops

ARROW = re.compile("^Arrow ")


def block(window):
    return window.find(re.compile(" block at "), "image")


def test_a_starter_level_is_won_by_keys_by_dragging_and_by_arrows(app, tessera):
    window = app("--page", "levels")
    window.click("Play")
    window.find("Board")
    (sequence,) = tessera.home.rglob("sequence.json")
    before = sequence.read_bytes()
    for number, way in enumerate(["keys", "dragging", "arrows"], 1):
        window.find(re.compile(f"^{number} · "))
        best = tessera.json("solve", number)
        driver.play_moves(window, best["solution"], by=way)
        window.find(f"Your moves: {best['moves']}")
        window.find(f"Creator’s moves: {best['moves']}")
        entry = tessera.json("levels", "list", "--page", 1)["pages"][0][number - 1]
        assert entry["best"] == {"moves": best["moves"], "distance": best["distance"]}
        window.press("Return") if way == "keys" else window.click("Continue")
    assert sequence.read_bytes() == before


@pytest.mark.parametrize("caps_lock", [[], ["Caps_Lock"]])
def test_w_a_s_and_d_slide_as_in_the_terminal(store, caps_lock):
    store.place("Yard", ["a..", ".A.", "..."])
    window = store.play(motion=False)
    for key, column, row in [("d", 3, 1), ("s", 3, 3), ("a", 1, 3), ("w", 1, 1)]:
        window.press(*caps_lock, key, *caps_lock)
        window.find(re.compile(f" block at column {column}, row {row}$"), "image")
    assert driver.moves_made(window) == 4


def test_no_quick_key_press_is_dropped_while_blocks_slide(store):
    level = store.place("Ring", RING)
    window = store.play()
    window.screen.xdotool("key", "--delay", 1, *["Right", "Left"] * 20, "Right", "Down")
    window.find("Your moves: 42")
    assert store.entry(level)["best"] == {"moves": 42, "distance": 84}


@pytest.mark.parametrize("motion", [True, False])
def test_a_block_glides_unless_motion_is_reduced(store, motion):
    store.place("Corridor", ["a" + "." * 11, "A"])
    window = store.play(motion=motion)
    piece = block(window)
    start = window.place(piece) and piece.box
    ends, seen = {start.x, start.x + 11 * start.width}, set()
    for key, end in [("Right", max(ends)), ("Left", min(ends))] * 10:
        window.press(key)
        window.wait(lambda: seen.add(piece.box.x) or piece.box.x == end, "the block to arrive")
        if seen - ends:
            break
    assert bool(seen - ends) == motion


def test_counters_follow_moves_undo_redo_and_restart(store):
    store.place("Ring", RING)
    window = store.play()
    for act, moves, place in [
        (lambda: window.press("Up", "Right", "Left", "Down"), 3, "1, row 3"),
        (lambda: window.press("z", "ctrl+z"), 1, "3, row 1"),
        (lambda: window.click("Redo"), 2, "1, row 1"),
        (lambda: window.click("Undo"), 1, "3, row 1"),
        (lambda: window.click("Restart"), 0, "1, row 1"),
        (lambda: window.press("y"), 1, "3, row 1"),
    ]:
        act()
        window.find(f"Moves: {moves}")
        window.find(f"Distance: {2 * moves}")
        window.find(f"Blue block at column {place}")


def test_the_keys_still_work_after_a_focused_button_is_spent(store):
    store.place("Ring", RING)
    window = store.play(motion=False)
    window.press("Right")
    window.tab_to("Undo")
    window.press("Return", "Down")
    window.find("Blue block at column 1, row 3")


def test_keys_choose_blocks_and_a_screen_reader_hears_each_step(store):
    store.place("Three", ["a.o", "...", "*.B", "A"])
    store.place("Ring", RING)
    window = store.play()
    for key, words in [
        ("space", "hollow block at column 3, row 1"),
        ("shift+space", "blue block at column 1, row 1"),
        ("shift+Down", "wildcard block at column 1, row 3"),
        ("Left", "Blocked"),
        ("Right", "wildcard block at column 3, row 3; 1 of 2 plates lit"),
        ("shift+Left", "blue block at column 1, row 1"),
        ("Down", "Solved! 2 moves, distance 5. "),
    ]:
        window.press(key)
        window.wait(lambda: window.announced() == words, words)


def test_a_plate_lights_up_only_under_a_block_that_powers_it(store):
    store.place("Lamps", ["a.A", "   ", "a.B", "   ", "o.A"])
    window = store.play(motion=False, dark=True)
    before = window.still_picture().convert("L")
    window.press("Right", "space", "Right", "space", "Right", "space")
    window.find("Moves: 3")
    after = window.still_picture().convert("L")

    def brightening(row):
        box = window.find(re.compile(f"column 3, row {row}$")).box
        rim = (box.x + round(0.11 * box.width), box.y + box.height // 2)
        return after.getpixel(rim) - before.getpixel(rim)

    assert brightening(1) > 100
    assert abs(brightening(3)) < 10 and abs(brightening(5)) < 10


def test_every_kind_of_block_differs_in_shape_as_well_as_in_colour(store):
    store.place("Parade", ["A.........", "abcdefgh*o"])
    window = store.play(motion=False)
    window.still_picture()
    shapes = []
    for piece in window.find_all(re.compile(" block at "), "image"):
        picture = window.picture(piece)
        side = picture.width
        middle = picture.crop((side // 4, side // 4, side * 3 // 4, side * 3 // 4))
        shapes.append(middle.convert("L").point(lambda value: 255 * (value > 235)))
    assert len(shapes) == 10
    for index, shape in enumerate(shapes):
        for other in shapes[:index]:
            assert ImageChops.difference(shape, other).histogram()[255] > side * side / 200


def test_hints_lead_to_a_best_win_that_is_marked_as_hinted(store):
    level = store.place("Bend", BEND)
    window = store.play()
    window.press("h")
    window.find("Slide the blue block right. 2 moves to go.")
    window.press("Right")
    window.click("Hint")
    window.find("Slide the blue block down. 1 move to go.")
    window.click_at(window.point("Arrow down"))
    window.find("With hints")
    assert store.entry(level)["best"] == {"moves": 2, "distance": 4}
    assert "hint" in store.tessera.run("levels", "show", level, "--store", store.folder).stdout


def test_a_hint_says_when_the_game_is_lost(store):
    store.place("Trap", ["  A  ", "..a.."])
    window = store.play()
    window.press("Right", "h")
    window.find("No way to win from here. Undo or restart.")


def test_a_win_is_rated_and_continue_crosses_pages_and_gaps(store):
    store.place("Ring", RING, creator_score={"moves": 3, "distance": 6})
    store.path(store.place("Gone", BEND)).unlink()
    store.place("Bend", BEND, page=3, creator_score={"moves": 2, "distance": 4})
    sequence = (store.folder / "sequence.json").read_bytes()
    window = store.play(motion=False)
    driver.play_moves(window, RING_DETOUR)
    for words in ("Solved!", "Your distance: 8", "Creator’s moves: 3", "Creator’s distance: 6"):
        window.find(words)
    window.click("Replay")
    driver.play_moves(window, RING_WIN)
    window.find("You Beat the Creator!")
    window.find("A new personal best")
    window.click("Continue")
    window.find("33 · Bend")
    driver.play_moves(window, BEND_WIN)
    window.find("You Matched the Creator!")
    assert not window.find_all("Continue")
    window.click(window.find("Levels", "push button"))
    window.wait_gone("Board")
    assert (store.folder / "sequence.json").read_bytes() == sequence


def test_the_best_solution_is_watched_without_disturbing_the_game(store):
    level = store.place("Ring", RING)
    store.tessera.run("play", level, "--moves", RING_WIN, "--store", store.folder)
    window = store.play()
    window.press("Down")
    window.click("Watch Your Best")
    window.find("Watching your best: 2 moves")
    window.find("Blue block at column 3, row 3")
    window.press("Escape")
    window.find("Blue block at column 1, row 3")
    assert driver.moves_made(window) == 1


@pytest.mark.parametrize(
    "flags, at_first, after_hover",
    [([], 0, 2), (["showMoveButtonsUntilHover"], 4, 2), (["showMoveButtonsUntilClick"], 4, 4)],
)
def test_blockades_flags_show_the_arrows_from_the_start(store, flags, at_first, after_hover):
    store.place("Flags", ["a..", ".A.", "..a"], flags=flags)
    window = store.play()
    piece = block(window)
    for act, count in [(window.place, at_first), (window.hover, after_hover), (window.click, 2)]:
        act(piece)
        window.still_picture()
        window.wait(lambda: len(window.find_all(ARROW)) == count, f"{count} arrows")


def test_a_score_that_cannot_be_stored_is_reported(store):
    level = store.place("Bend", BEND)
    progress = store.folder / f"save-data/progress/{level}.progress"
    progress.parent.mkdir(parents=True)
    progress.write_text('{"format": 1, "bo')
    window = store.play()
    window.press("Right", "Down")
    window.find("Could Not Save Your Score")
    window.press("Escape")
    window.find("This score was not saved")
    assert progress.read_text() == '{"format": 1, "bo'


def test_a_game_fits_360_pixels_and_names_its_controls(store):
    store.place("<b>& " + "a long name " * 9, BEND, creator_score={"moves": 222, "distance": 888})
    store.place("Ring", RING)
    window = store.play(motion=False)
    window.resize(360, 480)
    for keys, landmark in [([], "Hint"), (["Right", "Down"], "Continue")]:
        for key in keys:
            window.press(key)
        box = window.place(landmark)
        assert box.x + box.width <= 360 and box.y + box.height <= 480
        assert window.unnamed_controls() == []
    window.close()


def test_the_largest_board_can_be_played(store):
    store.place("Vast", ["a" * 128] * 2 + ["." * 128] * 125 + ["A" + "." * 127])
    window = store.play(motion=False)
    window.press("shift+Down", "Down")
    window.find("Your distance: 126")
