"""Saving everything as one file, and merging that into another data folder."""

import json
import os
import re
import shutil
import struct

import pytest
from support.backups import MARKER, live_in, members_of, own_store, unmarked, write_draft, zip_of
from support.command import Command, capped
from support.faults import SPOILED, spoil, steps_of
from support.level_files import BEND, BEND_WIN, RING, RING_DETOUR, RING_WIN, drawn, level, write
from support.store import snapshot


@pytest.fixture
def other(tmp_path):
    return Command(tmp_path / "other")


@pytest.fixture
def save(other, tmp_path):
    def save_other():
        other.run("backup", "save", tmp_path / "backup", "--replace")
        return tmp_path / "backup"

    return save_other


def load_twice(tessera, path, **options):
    """What the first load prints. The second must change nothing, and neither may leave litter."""
    result = tessera.run("backup", "load", path, **options)
    before = snapshot(tessera.home)
    again = tessera.json("backup", "load", path, **options)
    assert {item["outcome"] for item in again["items"]} <= {"present", "problem"}
    assert (again["settings"]["taken"], again["settings"]["wheel"]) == (0, None)
    assert snapshot(tessera.home) == before
    assert list(tessera.home.rglob(".*")) == []
    return result.stdout + result.stderr


def labels(tessera, wheel):
    return [entry["label"] for entry in tessera.json("wheels", "show", wheel)["entries"]]


def test_a_backup_is_a_plain_zip_of_the_data_folder_without_the_ledger(tessera, tmp_path):
    live_in(tessera)
    expected = snapshot(tessera.home)
    tessera.run("series", "create", "fair")
    with (tessera.home / "app.ini").open("a") as settings:
        settings.write("[codes]\nledger=postgresql://db/keys\nseries=fair\n[window]\nwidth=400\n")
    name = tessera.json("backup", "save", cwd=tmp_path)["path"]
    assert re.fullmatch(r"tessera-\d{4}-\d\d-\d\d\.tessera-backup", name)
    members = members_of(tmp_path / name)
    assert json.loads(members.pop("tessera-backup.json")) == {"format": 1}
    assert members == expected
    assert "add --replace" in tessera.refuses("backup", "save", tmp_path / name)


@pytest.mark.parametrize("is_seeded", [False, True])
def test_everything_comes_back_byte_for_byte_in_a_new_home(tessera, other, save, is_seeded):
    store = live_in(other)
    write(store.folder / "levels/By Hand.blevel", drawn(BEND))
    write(other.home / "wheels/0a.aside", "[list]\nformat=1\n")
    if is_seeded:
        tessera.run("levels", "list")
    assert "Wheels: 2 added" in load_twice(tessera, save())
    assert unmarked(tessera.home) == snapshot(other.home)


def test_a_backup_without_levels_leaves_the_starter_levels_to_come(tessera, save):
    assert "no saved wheels and no levels" in load_twice(tessera, save())
    assert len(tessera.json("levels", "list")["pages"]) > 1


def test_a_wheel_whose_name_is_taken_gets_another(tessera, other, save):
    long = "é" * 500
    for name in ("lunch", "Lunch (2)", long):
        tessera.run("wheels", "save", name, "Mine", "Too")
    for name in ("Lunch", long):
        other.run("wheels", "save", name, "Theirs")
    assert "'Lunch (3)'" in load_twice(tessera, save())
    assert labels(tessera, "Lunch") == labels(tessera, long) == ["Mine", "Too"]
    assert labels(tessera, "Lunch (3)") == labels(tessera, long[:-2] + " (2)") == ["Theirs"]


