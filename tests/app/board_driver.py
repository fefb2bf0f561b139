"""Plays and draws in the real window, as a user does. support/level_files.py explains the rows."""

import re

from support.level_files import pieces

DIRECTIONS = {"U": ("Up", 0, -1), "D": ("Down", 0, 1), "L": ("Left", -1, 0), "R": ("Right", 1, 0)}
SWATCHES = 9


def parse(moves):
    """Each move as (the end of its block's name, key, step across, step down)."""
    for x, y, letter in re.findall(r"(\d+),(\d+)([UDLR])", moves):
        yield (f"at column {int(x) + 1}, row {int(y) + 1}", *DIRECTIONS[letter])


# Playing


def moves_made(window):
    return int(window.find(re.compile(r"^Moves: \d+$")).name.split()[1])


def play_moves(window, moves, by="keys"):
    """Plays moves such as "1,0D 1,2R" by "keys", by "dragging" or by clicking "arrows"."""
    board = window.find("Board")
    for place, key, across, down in parse(moves):
        block = window.find(re.compile(f"{place}$"), "image", within=board)
        if by == "keys":
            _choose(window, board, place)
            window.press(key)
        elif by == "dragging":
            x, y = window.point(block)
            reach = block.box.width
            window.drag((x, y), (x + across * reach, y + down * reach), steps=2)
        else:
            window.click_at(window.point(block))
            window.wait(lambda: board.description.endswith(place), "the block to be chosen")
            window.click_at(window.point(window.find(f"Arrow {key.lower()}", within=board)))
        window.wait(lambda: not block.name.endswith(place), f"the block {place} to move")


def _choose(window, board, place):
    for _ in range(256):
        before = board.description
        if before.split(";")[0].endswith(place):
            return
        window.press("space")
        window.wait(lambda: board.description != before, "another block")
    raise AssertionError(f"Space never chooses the block {place}")


# Designing


def cursor(window):
    """The cell that the editor's cursor is on."""
    name = window.find(re.compile("^Cursor at ")).name
    return tuple(map(int, re.findall(r"-?\d+", name)[:2]))


def point(window, x, y):
    """Where a cell of the editor is on the screen."""
    box = window.place(re.compile("^Cursor at "))
    at_x, at_y = cursor(window)
    return round(box.x + (x - at_x + 0.5) * box.width), round(box.y + (y - at_y + 0.5) * box.width)


def draw(window, rows):
    """Draws by keyboard, with the top left at 0,0, in an editor whose colour is still blue."""
    (at_x, at_y), color, keys = cursor(window), 0, []
    for x, y, tool, wanted in pieces(rows):
        keys += ["Right" if x > at_x else "Left"] * abs(x - at_x)
        keys += ["Down" if y > at_y else "Up"] * abs(y - at_y)
        keys += ["c"] * ((wanted - color) % SWATCHES)
        keys += [str(["Tile", "Plate", "Block", "Hollow"].index(tool) + 1), "space"]
        at_x, at_y, color = x, y, wanted
    window.press(*keys, *["c"] * (-color % SWATCHES))
    window.find(re.compile(f"^Cursor at {at_x}, {at_y}: (?!wall)"))


def level_uuid(window):
    return window.find(re.compile("^[0-9a-f-]{36}$"), "label").name


def playtest(window, moves):
    """Wins a playtest, and comes back to the editor."""
    window.click("Playtest")
    play_moves(window, moves)
    window.click("Keep Editing")
    window.find("Canvas")


def name_level(window, name, creators=""):
    """Answers the dialog that asks for a name and creators."""
    window.find("Creators", "text")
    for text, then in ((name, "Tab"), (creators, "Return")):
        window.press("ctrl+a", "BackSpace")
        (window.type if text.isascii() else window.paste)(text)
        if not text.isascii():
            window.wait(lambda: window.focused().text == text, "the pasted text")
        window.press(then)


def save(window, name=None, creators=""):
    """Saves, with a name the first time, and gives the level's UUID. The editor stays open."""
    window.press("ctrl+s")
    if name:
        name_level(window, name, creators)
    window.find(re.compile("^Saved “"), "label")
    return level_uuid(window)


def leave(window):
    """Goes back to the levels, from a game or from an editor that has no unsaved work."""
    window.click("Back to Levels")
    window.wait_gone("Back to Levels")
