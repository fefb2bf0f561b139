"""Data folders with something of every kind in them, and backups made without Tessera's help."""

import re
import zipfile

from support.level_files import level, uuid_of, write
from support.store import Store, snapshot

MARKER = {"tessera-backup.json": '{"format": 1}'}


def own_store(tessera):
    return Store(tessera, tessera.home / "store")


def write_draft(store, name, rows):
    draft = {**level(name, rows), "tessera-draft-of": None}
    return write(store.folder / "drafts" / f"{uuid_of(name)}.draft", draft)


def live_in(tessera):
    """Saves a wheel; renames, wins, moves and removes starter levels; adds levels and a draft."""
    tessera.run("wheels", "save", "Lunch", "Pizza", "Crème brûlée")
    tessera.run("play", 1, "--moves", tessera.json("solve", 1)["solution"])
    store = own_store(tessera)
    store.run("rename", 2, "Renamed")
    store.run("remove", 3)
    for name in ("Mine", "Gone", "Loose"):
        store.add(level(name))
        store.win(name)
    store.run("place", "Mine", "--page", 1, "--at", 1)
    store.run("place", "Gone", "--page", 4)
    store.run("place", 5, "--page", 4)
    store.run("remove", "Gone")
    write_draft(store, "Sketch", ["a.."])
    write(tessera.home / "app.ini", "[spinner]\nentries=Ada\\nBen\\n\nhistory=Ben\\n\n")
    return store


def unmarked(home):
    """Its files, without the marks that a load gives to the wins."""
    files = snapshot(home)
    return {**files, "app.ini": re.sub(rb"history-marks=.*\n", b"", files["app.ini"])}


def zip_of(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def members_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
