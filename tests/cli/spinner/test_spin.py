"""`tessera spin`, piped and on a terminal."""

import hashlib
import itertools
import json
import re
import socket
import subprocess
from fractions import Fraction

import pytest

CLASSIC = ["yellow", "green", "red", "orange", "blue", "purple"]
QUICK = ["--laps", "1", "--speed", "100"]


def documented_draws(seed, weights, no_repeat):
    """The draw as docs/seeds.md defines it, on the `openssl` command's key stream."""
    key = hashlib.sha256(seed.encode()).hexdigest()
    cipher = ["openssl", "enc", "-aes-256-ctr", "-K", key, "-iv", "00" * 16]
    stream = subprocess.run(cipher, input=bytes(1 << 16), capture_output=True, check=True).stdout
    tickets = [int(Fraction(weight) * 10**20) for weight in weights]
    for start in range(0, len(stream), 16):
        total = sum(tickets)
        ticket = int.from_bytes(stream[start:][:16], "little") % 2 ** (total - 1).bit_length()
        if ticket < total:
            winner = next(i for i, end in enumerate(itertools.accumulate(tickets)) if ticket < end)
            yield winner
            if no_repeat:
                tickets[winner] = 0


def test_a_seed_gives_the_same_winners_in_every_release(tessera):
    pinned = ["blue", "orange", "green", "green", "green", "yellow", "green", "green"]
    assert tessera.lines("spin", "--seed", "tessera", "--count", 8) == pinned


@pytest.mark.parametrize("no_repeat", [[], ["--no-repeat"]])
@pytest.mark.parametrize("weights", [["1"] * 50, ["0.1", "0", "7", "1e12", "1e-20", "3e11"] * 12])
def test_draws_are_as_documented(tessera, weights, no_repeat):
    table = "name,weight\n" + "".join(f"e{i},{weight}\n" for i, weight in enumerate(weights))
    options = ["--file", "-", "--seed", "fête", "--count", 50, *no_repeat]
    expected = itertools.islice(documented_draws("fête", weights, no_repeat), 50)
    assert tessera.lines("spin", *options, stdin=table) == [f"e{i}" for i in expected]


def test_a_seed_gives_the_same_winners_piped_as_json_and_on_a_terminal(tessera):
    call = ["spin", "--seed", "same", "--count", 5, "--no-repeat"]
    piped = tessera.lines(*call)
    assert [winner["label"] for winner in tessera.json(*call)["winners"]] == piped
    with tessera.on_terminal(*call, *QUICK) as terminal:
        assert terminal.finish() == 0
        assert re.findall(r"\d\. ██ (\w+)", terminal.text) == piped


def test_without_a_seed_the_classic_wheel_gives_all_six_and_differs_each_time(tessera):
    first = tessera.lines("spin", "--count", 300)
    assert set(first) == set(CLASSIC)
    assert first != tessera.lines("spin", "--count", 300)


def test_no_repeat_draws_each_once_and_never_a_blank_then_says_none_are_left(tessera):
    call = ["spin", "--file", "-", "--no-repeat", "--count", 3]
    result = tessera.run(*call, stdin="A\n\nB\n", status=2)
    assert sorted(result.stdout.splitlines()) == ["A", "B"]
    assert "no entries left" in result.stderr
    result = tessera.run(*call, "--json", stdin="A\n\nB\n", status=2)
    assert [winner["chance"] for winner in json.loads(result.stdout)["winners"]] == [0.5, 1]


def test_standard_input_may_be_a_socket_as_node_gives_its_children(tessera):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        ours.sendall(b"Guests:\nAda\n")
        ours.shutdown(socket.SHUT_WR)
        with tessera.start("spin", "--file", "-", stdin=theirs) as process:
            winner, note = process.communicate()
    assert winner == b"Ada\n" and b"standard input: line 1" in note


def test_endless_standard_input_is_refused(tessera):
    with open("/dev/zero") as zeros, tessera.start("spin", "--file", "-", stdin=zeros) as process:
        assert b"standard input: larger than the limit of 32 MiB" in process.communicate()[1]
    assert process.returncode == 2


@pytest.mark.parametrize("label", ["x" * 80, "ليلى", "山田 太郎", "👩‍🚀", "<b>&", "%s %n", "Ada, 3"])
def test_a_label_is_shown_as_typed(tessera, label):
    assert tessera.lines("spin", label, env={"LC_ALL": "C"}) == [label]
    with tessera.on_terminal("spin", label, *QUICK) as terminal:
        assert terminal.finish() == 0
        assert terminal.text.endswith(f"Winner: ██ {label}\n")


def test_a_label_cannot_steer_the_terminal(tessera):
    with tessera.on_terminal("spin", "a\x1b]0;title\x07", *QUICK) as terminal:
        assert terminal.finish() == 0
        assert "\x1b]" not in terminal.output and r"a\x1B]0;title\x07" in terminal.text


def test_the_light_runs_round_in_colour_and_rests_on_the_winner(tessera):
    with tessera.on_terminal("spin", "--laps", 2, env={"COLORTERM": "truecolor"}) as terminal:
        assert terminal.finish() == 0
    lit = re.findall(r"> ██ (\w+)", terminal.text)
    assert lit[0] == "yellow" and len(lit) > 2
    assert terminal.text.endswith(f"Winner: ██ {lit[-1]}\n")
    # A busy machine may drop frames, but those shown are in the order of the laps.
    path = iter(CLASSIC * 2 + CLASSIC[: CLASSIC.index(lit[-1]) + 1])
    assert all(label in path for label in lit)
    assert "\x1b[48;2;248;210;28m" in terminal.output


def test_no_color_is_honoured(tessera):
    with tessera.on_terminal("spin", *QUICK, env={"NO_COLOR": "1"}) as terminal:
        assert terminal.finish() == 0
    assert not re.search(r"\x1b\[[0-9;]*m", terminal.output)
    assert terminal.text.split("Winner: ")[1].strip() in CLASSIC


def test_ctrl_c_announces_nobody_and_brings_the_cursor_back(tessera):
    with tessera.on_terminal("spin", "--speed", "0.01") as terminal:
        terminal.wait_for("purple")
        terminal.type("\x03")
        assert terminal.finish() == 130
    assert "Winner" not in terminal.text and terminal.output.endswith("\x1b[?25h")


def test_a_closed_pipe_ends_it_quietly(tessera):
    with tessera.start("spin", "--count", 10**15) as process:
        assert process.stdout.readline().decode().strip() in CLASSIC
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    "words, message",
    [
        (["--speed", "0"], "from 0.01 to 100"),
        (["--laps", "0"], "from 1 to 100"),
        (["Ada", " "], "cannot be blank"),
        (["Ada", "--wheel", "x"], "only one of them"),
        (["Ada", "--column", "2"], "needs --file"),
        (["--wheel", "Lunch"], "no saved wheel 'Lunch'"),
        (["--file", "missing.csv"], "missing.csv"),
    ],
)
def test_bad_calls_are_refused(tessera, words, message):
    assert message in tessera.refuses("spin", *words)
