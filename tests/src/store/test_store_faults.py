"""Full disks, killed processes and concurrent writers."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support.faults import SPOILED, logged, spoil, steps_of
from support.level_files import CORNER, WIN, file_name, lane, level, old_lane, room, uid, write
from support.packs import read_pack, write_pack
from support.store import Store, snapshot

JOBS = {
    "save a change": ["rename", uid(1), "Renamed"],
    "first win": ["play", uid(2), "--moves", WIN],
    "better win": ["play", uid(4), "--moves", WIN],
    "place": ["place", uid(3), "--page", 1, "--at", 1],
    "unplace": ["unplace", uid(1)],
    "remove": ["remove", uid(1)],
    "restore": ["restore", uid(5)],
    "import a game": ["import", "game"],
    "replace": ["import", "rival.blevel", "--replace"],
    "keep both": ["import", "rival.blevel", "--keep-both"],
    "title": ["title", "--page", 1, "First"],
    "move a page": ["move-page", 2, "--to", 1],
    "import a pack": ["import", "other.blevels"],
    "update a pack": ["import", "second.blevels"],
}
# Doing one of these twice does more than doing it once.
UNREPEATABLE = ("remove", "restore", "move a page")


@pytest.fixture
def reset(store, tmp_path):
    """Fills the store and writes what the jobs import. Calling it puts the store back."""
    store.fill([1, 2, 5], [3]).win(1)
    write(store.level_file(4), room(4, 2, [(3, 0)], [(0, 0)]))
    store.win(uid(4), "0,0D 0,1R 3,1U")
    store.run("remove", uid(5))
    write(tmp_path / "rival.blevel", lane(30, uuid=uid(1)))
    for n in (1, 2, 17):
        write(tmp_path / "game" / f"level{n}.json", old_lane(1 + n))
    write(tmp_path / "game" / "unlocked.json", {"completed": ["level2"]})
    store.run("import", write_pack(tmp_path / "first.blevels", {"1": ["A", "B"], "2": ["C"]}))
    second = {"2": ["C", "D"], "One": [level("A", CORNER)]}
    write_pack(tmp_path / "second.blevels", second, made=2)
    write_pack(tmp_path / "other.blevels", {"3": ["X"], "4": ["Y"]}, made=3)
    shutil.copytree(store.folder, tmp_path / "start")

    def put_back():
        shutil.rmtree(store.folder)
        shutil.copytree(tmp_path / "start", store.folder)

    return put_back


@pytest.mark.parametrize("kind", SPOILED)
@pytest.mark.parametrize("job", JOBS)
def test_no_fault_at_any_step_loses_anything(store, tessera, tmp_path, reset, job, kind):
    words = store.words(*JOBS[job])
    old = snapshot(store.folder)
    count = len(steps_of(tessera, words, tmp_path))
    new = snapshot(store.folder)
    assert count >= 4 and new != old
    for step in range(1, count + 1):
        reset()
        spoil(tessera, words, tmp_path, kind, step)
        now = snapshot(store.folder)
        assert all(content in (old.get(name), new.get(name)) for name, content in now.items())
        assert set(old.values()) & set(new.values()) <= set(now.values())
        assert kind == "kill" or not list(store.folder.rglob(".*"))
        store.run("check")
        if now != new or job not in UNREPEATABLE:
            tessera.run(*words, cwd=tmp_path)
        assert snapshot(store.folder) == new, step


@pytest.mark.parametrize("first", [["restore"], ["remove", uid(2)]])
@pytest.mark.parametrize("older_version", [False, True])
def test_restore_puts_back_the_level_that_was_on_its_way(
    store, tessera, tmp_path, first, older_version
):
    def prepare():
        shutil.rmtree(store.folder, ignore_errors=True)
        store.fill([1, 2, 3, 4]).run("remove", 4)
        if older_version:
            write(store.folder / "trash" / file_name(2), lane(name="Older"))
        if first == ["restore"]:
            store.run("remove", 2)

    prepare()
    for step in range(1, len(steps_of(tessera, store.words(*first), tmp_path)) + 1):
        prepare()
        spoil(tessera, store.words(*first), tmp_path, "kill", step)
        if store.order() != [["L1", "L2", "L3"]]:
            store.run("restore")
        assert store.order() == [["L1", "L2", "L3"]], step


@pytest.mark.parametrize("words", [["unplace"], ["place", "--page", 2]])
def test_ordering_a_level_calls_off_its_unfinished_return(store, words):
    store.fill([1, 2]).run("remove", 1)
    (store.folder / "trash" / file_name(1)).rename(store.level_file(1))
    assert [entry["name"] for entry in store.json("list", "--trash")["trash"]] == ["L1"]
    store.run(*words, "L1")
    assert "empty" in store.refuses("restore")


@pytest.mark.parametrize("kind", SPOILED)
def test_a_new_level_is_saved_whole_or_not_at_all(store, tessera, tmp_path, reset, kind):
    words = store.words("duplicate", uid(1))
    old = snapshot(store.folder)
    for step in range(1, len(steps_of(tessera, words, tmp_path)) + 1):
        reset()
        spoil(tessera, words, tmp_path, kind, step)
        assert snapshot(store.folder).items() >= old.items()
        store.run("check")


@pytest.mark.parametrize("kind", SPOILED)
def test_a_pack_is_written_whole_or_leaves_the_last_one(store, tessera, tmp_path, reset, kind):
    pack = tmp_path / "out" / "pack.blevels"
    words = store.words("pack", "--output", write(pack, "the last edition"))
    old = snapshot(store.folder)
    count = len(steps_of(tessera, words, tmp_path))
    pages = read_pack(pack)
    assert count >= 4 and len(pages) == 4
    for step in range(1, count + 1):
        write(pack, "the last edition")
        spoil(tessera, words, tmp_path, kind, step)
        assert pack.read_bytes() == b"the last edition" or read_pack(pack) == pages
        assert kind == "kill" or os.listdir(pack.parent) == [pack.name]
    assert snapshot(store.folder) == old


@pytest.mark.parametrize("job", [*JOBS.values(), ["duplicate", 1]], ids=[*JOBS, "duplicate"])
def test_each_change_is_synced_before_and_after_its_rename(store, tessera, tmp_path, reset, job):
    unsynced = set()
    for call, path in steps_of(tessera, store.words(*job), tmp_path):
        if call == "write":
            assert Path(path).name.startswith("."), "a file was written in place"
            unsynced.add(path)
        elif call == "sync":
            unsynced.discard(path)
        else:
            # New levels may share one sync of their folder, but nothing else may overtake it.
            assert unsynced <= {os.path.dirname(path)} & {str(store.folder / "levels")}
            unsynced.add(os.path.dirname(path))
    assert not unsynced


@pytest.mark.parametrize("kind", SPOILED)
def test_seeding_that_was_cut_short_is_done_again(tessera, tmp_path, kind):
    words = ["levels", "list"]
    count = len(steps_of(tessera, words, tmp_path))
    whole = snapshot(tessera.home)
    for step in [*range(1, 9), count // 2, *range(count - 5, count + 1)]:
        shutil.rmtree(tessera.home)
        spoil(tessera, words, tmp_path, kind, step)
        tessera.run(*words)
        assert snapshot(tessera.home) == whole


def test_a_writer_sweeps_what_killed_ones_left_once_it_is_old(store, tessera, tmp_path, reset):
    for job in ("save a change", "first win", "place", "remove"):
        spoil(tessera, store.words(*JOBS[job]), tmp_path, "kill", 1)
    old = set(store.folder.rglob(".*"))
    assert {path.parent.name for path in old} == {store.folder.name, "levels", "progress", "trash"}
    spoil(tessera, store.words(*JOBS["place"]), tmp_path, "kill", 1)
    (young,) = set(store.folder.rglob(".*")) - old
    foreign = write(store.folder / ".tessera-notes.txt", "mine")
    for path in (*old, foreign):
        os.utime(path, (0, 0))

    store.run("list", "--page", 1)
    assert set(store.folder.rglob(".*")) == {*old, young, foreign}
    store.run("unplace", uid(1))
    assert set(store.folder.rglob(".*")) == {young, foreign}


def test_showing_a_page_reads_only_its_files(store, tessera, tmp_path):
    store.fill([1, 2], [3, 4], [5], unlisted=[6])
    steps = logged(tessera, store.words("list", "--page", 2), tmp_path)
    assert {Path(path).name for _, path in steps} == {file_name(3), file_name(4)}


def at_once(jobs):
    with ThreadPoolExecutor(8) as pool:
        for future in [pool.submit(*job) for job in jobs]:
            future.result()


def test_concurrent_writers_lose_nothing(store):
    store.fill(unlisted=range(12))
    write(store.level_file(20), room(9, 2, [(8, 0, -1)], [(0, 0), (7, 1)], name="Race"))
    jobs = []
    for n in range(12):
        jobs.append((store.run, "place", uid(n), "--page", 1))
        jobs.append((store.run, "rename", uid(n), f"New {n}"))
        jobs.append((store.win, uid(20), {5: "0,0R", 6: "7,1R 8,1U"}.get(n, "7,1L 0,0R")))
    at_once(jobs)
    assert sorted(store.order()[0]) == sorted(f"New {n}" for n in range(12))
    assert store.entry("Race")["best"] == {"moves": 1, "distance": 2}
    assert store.problems() == []


def test_concurrent_imports_place_each_game_once(store, tmp_path):
    for game in range(3):
        for n in range(1, 9):
            write(tmp_path / f"game{game}" / f"level{n}.json", old_lane(name=f"{game}-{n}"))
    at_once([(store.run, "import", tmp_path / f"game{n % 3}") for n in range(6)])
    assert sorted(store.order()) == [[f"{game}-{n}" for n in range(1, 9)] for game in range(3)]


def test_concurrent_first_runs_seed_one_store(tessera):
    at_once([(tessera.run, "levels", "duplicate", 1)] * 4)
    assert len(Store(tessera, tessera.home / "store").json("list")["unlisted"]) == 4
    assert os.listdir(tessera.home) == ["store"]
