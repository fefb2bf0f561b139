"""What `tessera series` promises, on both kinds of ledger."""

import csv
import itertools
import os
import re

import pytest
from support.command import capped

VOUCHER = ("--preset", "crockford", "--pattern", "SALE-####-####", "--check-char")
DIGITS = ("--alphabet", "0123456789", "--length")


@pytest.fixture
def filters(tmp_path):
    """Options for a filtered shape of four digits, and the codes that it must give."""
    (tmp_path / "block").write_text("7\n13\n")
    (tmp_path / "exclude").write_text("0000\n2468\n")
    every = {f"{number:04}" for number in range(10000)} - {"0000", "2468"}
    options = (*DIGITS, 4, "--block", tmp_path / "block", "--exclude", tmp_path / "exclude")
    return options, {code for code in every if not re.search("7|13", code)}


def test_runs_give_the_whole_space_once_and_then_stop(ledger):
    ledger.run("create", "pins", *DIGITS, 3)
    codes = ledger.issue("pins", 400) + ledger.lines("issue", "pins") + ledger.issue("pins", 0)
    assert "only 599 codes left, not 600" in ledger.refuses("issue", "pins", "--count", 600)
    codes += ledger.issue("pins", 599)
    assert sorted(codes) == [f"{number:03}" for number in range(1000)] != codes
    assert "no codes left" in ledger.refuses("issue", "pins")


def test_each_series_has_its_own_key_and_counter(ledger):
    for name in ("b", "a"):
        ledger.run("create", name)
    assert not set(ledger.issue("a", 100)) & set(ledger.issue("b", 50))
    assert ledger.lines("list") == ["a", "b"]
    listed = ledger.json("list")["series"]
    assert [(each["name"], each["issued"]) for each in listed] == [("a", "100"), ("b", "50")]
    assert listed[0]["space"] == str(62**11)


def test_check_gives_the_serial_number_of_an_issued_code_only(ledger):
    ledger.run("create", "pins", *DIGITS, 1)
    codes = ledger.issue("pins", 3) + ledger.issue("pins", 4)
    for code in "0123456789":
        found = ledger.json("check", "pins", code, status=int(code not in codes))
        expected = ("issued", str(codes.index(code) + 1)) if code in codes else ("not-issued", None)
        assert (found["status"], found["serial"]) == expected
    assert ledger.json("check", "pins", "x", status=1)["status"] == "malformed"


def test_a_code_is_redeemed_once_however_it_is_typed(ledger):
    ledger.run("create", "spring", *VOUCHER)
    code = next(code for code in ledger.issue("spring", 999) if {"0", "1"} <= set(code))
    careless = code.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    first = ledger.json("redeem", "spring", *careless.split())
    assert (first["status"], first["code"]) == ("redeemed", code)
    for typed in (code, code.replace("-", ""), f" {careless} "):
        again = ledger.json("redeem", "spring", typed, status=1)
        assert again["status"] == "already-redeemed"
        assert (again["serial"], again["redeemed-at"]) == (first["serial"], first["redeemed-at"])
    assert "already redeemed on 2" in ledger.run("check", "spring", code).stdout
    assert ledger.json("show", "spring")["redeemed"] == "1"


def test_a_code_of_another_series_or_with_a_slip_is_not_redeemed(ledger):
    for name in ("spring", "autumn"):
        ledger.run("create", name, *VOUCHER)
    (ours,), (theirs,) = ledger.issue("spring", 1), ledger.issue("autumn", 1)
    slip = ours[:6] + ("X" if ours[6] != "X" else "Y") + ours[7:]
    assert ledger.json("redeem", "spring", theirs, status=1)["status"] == "not-issued"
    assert ledger.json("redeem", "spring", slip, status=1)["status"] == "malformed"
    ledger.run("redeem", "autumn", theirs)
    assert ledger.json("show", "spring")["redeemed"] == "0"
    ledger.run("redeem", "spring", ours)


