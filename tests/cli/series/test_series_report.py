"""`series report`, read back with Python's csv and json."""

import csv
import os
import resource
import signal

import pytest
from support.batches import SIX_COLUMNS, batch, columns, report, without_output
from support.command import capped


def test_a_report_has_each_code_once_with_what_became_of_it(ledger):
    ledger.run("create", "ids")
    assert ledger.lines("report", "ids") == [",".join(SIX_COLUMNS)]
    assert ledger.json("report", "ids") == {"codes": []}
    codes = batch(ledger, "web", 3000) + batch(ledger, "post", 2)
    when = ledger.json("redeem", "ids", codes[2999], "--ref", "order 7")["redeemed-at"]
    ledger.run("cancel", "ids", codes[0])
    ledger.run("cancel", "ids", "--batch", "post")
    expected = [(code, str(n), "web", "issued", "", "") for n, code in enumerate(codes, 1)]
    expected[0] = (codes[0], "1", "web", "cancelled", "", "")
    expected[2999] = (codes[2999], "3000", "web", "redeemed", when, "order 7")
    expected[3000:] = [(codes[n], str(n + 1), "post", "cancelled", "", "") for n in (3000, 3001)]
    rows = report(ledger)
    assert columns(rows, *SIX_COLUMNS) == expected
    assert report(ledger, "--batch", "post") == rows[3000:]
    assert report(ledger, "--redeemed") == [rows[2999]]
    assert report(ledger, "--redeemed", "--batch", "post") == []
    as_json = [{key: cell or None for key, cell in row.items()} for row in rows]
    assert ledger.json("report", "ids")["codes"] == as_json
    assert "don't go together" in ledger.refuses("report", "ids", "--redeemed", "--undone")


def test_labels_and_refs_stay_text_in_a_spreadsheet(sqlite):
    plain = ['a,"b"', "Glück 氷", "x;=1+1", "back\\slash", "'", "1-1"]
    formulas = ['=HYPERLINK("a","b")', "+1", "-1", "@SUM(A1)"]
    sqlite.run("create", "ids")
    for text in plain + formulas:
        (code,) = batch(sqlite, text, 1)
        sqlite.run("redeem", "ids", code, "--ref", text)
    sqlite.run("redeem", "ids", *batch(sqlite, "spaced", 1), "--ref", " =1")
    cells = [(text, text) for text in plain + [f"'{text}" for text in formulas]]
    assert columns(report(sqlite), "batch", "ref") == [*cells, ("spaced", "' =1")]
    done = sqlite.run("report", "ids")
    assert '"x;=1+1"' in done.stdout and "9 of the cells would be formulas" in done.stderr
    exact = [(text, text) for text in plain + formulas] + [("spaced", " =1")]
    assert columns(sqlite.json("report", "ids")["codes"], "batch", "ref") == exact


def test_codes_are_the_same_cells_as_in_an_issue(sqlite):
    sqlite.run("create", "ids", "--alphabet", '=,"é@a', "--length", 3)
    issued = sqlite.lines("issue", "ids", "--count", 216, "--format", "csv")
    reported = sqlite.lines("report", "ids")
    assert [row[:1] for row in csv.reader(reported)] == list(csv.reader(issued))
    assert reported[0].startswith("\ufeffcode,")


def stop_after_one_line(ledger, *args):
    with ledger.start(*args) as process:
        line = process.stdout.readline().decode().strip()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
    return line


def test_a_billion_take_one_row_and_their_redemptions_are_reported_without_them(ledger):
    ledger.run("create", "ids")
    first = stop_after_one_line(ledger, "issue", "ids", "--count", 10**9, "--batch", "all")
    assert ledger.sql("SELECT count(*) FROM tessera_batches") == "1"
    (next_code,) = ledger.issue("ids", 1)
    for code in (next_code, first):
        ledger.run("redeem", "ids", code)
    ledger.run("cancel", "ids", "--batch", "all")
    assert ledger.sql("SELECT count(*) FROM tessera_cancellations") == "0"

    def few_seconds():
        resource.setrlimit(resource.RLIMIT_CPU, (5, 5))

    lines = ledger.lines("report", "ids", "--redeemed", preexec_fn=few_seconds)
    assert [line.split(",")[:2] for line in lines[1:]] == [[first, "1"], [next_code, "1000000001"]]
    assert stop_after_one_line(ledger, "reprint", "ids", "--batch", 2) == next_code
    assert stop_after_one_line(ledger, "report", "ids") == ",".join(SIX_COLUMNS)


@pytest.mark.unsanitized
def test_a_report_far_larger_than_its_memory_streams(ledger):
    count = 400_000
    ledger.run("create", "ids")
    stop_after_one_line(ledger, "issue", "ids", "--count", count, "--batch", "x" * 1000)
    with ledger.start("report", "ids", preexec_fn=capped(150, 60)) as process:
        assert sum(1 for _ in process.stdout) == count + 1
    assert process.returncode == 0


def test_a_report_that_is_cut_short_does_not_pass_for_whole(ledger):
    ledger.run("create", "ids")
    stop_after_one_line(ledger, "issue", "ids", "--count", 10**9)
    assert "No space left" in without_output(ledger, "report", "ids")
    assert "cannot write" in ledger.refuses("report", "ids", preexec_fn=lambda: os.close(1))
    with ledger.start("report", "ids", bufsize=0) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        rest, message = process.communicate()
    assert (process.returncode, message) == (130, b"tessera: stopped\n")
    assert rest.endswith(b",1,issued,,\n")
