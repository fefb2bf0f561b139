"""Damage as the command meets it. test-ledger-damage.c sweeps a whole file."""

import resource
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

OLD = Path(__file__).parent / "fixtures/format-1/ledger.sqlite"


@pytest.fixture
def redeemed(sqlite):
    sqlite.run("create", "ids")
    codes = sqlite.issue("ids", 3)
    for code in codes:
        sqlite.run("redeem", "ids", code)
    return codes


def edit_page(ledger, name, change):
    """Changes the bytes of the first page of a table or an index, behind SQLite's back."""
    size = int(ledger.sql("PRAGMA page_size"))
    end = size * int(ledger.sql(f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'"))
    content = ledger.location.read_bytes()
    page = change(content[end - size:end])
    assert len(page) == size and page != content[end - size:end]
    ledger.location.write_bytes(content[:end - size] + page + content[end:])


@pytest.mark.parametrize("old", [False, True])
@pytest.mark.parametrize("left", [-1, -1000, -4096, 1, 0])
def test_a_ledger_cut_short_is_refused_and_left_alone(sqlite, redeemed, old, left):
    if old:
        sqlite.as_written_by_1_0()
    content = sqlite.location.read_bytes()[:left]
    sqlite.location.write_bytes(content)
    for call in (f"redeem ids {redeemed[0]}", "issue ids", "list"):
        assert ("damaged" if left else "empty") in sqlite.refuses(*call.split())
    assert sqlite.location.read_bytes() == content


@pytest.mark.parametrize("old", [False, True])
def test_a_flipped_bit_in_a_redemption_frees_no_code(sqlite, redeemed, old):
    if old:
        sqlite.as_written_by_1_0()
    index = "sqlite_autoindex_tessera_redemptions_1"
    edit_page(sqlite, index, lambda page: page.replace(b"ids\x03", b"ids\x07"))
    for command in ("redeem", "check"):
        assert "damaged" in sqlite.refuses(command, "ids", redeemed[2])


def test_a_flipped_bit_in_a_key_or_a_shape_issues_nothing(sqlite, redeemed):
    key = sqlite.sql("SELECT secret FROM tessera_series").encode()
    sound = sqlite.location.read_bytes()
    other_key = key[:-1] + (b"1" if key.endswith(b"0") else b"0")
    for before, after in [(key, other_key), (b'"0"', b'" "')]:
        sqlite.location.write_bytes(sound)
        edit_page(sqlite, "tessera_series", lambda page: page.replace(before, after))
        assert "damaged" in sqlite.refuses("issue", "ids")


def test_a_series_that_was_lost_is_not_started_afresh(sqlite, redeemed):
    sqlite.sql("DELETE FROM tessera_series")
    for command in ("create", "issue"):
        assert "damaged" in sqlite.refuses(command, "ids")


# What release 1.0.0 sends to create a series, issue and redeem.
CREATE = (
    "INSERT INTO tessera_counters SELECT 'more', 0, 0 WHERE NOT EXISTS "
    "(SELECT 1 FROM tessera_series WHERE name = 'more') ON CONFLICT DO NOTHING",
    "INSERT INTO tessera_series (name, created, shape, secret) SELECT 'more', created, shape, "
    "secret FROM tessera_series WHERE name = 'ids' ON CONFLICT DO NOTHING",
)
ISSUE = "UPDATE tessera_counters SET counter = counter + 2, issued = issued + 2"
REDEEM = (
    "INSERT INTO tessera_redemptions (series, serial, redeemed) VALUES ('{}', '{}', '1700000000') "
    "ON CONFLICT DO NOTHING"
)


def test_release_1_0_can_share_a_ledger_and_its_work_is_protected(sqlite, redeemed):
    assert sqlite.sql("SELECT format FROM tessera_ledger") == "1"
    for statement in (*CREATE, ISSUE, REDEEM.format("more", 1), REDEEM.format("ids", 1)):
        sqlite.sql(statement)
    listed = sqlite.json("list")["series"]
    assert [(each["issued"], each["redeemed"]) for each in listed] == [("5", "3"), ("2", "1")]
    sqlite.run("redeem", "more", redeemed[0], status=1)
    sqlite.sql("DELETE FROM tessera_redemptions WHERE series = 'more'")
    assert "damaged" in sqlite.refuses("redeem", "more", redeemed[0])


def test_release_1_0_cannot_write_over_damage_and_hide_it(sqlite, redeemed):
    sqlite.sql("DELETE FROM tessera_redemptions")
    edit_page(sqlite, "tessera_counters", lambda page: page.replace(b"ids\x03\x03", b"ids\x02\x02"))
    for statement in (ISSUE, REDEEM.format("ids", 1)):
        with pytest.raises(sqlite3.IntegrityError):
            sqlite.sql(statement)
    assert "damaged" in sqlite.refuses("issue", "ids")


def test_a_ledger_of_release_1_0_is_protected_once_it_has_been_opened(sqlite):
    shutil.copyfile(OLD, sqlite.location)
    sqlite.run("show", "long")
    sqlite.sql("DELETE FROM tessera_redemptions WHERE series = 'ids'")
    assert "damaged" in sqlite.refuses("show", "ids")


def test_a_ledger_of_release_1_0_that_cannot_be_written_can_still_be_read(sqlite):
    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024))

    shutil.copyfile(OLD, sqlite.location)
    assert sqlite.json("show", "ids", preexec_fn=no_room)["redeemed"] == "1"
    assert sqlite.location.read_bytes() == OLD.read_bytes()


@pytest.mark.parametrize("upkeep", ["VACUUM", "PRAGMA journal_mode = WAL", "ANALYZE"])
def test_ordinary_upkeep_is_not_taken_for_damage(sqlite, redeemed, upkeep):
    with closing(sqlite3.connect(sqlite.location)) as database:
        database.execute(upkeep)
        database.execute("SELECT * FROM tessera_counters").fetchall()  # keeps any log in being
        sqlite.run("create", "words", "--pattern", "x" * 4000 + "##")
        sqlite.run("redeem", "ids", *sqlite.issue("ids", 1))
        sqlite.run("redeem", "ids", redeemed[0], status=1)


def test_a_damaged_list_of_excluded_codes_lets_none_of_them_through(sqlite, tmp_path):
    (tmp_path / "used").write_text("".join(f"{number:04}\n" for number in range(9999)))
    shape = ("--preset", "digits", "--length", 4, "--exclude", tmp_path / "used")
    sqlite.run("create", "pins", *shape)
    sqlite.sql("UPDATE tessera_counters SET counter = 10000, issued = 1")
    sqlite.run("redeem", "pins", "1234", status=1)
    sqlite.sql("UPDATE tessera_exclusions SET body = replace(body, '1234', '1235')")
    assert "damaged" in sqlite.refuses("redeem", "pins", "1234")
    sqlite.sql("DELETE FROM tessera_exclusions WHERE part < 1024")
    assert "damaged" in sqlite.refuses("redeem", "pins", "4321")
