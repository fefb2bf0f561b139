"""`tessera codes`: counts, methods, formats, and behaviour in pipes and on terminals."""

import collections
import csv
import io
import itertools
import json
import re
import signal
import subprocess

import pytest
from support.command import PATIENCE

METHODS = ["permute", "shuffle", "draw"]
FOREVER = 10**15


def space(alphabet, length):
    return sorted(map("".join, itertools.product(alphabet, repeat=length)))


def test_the_default_is_one_code_of_eleven_letters_and_digits(tessera):
    assert re.fullmatch(r"[0-9A-Za-z]{11}\n", tessera.run("codes").stdout)


def test_the_space_is_exact(tessera):
    assert tessera.lines("codes", "--space") == ["52036560683837093888"]
    assert tessera.lines("codes", "--space", "--length", 256) == [str(62**256)]
    assert tessera.lines("codes", "--space", "--pattern", "A-##-#", "--check-char") == [str(62**3)]
    assert tessera.json("codes", "--space", "--preset", "digits", "--length", 6, "--count", 7) == {
        "space": "1000000", "elements": 10, "slots": 6, "guess-odds": "142857",
    }


def test_a_terminal_shows_the_chance_of_a_guess(tessera):
    with tessera.on_terminal("codes", "--space", "--length", 6, "--count", 50000) as terminal:
        assert terminal.finish() == 0
    assert "56,800,235,584 codes" in terminal.text
    assert "50,000 codes  1 in 1,136,005\n" in terminal.text


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("alphabet, length", [("x", 3), ("ab", 1), ("abc", 5), ("0123456789", 5)])
def test_each_method_gives_every_code_exactly_once(tessera, method, alphabet, length):
    codes = tessera.lines(
        "codes", "--alphabet", alphabet, "--length", length, "--all", "--method", method
    )
    assert sorted(codes) == space(alphabet, length)


def test_permute_gives_all_ten_million_seven_digit_codes_once(tessera):
    seen = bytearray(10**7)
    size = 0
    with tessera.start("codes", "--alphabet", "0123456789", "--length", 7, "--all") as process:
        while block := process.stdout.read(8 << 16):
            size += len(block)
            for number in map(int, block.split()):
                seen[number] = 1
    assert (process.returncode, size, seen.count(1)) == (0, 8 * 10**7, 10**7)


@pytest.mark.parametrize("method", METHODS)
def test_asking_for_more_than_exist_is_refused_before_any_output(tessera, method):
    shape = ["--preset", "digits", "--length", 1, "--method", method]
    assert "only 10 codes" in tessera.refuses("codes", *shape, "--count", 100, "--json")
    assert "only 10 codes" in tessera.refuses("codes", *shape, "--count", 11)
    assert len(tessera.lines("codes", *shape, "--count", 10)) == 10
    assert tessera.lines("codes", *shape, "--count", 0) == []


@pytest.mark.parametrize("method, length", [("permute", 14), ("draw", 11), ("shuffle", 4)])
def test_each_slot_of_a_million_codes_is_even(tessera, method, length):
    text = tessera.run(
        "codes", "--count", 10**6, "--length", length, "--method", method, "--seed", "even"
    ).stdout
    mean = 10**6 / 62
    for slot in range(length):
        counts = collections.Counter(text[slot::length + 1])
        chi_square = sum((count - mean) ** 2 / mean for count in counts.values())
        # With 61 degrees of freedom, each tail beyond these holds about 1 in 100,000.
        assert len(counts) == 62 and 24 < chi_square < 120


@pytest.mark.parametrize("method", METHODS)
def test_each_run_has_its_own_key_unless_seeded(tessera, method):
    words = ["codes", "--length", 4, "--count", 20, "--method", method]
    assert tessera.lines(*words) != tessera.lines(*words)
    assert tessera.lines(*words, "--seed", "a") == tessera.lines(*words, "--seed", "a")
    assert tessera.lines(*words, "--seed", "a") != tessera.lines(*words, "--seed", "b")


