"""A store written by Tessera 1.0 opens whole. The fixture must never be rewritten."""

import shutil
from pathlib import Path

from support.level_files import uid
from support.packs import read_pack, titled, write_pack
from support.store import snapshot

FIXTURES = Path(__file__).parent / "fixtures"

ENTRIES = [
    (1, "Old Times", "solved", None),
    (33, "Glücksklee 氷", "matched", {"moves": 1, "distance": 2}),
    (34, "Grown", "changed", None),
    (None, "Sketch", "unfinished", None),
]


def summary(store):
    return [(e["number"], e["name"], e["state"], e["best"]) for e in store.entries()]


def test_a_format_1_store_opens_whole(store):
    shutil.copytree(FIXTURES / "format-1", store.folder)
    assert summary(store) == ENTRIES and store.problems() == []
    shown = store.json("show", 33)
    assert shown["solutions"] == {"moves": "0,0R", "distance": "3,1R 4,1U"}
    assert (shown["uuid"], shown["creators"], shown["hinted"]) == (uid(1), ["Tessera"], True)
    assert snapshot(store.folder) == snapshot(FIXTURES / "format-1")

    restored = store.json("restore")
    assert (restored["number"], restored["best"]) == (35, {"moves": 1, "distance": 3})
    store.run("import", *(store.folder / "trash").glob("*.*.level"), "--replace")
    assert store.entry("Grown")["best"] == {"moves": 1, "distance": 2}


def test_a_format_1_store_imports_whole(store):
    store.run("import", FIXTURES / "format-1")
    assert summary(store) == ENTRIES


def test_a_format_1_store_takes_titles_moves_and_packs(store, tmp_path):
    shutil.copytree(FIXTURES / "format-1", store.folder)
    store.run("title", "--page", 3, "Clover")
    store.run("move-page", 3, "--to", 1)
    store.run("import", write_pack(tmp_path / "in.blevels", {"Gift": ["A"]}))
    assert store.json("restore")["number"] == 3
    pages = titled(store)
    assert pages[0][0] == "Clover" and pages[1:] == [("", ["Old Times"]), ("Gift", ["A"])]
    assert store.entry("Glücksklee 氷")["best"] == {"moves": 1, "distance": 2}
    store.run("pack", "--output", tmp_path / "out.blevels")
    assert read_pack(tmp_path / "out.blevels") == pages
    assert store.problems() == []
