"""Importing a pack, and then another edition of it."""

import random
from itertools import count

import pytest
from support.command import Command
from support.level_files import BEND, CORNER, STEP, cells, lane, level, read, uid, uuid_of, write
from support.packs import messages, seeded, titled, write_pack
from support.store import Store, snapshot

FIRST = {"One": ["A", "B", "C"], "Two": ["D", "E"]}


@pytest.fixture
def edition(tmp_path):
    """Writes a pack, each later than the one before."""
    times = count(1)

    def make(pages, **marker):
        made = next(times)
        return write_pack(tmp_path / f"{made}.blevels", pages, made=made, **marker)

    return make


@pytest.fixture
def player(store, edition):
    store.run("import", edition(FIRST))
    return store


def with_b(rows, name="B"):
    changed = level("B", rows)
    changed["info"]["name"] = name
    return {**FIRST, "One": ["A", changed, "C"]}


def edit(store, name, rows):
    """As the editor saves it, with the rest of the file kept."""
    write(store.path(name), {**store.read(name), "board": level(name, rows)["board"]})


def import_twice(store, *words, status=0):
    report = store.json("import", *words, status=status)
    after = snapshot(store.folder)
    again = store.json("import", *words, status=status)
    assert snapshot(store.folder) == after
    assert not messages(again, "added", "replaced", "kept-both", "merged")
    return report


def test_the_report_of_a_pack_is_only_what_is_worth_knowing(store, edition):
    def said(pack, status=0):
        done = store.run("import", pack, status=status)
        return (done.stdout + done.stderr).replace(f"{pack}: ", "").splitlines()

    assert said(edition(FIRST)) == ["added 2 pages from page 1", "5 levels added."]
    edit(store, "A", CORNER)
    assert said(edition({**FIRST, "Two": ["F", "D"]})) == [
        "kept your version of 'A', which this edition has not changed",
        "'E' is kept, but on no page: the pack no longer has it",
        "updated 1 page",
        "1 level added, 4 already there.",
    ]


def test_an_update_is_unasked_and_scores_follow_the_board(player, edition):
    for name in "ABC":
        player.win(name)
    renamed = {**level("C"), "info": {"uuid": uuid_of("C"), "name": "Sea"}}
    import_twice(player, edition({"Uno": [renamed, "A", level("B", BEND)], "Two": ["D", "E"]}))
    assert titled(player) == [("Uno", ["Sea", "A", "B"]), ("Two", ["D", "E"])]
    assert [entry["state"] for entry in player.entries()[:3]] == ["solved", "solved", "changed"]
    assert player.holds("B", BEND)
    (old,) = (player.folder / "trash").glob(f"{uuid_of('B')}.*.level")
    assert cells(read(old)["board"]) == cells(level("B")["board"])
    player.run("import", edition(FIRST))
    assert player.entry("B")["best"] == {"moves": 1, "distance": 2}


def test_a_level_that_only_the_player_changed_is_kept_unasked(player, edition):
    edit(player, "B", CORNER)
    report = player.json("import", edition({**FIRST, "Three": ["F"]}))
    assert player.holds("B", CORNER) and player.order()[2] == ["F"]
    assert any("kept your version" in message for message in messages(report, "note"))


def test_the_edition_that_brought_a_changed_level_can_bring_it_back(store, edition):
    pack = edition(FIRST)
    store.run("import", pack)
    edit(store, "B", CORNER)
    import_twice(store, pack, status=1)
    assert store.holds("B", CORNER)
    store.run("import", pack, "--replace")
    assert store.holds("B", STEP)


def test_a_level_that_both_changed_is_asked_about_and_the_rest_arrives(player, edition):
    edit(player, "B", CORNER)
    report = import_twice(player, edition({**with_b(BEND), "Three": ["F"]}), status=1)
    (conflict,) = messages(report, "conflict")
    assert "you have changed 'B'" in conflict
    assert player.holds("B", CORNER) and player.order() == [*FIRST.values(), ["F"]]


