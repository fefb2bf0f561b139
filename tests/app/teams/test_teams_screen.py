"""The teams' screen, in the real window."""

import re

from PIL import ImageColor

PUPILS = [f"Pupil {letter}{digit}" for letter in "ABC" for digit in range(10)]
TEAMS = re.compile("^Team 1: ")
FIRST_COLOR, SIXTH_COLOR = "#D02A41", "#FF9147"


def open_teams(app, **options):
    window = app("--page", "spinner", motion=False, **options)
    window.find("Spin")
    window.press("t")
    return window


def give(tessera, names):
    tessera.home.mkdir()
    (tessera.home / "app.ini").write_text("[spinner]\nentries=" + r"\n".join(names) + "\n")


def shown(window):
    return window.find(TEAMS, "label").name


def shows_color(window, color):
    picture = window.picture(window.find(TEAMS, "label")).convert("RGB")
    return ImageColor.getrgb(color) in {rgb for _, rgb in picture.getcolors(1 << 24)}


def test_teams_are_made_copied_and_kept_by_keyboard(app, tessera):
    give(tessera, PUPILS)
    window = open_teams(app)
    window.find("2 teams of 15")
    window.press(*["plus"] * 4)
    window.find("6 teams of 5")
    first = shown(window)
    assert sorted(re.findall(r"Pupil \w+", first)) == PUPILS
    assert window.announced().startswith("6 teams of 5. Team 1: Pupil")
    assert not window.unnamed_controls()
    window.wait(lambda: shows_color(window, FIRST_COLOR) and shows_color(window, SIXTH_COLOR))

    window.press("Escape")
    window.wait_gone(TEAMS)
    window.press("t", "ctrl+c")
    window.find("Teams copied")
    assert window.clipboard() == first + "\n"

    window.press("F11")
    window.wait_gone("Shuffle Again")
    window.press("space")
    window.wait(lambda: shown(window) != first, "other teams")
    window.press("F11")
    window.click("Team Size")
    window.find("6 teams of 4 and 2 of 3")
    window.close()

    window = open_teams(app, size=(360, 640))
    window.find("6 teams of 4 and 2 of 3")
    window.click("Back to the Wheel")
    window.find("Spin")


def test_a_crowd_scrolls_by_keyboard(app, tessera):
    give(tessera, [f"Guest {number}" for number in range(1000)])
    window = open_teams(app)
    window.wait(lambda: shows_color(window, FIRST_COLOR), "the first heading")
    window.press("Page_Down")
    window.wait(lambda: not shows_color(window, FIRST_COLOR), "the heading to scroll away")


def test_with_no_names_it_says_so_and_escape_still_goes_back(app, tessera):
    give(tessera, [])
    window = open_teams(app)
    window.find("Add names to the wheel to make teams.")
    window.press("space", "ctrl+c", "Escape")
    window.find("Spin")
