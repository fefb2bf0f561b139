"""Release 1.0.0 itself shares a store that has titles and packs, and loses neither."""

import shutil

import pytest
from support.backups import own_store
from support.command import Command
from support.level_files import BEND, level
from support.packs import messages, titled, write_pack
from support.release import built_release
from support.store import Store

PAGES = {"One": ["A", "B"], "Two": ["C", "D"]}


@pytest.fixture
def old_tessera(tessera):
    return Command(tessera.home, built_release() / "tessera")


def test_it_keeps_titles_and_what_a_later_edition_needs(store, old_tessera, tmp_path):
    store.fill([1, 2]).run("title", "--page", 1, "Mine")
    store.run("import", write_pack(tmp_path / "1.blevels", PAGES))
    store.run("move-page", 1, "--to", 3)
    store.run("remove", "L1")

    old = Store(old_tessera, store.folder)
    assert old.order() == store.order() and old.problems() == []
    old.win("A")
    old.run("restore")
    old.run("place", "L2", "--page", 3, "--at", 1)
    old.run("rename", "D", "Dee")
    assert titled(store) == [("One", ["A", "B"]), ("Two", ["C", "Dee"]), ("Mine", ["L2", "L1"])]

    second = {"Two": ["C", "D"], "Uno": ["A", level("B", BEND)]}
    report = store.json("import", write_pack(tmp_path / "2.blevels", second, made=2))
    assert len(messages(report, "replaced")) == 1 and store.holds("B", BEND)
    assert titled(store) == [("Two", ["C", "Dee"]), ("Uno", ["A", "B"]), ("Mine", ["L2", "L1"])]
    assert store.entry("A")["best"] == old.entry("A")["best"] == {"moves": 1, "distance": 2}


def test_it_imports_a_pack_that_has_been_unzipped(store, old_tessera, tmp_path):
    store.fill([2, 1], [3]).run("pack", "--output", tmp_path / "pack.blevels")
    shutil.unpack_archive(tmp_path / "pack.blevels", tmp_path / "unzipped", "zip")
    old = Store(old_tessera, tmp_path / "old")
    old.run("import", tmp_path / "unzipped" / "levels", tmp_path / "unzipped" / "sequence.json")
    assert old.order() == [["L2", "L1"], ["L3"]]


def test_a_store_that_it_seeded_has_the_starter_titles(tessera, old_tessera):
    old_tessera.run("levels", "unplace", 1)
    assert own_store(tessera).listing()["titles"] == ["Sliding", "Hollow Blocks", "Colours"]
