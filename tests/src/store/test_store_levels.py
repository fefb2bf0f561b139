"""Level files, finding a level, progress, and the user's own store."""

import json
import os
import uuid

import pytest
from support.level_files import file_name, lane, piece, read, room, uid, write
from support.paths import ROOT
from support.store import Store, snapshot


def test_a_level_is_found_by_number_uuid_start_name_or_file(store):
    store.fill([1], [2])
    store.run("rename", 17, "Größe")
    spellings = [17, uid(2), uid(2).upper(), uid(2)[:8], "Größe", " GRO\u0308SSE ", file_name(2)]
    for text in [*spellings, store.level_file(2)]:
        assert store.json("show", text)["uuid"] == uid(2)


def test_an_unclear_level_is_refused_with_the_candidates(store):
    store.fill([1, 2])
    store.run("rename", 2, "L1")
    for text in ("L1", "a000"):
        message = store.refuses("remove", text)
        assert uid(1) in message and uid(2) in message
    assert "no level" in store.refuses("remove", "")


def test_an_unused_number_does_not_pick_a_uuid_that_starts_with_it(store):
    write(store.folder / "levels" / "51234567-0000-4000-8000-000000000000.level", lane(name="A"))
    assert "no level '5'" in store.refuses("remove", 5)
    assert store.json("show", 5123)["name"] == "A"


def test_search_ignores_case_and_accents_and_unlisted_levels_sort_by_name(store):
    for n, name in enumerate(["Étage 10", "etage 9", "Other"]):
        write(store.level_file(n), lane(name=name, creators=[f"Team {'ABC'[n]}x"]))

    def found(words):
        return [entry["name"] for entry in store.json("list", "--search", words)["unlisted"]]

    assert found("ETAGE") == ["etage 9", "Étage 10"]
    assert found("bx  étage") == ["etage 9"]
    assert found(uid(2)[:8]) == ["Other"]


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_a_name_comes_back_as_typed(store, locale):
    env = {"LC_ALL": locale}
    store.fill([1]).run("rename", 1, "Glücksklee 氷", env=env)
    assert "\tGlücksklee 氷\t" in store.run("list", env=env).stdout
    assert store.json("show", "Glücksklee 氷", env=env)["name"] == "Glücksklee 氷"
    assert "Glücksklee 氷".encode() in store.level_file(1).read_bytes()


def test_a_name_stays_text_on_a_terminal_and_in_a_path(store, tessera, tmp_path):
    store.fill([1]).run("rename", 1, "../\x1b[2Jx\ty")
    for command in (["list"], ["show", 1]):
        with tessera.on_terminal(*store.words(*command)) as terminal:
            assert terminal.finish() == 0
        assert "\x1b[2J" not in terminal.output and "[2Jx" in terminal.output
    (tmp_path / "out").mkdir()
    store.run("export", 1, "--output", tmp_path / "out")
    assert os.listdir(tmp_path / "out") == ["[2Jx y.blevel"]
    assert "exists already" in store.refuses("export", 1, "--output", tmp_path / "out")
    assert "empty" in store.refuses("rename", 1, "  ")
    assert "UTF-8" in store.refuses("rename", 1, b"\xff")


def test_show_draws_each_kind_of_piece_without_colour(store):
    blocks = [(0, 0), (1, 0, -1, "Hollow"), (2, 0, 1)]
    write(store.level_file(1), room(5, 1, [(2, 0, -1), (4, 0)], blocks, name="A"))
    assert "\n  0 [●] [ ] {▲}  ·  (●)\n" in store.run("show", "A").stdout