def test_two_stores_lose_nothing_of_either(tessera, other, save):
    mine, theirs = own_store(tessera), own_store(other)
    for store in (mine, theirs):
        store.place("Ring", RING)
        store.place("Named", BEND)
    mine.place("Edited", RING)
    mine.place("Only mine", RING, page=2)
    mine.place("Thrown away there", RING, page=2)
    mine.win("Ring", RING_DETOUR)
    theirs.place("Edited", BEND)
    theirs.place("Only theirs", BEND)
    theirs.place("Thrown away there", BEND)
    theirs.win("Ring", RING_WIN)
    theirs.win("Edited", BEND_WIN)
    theirs.run("rename", "Named", "Named anew")
    theirs.run("remove", "Thrown away there")
    write(theirs.folder / "levels/odd.level", drawn(["a..A"], name="Odd"))
    theirs.run("place", "Odd", "--page", 1)
    write_draft(mine, "Sketch", ["a."])
    write_draft(theirs, "Sketch", ["a...."])

    said = load_twice(tessera, save())
    assert "Levels: 2 added, 2 kept beside yours, 1 already here" in said
    assert mine.order() == [
        ["Ring", "Named", "Edited"],
        ["Only mine", "Thrown away there"],
        ["Edited", "Only theirs", "Odd"],
    ]
    assert mine.holds("Edited", RING) and mine.holds("Thrown away there", RING)
    assert mine.entry("Ring")["best"] == theirs.entry("Ring")["best"]
    assert mine.listing()["pages"][2][0]["best"] == theirs.entry("Edited")["best"]
    assert sorted(len(draft["board"]["Tiles"]) for draft in mine.drafts()) == [2, 5]
    kept = [json.loads(path.read_text()) for path in mine.folder.glob("trash/*")]
    assert sorted(each["info"]["name"] for each in kept) == ["Named anew", "Thrown away there"]
    assert mine.problems() == []


def test_a_level_that_was_removed_since_comes_back_to_its_place(other, save):
    store = live_in(other)
    path, order = save(), store.order()
    store.run("remove", "Mine")
    assert "Levels: 1 added" in load_twice(other, path)
    assert store.order() == order


def test_a_starter_level_that_was_won_here_does_not_give_way(tessera, other, save):
    tessera.run("play", 1, "--moves", tessera.json("solve", 1)["solution"])
    other.run("levels", "remove", 1)
    before = own_store(tessera).listing()
    load_twice(tessera, save())
    assert own_store(tessera).listing() == before


def test_a_typed_list_stays_and_the_backups_becomes_a_wheel(tessera, other, save):
    live_in(other)
    write(tessera.home / "app.ini", "[spinner]\nentries=Mine\n")
    assert "'List from a backup'" in load_twice(tessera, save())
    assert labels(tessera, "List from a backup") == ["Ada", "Ben"]
    assert "entries=Mine\nhistory=Ben" in (tessera.home / "app.ini").read_text()


def test_a_backup_that_was_unpacked_and_zipped_again_loads(tessera, other, save):
    live_in(other)
    members = {f"My backup/{name}": content for name, content in members_of(save()).items()}
    litter = {"My backup/": "", "My backup/.DS_Store": "x", "__MACOSX/My backup/._app.ini": "x"}
    load_twice(tessera, zip_of(save(), {**litter, **members}))
    assert unmarked(tessera.home) == snapshot(other.home)


def test_no_name_in_a_backup_leads_anywhere_else(tessera, tmp_path):
    sound = json.dumps(level("Stray"))
    names = ["../up.level", f"{tmp_path}/root.level", "store/levels/../../../up.level"]
    names += ["store/levels/deep/down.level", "ledger.sqlite", "wheels/../ledger.wheel"]
    path = zip_of(tmp_path / "backup", {**MARKER, **dict.fromkeys(names, sound)})
    said = tessera.run("backup", "load", path, status=1).stderr
    assert said.count("no part of a backup") == len(names)
    assert os.listdir(tmp_path) == ["backup"]


def test_a_bad_file_within_is_named_and_the_rest_is_loaded(tessera, tmp_path):
    members = {
        **MARKER,
        "app.ini": "not settings",
        "wheels/new.wheel": '{"format": 2}',
        "store/sequence.json": "[",
        "store/levels/cut.level": '{"board": ',
        "store/levels/good.level": json.dumps(level("Good")),
    }
    said = load_twice(tessera, zip_of(tmp_path / "backup", members), status=1)
    assert "wheels/new.wheel: format 2 needs a newer Tessera" in said
    assert "store/levels/cut.level: line 1" in said and "store/sequence.json: line 1" in said
    assert "settings are damaged" in said
    assert own_store(tessera).unlisted() == ["Good"]


