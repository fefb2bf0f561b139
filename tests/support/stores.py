"""Small levels and stores, written as files without the library's help."""

import json
import uuid

# . tile   B block   H hollow block   P plate
STEP = ["B.P"]
CORNER = ["B..", "  .", "  P"]
PAIR = ["B.P", "   ", "B.P"]


def level(name, rows=STEP, **info):
    def cells(marks):
        return [
            {"class": "Hollow" if mark == "H" and marks == "BH" else "Standard", "position": [x, y]}
            for y, row in enumerate(rows)
            for x, mark in enumerate(row)
            if mark in marks
        ]

    return {
        "format": 1,
        "board": {"Tiles": cells(".BHP"), "Plates": cells("P"), "Blocks": cells("BH")},
        "info": {
            "uuid": str(uuid.uuid5(uuid.NAMESPACE_URL, name)),
            "name": name,
            **{key.replace("_", "-"): value for key, value in info.items()},
        },
    }


def write_level(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content))
    return path


class Store:
    """A store in a folder, with the command that works on it."""

    def __init__(self, tessera, folder, pages=(), unlisted=()):
        """A level is its name, or what `level` returns."""
        self.tessera = tessera
        self.folder = folder
        self.option = ("--store", folder)
        self.sequence = folder / "sequence.json"
        files = [[self.add(each).name for each in page] for page in pages]
        for each in unlisted:
            self.add(each)
        if pages:
            self.sequence.write_text(json.dumps({"levels": files}))

    def add(self, content):
        content = level(content) if isinstance(content, str) else content
        return write_level(self.path(content["info"]["name"]), content)

    def path(self, name):
        return self.folder / "levels" / f"{level(name)['info']['uuid']}.level"

    def run(self, *args, **options):
        return self.tessera.run(*args, *self.option, **options)

    def listing(self):
        return self.tessera.json("levels", "list", *self.option)

    def pages(self):
        return [[entry["name"] for entry in page] for page in self.listing()["pages"]]

    def unlisted(self):
        return [entry["name"] for entry in self.listing()["unlisted"]]

    def entry(self, name):
        listing = self.listing()
        entries = sum(listing["pages"], listing["unlisted"])
        (found,) = [entry for entry in entries if entry["name"] == name]
        return found
