"""Importing files, stores and Blockade's layouts."""

import hashlib
import re
import shutil
import uuid
from pathlib import Path

import pytest
from support.level_files import file_name, lane, old_lane, read, room, uid, write
from support.store import Store, snapshot


def stamps(folder):
    return {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in folder.rglob("*")}


def assert_importing_again_writes_nothing(store, *args, **options):
    before = snapshot(store.folder), stamps(store.folder)
    store.run("import", *args, **options)
    assert (snapshot(store.folder), stamps(store.folder)) == before


def test_blockade_numbered_imports_as_its_readme_says(store, shared):
    folder = shared / "blockade" / "numbered-2016"
    store.run("import", folder)
    names = [
        read(folder / "source" / "default-levels" / f"level{n}.json")["data"]["name"]
        for n in [*range(1, 18), *range(29, 33)]
    ]
    assert store.order() == [names[:16], names[16:]]
    entries = store.entries()
    assert [entry["number"] for entry in entries if entry["completed"]] == [18, 19, 20, 21]
    assert [entry["name"] for entry in entries[21:]] == ["Debug", "Example"]
    assert all(entry["best"] is None for entry in entries)
    assert_importing_again_writes_nothing(store, folder)


def test_blockade_named_imports_as_its_readme_says(store, shared):
    source = shared / "blockade" / "named-2017" / "source"
    store.run("import", source.parent)
    files = [source / "levels" / f"{name}.json" for name in read(source / "levels.json") if name]
    assert list(store.numbers().items()) == [
        (read(file)["info"]["name"], number) for number, file in enumerate(files, 1)
    ]
    assert len(files) == 27
    assert_importing_again_writes_nothing(store, source.parent)


@pytest.mark.parametrize("layout", ["numbered-2016", "named-2017"])
def test_each_known_solution_wins_and_shows_in_the_list(store, shared, layout):
    store.run("import", shared / "blockade" / layout)
    answers = read(shared / "blockade" / "expected.json")
    moves = {}
    for path, answer in answers.items():
        if path.startswith(layout) and answer.get("solution"):
            name = answer["name"] or Path(path).stem
            store.win(name, answer["solution"])
            moves[name] = answer["fewest-moves"]
    best = {entry["name"]: entry["best"]["moves"] for entry in store.entries() if entry["best"]}
    assert best == moves and len(best) > 20


def test_check_finds_the_blockade_scores_that_can_be_beaten(store, shared):
    store.run("import", shared / "blockade" / "named-2017")
    store.run("remove", "Phase Shift")  # it claims no score, and takes seconds
    expected = set()
    for path, answer in read(shared / "blockade" / "expected.json").items():
        claim = answer["creator-score"] or {} if path.startswith("named") else {}
        for measure, key in (("moves", "fewest-moves"), ("distance", "least-distance")):
            if measure in claim and claim[measure] > answer[key]:
                expected.add((answer["name"], str(claim[measure]), str(answer[key])))
    verdict = re.compile(r"'(.*)': the creator's \w+ of (\d+) can be beaten: (\d+)")
    assert {verdict.search(each).groups() for each in store.problems("--solve")} == expected
    assert len(expected) >= 4


def test_both_blockade_games_share_one_store(store, shared):
    store.run("import", *(shared / "blockade" / name for name in ("numbered-2016", "named-2017")))
    assert [len(page) for page in store.order()] == [16, 5, 7, 5]
    assert store.problems() == []


def test_a_level_without_a_uuid_gets_the_one_that_the_docs_define(store, tmp_path):
    fingerprint = hashlib.sha256(b"tessera-board-1\n0,0 B0\n1,0 P0\n").hexdigest()
    namespace = uuid.UUID("bd0c6c5e-7f0b-4a53-9d1e-3a4c1f6e8b27")
    expected = str(uuid.uuid5(namespace, f"One Step\n{fingerprint}"))
    new = write(tmp_path / "a.json", lane(name="One Step"))
    old = write(tmp_path / "One Step.json", old_lane())
    assert store.imports(new, old) == {"a.json": "added", "One Step.json": "present"}
    assert store.entry("One Step")["uuid"] == expected


def test_the_file_name_outranks_the_uuid_inside(store, tmp_path):
    store.run("import", write(tmp_path / f"{uid(1).upper()}.BLEVEL", lane(uuid=uid(2))))
    assert read(store.level_file(1))["info"]["uuid"] == uid(1)
    assert "not a UUID" in store.refuses("import", write(tmp_path / "a.level", lane(uuid="../x")))


