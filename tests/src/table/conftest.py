import pytest


@pytest.fixture
def path(tmp_path):
    return tmp_path / "list.csv"


@pytest.fixture
def read(tessera, path):
    """The (label, weight) pairs of a list. `read.notes` is what the command said about it."""

    def read(content, *options):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        saved = tessera.run("wheels", "save", "it", "--replace", "--file", path, *options)
        read.notes = saved.stderr.replace(f"tessera: {path}: ", "")
        read.entries = tessera.json("wheels", "show", "it")["entries"]
        return [(entry["label"], entry["weight"]) for entry in read.entries]

    return read
