"""Every issue is a batch, which can be listed, printed again and cancelled."""

import json
import os
import signal

import pytest
from support.batches import batch, columns, report, screen, suggested, without_output
from support.ledgers import PASSWORD, Ledger


def listed(ledger, *keys):
    return columns(ledger.json("batches", "ids")["batches"], *keys)


def test_every_issue_is_a_batch_that_is_listed_and_printed_again(ledger):
    ledger.run("create", "ids")
    assert ledger.json("batches", "ids") == {"batches": []}
    first = ledger.run("issue", "ids", "--count", 3)
    flyers = ledger.json("issue", "ids", "--count", 5, "--batch", "Glück, \"flyers\"")
    third = ledger.json("issue", "ids")
    assert (first.stderr, flyers["batch"], third["batch"]) == ("", 'Glück, "flyers"', "3")
    ledger.run("redeem", "ids", flyers["codes"][4])
    assert listed(ledger, "batch", "count", "redeemed", "first-serial", "last-serial") == [
        ("1", "3", "0", "1", "3"),
        (flyers["batch"], "5", "1", "4", "8"),
        ("3", "1", "0", "9", "9"),
    ]
    created = listed(ledger, "created")[0][0]
    assert ledger.lines("batches", "ids")[0].split("\t") == ["1", "issued", "3", "0", created, "-"]
    again = ledger.run("reprint", "ids", "--batch", 1)
    assert (again.stdout, again.stderr) == (first.stdout, "")
    assert ledger.json("reprint", "ids", "--batch", flyers["batch"], "--threads", 2) == flyers
    as_csv = ledger.lines("reprint", "ids", "--batch", 3, "--format", "csv")
    assert as_csv == ["code", *third["codes"]]
    assert ledger.json("check", "ids", flyers["codes"][0])["batch"] == flyers["batch"]
    assert ledger.issued("ids") == 9


def test_a_bad_label_is_refused_and_reserves_nothing(ledger):
    ledger.run("create", "ids")
    longest = "é" * 500
    codes = batch(ledger, longest, 2)
    for label, cause in [
        (longest, "already"),
        (longest + "x", "1,000 bytes"),
        (" ", "empty"),
        ("a\nb", "one line"),
        ("\x1b[2J", "control"),
        (b"\xff", "UTF-8"),
    ]:
        message = ledger.refuses("issue", "ids", "--batch", label)
        assert cause in message and "\x1b" not in message
    assert "at least" in ledger.refuses("issue", "ids", "--batch", "none", "--count", 0)
    assert listed(ledger, "batch", "count") == [(longest, "2")]
    assert ledger.lines("reprint", "ids", "--batch", longest) == codes


def test_a_number_that_is_taken_as_a_label_is_not_given_again(ledger):
    ledger.run("create", "ids")
    batch(ledger, "2", 1)
    labels = ["2", *(ledger.json("issue", "ids")["batch"] for _ in range(2))]
    assert len(set(labels)) == 3 and listed(ledger, "batch") == [(label,) for label in labels]


def test_an_unknown_or_missing_batch_is_named_as_the_cause(sqlite):
    sqlite.run("create", "ids")
    (code,) = sqlite.issue("ids", 1)
    for command in ("reprint", "cancel", "report"):
        assert "no batch 'other'" in sqlite.refuses(command, "ids", "--batch", "other")
    assert "give --batch" in sqlite.refuses("reprint", "ids")
    assert "either" in sqlite.refuses("cancel", "ids")
    assert "either" in sqlite.refuses("cancel", "ids", code, "--batch", 1)
    assert "put --batch before it" in sqlite.run("cancel", "ids", 1, status=1).stderr
    sqlite.run("check", "ids", code)


