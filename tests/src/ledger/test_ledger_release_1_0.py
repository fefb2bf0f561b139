"""Release 1.0.0 itself shares a ledger until a code in it can die, and never honours a dead one."""

import csv
import sqlite3

import pytest
from src.ledger.programs import Asker
from support.command import Command
from support.desktop import wait_until
from support.ledgers import Ledger, ask
from support.release import built_release

DEATHS = ["a cancelled code", "a cancelled batch", "an expiry"]


@pytest.fixture(scope="session")
def release():
    return built_release()


def run_by(release, ledger, location=None):
    command = Command(ledger.tessera.home, release / "tessera")
    command.env = ledger.tessera.env
    return Ledger(command, location or ledger.location)


def doom(ledger, death):
    """Issues a code, and gives it back dead or bound to die."""
    expiry = ["--expires", "2999-01-01"] if death == "an expiry" else []
    (code,) = ledger.lines("issue", "ids", "--batch", "doomed", *expiry)
    if not expiry:
        ledger.run("cancel", "ids", *([code] if "code" in death else ["--batch", "doomed"]))
    return code


def test_it_shares_a_ledger_that_has_batches_refs_and_tokens(ledger, release):
    old = run_by(release, ledger)
    assert old.tessera.lines("--version") == ["tessera 1.0.0"]
    old.run("create", "ids")
    first = old.issue("ids", 3)
    old.run("redeem", "ids", first[0])

    spring = ledger.lines("issue", "ids", "--count", 4, "--batch", "spring")
    ledger.run("redeem", "ids", spring[0], "--ref", "order 1")
    ledger.run("redeem", "ids", spring[1], "--ref", "order 2")
    ledger.run("unredeem", "ids", spring[1])
    rights = ("--series", "ids", "--may", "check", "--ledger", ledger.location)
    ledger.tessera.run("tokens", "create", "shop", *rights)

    assert old.json("redeem", "ids", spring[0], status=1)["status"] == "already-redeemed"
    old.run("redeem", "ids", spring[1])
    between = old.issue("ids", 2) + old.issue("ids", 3)
    assert ledger.json("batches", "ids")["batches"][-1]["count"] == "5"
    summer = ledger.lines("issue", "ids", "--count", 2, "--batch", "summer")
    old.run("create", "more")
    assert old.issue("more", 2) == ledger.lines("reprint", "more", "--batch", "1")

    labels = [batch["batch"] for batch in ledger.json("batches", "ids")["batches"]]
    assert labels == ["1", "spring", "3", "summer"]
    reprinted = [ledger.lines("reprint", "ids", "--batch", label) for label in labels]
    assert reprinted == [first, spring, between, summer]
    rows = list(csv.DictReader(ledger.lines("report", "ids")))
    assert len({row["code"] for row in rows}) == len(rows) == 14
    redeemed = {row["code"]: row["ref"] for row in rows if row["status"] == "redeemed"}
    assert redeemed == {first[0]: "", spring[0]: "order 1", spring[1]: ""}
    ledger.run("redeem", "ids", spring[1], "--ref", "order 2", status=1)


def test_it_uses_a_ledger_and_a_backup_that_it_did_not_start(ledger, release, tmp_path):
    ledger.run("create", "ids")
    codes = ledger.lines("issue", "ids", "--count", 2, "--batch", "spring")
    ledger.run("redeem", "ids", codes[0], "--ref", "order 1")
    ledger.run("backup", tmp_path / "backup")
    for location in (ledger.location, tmp_path / "backup"):
        old = run_by(release, ledger, location)
        old.run("redeem", "ids", codes[0], status=1)
        old.run("redeem", "ids", codes[1])
        assert old.issue("ids", 1)[0] not in codes


@pytest.mark.unsanitized
@pytest.mark.parametrize("death", DEATHS)
def test_it_refuses_a_ledger_where_a_code_can_die_and_its_backup(ledger, release, tmp_path, death):
    run_by(release, ledger).run("create", "ids")
    code = doom(ledger, death)
    ledger.run("backup", tmp_path / "backup")
    for location in (ledger.location, tmp_path / "backup"):
        old = run_by(release, ledger, location)
        for call in (f"check ids {code}", f"redeem ids {code}", "issue ids", "create more", "list"):
            assert "from a later Tessera" in old.refuses(*call.split())
    shown = ledger.json("show", "ids")
    assert (shown["issued"], shown["redeemed"]) == ("1", "0")


