"""Packs of format 1, and a store that one has left its marks on. Never rewrite the fixtures."""

import hashlib
import json
import shutil
from pathlib import Path

from support.level_files import BEND, read, uuid_of
from support.packs import messages, titled
from support.store import snapshot

FIXTURES = Path(__file__).parent / "fixtures"
SPRING = ("Frühling 春", ["Glücksklee 氷", "Redrawn"])


def test_a_format_1_pack_opens_whole(store):
    store.run("import", FIXTURES / "first.blevels")
    assert titled(store) == [SPRING, ("Summer", ["Dropped", "Renamed"])]
    assert store.json("show", 1)["creators"] == ["Ada"] and store.problems() == []


def test_a_store_with_a_pack_in_it_opens_whole_and_takes_the_next_edition(store):
    shutil.copytree(FIXTURES / "store", store.folder)
    summer = ("Summer", ["Dropped", "By the Player"])
    assert titled(store) == [SPRING, summer, ("My Page", ["Mine"])] and store.problems() == []
    assert snapshot(store.folder) == snapshot(FIXTURES / "store")

    report = store.json("import", FIXTURES / "second.blevels")
    assert len(messages(report, "replaced")) == 1 and store.holds("Redrawn", BEND)
    store.run("restore", "Removed")
    autumn = ("Autumn", ["By the Player"])
    assert titled(store) == [autumn, SPRING, ("My Page", ["Mine", "Removed"])]
    assert store.unlisted() == ["Dropped"]
    assert store.entry("Glücksklee 氷")["best"] == {"moves": 1, "distance": 2}


def test_a_stamps_digest_is_as_the_docs_say():
    content = read(FIXTURES / "store" / "levels" / f"{uuid_of('Glücksklee 氷')}.level")
    stamp = content["info"].pop("from-pack")
    text = json.dumps(content, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    assert stamp["digest"] == hashlib.sha256(text.encode()).hexdigest()
