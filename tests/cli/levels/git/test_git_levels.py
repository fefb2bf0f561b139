"""Merging level files, and keeping Git from taking one level for another."""

import pytest
from support.clones import WAYS, two_clones
from support.level_files import STEP, board_json, cells, level, old_lane, read, uuid_of, write

WIDE, WIDER = ["a..A"], ["a...A"]


def version(rows=STEP, name="A", **info):
    made = level("A", rows, **info)
    made["info"]["name"] = name
    return made


def game(name="A", **body):
    return {"format": 1, "game": "Golf", **body, "info": {"uuid": uuid_of("A"), "name": name}}


@pytest.fixture
def merge(tessera, tmp_path):
    def run(*versions, status=0):
        paths = [write(tmp_path / name, each) for name, each in zip("abc", versions)]
        place = tmp_path / "levels" / f"{uuid_of('A')}.level"
        report = tessera.json("levels", "git-merge", *paths, place, status=status)
        assert report["clean"] == (status == 0)
        return read(paths[1]), " ".join(remark["message"] for remark in report["remarks"])

    return run


def test_keys_are_merged_one_by_one(merge):
    base = {**version(creators=["Ada"], mood="calm", extra={"a": 1}), "studio": 1}
    ours = {**version(name="B", creators=["Ada", "Ben"], extra={"a": 2}), "studio": 1}
    theirs = version(WIDE, creators=["Ada", "Cleo"], mood="calm", extra={"a": 1, "b": 1})
    merged, said = merge(base, ours, {**theirs, "studio": 2})
    expected = version(WIDE, "B", creators=["Ada", "Ben", "Cleo"], extra={"a": 2, "b": 1})
    assert (merged, said) == ({**expected, "studio": 2}, "")


@pytest.mark.parametrize("order", [1, -1])
def test_a_creators_score_stays_with_its_board(merge, order):
    base = version(creator_score={"moves": 3})
    sides = [version(WIDE, creator_score={"moves": 3}), version(creator_score={"moves": 1})]
    merged, said = merge(base, *sides[::order])
    assert merged == sides[0]
    assert "score that the other set for the old one is left out" in said


def test_two_scores_for_one_board_are_not_blended(merge):
    scores = [{"moves": 3, "distance": 9}, {"moves": 2, "distance": 9}, {"moves": 3, "distance": 8}]
    merged, said = merge(*(version(creator_score=score) for score in scores), status=1)
    assert merged["info"]["creator-score"] == scores[1]
    assert "creator-score" in said


def test_a_level_in_blockades_older_body_merges_with_one_that_tessera_saved(merge):
    base, theirs = old_lane(3, name="A"), old_lane(4, name="A")
    merged, _ = merge(base, version(name="B"), theirs)
    assert merged["info"]["name"] == "B"
    assert cells(merged["board"]) == cells(board_json(WIDE))


def test_a_hand_made_file_with_no_uuid_merges_too(tessera, tmp_path):
    versions = [old_lane(3, name="A"), old_lane(3, name="B"), old_lane(4, name="A")]
    paths = [write(tmp_path / name, each) for name, each in zip("abc", versions)]
    tessera.run("levels", "git-merge", *paths, tmp_path / "levels/maze.level")
    assert read(paths[1])["info"] == {"name": "B"}
    assert cells(read(paths[1])["board"]) == cells(board_json(WIDE))


def test_another_games_body_is_one_value(merge):
    base = game(par=3, wind=0)
    assert merge(base, game("B", par=3, wind=0), game(par=4))[0] == game("B", par=4)
    merged, said = merge(base, game(par=4, wind=0), game("B", par=3, wind=1), status=1)
    assert merged == game("B", par=4, wind=0)
    assert "can't be blended" in said


def test_a_level_that_both_added_or_that_is_too_new(merge):
    assert merge("", version(), version(mood="calm"))[0] == version(mood="calm")
    assert merge("", version(), version(WIDE), status=1)[0] == version()
    newer = {**version(WIDE), "format": 2}
    assert merge(version(), newer, version(name="B"), status=1)[0] == newer
    assert merge(version(), version(name="B"), newer, status=1)[0] == version(name="B")


def test_two_names_are_a_conflict_and_the_rest_is_merged(tessera, tmp_path):
    first, second = two_clones(tessera, tmp_path, [["A"]])
    first.store.run("rename", "A", "Ours")
    second.store.add(version(WIDE, "Theirs"))
    said = first.take_from(second, status=1)
    assert first.unmerged() == {first.store.path("A").name}
    assert "\"name\" of 'A' to 'Ours', and the other to 'Theirs'" in said
    assert first.store.order() == [["Ours"]] and first.store.holds("A", WIDE)
    first.follow(said, "To take the other side's")
    assert first.store.order() == [["Theirs"]] and first.store.holds("A", WIDE)


def test_two_boards_can_both_be_kept(tessera, tmp_path):
    first, second = two_clones(tessera, tmp_path, [["A"]])
    first.store.add(version(WIDE))
    second.store.add(version(WIDER))
    said = first.take_from(second, status=1)
    assert "Each side gave 'A' a different board" in said
    first.follow(said, "To keep both")
    first.follow(said, "To accept")
    first.git("commit", "--no-edit")
    assert first.git("status", "--short") == ""
    placed, unlisted = (entry["uuid"] for entry in first.store.entries())
    assert first.store.holds(placed, WIDE) and first.store.holds(unlisted, WIDER)


def replace(clone, name):
    """Removes one level and adds another, which Git would call a rename."""
    clone.store.run("remove", "Old")
    clone.store.add(name)
    clone.store.run("place", name, "--page", 1)


@pytest.mark.parametrize("way", WAYS[:3])
def test_removing_the_same_level_and_adding_others_is_no_rename(tessera, tmp_path, way):
    first, second = two_clones(tessera, tmp_path, [["Old", "A"]], others=["README.md"])
    replace(first, "B")
    replace(second, "C")
    first.take_from(second, way)
    assert sorted(first.store.order()[0]) == ["A", "B", "C"]
    assert first.store.problems() == []


def test_where_git_follows_renames_each_new_level_is_still_whole(tessera, tmp_path):
    first, second = two_clones(tessera, tmp_path, [["Old", "A"]], others=["game.c"])
    replace(first, "B")
    replace(second, "C")
    said = first.take_from(second, status=1)
    assert "Both sides removed 'Old'" in said
    first.follow(said, "To accept")
    assert first.unmerged() == set()
    assert first.store.order() == [["A", "B", "C"]]
    assert first.store.problems() == []


@pytest.mark.parametrize("others", [[], ["game.c"]])
@pytest.mark.parametrize("way", WAYS)
def test_an_edit_is_never_carried_into_another_level(tessera, tmp_path, way, others):
    first, second = two_clones(tessera, tmp_path, [["Old", "A"]], others=others)
    first.store.add(level("Old", WIDE))
    replace(second, "New")
    said = first.take_from(second, way, status=1)
    assert first.store.read("New") == level("New")
    if "To bring it back" in said:
        first.follow(said, "To bring it back")
    assert first.store.holds("Old", WIDE)