@pytest.mark.unsanitized
@pytest.mark.parametrize("death", DEATHS)
def test_a_program_of_it_that_is_running_honours_no_code_that_dies_later(ledger, release, death):
    old = run_by(release, ledger)
    old.run("create", "ids")
    (live,) = old.issue("ids", 1)
    with Asker(ledger, "ids", release / "ask-series") as program:
        assert program.ask(f"check {live}") == "issued"
        assert program.ask(f"redeem {live}") == "redeemed"
        code = doom(ledger, death)
        # After a failure it connects again, and does not look at the format a second time.
        for verb in ("redeem", "check", "check", "redeem"):
            assert program.ask(f"{verb} {code}").startswith("failed")
    assert ledger.json("show", "ids")["redeemed"] == "1"


@pytest.mark.unsanitized
@pytest.mark.parametrize("death", DEATHS)
def test_its_statements_find_and_redeem_nothing_once_a_code_can_die(ledger, death):
    """This needs no copy of the release."""
    check = "SELECT redeemed FROM tessera_redemptions WHERE series = 'ids' AND serial = '{}'"
    redeem = (
        "INSERT INTO tessera_redemptions (series, serial, redeemed) "
        "VALUES ('ids', '{}', '1700000000') ON CONFLICT DO NOTHING RETURNING redeemed"
    )
    ledger.run("create", "ids")
    ledger.issue("ids", 1)
    assert ledger.sql("SELECT format FROM tessera_ledger") == "1"
    assert ledger.sql(redeem.format(1)) == ledger.sql(check.format(1)) == "1700000000"
    doom(ledger, death)
    assert ledger.sql("SELECT format FROM tessera_ledger") == "2"
    for statement in (check, redeem):
        with pytest.raises(AssertionError if ledger.server else sqlite3.OperationalError):
            ledger.sql(statement.format(2))
    assert ledger.json("show", "ids")["redeemed"] == "1"


@pytest.mark.parametrize("death", DEATHS)
def test_a_running_program_of_this_release_carries_on(ledger, death):
    ledger.run("create", "ids")
    codes = ledger.issue("ids", 3)
    with Asker(ledger, "ids") as checker, Asker(ledger, "ids") as redeemer:
        assert checker.ask(f"check {codes[0]}") == "issued"
        assert redeemer.ask(f"redeem {codes[0]} first") == "redeemed now"
        code = doom(ledger, death)
        lives = death == "an expiry"
        assert checker.ask(f"check {code}") == ("issued" if lives else "cancelled")
        assert redeemer.ask(f"redeem {code}") == ("redeemed now" if lives else "cancelled")
        assert redeemer.ask(f"redeem {codes[0]} first") == "redeemed"
        assert redeemer.ask(f"redeem {codes[1]}") == "redeemed now"
        assert checker.ask(f"check {codes[1]}") == "already-redeemed"
        assert checker.ask("issue") == "5 14 0"


@pytest.mark.parametrize("by", ["release 1.0.0", "this release"])
def test_a_redemption_that_waits_behind_the_first_cancellation_is_not_also_made(
    postgresql, server, request, by
):
    def wait_for_queue(length):
        waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
        wait_until(lambda: postgresql.sql(waiting) == str(length), "the requests to queue")

    program = [request.getfixturevalue("release") / "ask-series"] if "1.0" in by else []
    postgresql.run("create", "ids")
    (code,) = postgresql.issue("ids", 1)
    with Asker(postgresql, "ids") as canceller, Asker(postgresql, "ids", *program) as redeemer:
        with server.psql(postgresql.location) as reader:
            ask(reader, "BEGIN; SELECT count(*) FROM tessera_redemptions")
            canceller.send(f"cancel {code}")
            wait_for_queue(1)
            redeemer.send(f"redeem {code}")
            wait_for_queue(2)
        answers = (canceller.answer(), redeemer.answer().split(" the PostgreSQL")[0])
    if program:
        assert answers == ("cancelled now", "failed")
    else:
        assert answers in [("cancelled now", "cancelled"), ("already-redeemed", "redeemed now")]