def test_replace_takes_the_packs_level_and_later_editions_update_it(player, edition):
    edit(player, "B", CORNER)
    mine = player.path("B").read_bytes()
    import_twice(player, edition(with_b(BEND)), "--replace")
    assert player.holds("B", BEND) and mine in snapshot(player.folder / "trash").values()
    player.run("import", edition(with_b(STEP)))
    assert player.holds("B", STEP)


def test_keep_both_keeps_both_boards_through_later_editions(player, edition):
    edit(player, "B", CORNER)
    pack = edition(with_b(BEND, "Theirs"))
    player.run("import", pack, status=1)
    import_twice(player, pack, "--keep-both")
    for again in (pack, edition(with_b(BEND, "Theirs"))):
        player.run("import", again)
        assert player.holds("B", CORNER) and player.holds(player.entry("Theirs")["uuid"], BEND)
        assert player.order()[0] == ["A", "Theirs", "C"] and len(player.entries()) == 6


def test_a_name_that_the_player_gave_is_not_taken_unasked(player, edition):
    player.run("rename", "B", "Mine")
    pack = edition(with_b(STEP, "Theirs"))
    (asked,) = [item for item in import_twice(player, pack)["items"] if item["differs"]]
    assert "you have changed 'Mine'" in asked["message"] and "--replace" in asked["message"]
    assert player.order()[0][1] == "Mine"
    player.run("import", pack, "--replace")
    assert player.order()[0][1] == "Theirs"


def test_an_older_edition_changes_nothing_unless_it_is_chosen(store, edition):
    older = edition(FIRST)
    store.run("import", edition({"Zwei": ["E", "D"], "One": ["A", level("B", BEND), "C", "F"]}))
    before = snapshot(store.folder)
    (conflict,) = messages(store.json("import", older, status=1), "conflict")
    assert "later edition" in conflict and snapshot(store.folder) == before
    import_twice(store, older, "--replace")
    assert titled(store) == list(FIRST.items()) and store.holds("B", STEP)
    assert store.unlisted() == ["F"]


def test_the_players_title_stays_until_the_packs_changes(player, edition):
    player.run("title", "--page", 1, "Mine")
    player.run("import", edition({**FIRST, "Two": ["E", "D"]}))
    assert player.listing()["titles"] == ["Mine", "Two"]
    player.run("import", edition({"Uno": FIRST["One"], "Two": FIRST["Two"]}))
    assert player.listing()["titles"] == ["Uno", "Two"]


def test_the_players_levels_and_pages_stay_theirs(player, edition):
    for name, page in (("Guest", 1), ("Own", 3)):
        player.add(name)
        player.run("place", name, "--page", page, "--at", 1)
    player.run("place", "E", "--page", 3)
    player.run("import", edition({"One": ["C", "A"], "New": ["F"], "Two": ["D", "E"]}))
    assert player.order() == [["C", "A", "Guest"], ["F"], ["D"], ["Own", "E"]]
    assert player.unlisted() == ["B"]

    full = ["C", "A", *(f"N{n}" for n in range(14))]
    report = import_twice(player, edition({"One": full, "New": ["F"], "Two": ["D", "E"]}))
    assert player.order()[0] == full and player.unlisted() == ["B", "Guest"]
    assert any("'Guest'" in message for message in messages(report, "note"))


def test_an_edition_of_one_page_leaves_the_others(player, edition):
    player.run("import", edition({"Two": ["E", "D", "F"]}, whole=False))
    assert titled(player) == [("One", ["A", "B", "C"]), ("Two", ["E", "D", "F"])]


@pytest.mark.parametrize("pages", [["X", "B", "Y"], ["X", "D"]])
def test_another_pack_that_shares_a_level_leaves_the_first_alone(player, edition, pages):
    import_twice(player, edition({"Other": pages}))
    expected = [*FIRST.items(), ("Other", [name for name in pages if name in "XY"])]
    assert titled(player) == expected and player.unlisted() == []
    player.run("import", edition(FIRST))
    assert titled(player) == expected


def test_a_pack_that_borrows_one_page_drops_no_other(store, edition):
    store.run("import", edition({**FIRST, "Three": ["F", "G"]}))
    store.run("import", edition({"Two": ["D", "E"], "Other": ["X"]}))
    assert store.order() == [*FIRST.values(), ["X"], ["F", "G"]]


