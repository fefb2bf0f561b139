"""Two people make random edits in their clones, and real Git joins them.

The oracle never compares versions, as the driver must. It knows what each person did, and checks
that all of it shows. TESSERA_GIT_SEEDS sets how many seeds are tried.
"""

import os
import random
from dataclasses import dataclass, field

import pytest
from support.clones import WAYS, two_clones
from support.level_files import board_json, cells, level, read, uuid_of, write

SEEDS = int(os.environ.get("TESSERA_GIT_SEEDS", 16))
FULL = 16


@dataclass
class Truth:
    """What the result must show. A level goes by its first name, and a page by a label."""

    home: dict  # each level's page, or None
    titles: dict
    names: dict = field(default_factory=dict)
    boards: dict = field(default_factory=dict)
    moved: set = field(default_factory=set)  # levels and pages


class Person:
    """Edits a clone, but only the levels and pages that are theirs for each kind of change."""

    def __init__(self, name, clone, chance, truth, pages):
        self.name, self.clone, self.chance, self.truth = name, clone, chance, truth
        self.run = clone.store.run
        self.pages = {label: list(levels) for label, levels in pages.items()}
        self.order = list(pages)
        self.own = {}
        self.count = 0

    def fresh(self):
        self.count += 1
        return f"{self.name} {self.count}"

    def pick(self, kind):
        return self.chance.choice(self.own[kind]) if self.own[kind] else None

    def number(self, page):
        return self.order.index(page) + 1

    def lift(self, name):
        for levels in self.pages.values():
            if name in levels:
                levels.remove(name)
        self.truth.home[name] = None
        self.truth.moved.add(name)

    def put(self, name, page=None):
        roomy = [p for p in self.order if len(self.pages[p]) < FULL or name in self.pages[p]]
        if not roomy:
            return
        page = page or self.chance.choice(roomy)
        self.lift(name)
        at = self.chance.choice([FULL, self.chance.randint(1, FULL)])
        self.run("place", uuid_of(name), "--page", self.number(page), "--at", at)
        self.pages[page].insert(at - 1, name)
        self.truth.home[name] = page

    def add(self, page=None):
        name = self.fresh()
        self.clone.store.add(name)
        self.truth.home[name] = None
        self.own["place"].append(name)
        self.put(name, page)

    def move(self):
        if name := self.pick("place"):
            self.put(name)

    def unplace(self):
        if name := self.pick("place"):
            self.run("unplace", uuid_of(name))
            self.lift(name)

    def remove(self):
        if name := self.pick("remove"):
            self.run("remove", uuid_of(name))
            self.lift(name)
            del self.truth.home[name]
            self.own["remove"].remove(name)
            self.own["place"].remove(name)

    def rename(self):
        if name := self.pick("name"):
            self.truth.names[name] = self.fresh()
            self.run("rename", uuid_of(name), self.truth.names[name])

    def redraw(self):
        if name := self.pick("board"):
            self.truth.boards[name] = ["a" + "." * self.chance.randint(2, 9) + "A"]
            content = {**self.clone.store.read(name), "board": board_json(self.truth.boards[name])}
            write(self.clone.store.path(name), content)

    def retitle(self, page=None):
        if page := page or self.pick("title"):
            self.truth.titles[page] = self.fresh()
            self.run("title", "--page", self.number(page), self.truth.titles[page])

    def start_page(self):
        page = f"page of {self.fresh()}"
        self.order.append(page)
        self.pages[page] = []
        self.truth.moved.add(page)
        self.retitle(page)
        self.add(page)
        self.own["page"].append(page)

    def move_page(self):
        page = self.pick("page")
        last = max((self.number(p) for p in self.order if self.pages[p]), default=0)
        if page and self.number(page) <= last:
            to = self.chance.randint(1, last)
            self.run("move-page", self.number(page), "--to", to)
            self.order.remove(page)
            self.order.insert(to - 1, page)
            self.truth.moved.add(page)

    def work(self, commits):
        edits = [self.add] * 3 + [self.move] * 3 + [self.unplace, self.remove, self.rename]
        edits += [self.redraw, self.retitle, self.start_page, self.move_page]
        for _ in range(self.chance.randint(2, 9)):
            self.chance.choice(edits)()
            if commits and self.chance.random() < 0.25:
                self.clone.commit()


