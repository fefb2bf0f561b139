"""Batches at the end of a series, by the thousand, under a backup, and with few rights."""

import pytest
from src.ledger.programs import Asker
from support.batches import batch, columns, report
from support.command import PATIENCE
from support.desktop import wait_until
from support.ledgers import PASSWORD, Ledger, ask

LAST_SERIAL = 2**63 - 1
LATER = 4102444800  # the start of 2100


def numbers(last):
    return f"WITH RECURSIVE all_(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM all_ WHERE n < {last})"


def test_a_series_that_is_used_up_to_the_largest_serial_number_is_listed(ledger):
    ledger.run("create", "ids", "--preset", "hex", "--length", 20)
    ledger.run("advance", "ids", "--count", LAST_SERIAL - 2)
    codes = batch(ledger, "last", 2)
    ledger.run("redeem", "ids", codes[1])
    assert columns(ledger.json("batches", "ids")["batches"], "batch", "last-serial") == [
        ("1", str(LAST_SERIAL - 2)),
        ("last", str(LAST_SERIAL)),
    ]
    assert columns(report(ledger, "--redeemed"), "code", "serial") == [(codes[1], str(LAST_SERIAL))]
    rows = report(ledger, "--batch", "last")
    assert columns(rows, "code", "status") == list(zip(codes, ["issued", "redeemed"]))


def test_reports_read_on_across_batches_and_pages(ledger):
    """Batches of 7, and pages of 4,096 rows that end within a batch and within a code's traces."""
    ledger.run("create", "ids")
    for rows in (
        "batches SELECT 'ids', 7 * n, 7 * n - 6, 7, 7 * n, n, n + 1, 1, 0, 0 FROM all_ "
        "WHERE n <= 1000",
        "redemptions SELECT 'ids', n, 1, n FROM all_ WHERE n % 3 > 0",
        "cancellations SELECT 'ids', n, 1 FROM all_ WHERE n % 6 = 0",
        "undone SELECT 'ids', (n + 2) / 3 * 2, (n - 1) % 3 + 1, 1, n, 2 FROM all_",
    ):
        ledger.sql(f"{numbers(7000)} INSERT INTO tessera_{rows}")
    ledger.sql("UPDATE tessera_counters SET counter = 7000, issued = 7000")

    def row(serial, status, ref=""):
        return str(serial), str((serial + 6) // 7), status, str(ref)

    def found(*options):
        return columns(report(ledger, *options), "serial", "batch", "status", "ref")

    every = range(1, 7001)
    redeemed = {n: row(n, "redeemed", n) for n in every if n % 3}
    assert found() == [redeemed.get(n, row(n, "issued" if n % 6 else "cancelled")) for n in every]
    assert found("--redeemed") == list(redeemed.values())
    undone = [row((n + 2) // 3 * 2, "redeemed", n) for n in every]
    assert found("--undone") == undone
    assert found("--undone", "--batch", "2") == undone[9:21]


def test_a_redemption_outranks_a_cancellation_that_a_backup_caught_with_it(ledger):
    ledger.run("create", "ids")
    (code,) = ledger.issue("ids", 1)
    ledger.run("redeem", "ids", code)
    ledger.sql("INSERT INTO tessera_cancellations VALUES ('ids', 1, 1)")
    assert ledger.json("check", "ids", code)["status"] == "already-redeemed"
    assert columns(report(ledger), "status") == [("redeemed",)]


def test_the_label_of_leased_codes_is_refused_before_the_ledger_is_closed_to_1_0(ledger):
    ledger.run("create", "ids")
    ledger.sql("UPDATE tessera_counters SET counter = 5, issued = 5")
    message = ledger.refuses("issue", "ids", "--batch", "1", "--expires", "2100-01-01")
    assert "already has a batch '1'" in message
    assert ledger.sql("SELECT format FROM tessera_ledger") == "1"


@pytest.mark.parametrize("earlier", [0, 5])
def test_a_backup_holds_no_code_without_its_expiry(postgresql, server, tessera, tmp_path, earlier):
    postgresql.run("create", "ids")
    postgresql.issue("ids", earlier)
    copy, last = Ledger(tessera, tmp_path / "copy"), earlier + 3
    with server.psql(postgresql.location) as issuer:
        ask(issuer, "BEGIN; LOCK tessera_batches; SELECT 1")
        with postgresql.start("backup", copy.location) as backup:
            waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
            wait_until(lambda: postgresql.sql(waiting) == "1", lambda: "the backup to wait")
            ask(
                issuer,
                "INSERT INTO tessera_batches VALUES "
                f"('ids', {last}, {earlier + 1}, 3, {last}, 'flyers', 3, 1, {LATER}, 0); "
                f"UPDATE tessera_counters SET counter = {last}, issued = {last}; COMMIT; SELECT 1",
            )
            assert backup.wait(PATIENCE) == 0
    copied = copy.json("batches", "ids")["batches"]
    assert copied == postgresql.json("batches", "ids")["batches"][:len(copied)]
    assert earlier <= copy.issued("ids") == sum(int(each["count"]) for each in copied)


def role_with_the_old_tables(postgresql):
    role = f"kiosk_{postgresql.server.databases}"
    postgresql.sql(
        f"CREATE ROLE {role} LOGIN PASSWORD '{PASSWORD}'; GRANT SELECT, INSERT, UPDATE ON "
        f"tessera_ledger, tessera_series, tessera_counters, tessera_redemptions TO {role}"
    )
    return Ledger(postgresql.tessera, postgresql.location.replace("//shop:", f"//{role}:"))


def test_a_program_that_could_not_upgrade_a_ledger_sees_that_another_has(postgresql):
    postgresql.run("create", "ids")
    (code,) = postgresql.issue("ids", 1)
    postgresql.as_written_by_1_0()
    with Asker(role_with_the_old_tables(postgresql), "ids") as kiosk:
        postgresql.run("redeem", "ids", code, "--ref", "order-1")
        assert kiosk.ask(f"redeem {code} order-1") == "redeemed"
        batch(postgresql, "flyers", 3)
        assert kiosk.ask("batch flyers") == "2 4 0"


def test_a_role_that_cannot_see_batches_issues_without_one_and_honours_no_dead_code(postgresql):
    postgresql.run("create", "ids")
    kiosk = role_with_the_old_tables(postgresql)
    issued = kiosk.json("issue", "ids", "--count", 2)
    used, dead = issued["codes"]
    assert issued.get("batch") is None
    assert postgresql.lines("reprint", "ids", "--batch", "1") == [used, dead]
    assert kiosk.json("redeem", "ids", used, "--ref", "order-1")["batch"] is None
    for call in ("batches ids", "report ids", "issue ids --batch a", "cancel ids --batch 1"):
        assert "permission denied for table tessera_" in kiosk.refuses(*call.split())
    with Asker(kiosk, "ids") as running:
        postgresql.run("cancel", "ids", dead)
        assert "permission denied" in running.ask(f"redeem {dead}")
    assert postgresql.issued("ids") == 2
