"""Pages, numbers, ordering and the trash."""

import random

import pytest
from support.level_files import file_name, lane, read, uid, write
from support.store import snapshot


def test_pages_of_4_4_and_2_are_numbered_from_1_17_and_33(store):
    store.fill(range(4), range(4, 8), range(8, 10))
    numbers = [[entry["number"] for entry in page] for page in store.json("list")["pages"]]
    assert numbers == [[1, 2, 3, 4], [17, 18, 19, 20], [33, 34]]


def test_an_entry_has_the_promised_keys(store):
    store.fill([1], unlisted=[2]).win(1)
    placed, unlisted = store.entries()
    best = {"moves": 1, "distance": 2}
    assert placed.items() >= dict(number=1, uuid=uid(1), name="L1", completed=True).items()
    assert placed["best"] == best
    assert unlisted.items() >= dict(number=None, completed=False, best=None).items()


def test_a_named_store_starts_empty_and_reading_it_makes_nothing(store):
    assert store.json("list") == {"pages": [], "unlisted": [], "titles": []}
    assert "no levels yet" in store.run("list").stderr
    assert not store.folder.exists()


def test_empty_pages_keep_their_numbers_only_before_the_last_level(store):
    store.fill([1], [], [2], [], [])
    assert store.order() == [["L1"], [], ["L2"]]
    assert store.numbers()["L2"] == 33


def test_one_page_is_listed_alone(store):
    store.fill([1], [2], unlisted=[3])
    listing = store.json("list", "--page", 2)
    assert [[e["number"] for e in page] for page in listing["pages"]] == [[17]]
    assert listing["unlisted"] == []
    assert store.json("list", "--page", 9)["pages"] == [[]]


def test_a_17th_level_stays_in_the_file_and_is_not_shown(store):
    store.fill(range(17), [20])
    assert "L16" not in store.numbers()
    assert any("page 1 has 17 levels" in problem for problem in store.problems())
    store.run("place", 3, "--page", 1, "--at", 1)
    assert read(store.sequence)["levels"][0][16] == file_name(16)
    store.run("place", "L16", "--page", 2)
    assert store.numbers()["L16"] == 18


@pytest.mark.parametrize("wrap", [lambda shape: shape, lambda shape: {"levels": shape}])
def test_a_flat_list_and_a_map_are_read(store, wrap):
    store.fill(unlisted=range(18))
    write(store.sequence, wrap([file_name(n) for n in range(18)]))
    assert [len(page) for page in store.order()] == [16, 2]
    numbered = {"40": 3, "9": 2, "10": 4, "2": 1}
    write(store.sequence, wrap({key: file_name(n) for key, n in numbered.items()}))
    assert store.order() == [["L1", "L2", "L4"], [], ["L3"]]
    store.run("place", "L5", "--page", 3)
    assert read(store.sequence)["levels"][2] == [file_name(3), file_name(5)]


def test_unknown_keys_of_the_sequence_survive_ordering(store):
    store.fill(unlisted=[1])
    write(store.sequence, {"title": {"en": "Mine"}, "levels": []})
    store.run("place", "L1", "--page", 1)
    assert read(store.sequence)["title"] == {"en": "Mine"}


def test_a_missing_or_unreadable_level_keeps_its_number(store):
    store.fill([1, 2, 3])
    store.level_file(1).unlink()
    write(store.level_file(2), '{"board": ')
    assert [(e["number"], e["state"]) for e in store.entries()] == [
        (1, "missing"),
        (2, "unreadable"),
        (3, "unsolved"),
    ]
    assert "missing" in store.refuses("show", 1)
    store.run("remove", store.level_file(2))
    store.run("remove", 1)
    assert store.order() == [["L3"]]


def test_a_name_in_the_sequence_never_becomes_a_path(store, tmp_path):
    write(tmp_path / "outside.level", lane(name="Outside"))
    store.fill(unlisted=[1])
    write(store.sequence, {"levels": [["../../outside.level"]]})
    assert store.entries()[0]["state"] == "missing"
    store.run("remove", 1)
    assert (tmp_path / "outside.level").exists() and store.order() == []


def test_random_ordering_agrees_with_a_list_of_lists(store):
    chance = random.Random(7)
    pages = [list(range(15)), [15, 16], []]
    store.fill(*pages, unlisted=range(17, 22))
    for _ in range(60):
        n, page, at = chance.randrange(22), chance.choice([0, 0, 1, 2]), chance.randrange(16)
        place = ["place", uid(n), "--page", page + 1, "--at", at + 1]
        if len(pages[page]) == 16 and n not in pages[page]:
            assert "is full" in store.refuses(*place)
            continue
        pages = [[other for other in each if other != n] for each in pages]
        if chance.random() < 0.15:
            store.run("unplace", uid(n))
        else:
            pages[page].insert(at, n)
            assert store.json(*place)["number"] == 16 * page + pages[page].index(n) + 1
        written = read(store.sequence)["levels"]
        assert (written + [[]] * 3)[:3] == [[file_name(k) for k in each] for each in pages]