def test_unknown_keys_survive_renaming_duplicating_and_export(store):
    level = lane(3, name="A", uuid=uid(1), flags=["x"], extra=[{"deep": [0.1, None, 1e300]}])
    level["info"]["creator-score"] = {"moves": 1, "seconds": 2.0}
    level["theme"] = {"music": "é"}
    level["board"]["Walls"] = []
    level["board"]["Tiles"].reverse()
    level["board"]["Tiles"][1]["attributes"] = {"color": "moss"}
    level["board"]["Blocks"][0]["attributes"]["spin"] = True
    level["board"]["Plates"][0]["id"] = 2**62
    write(store.level_file(1), level)
    store.run("rename", "A", "B")
    level["info"]["name"] = "B"
    assert read(store.level_file(1)) == level == store.json("export", "B")
    assert b"[0.1, null, 1e+300]" in store.level_file(1).read_bytes()
    copy = store.json("duplicate", "B", "--name", "C")
    level["info"].update(name="C", uuid=copy["uuid"])
    assert store.json("export", "C") == level


def test_saving_again_changes_one_line(store):
    store.fill([1]).run("rename", 1, "A")
    before = store.level_file(1).read_text()
    store.run("rename", 1, "B")
    assert store.level_file(1).read_text() == before.replace('"A"', '"B"')


def test_a_duplicate_has_a_new_uuid_and_no_progress(store):
    store.fill([1]).win(1)
    copy = store.json("duplicate", 1)
    assert copy["uuid"] != uid(1) and uuid.UUID(copy["uuid"]).version == 4
    assert (copy["name"], copy["completed"], copy["best"]) == ("L1 (copy)", False, None)
    assert store.entry("L1")["completed"]


def test_best_moves_and_best_distance_are_kept_each_on_its_own(store):
    write(store.level_file(1), room(9, 2, [(8, 0, -1)], [(0, 0), (7, 1)], name="A"))
    store.win("A", "7,1L 0,0R")
    assert store.entry("A")["best"] == {"moves": 2, "distance": 15}
    store.win("A", "0,0r")
    store.win("A", "7,1R 8,1U")
    store.win("A", "7,1L 0,0R")
    shown = store.json("show", "A")
    assert shown["best"] == {"moves": 1, "distance": 2}
    assert shown["solutions"] == {"moves": "0,0R", "distance": "7,1R 8,1U"}


def test_scores_follow_the_board(store):
    store.fill([1]).win(1)
    write(store.level_file(1), lane(9, name="L1"))
    entry = store.entry("L1")
    assert (entry["state"], entry["completed"], entry["best"]) == ("changed", False, None)
    store.win(1)
    moved = lane(3, name="L1")
    for item in sum(moved["board"].values(), []):
        item["position"] = [item["position"][0] - 40, 7]
    moved["board"]["Tiles"].reverse()
    write(store.level_file(1), moved)
    assert store.entry("L1")["best"] == {"moves": 1, "distance": 2}


@pytest.mark.parametrize(
    "key, score, state",
    [
        ("creator-score", {"moves": 1, "distance": 2}, "matched"),
        ("creator-scores", {"moves": 1}, "matched"),
        ("creator-score", {"moves": 2, "distance": 1}, "beaten"),
        ("creator-score", {"moves": 1, "distance": 3}, "beaten"),
        ("creator-score", {"moves": 1, "distance": 1}, "solved"),
        ("creator-score", {"moves": -1, "distance": 0}, "solved"),
    ],
)
def test_a_win_is_rated_against_the_creator(store, key, score, state):
    write(store.level_file(1), lane(3, name="A", **{key: score}))
    store.win("A")
    assert store.entry("A")["state"] == state


@pytest.mark.parametrize("content", ['{"format": 1, "boards": {"', "", '{"format": 2}', "[]"])
def test_a_progress_file_that_cannot_be_read_is_reported_and_kept(store, content):
    path = write(store.fill([1, 2]).progress_file(1), content)
    assert path.name in store.run("list").stderr
    assert path.name in store.win(1, status=2).stderr
    store.win(2)
    store.run("rename", 1, "Still")
    assert [path.name in problem for problem in store.problems()] == [True]
    assert path.read_text() == content


