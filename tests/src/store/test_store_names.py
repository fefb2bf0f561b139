"""Names that are huge, and names that are typed otherwise than they were written."""

import hashlib
import random
import unicodedata
import uuid

import pytest
from support.command import capped
from support.level_files import HUGE_NAMES, WIN, lane, read, room, uid, write

LONGEST = "é" * 500


@pytest.mark.parametrize("field", [lambda n: {"name": n}, lambda n: {"creators": [n, " "]}])
def test_a_name_is_imported_up_to_1000_bytes(store, tmp_path, field):
    over = write(tmp_path / "a.level", lane(**field(LONGEST + "x")))
    assert "limit of 1,000 bytes" in store.refuses("import", over)
    store.run("import", write(over, lane(**field(f" {LONGEST} "))))
    assert LONGEST in store.run("show", store.entries()[0]["uuid"]).stdout


def test_a_name_is_given_up_to_1000_bytes(store):
    store.fill([1])
    assert "limit of 1,000 bytes" in store.refuses("rename", 1, LONGEST + "x")
    assert "limit of 1,000 bytes" in store.refuses("duplicate", 1, "--name", LONGEST + "x")
    store.run("rename", 1, LONGEST)
    assert store.json("duplicate", 1)["name"] == "é" * 495 + "… (copy)"


@pytest.mark.unsanitized
@pytest.mark.parametrize("kind", HUGE_NAMES)
def test_a_huge_name_is_refused_without_long_work(store, tmp_path, kind):
    huge = write(tmp_path / "a.level", lane(name=HUGE_NAMES[kind]))
    assert "limit of 1,000 bytes" in store.refuses("import", huge, preexec_fn=capped(256, 2))


@pytest.mark.unsanitized
@pytest.mark.parametrize("kind", HUGE_NAMES)
def test_a_stored_huge_name_is_kept_whole_and_shown_cut_short(store, tessera, kind):
    name = HUGE_NAMES[kind]
    write(store.fill([2]).level_file(1), lane(name=name, creators=["C" * 2000, *["Ada"] * 9000]))
    write(store.level_file(3), room(2, 1, [], [], name=name, unfinished=True))
    for words in (
        ["list"],
        ["list", "--search", "ada"],
        ["show", uid(1)],
        ["check"],
        ["place", uid(1), "--page", 1],
        ["duplicate", uid(1)],
        ["export", uid(1), "--output", store.folder / "sent"],
        ["remove", uid(1)],
        ["restore"],
        ["play", uid(3), "--moves", WIN],
    ):
        result = store.run(*words, status=None, preexec_fn=capped(256, 5))
        text = result.stdout + result.stderr
        assert result.returncode == (2 if words[0] == "play" else 0)
        assert name[:20] in text and len(text.encode()) < 5000, words
    assert store.json("show", "l2", preexec_fn=capped(256, 5))["number"] == 1
    with tessera.on_terminal(*store.words("list")) as terminal:
        assert terminal.finish() == 0
    assert "…" in terminal.text and len(terminal.received) < 6000

    assert store.json("show", uid(1))["name"] == name
    assert read(store.folder / "sent")["info"]["name"] == name
    store.run("rename", uid(1), "Short")
    assert len(store.json("show", "Short")["creators"]) == 9001


def test_the_uuid_of_any_name_follows_from_its_normal_form(store):
    fingerprint = hashlib.sha256(b"tessera-board-1\n0,0 B0\n1,0 P0\n").hexdigest()
    namespace = uuid.UUID("bd0c6c5e-7f0b-4a53-9d1e-3a4c1f6e8b27")
    letters = "aeoAαωếǖÅ\u0958\u1100\u1161\u11a8가각\u0b47\u0b3e\u0f73"
    marks = "\u0301\u0302\u0308\u0313\u031b\u0323\u0327\u0334\u0344\u0345\u093c"
    chance = random.Random(5)
    names = {
        f"{n} " + "".join(chance.choices(letters + marks * 2, k=chance.choice([3, 8, 40, 900])))
        for n in range(200)
    }
    for n, name in enumerate(names):
        write(store.folder / "levels" / f"dropped{n}.level", lane(name=name))
    assert {entry["name"]: entry["uuid"] for entry in store.entries()} == {
        name: str(uuid.uuid5(namespace, f"{unicodedata.normalize('NFC', name)}\n{fingerprint}"))
        for name in names
    }


@pytest.mark.parametrize(
    "written, typed",
    [
        ("Big\u00a0Room", "big room"),
        ("Big\u202fRoom", "Big Room"),
        ("Big\u3000 \tRoom", "Big Room"),
        ("Big Ro\u00adom\u200b 2", "Big Room 2"),
        ("Ada’s “Room”", "Ada's \"Room\""),
        ("Room 1–2", "Room 1-2"),
        ("Ｒｏｏｍ ２", "Room 2"),
    ],
)
def test_a_name_is_found_as_it_looks(store, written, typed):
    for name, query in ((written, typed), (typed, written)):
        store.fill([1, 2]).run("rename", 2, name)
        assert store.json("show", query)["name"] == name
        assert [e["name"] for e in store.json("list", "--search", query)["pages"][0]] == [name]
        store.run("remove", query)
        assert store.json("restore", query)["number"] == 2


def test_the_closer_spelling_of_a_name_wins(store):
    store.fill([1, 2, 3])
    for number, name in enumerate(["A\u00a0B", "A B", "Étage"], 1):
        store.run("rename", number, name)
    assert [store.json("show", text)["number"] for text in ("a\u00a0b", "a b")] == [1, 2]
    assert "fits 2 levels" in store.refuses("remove", "a  b")
    assert "no level" in store.refuses("remove", "Etage")
