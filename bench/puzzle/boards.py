"""Boards that take the solver's different paths, as sketches in the marks of the tests' sketch.h.
The blocks of the hard ones were placed at random."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Board:
    name: str
    sketch: str
    minimize: str = "moves"

    def write(self, folder: Path) -> Path:
        rows = self.sketch.split("/")
        marks = [(x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row)]
        board = {
            "Tiles": [piece(x, y, "a") for x, y, mark in marks if mark != "#"],
            "Plates": [piece(x, y, mark) for x, y, mark in marks if mark.islower()],
            "Blocks": [piece(x, y, mark) for x, y, mark in marks if mark.isupper()],
        }
        path = folder / f"{self.name}.json"
        path.write_text(json.dumps({"board": board}))
        return path


def piece(x: int, y: int, mark: str) -> object:
    return {
        "class": "Hollow" if mark == "H" else "Standard",
        "position": [x, y],
        "attributes": {"color": "abcd".find(mark.lower())},
    }


COURTYARD = Board("Courtyard", "H.....H/......./..a.a../...a.../......./A..A..A")

FIELD = (
    "..................../........A.........../...H..A............./..................../"
    "......#............./..................../..................../.........a........../"
    "..........a.....#.../........H.........../..................../..................../"
    "..................../...................."
)
HALL = (
    ".....H....../..#......#../...........H/....a......./....A..b.B../............/"
    "#....a....../.........#../........A..."
)

HARD = [
    Board("Square", "....A../HA...../..aAa../......./..aHa../H....A./......."),
    Board("Cave", "..#....#/.a.A.a../#..#.A../.AaAa.#./A#...a../A.a#a..A"),
    Board("Colours", "...A#.B/.a....D/...b..#/#.c..../....dH./..#.HC."),
    Board("Ring", "#..B....#/.Ba...aH./b.H###H.b/......A.A/#.......#"),
    Board("Wildcards", "##...B#/#A.a..A/..#w.../.bW..b./...w..#/W..a..#/#...B##"),
    Board("Stairs", ".B..####/.a...###/#H...A##/##Aa.HH#/###.b.../####.a../#####A.H"),
    Board("Crowd", "HABHH/HaH.H/H.HbH/HcHHH/HHC.#"),
    Board("Hall", HALL),
    Board("Field", FIELD),
    Board(
        "Shaft",
        "####.####/####a####/####.####/C......../..#...H../....b.A#./Bc.....H./......#..",
        minimize="distance",
    ),
]
