"""Merging sequence.json: through Git where Git matters, and else by calling the driver."""

import json

import pytest
from support.clones import WAYS, two_clones
from support.level_files import BEND, STEP, level, read, write
from support.packs import titled, write_pack
from support.paths import ROOT


def names(prefix, count):
    return [f"{prefix}{n}" for n in range(count)]


def titles(store):
    info = read(store.sequence).get("page-info", {})
    return {int(number): page["title"] for number, page in info.items() if "title" in page}


def sequence(text):
    """Pages are parted by a bar, and each letter is a level."""
    return {"levels": [[f"{letter}.level" for letter in page] for page in text.split("|")]}


def letters(document):
    return "|".join("".join(name[0] for name in page) for page in document["levels"])


@pytest.fixture
def merge(tessera, tmp_path):
    def run(*versions, status=0):
        paths = [write(tmp_path / name, each) for name, each in zip("abc", versions)]
        done = tessera.run("levels", "git-merge", *paths, tmp_path / "sequence.json", status=status)
        return paths[1].read_text(), done.stderr

    return run


@pytest.mark.parametrize(
    "base, ours, theirs, merged",
    [
        ("abc", "abcx", "abcy", "abcxy"),
        ("abc", "axbc", "ac", "axc"),
        ("abc", "bac", "ac", "ac"),  # was it b that moved, or a?
        ("abc|d", "bca|d", "bc|da", "bc|da"),
        ("abcde", "bcdae", "abecd", "becda"),
        ("axbcde", "xabcde", "abcdex", "abcdex"),  # a does not follow x to the end
        ("abcde", "axbcde", "bcdea", "xbcdea"),  # nor does x follow a
        ("ab|c", "a|cb", "a|bc", "a|cb"),
        ("ab", "ab||x", "ab|y", "ab|y|x"),
        ("ab", "abb", "ab|c", "ab|c"),
    ],
)
def test_both_sides_changes_show(merge, base, ours, theirs, merged):
    text, said = merge(*map(sequence, (base, ours, theirs)))
    assert (letters(json.loads(text)), said) == (merged, "")


def test_a_level_that_both_moved_within_its_page_disturbs_no_other(merge):
    text, said = merge(*map(sequence, ("abxcd", "xabcd", "abcdx")))
    assert letters(json.loads(text)) == "xabcd"
    assert "'x.level' in different places on page 1" in said


def test_older_shapes_an_empty_base_and_unknown_keys(merge):
    flat, numbered = ["a.level", None, "b.level"], {"1": "a.level", "2": "b.level", "17": "c.level"}
    ours = b"\xef\xbb\xbf" + json.dumps(sequence("ba"), indent=1).replace("\n", "\r\n").encode()
    assert letters(json.loads(merge(flat, ours, numbered)[0])) == "ba|c"
    assert letters(json.loads(merge("", sequence("ab"), sequence("ac"))[0])) == "abc"

    def version(studio, **page):
        return {**sequence("a"), "studio": studio, "page-info": {"1": page}}

    base = version({"x": 1, "y": 1, "z": 1}, music="calm")
    ours = version({"x": 2, "y": 1}, music="loud")
    theirs = version({"x": 1, "y": 2, "z": 1}, music="calm", title="T")
    merged = json.loads(merge(base, ours, theirs)[0])
    assert merged == {"format": 1, **version({"x": 2, "y": 2}, music="loud", title="T")}


@pytest.mark.parametrize("side", range(3))
@pytest.mark.parametrize("bad, cause", [("<<<<<<< HEAD", "line 1"), ('{"format": 2}', "newer")])
def test_a_version_that_cannot_be_read_is_a_conflict_and_changes_nothing(merge, side, bad, cause):
    versions = [json.dumps(sequence(text)) for text in ("a", "ab", "ac")]
    versions[side] = bad
    text, said = merge(*versions, status=1)
    assert text == versions[1]
    assert cause in said and "Nothing is merged" in said


@pytest.mark.parametrize("way", WAYS)
def test_levels_that_a_page_has_no_room_for_are_named_and_go_last(tessera, tmp_path, way):
    first, second = two_clones(tessera, tmp_path, [names("L", 14), ["Last"]], inner="a b")
    for clone, prefix in ((first, "First "), (second, "Second ")):
        for name in names(prefix, 2):
            clone.store.place(name, STEP)
            if way != "stash":
                clone.commit()
    said = first.take_from(second, way)
    stay, go = ("First ", "Second ") if way in ("merge", "cherry-pick") else ("Second ", "First ")
    assert first.store.order() == [names("L", 14) + names(stay, 2), ["Last"], names(go, 2)]
    for name in names(go, 2):
        assert f"no room for '{name}' on page 1, which is full. It is on page 3." in said
    assert first.store.problems() == []


def test_later_work_is_not_confused_by_a_level_that_found_no_room(tessera, tmp_path):
    first, second = two_clones(tessera, tmp_path, [names("L", 14), ["Last"]])
    for clone, prefix in ((first, "F"), (second, "S")):
        for name in names(prefix, 2):
            clone.store.place(name, STEP)
    first.take_from(second)
    second.store.run("place", "S0", "--page", 2)
    second.store.run("place", "L0", "--page", 3)
    first.take_from(second)
    assert first.store.order()[1:] == [["Last", "S0"], ["L0"], ["S1"]]


