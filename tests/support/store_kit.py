"""Small levels and a store to try them in."""

import fcntl
import json
import os
import uuid
from contextlib import contextmanager
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "src/store/fixtures"
WIN = "0,0R"
HUGE_NAMES = {
    "marks": "a" + "\u0301\u0323" * 40000,
    "accents": "é" * 600000,
    "letters": "long " * 800000 + "name",
}


def uid(n):
    return str(uuid.UUID(int=(0xA0000000 + n << 96) + n, version=4))


def piece(x, y, color=0, kind="Standard"):
    return {"class": kind, "position": [x, y], "attributes": {"color": color}}


def room(width, height, plates, blocks, **info):
    cells = [[x, y] for y in range(height) for x in range(width)]
    board = {
        "Tiles": [{"class": "Standard", "position": cell} for cell in cells],
        "Plates": [piece(*plate) for plate in plates],
        "Blocks": [piece(*block) for block in blocks],
    }
    return {"format": 1, "board": board, "info": info}


def lane(length=2, **info):
    """A level that WIN wins, in a distance of length - 1."""
    return room(length, 1, [(length - 1, 0)], [(0, 0)], **info)


def old_lane(length=2, **data):
    """The same in Blockade's older body."""
    tiles = [[x, 0] for x in range(length)]
    return dict(grid=[length, 1], tiles=tiles, blocks=[[0, 0]], plates=[tiles[-1]], data=data)


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if not isinstance(content, (str, bytes)):
        content = json.dumps(content)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def read(path):
    return json.loads(path.read_bytes())


def snapshot(folder):
    """Each file's bytes, but for the hidden ones that a killed writer leaves."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(p.relative_to(folder)): p.read_bytes() for p in files if p.name[0] != "."}


@contextmanager
def locked(folder):
    """Holds a folder's lock, as another writer does."""
    fd = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(fd, fcntl.LOCK_EX)
        yield
    finally:
        os.close(fd)


def file_name(n):
    return f"{uid(n)}.level"


class Store:
    def __init__(self, tessera, folder):
        self.tessera = tessera
        self.folder = folder
        self.sequence = folder / "sequence.json"

    def words(self, *args):
        return [*([] if args[0] == "play" else ["levels"]), *args, "--store", self.folder]

    def run(self, *args, **options):
        return self.tessera.run(*self.words(*args), **options)

    def json(self, *args, **options):
        return self.tessera.json(*self.words(*args), **options)

    def refuses(self, *args, **options):
        """The message of a call that must fail and change nothing."""
        before = snapshot(self.folder)
        message = self.tessera.refuses(*self.words(*args), **options)
        assert snapshot(self.folder) == before
        return message

    def win(self, level, moves=WIN, **options):
        return self.run("play", level, "--moves", moves, **options)

    def level_file(self, n):
        return self.folder / "levels" / file_name(n)

    def progress_file(self, n):
        return self.folder / "save-data" / "progress" / f"{uid(n)}.progress"

    def fill(self, *pages, unlisted=()):
        """Writes levels by hand: level n is named Ln, and has the UUID uid(n)."""
        for n in {*sum(map(list, pages), []), *unlisted}:
            write(self.level_file(n), lane(2 + n % 20, name=f"L{n}", uuid=uid(n)))
        if pages:
            write(self.sequence, {"levels": [[file_name(n) for n in page] for page in pages]})
        return self

    def entries(self):
        listing = self.json("list")
        return sum(listing["pages"], []) + listing["unlisted"]

    def entry(self, name):
        (found,) = [entry for entry in self.entries() if entry["name"] == name]
        return found

    def numbers(self):
        return {entry["name"]: entry["number"] for entry in self.entries()}

    def order(self):
        return [[entry["name"] for entry in page] for page in self.json("list")["pages"]]

    def imports(self, *args, **options):
        """The outcomes of an import, by the name of each file."""
        items = self.json("import", *args, **options)["items"]
        return {Path(item["path"]).name: item["outcome"] for item in items}

    def problems(self, *args):
        items = self.json("check", *args, status=None)["items"]
        return [f"{i['path']}: {i['message']}" for i in items if i["outcome"] == "problem"]
