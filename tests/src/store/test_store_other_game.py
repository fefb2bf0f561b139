"""Other games' levels through the commands, beside puzzles that only look like them."""

import hashlib
import json
import random
import shutil
import struct
from pathlib import Path

import pytest
from support.command import Command, without_escapes
from support.level_files import STEP, WIN, board_json, read, uid, write
from support.release import built_release
from support.store import Store, snapshot

FIXTURE = Path(__file__).parent / "fixtures" / "other-game"
HALLWAY = "f53ec089-19cc-420d-8702-ef04bc58ab75"
SCORES = {"time": {"best": 1.27, "better": "lower"}, "coins": {"best": 1, "better": "higher"}}
OLDER_BODY = {"grid": [2, 1], "tiles": [[0, 0], [1, 0]], "blocks": [[0, 0]], "plates": [[1, 0]]}


def spell(value):
    """A value as docs/formats.md spells it."""
    if value is None or isinstance(value, bool):
        return {None: b"n", True: b"t", False: b"f"}[value]
    if isinstance(value, str):
        return b"%d:%b" % (len(value.encode()), value.encode())
    if isinstance(value, list):
        return b"l%be" % b"".join(map(spell, value))
    if isinstance(value, dict):
        keys = sorted(value, key=str.encode)
        return b"d%be" % b"".join(spell(key) + spell(value[key]) for key in keys)
    if value == int(value) and -(2**63) <= value < 2**63:
        return b"i%de" % value
    return b"r" + struct.pack(">d", value).hex().encode()


def rest_of(level):
    return {key: value for key, value in level.items() if key != "info"}


def fingerprint(level):
    content = {key: value for key, value in rest_of(level).items() if key != "format"}
    return hashlib.sha256(b"tessera-game-1\n" + spell(content)).hexdigest()


def random_value(rng, depth):
    words = ["", "a", "b", "B", "info", "é", "e\u0301", "\uffff", "😀", '"\\/\n\x7f', "1:a"]
    numbers = [0, -0.0, 1, 1.0, -7, 0.1, 1e15, 2**53 + 1, -(2**63), 2.0**63, 1e300, 5e-324]
    kind = rng.randrange(5 if depth else 3)
    if kind < 3:
        return rng.choice([words, [*numbers, rng.uniform(-9, 9)], [None, True, False]][kind])
    items = {key: random_value(rng, depth - 1) for key in rng.sample(words, rng.randrange(5))}
    return items if kind == 3 else list(items.values())


def respelled(value):
    if isinstance(value, dict):
        return {key: respelled(value[key]) for key in reversed(value)}
    if isinstance(value, list):
        return [respelled(item) for item in value]
    return int(value) if isinstance(value, float) and value in (0, 1, 1e15) else value


def progress_of(store, uuid=HALLWAY):
    return store.folder / "save-data" / "progress" / f"{uuid}.progress"


def set_scores(store, scores):
    level = store.read(HALLWAY)
    write(progress_of(store), {"boards": {fingerprint(level): {"game-scores": scores}}})


@pytest.fixture
def mazes(store):
    shutil.copytree(FIXTURE, store.folder)
    return store


@pytest.fixture
def other(tessera, tmp_path):
    return Store(tessera, tmp_path / "other")


@pytest.mark.parametrize("seed", range(3))
def test_the_fingerprint_is_as_specified_and_the_rest_is_kept(store, tmp_path, seed):
    rng = random.Random(seed)
    level = {"z": [random_value(rng, 4) for _ in range(100)], "game": "golf"}
    level.update({"format": 1} if seed else {}, info={"name": "Hole", "creator-score": "par 3"})
    plain, loose, out = (tmp_path / f"{name}.blevel" for name in ("plain", "loose", "out"))
    plain.write_text(json.dumps(level))
    loose.write_text(json.dumps(respelled(level), indent=3, ensure_ascii=False), "utf-16")
    assert store.json("show", loose)["fingerprint"] == fingerprint(level)
    assert store.imports(plain) == {"plain.blevel": "added"}
    assert store.imports(loose) == {"loose.blevel": "present"}
    store.run("rename", "Hole", "First")
    store.run("export", "First", "--output", out)
    assert json.dumps(rest_of(read(out))) == json.dumps(rest_of(level))
    assert read(out)["info"]["creator-score"] == "par 3"
    assert store.json("show", "First")["fingerprint"] == fingerprint(level)


