"""A ledger of format 1 upgrades whole or not at all, and its series go on as they began."""

import csv
import ctypes
import hashlib
import itertools
import json
import lzma
import os
import shutil
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
from support import faults
from support.ledgers import PASSWORD, Ledger

FIXTURES = Path(__file__).parent / "fixtures"
PINNED = json.loads((FIXTURES / "format-1/codes.json").read_text(encoding="utf-8"))
STORED = {
    "format-1": (FIXTURES / "format-1/ledger.sqlite").read_bytes(),
    "copies": lzma.decompress((FIXTURES / "format-1-copies/ledger.sqlite.xz").read_bytes()),
}
OLD_COLUMNS = {
    "tessera_ledger": "format",
    "tessera_series": "name, created, shape, secret",
    "tessera_counters": "series, counter, issued",
    "tessera_redemptions": "series, serial, redeemed",
}
FREE, USED, SPARE = PINNED["ids"]["issued"]


def restore(ledger, fixture="format-1"):
    """The fixture's file, or on the server those of its tables that are kept there."""
    if not ledger.server:
        Path(f"{ledger.location}-journal").unlink(missing_ok=True)
        ledger.location.write_bytes(STORED[fixture])
        return
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(STORED[fixture])
        dump = [line for line in database.iterdump() if "tessera_copy_" not in line[:60]]
    ledger.sql("\n".join(dump).replace("WITHOUT ROWID", ""))


def rows_of(ledger, query):
    if ledger.server:
        return sorted(ledger.sql(query).splitlines())
    with closing(sqlite3.connect(ledger.location)) as database:
        return sorted("|".join(map(str, row)) for row in database.execute(query))


def old_rows(ledger):
    return [rows_of(ledger, f"SELECT {names} FROM {table}") for table, names in OLD_COLUMNS.items()]


def outline(ledger):
    """The format, every table's columns and its number of rows: all that holds no time."""
    if ledger.server:
        columns = "SELECT table_name, column_name FROM information_schema.columns"
        schema = rows_of(ledger, f"{columns} WHERE table_name LIKE 'tessera%'")
        tables = {row.split("|")[0] for row in schema}
    else:
        assert ledger.sql("PRAGMA integrity_check") == "ok"
        schema = rows_of(ledger, "SELECT name, sql FROM sqlite_master")
        tables = rows_of(ledger, "SELECT name FROM sqlite_master WHERE type = 'table'")
    counts = [f"SELECT '{table}', count(*) FROM {table}" for table in tables]
    counts += ["SELECT 'format', format FROM tessera_ledger"]
    return schema + rows_of(ledger, " UNION ALL ".join(counts))


def report(ledger, name):
    text = ledger.run("report", name).stdout.removeprefix("\N{BYTE ORDER MARK}")
    return list(csv.DictReader(text.splitlines()))


def batches(ledger, name):
    found = ledger.json("batches", name)["batches"]
    return [(batch["batch"], batch["count"], batch["redeemed"]) for batch in found]


def check_history(ledger, name):
    """The fixture's three codes, of which the second is redeemed, are batch 1."""
    codes = PINNED[name]["issued"]
    assert batches(ledger, name) == [("1", "3", "1")]
    assert ledger.lines("reprint", name, "--batch", "1") == codes
    rows = report(ledger, name)
    assert [(row["code"], row["batch"], row["status"], row["ref"]) for row in rows] == [
        (code, "1", status, "") for code, status in zip(codes, ["issued", "redeemed", "issued"])
    ]
    return rows


def test_the_first_fixture_upgrades_whole_and_its_series_go_on(ledger):
    restore(ledger)
    before, redemptions = old_rows(ledger), old_rows(ledger)[-1]
    ledger.run("list")
    assert ledger.sql("SELECT count(*) FROM tessera_tokens") == "0"
    assert old_rows(ledger) == before
    for name, pinned in PINNED.items():
        used = check_history(ledger, name)[1]
        when = datetime.strptime(used["redeemed-at"], "%Y-%m-%dT%H:%M:%S%z").timestamp()
        assert f"{name}|{used['serial']}|{when:.0f}" in redemptions
        codes = ledger.issue(name, 5000)
        digest = hashlib.sha256("\n".join(codes).encode()).hexdigest()
        assert (codes[:3], digest) == (pinned["next"], pinned["sha256 of the next 5000"])
        assert batches(ledger, name) == [("1", "3", "1"), ("2", "5000", "0")]
        assert ledger.lines("reprint", name, "--batch", "2") == codes
    ledger.run("cancel", "ids", "--batch", "1")
    statuses = [row["status"] for row in report(ledger, "ids")]
    assert statuses == ["cancelled", "redeemed", "cancelled"] + ["issued"] * 5000


