"""Makes the level select's pictures in docs/images, from the starter levels."""

import shutil

from app.levels.select_driver import card, choose, from_menu
from support.paths import ROOT

SIZE = (1120, 760)


def win(tessera, level, metric="moves"):
    solution = tessera.json("solve", level, "--minimize", metric)["solution"]
    tessera.run("play", level, "--moves", solution)


def names(tessera, page):
    return [entry["name"] for entry in tessera.json("levels", "list")["pages"][page - 1]]


def test_pages(app, tessera):
    for number in (33, 34, 35, 36, 38, 39, 43):
        win(tessera, number)
    for number in (37, 40, 41, 42):
        win(tessera, number, "distance")
    window = app("--page", "levels", size=SIZE, motion=False)
    for page in (2, 3):
        window.click("Next Page")
        window.find(f"Page {page} of 3")
    choose(window, names(tessera, 3)[10])
    window.save_for_docs("levels")


def test_my_levels(app, tessera):
    for number in (48, 46, 44, 41, 37, 31, 29, 24, 22, 15, 12):
        if number in (37, 24, 12):
            win(tessera, number)
        tessera.run("levels", "unplace", number)
    window = app("--page", "levels", size=SIZE, motion=False, dark=True)
    window.click("My Levels")
    choose(window, tessera.json("levels", "list")["unlisted"][5]["name"])
    window.save_for_docs("my-levels")


def test_arrange(app, tessera):
    dragged = names(tessera, 3)[12]
    for number in (45, 40, 32, 31, 30, 29, 28):
        tessera.run("levels", "unplace", number)
    window = app("--page", "levels", size=SIZE, motion=False)
    window.click("Next Page")
    window.click("Arrange")
    start, end = window.point(card(window, dragged)), window.point("Empty place 28", (0.6, 0.85))
    window.screen.xdotool("mousemove", *start, "sleep", 0.3, "mousedown", 1)
    for step in range(1, 9):
        point = [a + (b - a) * step // 8 for a, b in zip(start, end)]
        window.screen.xdotool("mousemove", *point, "sleep", 0.3)
    window.still_picture().save(ROOT / "docs/images/arrange.png")
    window.screen.xdotool("mouseup", 1)


def test_make_pack(app, tessera):
    for page, title, count in ((4, "Autumn Cup", 9), (5, "Autumn Cup: Finals", 4)):
        tessera.run("levels", "title", "--page", page, title)
        for number in range(1, count + 1):
            copy = tessera.json("levels", "duplicate", number)["uuid"]
            tessera.run("levels", "place", copy, "--page", page)
    window = app("--page", "levels", size=SIZE, motion=False)
    from_menu(window, "Open and Import", "Make a Pack…")
    window.save_for_docs("make-pack", window.find("Make a Pack", "dialog"))


def test_import(app, tmp_path):
    game = tmp_path / "game"
    shutil.copytree(ROOT / "data/levels", game)
    (game / "levels/homework.level").write_text('{"board": {"Tiles": [')
    window = app("--store", tmp_path / "class 4", size=SIZE, motion=False)
    window.launch_again(game)
    dialog = window.find("Import Finished", "dialog")
    window.still_picture(dialog).save(ROOT / "docs/images/import.png", optimize=True)