def test_filters_give_exact_counts_and_a_shortfall_reserves_nothing(ledger, filters, tmp_path):
    options, expected = filters
    ledger.run("create", "pins", *options)
    for name in ("block", "exclude"):
        (tmp_path / name).unlink()
    codes = []
    for count in (1, 999, 3000):
        codes += ledger.issue("pins", count)
    assert len(codes) == ledger.issued("pins") == 4000
    left = len(expected) - 4000
    message = ledger.refuses("issue", "pins", "--count", left + 1)
    assert str(left) in message.replace(",", "")
    codes += ledger.issue("pins", left)
    assert sorted(codes) == sorted(expected)
    for dropped in ("0000", "1300", "7777"):
        assert ledger.json("redeem", "pins", dropped, status=1)["status"] == "not-issued"
    serials = [int(ledger.json("check", "pins", code)["serial"]) for code in codes[::1500]]
    assert serials == sorted(set(serials))


def test_a_filter_that_leaves_nothing_ends(sqlite):
    sqlite.run("create", "none", *DIGITS, 12, "--spreadsheet-safe")
    assert "series 'none': gave up after 0 codes" in sqlite.refuses("issue", "none")
    assert sqlite.issued("none") == 0


@pytest.mark.parametrize("filtered", [False, True])
@pytest.mark.parametrize("way", ["--past", "--count"])
def test_advancing_a_restored_ledger_stops_repeats(ledger, filters, filtered, way):
    ledger.run("create", "pins", *(filters[0] if filtered else (*DIGITS, 4)))
    ledger.issue("pins", 100)
    backup = ledger.sql("SELECT counter FROM tessera_counters")
    lost, following = ledger.issue("pins", 500), ledger.issue("pins", 20)
    ledger.rewind(backup, 100)
    ledger.run("check", "pins", lost[-1], status=1)

    call = ("advance", "pins", way, lost[-1] if way == "--past" else 600)
    if way == "--past":
        assert "may be mistyped; if it is right, add --force" in ledger.refuses(*call)
        assert ledger.issued("pins") == 100
    assert ledger.json(*call, "--force")["issued"] == "600"
    ledger.run("check", "pins", lost[-1])
    assert ledger.issue("pins", 20) == following
    assert "past that already" in ledger.run(*call).stderr
    assert ledger.issued("pins") == 620


def test_a_code_a_likely_way_ahead_needs_no_force(sqlite):
    sqlite.run("create", "ids")
    last = sqlite.issue("ids", 5000)[-1]
    sqlite.rewind()
    assert sqlite.json("advance", "ids", "--past", last)["issued"] == "5000"
    sqlite.refuses("advance", "ids", "--past", last[::-1])
    assert "either" in sqlite.refuses("advance", "ids")


def test_the_counter_runs_to_the_end_of_63_bits_and_no_further(ledger):
    most = 2**63 - 1
    ledger.run("create", "ids")
    assert "left" in ledger.refuses("issue", "ids", "--count", 2**64 - 1)
    assert "left" in ledger.refuses("advance", "ids", "--count", most + 1)
    ledger.run("advance", "ids", "--count", most - 2)
    assert "only 2 codes" in ledger.refuses("issue", "ids", "--count", 3)
    assert ledger.json("redeem", "ids", ledger.issue("ids", 2)[1])["serial"] == str(most)
    assert "no codes left" in ledger.refuses("issue", "ids")


def test_names_stay_text(ledger):
    names = ["Glücksklee 氷", "x'); DROP TABLE tessera_series; --", "../up", "$1", "007", "n" * 100]
    for name in names:
        ledger.run("create", name, env={"LC_ALL": "C"})
    assert ledger.lines("list") == sorted(names)
    assert ledger.json("show", " Glu\u0308cksklee 氷 ")["name"] == names[0]
    for name, cause in [("n" * 101, "at most 100"), (" ", "needs a name"), ("a\nb", "one line")]:
        assert cause in ledger.refuses("create", name)


def test_a_series_is_never_replaced(ledger):
    assert "no " in ledger.refuses("issue", "ids")
    ledger.run("create", "ids")
    (code,) = ledger.issue("ids", 1)
    assert "already has a series named 'ids'" in ledger.refuses("create", "ids", "--length", 5)
    assert "no series named 'Ids'" in ledger.refuses("issue", "Ids")
    assert ledger.json("check", "ids", code)["serial"] == "1"