@pytest.mark.parametrize("options", [[], ["--block-default", "--length", 4], ["--json"]])
def test_threads_do_not_change_the_output(tessera, options):
    words = ["codes", "--seed", "s", "--count", 400001, *options]
    assert len({tessera.run(*words, "--threads", threads).stdout for threads in (1, 2, 7)}) == 1


def test_the_help_says_that_only_a_series_holds_across_runs(tessera):
    assert "Only a series" in " ".join(tessera.run("codes", "--help").stdout.split())


@pytest.mark.parametrize("alphabet", ["abc", 'a",;\\', "aé氷"])
def test_every_format_holds_the_same_codes(tessera, alphabet):
    words = ["codes", "--alphabet", alphabet, "--length", 3, "--all", "--seed", "s"]
    codes = tessera.lines(*words)
    assert tessera.json(*words) == {"codes": codes}
    assert json.loads(tessera.run(*words, "--format", "json").stdout) == {"codes": codes}
    text = tessera.run(*words, "--format", "csv").stdout
    assert text.startswith("\ufeff") == (not alphabet.isascii())
    rows = csv.reader(io.StringIO(text.removeprefix("\ufeff")))
    assert list(rows) == [["code"], *([code] for code in codes)]


def test_no_csv_cell_is_a_formula(tessera):
    result = tessera.run("codes", "--alphabet", "=+-@a", "--length", 1, "--all", "--format", "csv")
    assert sorted(result.stdout.split()) == ["'+", "'-", "'=", "'@", "a", "code"]
    assert "4 of the codes would be formulas" in result.stderr


def test_no_codes_are_still_a_document(tessera):
    assert tessera.json("codes", "--count", 0) == {"codes": []}
    assert tessera.lines("codes", "--count", 0, "--format", "csv") == ["code"]


@pytest.mark.parametrize(
    "options",
    [
        "--count 2 --all", "--all --space", "--format csv --json", "--length 2 --pattern ##",
        "--alphabet ab --preset hex",
    ],
)
def test_options_that_disagree_are_refused_by_name(tessera, options):
    message = tessera.refuses("codes", *options.split())
    assert all(word in message for word in options.split() if word.startswith("--"))


@pytest.mark.parametrize("format", ["lines", "json"])
def test_ctrl_c_stops_after_a_whole_code(tessera, format):
    with tessera.start("codes", "--count", FOREVER, "--format", format, bufsize=0) as process:
        start = process.stdout.read(1000)
        process.send_signal(signal.SIGINT)
        rest, message = process.communicate(timeout=PATIENCE)
    text = (start + rest).decode()
    codes = json.loads(text)["codes"] if format == "json" else text.split("\n")[:-1]
    assert process.returncode == 130 and text.endswith("\n")
    assert {len(code) for code in codes} == {11}
    assert message.decode() == f"tessera: stopped after {len(codes):,} codes\n"


def test_a_long_run_shows_progress_on_a_terminal(tessera):
    with tessera.on_terminal("codes", "--count", FOREVER, stdout=subprocess.DEVNULL) as terminal:
        terminal.wait_for("of 1,000,000,000,000,000 codes")
        terminal.type("\x03")
        assert terminal.finish() == 130


@pytest.mark.parametrize("options", [["--all"], ["--count", 10**6, "--method", "draw"]])
def test_a_closed_pipe_ends_the_command_quietly(tessera, options):
    with tessera.start("codes", *options) as process:
        assert len(process.stdout.readline()) == 12
        process.stdout.close()
        assert (process.wait(PATIENCE), process.stderr.read()) == (0, b"")


def test_a_full_disk_is_an_error(tessera):
    with open("/dev/full", "w") as full:
        result = tessera.run("codes", "--all", stdout=full, status=2)
    assert "No space left" in result.stderr
