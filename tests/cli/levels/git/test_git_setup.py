"""`tessera levels git-setup`, in real repositories."""

import shutil

import pytest
from support.clones import Clone, two_clones
from support.command import Command
from support.level_files import write
from support.store import Store, snapshot

AWKWARD = "my game/Ada's \"100%\" [levels] $HOME"


def play_and_remove(store):
    store.win("A")
    store.run("remove", "B")
    write(store.folder / "drafts/x.draft", "{}")


def personal(store):
    files = snapshot(store.folder)
    return {name: files[name] for name in files if name.startswith(("save", "drafts", "trash"))}


@pytest.mark.parametrize("inner", [".", AWKWARD])
def test_only_levels_and_their_order_are_committed(tessera, tmp_path, inner):
    first, _ = two_clones(tessera, tmp_path, [["A", "B"]], inner=inner)
    play_and_remove(first.store)
    write(first.store.folder / "levels/.tessera-Ab12Cd.tmp", "{")
    first.commit()
    level = f"levels/{first.store.path('A').name}"
    names = [name.removeprefix(inner + "/") for name in first.tracked()]
    assert names == [".gitattributes", ".gitignore", level, "sequence.json"]


def test_it_adds_to_what_the_files_say_and_a_second_run_changes_nothing(tessera, tmp_path):
    clone = Clone(tessera, tmp_path / "game").init()
    ignore = write(clone.top / ".gitignore", "*.o\r\n/trash/\r\nbuild")
    attributes = write(clone.top / ".gitattributes", "*.png binary\n")
    said = clone.store.run("git-setup").stdout
    assert "Commit these changes" in said and "Every clone needs" in said
    assert ignore.read_bytes().startswith(b"*.o\r\n/trash/\r\nbuild\r\n")
    assert ignore.read_bytes().count(b"/trash/") == 1
    assert ignore.read_bytes().count(b"\n") == ignore.read_bytes().count(b"\r\n")
    assert attributes.read_text().startswith("*.png binary\n")
    paths = ["build", "save-data/progress/x.progress", "drafts/x.draft", "trash/x.level"]
    assert clone.git("check-ignore", *paths).split() == paths

    files = [ignore, attributes, clone.top / ".git/config"]
    before = [path.read_bytes() for path in files]
    assert clone.store.json("git-setup") == {
        "repository": str(clone.top),
        "created": False,
        "changed": False,
        "untracked": 0,
        "recovered": 0,
        "follows-renames": False,
    }
    assert [path.read_bytes() for path in files] == before


def test_a_store_in_no_repository_becomes_one(tessera, tmp_path):
    clone = Clone(tessera, tmp_path / "new")
    tessera.env["GIT_CEILING_DIRECTORIES"] = str(tmp_path)
    assert "it is now one" in clone.store.run("git-setup").stdout
    assert "git-merge" in clone.git("config", "merge.tessera.driver")


def test_the_driver_is_found_wherever_the_program_is(tessera, tmp_path):
    program = tmp_path / "Ada's %A tools" / "tessera"
    program.parent.mkdir()
    shutil.copy(tessera.program, program)
    first, second = two_clones(Command(tessera.home, program), tmp_path, [["A"]], inner=AWKWARD)
    first.store.place("B", ["a.A"])
    second.store.place("C", ["a.A"])
    first.take_from(second)
    assert first.store.order() == [["A", "B", "C"]]


def test_autocrlf_makes_no_change_and_no_conflict(tessera, tmp_path):
    first, _ = two_clones(tessera, tmp_path, [["A", "B", "C"]], titles={1: "One"})
    windows = first.clone(tmp_path / "windows", "--config", "core.autocrlf=true")
    assert b"\r\n" in (windows.top / ".gitignore").read_bytes()
    windows.store.run("title", "--page", 1, "One")
    windows.store.win("A")
    assert windows.git("status", "--short") == ""
    windows.store.run("unplace", "A")
    first.store.run("unplace", "C")
    windows.take_from(first)
    assert windows.store.order() == [["B"]]


@pytest.fixture
def careless(tessera, tmp_path):
    """Two clones of a repository that tracks progress, drafts and trash."""
    first = Clone(tessera, tmp_path / "first", AWKWARD).init()
    play_and_remove(Store(tessera, first.store.folder, [["A", "B", "C"]]))
    first.commit()
    return first, first.clone(tmp_path / "second", set_up=False)


def test_tracked_progress_stays_on_disk_and_returns_after_a_teammates_pull(careless, tmp_path):
    first, second = careless
    own = personal(first.store)
    assert first.store.json("git-setup")["untracked"] == len(own) == 4
    first.commit()
    assert personal(first.store) == own
    assert len(first.tracked()) == 5

    second.git("pull", "--ff-only")
    assert personal(second.store) == {}
    assert "Brought back 4 files" in second.store.run("git-setup").stdout
    assert personal(second.store) == own
    assert second.git("status", "--short") == ""

    shutil.rmtree(second.store.folder / "trash")
    assert second.store.json("git-setup")["recovered"] == 0
    assert personal(first.clone(tmp_path / "newcomer").store) == {}


def test_a_teammate_who_sets_up_before_pulling_keeps_later_wins(careless):
    first, second = careless
    first.store.run("git-setup")
    second.store.win("C")
    second.commit()
    own = personal(second.store)
    second.store.run("git-setup")
    second.take_from(first)
    assert personal(second.store) == own
    assert len(second.tracked()) == 5


def test_a_repository_with_other_work_keeps_following_renames(tessera, tmp_path):
    first, _ = two_clones(tessera, tmp_path, [["A"]], inner="puzzles", others=["game.c"])
    assert first.store.json("git-setup")["follows-renames"]
    first.git("config", "merge.renames", status=1)
    first.git("config", "pull.twohead", status=1)


def test_what_cannot_work_is_refused_with_its_cause(tessera, tmp_path):
    clone = Clone(tessera, tmp_path / "game", "puzzles").init()
    assert "needs Git" in tessera.refuses(*clone.store.words("git-setup"), env={"PATH": "/none"})
    ignore = write(clone.store.folder / ".gitignore", "*.o\n".encode("utf-16"))
    assert "not UTF-8" in clone.store.refuses("git-setup")
    assert ignore.read_text("utf-16") == "*.o\n"
    write(clone.top / ".gitignore", "puzzles/\n")
    assert "ignores this store" in clone.store.refuses("git-setup")
