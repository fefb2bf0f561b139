"""Makes the pictures of docs/play.md and docs/editor.md. Run it by name."""

import re

import pytest
from app import board_driver as driver

HEART = [
    " ...  ..B ",
    ".....b...a",
    ".A .... ..",
    "......o...",
    "  .C....  ",
    "    .c    ",
]
OPENING = "5,5U 5,2L 6,3L 5,1R 8,1U"
ENDING = "3,2D 9,1L 0,1D 0,2R"


@pytest.fixture
def heart(store):
    score = {"moves": 9, "distance": 28}
    store.place("Change of Heart", HEART, creators=["Tessera"], creator_score=score)
    store.place("Next", HEART)
    return store


def test_play(heart):
    window = heart.play(dark=True, motion=False)
    driver.play_moves(window, OPENING)
    window.press("h")
    window.find(re.compile("to go"))
    window.save_for_docs("play")


def test_win(heart):
    window = heart.play(motion=False)
    driver.play_moves(window, f"{OPENING} {ENDING}")
    window.find("Continue")
    window.save_for_docs("win")


def test_editor(heart):
    window = heart.edit(motion=False)
    window.press("3", "c", "c", "c", "Down", "Down", "Down")
    window.find("Solvable in 9 moves")
    window.save_for_docs("editor")