def test_cancelling_a_batch_kills_only_its_unredeemed_codes(ledger):
    ledger.run("create", "ids")
    before, leaked, after = (batch(ledger, label, 3) for label in ("before", "leaked", "after"))
    ledger.run("redeem", "ids", leaked[1], "--ref", "order 1")
    said = ledger.run("cancel", "ids", "--batch", "leaked").stdout
    assert "2 codes can no longer be redeemed, and 1 redemption stands" in said
    cancelled = ledger.json("cancel", "ids", "--batch", "leaked")
    assert cancelled["status"] == "cancelled" and cancelled["cancelled-at"]
    for command, code in [("check", leaked[0]), ("redeem", leaked[2])]:
        verdict = ledger.json(command, "ids", code, status=1)
        assert columns([verdict], "status", "cancelled-at", "changed") == [
            ("cancelled", cancelled["cancelled-at"], False)
        ]
    assert ledger.json("check", "ids", leaked[1])["status"] == "already-redeemed"
    assert ledger.json("redeem", "ids", leaked[1], "--ref", "order 1")["status"] == "redeemed"
    assert ledger.json("unredeem", "ids", leaked[1])["status"] == "cancelled"
    for neighbour in (before[-1], after[0]):
        ledger.run("redeem", "ids", neighbour)
    assert listed(ledger, "status") == [("issued",), ("cancelled",), ("issued",)]
    again = ledger.run("reprint", "ids", "--batch", "leaked")
    assert again.stdout.split() == leaked
    assert "warning" in again.stderr and "cancelled" in again.stderr


def test_one_code_is_cancelled_for_good_unless_it_is_redeemed(ledger):
    ledger.run("create", "ids")
    lost, spent, other = ledger.issue("ids", 3)
    twice = [ledger.json("cancel", "ids", lost[:5], lost[5:]) for _ in range(2)]
    assert columns(twice, "status", "changed") == [("cancelled", True), ("cancelled", False)]
    for command in ("check", "redeem", "unredeem"):
        assert ledger.json(command, "ids", lost, status=1)["status"] == "cancelled"
    ledger.run("redeem", "ids", spent)
    assert ledger.json("cancel", "ids", spent, status=1)["status"] == "already-redeemed"
    assert ledger.json("cancel", "ids", "A" * 11, status=1)["status"] == "not-issued"
    assert ledger.json("cancel", "ids", "?", status=1)["status"] == "malformed"
    assert ledger.json("unredeem", "ids", spent)["status"] == "issued"
    ledger.run("cancel", "ids", spent)
    ledger.run("redeem", "ids", other)


@pytest.mark.parametrize("kind", ["--block", "--exclude"])
def test_batches_of_a_filtered_series_keep_their_codes_and_serials(ledger, tmp_path, kind):
    barred = ["7", "13"] if kind == "--block" else [f"{n:05}" for n in range(0, 100_000, 5)]
    (tmp_path / "barred").write_text("\n".join(barred))
    digits = ("--alphabet", "0123456789", "--length", 5)
    ledger.run("create", "ids", *digits, kind, tmp_path / "barred")
    batches = {label: batch(ledger, label, n) for label, n in [("a", 1), ("b", 700), ("c", 40)]}
    for label, codes in batches.items():
        assert ledger.lines("reprint", "ids", "--batch", label) == codes
    ledger.run("cancel", "ids", "--batch", "b")
    ledger.run("redeem", "ids", batches["c"][0])
    rows = report(ledger)
    assert columns(rows, "batch", "code") == [(b, code) for b in batches for code in batches[b]]
    assert int(rows[-1]["serial"]) > len(rows)
    for row, status in [(rows[0], "issued"), (rows[700], "cancelled"), (rows[-1], "issued")]:
        verdict = ledger.json("check", "ids", row["code"], status=None)
        assert (verdict["serial"], verdict["batch"]) == (row["serial"], row["batch"])
        assert verdict["status"] == row["status"] == status
    assert report(ledger, "--redeemed") == [rows[701]]
    assert report(ledger, "--batch", "c") == rows[701:]


def test_a_restore_revives_a_cancelled_batch_until_it_is_cancelled_again(sqlite, tmp_path):
    sqlite.run("create", "ids")
    copy = Ledger(sqlite.tessera, tmp_path / "copy.sqlite")
    sqlite.run("backup", copy.location)
    leaked, good = batch(sqlite, "leaked", 5), batch(sqlite, "good", 5)
    sqlite.run("cancel", "ids", "--batch", "leaked")
    for codes in (leaked, good):
        copy.run("advance", "ids", "--past", codes[-1])
    label = copy.json("check", "ids", leaked[0])["batch"]
    assert copy.lines("reprint", "ids", "--batch", label) == leaked
    copy.run("cancel", "ids", "--batch", label)
    assert [row["status"] for row in report(copy)] == ["cancelled"] * 5 + ["issued"] * 5