def test_words_as_elements_are_issued_and_checked(ledger, tmp_path):
    words = ["fox", "Glück", "氷", "o'clock"]
    (tmp_path / "words").write_text("\n".join(words))
    ledger.run("create", "w", "--elements", tmp_path / "words", "--length", 2, "--separator", "-")
    codes = ledger.issue("w", 16)
    assert sorted(codes) == sorted(map("-".join, itertools.product(words, repeat=2)))
    assert ledger.json("check", "w", codes[4].replace("-", " "))["serial"] == "5"


def test_output_may_be_csv_or_json_and_a_bad_option_reserves_nothing(sqlite):
    sqlite.run("create", "ids")
    sqlite.refuses("issue", "ids", "--format", "csv", "--json")
    assert sqlite.issued("ids") == 0
    rows = list(csv.DictReader(sqlite.lines("issue", "ids", "--count", 2, "--format", "csv")))
    codes = [row["code"] for row in rows] + sqlite.json("issue", "ids", "--count", 2)["codes"]
    assert [sqlite.json("check", "ids", code)["serial"] for code in codes] == list("1234")


@pytest.mark.unsanitized
def test_millions_are_one_transaction_and_are_not_stored(sqlite):
    def state():
        content = sqlite.location.read_bytes()
        return len(content), int.from_bytes(content[24:28], "big")  # SQLite's count of commits

    sqlite.run("create", "ids")
    size, commits = state()
    with open("/dev/null", "w") as nowhere:
        call = ("issue", "ids", "--count", 20_000_000, "--threads", 1)
        sqlite.run(*call, stdout=nowhere, preexec_fn=capped(150, 30))
    assert state() == (size, commits + 1)


def test_a_terminal_gets_tables_and_signs(sqlite):
    def screen(*args):
        with sqlite.on_terminal(*args) as terminal:
            terminal.finish()
            return terminal.text

    assert "SALE-####-#####" in screen("create", "spring", *VOUCHER)
    code = sqlite.issue("spring", 1024)[0]
    assert screen("redeem", "spring", code).startswith("✓")
    assert screen("redeem", "spring", code).startswith("✗")
    assert screen("list").split()[4:] == ["spring", "SALE-####-#####", "1,024", "1"]
    assert f"1 guess in {2**30:,}" in screen("show", "spring")


def odds(ledger, name):
    return re.search("Guessing +(.*) hits", ledger.run("show", name).stdout)[1]


def test_the_odds_of_a_guess_count_the_filters(sqlite, tmp_path):
    (tmp_path / "block").write_text("0\n1\n2\n3\n4\n")
    for name, slots in [("short", 6), ("long", 12)]:
        sqlite.run("create", name, *DIGITS, slots, "--block", tmp_path / "block")
    sqlite.issue("short", 5000)
    assert odds(sqlite, "short") == f"1 guess in {5**6 / 5000:.1f}"
    sqlite.issue("short", 5**6 - 5000)
    assert odds(sqlite, "short") == "1 guess in 1"
    sqlite.issue("long", 10)
    estimate = re.fullmatch("about 1 guess in ([0-9,]+)", odds(sqlite, "long"))[1]
    assert int(estimate.replace(",", "")) == pytest.approx(5**12 / 10, rel=0.3)


def test_lost_output_says_what_was_done_all_the_same(ledger):
    def without_output(*args, **options):
        with open("/dev/full", "w") as full:
            return ledger.refuses(*args, stdout=full, **options)

    assert "series 'ids' was created" in without_output("create", "ids", "--json")
    codes = ledger.issue("ids", 3)
    for code, style in zip(codes, ([], ["--json"])):
        message = without_output("redeem", "ids", code, *style)
        assert code in message and "is now redeemed" in message and "No space left" in message
    assert "was already redeemed" in without_output("redeem", "ids", codes[0])
    assert "redeemed" not in without_output("check", "ids", codes[2])
    closed = without_output("redeem", "ids", codes[2], preexec_fn=lambda: os.close(1))
    assert "is now redeemed" in closed
    assert "9,000 codes were issued" in without_output("issue", "ids", "--count", 9000)
    assert "issued 10,000 in all" in without_output("advance", "ids", "--count", 10000)


def test_a_reader_who_has_had_enough_is_not_told_of_lost_codes(sqlite):
    sqlite.run("create", "ids")
    with sqlite.start("issue", "ids", "--count", 10**9) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