def share_out(chance, people, levels, pages):
    """One may rename a level while the other moves or redraws it, but not if it may be removed."""
    doomed = chance.sample(levels, len(levels) // 4)
    lasting = [name for name in levels if name not in doomed]
    kinds = dict(remove=doomed, place=lasting, name=lasting, board=lasting, title=pages, page=pages)
    for kind, things in kinds.items():
        things = chance.sample(things, len(things))
        for i, person in enumerate(people):
            person.own[kind] = things[i::2]
    for person in people:
        person.own["place"] += person.own["remove"]


def in_order(things, among):
    return [thing for thing in things if thing in among]


def check_levels(store, truth, known):
    assert {path.stem for path in store.folder.glob("levels/*")} == set(known)
    for name in truth.home:
        content = store.read(name)
        assert content["info"]["name"] == truth.names.get(name, name)
        assert cells(content["board"]) == cells(board_json(truth.boards.get(name, ["a.A"])))


def announced(said, truth):
    """The levels for which there was no room. Each went by some name when that was said."""
    lines = [line for line in said.splitlines() if "no room for" in line]
    names = {line.split("'")[1] for line in lines}
    found = {n for n in truth.home if n in names or truth.names.get(n) in names}
    assert all(name in truth.moved for name in found), "only a newcomer may be put elsewhere"
    assert not any(name.endswith(".level") for name in names)
    return found


def check(store, truth, before, said, is_one_step):
    known = {uuid_of(name): name for name in truth.home}
    check_levels(store, truth, known)
    document = read(store.sequence)
    pages = [[known[entry.removesuffix(".level")] for entry in page] for page in document["levels"]]
    assert sorted(sum(pages, [])) == sorted(name for name in truth.home if truth.home[name])
    assert all(len(page) <= FULL for page in pages)

    surplus = announced(said, truth)
    titles = {int(n) - 1: info.get("title") for n, info in document.get("page-info", {}).items()}
    assert sorted(filter(None, titles.values())) == sorted(truth.titles.values())
    found = {}
    for index, page in enumerate(pages):
        meant = {truth.home[name] for name in page if name not in surplus}
        assert len(meant) <= 1, f"page {index + 1} mixes {meant}"
        for label in meant:
            assert found.setdefault(label, index) == index, f"{label} is in two parts"
            assert titles.get(index) == truth.titles.get(label)
            still = set(before.get(label, [])) - truth.moved
            assert in_order(page, still) == in_order(before.get(label, []), still)
    still = set(found) - truth.moved
    assert in_order(found, still) == in_order(before, still)
    if is_one_step:
        homes = list(filter(None, truth.home.values()))
        assert len(surplus) == sum(max(0, homes.count(page) - FULL) for page in set(homes))
    assert store.problems() == []


def quarrel(chance, people, truth, name):
    """Both do something to one level. Returns the files that must be left unmerged."""
    first, second = chance.sample(people, 2)
    roomy = [p for p in first.order if p in second.order and p != truth.home[name]]
    roomy = [p for p in roomy if all(len(each.pages[p]) < FULL for each in people)]
    if len(roomy) < 2:
        for person in people:
            person.run("rename", uuid_of(name), person.name)
        return {f"{uuid_of(name)}.level"}
    first.put(name, roomy[0])
    if chance.random() < 0.5:
        second.put(name, roomy[1])
    else:
        second.run("unplace", uuid_of(name))
    return {"sequence.json"}


@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_edits_in_two_clones_merge_with_every_intent_kept(tessera, tmp_path, seed):
    chance = random.Random(seed)
    way, disagree = WAYS[seed % 4], seed % 6 == 5
    sizes = [chance.choice([1, 2, 5, 14, 15, 15, 16]) for _ in range(chance.randint(1, 5))]
    before = {f"page {p}": [f"L{p}.{i}" for i in range(size)] for p, size in enumerate(sizes, 1)}
    titles = {page: page.title() for page in before if chance.random() < 0.5}
    truth = Truth({name: page for page in before for name in before[page]}, titles)
    clones = two_clones(
        tessera,
        tmp_path,
        [[level(name) for name in page] for page in before.values()],
        inner=chance.choice([".", "assets/Ada's levels"]),
        titles={page.split()[1]: title for page, title in titles.items()},
        others=chance.choice([[], ["game.c"]]),
    )
    people = [Person(name, clone, chance, truth, before) for name, clone in zip("AB", clones)]
    names = list(truth.home)
    disputed = names.pop(chance.randrange(len(names))) if disagree else None
    share_out(chance, people, names, list(before))
    for person in people:
        person.work(commits=way != "stash" and not disagree)
    unmerged = quarrel(chance, people, truth, disputed) if disagree else set()

    said = clones[0].take_from(clones[1], way, status=int(disagree))
    assert clones[0].unmerged() == unmerged
    store = clones[0].store
    if disagree:
        assert f"'{disputed}'" in said
        store.run("unplace", uuid_of(disputed))
        store.run("rename", uuid_of(disputed), disputed)
        truth.home[disputed] = None
        truth.moved.add(disputed)
    check(store, truth, before, said, is_one_step=way in ("merge", "stash") and not disagree)