def test_two_packs_that_were_made_at_one_time_are_two_packs(store, tmp_path):
    store.run("import", write_pack(tmp_path / "a.blevels", {"A": ["A"]}))
    for made in (1, 2):
        import_twice(store, write_pack(tmp_path / "b.blevels", {"B": ["B", "C"]}, made=made))
    assert store.order() == [["A"], ["B", "C"]]


def test_two_friends_packs_of_all_their_pages_share_the_starter_pages(tessera, tmp_path):
    store = seeded(tessera)
    starters = titled(store)
    for name in ("Ada", "Ben"):
        friend = seeded(Command(tmp_path / name))
        friend.run("duplicate", 1, "--name", name)
        friend.run("place", name, "--page", 4)
        friend.run("pack", "--output", tmp_path / f"{name}.blevels")
    for name in ("Ada", "Ben", "Ada"):
        import_twice(store, tmp_path / f"{name}.blevels")
    assert titled(store) == [*starters, ("", ["Ada"]), ("", ["Ben"])] and store.unlisted() == []


def test_an_authors_own_pack_changes_none_of_their_pages(store, tmp_path):
    store.fill([1, 2], [3], unlisted=[4]).run("title", "--page", 2, "Two")
    before = store.listing()
    store.run("pack", "--output", tmp_path / "mine.blevels")
    import_twice(store, tmp_path / "mine.blevels")
    assert store.listing() == before


class Author:
    """Someone who keeps changing a game. A level is known by a number."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.numbers = count(1)
        self.names, self.lengths = {}, {}
        self.pages = [self.new_page() for _ in range(3)]

    def new_level(self):
        n = next(self.numbers)
        self.names[n], self.lengths[n] = f"L{n}", 2
        return n

    def new_page(self):
        levels = [self.new_level() for _ in range(self.random.randint(1, 4))]
        return [self.random.choice(["", f"Page {levels[0]}"]), levels]

    def put(self, into, item):
        into.insert(self.random.randint(0, len(into)), item)

    def change(self):
        page = self.random.choice(self.pages)
        other = self.random.choice(self.pages)[1]
        n = self.random.choice(page[1])
        match self.random.choice("board name add drop move page order title".split()):
            case "board":
                self.lengths[n] += 1
            case "name":
                self.names[n] += "'"
            case "add":
                self.put(other, self.new_level())
            case "drop" if len(self.pages) > 1:
                page[1].remove(n)
            case "move":
                page[1].remove(n)
                self.put(other, n)
            case "page":
                self.put(self.pages, self.new_page())
            case "order":
                self.random.shuffle(self.pages)
            case "title":
                page[0] = self.random.choice(["", f"Title {next(self.numbers)}"])
        self.pages = [page for page in self.pages if page[1]]

    def each(self, shape):
        return [(title, [shape(n) for n in page]) for title, page in self.pages]

    def content(self, n):
        return lane(self.lengths[n], name=self.names[n], uuid=uid(n))


@pytest.mark.parametrize("seed", range(12))
def test_any_edition_arrives_as_its_author_has_it(tessera, tmp_path, edition, seed):
    author = Author(seed)
    store = Store(tessera, tmp_path / "store", [["Before"]])
    store.run("import", edition(author.each(author.content)))
    store.add("After")
    store.run("place", "After", "--page", 5)
    sent, won = set(author.names), {}
    for _ in range(5):
        n = author.random.choice(author.random.choice(author.pages)[1])
        store.win(uid(n))
        won[n] = author.lengths[n]
        for _ in range(author.random.randint(1, 5)):
            author.change()
        import_twice(store, edition(author.each(author.content)))

        assert titled(store) == [("", ["Before"]), *author.each(author.names.get), ("", ["After"])]
        current = {n for _, page in author.pages for n in page}
        sent |= current
        entries = {entry["uuid"]: entry for entry in store.entries()}
        assert len(entries) == len(sent) + 2
        for n in current:
            assert store.holds(uid(n), ["a" + "." * (author.lengths[n] - 2) + "A"])
            best = {"moves": 1, "distance": won[n] - 1} if won.get(n) == author.lengths[n] else None
            assert entries[uid(n)]["best"] == best
    assert store.problems() == []
