import json
import random
import signal

import pytest
from support.command import capped
from support.level_files import write_level
from support.paths import ROOT
from support.second_rules import read_board, replay

YARDSTICK = "named-2017/source/levels/phase-shift.json"
DETOUR = ["a..", "  .", "A.."]
VAST = ["a.b.c.d.o.", "." * 10, ".o........", "....AB....", "....CD....", "." * 10, "." * 9 + "o"]


def expected_answers(shared):
    return json.loads((shared / "blockade/expected.json").read_text())


def check_solved(answer, path):
    assert answer["result"] == "solved"
    assert replay(path, answer["solution"]) == (answer["moves"], answer["distance"])


@pytest.mark.parametrize(
    "metric, key", [("moves", "fewest-moves"), ("distance", "least-distance")]
)
def test_every_blockade_answer_is_matched(tessera, shared, metric, key):
    answers = expected_answers(shared)
    del answers[YARDSTICK]
    assert len(answers) == 49
    for name, expected in answers.items():
        path = shared / "blockade" / name
        unsolvable = expected.get("unsolvable", False)
        answer = tessera.json("solve", path, "--minimize", metric, status=int(unsolvable))
        if unsolvable:
            assert answer["result"] == "unsolvable"
        else:
            check_solved(answer, path)
            assert answer[metric] == expected[key], name


@pytest.mark.unsanitized
def test_yardstick_is_solved_in_256_mib(tessera, shared):
    path = shared / "blockade" / YARDSTICK
    answer = tessera.json("solve", path, "--memory", "256M")
    check_solved(answer, path)
    assert answer["moves"] == expected_answers(shared)[YARDSTICK]["fewest-moves"]
    assert answer["ties-broken"]


def test_no_starter_level_is_one_of_blockades(shared):
    def images(path):
        tiles = read_board(path)[0]
        for _ in range(4):
            tiles = [(-y, x) for x, y in tiles]
            for sign in (1, -1):
                left, top = min(sign * x for x, _ in tiles), min(y for _, y in tiles)
                yield frozenset((sign * x - left, y - top) for x, y in tiles)

    theirs = {i for name in expected_answers(shared) for i in images(shared / "blockade" / name)}
    ours = [next(images(path)) for path in (ROOT / "data/levels/levels").iterdir()]
    assert len(ours) == 48
    # A tiny board, such as a plain 3 x 3, belongs to nobody.
    assert not [shape for shape in ours if shape in theirs and len(shape) > 9]


def test_starter_level_is_solved_by_number(tessera):
    assert tessera.json("solve", 48)["verdict"] == "best"


@pytest.mark.parametrize("metric", ["moves", "distance"])
def test_ties_go_to_the_best_in_the_other_metric(tessera, metric):
    answer = tessera.json("solve", 35, "--minimize", metric)
    assert (answer["moves"], answer["distance"], answer["ties-broken"]) == (5, 6, True)


def test_ties_that_a_budget_left_unbroken_are_mentioned(tessera, tmp_path):
    path = write_level(tmp_path / "a.json", ["a. o.o.o.o", " . .o.o.o.", " ........A"])
    words = ["solve", path, "--minimize", "distance", "--memory", "128K"]
    assert "may have fewer moves" in tessera.run(*words).stdout
    assert tessera.json(*words)["ties-broken"] is False


@pytest.mark.parametrize(
    "claim, words", [(2, "is impossible"), (3, "is the best there is"), (4, "can be beaten")]
)
def test_creator_score_is_judged(tessera, tmp_path, claim, words):
    path = write_level(tmp_path / "a.json", DETOUR, **{"creator-score": {"moves": claim}})
    assert tessera.lines("solve", path) == [
        "Solved in 3 moves, distance 6. No solution has fewer moves.",
        "0,0R 2,0D 2,2L",
        f"The creator's score of {claim} {words}.",
    ]


def test_solving_starts_after_given_moves(tessera, tmp_path):
    path = write_level(tmp_path / "a.json", DETOUR, **{"creator-score": {"moves": 3}})
    answer = tessera.json("solve", path, "--after", "0,0R")
    assert (answer["solution"], answer["verdict"]) == ("2,0D 2,2L", None)
    assert tessera.json("solve", path, "--after", "0,0R 2,0D 2,2L")["moves"] == 0
    assert "move 2, 0,0R: no block" in tessera.refuses("solve", path, "--after", "0,0R 0,0R")


def test_unsolvable_is_the_answer_no(tessera, tmp_path):
    answer = tessera.json("solve", write_level(tmp_path / "a.json", ["aA."]), status=1)
    assert (answer["result"], answer["moves"], answer["solution"]) == ("unsolvable", None, None)


def test_level_without_plates_is_refused(tessera, tmp_path):
    assert "no plates" in tessera.refuses("solve", write_level(tmp_path / "a.json", ["a."]))


@pytest.mark.parametrize("budget, value", [("time", "0.05"), ("memory", "2M")])
def test_giving_up_names_the_budget_and_the_bound(tessera, tmp_path, budget, value):
    path = write_level(tmp_path / "a.json", VAST)
    answer = tessera.json("solve", path, f"--{budget}", value, status=2)
    assert (answer["result"], answer["budget"], answer["solution"]) == ("gave-up", budget, None)
    assert answer["lower-bound"] >= 7  # the plates are that far from their blocks
    text = tessera.run("solve", path, f"--{budget}", value, status=2).stdout
    assert f"Gave up at the {budget} budget" in text and "at least" in text


def largest_level(path):
    marks = list("aaabbcdo" * 32 + "ABCD" * 4)
    marks += "." * (128 * 128 - len(marks))
    random.Random(1).shuffle(marks)
    return write_level(path, [marks[start:][:128] for start in range(0, 128 * 128, 128)])


@pytest.mark.unsanitized
@pytest.mark.parametrize("metric", ["moves", "distance"])
def test_largest_board_gives_up_within_its_budget(tessera, tmp_path, metric):
    path = largest_level(tmp_path / "a.json")
    options = ["--minimize", metric, "--memory", "128M", "--threads", 1]
    answer = tessera.json("solve", path, *options, status=2, preexec_fn=capped(256, 20))
    assert (answer["result"], answer["budget"]) == ("gave-up", "memory")


@pytest.mark.unsanitized
def test_machine_with_less_memory_than_the_budget_gives_up_too(tessera, tmp_path):
    path = write_level(tmp_path / "a.json", VAST)
    answer = tessera.json("solve", path, status=2, preexec_fn=capped(128, 30))
    assert answer["budget"] == "memory"


def test_terminal_shows_progress_and_ctrl_c_stops_it(tessera, tmp_path):
    with tessera.on_terminal("solve", write_level(tmp_path / "a.json", VAST)) as terminal:
        terminal.wait_for("Searching: at least")
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.finish() == 130


def test_terminal_shows_the_board_and_a_harmless_name(tessera, tmp_path):
    path = write_level(tmp_path / "a.json", DETOUR, name="Odd\x1b[2J")
    with tessera.on_terminal("solve", path) as terminal:
        assert terminal.finish() == 0
        assert "\x1b[2J" not in terminal.output
        assert "Odd" in terminal.text and "[●]" in terminal.text
