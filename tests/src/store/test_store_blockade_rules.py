"""Levels that Blockade plays otherwise than Tessera."""

import pytest
from support.level_files import lane, old_lane, room, write


def with_attribute(layer, key, value, kind="Standard"):
    level = room(3, 2, [(2, 0)], [(0, 0), (1, 1, 0, kind)], name="A")
    level["board"][layer][-1].setdefault("attributes", {})[key] = value
    return level


def notes(store, tmp_path, level):
    """What the import says of how the level plays, which a check must say too."""
    reports = store.json("import", write(tmp_path / "a.level", level)), store.json("check")
    first, second = ([i["message"] for i in r["items"] if i["outcome"] == "note"] for r in reports)
    assert first == second and len(store.entries()) == 1
    return first


@pytest.mark.parametrize(
    "level, words",
    [
        (with_attribute("Blocks", "moveable", False), "block at 1,1 can't be moved"),
        (with_attribute("Blocks", "moveable", 0, "Hollow"), "block at 1,1 can't be moved"),
        (with_attribute("Blocks", "passable", True), "block at 1,1 lets others through"),
        (with_attribute("Blocks", "pressable", False), "block at 1,1 powers no plate"),
        (with_attribute("Tiles", "passable", False), "tile at 2,1 is a wall"),
        (with_attribute("Plates", "passable", False), "plate at 2,0 is a wall"),
        (with_attribute("Plates", "active", True), "plate at 2,0 starts powered"),
        (room(3, 2, [(2, 0), (1, 1)], [(0, 0), (1, 1, -1)]), "starts on the plate at 1,1"),
        ({**old_lane(3), "blocks": [[2, 0]]}, "starts on the plate at 2,0"),
    ],
)
def test_import_and_check_say_that_a_level_plays_differently(store, tmp_path, level, words):
    (note,) = notes(store, tmp_path, level)
    assert "plays differently here" in note and words in note
    assert note in store.run("check").stdout


@pytest.mark.parametrize(
    "level",
    [
        lane(),
        with_attribute("Blocks", "moveable", True),
        with_attribute("Blocks", "passable", False),
        with_attribute("Blocks", "pressable", False, "Hollow"),
        with_attribute("Blocks", "pressable", True, "Hollow"),
        with_attribute("Tiles", "passable", True),
        with_attribute("Plates", "moveable", False),
        room(3, 2, [(2, 0)], [(0, 0), (2, 0, 0, "Hollow")]),
        room(3, 2, [(2, 0)], [(0, 0), (2, 0, 1)]),
    ],
)
def test_a_level_that_plays_the_same_gets_no_note(store, tmp_path, level):
    assert notes(store, tmp_path, level) == []
