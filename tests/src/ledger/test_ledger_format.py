"""A stored ledger gives the same codes for ever. Never make the fixtures' files again."""

import hashlib
import itertools
import json
import lzma
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from src.codes.second_permute import permute

FIXTURE = Path(__file__).parent / "fixtures/format-1"
PINNED = json.loads((FIXTURE / "codes.json").read_text(encoding="utf-8"))


@pytest.fixture
def old(ledger, tmp_path):
    """The fixture's file, or its tables on the server."""
    copy = shutil.copy(FIXTURE / "ledger.sqlite", tmp_path / "shop.ledger")
    if ledger.server:
        with closing(sqlite3.connect(copy)) as database:
            ledger.sql("\n".join(database.iterdump()))
    return ledger


def test_a_stored_series_keeps_its_codes_serial_numbers_and_redemptions(old):
    listed = old.json("list")["series"]
    assert [(each["name"], each["issued"], each["redeemed"]) for each in listed] == [
        (name, "3", "1") for name in sorted(PINNED)
    ]
    for name, pinned in PINNED.items():
        statuses = [old.json("check", name, code)["status"] for code in pinned["issued"]]
        assert statuses == ["issued", "already-redeemed", "issued"]
        old.run("check", name, pinned["next"][0], status=1)
        codes = old.issue(name, 5000)
        assert codes[:3] == pinned["next"]
        digest = hashlib.sha256("\n".join(codes).encode()).hexdigest()
        assert digest == pinned["sha256 of the next 5000"]


@pytest.mark.parametrize("name", ["ids", "long"])
def test_the_pinned_codes_follow_from_the_stored_key_as_documented(sqlite, name):
    shutil.copy(FIXTURE / "ledger.sqlite", sqlite.location)
    key = bytes.fromhex(sqlite.sql(f"SELECT secret FROM tessera_series WHERE name = '{name}'"))
    shape = json.loads(sqlite.sql(f"SELECT shape FROM tessera_series WHERE name = '{name}'"))
    elements = shape["elements"]
    made = itertools.islice(permute(key, len(elements), len(shape["gaps"]) - 1), 6)
    codes = ["".join(elements[digit] for digit in digits) for digits in made]
    assert codes == PINNED[name]["issued"] + PINNED[name]["next"]


def test_a_ledger_with_copies_and_exclusions_opens_whole(sqlite):
    """Its series has four digits, excludes the even codes, and has issued all the rest."""
    stored = lzma.decompress((FIXTURE.parent / "format-1-copies/ledger.sqlite.xz").read_bytes())
    sqlite.location.write_bytes(stored)
    for number in range(0, 10000, 1111):
        found = sqlite.json("check", "pins", f"{number:04}", status=1 - number % 2)["status"]
        usual = "issued" if number % 2 else "not-issued"
        assert found == ("already-redeemed" if number == 7777 else usual)


def holds(found, pinned):
    """Later releases may add keys."""
    pairs = zip(found, pinned, strict=True)
    return all(wanted.items() <= each.items() for each, wanted in pairs)


@pytest.mark.parametrize("stage", ["shared", "closed"])
def test_a_ledger_of_format_2_opens_whole(ledger, tessera, stage):
    """The one that is closed to release 1.0 also has codes that are cancelled and have expired."""
    folder = FIXTURE.parent / "format-2"
    if ledger.server:
        ledger.sql((folder / f"{stage}.sql").read_text(encoding="utf-8"))
    else:
        ledger.location.write_bytes(lzma.decompress((folder / f"{stage}.sqlite.xz").read_bytes()))
    kind = "postgresql" if ledger.server else "sqlite"
    pinned = json.loads((folder / f"{stage}-{kind}.json").read_text(encoding="utf-8"))
    assert holds(ledger.json("batches", "spring")["batches"], pinned["batches"])
    assert ledger.lines("report", "spring") == pinned["report"]
    assert ledger.lines("report", "spring", "--undone") == pinned["undone"]
    tokens = tessera.json("tokens", "list", "--ledger", ledger.location)["tokens"]
    assert holds(tokens, pinned["tokens"])
    assert holds([ledger.json("issue", "spring", "--count", 2)], [pinned["next"]])