def test_a_stored_surplus_still_gives_way_to_a_move(merge):
    stored = (ROOT / "tests/src/store/fixtures/surplus/sequence.json").read_text()
    text, said = merge(sequence("abcdefghijklmnoy|z"), stored, sequence("abcdefghijklmno|zy"))
    assert (letters(json.loads(text)), said) == ("abcdefghijklmnox|zy", "")


@pytest.mark.parametrize("way", ["merge", "rebase"])
def test_two_new_pages_stay_two_and_later_work_follows_each(tessera, tmp_path, way):
    first, second = two_clones(tessera, tmp_path, [["A"]])
    for clone, title in ((first, "Ice"), (second, "Fire")):
        clone.store.place(f"{title} 1", STEP, page=2)
        clone.store.run("title", "--page", 2, title)
    assert "Both pages are kept" in first.take_from(second, way)
    second.store.add("Fire 2")
    second.store.run("place", "Fire 2", "--page", 2)
    first.take_from(second, way)
    pages = {title: first.store.order()[n - 1] for n, title in titles(first.store).items()}
    assert pages == {"Ice": ["Ice 1"], "Fire": ["Fire 1", "Fire 2"]}


def test_a_level_follows_a_page_that_the_other_side_moved(tessera, tmp_path):
    first, second = two_clones(tessera, tmp_path, [["A", "B"], ["C"], ["D"]])
    first.store.run("move-page", 3, "--to", 1)
    second.store.run("place", "A", "--page", 3, "--at", 1)
    second.store.run("title", "--page", 3, "End")
    first.take_from(second)
    assert first.store.order() == [["A", "D"], ["B"], ["C"]]
    assert titles(first.store) == {1: "End"}


def test_conflicts_are_explained_and_the_commands_given_settle_them(tessera, tmp_path):
    first, second = two_clones(tessera, tmp_path, [["A", "B", "C"], ["D"], ["E"]], inner="it's")
    first.store.run("place", "A", "--page", 2)
    second.store.run("place", "A", "--page", 3)
    first.store.run("title", "--page", 1, "Ours")
    tessera.run("levels", "title", *second.store.option, "--page", 1, "--", "-Theirs' $(title)")
    second.store.run("unplace", "C")
    said = first.take_from(second, status=1)
    assert first.unmerged() == {"sequence.json"}
    assert "One side put 'A' on page 2, and the other on page 3" in said
    assert first.store.order() == [["B"], ["D", "A"], ["E"]]
    for aim in ("To have it on page 3", "To take the other title", "To accept"):
        first.follow(said, aim)
    assert first.store.order() == [["B"], ["D"], ["E", "A"]]
    assert titles(first.store) == {1: "-Theirs' $(title)"}
    assert first.unmerged() == set()


@pytest.mark.parametrize("remover", [0, 1])
@pytest.mark.parametrize(
    "aim, order", [("To keep it", [["B"], ["C", "A"]]), ("To take it off", [["B"], ["C"]])]
)
def test_a_level_that_was_moved_and_removed_can_go_either_way(
    tessera, tmp_path, remover, aim, order
):
    first, second = clones = two_clones(tessera, tmp_path, [["A", "B"], ["C"]])
    clones[remover].store.run("remove", "A")
    clones[1 - remover].store.run("place", "A", "--page", 2)
    said = first.take_from(second, status=1)
    assert "One side moved 'A' to page 2, and the other removed or unplaced it" in said
    first.follow(said, aim)
    first.follow(said, "To accept")
    first.git("commit", "--no-edit")
    assert first.git("status", "--short") == ""
    assert first.store.order() == order
    assert first.store.problems() == []


def test_a_conflict_that_each_settled_their_own_way_is_still_one(tessera, tmp_path):
    first, second = two_clones(tessera, tmp_path, [["A", "B"], ["C"], ["D"]])
    for clone, page in ((first, 2), (second, 3)):
        clone.store.run("place", "A", "--page", page)
        clone.commit()
        clone.git("branch", "before")
    for clone, other in ((first, second), (second, first)):
        clone.git("pull", "--no-rebase", other.top, "before", status=1)
        clone.commit()
    said = first.take_from(second, status=1)
    assert said.count("One side put 'A' on page 2, and the other on page 3") == 1


@pytest.mark.parametrize("later", [False, True])
def test_a_pack_that_both_sides_imported_has_its_pages_once(tessera, tmp_path, later):
    first, second = two_clones(tessera, tmp_path, [["A"]])
    pages = {"One": ["B", "C"], "Two": ["D"]}
    first.store.run("import", write_pack(tmp_path / "1.blevels", pages))
    second.store.place("X", STEP, page=2)
    second.store.run("title", "--page", 2, "Own")
    pages = {"Two": ["D", "E"], "One": ["B", "C"]} if later else pages
    second.store.run("import", write_pack(tmp_path / "2.blevels", pages, made=1 + later))
    first.take_from(second, "merge")
    assert titled(first.store) == [("", ["A"]), ("Own", ["X"]), *pages.items()]
    info = read(first.store.sequence)["page-info"]
    assert [info[page]["from-pack"]["made"] for page in "34"] == [1 + later] * 2
    redrawn = {"One": [level("B", BEND), "C"]}
    first.store.run("import", write_pack(tmp_path / "3.blevels", redrawn, made=3, whole=False))
    assert first.store.holds("B", BEND)
