"""Pages' titles, and moving pages."""

import pytest
from support.command import Command
from support.level_files import read, write
from support.packs import seeded, titled
from support.store import Store, snapshot

A, B, C = ("A", ["L1", "L2"]), ("", ["L3"]), ("C", ["L4", "L5"])


@pytest.fixture
def three(store):
    store.fill([1, 2], [3], [4, 5])
    store.run("title", "--page", 1, "A")
    store.run("title", "--page", 3, "C")
    return store


def test_a_title_is_set_trimmed_and_taken_away(store):
    store.fill([1, 2], [3])
    answer = store.json("title", "--page", 1, " Glück 氷 ")
    assert answer == {"page": 1, "title": "Glück 氷", "levels": 2}
    assert read(store.sequence)["page-info"] == {"1": {"title": "Glück 氷"}}
    assert store.json("list", "--page", 2)["titles"] == [""]
    assert store.run("title", "--page", 1, "").stdout == "Page 1 has no title.\n"
    assert "page-info" not in read(store.sequence)


def test_a_title_waits_on_an_empty_page(store):
    store.fill([1, 2])
    assert "no levels yet" in store.run("title", "--page", 2, "Soon").stdout
    store.run("place", "L2", "--page", 2)
    assert titled(store) == [("", ["L1"]), ("Soon", ["L2"])]


def test_a_terminal_gets_titles_as_text_and_a_pipe_gets_only_levels(three):
    title = "Red \x1b[31m\nline"
    assert "\x1b" not in three.run("title", "--page", 1, title).stdout
    assert three.listing()["titles"] == [title, "", "C"]
    with three.tessera.on_terminal(*three.words("list")) as terminal:
        assert terminal.finish() == 0
    headings = [line for line in terminal.text.splitlines() if line.startswith("Page")]
    assert headings[1:] == ["Page 2 of 3", "Page 3 of 3: C"]
    assert headings[0].startswith("Page 1 of 3: Red") and headings[0].endswith("line")
    assert "\x1b[31m" not in terminal.output
    assert [line.count("\t") for line in three.run("list").stdout.splitlines()] == [5] * 5


def test_a_title_may_have_a_thousand_bytes(three):
    assert three.json("title", "--page", 2, "é" * 500)["title"] == "é" * 500
    assert "1,000 bytes" in three.refuses("title", "--page", 2, "é" * 500 + "!")


@pytest.mark.parametrize(
    "words, cause",
    [
        (["title", "Text"], "--page N"),
        (["title", "--page", 1, b"\xff"], "not UTF-8"),
        (["move-page", 1], "--to M"),
        (["move-page", "first", "--to", 2], "not 'first'"),
        (["move-page", 0, "--to", 2], "not '0'"),
        (["move-page", 4, "--to", 1], "there is no page 4"),
        (["move-page", 1, "--to", 4], "there is no page 4"),
    ],
)
def test_a_bad_call_names_its_cause(three, words, cause):
    assert cause in three.refuses(*words)


def test_an_order_that_cannot_be_read_is_not_overwritten(three):
    write(three.sequence, "{")
    assert "sequence.json" in three.refuses("title", "--page", 1, "X")
    assert "sequence.json" in three.refuses("move-page", 1, "--to", 2)


@pytest.mark.parametrize(
    "page, to, pages", [(1, 3, [B, C, A]), (3, 1, [C, A, B]), (2, 3, [A, C, B]), (2, 2, [A, B, C])]
)
def test_a_page_moves_with_its_title_and_its_scores(three, page, to, pages):
    three.win("L1")
    before = snapshot(three.folder)
    assert three.json("move-page", page, "--to", to)["title"] == [A, B, C][page - 1][0]
    assert titled(three) == pages and three.entry("L1")["completed"]
    three.run("move-page", to, "--to", page)
    assert snapshot(three.folder) == before


def test_a_removed_level_returns_to_its_page_wherever_that_has_gone(three):
    three.run("remove", "L1")
    three.run("move-page", 1, "--to", 3)
    three.run("remove", "L4")
    three.run("move-page", 2, "--to", 1)
    three.run("restore", "L1")
    three.run("restore", "L4")
    assert titled(three) == [C, B, A]


def test_the_starter_pages_keep_their_titles_as_they_move(tessera):
    store = seeded(tessera)
    store.run("move-page", 3, "--to", 1)
    assert store.listing()["titles"] == ["Colours", "Sliding", "Hollow Blocks"]
    store.run("title", "--page", 2, "")
    assert store.listing()["titles"] == ["Colours", "", "Hollow Blocks"]


def test_titles_come_with_an_imported_store(three, tessera, tmp_path):
    other = Store(tessera, tmp_path / "other").fill([9])
    other.run("import", three.folder)
    assert titled(other) == [("", ["L9"]), A, B, C]


def test_no_progress_brings_a_store_without_its_wins(three, tessera, tmp_path):
    three.win("L1")
    other = Store(tessera, tmp_path / "other")
    other.run("import", three.folder, "--no-progress")
    assert titled(other) == [A, B, C] and not (other.folder / "save-data").exists()
    other.run("import", three.folder)
    assert other.entry("L1")["completed"]


def test_titles_and_moves_come_with_a_backup(tessera, tmp_path):
    store = seeded(tessera)
    store.run("duplicate", 1, "--name", "Mine")
    store.run("place", "Mine", "--page", 4)
    store.run("title", "--page", 4, "My Page")
    store.run("title", "--page", 2, "Ghosts")
    store.run("move-page", 4, "--to", 1)
    tessera.run("backup", "save", tmp_path / "backup")
    other = Command(tmp_path / "other")
    other.run("backup", "load", tmp_path / "backup")
    assert titled(seeded(other)) == titled(store)