def test_placing_mends_a_level_that_was_placed_twice(store):
    store.fill([1, 2], [1])
    assert any("placed twice" in problem for problem in store.problems())
    store.run("place", "L1", "--page", 1)
    assert store.order() == [["L2", "L1"]]


def test_progress_stays_with_a_level_through_renaming_and_reordering(store):
    store.fill([1, 2, 3, 4], unlisted=[5]).win(3)
    store.run("rename", 3, "Third")
    store.run("place", "L5", "--page", 1, "--at", 1)
    store.run("remove", "L1")
    store.run("place", "L4", "--page", 1, "--at", 2)
    solved = [(e["number"], e["name"], e["best"]) for e in store.entries() if e["completed"]]
    assert solved == [(4, "Third", {"moves": 1, "distance": 4})]


def test_only_ordering_writes_the_sequence(store, tmp_path):
    store.fill([1, 2])
    before = store.sequence.read_bytes(), store.sequence.stat().st_ino
    store.win(1)
    store.run("rename", 1, "New")
    store.run("duplicate", 2)
    store.run("import", write(tmp_path / "level5.json", lane(9)))
    store.run("unplace", "level5")
    assert (store.sequence.read_bytes(), store.sequence.stat().st_ino) == before


def test_a_removed_level_comes_back_to_its_place_with_its_progress(store):
    store.fill([1, 2, 3]).win(2)
    before = store.entries()
    store.run("remove", 2)
    assert store.order() == [["L1", "L3"]] and store.progress_file(2).exists()
    assert [entry["name"] for entry in store.json("list", "--trash")["trash"]] == ["L2"]
    store.run("restore", "L2")
    assert store.entries() == before
    assert "empty" in store.refuses("restore")


def test_a_level_whose_page_has_filled_comes_back_unlisted(store):
    store.fill(range(16), unlisted=[16]).run("remove", 1)
    store.run("place", "L16", "--page", 1)
    assert store.json("restore")["number"] is None


def test_the_trash_never_loses_an_earlier_level_with_the_same_uuid(store):
    first = store.fill(unlisted=[1]).level_file(1).read_bytes()
    store.run("remove", "L1")
    second = write(store.level_file(1), lane(9, name="Second")).read_bytes()
    assert "has a level with this UUID" in store.refuses("restore")
    store.run("remove", "Second")
    assert set(snapshot(store.folder / "trash").values()) == {first, second}


@pytest.mark.parametrize(
    "content", ['{"levels": [["a', "", '{"levels": [[1]]}', '{"format": 2, "levels": []}']
)
def test_a_sequence_that_cannot_be_read_is_reported_and_kept(store, tmp_path, content):
    store.fill(unlisted=[1, 2])
    write(store.sequence, content)
    assert "sequence.json" in store.run("list").stderr
    assert store.numbers() == {"L1": None, "L2": None}
    assert "sequence.json" in store.refuses("place", "L1", "--page", 1)
    assert "sequence.json" in store.refuses("show", 1)
    assert len(store.problems()) == 1
    store.win("L1")
    store.run("rename", "L1", "Still")
    store.run("remove", "L2")
    write(tmp_path / "game" / "level1.json", lane(7))
    assert store.imports(tmp_path / "game", status=1) == {"level1.json": "added", "game": "problem"}
    assert store.entry("Still")["completed"]
    assert store.sequence.read_text() == content


@pytest.mark.parametrize("line", [0, 1, 2, 3])
@pytest.mark.parametrize("marker", ["<<<<<<< HEAD", "||||||| base", "=======", ">>>>>>> theirs"])
def test_a_conflict_marker_in_the_sequence_is_why_there_is_no_page(store, marker, line):
    lines = ['{"levels": [', f'["{file_name(1)}"],', f'["{file_name(2)}"]]}}']
    lines.insert(line, marker)
    write(store.fill([1], [2]).sequence, "\n".join(lines))
    for form in ([], ["--json"]):
        message = store.refuses("list", "--page", 2, *form)
        assert f"sequence.json: line {line + 1}" in message and "conflict marker" in message
        assert "on a page yet" not in message


def test_no_command_calls_a_level_unlisted_without_naming_a_damaged_sequence(store):
    write(store.fill([1]).sequence, "<<<<<<< HEAD")
    for words in (["list"], ["show", "L1"], ["rename", "L1", "A"], ["remove", "A"], ["restore"]):
        assert "conflict marker" in store.run(*words).stderr


def test_a_level_restored_during_a_conflict_gets_its_place_once_that_is_mended(store):
    store.fill([1, 2]).run("remove", 1)
    sound = store.sequence.read_text()
    write(store.sequence, "<<<<<<< HEAD\n" + sound)
    store.run("restore")
    write(store.sequence, sound)
    assert store.json("restore")["number"] == 1