def test_the_fixture_with_copies_and_exclusions_upgrades_whole(ledger):
    """Its series has four digits, excludes the even codes, and has issued all the rest."""
    restore(ledger, "copies")
    exclusions = "SELECT * FROM tessera_exclusions"
    before = old_rows(ledger), rows_of(ledger, exclusions)
    assert batches(ledger, "pins") == [("1", "5000", "1")]
    assert ledger.sql("SELECT count(*) FROM tessera_tokens") == "0"
    assert (old_rows(ledger), rows_of(ledger, exclusions)) == before
    codes = ledger.lines("reprint", "pins", "--batch", "1")
    assert sorted(codes) == [f"{number:04}" for number in range(1, 10000, 2)]
    assert [(row["code"], row["status"]) for row in report(ledger, "pins")] == [
        (code, "redeemed" if code == "7777" else "issued") for code in codes
    ]
    ledger.refuses("issue", "pins")
    ledger.run("cancel", "pins", "1111")
    found = [ledger.json("redeem", "pins", code, status=1) for code in ("1111", "2222", "7777")]
    assert [each["status"] for each in found] == ["cancelled", "not-issued", "already-redeemed"]


# Sanitizers learn nothing from a killed run that they do not learn from a failed one.
SPOILS = [pytest.param("kill", marks=pytest.mark.unsanitized), "fail"]


def spoil_each_step(ledger, words, kind):
    """Runs `words` on the ledger as it is now, with each write, sync and deletion spoiled in turn.
    Yields the result, and the outline that another program would find."""
    folder, start = ledger.location.parent, ledger.location.read_bytes()
    steps = faults.steps_of(ledger, words, folder)
    assert {call for call, _ in steps} == {"write", "sync", "delete"} and len(steps) > 20
    copy = Ledger(ledger.tessera, folder / "copy")
    for step in range(1, len(steps) + 1):
        for file in [*folder.glob("*-journal"), ledger.location]:
            file.unlink()
        ledger.location.write_bytes(start)
        env = {**faults.SHIM, "FAULT_KIND": kind, "FAULT_AT": str(step)}
        result = ledger.run(*words, env=env, status=-signal.SIGKILL if kind == "kill" else None)
        # The journal is rolled back in a copy, so that Tessera meets it too.
        for file in folder.glob(f"{ledger.location.name}*"):
            shutil.copy(file, folder / file.name.replace(ledger.location.name, "copy"))
        yield result, outline(copy)


@pytest.mark.parametrize("kind", SPOILS)
@pytest.mark.parametrize(
    "fixture, name, used", [("format-1", "ids", USED), ("copies", "pins", "7777")], ids=list(STORED)
)
def test_an_upgrade_that_is_cut_short_at_any_step_is_all_or_nothing(
    sqlite, fixture, name, used, kind
):
    restore(sqlite, fixture)
    rows, old = old_rows(sqlite), outline(sqlite)
    sqlite.run("list")
    new = outline(sqlite)
    restore(sqlite, fixture)
    upgraded = set()
    for result, found in spoil_each_step(sqlite, ["check", name, used], kind):
        assert found in (old, new)
        upgraded.add(found == new)
        assert kind == "kill" or "already redeemed" in result.stdout, result.stderr
        assert sqlite.json("check", name, used, env=faults.SHIM)["status"] == "already-redeemed"
        assert (outline(sqlite), old_rows(sqlite)) == (new, rows)
    assert upgraded == {False, True}


def outlines_around_a_cancellation(ledger):
    """Before it, and after it."""
    restore(ledger)
    ledger.run("list")
    before = outline(ledger)
    ledger.run("cancel", "ids", FREE)
    return before, outline(ledger)


def check_cancellation(ledger, result, found, before, after):
    """The ledger may be closed to release 1.0.0 ahead of the cancellation, but never behind it."""
    closed = [row.replace("cancellations|1", "cancellations|0") for row in after]
    assert found in (before, closed, after)
    assert result.returncode != 0 or found == after
    rows = csv.DictReader(ledger.lines("report", "ids", env=faults.SHIM))
    first = "cancelled" if found == after else "issued"
    assert [row["status"] for row in rows] == [first, "redeemed", "issued"]


@pytest.mark.parametrize("kind", SPOILS)
def test_a_first_cancellation_that_is_cut_short_at_any_step_is_all_or_nothing(sqlite, kind):
    before, after = outlines_around_a_cancellation(sqlite)
    restore(sqlite)
    sqlite.run("list")
    seen = []
    for result, found in spoil_each_step(sqlite, ["cancel", "ids", FREE], kind):
        assert result.returncode in (0, faults.SPOILED[kind])
        check_cancellation(sqlite, result, found, before, after)
        seen.append(found)
    assert before in seen and after in seen


# A sequence keeps its count when the transaction is lost.
TRAP = """
CREATE SEQUENCE changes;
CREATE FUNCTION trap() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
    IF nextval('changes') >= current_setting('trap.at', true)::int THEN
        PERFORM pg_terminate_backend(pg_backend_pid());
    END IF;
END $$;
CREATE EVENT TRIGGER trap ON ddl_command_end EXECUTE FUNCTION trap()"""


def end_the_backend_at_each_change(ledger, words):
    """Yields the result of `words` with its backend ended after the first change to a table's
    definition, then after the second and so on, until it gets through."""
    ledger.sql(TRAP)
    for step in itertools.count(1):
        ledger.sql("SELECT setval('changes', 1, false)")
        yield ledger.run(*words, env={"PGOPTIONS": f"-c trap.at={step}"}, status=None)
        if int(ledger.sql("SELECT last_value FROM changes")) < step:
            return
        assert step < 100


