"""Another game's level in the real window."""

from app.levels.select_driver import choose
from support.paths import ROOT


def test_a_maze_shows_its_bests_and_play_says_which_game_it_is_for(app, store):
    store.run("import", ROOT / "tests/src/store/fixtures/other-game")
    store.place("Puzzle", ["a..", "  A"])
    window = app("--page", "levels", *store.option, motion=False)
    choose(window, "Switchback")
    window.find("time 0.69\ncoins 1")
    window.press("Return")
    window.find("This level is for another game, 'maze'")