def test_a_level_of_a_newer_format_is_never_overwritten(store, tmp_path):
    path = write(store.fill([1, 2]).level_file(1), {**lane(), "format": 2})
    assert "newer Tessera" in store.refuses("rename", 1, "A")
    assert "newer Tessera" in store.refuses("export", 2, "--output", path)
    other = write(tmp_path / "other.blevel", lane(9, uuid=uid(1)))
    assert "newer Tessera" in store.refuses("import", other, "--replace")


def broken(layer, item):
    level = lane(3, name="Bad")
    level["board"][layer].append(item)
    return level


FAULTS = [
    (broken("Blocks", piece(7, 0)), "Blocks[1]: the block at 7,0 is off the tiles"),
    (broken("Plates", piece(0, -1)), "Plates[1]: the plate at 0,-1 is off the tiles"),
    (broken("Blocks", piece(0, 0)), "Blocks[1]: two blocks are on the cell 0,0"),
    (broken("Blocks", piece(1, 0, 0, "Sticky")), 'at 1,0 has the unknown class "Sticky"'),
    (broken("Tiles", piece(3, 0, 0, "Hollow")), 'tile at 3,0 has the unknown class "Hollow"'),
    (broken("Tiles", piece(0.5, 0)), 'Tiles[3]: a tile needs a "position"'),
    (broken("Tiles", piece(2**32, 0)), 'Tiles[3]: a tile needs a "position"'),
    (broken("Plates", piece(1, 0, "red")), 'Plates[1]: "color" must be a whole number'),
    (room(3, 1, [], [(0, 0)]), "no plates"),
    (lane(name=7), '"name" must be text'),
    ('{\n"board": {,', "line 2"),
    ('{"board": {"Tiles": [], "blocks": []}}', 'needs a list of "Blocks"'),
    ('{"board": [1,\n]}', "column 1: not valid JSON: the last item before this has a comma"),
    ('// mine\n{"board": {}}', "cannot have comments"),
    ('{"board": {"Til', "cut short"),
    ("[]", "not a level"),
]


@pytest.mark.parametrize("content, words", FAULTS)
def test_a_fault_in_a_level_is_named_with_its_place(store, tmp_path, content, words):
    bad = write(tmp_path / "in" / "bad.level", content)
    assert f"{bad}: " in store.refuses("import", bad)
    write(tmp_path / "in" / "good.level", lane())
    assert words in store.run("import", tmp_path / "in", status=1).stderr
    assert list(store.numbers()) == ["good"]

    write(store.level_file(1), content)
    assert words in store.run("list").stderr
    assert [words in problem and uid(1) in problem for problem in store.problems()] == [True]
    store.win("good")


@pytest.mark.parametrize(
    "value, words",
    [
        ("18446744073709551615", "number near '18446744073709551615' is too large"),
        ("-9223372036854775809", "too large"),
        ("1" * 50, "the number is too large"),
        ("1e999", "too large"),
        (r'"a\u0000b"', r"cannot keep text that holds \u0000"),
        (r'{"\u0000": 1}', r"cannot keep text that holds \u0000"),
        (r'"\ud83d"', "half of a surrogate pair"),
        (r'"\ude00\ud83d"', "half of a surrogate pair"),
        ('{"a": 1, "a": 2}', "duplicate key"),
    ],
)
def test_valid_json_that_cannot_be_kept_is_refused_with_the_true_cause(
    store, tmp_path, value, words
):
    text = json.dumps(lane(x="@")).replace('"@"', "\n" + value)
    json.loads(text)
    message = store.refuses("import", write(tmp_path / "a.level", text))
    assert words in message and "line 2" in message and "not valid" not in message