@pytest.mark.parametrize(
    "byte, count, cause", [(b"a", 16 << 20, "limit of 16 MiB"), (b"\xff", 1, "not UTF-8")]
)
def test_settings_that_are_huge_or_not_text_are_left_out(tessera, tmp_path, byte, count, cause):
    members = {
        **MARKER,
        "app.ini": b"[spinner]\nentries=" + byte * count,
        "store/levels/good.level": json.dumps(level("Good")),
    }
    said = load_twice(tessera, zip_of(tmp_path / "backup", members), status=1)
    assert "app.ini: left out" in said and cause in said
    assert not (tessera.home / "app.ini").exists()
    assert own_store(tessera).unlisted() == ["Good"]


def test_settings_that_could_not_be_loaded_are_not_written(tessera, tmp_path):
    write(tessera.home / "app.ini", "[spinner]\nentries=" + "a" * (16 << 20))
    assert "16 MiB" in tessera.refuses("backup", "save", tmp_path / "backup")


def flipped(data):
    at = data.index(b"store/sequence.json") + 60
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1:]


def with_last_size(data, size):
    at = data.rindex(b"PK\1\2") + 24
    return data[:at] + struct.pack("<I", size) + data[at + 4:]


@pytest.mark.parametrize(
    "damage, cause",
    [
        (lambda data: b"", "not a Tessera backup: it is empty"),
        (lambda data: b"<html>Sign in</html>", "not a Tessera backup: it is not a zip"),
        (lambda data: data[:-200], "it may be cut short"),
        (flipped, "damaged (store/sequence.json: "),
        (lambda data: with_last_size(data, 5), "the backup is damaged"),
        (lambda data: with_last_size(data, 256 << 20), "unpacks past the limit of 256 MiB"),
        (lambda data: data.replace(b"backup.json", b"packup.json"), "no tessera-backup.json"),
    ],
)
def test_a_damaged_backup_names_the_cause_and_changes_nothing(tessera, other, save, damage, cause):
    other.run("wheels", "save", "Lunch", "Pizza")
    other.run("levels", "list")
    path = save()
    path.write_bytes(damage(path.read_bytes()))
    assert cause in tessera.refuses("backup", "load", path)
    assert not tessera.home.exists()


def test_a_newer_backup_says_so(tessera, tmp_path):
    path = zip_of(tmp_path / "backup", {"tessera-backup.json": '{"format": 2}'})
    assert "format 2 needs a newer Tessera" in tessera.refuses("backup", "load", path)


@pytest.mark.unsanitized
def test_too_much_is_refused_without_being_unpacked(tessera, tmp_path):
    members = {f"wheels/{n}.wheel": bytes(1 << 20) for n in range(257)}
    path = zip_of(tmp_path / "backup", {**MARKER, **members})
    assert "256 MiB" in tessera.refuses("backup", "load", path, preexec_fn=capped(200, 5))


def test_a_backup_that_could_not_be_loaded_is_not_written(tessera, tmp_path):
    os.truncate(write(tessera.home / "wheels/huge.wheel", ""), 257 << 20)
    assert "256 MiB" in tessera.refuses("backup", "save", tmp_path / "backup")
    assert not (tmp_path / "backup").exists()


@pytest.mark.parametrize("kind", SPOILED)
def test_loading_again_finishes_a_load_that_was_cut_short(tessera, other, save, tmp_path, kind):
    theirs = own_store(other)
    for name, rows in (("Edited", BEND), ("Gone", RING)):
        theirs.place(name, rows)
    theirs.win("Edited", BEND_WIN)
    theirs.run("remove", "Gone")
    words = ["backup", "load", save()]

    def reset():
        shutil.rmtree(tessera.home, ignore_errors=True)
        own_store(tessera).place("Edited", RING)

    reset()
    steps = steps_of(tessera, words, tmp_path)
    whole = snapshot(tessera.home / "store")
    for step in range(1, len(steps) + 1):
        reset()
        spoil(tessera, words, tmp_path, kind, step)
        tessera.run(*words)
        assert snapshot(tessera.home / "store") == whole, steps[step - 1]
