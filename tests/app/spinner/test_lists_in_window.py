"""The window reads lists as the command does."""

import json
import re

import pytest
from src.table.workbooks import written_by_openpyxl
from support.paths import ROOT

LISTS = ROOT / "tests/src/table/lists"
EXPECTED = json.loads((LISTS / "expected.json").read_text())


@pytest.fixture
def spinner(app):
    window = app("--page", "spinner", motion=False)
    window.find("6 entries")
    return window


def open_list(window, path):
    window.press("ctrl+o")
    window.choose_path(path)


def choose(window, menu, item, role="push button"):
    window.click(window.find(menu, role))
    window.find("Automatic")
    window.press("Home", *["Down"] * item, "Return")


def wait_for_text(window, name, text):
    window.wait(lambda: text in window.find(name, "text").text, repr(text))


def saved_entries(window, tessera):
    """What the wheel holds, as the command sees it once it is saved."""
    window.press("ctrl+s")
    window.find("Save Wheel", "dialog")
    window.type("it")
    window.press("Return")
    window.wait(lambda: tessera.json("wheels", "list")["wheels"], "the saved wheel")
    entries = tessera.json("wheels", "show", "it")["entries"]
    return {entry["label"]: entry["weight"] for entry in entries}


@pytest.mark.parametrize("name", EXPECTED)
def test_each_reference_list_gives_its_expected_result(spinner, tessera, name):
    expected = EXPECTED[name]
    open_list(spinner, LISTS / name)
    spinner.find("Entries replaced")
    if "note" in expected:
        spinner.find(re.compile(expected["note"]), "label")
    if expected.get("options") == ["--encoding", "windows-1251"]:
        choose(spinner, "Encoding", 6)
        spinner.find("Анна", "check box")
    elif expected.get("options"):
        spinner.click("Titles and Lines")
        choose(spinner, "Skip at the top", int(expected["options"][1]) + 1)
        spinner.wait_gone(re.compile("another table"))
    assert not spinner.find_all(re.compile(r"\(--"))
    if expected["entries"]:
        assert saved_entries(spinner, tessera) == expected["entries"]
    else:
        spinner.press("ctrl+s")
        spinner.find("Correct the entries first")


def test_a_workbook_opens_and_its_other_sheets_are_a_choice_away(spinner, tessera, tmp_path):
    path = tmp_path / "classes.xlsx"
    sheets = {"5A": [["Ada"], ["Ben"], ["Cleo"]], "5B": [["Name", "Tickets"], ["Moss, Dev", 2.125]]}
    path.write_bytes(written_by_openpyxl(sheets))
    open_list(spinner, path)
    spinner.find("3 entries")
    spinner.find(re.compile(r"^Sheet 1 \('5A'\) is read"))
    choose(spinner, "Sheet", 2)
    spinner.find("1 entry")
    assert saved_entries(spinner, tessera) == {"Moss, Dev": "2.125"}


def test_a_file_that_fits_no_default_encoding_asks_for_one(spinner, tmp_path):
    path = tmp_path / "class.txt"
    path.write_bytes("山田\r\n佐々木\r\n".encode("shift_jis"))
    open_list(spinner, path)
    spinner.find(re.compile("choose its encoding$"))
    choose(spinner, "Encoding", 9)
    spinner.find("佐々木", "check box")
    spinner.find("2 entries")


def test_the_codes_page_says_how_it_read_the_elements_and_takes_an_encoding(app):
    window = app("--page", "codes", motion=False, size=(1040, 1000))
    window.find(re.compile("from 62 elements"))
    window.click("Open a List of Elements")
    window.choose_path(LISTS / "cyrillic.txt")
    window.find(re.compile("from 3 elements(.|\n)*read as Windows-1252"))
    window.click("More Options")
    window.tab_to("Encoding")
    window.press("Return")
    window.find("Cyrillic")
    window.press("Home", *["Down"] * 6, "Return")
    wait_for_text(window, "Elements", "Анна")
    window.wait_gone(re.compile("Windows-1252"))
