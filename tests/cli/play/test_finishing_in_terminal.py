"""Lessons, and finishing a page and the game, in `tessera play`."""

import re

import pytest
from support.command import without_escapes
from support.level_files import CORNER, WIN, level
from support.store import Store

LESSON = "A block goes on \x1b[31muntil it is stopped, " + "and on " * 8 + "to the end."


@pytest.fixture
def store(tessera, tmp_path):
    pages = [[level("Corner", CORNER, lesson=LESSON)], ["B", "C"]]
    store = Store(tessera, tmp_path / "store", pages)
    store.run("title", "--page", 1, "First \x1b[2JSteps")
    return store


def test_a_lesson_keeps_its_rows_and_each_milestone_has_its_card(store):
    with store.tessera.on_terminal("play", 1, *store.option) as terminal:
        terminal.wait_for("to the end.")
        terminal.type("h")
        terminal.wait_for("2 to go")
        terminal.type("ds")
        terminal.wait_for("Next is level 17, on page 2.")
        terminal.type("\rd\rd")
        terminal.wait_for("You Finished the Game!")
        terminal.type("q")
        assert terminal.finish() == 0
    frames = re.findall(r"\x1b\[H((?:(?!\x1b\[H).)*?)\x1b\[J", terminal.output, re.DOTALL)
    taught, hinted, page, game = (
        next(without_escapes(each) for each in frames if words in each)
        for words in ("to the end.", "2 to go", "Complete!", "Finished")
    )
    assert "Level 1: Corner · First \\x1B[2JSteps" in taught and "on \\x1B[31muntil" in taught
    assert taught.count("\n") == hinted.count("\n") and "to the end." not in hinted
    assert "Page 1 Complete!" in page and "Enter next" in page
    assert "3 levels solved." in game and "Enter" not in game


def test_written_moves_tell_a_person_of_a_milestone_and_a_script_only_of_the_win(store):
    assert store.win(1, "0,0R 2,0D").stdout == "Won: 2 moves, distance 4.\n"
    store.win("C")
    with store.tessera.on_terminal("play", "B", "--moves", WIN, *store.option) as terminal:
        assert terminal.finish() == 0
        assert "You Finished the Game! 3 levels solved." in terminal.text
