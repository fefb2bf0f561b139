"""Levels as their files hold them, made and read without Tessera's help.

A board is drawn as a list of rows. A space is wall and `.` a tile; `a` to `h` are blocks of the
eight colours and `A` to `H` their plates; `*` and `?` are a wildcard block and plate; `o` is a
hollow block.
"""

import json
import uuid

# Wins STEP, and any lane.
WIN = "0,0R"
STEP = ["a.A"]
CORNER = ["a..", "  .", "  A"]
PAIR = ["a.A", "   ", "a.A"]
# Won in 2 moves and a distance of 4.
BEND = ["a...", "   A"]
BEND_WIN = "0,0R 3,0D"
# Won in 2 moves, or in 4 by going round the other way and back.
RING = ["a..", ". .", "..A"]
RING_WIN = "0,0R 2,0D"
RING_DETOUR = "0,0D 0,2U 0,0R 2,0D"

HUGE_NAMES = {
    "marks": "a" + "\u0301\u0323" * 40000,
    "accents": "é" * 600000,
    "letters": "long " * 800000 + "name",
}


# Boards


def pieces(rows):
    """Each cell of a drawing as (x, y, "Tile" | "Plate" | "Block" | "Hollow", colour)."""
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark in ".o":
                yield x, y, "Tile" if mark == "." else "Hollow", 0
            elif mark in "*?":
                yield x, y, "Block" if mark == "*" else "Plate", -1
            elif mark != " ":
                yield x, y, "Block" if mark.islower() else "Plate", ord(mark.lower()) - ord("a")


def piece(x, y, color=0, kind="Standard"):
    return {"class": kind, "position": [x, y], "attributes": {"color": color}}


def board_json(rows):
    board = {"Tiles": [], "Plates": [], "Blocks": []}
    for x, y, tool, color in pieces(rows):
        board["Tiles"].append({"class": "Standard", "position": [x, y]})
        if tool != "Tile":
            made = piece(x, y, color, "Hollow" if tool == "Hollow" else "Standard")
            board["Plates" if tool == "Plate" else "Blocks"].append(made)
    return board


def cells(board):
    """What a board holds, whatever its order and whichever defaults are spelled out."""
    return {
        (layer, item["class"], *item["position"], item.get("attributes", {}).get("color", 0))
        for layer in ("Tiles", "Plates", "Blocks")
        for item in board[layer]
    }


# Levels


def uid(n):
    """The UUID of a level that a test knows by a number."""
    return str(uuid.UUID(int=(0xA0000000 + n << 96) + n, version=4))


def uuid_of(name):
    """The UUID of a level that a test knows by its name."""
    return str(uuid.uuid5(uuid.NAMESPACE_URL, name))


def file_name(n):
    return f"{uid(n)}.level"


def drawn(rows, **info):
    """A level with just this info, in which `creator_score` stands for "creator-score"."""
    info = {key.replace("_", "-"): value for key, value in info.items()}
    return {"format": 1, "board": board_json(rows), "info": info}


def level(name, rows=STEP, **info):
    """A level with a name, and the UUID of that name."""
    return drawn(rows, uuid=uuid_of(name), name=name, **info)


def room(width, height, plates, blocks, **info):
    """A level without walls. A plate or a block is the arguments of `piece`."""
    made = drawn(["." * width] * height, **info)
    made["board"]["Plates"] = [piece(*plate) for plate in plates]
    made["board"]["Blocks"] = [piece(*block) for block in blocks]
    return made


def lane(length=2, **info):
    """A level that WIN wins, in a distance of length - 1."""
    return room(length, 1, [(length - 1, 0)], [(0, 0)], **info)


def old_lane(length=2, **data):
    """The same in Blockade's older body."""
    tiles = [[x, 0] for x in range(length)]
    return dict(grid=[length, 1], tiles=tiles, blocks=[[0, 0]], plates=[tiles[-1]], data=data)


# Files


def write(path, content):
    """Writes text and bytes as they are, and anything else as JSON."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not isinstance(content, (str, bytes)):
        content = json.dumps(content)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def write_level(path, rows, **info):
    return write(path, drawn(rows, **info))


def read(path):
    return json.loads(path.read_bytes())