@pytest.mark.parametrize("progress", ["levels/unlocked.json", "save-data/progress.json"])
def test_the_numbered_layout_brings_its_order_and_progress(store, tmp_path, progress):
    game = tmp_path / "deep" / "game"
    for n in (0, 2, 10, 40):
        write(game / "levels" / f"level{n}.json", old_lane(2 + n, moves=0, mood="calm"))
    write(game / "levels" / "Level3.JSON", lane(name="New body"))
    write(game / "save-data" / "user-levels" / "level2.json", old_lane(30, name="Mine"))
    write(game / progress, {"completed": ["level2", 40, "level99"], "unlocked": ["level10"]})
    write(game / "package.json", {"name": "game"})
    write(game / "node_modules" / "x" / "broken.json", "{")
    (game / "loop").symlink_to(game)
    before = snapshot(game / "levels")
    assert store.imports(tmp_path / "deep")["package.json"] == "note"
    assert store.order() == [["level2", "New body", "level10"], [], ["level40"]]
    assert [e["name"] for e in store.entries() if e["completed"]] == ["level2", "level40"]
    assert store.json("export", 1)["info"].keys() == {"uuid", "name", "mood"}
    assert snapshot(game / "levels") == before
    assert_importing_again_writes_nothing(store, tmp_path / "deep")


def test_the_named_layout_brings_its_order_and_scores(store, tmp_path):
    game = tmp_path / "game"
    for n, name in enumerate(["a", "progress", "level1", "spare"]):
        write(game / "source" / "levels" / f"{name}.json", (lane, old_lane)[n % 2](2 + n))
    write(game / "source" / "levels.json", ["progress", None, "A", *[None] * 13, "level1"])
    write(game / "save-data" / "progress" / "a.json", {"moves": 3, "distance": 1})
    write(game / "save-data" / "progress" / "spare.json", {"moves": 0, "distance": -1})
    store.fill([30], [], [31]).run("import", game)
    numbers = {"L30": 1, "L31": 33, "progress": 49, "a": 50, "level1": 65, "spare": None}
    assert store.numbers() == numbers
    assert [e["best"] for e in store.entries() if e["completed"]] == [{"moves": 3, "distance": 1}]
    store.win("a")
    assert_importing_again_writes_nothing(store, game)
    assert store.json("show", "a")["solutions"] == {"moves": "0,0R", "distance": "0,0R"}


def test_two_games_in_one_folder_keep_their_own_progress(store, tmp_path):
    for n, game in enumerate(["first", "second"]):
        write(tmp_path / "in" / game / "source" / "level1.json", old_lane(2 + n, name=game))
    write(tmp_path / "in" / "second" / "save-data" / "progress.json", {"completed": ["level1"]})
    store.run("import", tmp_path / "in")
    assert [(e["number"], e["completed"]) for e in store.entries()] == [(1, False), (17, True)]


def test_another_store_comes_whole_but_for_its_trash(store, tessera, tmp_path):
    other = Store(tessera, tmp_path / "other").fill([1, 2, 3], [], [4], unlisted=[5, 6])
    other.win(3)
    other.win("L6")
    other.run("remove", "L6")
    write(other.level_file(7), room(2, 1, [], [], name="Sketch"))
    other.run("rename", "Sketch", "Draft")
    other.level_file(2).unlink()
    assert "is missing" in store.run("import", other.folder, status=1).stderr

    def summary(which):
        return [(e["number"], e["uuid"], e["state"], e["best"]) for e in which.entries()]

    assert summary(store) == summary(other)
    assert_importing_again_writes_nothing(store, other.folder, status=1)


def test_importing_a_store_into_itself_changes_nothing(store, tmp_path):
    store.fill([1], unlisted=[2]).win(1)
    assert_importing_again_writes_nothing(store, store.folder, "--replace")
    assert "no level files" in store.refuses("import", tmp_path)


def test_an_exported_level_opens_in_a_second_store(store, tessera, tmp_path):
    store.fill([1]).win(1)
    store.run("export", 1, "--output", tmp_path / "sent.blevel")
    second = Store(tessera, tmp_path / "second")
    second.run("import", tmp_path / "sent.blevel")
    assert [(e["uuid"], e["number"], e["best"]) for e in second.entries()] == [(uid(1), None, None)]


def test_a_path_that_is_not_there_is_named(store, tmp_path):
    assert "nowhere: cannot read it: No such file" in store.refuses("import", tmp_path / "nowhere")