def test_lost_output_names_the_command_that_gets_it_back(ledger, tessera):
    ledger.run("create", "ids")
    message = without_output(ledger, "issue", "ids", "--batch", "it's $5", "--format", "csv")
    assert "1 code was issued as batch 'it's $5'" in message and PASSWORD not in message
    words = [word.replace("***", PASSWORD) for word in suggested(message)]
    assert tessera.lines(*words) == ["code", report(ledger)[0]["code"]]
    closed = ledger.refuses("issue", "ids", "--count", 9000, preexec_fn=lambda: os.close(1))
    assert suggested(closed)[:5] == ["series", "reprint", "ids", "--batch", "2"]


def test_the_suggested_command_works_for_a_name_that_starts_with_a_dash(tessera):
    tessera.run("series", "create", "--", "-x")
    message = without_output(tessera, "series", "issue", "--json", "--batch", "-y", "--", "-x")
    assert json.loads(tessera.run(*suggested(message)).stdout)["batch"] == "-y"


def test_ctrl_c_names_the_command_that_gives_the_rest(sqlite):
    sqlite.run("create", "ids")
    with sqlite.start("issue", "ids", "--count", 10**9) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        _, message = process.communicate()
    assert process.returncode == 130
    assert suggested(message.decode())[:5] == ["series", "reprint", "ids", "--batch", "1"]


def test_lost_output_says_what_was_cancelled_or_undone(sqlite):
    sqlite.run("create", "ids")
    one, other = sqlite.issue("ids", 2)
    sqlite.run("redeem", "ids", other)
    assert "cancelled" in without_output(sqlite, "cancel", "ids", one)
    assert other in without_output(sqlite, "unredeem", "ids", other)
    assert "batch '1' is cancelled" in without_output(sqlite, "cancel", "ids", "--batch", 1)
    assert columns(report(sqlite), "status") == [("cancelled",)] * 2


def test_a_terminal_is_told_of_the_batch_and_gets_a_table(sqlite, tmp_path):
    paris = {"env": {"TZ": "Europe/Paris"}}
    sqlite.run("create", "ids")
    assert "no batch yet" in screen(sqlite, "batches", "ids")
    with open(tmp_path / "codes", "w") as file:
        options = ("--count", 1200, "--batch", "flyers", "--expires", "2090-03-31")
        said = screen(sqlite, "issue", "ids", *options, stdout=file, **paris)
    assert "1,200 codes were issued as batch 'flyers'" in said
    assert "through 2090-03-31 (CEST)" in said and "2090-03-31T22:00:00Z" in said
    code = (tmp_path / "codes").read_text().split()[0]
    checked = screen(sqlite, "check", "ids", code, **paris)
    assert checked.endswith("\n  Batch 'flyers'. Valid through 2090-03-31 (CEST)\n")
    reader, writer = os.pipe()
    with open(reader), open(writer, "w") as pipe:
        assert screen(sqlite, "issue", "ids", stdout=pipe) == ""
    assert screen(sqlite, "cancel", "ids", "--batch", 2).startswith("✓ batch '2' is cancelled")
    heading, flyers, second = screen(sqlite, "batches", "ids", **paris).splitlines()
    assert heading.split() == ["Batch", "Codes", "Redeemed", "Issued", "Status"]
    assert flyers.split()[:3] == ["flyers", "1,200", "0"]
    assert flyers[heading.index("Status"):] == "Valid through 2090-03-31 (CEST)"
    assert second[heading.index("Status"):].startswith("Cancelled 2")


def test_labels_and_refs_cannot_steer_a_terminal(sqlite):
    hostile = "a\u202eb %s%n"
    sqlite.run("create", "ids")
    (code,) = batch(sqlite, hostile, 1)
    sqlite.run("redeem", "ids", code, "--ref", hostile)
    for call in [
        ("batches", "ids"),
        ("batches", "ids", "--json"),
        ("report", "ids"),
        ("check", "ids", code),
        ("check", "ids", code, "--json"),
        ("cancel", "ids", "--batch", hostile),
        ("reprint", "ids", "--batch", hostile),
    ]:
        shown = screen(sqlite, *call)
        assert "a\\u202Eb %s%n" in shown and "\u202e" not in shown, call