def test_a_stored_game_opens_whole(mazes):
    entry = mazes.entry("Hallway")
    assert (entry["game"], entry["state"], entry["scores"]) == ("maze", "solved", SCORES)
    shown = mazes.json("show", 1)
    assert shown["scores"]["time"]["replay"] == "ddswdd" and shown["width"] is None
    assert mazes.run("list").stdout.endswith("\tsolved\t-\t-\tmaze\ttime 0.69, coins 1\n")
    assert '"best": 0.69,' in mazes.run("list", "--json").stdout
    assert "time 1.27 (lower is better; with a replay)" in mazes.run("show", 1).stdout
    assert "2 levels are for another game" in mazes.run("check", "--solve").stdout
    assert "another game, 'maze'" in mazes.refuses("play", 1, "--moves", WIN)
    assert "another game, 'maze'" in mazes.tessera.refuses("solve", 1, *mazes.option)
    assert snapshot(mazes.folder) == snapshot(FIXTURE)


def test_a_terminal_is_shown_names_as_text(mazes):
    write(mazes.path(HALLWAY), {**mazes.read(HALLWAY), "game": "ma\x1b[7mze"})
    set_scores(mazes, {"ti\x1b[7mme": SCORES["time"]})
    for words in (["list"], ["show", 1]):
        with mazes.tessera.on_terminal(*mazes.words(*words)) as terminal:
            terminal.finish()
        assert "\x1b[7m" not in terminal.output and "mme 1.27" in without_escapes(terminal.output)


def test_importing_a_folder_keeps_the_better_of_each_score(mazes):
    slower, richer = {"best": 2, "better": "lower"}, {"best": 3, "better": "higher"}
    set_scores(mazes, {"time": slower, "coins": richer, "keys": slower})
    mazes.run("import", FIXTURE)
    assert mazes.entry(HALLWAY)["scores"] == {**SCORES, "coins": richer, "keys": slower}


def test_another_body_is_a_conflict_and_keeps_its_own_scores(mazes):
    write(mazes.path(HALLWAY), {**mazes.read(HALLWAY), "rows": ["@>"]})
    assert mazes.imports(FIXTURE, status=None)[f"{HALLWAY}.level"] == "conflict"
    mazes.run("import", FIXTURE, "--keep-both")
    hallways = [e["scores"] for e in mazes.entries() if e["name"] == "Hallway"]
    assert sorted(hallways, key=len) == [{}, SCORES]


def test_a_pack_carries_the_levels_and_an_edition_keeps_the_scores(mazes, other, tmp_path):
    pack = tmp_path / "mazes.blevels"
    mazes.run("pack", "--output", pack)
    other.run("import", pack)
    assert other.read(HALLWAY)["rows"] == mazes.read(HALLWAY)["rows"]
    assert other.entry(HALLWAY)["scores"] == {}
    set_scores(other, SCORES)
    mazes.run("rename", 1, "Corridor")
    mazes.run("place", 2, "--page", 1, "--at", 1)
    mazes.run("pack", "--output", pack)
    other.run("import", pack)
    assert other.order() == [["Switchback", "Corridor"]]
    assert other.entry(HALLWAY)["scores"] == SCORES


def test_a_backup_merges_named_scores(tessera, tmp_path):
    second, backup = Command(tmp_path / "second"), tmp_path / "all.tessera-backup"
    for each in (tessera, second):
        each.run("levels", "import", FIXTURE)
    (progress,) = second.home.rglob(f"{HALLWAY}.progress")
    changed = progress.read_text().replace("1.27", "9.5").replace('"coins"', '"keys"')
    progress.write_text(changed)
    tessera.run("backup", "save", backup)
    second.run("backup", "load", backup)
    scores = second.json("levels", "show", HALLWAY)["scores"]
    assert {name: scores[name]["best"] for name in scores} == {"time": 1.27, "keys": 1, "coins": 1}


def test_a_damaged_score_is_named_and_left_alone(mazes):
    set_scores(mazes, {"time": {"best": "fast", "better": "lower"}})
    before = progress_of(mazes).read_bytes()
    mazes.run("import", FIXTURE, status=None)
    (problem,) = mazes.problems()
    assert 'the score "time" must be like' in problem and progress_of(mazes).read_bytes() == before