@pytest.fixture
def rival(store, tmp_path):
    """A different board under the UUID of level 1, which is solved."""
    store.fill([1]).win(1)
    return write(tmp_path / "rival.blevel", lane(9, name="Rival", uuid=uid(1)))


def test_a_conflict_is_reported_and_changes_nothing(store, rival):
    assert store.imports(rival, status=1) == {"rival.blevel": "conflict"}
    assert "--keep-both" in store.run("import", rival, status=1).stderr
    assert_importing_again_writes_nothing(store, rival, status=1)
    assert store.order() == [["L1"]]


def test_replacing_inherits_no_score_and_keeps_the_old_version(store, rival):
    assert store.imports(rival, "--replace") == {"rival.blevel": "replaced"}
    entry = store.entry("Rival")
    assert (entry["number"], entry["completed"], entry["best"]) == (1, False, None)
    assert_importing_again_writes_nothing(store, rival, "--replace")
    (kept,) = (store.folder / "trash").iterdir()
    store.run("import", kept, "--replace")
    assert store.entry("L1")["completed"]


@pytest.mark.parametrize("inside", [{}, {"uuid": uid(2)}])
def test_a_kept_version_goes_back_though_only_its_file_name_gave_its_uuid(store, rival, inside):
    write(store.level_file(1), lane(3, name="L1", **inside))
    store.run("import", rival, "--replace")
    (kept,) = (store.folder / "trash").iterdir()
    assert store.imports(kept, "--replace") == {kept.name: "replaced"}
    assert store.numbers() == {"L1": 1}


def test_keeping_both_inherits_no_score_and_happens_once(store, rival):
    assert store.imports(rival, "--keep-both") == {"rival.blevel": "kept-both"}
    ours, theirs = store.entries()
    assert ours["completed"] and ours["uuid"] == uid(1) != theirs["uuid"]
    assert (theirs["name"], theirs["state"]) == ("Rival", "unsolved")
    assert_importing_again_writes_nothing(store, rival, "--keep-both")
    assert_importing_again_writes_nothing(store, rival)


def test_a_conflicting_level_in_a_game_brings_nothing_until_it_is_settled(store, tessera, rival):
    other = Store(tessera, rival.parent / "other").fill([1])
    shutil.copy(rival, other.level_file(1))
    other.win(1)
    assert_importing_again_writes_nothing(store, other.folder, status=1)
    store.run("import", other.folder, "--keep-both")
    distances = [(e["number"], e["best"]["distance"]) for e in store.entries()]
    assert distances == [(1, 2), (17, 8)]


def test_two_files_with_one_uuid_do_not_replace_each_other(store, rival):
    twin = write(rival.parent / "twin.blevel", lane(5, uuid=uid(1)))
    outcomes = store.imports(rival, twin, "--replace", status=1)
    assert outcomes == {"rival.blevel": "replaced", "twin.blevel": "conflict"}


def test_a_local_rename_survives_a_second_import_unless_replaced(store, tmp_path):
    sent = write(tmp_path / file_name(1), lane(name="Sent"))
    store.run("import", sent)
    store.run("rename", "Sent", "Mine")
    assert_importing_again_writes_nothing(store, sent)
    store.run("import", sent, "--replace")
    assert list(store.numbers()) == ["Sent"]


@pytest.mark.parametrize(
    "change, place",
    [
        (lambda level: level["info"].update(music="new"), "info.music"),
        (lambda level: level["info"].pop("music"), "info.music"),
        (lambda level: level.update(theme=None), "theme"),
        (lambda level: level["info"].update(name="B"), "info.name"),
        (lambda level: level["info"]["flags"].append("x"), "info.flags"),
        (lambda level: level["board"]["Tiles"][1].update(id=1), "board.Tiles[1].id"),
    ],
)
def test_a_file_that_differs_beyond_its_board_is_reported_with_how_to_take_it(
    store, tmp_path, change, place
):
    level = lane(name="A", uuid=uid(1), music="old", flags=[])
    sent = write(tmp_path / "a.level", level)
    store.run("import", sent)
    change(level)
    write(sent, level)
    (item,) = store.json("import", sent)["items"]
    assert (item["outcome"], item["differs"]) == ("present", True)
    assert f"differs, first at {place}; " in item["message"] and "--replace" in item["message"]
    assert item["message"] in store.run("import", sent, "--keep-both").stdout
    assert_importing_again_writes_nothing(store, sent)

    store.run("import", sent, "--replace")
    assert store.json("export", uid(1)) == level
    write(sent, dict(reversed(level.items())))
    (item,) = store.json("import", sent)["items"]
    assert not item["differs"] and "differs" not in item["message"]
