"""Ranges, one win to a person, and a saved wheel's turns, absences and history."""

import csv
import json
import re
import shlex
import signal
from datetime import datetime

import pytest
from support.classes import PUPILS, SchoolClass
from support.store import locked, snapshot

TICKETS = ["Ada", "Ben", "Ada", "Cleo", "Ada", "Ben"]


@pytest.fixture
def form(tessera):
    return SchoolClass(tessera)


def test_a_range_is_the_list_of_its_numbers(tessera):
    draw = ["spin", "--seed", "1", "--count", 20]
    assert tessera.lines(*draw, "--range", "1-9") == tessera.lines(*draw, *range(1, 10))
    assert tessera.lines("spin", "--range", "-3 to -3") == ["-3"]
    tessera.run("wheels", "save", "Tickets", "--range", "008-010")
    assert tessera.lines("wheels", "show", "Tickets") == ["008", "009", "010"]
    assert "put --range before it" in tessera.run("spin", "1-100").stderr


@pytest.mark.parametrize(
    "words, cause",
    [
        (["--range", "9-1"], "backwards"),
        (["--range", "1-9", "Ada"], "only one"),
        (["--range", "1-9", "--wheel", "5B"], "--range"),
        (["--range", "1-9", "--remember"], "--remember needs --wheel"),
        (["--wheel", "5C", "--remember"], "no saved wheel '5C'"),
        (["--wheel", "5B", "--remember", "--speed", "1000"], "speed"),
    ],
)
def test_a_refused_spin_costs_nobody_a_turn(tessera, form, words, cause):
    assert cause in tessera.refuses("spin", *words)
    assert not form.record_file.exists()


def test_once_gives_one_win_to_a_person(tessera):
    result = tessera.run("spin", *TICKETS, "--once", "--count", 4, "--seed", 1, status=2)
    assert sorted(result.stdout.split()) == ["Ada", "Ben", "Cleo"]
    assert "no entries left" in result.stderr
    assert sorted(tessera.lines("spin", *TICKETS, "--no-repeat", "--count", 6)) == sorted(TICKETS)


def test_once_draws_the_whole_of_the_largest_wheel(tessera):
    winners = tessera.lines("spin", "--range", "1-100000", "--once", "--count", 100000)
    assert len(set(winners)) == 100000


def test_everyone_has_a_turn_and_the_message_starts_the_next_round(tessera):
    form = SchoolClass(tessera, "Ms O'Neil")
    picked = form.pick() + form.pick("--count", 3)
    assert form.out() == sorted(picked)
    last = tessera.run(*form.spin, "--count", 3, status=2)
    picked += last.stdout.split()
    assert sorted(picked) == PUPILS and form.winners() == picked
    assert last.stderr == tessera.refuses(*form.spin)
    assert "no entries left: everyone has had a turn" in last.stderr
    assert "round 2" in tessera.run(*shlex.split(last.stderr.split("with: tessera")[1])).stdout
    assert form.do("reset") == {"name": form.name, "round": 2, "back": 0}
    form.pick()
    assert [win["round"] for win in form.do("history")["history"]] == [1] * 6 + [2]


def test_a_seed_draws_as_it_does_with_no_repeat(tessera, form):
    draw = ["--seed", "friday", "--count", 4]
    direct = tessera.json("spin", *PUPILS, "--no-repeat", *draw)
    assert tessera.json(*form.spin, *draw) == direct
    form.do("absent", "Ada")
    before = snapshot(tessera.home)
    assert tessera.json("spin", "--wheel", "5B", "--no-repeat", *draw) == direct
    assert snapshot(tessera.home) == before


def test_once_leaves_out_whoever_has_any_ticket_out(tessera):
    draw = SchoolClass(tessera, "Prizes", TICKETS * 2)
    first = draw.pick()
    assert draw.out() == first
    rest = draw.pick("--once", "--count", 2)
    assert sorted(first + rest) == ["Ada", "Ben", "Cleo"]
    assert "no entries left" in tessera.refuses(*draw.spin, "--once")
    assert draw.pick() == first