def test_a_game_s_settings_are_not_taken_for_a_level(store, tmp_path):
    write(tmp_path / "game" / "settings.json", {"game": "maze", "volume": 3})
    write(tmp_path / "game" / "first.json", {"game": "maze", "info": {}})
    assert store.imports(tmp_path / "game") == {"settings.json": "note", "first.json": "added"}
    unnamed = write(tmp_path / "odd.blevel", {"game": 7})
    assert '"game" is not a name' in store.refuses("show", unnamed)


def copies(tessera, store, tmp_path):
    """What each way of carrying the level named Both makes of it."""
    file, pack, backup = (tmp_path / f"x.{end}" for end in ("blevel", "blevels", "tessera-backup"))
    store.run("export", "Both", "--output", file)
    store.run("place", "Both", "--page", 1)
    store.run("pack", "--output", pack)
    for way, path in {"file": file, "pack": pack, "folder": store.folder}.items():
        copy = Store(tessera, tmp_path / way)
        copy.run("import", path)
        yield way, copy.json("show", "Both")
    tessera.run("levels", "list")
    (own,) = {path.parent for path in tessera.home.rglob("sequence.json")}
    shutil.copytree(store.folder, own, dirs_exist_ok=True, ignore=lambda *_: ["sequence.json"])
    tessera.run("backup", "save", backup)
    second = Command(tmp_path / "second")
    second.run("backup", "load", backup)
    yield "backup", second.json("levels", "show", "Both")


@pytest.mark.parametrize("body", [{"board": board_json(STEP)}, OLDER_BODY], ids=["board", "tiles"])
def test_a_body_that_reads_as_a_puzzle_stays_its_game_s(tessera, store, tmp_path, body):
    level = {"format": 1, "game": "mosaic", **body, "info": {"name": "Both"}}
    store.run("import", write(tmp_path / "both.blevel", level))
    for way, shown in copies(tessera, store, tmp_path):
        assert (shown["game"], shown["fingerprint"]) == ("mosaic", fingerprint(level)), way


@pytest.mark.unsanitized
@pytest.mark.parametrize("by_hand", [False, True], ids=["imported", "dropped-in"])
def test_a_puzzle_of_1_0_with_a_game_key_stays_a_puzzle(tessera, store, tmp_path, by_hand):
    old = Store(Command(tessera.home, built_release() / "tessera"), store.folder)
    level = {"game": "Blockade", "board": board_json(STEP), "info": {"name": "Both"}}
    if by_hand:
        write(store.path(uid(1)), level)
    else:
        old.run("import", write(tmp_path / "both.blevel", level))
    old.win("Both")
    assert store.entry("Both")["best"] == {"moves": 1, "distance": 2}
    for way, shown in copies(tessera, store, tmp_path):
        assert "game" not in shown and shown["completed"] == (way in ("folder", "backup")), way


@pytest.mark.unsanitized
def test_release_1_0_reads_the_progress_of_other_games(tessera, mazes):
    text = progress_of(mazes).read_text().replace('"time"', '"moves"')
    progress_of(mazes).write_text(text)
    assert mazes.entry(HALLWAY)["scores"]["moves"] == SCORES["time"]
    old = Store(Command(tessera.home, built_release() / "tessera"), mazes.folder)
    assert [problem.split(": ")[0][-6:] for problem in old.problems()] == [".level"] * 2


@pytest.mark.parametrize("own", ["tmx", {"major": 2}, None])
def test_a_format_that_is_no_number_is_part_of_the_body(tessera, store, tmp_path, own):
    level = {"game": "tiled", "format": own, "rows": [1], "info": {"uuid": uid(1), "name": "Map"}}
    store.run("import", write(tmp_path / "map.blevel", level))
    store.run("place", "Map", "--page", 1)
    store.run("pack", "--output", tmp_path / "maps.blevels")
    friend = Store(tessera, tmp_path / "friend")
    friend.run("import", tmp_path / "maps.blevels")
    friend.run("export", "Map", "--output", tmp_path / "back.blevel")
    assert read(tmp_path / "back.blevel") == level
    other = write(tmp_path / "other.blevel", {**level, "format": "csv"})
    assert "conflict" in store.run("import", other, status=1).stderr
