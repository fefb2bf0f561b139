import json
import random
import re
import signal

import pytest
from src.dice.model import Stream, small_dice
from support.command import capped


def totals(tessera, *args):
    return [int(line) for line in tessera.lines("roll", *args)]


@pytest.mark.parametrize(
    "dice, expected",
    [
        ("ur", [2, 4, 4, 4, 1, 2, 2, 0]),
        ("ur-masters", [2, 2, 3, 3, 3, 1, 2, 1]),
        ("3d6+2", [17, 13, 16, 18, 16, 11, 14, 14]),
        ("d%", [43, 94, 99, 4, 61, 97, 51, 95]),
        ("4dF", [1, 2, 2, 3, -1, 2, 0, -4]),
        ("4d6kh3", [15, 16, 16, 15, 10, 14, 14, 4]),
        ("d{2,3,5,7}", [3, 7, 7, 2, 5, 7, 5, 7]),
        ("reroll(abs(d6-d6), 5)", [3, 2, 2, 0, 0, 0, 1, 2]),
    ],
)
def test_a_seed_gives_these_throws_for_ever_and_everywhere(tessera, dice, expected):
    args = [dice, "--seed", "tessera", "--count", len(expected)]
    assert totals(tessera, *args) == expected
    assert [throw["total"] for throw in tessera.json("roll", *args)["throws"]] == expected
    for count in (1, len(expected)):
        with tessera.on_terminal("roll", *args[:-1], count) as terminal:
            assert terminal.finish() == 0
            assert re.findall(r"= (-?\d+)\n", terminal.text) == list(map(str, expected[:count]))


def test_seeded_throws_follow_the_definition_in_the_docs(tessera):
    rng = random.Random(1)
    for seed in map(str, range(100)):
        dice = small_dice(rng)
        if len(dice.every_throw()) * 20 < dice.size:
            continue
        stream = Stream(seed)
        for found in tessera.json("roll", f" {dice.text}", "--seed", seed, "--count", 8)["throws"]:
            total, each = dice.throw(stream)
            assert found == {
                "total": total,
                "values": [value for value, _ in each],
                "dropped": [i for i, (_, dropped) in enumerate(each) if dropped],
            }, dice.text


def test_ur_is_the_default_and_unseeded_throws_differ(tessera):
    first, second = (totals(tessera, "--count", 1000) for _ in range(2))
    assert set(first) == {0, 1, 2, 3, 4} and first != second


def test_all_of_a_thousand_dice_are_thrown(tessera):
    (throw,) = tessera.json("roll", "1000d6")["throws"]
    assert len(throw["values"]) == 1000 and set(throw["values"]) == {1, 2, 3, 4, 5, 6}
    assert throw["total"] == sum(throw["values"])


@pytest.mark.unsanitized
def test_a_million_dice_are_the_limit(tessera):
    (throw,) = tessera.json("roll", "1000000d1000000000dl9", preexec_fn=capped(128, 5))["throws"]
    assert len(throw["values"]) == 10**6 and throw["total"] == sum(sorted(throw["values"])[9:])
    assert "1,000,000 dice" in tessera.refuses("roll", "1000001d6", preexec_fn=capped(128, 1))


@pytest.mark.parametrize("command", [["roll"], ["odds"], ["odds", "--versus"]])
@pytest.mark.parametrize("dice, column", [("reroll(d1, 1)", 0), ("d0", 1), ("3d", 2), ("d6−x", 3)])
def test_an_error_points_at_the_place(tessera, command, dice, column):
    message, echo, pointer = tessera.refuses(*command, dice).splitlines()
    assert f"character {column + 1}:" in message
    assert (echo, pointer) == (f"  {dice}", f"  {' ' * column}^")


def test_an_error_in_long_notation_shows_its_neighbourhood(tessera):
    _, echo, pointer = tessera.refuses("roll", "d6+" * 99 + "?" + "+d6" * 99).splitlines()
    assert len(echo) < 80 and echo[pointer.index("^")] == "?"


def test_dice_may_be_several_words(tessera):
    assert totals(tessera, "3d1", "+", "2", "-", "d1") == [4]
    assert "quotes" in tessera.refuses("roll", "4d0", "4d1")


def test_a_terminal_draws_the_marked_tips(tessera):
    (throw,) = tessera.json("roll", "--seed", "tips")["throws"]
    with tessera.on_terminal("roll", "--seed", "tips", env={"NO_COLOR": "1"}) as terminal:
        assert terminal.finish() == 0
        tips = terminal.text.splitlines()[-4].split()
        assert tips == ["◢◣" if value else "╱╲" for value in throw["values"]]
        assert not re.search(r"\x1b\[[0-9;]*m", terminal.output)


def test_a_closed_pipe_ends_endless_throwing_quietly(tessera):
    with tessera.start("roll", "--count", 10**15) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b"" and process.wait() == 0


def test_ctrl_c_leaves_whole_json(tessera):
    with tessera.start("roll", "--count", 10**15, "--json") as process:
        start = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert json.loads(start + process.stdout.read())["throws"] and process.wait() == 130
