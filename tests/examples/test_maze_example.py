import re

from support.command import Command
from support.level_files import read, write
from support.paths import BUILD

STRAIGHT, BY_THE_COIN = "dddd", "ddswdd"


def race(store, keys):
    maze = Command(store.tessera.home, BUILD / "examples" / "maze")
    return maze.run(store.folder, stdin=keys).stdout


def test_the_maze_keeps_its_levels_and_best_times_with_no_board(store):
    store.place("Puzzle", ["a.A"])
    first = race(store, f"{STRAIGHT}\nssddwwddssddwwsss\n")
    assert first.count("a new best!") == 4
    second = race(store, f"{BY_THE_COIN}\n")
    assert "Coins: 1, a new best!" in second
    times = [re.search(r"Time: (\S+) s", output)[1] for output in (first, second)]
    assert f"To beat: {times[0]} s, by {STRAIGHT}\n" in second

    assert store.order() == [["Puzzle"], ["Hallway", "Switchback"]] and store.problems() == []
    shown = store.json("show", "Hallway")
    assert shown["scores"]["time"]["best"] == min(map(float, times))
    assert shown["scores"]["coins"] == {"best": 1, "better": "higher", "replay": BY_THE_COIN}
    assert list(store.read(shown["uuid"])) == ["game", "rows", "info"]


def test_the_maze_plays_what_a_designer_has_edited(store):
    race(store, f"{STRAIGHT}\n")
    hallway, switchback = (store.path(entry["uuid"]) for entry in store.entries())
    write(hallway, {**read(hallway), "rows": ["@>"]})
    write(switchback, {**read(switchback), "rows": ["@", 7]})
    output = race(store, "awsd\n")
    assert "To beat" not in output and output.count("a new best!") == 2 and "Skipped" in output