def test_an_upgrade_whose_backend_is_ended_at_any_step_is_all_or_nothing(postgresql, server):
    other = Ledger(postgresql.tessera, server.new_database(), server)
    restore(other)
    other.run("list")
    restore(postgresql)
    rows, old, new = old_rows(postgresql), outline(postgresql), outline(other)
    seen = []
    for result in end_the_backend_at_each_change(postgresql, ["check", "ids", USED]):
        assert "already redeemed" in result.stdout or result.returncode == 2
        seen.append(outline(postgresql))
    assert len(seen) > 5 and seen == [old] * (len(seen) - 1) + [new]
    assert old_rows(postgresql) == rows
    check_history(postgresql, "ids")


def test_a_first_cancellation_whose_backend_is_ended_is_all_or_nothing(postgresql, server):
    other = Ledger(postgresql.tessera, server.new_database(), server)
    before, after = outlines_around_a_cancellation(other)
    restore(postgresql)
    postgresql.run("list")
    statuses = []
    for result in end_the_backend_at_each_change(postgresql, ["cancel", "ids", FREE]):
        check_cancellation(postgresql, result, outline(postgresql), before, after)
        statuses.append(result.returncode)
    assert statuses[0] == 2 and statuses[-1] == 0


def test_many_who_race_to_upgrade_all_get_their_work_done(ledger):
    restore(ledger)
    calls = [("issue", "ids", "--batch", label) for label in "abc"] + [
        ("redeem", "ids", FREE, "--ref", "order 1"),
        ("redeem", "ids", FREE, "--ref", "order 1"),
        ("cancel", "ids", SPARE),
        ("cancel", "long", "--batch", "1"),
        ("issue", "pins", "--expires", "2999-01-01"),
    ]
    with ThreadPoolExecutor(len(calls)) as pool:
        printed = list(pool.map(lambda call: ledger.lines(*call)[0], calls))
    assert sorted(printed[:3]) == sorted(PINNED["ids"]["next"])
    assert {row["code"]: (row["batch"], row["status"]) for row in report(ledger, "ids")} == {
        FREE: ("1", "redeemed"),
        USED: ("1", "redeemed"),
        SPARE: ("1", "cancelled"),
        **{code: (label, "issued") for code, label in zip(printed, "abc")},
    }
    assert ledger.sql("SELECT count(*) FROM tessera_ledger") == "1"


def test_a_role_with_rights_to_the_old_tables_works_before_and_after(postgresql):
    restore(postgresql)
    role = f"till_{postgresql.server.databases}"
    tables = ", ".join(OLD_COLUMNS)
    postgresql.sql(
        f"CREATE ROLE {role} LOGIN PASSWORD '{PASSWORD}'; REVOKE CREATE ON SCHEMA public "
        f"FROM PUBLIC; GRANT SELECT, INSERT, UPDATE ON {tables} TO {role}"
    )
    till = Ledger(postgresql.tessera, postgresql.location.replace("//shop:", f"//{role}:"))
    old = outline(postgresql)
    check_history(till, "ids")
    assert "upgrade" in till.refuses("cancel", "ids", FREE)
    assert outline(postgresql) == old
    till.run("redeem", "ids", FREE)
    assert till.issue("ids", 1) == PINNED["ids"]["next"][:1]

    postgresql.run("list")
    codes = till.lines("issue", "ids", "--count", 2, "--batch", "spring")
    assert codes == PINNED["ids"]["next"][1:]
    till.run("redeem", "ids", codes[0], "--ref", "order 1")
    assert batches(till, "ids") == [("1", "4", "2"), ("spring", "2", "1")]

    postgresql.run("cancel", "ids", SPARE)
    assert till.json("redeem", "ids", SPARE, status=1)["status"] == "cancelled"
    till.run("redeem", "ids", codes[1])
    till.run("cancel", "ids", "--batch", "1")
    assert [row["ref"] for row in report(till, "ids")] == ["", "", "", "", "order 1", ""]


def bound_by_permissions():
    """Root would write to any file."""
    drop_capability, override_permissions = 24, 1
    assert os.geteuid() or ctypes.CDLL(None).prctl(drop_capability, override_permissions) == 0


def test_a_file_that_is_read_only_can_be_checked_listed_and_reported(sqlite, tessera):
    def start(*args, **options):
        return usual_start(*args, preexec_fn=bound_by_permissions, **options)

    usual_start, tessera.start = tessera.start, start
    restore(sqlite)
    sqlite.location.chmod(0o400)
    assert sqlite.lines("list") == sorted(PINNED)
    assert sqlite.json("check", "ids", USED)["status"] == "already-redeemed"
    check_history(sqlite, "ids")
    for call in (f"redeem ids {FREE}", f"cancel ids {FREE}", "issue ids --batch spring"):
        assert str(sqlite.location) in sqlite.refuses(*call.split())
    assert sqlite.location.read_bytes() == STORED["format-1"]
