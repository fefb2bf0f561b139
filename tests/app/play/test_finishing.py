"""Lessons, and finishing a page and the game, in the real window."""

import re

from support.level_files import BEND, STEP

LESSON = "<b>Slide</b> it & see: " + "a block goes on until it is stopped, " * 3 + "always."


def test_a_lesson_gives_way_to_a_hint_and_the_board_stays_still(store):
    store.place("Bend", BEND, lesson=LESSON, creators=["Ada"])
    store.run("title", "--page", 1, "<i>Bends</i>")
    window = store.play(motion=False)
    window.wait(lambda: window.announced() == LESSON, "the lesson to be announced")
    window.find("<i>Bends</i> · by Ada")
    window.resize(360, 480)
    window.find(LESSON)
    board = window.place("Board")
    window.press("h")
    window.find(re.compile("2 moves to go"))
    window.wait_gone(LESSON)
    assert window.place("Board") == board
    window.press("Right")
    window.find(LESSON)


def test_a_page_leads_to_what_is_left_and_the_game_to_the_editor(store):
    store.place("First", STEP)
    store.place("Second", STEP, page=2)
    store.place("Third", STEP, page=3)
    store.win("Second")
    store.run("title", "--page", 1, "A long title " * 20)
    window = store.play(motion=False)
    window.resize(360, 400)
    window.press("Right")
    window.find("Page 1 Complete!")
    box = window.place("Continue")
    assert box.x + box.width <= 360 and box.y + box.height <= 400
    assert window.unnamed_controls() == []
    window.press("Return")
    window.find("33 · Third")
    window.press("Right")
    window.find("You Finished the Game!")
    window.find("3 levels solved.")
    window.click("New Level")
    window.find("Canvas")