def test_check_finds_uuids_that_disagree_and_files_that_share_one(store):
    store.fill([1, 2])
    assert "no problems" in store.run("check").stdout
    write(store.level_file(1), lane(name="A", uuid=uid(9)))
    write(store.folder / "levels" / "copy.level", store.level_file(2).read_bytes())
    before = snapshot(store.folder)
    store.run("check", status=1)
    disagrees, shares = store.problems()
    assert uid(9) in disagrees and "copy.level: it has the same UUID" in shares
    assert [entry["uuid"] for entry in store.entries()] == [uid(1), uid(2)]
    assert snapshot(store.folder) == before


def test_check_with_solve_judges_each_creator_score(store):
    def corner(name, **score):
        return room(3, 3, [(2, 2)], [(0, 0)], name=name, **{"creator-score": score})

    levels = [
        corner("Right", moves=2, distance=4),
        corner("Loose", moves=3),
        corner("Boast", moves=1),
        corner("Far", moves=2, distance=6),
        room(3, 3, [(1, 1)], [(0, 0)], name="Stuck"),
    ]
    for n, level in enumerate(levels):
        write(store.level_file(n), level)
    store.run("check")
    assert [problem.split(": ", 1)[1] for problem in store.problems("--solve")] == [
        "'Loose': the creator's score of 3 can be beaten: 2 moves will do",
        "'Boast': the creator's score of 1 is impossible: it takes at least 2",
        "'Far': the creator's distance of 6 can be beaten: 4 cells will do",
        "'Stuck' can't be won",
    ]


def test_files_dropped_into_the_store_under_other_names_work_in_place(store):
    levels = store.folder / "levels"
    write(levels / f"{uid(1).upper()}.LEVEL", lane(name="Loud"))
    write(levels / "friend.blevel", lane(3))
    os.mkfifo(levels / "pipe.level")
    write(store.sequence, {"levels": [[f" {uid(1).upper()}.LEVEL", "friend.blevel"]]})
    store.win(1)
    store.win(2)
    store.run("rename", 1, "Quiet")
    store.run("rename", 2, "Gift")
    states = [(e["number"], e["name"], e["state"]) for e in store.entries()]
    assert states == [(1, "Quiet", "solved"), (2, "Gift", "solved"), states[2]]
    assert states[2] == (None, "pipe.level", "unreadable")
    assert len(os.listdir(levels)) == 3


def test_a_level_that_only_its_file_named_keeps_that_name_in_the_trash(store):
    write(store.folder / "levels" / "Maze.blevel", lane(3))
    store.win("Maze")
    before = store.entries()
    store.run("remove", "Maze")
    store.run("restore", "Maze")
    assert store.entries() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_level_is_read_as_windows_saves_it(store, tmp_path, encoding):
    text = store.run("export", write(tmp_path / "a.level", lane(name="Café"))).stdout
    saved = write(tmp_path / "A.BLEVEL", text.replace("\n", " \r\n\r\n").encode(encoding))
    assert store.run("export", saved).stdout == text


def test_import_and_check_say_when_they_assume_windows_1252(store, tmp_path):
    text = json.dumps(lane(name="Café"), ensure_ascii=False)
    assert "1252" not in store.run("import", write(tmp_path / "a.level", text.encode())).stdout
    assert "1252" not in store.run("check").stdout
    old = text.replace("é", "è").encode("cp1252")
    assert "read as Windows-1252" in store.run("import", write(tmp_path / "b.level", old)).stdout
    write(store.folder / "levels" / "c.level", old.replace(b"Caf", b"Cr"))
    assert "read as Windows-1252" in store.run("check", status=None).stdout


def test_the_own_store_starts_with_the_starter_levels_once(tessera):
    starters = snapshot(ROOT / "data" / "levels" / "levels")
    first = tessera.json("levels", "list")["pages"][0][0]
    own = Store(tessera, tessera.home / "store")
    assert snapshot(own.folder / "levels") == starters
    assert [len(page) for page in own.order()] == [16, 16, 16]
    tessera.run("levels", "remove", 1)
    assert first["uuid"] not in tessera.run("levels", "list").stdout
