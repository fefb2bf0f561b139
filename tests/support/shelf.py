"""A small store for the window to open, written and read back without Tessera's help."""

import json
import re
import uuid

from app import board_driver as driver

# Won in 2 moves and a distance of 4.
BEND = ["a...", "   A"]
BEND_WIN = "0,0R 3,0D"
# Won in 2 moves, or in 4 by going round the other way and back.
RING = ["a..", ". .", "..A"]
RING_WIN = "0,0R 2,0D"
RING_DETOUR = "0,0D 0,2U 0,0R 2,0D"


def board_json(rows):
    board = {"Tiles": [], "Plates": [], "Blocks": []}
    for x, y, tool, color in driver.pieces(rows):
        board["Tiles"].append({"class": "Standard", "position": [x, y]})
        if tool != "Tile":
            board["Plates" if tool == "Plate" else "Blocks"].append({
                "class": "Hollow" if tool == "Hollow" else "Standard",
                "position": [x, y],
                "attributes": {"color": color},
            })
    return board


def cells(board):
    """What a board holds, whatever its order and whichever defaults are spelled out."""
    return {
        (layer, item["class"], *item["position"], item.get("attributes", {}).get("color", 0))
        for layer in ("Tiles", "Plates", "Blocks")
        for item in board[layer]
    }


class Shelf:
    def __init__(self, folder, app, tessera):
        self.folder, self.app, self.tessera = folder, app, tessera
        self.pages = []
        (folder / "levels").mkdir(parents=True)

    def path(self, level):
        return self.folder / "levels" / f"{level}.level"

    def add(self, name, rows, page=1, **info):
        level = str(uuid.uuid5(uuid.NAMESPACE_OID, name))
        info = {key.replace("_", "-"): value for key, value in info.items()}
        body = {"format": 1, "board": board_json(rows), "info": {"name": name, **info}}
        self.path(level).write_text(json.dumps(body))
        self.pages += [[] for _ in range(page - len(self.pages))]
        self.pages[page - 1].append(f"{level}.level")
        (self.folder / "sequence.json").write_text(json.dumps({"levels": self.pages}))
        return level

    def read(self, level):
        return json.loads(self.path(level).read_text())

    def holds(self, level, rows):
        return cells(self.read(level)["board"]) == cells(board_json(rows))

    def drafts(self):
        return [json.loads(path.read_text()) for path in self.folder.glob("drafts/*.draft")]

    def entry(self, level):
        listing = self.tessera.json("levels", "list", "--store", self.folder)
        entries = sum(listing["pages"], listing["unlisted"])
        return next(entry for entry in entries if entry["uuid"] == level)

    def open(self, **options):
        window = self.app("--page", "levels", "--store", self.folder, **options)
        window.find(re.compile("^Level 1: ") if self.pages else "Pages")
        return window

    def play(self, **options):
        """A window on the first level's game."""
        window = self.open(**options)
        window.press("Return")
        window.find("Board")
        return window

    def edit(self, **options):
        """A window on the first level's editor, or on a new level's if the store is empty."""
        window = self.open(**options)
        window.press("ctrl+e" if self.pages else "ctrl+n")
        window.find("Canvas")
        return window
