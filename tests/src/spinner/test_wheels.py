"""Saved wheels."""

import csv
import json
import os
import resource
import shutil
from pathlib import Path

import pytest

FIXTURE = Path(__file__).parent / "fixtures" / "format-1"


def labels(tessera, name):
    return [entry["label"] for entry in tessera.json("wheels", "show", name)["entries"]]


def only_file(tessera):
    (path,) = [path for path in tessera.home.parent.rglob("*") if path.is_file()]
    return path


def test_a_wheel_is_saved_listed_spun_and_removed(tessera):
    assert tessera.json("wheels", "list") == {"wheels": []}
    tessera.run("wheels", "save", "lunch", "Pizza", "Tacos", "Ramen")
    tessera.run("wheels", "save", "Supper", "--wheel", "LUNCH")
    assert tessera.lines("wheels", "list") == ["lunch", "Supper"]
    draw = ["spin", "--seed", "1", "--count", 20]
    direct = tessera.lines(*draw, "Pizza", "Tacos", "Ramen")
    assert tessera.lines(*draw, "--wheel", "supper") == direct
    tessera.run("wheels", "remove", "Lunch")
    assert tessera.json("wheels", "list") == {"wheels": [{"name": "Supper", "count": 3}]}
    assert "no saved wheel 'Lunch'" in tessera.refuses("wheels", "remove", "Lunch")


def test_a_wheel_is_replaced_only_on_request(tessera):
    tessera.run("wheels", "save", "Café", "old")
    assert "--replace" in tessera.refuses("wheels", "save", "CAFE\u0301", "new")
    assert labels(tessera, "Café") == ["old"]
    tessera.run("wheels", "save", "café", "new", "--replace")
    assert labels(tessera, "Café") == ["new"]


@pytest.mark.parametrize("name", ["../../out", "a/b", ".", "CON", "Glücksklee 氷", "x" * 1000])
def test_a_name_never_becomes_a_path(tessera, name):
    tessera.run("wheels", "save", name, "Ada", env={"LC_ALL": "C"})
    assert only_file(tessera).parent == tessera.home / "wheels"
    assert tessera.lines("wheels", "list") == [name]


@pytest.mark.parametrize("label", ["=1+1", "+5 points", "@ada", "a,=1", 'a;"=1"', '"=1"', "=A1,B1"])
def test_show_pipes_no_cell_that_a_spreadsheet_would_run(tessera, label):
    tessera.run("wheels", "save", "one", "Ben", label)
    shown = tessera.run("wheels", "show", "one").stdout
    for separator in ",;":
        rows = csv.reader(shown.splitlines(), delimiter=separator)
        assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    tessera.run("wheels", "save", "two", "--file", "-", stdin=shown)
    assert labels(tessera, "two") == ["Ben", label]


def test_show_pipes_a_list_that_reads_back(tessera):
    table = "name;weight;color\nTotal;0,0;\nMoss, Ada;1,125;teal\n"
    tessera.run("wheels", "save", "one", "--file", "-", stdin=table)
    shown = tessera.run("wheels", "show", "one").stdout
    tessera.run("wheels", "save", "two", "--file", "-", stdin=shown)
    assert tessera.json("wheels", "show", "two") == tessera.json("wheels", "show", "one")
    with tessera.on_terminal("wheels", "show", "one") as terminal:
        assert terminal.finish() == 0
        assert "Moss, Ada   1.125      100%" in terminal.text


def test_wheels_of_format_1_open_whole(tessera):
    shutil.copytree(FIXTURE, tessera.home / "wheels")
    assert tessera.lines("wheels", "list") == ["Straßenfest 氷"]
    entries = tessera.json("wheels", "show", "STRASSENFEST 氷")["entries"]
    assert [(entry["label"], entry["weight"]) for entry in entries] == [
        ("Moss, Ada", "3"),
        ("<b>& 山田", "0.33333333333333333333"),
        ("Zoë", "0"),
    ]
    assert [entry["color"] for entry in entries[:2]] == ["#11a39a", "#ff8800"]


def test_a_newer_format_is_never_overwritten_or_removed(tessera):
    tessera.run("wheels", "save", "Lunch", "Pizza")
    newer = json.dumps({"format": 2, "rings": []})
    only_file(tessera).write_text(newer)
    for words in (["show", "Lunch"], ["remove", "Lunch"], ["save", "Lunch", "x", "--replace"]):
        assert "format 2" in tessera.refuses("wheels", *words)
    assert only_file(tessera).read_text() == newer


@pytest.mark.parametrize(
    "damage, message",
    [
        (lambda text: text[:30], "not valid JSON"),
        (lambda text: text.replace('"1"', "[]"), "entry 1"),
        (lambda text: text.replace("Lunch", "Brunch"), "move it to"),
    ],
)
def test_a_damaged_file_is_reported_and_the_rest_still_work(tessera, damage, message):
    tessera.run("wheels", "save", "Lunch", "Pizza")
    path = only_file(tessera)
    path.write_text(damage(path.read_text()))
    tessera.run("wheels", "save", "Supper", "Soup")
    listed = tessera.run("wheels", "list", status=1)
    assert listed.stdout == "Supper\n"
    assert path.name in listed.stderr and message in listed.stderr


def test_a_full_disk_leaves_the_old_wheel_whole(tessera):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))

    tessera.run("wheels", "save", "Lunch", "Pizza")
    before = only_file(tessera).read_bytes()
    save = ["wheels", "save", "Lunch", "x" * 500, "--replace"]
    assert "cannot write" in tessera.refuses(*save, preexec_fn=fill_disk)
    assert only_file(tessera).read_bytes() == before


def test_a_save_sweeps_what_killed_ones_left_once_it_is_old(tessera):
    tessera.run("wheels", "save", "Lunch", "Pizza")
    folder = only_file(tessera).parent
    names = ".tessera-Ab12Cd.tmp", ".tessera-Ef34Gh.tmp", ".tessera-notes.txt"
    old, young, foreign = (folder / name for name in names)
    for path in (old, young, foreign):
        path.write_text("{")
    for path in (old, foreign):
        os.utime(path, (0, 0))
    tessera.run("wheels", "save", "Supper", "Soup")
    assert set(folder.glob(".*")) == {young, foreign}
    assert tessera.lines("wheels", "list") == ["Lunch", "Supper"]


def test_of_many_that_save_one_name_at_once_exactly_one_succeeds(tessera):
    racers = [tessera.start("wheels", "save", "Lunch", f"dish {i}") for i in range(8)]
    for racer in racers:
        racer.communicate()
    (winner,) = [i for i, racer in enumerate(racers) if racer.returncode == 0]
    assert labels(tessera, "Lunch") == [f"dish {winner}"]
