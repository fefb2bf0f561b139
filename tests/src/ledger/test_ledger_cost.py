"""A redemption costs the same, however much the ledger holds."""

import os
import re
from pathlib import Path

import pytest
from support.desktop import wait_until

SLACK = 100_000  # bytes; each case below holds several times that


def bytes_read(ledger, *args, measure="rchar"):
    """From files, by a call that succeeds. The measure "syscr" counts the reads instead."""
    with ledger.start(*args) as process:
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        counts = Path(f"/proc/{process.pid}/io").read_text()
    assert process.returncode == 0
    return int(re.search(rf"{measure}: (\d+)", counts)[1])


def usual_cost(ledger):
    ledger.run("create", "plain")
    return bytes_read(ledger, "redeem", "plain", *ledger.issue("plain", 1))


def exclude_even_codes(ledger, tmp_path, slots):
    used = tmp_path / "used"
    used.write_text("".join(f"{number:0{slots}}\n" for number in range(0, 10**slots, 2)))
    ledger.run("create", "pins", "--preset", "digits", "--length", slots, "--exclude", used)


def test_redeeming_does_not_read_every_redemption(sqlite):
    usual = usual_cost(sqlite)
    (code,) = sqlite.issue("plain", 1)
    sqlite.sql(
        "WITH RECURSIVE all_(n) AS (SELECT 10 UNION ALL SELECT n + 1 FROM all_ WHERE n < 100000) "
        "INSERT INTO tessera_redemptions SELECT 'plain', n, n, '' FROM all_"
    )
    assert bytes_read(sqlite, "redeem", "plain", code) < usual + SLACK


@pytest.mark.parametrize("old", [False, True])
def test_redeeming_does_not_read_every_excluded_code(sqlite, tmp_path, old):
    usual = usual_cost(sqlite)
    exclude_even_codes(sqlite, tmp_path, 5)
    (code,) = sqlite.issue("pins", 1)
    if old:
        sqlite.as_written_by_1_0()
        sqlite.run("check", "pins", code)
    for call in (f"check pins {code}", f"redeem pins {code}", "list --json"):
        assert bytes_read(sqlite, *call.split()) < usual + SLACK


def test_a_long_list_excludes_its_codes_and_no_others(ledger, tmp_path):
    exclude_even_codes(ledger, tmp_path, 4)
    assert ledger.sql("SELECT count(*) FROM tessera_exclusions") != "0"
    assert sorted(ledger.issue("pins", 5000)) == [f"{n:04}" for n in range(1, 10000, 2)]
    for number in range(0, 10000, 909):
        ledger.run("redeem", "pins", f"{number:04}", status=1 - number % 2)
    assert "1 guess in 1 " in ledger.run("show", "pins").stdout


def test_a_few_codes_are_issued_without_reading_a_long_list(sqlite, tmp_path):
    usual = usual_cost(sqlite)
    (tmp_path / "used").write_text("".join(f"{number:020}\n" for number in range(20000)))
    shape = ("--preset", "digits", "--length", 20, "--exclude", tmp_path / "used")
    sqlite.run("create", "ids", *shape)
    for call in ("issue ids --count 2", "show ids"):
        assert bytes_read(sqlite, *call.split()) < usual + SLACK


def test_codes_issued_a_few_at_a_time_are_those_of_one_long_run(sqlite, tmp_path):
    exclude_even_codes(sqlite, tmp_path, 4)
    expected = sqlite.issue("pins", 200)
    sqlite.rewind()
    codes = [code for count in (1, 1, 2) * 6 for code in sqlite.issue("pins", count)]
    assert codes == expected[:24]


def test_a_report_does_not_ask_the_ledger_once_for_each_batch(sqlite):
    sqlite.run("create", "ids")
    usual = bytes_read(sqlite, "report", "ids", measure="syscr")
    sqlite.sql(
        "WITH RECURSIVE all_(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM all_ WHERE n < 600) "
        "INSERT INTO tessera_batches SELECT 'ids', n, n, 1, n, n, n + 1, 1, 0, 0 FROM all_"
    )
    sqlite.sql("UPDATE tessera_counters SET counter = 600, issued = 600")
    for call in ("report ids", "report ids --undone"):
        assert bytes_read(sqlite, *call.split(), measure="syscr") < usual + 300


def test_the_server_compiles_no_query_however_dear_it_looks(postgresql, server):
    postgresql.run("create", "ids")
    database = f"ALTER DATABASE ledger{server.databases}"
    postgresql.sql(f"{database} SET jit_above_cost = 10; {database} SET jit_dump_bitcode = on")
    postgresql.run("redeem", "ids", *postgresql.issue("ids", 1))
    postgresql.run("batches", "ids")
    assert list(server.folder.glob("data/*.bc")) == []


def test_a_check_reads_few_batches_of_a_series_that_is_newer_than_the_statistics(postgresql):
    def add_batches(name):
        postgresql.sql(
            f"INSERT INTO tessera_batches SELECT '{name}', n, n, 1, n, n, n + 1, 1, 0, 0 "
            "FROM generate_series(2, 5000) AS n"
        )

    def index_entries_read():
        indexes = "pg_stat_user_indexes WHERE relname = 'tessera_batches'"
        return int(postgresql.sql(f"SELECT sum(idx_tup_read) FROM {indexes}"))

    postgresql.run("create", "ids")
    (code,) = postgresql.issue("ids", 1)
    postgresql.sql("ALTER TABLE tessera_batches SET (autovacuum_enabled = off)")
    add_batches("old")
    postgresql.sql("DELETE FROM tessera_batches WHERE series = 'ids'; ANALYZE")
    add_batches("ids")
    before = index_entries_read()
    postgresql.run("check", "ids", code)
    wait_until(lambda: index_entries_read() > before, lambda: "the server to count")
    assert index_entries_read() < before + 100
