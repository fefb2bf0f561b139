"""Wheels' records in backups."""

import shutil

import pytest
from support.backups import members_of, zip_of
from support.classes import PUPILS, SchoolClass
from support.command import Command
from support.faults import spoil, steps_of
from support.store import snapshot


@pytest.fixture
def school(tessera):
    form = SchoolClass(tessera)
    form.do("absent", "Fay")
    form.pick("--count", 2)
    return form


@pytest.fixture
def backup(school, tmp_path):
    school.tessera.run("backup", "save", tmp_path / "school.zip")
    return tmp_path / "school.zip"


@pytest.fixture
def laptop(tmp_path):
    return Command(tmp_path / "laptop")


def test_a_record_travels_and_comes_back_with_nothing_lost_or_doubled(school, backup, laptop):
    assert laptop.lines("backup", "load", backup) == ["Wheels: 1 added"]
    assert snapshot(laptop.home / "wheels") == snapshot(school.tessera.home / "wheels")
    away = SchoolClass(laptop, pupils=None)
    away.pick("--count", 3)
    assert laptop.lines("backup", "load", backup) == ["Wheels: 1 already here"]
    laptop.run("backup", "save", backup, "--replace")
    assert school.tessera.lines("backup", "load", backup) == ["Wheels: 1 merged"]
    assert school.do("history") == away.do("history") and school.out() == PUPILS[:5]


def test_an_old_backup_does_not_undo_a_new_round(school, backup):
    school.do("reset")
    before = snapshot(school.tessera.home / "wheels")
    school.tessera.run("backup", "load", backup)
    assert snapshot(school.tessera.home / "wheels") == before


def test_a_record_follows_a_wheel_that_arrives_renamed(school, backup, laptop):
    other = SchoolClass(laptop, "5B", ["Zed"])
    other.pick()
    for _ in range(2):
        laptop.run("backup", "load", backup)
        assert other.winners() == ["Zed"]
        assert SchoolClass(laptop, "5B (2)", None).do("history") == school.do("history")


def test_a_record_with_no_wheel_is_neither_saved_nor_loaded(school, backup, laptop):
    members = {name: text for name, text in members_of(backup).items() if ".wheel" not in name}
    assert "lacks" in laptop.run("backup", "load", zip_of(backup, members), status=1).stderr
    assert snapshot(laptop.home / "wheels") == {}
    school.record_file.with_suffix(".wheel").unlink()
    school.tessera.run("backup", "save", backup, "--replace")
    assert not [name for name in members_of(backup) if name.startswith("wheels/")]


@pytest.mark.parametrize("text, cause", [("{", "cut short"), ('{"format": 2}', "newer Tessera")])
def test_a_bad_record_on_either_side_is_reported_and_spoils_nothing(
    school, backup, laptop, text, cause
):
    school.record_file.write_text(text)
    assert cause in school.tessera.run("backup", "load", backup, status=1).stderr
    assert school.record_file.read_text() == text
    school.tessera.run("backup", "save", backup, "--replace")
    assert cause in laptop.run("backup", "load", backup, status=1).stderr
    assert SchoolClass(laptop, pupils=None).winners() == []


def test_loading_again_finishes_what_a_crash_cut_short(backup, laptop, tmp_path):
    words = ["backup", "load", backup]
    steps = steps_of(laptop, words, tmp_path)
    whole = snapshot(laptop.home)
    for step in range(1, len(steps) + 1):
        shutil.rmtree(laptop.home)
        spoil(laptop, words, tmp_path, "kill", step)
        laptop.run(*words)
        assert snapshot(laptop.home) == whole
