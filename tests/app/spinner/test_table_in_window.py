"""An opened or pasted table shows as its entries, and as nothing else."""

import re

import pytest
from support.paths import ROOT

GRADEBOOK = ROOT / "tests/view/spinner/list/fixtures/gradebook.csv"
PRIVATE = re.compile(r"@school|7701\d\d|87\.5")


@pytest.fixture
def spinner(app):
    window = app("--page", "spinner", motion=False)
    window.find("6 entries")
    return window


def choose(window, menu, place):
    window.tab_to(menu, key="shift+Tab")
    window.press("Return")
    window.find("Student ID")
    window.press("Home", *["Down"] * place, "Return")


def assert_nothing_private_shows(window):
    for control in window.controls():
        text = control.text if control.role == "text" else ""
        assert not PRIVATE.search(f"{control.name} {control.description} {text}")


def test_a_gradebook_is_ticked_by_keyboard_and_shows_nothing_private(spinner, tessera):
    spinner.press("ctrl+o")
    spinner.choose_path(GRADEBOOK)
    spinner.find("10 entries")
    assert spinner.find("Points Possible", "check box").description == "Not a person"
    assert_nothing_private_shows(spinner)
    spinner.press("space")
    spinner.wait_gone("Entries replaced")
    assert spinner.unnamed_controls() == []

    spinner.press("ctrl+e", "Down", "Down", "Down", "space")
    spinner.find("9 entries")
    assert spinner.focused().name == "Ben Park"
    assert spinner.find("Dev Rao", "check box").description == "11.1%"
    choose(spinner, "Weights", 7)
    spinner.wait(lambda: spinner.find("Dev Rao", "check box").description == "5.26%")

    spinner.press("ctrl+s")
    spinner.find("Save Wheel", "dialog")
    spinner.type("5B")
    spinner.press("Return")
    spinner.wait(lambda: tessera.json("wheels", "list")["wheels"], "the saved wheel")
    spinner.click("Edit as Text")
    assert "Amara Okafor, 3\nChloé Martin, 2\n" in spinner.find("List of entries", "text").text
    assert_nothing_private_shows(spinner)
    spinner.close()
    kept = [path.read_text() for path in tessera.home.rglob("*") if path.is_file()]
    assert sum("Amara Okafor" in text for text in kept) >= 2  # the settings and the wheel
    assert not PRIVATE.search("".join(kept))


def test_a_table_pasted_into_the_list_is_not_shown_raw(spinner):
    spinner.press("ctrl+e")
    spinner.paste("Ada\nBen\n")
    spinner.find("8 entries")
    spinner.paste("770101\tMoss\tAda\tada@school.example\n770102\tPark\tBen\tben@school.example\n")
    spinner.find(re.compile(r"^Choose the column.*column 2 \(text\)"))
    assert_nothing_private_shows(spinner)
    spinner.click("Undo")
    spinner.find("8 entries")
