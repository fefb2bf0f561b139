"""A level store in a folder: filled and read by hand, and worked on through the command."""

import fcntl
import os
import re
from contextlib import contextmanager
from pathlib import Path

from support import level_files
from support.level_files import WIN, board_json, cells, file_name, lane, read, uid, uuid_of, write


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


class Store:
    """Where a method takes a `level`, that is its name or its UUID."""

    def __init__(self, tessera, folder, pages=(), unlisted=()):
        """`pages` and `unlisted` hold whatever `add` takes."""
        self.tessera = tessera
        self.folder = folder
        self.option = ("--store", folder)
        self.sequence = folder / "sequence.json"
        self._write_order([[self.add(each).name for each in page] for page in pages])
        for each in unlisted:
            self.add(each)

    # By hand

    def path(self, level):
        uuid = level if re.fullmatch("[0-9a-f-]{36}", level) else uuid_of(level)
        return self.folder / "levels" / f"{uuid}.level"

    def level_file(self, n):
        return self.path(uid(n))

    def progress_file(self, n):
        return self.folder / "save-data" / "progress" / f"{uid(n)}.progress"

    def add(self, content):
        """Writes an unlisted level, given its content or just a name, and returns its path."""
        content = level_files.level(content) if isinstance(content, str) else content
        return write(self.path(content["info"]["uuid"]), content)

    def place(self, name, rows, page=1, **info):
        """Writes a level at the end of a page, and returns its UUID."""
        path = level_files.write_level(self.path(name), rows, name=name, **info)
        pages = read(self.sequence)["levels"] if self.sequence.exists() else []
        pages += [[] for _ in range(page - len(pages))]
        pages[page - 1].append(path.name)
        self._write_order(pages)
        return path.stem

    def fill(self, *pages, unlisted=()):
        """Writes levels by number: level n is named Ln, and has the UUID uid(n)."""
        for n in {*sum(map(list, pages), []), *unlisted}:
            self.add(lane(2 + n % 20, name=f"L{n}", uuid=uid(n)))
        self._write_order([[file_name(n) for n in page] for page in pages])
        return self

    def _write_order(self, pages):
        if pages:
            write(self.sequence, {"levels": pages})

    def read(self, level):
        return read(self.path(level))

    def holds(self, level, rows):
        return cells(self.read(level)["board"]) == cells(board_json(rows))

    def drafts(self):
        return [read(path) for path in self.folder.glob("drafts/*.draft")]

    # Through the command

    def words(self, *args):
        """A call on this store. The word "levels" may be left out."""
        return [*([] if args[0] in ("play", "levels") else ["levels"]), *args, *self.option]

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

    def listing(self):
        return self.json("list")

    def entries(self):
        listing = self.listing()
        return sum(listing["pages"], []) + listing["unlisted"]

    def entry(self, level):
        (found,) = [entry for entry in self.entries() if level in (entry["name"], entry["uuid"])]
        return found

    def numbers(self):
        return {entry["name"]: entry["number"] for entry in self.entries()}

    def order(self):
        """The names on each page."""
        return [[entry["name"] for entry in page] for page in self.listing()["pages"]]

    pages = order

    def unlisted(self):
        return [entry["name"] for entry in self.listing()["unlisted"]]

    def imports(self, *args, **options):
        """The outcomes of an import, by the name of each file."""
        items = self.json("import", *args, **options)["items"]
        return {Path(item["path"]).name: item["outcome"] for item in items}

    def problems(self, *args):
        items = self.json("check", *args, status=None)["items"]
        return [f"{i['path']}: {i['message']}" for i in items if i["outcome"] == "problem"]
