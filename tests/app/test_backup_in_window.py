"""The main menu's two items for a backup."""

import re

from support.backups import live_in, members_of, own_store
from support.command import Command


def choose(window, item, path):
    window.press("F10")
    window.click(item)
    window.choose_path(path)


def test_a_backup_is_loaded_into_the_open_pages_and_saved_again(app, tessera, tmp_path):
    other = Command(tmp_path / "other")
    theirs = live_in(other)
    other.run("backup", "save", tmp_path / "theirs.tessera-backup")
    window = app("--page", "spinner", motion=False)
    window.find("6 entries")

    choose(window, "Load a Backup…", other.home / "app.ini")
    window.find(re.compile("This is not a Tessera backup"))
    window.press("Escape")
    window.wait_gone(None, "dialog")

    choose(window, "Load a Backup…", tmp_path / "theirs.tessera-backup")
    window.find("Backup Loaded", "dialog")
    window.find(re.compile("Wheels: 1 added"))
    window.press("Escape")
    window.wait_gone(None, "dialog")
    window.find("2 entries")
    assert own_store(tessera).listing() == theirs.listing()

    window.press("ctrl+e", "ctrl+End")
    window.type("Cleo")
    choose(window, "Save a Backup…", tmp_path / "mine.tessera-backup")
    window.find("Backup saved")
    members = members_of(tmp_path / "mine.tessera-backup")
    assert rb"entries=Ada\nBen\nCleo" in members["app.ini"]
    assert members["store/sequence.json"] == theirs.sequence.read_bytes()
    window.close()
