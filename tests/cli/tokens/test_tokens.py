"""What `tessera tokens` promises, on both kinds of ledger."""

import hashlib
import os
import re

import pytest
from support.batches import batch, columns, report, screen, suggested, without_output
from support.ledgers import Ledger

DOOR = ("door", "--series", "ids", "--may", "check,redeem")


class Tokens:
    """`tessera tokens` on a ledger, with the methods of `Command`."""

    def __init__(self, ledger):
        self.ledger = ledger

    def __getattr__(self, way):
        method, location = getattr(self.ledger.tessera, way), self.ledger.location
        return lambda *args, **options: method("tokens", *args, "--ledger", location, **options)


@pytest.fixture
def tokens(ledger):
    ledger.run("create", "ids")
    return Tokens(ledger)


def test_a_token_is_printed_once_and_kept_only_as_a_hash(tokens, ledger):
    made = tokens.run("create", *DOOR)
    assert re.fullmatch("tsr_[0-9a-f]{64}\n", made.stdout) and made.stderr == ""
    secret = made.stdout.strip()
    digest = hashlib.sha256(secret.encode()).hexdigest()
    assert ledger.sql("SELECT hash FROM tessera_tokens") == digest
    if ledger.server:
        stored = ledger.sql("SELECT schema_to_xml('public', true, false, '')")
    else:
        stored = ledger.location.read_bytes().decode("latin-1")
    assert digest in stored and secret[4:20] not in stored
    for shown in (screen(tokens, "list"), tokens.run("list").stdout, str(tokens.json("list"))):
        assert "door" in shown and not re.search("[0-9a-f]{8}", shown)


def test_rights_and_series_are_listed_and_a_comma_never_splits_a_name(tokens, ledger):
    for name in ("a", "b", "a,b"):
        ledger.run("create", name)
    series = ("--series", "a,b", "--series", "ids")
    assert tokens.json("create", "shop", *series, "--may", "redeem, issue")["token"][:4] == "tsr_"
    (listed,) = tokens.json("list")["tokens"]
    assert listed.pop("created").endswith("Z")
    assert listed == {
        "name": "shop", "series": ["a,b", "ids"], "may": ["issue", "redeem"], "revoked-at": None
    }
    assert tokens.lines("list") == ["shop\tactive\tissue,redeem\ta,b\tids"]
    assert "once for each" in tokens.refuses("create", "x", "--series", "b,a", "--may", "check")


def test_a_name_is_free_again_once_its_token_is_revoked(tokens):
    first = tokens.lines("create", *DOOR)
    assert "already" in tokens.refuses("create", *DOOR)
    assert "no token" in tokens.refuses("revoke", "Door")
    assert tokens.lines("revoke", "door") == []
    assert tokens.json("revoke", "door") == {"revoked": "door"}
    assert tokens.lines("create", *DOOR) != first
    assert [line.split("\t")[1] for line in tokens.lines("list")] == ["revoked", "active"]


def test_a_bad_request_is_refused_and_makes_no_token(tessera):
    assert tessera.json("tokens", "list") == {"tokens": []}
    assert "no series yet" in tessera.refuses("tokens", "create", *DOOR)
    tessera.run("series", "create", "ids")
    for words, cause in [
        (DOOR[:3], "--may check,redeem"),
        (("door", *DOOR[3:]), "--series spring"),
        ((*DOOR[:4], "check,cancel"), "any of issue, check and redeem"),
        ((*DOOR[:4], ""), "any of issue, check and redeem"),
        ((*DOOR, "--series", "other"), "'other'"),
        ((*DOOR, "--series", b"\xff"), "UTF-8"),
        (("a\x1b[2J", *DOOR[1:]), "control"),
    ]:
        assert cause in tessera.refuses("tokens", "create", *words)
    assert "no token yet" in screen(tessera, "tokens", "list")


def test_a_lost_secret_is_announced_with_the_way_to_revoke_it(tessera):
    tessera.run("series", "create", "ids")
    message = without_output(tessera, "tokens", "create", *DOOR)
    assert "was created, but its secret is lost" in message and "tsr_" not in message
    assert "is revoked" in without_output(tessera, *suggested(message), "--json")
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as unread:
        assert "secret is lost" in tessera.refuses("tokens", "create", *DOOR, stdout=unread)


def test_a_terminal_gets_a_table_that_names_cannot_steer(tessera):
    tessera.run("series", "create", "s\u202e")
    words = ("t\u202e", "--series", "s\u202e", "--may", "check")
    assert "cannot be shown again" in screen(tessera, "tokens", "create", *words)
    assert screen(tessera, "tokens", "revoke", "t\u202e") == "Token 't\\u202E' is revoked\n"
    name, status, _, *rest = screen(tessera, "tokens", "list").splitlines()[1].split()
    assert [name, status, *rest] == ["t\\u202E", "Revoked", "check", "s\\u202E"]


def test_a_backup_holds_tokens_batches_refs_and_the_trace(tokens, ledger, tmp_path):
    tokens.run("create", *DOOR)
    tokens.run("revoke", "door")
    tokens.run("create", *DOOR)
    codes = batch(ledger, "flyers", 3, "--expires", "2090-03-31") + batch(ledger, "leaked", 1)
    for code in codes[:2]:
        ledger.run("redeem", "ids", code, "--ref", f"for {code}")
    ledger.run("unredeem", "ids", codes[1])
    ledger.run("cancel", "ids", codes[2])
    ledger.run("cancel", "ids", "--batch", "leaked")
    copy = Ledger(ledger.tessera, tmp_path / "copy.sqlite")
    ledger.run("backup", copy.location)

    def state(each):
        listings = each.json("batches", "ids"), Tokens(each).json("list")
        hashes = each.sql("SELECT min(hash) || max(hash) FROM tessera_tokens")
        return report(each), report(each, "--undone"), listings, hashes

    rows, undone, *_ = copied = state(copy)
    assert copied == state(ledger)
    assert [row["status"] for row in rows] == ["redeemed", "issued", "cancelled", "cancelled"]
    assert columns(undone, "ref") == [(f"for {codes[1]}",)]
