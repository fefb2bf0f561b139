"""What `tessera levels pack` writes, as Python's zipfile reads it."""

import json

import pytest
from support.backups import members_of, write_draft
from support.level_files import STEP, file_name, lane, read, uid, write
from support.packs import MARKER, read_pack, seeded, titled, write_pack
from support.store import Store, snapshot


@pytest.fixture
def author(store):
    store.fill([1, 2], [], [3], [4, 5], unlisted=[6])
    store.run("title", "--page", 1, "Frühling 春")
    store.run("title", "--page", 4, "Last")
    return store


@pytest.fixture
def pack(tmp_path):
    return tmp_path / "out.blevels"


def test_a_pack_holds_the_pages_and_nothing_else_of_the_store(author, pack):
    author.win("L1")
    author.run("remove", "L5")
    write_draft(author, "Sketch", STEP)
    before = snapshot(author.folder)
    assert author.json("pack", "--output", pack) == {"path": str(pack), "pages": 3, "levels": 4}
    assert read_pack(pack) == [("Frühling 春", ["L1", "L2"]), ("", ["L3"]), ("Last", ["L4"])]
    members = members_of(pack)
    levels = [f"levels/{file_name(n)}" for n in range(1, 5)]
    assert set(members) == {MARKER, "sequence.json", *levels}
    assert members[f"levels/{file_name(1)}"].decode() == author.run("export", "L1").stdout
    assert snapshot(author.folder) == before


def test_named_pages_go_in_the_order_given(author, pack):
    said = author.run("pack", "--page", 4, "--page", 1, "--output", pack).stderr
    assert said == f"tessera: wrote 4 levels on 2 pages to {pack}\n"
    assert read_pack(pack) == [("Last", ["L4", "L5"]), ("Frühling 春", ["L1", "L2"])]


def test_a_friend_gets_the_pages_after_their_own_and_no_wins(author, pack, tessera, tmp_path):
    author.win("L1")
    author.run("pack", "--output", pack)
    friend = Store(tessera, tmp_path / "friend").fill([9])
    friend.run("import", pack)
    assert titled(friend) == [("", ["L9"]), *read_pack(pack)]
    assert not any(entry["completed"] for entry in friend.entries()) and not friend.problems()


def test_what_a_pack_left_in_the_store_is_not_passed_on(store, pack, tmp_path):
    store.run("import", write_pack(tmp_path / "in.blevels", {"One": ["A", "B"]}))
    assert "from-pack" in store.read("A")["info"]
    store.run("pack", "--output", pack)
    assert b"from-pack" not in b"".join(members_of(pack).values())
    assert "from-pack" not in store.run("export", "A").stdout
    assert "from-pack" not in store.read(store.json("duplicate", "A")["uuid"])["info"]


def test_the_starter_pages_are_packed_with_their_titles(tessera, pack):
    seeded(tessera).run("pack", "--output", pack)
    assert read_pack(pack) == titled(seeded(tessera))
    assert read_pack(pack)[1][0] == "Hollow Blocks"


def test_unknown_keys_of_a_level_go_along(author, pack):
    write(author.level_file(3), {**read(author.level_file(3)), "music": "rain.ogg"})
    author.run("pack", "--output", pack)
    assert json.loads(members_of(pack)[f"levels/{file_name(3)}"])["music"] == "rain.ogg"


@pytest.mark.parametrize(
    "words, cause",
    [
        (["--page", 2], "page 2 has no levels"),
        (["--page", 1, "--page", 5], "there is no page 5"),
        (["--page", 1, "--page", "1-3"], "--page takes a whole number"),
    ],
)
def test_a_page_that_is_not_there_is_refused(author, pack, words, cause):
    assert cause in author.refuses("pack", *words, "--output", pack)
    assert not pack.exists()


def test_a_pack_needs_a_file_and_a_page(store, pack, tmp_path):
    assert "--output FILE.blevels" in store.refuses("pack")
    assert "no level is on a page" in store.refuses("pack", "--output", pack)
    store.fill([1])
    assert "nowhere" in store.refuses("pack", "--output", tmp_path / "nowhere" / "a.blevels")
    assert "ends in .blevels" in store.refuses("pack", "--output", store.sequence)


@pytest.mark.parametrize("content", [None, "{", lane(name="n" * 1001, uuid=uid(3))])
def test_a_level_that_could_not_be_imported_leaves_the_old_pack(author, pack, content):
    write(pack, "the last edition")
    if content:
        write(author.level_file(3), content)
    else:
        author.level_file(3).unlink()
    assert "level 33 can't be packed" in author.refuses("pack", "--output", pack)
    assert pack.read_text() == "the last edition"
    assert author.json("pack", "--page", 1, "--output", pack)["levels"] == 2


def test_an_old_pack_left_in_a_store_is_not_imported_with_it(tessera, author, tmp_path):
    (author.folder / "releases").mkdir()
    author.run("pack", "--output", author.folder / "releases" / "first.blevels")
    author.run("rename", "L1", "Renamed")
    author.run("move-page", 4, "--to", 1)
    author.run("remove", "L2")
    friend = Store(tessera, tmp_path / "friend")
    assert "first.blevels: skipped" in friend.run("import", author.folder).stdout
    assert titled(friend) == titled(author)
    friend.run("import", author.folder / "releases")
    assert "L2" in dict(titled(friend))["Frühling 春"]
