"""What teachers and hosts export is read right, however it is saved again."""

import csv
import io
import json
from pathlib import Path

import pytest
from src.table.layouts import LAYOUTS
from src.table.workbooks import written_by_openpyxl

LISTS = Path(__file__).parent / "lists"
EXPECTED = json.loads((LISTS / "expected.json").read_text())


def as_csv(rows, delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **options).writerows(rows)
    return text.getvalue()


def each_cell(change):
    return lambda rows: as_csv([[change(cell) for cell in row] for row in rows])


def padded(rows):
    return [row + [""] * (max(map(len, rows)) - len(row)) for row in rows]


SAVED_AGAIN = {
    "as it is": as_csv,
    "semicolons": lambda rows: as_csv(rows, ";"),
    "tabs": lambda rows: as_csv(rows, "\t"),
    "bars": lambda rows: as_csv(rows, "|"),
    "all quoted": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL),
    "padded": lambda rows: as_csv(padded(rows), ";"),
    "in UTF-16": lambda rows: as_csv(rows, "\t").encode("utf-16"),
    "upper case": each_cell(str.upper),
    "lower case": each_cell(str.lower),
    "spaces": each_cell(lambda cell: f" {cell}\u00a0"),
    "empty rows": lambda rows: as_csv([each for row in padded(rows) for each in (row, ["", ""])]),
    "no empty rows": lambda rows: as_csv([row for row in rows if any(row)]),
    "a title": lambda rows: as_csv([["List for the spring fair"], []] + rows),
    "an empty column": lambda rows: as_csv([[""] + row for row in rows]),
    "a workbook": lambda rows: written_by_openpyxl({"Sheet": rows}),
}


def lower(entries):
    return [(label.lower(), weight) for label, weight in entries]


@pytest.mark.parametrize("name", EXPECTED)
def test_each_reference_list_gives_its_expected_result(tessera, read, name):
    expected = EXPECTED[name]
    options = expected.get("options", [])
    if expected["entries"] is None:
        said = tessera.refuses("spin", "--file", LISTS / name, *options)
    else:
        assert read((LISTS / name).read_bytes(), *options) == list(expected["entries"].items())
        said = read.notes
    assert expected.get("note", "") in said


def test_the_reference_lists_are_the_shared_ones(shared):
    for original in (shared / "lists").iterdir():
        assert (LISTS / original.name).read_bytes() == original.read_bytes()


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_layout_is_read_and_the_notes_name_what_was_decided(tessera, path, read, name):
    text, entries, named = LAYOUTS[name]
    if entries is None:
        path.write_text(text)
        said = tessera.refuses("spin", "--file", path)
    else:
        assert "; ".join(map("=".join, read(text))) == entries
        said = read.notes
    assert [words for words in named if words not in said] == []


def readable_layouts():
    for name, (text, entries, _) in LAYOUTS.items():
        if entries:
            pairs = [tuple(entry.split("=")) for entry in entries.split("; ")]
            yield pytest.param(text, pairs, id=name)
    for name, expected in EXPECTED.items():
        if name.endswith(".csv") and expected["entries"]:
            yield pytest.param((LISTS / name).read_text(), expected["entries"].items(), id=name)


@pytest.mark.parametrize("text, entries", readable_layouts())
def test_a_layout_reads_the_same_however_it_is_saved_again(read, text, entries):
    rows = list(csv.reader(io.StringIO(text)))
    found = {way: lower(read(save(rows))) for way, save in SAVED_AGAIN.items()}
    assert {way: each for way, each in found.items() if each != lower(entries)} == {}


def test_the_weightiest_note_comes_first(read):
    read("Class 5B\nName,Merits\nZoë,3\nBen,1\nBen,1\nTotal,5\n".encode("cp1252"))
    starts = ["this is not UTF-8", "all have the same", "line 6, 'Total'", "line 5, 'Ben'",
              "labels come from", "line 1, 'Class 5B'", "Saved"]
    notes = read.notes.splitlines()
    assert [note[: len(start)] for note, start in zip(notes, starts)] == starts[: len(notes)]
    assert len(notes) >= 6


@pytest.mark.parametrize(
    "content, options",
    [
        ("Email,Name\na@example.org,Ada\nb@example.org,Ben\n", ["--column", 2]),
        ("Who,When\nAda,3/1/2026\nBen,4/1/2026\n", ["--column", 1]),
        ("Who,Merits\nAda,1\nBen,1\n", ["--column", 1, "--weights", 2]),
        ("Names\nAda\nBen\n", ["--column", 1]),
        ("Fair\nName\nAda\nBen\n", ["--skip", 1]),
        ("Fair\nName,Email\nAda,a@example.org\nBen,\n", ["--skip", 1, "--column", 1]),
        ("Fair\nName,Email\nAda,a@example.org\nBen,\n", ["--skip", 2]),
        ("Name,Role\nJo,Host\n\nName,Class,Age\nAda,5B,9\nBen,5B,9\n", ["--skip", 3]),
        ("Name,Role\nAda,Host\nBen,Host\n\nName,Class,Age\nJo,5B,9\n", ["--skip", 0]),
    ],
)
def test_a_choice_by_number_still_leaves_the_header_out(read, content, options):
    assert read(content, *options) == [("Ada", "1"), ("Ben", "1")]


def test_a_first_row_that_may_be_a_header_gets_a_note(read):
    assert read("Who,House\nAda,Oak\n", "--column", 1) == [("Who", "1"), ("Ada", "1")]
    assert "line 1, 'Who', is an entry; skip it if it is a header" in read.notes


def test_a_total_in_words_that_we_do_not_know_gets_a_note(read):
    assert read("Name,Tickets\nAda,3\nBen,1\nYhteensä,4\n")[-1] == ("Yhteensä", "4")
    assert read.notes.startswith("line 4, 'Yhteensä', is an entry; remove it if it is a total")


@pytest.mark.parametrize("content, options, doubt", [
    ("Email,Score\na@x.org,87\nb@x.org,62\n", [], "labels may hold emails"),
    ("Ada <a@x.org>\nBen <b@x.org>\n", [], "labels may hold emails"),
    ("Ada\t87\nBen\t62\n", [], "weights may be marks"),
    ("Name,Reading\nAda,Red\nBen,Green\n", [], "colours may be marks"),
    ("Ada\t87\nBen\t62\n", ["--weights", "2"], None),
    ("Name,Email,Tickets\nAda,a@x.org,3\nBen,b@x.org,1\n", [], None),
])
def test_saving_what_may_be_private_gets_a_note(read, content, options, doubt):
    assert len(read(content, *options)) == 2
    assert doubt in read.notes if doubt else "shows a saved wheel" not in read.notes