def test_the_absent_keep_their_turn_for_another_day(tessera, form):
    assert form.do("absent", " ada", "Fay", "Ada") == {"absent": ["Ada", "Fay"]}
    assert form.do("absent", "Fay", "--back") == {"absent": ["Ada"]}
    assert tessera.lines("wheels", "absent", "5B") == ["Ada"]
    assert [entry["absent"] for entry in form.do("show")["entries"]] == [True] + [False] * 5
    assert sorted(form.pick("--count", 5)) == PUPILS[1:]
    assert "everyone who is here has had a turn" in tessera.refuses(*form.spin)
    record = json.loads(form.record_file.read_text())
    record["absent"]["day"] = "2020-01-01"
    form.record_file.write_text(json.dumps(record))
    assert form.do("absent") == {"absent": []}
    assert form.pick() == ["Ada"]


def test_with_everyone_absent_the_message_brings_them_back(tessera, form):
    form.do("absent", *PUPILS)
    tessera.run(*shlex.split(tessera.refuses(*form.spin).split("with: tessera")[1]))
    assert form.do("absent") == {"absent": []}


@pytest.mark.parametrize(
    "label, cause",
    [("Zed", "not on the wheel"), ("okri", "mean 'Ben Okri'"), ("jo", "could be"), (" ", "blank")],
)
def test_an_unknown_label_marks_nobody(tessera, label, cause):
    form = SchoolClass(tessera, "5B", ["Ada", "Ben Okri", "Jo", "JO"])
    assert cause in tessera.refuses("wheels", "absent", "5B", "Ada", label)
    assert not form.record_file.exists()


def test_the_history_is_dated_in_local_time(tessera):
    form = SchoolClass(tessera, "5B", ["Moss, Ada"])
    assert tessera.lines("wheels", "history", "5B") == ["date,time,round,label"]
    form.pick(env={"TZ": "IST-5:30"})
    (win,) = form.do("history")["history"]
    when = datetime.fromisoformat(win["time"])
    assert win == {"label": "Moss, Ada", "time": f"{when:%FT%T}+05:30", "round": 1}
    assert list(csv.DictReader(tessera.lines("wheels", "history", "5B"))) == [
        {"date": f"{when:%F}", "time": f"{when:%T}", "round": "1", "label": "Moss, Ada"}
    ]


def test_a_terminal_shows_where_the_round_stands(tessera):
    def shown(*words):
        with tessera.on_terminal(*words) as terminal:
            assert terminal.finish() == 0
            assert "\a" not in terminal.output
            return terminal.text

    form = SchoolClass(tessera, "5B", ["Ada\a", "Ben", "Cleo"])
    assert "Round" not in shown("wheels", "show", "5B")
    assert shown("wheels", "absent", "5B", "Ben", "Cleo") == "Absent today:\n  Ben\n  Cleo\n"
    assert shown(*form.spin, "--speed", 100).endswith("Round 1: 0 of 3 left, 2 absent today\n")
    assert re.search(r"Ada.*%  out\n.*Ben.*%  absent today\n", shown("wheels", "show", "5B"))
    assert re.fullmatch(r"Round 1\n  [-\d]{10} [:\d]{5}  Ada.*\n", shown("wheels", "history", "5B"))


def test_ctrl_c_during_the_spin_still_prints_who_was_recorded(tessera, form):
    with tessera.on_terminal(*form.spin, "--count", 3, "--speed", 0.01) as terminal:
        terminal.wait_for(">")
        terminal.type("\x03")
        assert terminal.finish() == 130
    printed = re.findall(r"\d\. ██ (\w+)\n", terminal.text)
    assert len(printed) == 3 and printed == form.winners()


def test_ctrl_c_while_waiting_for_another_writer_draws_nobody(tessera, form):
    with locked(tessera.home / "wheels"), tessera.start(*form.spin) as process:
        assert b"waiting" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130 and process.stdout.read() == b""
    assert form.winners() == []


def test_lost_output_points_to_the_history(tessera, form):
    with open("/dev/full", "w") as full:
        assert "wheels history" in tessera.refuses(*form.spin, stdout=full)
    assert len(form.winners()) == 1


def test_what_release_1_0_kept_in_the_settings_is_carried_over_once(tessera, form):
    settings = "[spinner]\nname=5B\nout=Ada\\nBen\\n\nhistory=Ben\\nAda\\n\n"
    (tessera.home / "app.ini").write_text(settings)
    picked = form.pick("--count", 4)
    assert sorted(picked) == PUPILS[2:]
    form.do("reset")
    assert form.out() == [] and form.winners() == ["Ben", "Ada", *picked]
    assert form.do("history")["history"][0]["time"] is None
    assert (tessera.home / "app.ini").read_text() == settings
